"""The desks that are open. Many typists share each, in turn."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.records import CLASS, EVENT
from shukuma_cards.jobs.event_desk import Desk, open_desk
from shukuma_cards.jobs.event_enter import EnterRequest
from shukuma_cards.jobs.event_overview import View, open_overview
from shukuma_cards.jobs.event_records import title_of_event
from shukuma_cards.web.forms.folder import Folder, home_of

_AWAY_AFTER = 8  # Seconds. An open sheet is heard from every two.


class OpenDesk:
    """Standings have their own lock, so that no typist waits for them."""

    def __init__(self, path: Path) -> None:
        self.path, self.overview = path, open_overview(path).summary
        self.title = self.overview.title or _untitled(path)
        self.name = path.as_posix()
        """As an address gives it."""
        self._desk = open_desk(EnterRequest(event=path)).summary
        self._typing, self._looking = threading.Lock(), threading.Lock()
        self._places: dict[str, tuple[object, float]] = {}

    @contextmanager
    def typing(self) -> Iterator[Desk]:
        with self._typing:
            yield self._desk

    def look(self) -> View:
        with self._looking:
            return self.overview.look()

    def others_at(self, tab: str, place: object) -> int:
        """Notes that this tab is there."""
        now = time.monotonic()
        with self._typing:
            present = {k: v for k, v in self._places.items() if now - v[1] < _AWAY_AFTER}
            self._places = present | {tab: (place, now)}
        return sum(other != tab and at == place for other, (at, _) in present.items())


class Listed(NamedTuple):
    path: Path
    title: str
    is_class: bool
    home: Path


class Desks:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._open: dict[Path, tuple[object, OpenDesk]] = {}

    def named(self, name: str) -> OpenDesk:
        try:
            path = self._folder.file_named(name if Path(name).name in (EVENT, CLASS) else "")
        except ShukumaError:
            raise ShukumaError("There is no such event or class. Choose one from Score.") from None
        stamp = path.stat().st_mtime_ns  # Another event may have taken the folder.
        with self._lock:
            if path not in self._open or self._open[path][0] != stamp:
                self._open[path] = stamp, OpenDesk(path)
            return self._open[path][1]

    def listed(self) -> list[Listed]:
        return [Listed(x, _title_of(x), x.name == CLASS, home_of(x)) for x in self._folder.events()]


def _title_of(path: Path) -> str:
    try:
        return title_of_event(path) or _untitled(path)
    except ShukumaError:  # Its desk says what is wrong.
        return _untitled(path)


def _untitled(path: Path) -> str:
    return home_of(path).resolve().name
