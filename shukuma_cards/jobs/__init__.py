"""Everything that the program does: a typed request in, an outcome out.

A module holds one job and its request. Jobs print nothing, and may run in several threads at once.
"""
