"""The folder that the app works in, which is the current one: what it holds, and new names."""

import hashlib
import os
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from datetime import datetime
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.confinement import is_allowed
from shukuma_cards.files.records import CLASS, EVENT
from shukuma_cards.jobs.uploads import safe_name
from shukuma_cards.messages import quoted

SCRATCH, UPLOADS, GAMES = ".shukuma-web-", Path("uploads"), Path("games")

_DEEPEST, _MOST_FILES, _MOST_FOLDERS = 3, 5_000, 1_000
_LISTED = (".pdf", ".png", ".svg", ".html", ".csv", ".xlsx", ".txt", ".toml", ".sqlite")
_LONGEST_STEM = 50
_A_WEEK = 7 * 86_400


class Kept(NamedTuple):
    path: Path
    size: int
    saved: datetime

    @property
    def name(self) -> str:
        return self.path.as_posix()


class Folder:
    def __init__(self) -> None:
        self.path = Path().resolve()
        self.mark = hashlib.sha256(os.fsencode(self.path)).hexdigest()[:8]
        """A browser keeps each folder's drafts apart by it."""
        for left in Path().glob(f"{SCRATCH}*"):  # By an app that was killed.
            if left.lstat().st_mtime < time.time() - _A_WEEK:
                shutil.rmtree(left, ignore_errors=True)
        self.scratch = Path(Path(tempfile.mkdtemp(prefix=SCRATCH, dir=self.path)).name)
        self._promised: set[Path] = set()
        self._lock = threading.Lock()

    def close(self) -> None:
        shutil.rmtree(self.path / self.scratch, ignore_errors=True)

    def file_named(self, name: str, *, may_be_gone: bool = False) -> Path:
        """A name that came from a browser."""
        path = Path(name)
        is_plain = not (path.anchor or any(part.startswith(".") for part in path.parts))
        is_ours = is_plain and is_allowed(path)
        if not (is_ours and (may_be_gone or os.path.isfile(path))):  # noqa: PTH113
            raise ShukumaError(f"There is no file {quoted(name, 200)} in the folder. Upload it.")
        return path

    def promise(self, title: str, within: Path = Path()) -> Path:
        """A name, without its suffix, that no earlier work has and no running job wants."""
        stem = stem_for(title)
        with self._lock:
            there = [each.name.casefold() for each in within.iterdir()] if within.is_dir() else []
            taken = {re.sub(r"(?:-(?:cover|words|answers))?(?:\..*)?$", "", x) for x in there}
            taken |= {each.partition(".")[0] for each in there} | {UPLOADS.name, GAMES.name}
            names = (within / (f"{stem}-v{n}" if n > 1 else stem) for n in count(1))
            free = next(x for x in names if x.name not in taken and x not in self._promised)
            self._promised.add(free)
        return free

    def release(self, promised: Path) -> None:
        with self._lock:
            self._promised.discard(promised)

    def files(self, within: Path = Path()) -> list[Kept]:
        """The newest first."""
        found = islice(_walk(within), _MOST_FILES)
        return sorted(found, key=lambda each: (-int(each.saved.timestamp()), each.name))

    def events(self) -> list[Path]:
        """The files of events and of classes."""
        return [each.path for each in self.files() if each.path.name in (EVENT, CLASS)]


def stem_for(title: str) -> str:
    words = "-".join(re.findall(r"\w+", re.sub("['’]", "", title.casefold())))
    return safe_name(words[:_LONGEST_STEM])


def home_of(event: Path) -> Path:
    """The folder that holds all of an event."""
    return event.parent.parent if event.parent.name == "private" else event.parent


def _walk(top: Path) -> Iterator[Kept]:
    for place, folders, names in islice(os.walk(top), _MOST_FOLDERS):
        is_deep = len(Path(place).parts) >= _DEEPEST
        folders[:] = [] if is_deep else sorted(x for x in folders if not x.startswith("."))
        for path in (Path(place, name) for name in names if not name.startswith((".", "~$"))):
            if path.suffix.lower() in _LISTED and str(path).isprintable() and is_allowed(path):
                try:
                    facts = path.stat()
                except OSError:  # It has just been replaced.
                    continue
                yield Kept(path, facts.st_size, datetime.fromtimestamp(facts.st_mtime))
