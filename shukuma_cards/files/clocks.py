"""An event's clock, kept beside its file."""

from collections.abc import Callable
from pathlib import Path

from shukuma_cards.errors import blaming
from shukuma_cards.events.clock import Clock
from shukuma_cards.files.locks import locked
from shukuma_cards.files.records import CLOCK
from shukuma_cards.files.toml_files import as_table, convert, read_toml, toml_bytes
from shukuma_cards.files.writing import NewFile, write_files

_COMMENT = "The clock of a Shukuma event. Deleting it loses no score."


def read_clock(event: Path) -> Clock:
    if not (path := event.with_name(CLOCK)).exists():
        return Clock()
    content = read_toml(path, "clock")
    with blaming(path):
        return convert(content, Clock)


def change_clock(event: Path, change: Callable[[Clock], Clock]) -> None:
    with locked(path := event.with_name(CLOCK)):
        data = toml_bytes(_COMMENT, as_table(change(read_clock(event))))
        old = path.read_bytes() if path.exists() else None
        write_files([NewFile(path, data, carries_over=old, owner="an event")])
