"""Readers of rosters, previous scores, results, word lists, themes, clues and racks."""
