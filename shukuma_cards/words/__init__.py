"""Word lists, and finding their words on a board."""
