"""Blocks, type and style, which know no puzzle and no file format."""
