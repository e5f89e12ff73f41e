"""The browser app. Like cli/, it turns input into requests and shows their outcomes.

Only `shukuma web` and the address that it prints are public. The routes may change.
"""

__all__: list[str] = []
