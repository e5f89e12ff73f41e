"""Competitions: balanced cards, the seal, the roster, the log, standings and leagues."""
