"""Options in, outcomes shown. Only this package imports click.

A command imports its one job inside its body, so that `--help` stays instant.
"""
