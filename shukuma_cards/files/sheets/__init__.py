"""The reader of scoresheets, typed as a table or as they were written."""
