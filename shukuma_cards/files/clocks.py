"""An event's clock, kept beside its file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.clock import Clock
from shukuma_cards.files.locks import locked
from shukuma_cards.files.records import CLOCK
from shukuma_cards.files.toml_files import as_table, convert, read_toml, toml_bytes
from shukuma_cards.files.writing import NewFile, write_files

_COMMENT = "The clock of a Shukuma event. Deleting it loses no score."


def read_clock(event: Path, seal: str) -> Clock:
    """One that is damaged counts as none, or it would shut the desk in the middle of a round."""
    with suppress(ShukumaError):
        if (clock := convert(read_toml(event.with_name(CLOCK), "clock"), Clock)).seal == seal:
            return clock
    return Clock(seal=seal)


def change_clock(event: Path, seal: str, change: Callable[[Clock], Clock]) -> None:
    with locked(path := event.with_name(CLOCK)):
        data = toml_bytes(_COMMENT, as_table(change(read_clock(event, seal))))
        old = path.read_bytes() if path.exists() else None
        write_files([NewFile(path, data, carries_over=old, owner="an event")])
