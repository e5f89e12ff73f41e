"""Readers of rosters, previous scores, word lists and rummy racks."""
