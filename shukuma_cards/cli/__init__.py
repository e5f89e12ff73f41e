"""Options in, results out. Only this package imports click.

Commands import NumPy and reportlab inside their bodies, so that `--help` stays instant.
"""
