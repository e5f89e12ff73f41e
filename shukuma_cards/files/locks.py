"""Locks between processes. The system frees one when its holder dies, however it dies."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.confinement import require_allowed

_PATIENCE = 300  # Seconds. Generous, since an event is drawn while its roster is locked.
_POLL = 0.02


def locked(record: Path, *, patience: float = _PATIENCE, remedy: str = "") -> ExitStack:
    """Hold this from reading a record until it is written, so that no other change is lost.

    Take it before the writer locks the folder, or two jobs could wait on each other.
    """
    require_allowed(record)
    target = record.resolve()
    name = hashlib.sha256(target.name.casefold().encode(errors="replace")).hexdigest()[:12]
    return _taken(target.with_name(f".shukuma-{name}.lock"), record, patience, remedy)


def locked_folder(folder: Path) -> ExitStack:
    return _taken(folder / ".shukuma.lock", folder, _PATIENCE, "")


def prepare_to_lock() -> None:
    """The library is slow to import, which costs least while another core has work to do."""
    import_module("filelock")


def clear_dead_locks(folder: Path) -> None:
    for file in folder.glob(".shukuma-*.lock"):
        with suppress(OSError), _holding(file, 0):
            pass


def _taken(file: Path, guarded: Path, patience: float, remedy: str) -> ExitStack:
    with ExitStack() as held:
        try:
            held.enter_context(_made_if_missing(file.parent))
            held.enter_context(_holding(file, patience))
        except TimeoutError:
            remedy = remedy or "Let that finish, and try again."
            raise ShukumaError(f"Another shukuma is using {guarded}. {remedy}") from None
        except OSError as error:
            raise ShukumaError(
                f"Can't write {guarded}: {error.strerror}. Check that the disk has room, and that "
                "you may write there."
            ) from None
        return held.pop_all()


@contextmanager
def _holding(file: Path, patience: float) -> Iterator[None]:
    from filelock import FileLock  # Slow to import, and many jobs write nothing.

    with FileLock(file).acquire(timeout=patience, poll_interval=_POLL):
        try:
            yield
        finally:
            # filelock removes the file itself on Windows. Elsewhere it must go while it is held,
            # and a waiter that then locks it sees that it has gone, and starts again.
            if sys.platform != "win32":
                with suppress(OSError):
                    file.unlink()


@contextmanager
def _made_if_missing(folder: Path) -> Iterator[None]:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for each in missing:
            with suppress(OSError):
                each.rmdir()  # Only an empty one goes.
