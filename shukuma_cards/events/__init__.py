"""Competitions: balanced cards, the seal, the roster and the standings."""
