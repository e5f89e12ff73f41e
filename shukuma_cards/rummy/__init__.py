"""Tile rummy: tiles, solver and puzzles. It knows nothing of words."""
