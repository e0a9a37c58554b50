"""The progress report: one set of blocks, drawn for the terminal or as a web page."""
