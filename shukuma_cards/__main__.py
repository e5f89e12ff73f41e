"""The command as a process of its own."""

import atexit
import os
import sys
from contextlib import suppress

from shukuma_cards.cli.main import main


def run() -> None:
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # First, so that it comes after all else that runs at exit.
    try:
        main()
    except SystemExit as ending:
        statuses += [ending.code] if isinstance(ending.code, int) else []
        raise


def _leave(statuses: list[int]) -> None:
    """Without waiting for Python to take itself apart, since every file is closed by now."""
    with suppress(OSError, ValueError, AttributeError):  # Python then has its usual say.
        sys.stdout.flush()
        sys.stderr.flush()
        if statuses:
            os._exit(statuses[0])


if __name__ == "__main__":
    run()
