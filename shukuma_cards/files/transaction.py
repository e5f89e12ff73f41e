"""Changing several files together, or not at all.

Every step is one rename, so a file is always whole, even if the process is killed.
"""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.locks import clear_dead_locks, locked_folder
from shukuma_cards.files.remakeable import mark_remakeable
from shukuma_cards.messages import short_list

# On Windows a reader, such as a virus scanner, bars a rename for as long as it reads.
_PAUSES = (0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()


class _Step(NamedTuple):
    named: Path
    """As the user knows it."""
    source: Path
    target: Path
    backup: Path | None
    """What the target held, if it existed."""


class Transaction:
    def __init__(self) -> None:
        self._steps: list[_Step] = []
        self.drafts: list[Path] = []

    def write(self, path: Path, data: bytes, *, remakeable: bool, secret: bool) -> None:
        target = path.resolve()
        draft = self._draft_beside(target)
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
        with os.fdopen(os.open(draft, flags, 0o600 if secret else 0o666), "wb") as file:
            if sys.platform != "win32" and target.exists():
                with suppress(OSError):  # What was made private stays so.
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if remakeable:
            mark_remakeable(draft, data)
        step = _Step(path, draft, target, self._twin(target) if target.exists() else None)
        # No paper may outlive a crash without the seed that it came from.
        self._steps.insert(0 if secret else len(self._steps), step)

    def copy(self, path: Path, to: Path) -> None:
        self._steps.append(_Step(path, self._twin(path.resolve()), to, None))

    def move(self, path: Path, to: Path) -> None:
        self._steps.append(_Step(path, path, to, None))

    def commit(self) -> None:
        try:
            for step in self._steps:
                with reporting(step.named):
                    _rename(step.source, step.target)
        except BaseException:  # Ctrl-C and signals too.
            self._undo()
            raise

    def _undo(self) -> None:
        done = [step for step in self._steps if not os.path.lexists(step.source)]
        stuck: list[Path] = []
        for step in reversed(done):
            try:
                if step.backup:
                    _rename(step.backup, step.target)
                elif step.named not in stuck:  # Or the copy that was kept is all that is left.
                    _rename(step.target, step.source)
            except OSError:
                stuck.append(step.named)
        if stuck:
            raise ShukumaError(
                f"Only some files could be changed, and {short_list(stuck)} can't be put back. If "
                "any file is open in another program, close it, and run this again."
            ) from None

    def _twin(self, file: Path) -> Path:
        twin = self._draft_beside(file)
        # Windows would not let us remove a link to a file that is open.
        if sys.platform != "win32":
            with suppress(OSError):  # A memory stick has no links.
                os.link(file, twin)
                return twin
        with twin.open("xb") as copy:
            copy.write(file.read_bytes())
            copy.flush()
            os.fsync(copy.fileno())
        times = file.stat()
        with suppress(OSError):
            os.utime(twin, ns=(times.st_atime_ns, times.st_mtime_ns))
        return twin

    def _draft_beside(self, file: Path) -> Path:
        self.drafts.append(file.with_name(f".shukuma-{os.urandom(6).hex()}.tmp"))
        return self.drafts[-1]


@contextmanager
def transaction(folders: Iterable[Path]) -> Iterator[Transaction]:
    """Drafts exist only while their folder is locked, so any found there are a dead job's."""
    changes = Transaction()
    with ExitStack() as locks:
        # Each once, and always in one order, so that no job waits on itself or deadlocks.
        for _, folder in sorted({identity(folder): folder for folder in folders}.items()):
            locks.enter_context(locked_folder(folder))
            _remove(folder.glob(".shukuma-*.tmp"))
            clear_dead_locks(folder)
        try:
            yield changes
            changes.commit()
        finally:
            _remove(changes.drafts)


def identity(path: Path) -> str:
    """Windows and macOS take names that differ only in case for one file."""
    name = str(path.resolve())
    return name.casefold() if sys.platform in ("win32", "darwin") else name


def _remove(drafts: Iterable[Path]) -> None:
    for draft in drafts:
        with suppress(OSError):
            draft.unlink()


def _rename(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY):
            remedy = "If it is open in another program, close it and try again."
        elif error.errno == errno.EINVAL:  # From Windows, or a memory stick.
            remedy = 'Choose a name with none of < > : " | ? *'
        else:
            remedy = (
                "Check that the disk has room, and close the file if another program has it open."
            )
        raise ShukumaError(
            f"Can't write {path}: {error.strerror or error}. No file was changed. {remedy}"
        ) from None
