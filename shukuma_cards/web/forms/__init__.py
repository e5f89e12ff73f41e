"""A module for each form: its boxes, and the request that they make."""
