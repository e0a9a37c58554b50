"""Card files to typed items."""
