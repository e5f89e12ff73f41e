"""The SQLite file that keeps an event's log. Rows are only ever added, each in a transaction."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.event import Event
from shukuma_cards.events.ledger import Change, Ledger
from shukuma_cards.files.reading.confinement import require_allowed
from shukuma_cards.files.records import LEDGER

SCHEMA_VERSION = 1
_APPLICATION = int.from_bytes(b"Shkm")
_PATIENCE = 60  # Seconds.
_SEAL_DIGITS = 16
_SCHEMA = """CREATE TABLE log (
    event TEXT NOT NULL,
    id INTEGER NOT NULL,
    at TEXT NOT NULL,
    action TEXT NOT NULL,
    player TEXT NOT NULL,
    round INTEGER NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (event, id)
)"""


class LedgerFile:
    """It is open only for the length of a call, so it can be copied or backed up at any time."""

    def __init__(self, folder: Path, event: Event) -> None:
        self.path, self._event = folder / LEDGER, event
        # A folder may be used again for another event, which must not inherit these sheets.
        self._key = event.seal.lower()[:_SEAL_DIGITS]
        self._ledger = Ledger()

    def read(self) -> Ledger:
        """With whatever others have added since the last call. It makes no file."""
        if self.path.exists():
            with self._transaction("DEFERRED") as database:
                self._catch_up(database)
        return self._ledger

    def add(self, decide: Callable[[Ledger], Sequence[Change]]) -> Ledger:
        """Nobody else can write between the decision and its record."""
        if not self.path.exists() and not decide(self._ledger):
            return self._ledger
        with self._transaction("IMMEDIATE") as database:
            is_made = self._catch_up(database)
            now = datetime.now().astimezone().isoformat(timespec="seconds")
            changes = [
                replace(change, id=number, at=change.at or now)
                for number, change in enumerate(decide(self._ledger), self._ledger.last_id + 1)
            ]
            if not is_made:
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
                database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            database.executemany(
                "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
                [(self._key, c.id, c.at, c.action, c.player, c.round, _detail(c)) for c in changes],
            )
        self._ledger.take(changes)
        return self._ledger

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        require_allowed(self.path)
        try:
            with closing(sqlite3.connect(self.path, _PATIENCE, isolation_level=None)) as database:
                database.execute(f"BEGIN {kind}")
                yield database
                database.execute("COMMIT")
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise ShukumaError(
                    f"Another program is holding {self.path}. Close it, and try again."
                ) from None
            if name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IO")):
                raise ShukumaError(
                    f"Can't use {self.path}: {error}. Check that the disk has room, and that you "
                    "may write there."
                ) from None
            raise self._damaged() from None

    def _catch_up(self, database: sqlite3.Connection) -> bool:
        """False if the file is still empty."""
        import msgspec

        application, version, tables = (
            database.execute(query).fetchone()[0]
            for query in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
            )
        )
        if not (application or tables or self._ledger.changes):
            return False
        if application != _APPLICATION:
            raise self._damaged()
        if version > SCHEMA_VERSION:
            raise ShukumaError(
                f"{self.path} is format {version}, and this release reads format "
                f"{SCHEMA_VERSION}. Upgrade shukuma-cards."
            )
        rows = database.execute(
            "SELECT id, at, action, player, round, detail FROM log WHERE event = ? AND id > ? "
            "ORDER BY id",
            (self._key, self._ledger.last_id),
        )
        try:
            changes = msgspec.convert([_fields(*row) for row in rows], list[Change])
        except (ValueError, TypeError, RecursionError, msgspec.ValidationError):
            raise self._damaged() from None
        if any(not 0 <= change.round <= len(self._event.numbers) for change in changes):
            raise self._damaged()
        self._ledger.take(changes)
        return True

    def _damaged(self) -> ShukumaError:
        return ShukumaError(
            f"{self.path} is damaged, or is not an event's record. Put back a copy of it; or move "
            "it away, and enter the sheets again."
        )


def _detail(change: Change) -> str:
    detail = {name: getattr(change, name) for name in ("figure", "text", "lines", "claim")}
    detail["groups"] = any(change.groups) and change.groups
    detail["arrangements"] = change.arrangements and asdict(change.arrangements)
    return json.dumps({name: value for name, value in detail.items() if value}, ensure_ascii=False)


def _fields(number: int, at: str, action: str, player: str, round_number: int, detail: str) -> Any:
    named = {"id": number, "at": at, "action": action, "player": player, "round": round_number}
    return json.loads(detail) | named
