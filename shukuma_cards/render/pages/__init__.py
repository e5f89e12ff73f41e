"""A module for each page, and for each kind of puzzle."""
