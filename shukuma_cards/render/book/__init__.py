"""A book: its pages, its binding and its cover."""
