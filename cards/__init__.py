"""The built-in decks, one folder each."""
