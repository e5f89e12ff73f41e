"""Keeping a job to one folder, whatever names it finds in the files that it is given."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import quoted
from shukuma_cards.resources import shipped

_folder: ContextVar[Path | None] = ContextVar("folder", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """For this thread. The one reader and the one writer then refuse anything else."""
    token = _folder.set(folder.resolve())
    try:
        yield
    finally:
        _folder.reset(token)


def is_allowed(path: Path) -> bool:
    return (folder := _folder.get()) is None or _is_inside(path, folder)


def require_allowed(path: Path) -> None:
    if not is_allowed(path):
        raise ShukumaError(
            f"{quoted(path, 200)} is outside the folder that Shukuma is working in. Upload the "
            "file, or copy it there."
        )


def require_readable(path: Path) -> None:
    if _folder.get() and path.parent not in (shipped("templates"), shipped("fonts")):
        require_allowed(path)


def _is_inside(path: Path, folder: Path) -> bool:
    try:
        # By its spelling first, since on Windows merely resolving a name can reach another machine.
        if str(path) == "-" or not Path(os.path.abspath(path)).is_relative_to(folder):  # noqa: PTH100
            return False
        return path.resolve().is_relative_to(folder)
    except (OSError, ValueError, RuntimeError):
        return False
