"""An event with its roster and its log, opened to be read or changed."""

from collections.abc import Callable, Sequence
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.event import Event
from shukuma_cards.events.ledger import Change, Ledger
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.files.events import read_event, read_event_roster
from shukuma_cards.files.ledger_file import LedgerFile
from shukuma_cards.files.records import EVENT, ROSTER, event_in, followed


def event_file_at(path: Path) -> Path:
    if (path := event_in(path)).suffix.lower() != ".toml":
        raise ShukumaError(f"{path} is not an event file. Give the {EVENT} that `series` made.")
    return followed(path)


def title_of_event(path: Path) -> str:
    return read_event(path).title


class EventRecords:
    def __init__(self, path: Path, event: Event | None = None) -> None:
        self.path = event_file_at(path)
        self.event = event or read_event(self.path)
        self.log = LedgerFile(self.path.parent, self.event)
        self._stamp: object = None
        self.read_roster()

    def read_roster(self) -> None:
        """Again only if it has been saved since, for a desk asks at every line."""
        file = self.path.with_name(ROSTER)
        stamp = file.is_file() and (file.stat().st_mtime_ns, file.stat().st_size)
        if stamp != self._stamp:
            self.roster, self._stamp = read_event_roster(self.path), stamp

    def lineup(self) -> Lineup:
        return Lineup(self.roster, self.log.read())

    def change(self, decide: Callable[[Lineup], Sequence[Change]]) -> Lineup:
        """`decide` may be called twice, and raises to refuse."""

        def with_numbers(ledger: Ledger) -> list[Change]:
            changes = decide(lineup := Lineup(self.roster, ledger))
            return [*lineup.numbering(), *changes] if changes else []

        return Lineup(self.roster, self.log.add(with_numbers))
