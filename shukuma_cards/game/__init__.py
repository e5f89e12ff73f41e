"""The game as plain values. Standard library only."""
