"""The one writer: files are written whole or not at all, and never over an input."""

import os
import secrets
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from shukuma_cards.errors import ShukumaError


def require_writable(paths: Iterable[Path], inputs: Collection[object] = ()) -> None:
    """Find a bad path before the long work, not after it."""
    seen = set()
    for path in paths:
        with _reporting(path):
            if path.is_dir():
                raise ShukumaError(f"{path} is a folder. Add a file name.")
            if path.exists() and not path.is_file():
                raise ShukumaError(f"{path} is not an ordinary file. Choose another name.")
            if path.resolve() in seen:
                raise ShukumaError(f"{path} is named for two outputs. Give each its own name.")
            seen.add(path.resolve())
            if path.exists() and any(
                isinstance(old, Path) and old.exists() and path.samefile(old) for old in inputs
            ):
                raise ShukumaError(f"{path} is one of the inputs. Choose another output name.")
            folder = next(parent for parent in path.resolve().parents if parent.exists())
            if not folder.is_dir():
                raise ShukumaError(f"Can't write {path}: {folder} is a file. Choose a folder.")
            if not os.access(folder, os.W_OK):
                raise ShukumaError(f"Can't write {path}: {folder} is read-only. Choose another.")


def write_files(
    files: Mapping[Path, bytes] | Iterable[tuple[Path, bytes]],
    inputs: Collection[object] = (),
    *,
    secret: Path | None = None,
) -> list[Path]:
    """Write every file under a temporary name, and only then give each its own.

    The secret file is readable by its owner alone, goes first, and never replaces another.
    """
    drafts: dict[Path, Path] = {}
    folders: list[Path] = []
    try:
        for path, data in files.items() if isinstance(files, Mapping) else files:
            require_writable([path], inputs)
            with _reporting(path):
                target = path.resolve()
                folders += reversed([p for p in target.parents if not p.exists()])
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = target.with_name(f".shukuma-{secrets.token_hex(6)}.tmp")
                _write(drafts[path], data, 0o600 if path == secret else 0o666)
        for path in sorted(drafts, key=lambda path: path != secret):
            with _reporting(path):
                if path == secret:
                    _create(drafts[path], path)
                else:
                    drafts[path].replace(path.resolve())
        return list(drafts)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(folders):
            with suppress(OSError):
                folder.rmdir()  # Only an empty one goes.


def unused(path: Path, suffix: str = "") -> Path:
    """The path, or else the first of name-2, name-3 ... that is free."""
    suffix = suffix or path.suffix
    stem, copy = path.name.removesuffix(suffix), 1
    while path.exists():
        copy += 1
        path = path.with_name(f"{stem}-{copy}{suffix}")
    return path


def _write(path: Path, data: bytes, mode: int) -> None:
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    with os.fdopen(os.open(path, flags, mode), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _create(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)  # Unlike a rename, this fails if the name is taken.
    except OSError:
        if os.path.lexists(path):
            raise ShukumaError(f"{path} exists, and is never replaced.") from None
        draft.rename(path)  # A memory stick's file system has no links.


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ShukumaError(
            f"Can't write {path}: {error.strerror}. Check that the disk has room, that you may "
            "write there, and that the file is not open in another program."
        ) from None
