"""The one writer. It never destroys what a user typed, or what can't be made again.

A file in the way is replaced only if it is our own untouched printout, or the job has carried all
that it held into the new one. Any other is kept beside the new, or the job is refused.
"""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain, count, takewhile
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.confinement import require_allowed
from shukuma_cards.files.records import BOARD_SUFFIX, EDITION_SUFFIX, GAME_SUFFIX, Owner, owner_of
from shukuma_cards.files.remakeable import is_remakeable
from shukuma_cards.files.transaction import Transaction, identity, reporting, transaction
from shukuma_cards.messages import Message, Part, as_typed, for_terminals
from shukuma_cards.notices import notify

_HELD_IN_MEMORY = 4_000_000


@dataclass(frozen=True)
class NewFile:
    path: Path
    data: bytes
    _: KW_ONLY
    remakeable: bool = False
    """Whether running the job again would give it back, so that a later job may replace it."""
    carries_over: bytes | None = None
    """What the job read from the old file, if nothing of that is missing from the new."""
    owner: Owner | None = None
    secret: bool = False
    """Readable by its owner alone, and never written over another file."""


def printout(path: Path, data: bytes) -> NewFile:
    return NewFile(path, data, remakeable=True)


def require_writable(paths: Iterable[Path], inputs: Collection[object] = ()) -> None:
    """Find a bad path before the long work, not after it."""
    taken: set[str] = set()
    for path in paths:
        _check(NewFile(path, b""), inputs, taken)


def write_files(
    files: Iterable[NewFile], inputs: Collection[object] = (), *, outdated: Iterable[Path] = ()
) -> list[Path]:
    """Write them all, or none. An outdated printout would mislead beside them, and is moved."""
    remaining = iter(files)
    if not (first := next(remaining, None)):
        return []
    from tempfile import SpooledTemporaryFile  # Slow to import, and many jobs write nothing.

    require_allowed(first.path)
    taken: set[str] = set()
    sizes: list[tuple[NewFile, int]] = []
    # Making the files may take minutes, so no folder is locked until they are all in hand.
    with (
        reporting(first.path),
        SpooledTemporaryFile(_HELD_IN_MEMORY, dir=str(_nearest_folder(first.path))) as spool,
    ):
        for file in chain([first], remaining):
            _check(file, inputs, taken)
            if len(file.data) > _HELD_IN_MEMORY:
                spool.rollover()
            sizes.append((replace(file, data=b""), spool.write(file.data)))
        del first, file  # So that a large one is never in memory twice.
        spool.seek(0)
        notices: list[Part] = []
        with transaction(file.path.resolve().parent for file, _ in sizes) as changes:
            for file, size in sizes:
                with reporting(file.path):
                    notices += _put(changes, replace(file, data=spool.read(size)), taken)
            for path in filter(Path.is_file, outdated):
                with reporting(path):
                    notices.append(_set_aside(changes, path, taken))
    for notice in notices:
        notify(notice)
    return [file.path for file, _ in sizes]


def names_from(path: Path) -> Iterator[Path]:
    """The path, and then name-2, name-3 and so on."""
    stem, suffix = _split(path)
    return chain([path], (path.with_name(f"{stem}-{copy}{suffix}") for copy in count(2)))


def _check(file: NewFile, inputs: Collection[object], taken: set[str]) -> None:
    require_allowed(path := file.path)
    with reporting(path):
        if path.is_dir():
            raise ShukumaError(f"{path} is a folder. Add a file name.")
        if path.exists() and not path.is_file():
            raise ShukumaError(f"{path} is not an ordinary file. Choose another name.")
        if identity(path) in taken:
            raise ShukumaError(f"{path} is named for two outputs. Give each its own name.")
        taken.add(identity(path))
        on_disk = (each for each in inputs if isinstance(each, Path) and each.exists())
        if path.exists() and any(map(path.samefile, on_disk)):
            raise ShukumaError(f"{path} is one of the inputs. Choose another output name.")
        if not (folder := _nearest_folder(path)).is_dir():
            raise ShukumaError(f"Can't write {path}: {folder} is a file. Choose a folder.")
        if not os.access(folder, os.W_OK):
            raise ShukumaError(f"Can't write {path}: {folder} is read-only. Choose another.")
        if (owner := owner_of(path) or owner_of(path.resolve())) not in (None, file.owner):
            raise ShukumaError(f"{path} is part of {owner}. Choose another output name.")


def _put(changes: Transaction, file: NewFile, taken: set[str]) -> list[Part]:
    """What to tell the user, once it has all been done."""
    path, notices = file.path, list[Part]()
    if path.exists():
        if file.secret:
            raise ShukumaError(f"{path} exists, and is never replaced.")
        if not is_remakeable(path) and path.read_bytes() not in (file.data, file.carries_over):
            notices.append(_kept_as(path, _keep(changes, path, taken)))
    changes.write(path, file.data, remakeable=file.remakeable, secret=file.secret)
    return notices


def _kept_as(path: Path, aside: Path) -> Part:
    kept = f"The old {path} is kept as {aside}"
    if not aside.name.endswith(EDITION_SUFFIX):
        return kept
    how = for_terminals(f" To do so, run: shukuma book {as_typed(aside)}")
    return Message(f"{kept}, which can print the earlier book again.", how)


def _set_aside(changes: Transaction, path: Path, taken: set[str]) -> str:
    if not is_remakeable(path):
        return f"{path} is not ours, and is left as it is. Check that it suits the new files."
    changes.move(path, aside := _free(_previous(path), taken))
    return f"{path} does not belong with the new files, so it is now {aside}"


def _keep(changes: Transaction, path: Path, taken: set[str]) -> Path:
    """Going back and forth between two versions keeps each of them once."""
    old, first = path.read_bytes(), _previous(path.resolve() if path.is_symlink() else path)
    for aside in takewhile(Path.is_file, names_from(first)):
        if identity(aside) not in taken and not is_remakeable(aside) and aside.read_bytes() == old:
            return aside
    changes.copy(path, aside := _free(first, taken))
    return aside


def _previous(path: Path) -> Path:
    stem, suffix = _split(path)
    return path.with_name(f"{stem}-previous{suffix}")


def _free(path: Path, taken: set[str]) -> Path:
    free = next(p for p in names_from(path) if not os.path.lexists(p) and identity(p) not in taken)
    taken.add(identity(free))
    return free


def _split(path: Path) -> tuple[str, str]:
    suffixes = (EDITION_SUFFIX, BOARD_SUFFIX, GAME_SUFFIX, path.suffix)
    suffix = next(each for each in suffixes if path.name.endswith(each))
    return path.name.removesuffix(suffix), suffix


def _nearest_folder(path: Path) -> Path:
    return next(parent for parent in path.resolve().parents if parent.exists())
