"""Pages from plain values. Only this package imports reportlab, pillow or pypdfium2."""
