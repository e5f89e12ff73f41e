"""The kinds of puzzle: how each is chosen and made, as plain values."""
