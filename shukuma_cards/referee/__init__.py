"""Verdicts, turns and standings: the one referee behind `check`, `score` and `play`."""
