"""Text to one syntax tree, and that tree to the terminal, LaTeX and MathML."""
