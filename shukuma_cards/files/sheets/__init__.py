"""Readers of scoresheets, typed as a table or as they were written, and of claimed totals."""
