"""How pages look and what they say, as plain values."""
