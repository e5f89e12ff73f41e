"""The names of the files that make up an event or a saved game."""

import os
import re
from pathlib import Path
from typing import Literal

EVENT, ROSTER, RULINGS, ENTRY = "event.toml", "roster.csv", "rulings.toml", "entry.xlsx"
JUDGES_PACK, TOTALS, LEDGER = "judges.pdf", "totals.xlsx", "entries.sqlite"
CLASS, CLOCK = "class.toml", "clock.toml"
EDITION_SUFFIX, BOARD_SUFFIX, GAME_SUFFIX = ".edition.toml", ".board.txt", ".game.toml"

Owner = Literal["an event", "a saved game"]

_ENTRY_FORM = re.compile(r"(entry|totals)(-from-round-[0-9]+)?(-late(-[0-9]+)?)?\.xlsx")


def game_file_of(sheet: Path) -> Path:
    """Where a saved game keeps its card, rules and clock."""
    return sheet.parent / f"{sheet.stem}{GAME_SUFFIX}"


def is_event_file_name(name: str) -> bool:
    name = name.casefold()
    return name in (EVENT, CLASS, ROSTER, RULINGS, LEDGER, CLOCK) or bool(
        _ENTRY_FORM.fullmatch(name)
    )


def owner_of(path: Path) -> Owner | None:
    """What would stop working if something else took this name."""
    if is_event_file_name(path.name) and any(path.with_name(n).exists() for n in (EVENT, RULINGS)):
        return "an event"
    if path.suffix.lower() == ".csv" and game_file_of(path).exists():
        return "a saved game"
    return None


def event_in(path: Path) -> Path:
    """An event's folder stands for its file."""
    inside = (path / EVENT, path / "private" / EVENT, path / CLASS) if os.path.isdir(path) else ()  # noqa: PTH112
    return next(filter(Path.is_file, inside), path)


def followed(event_file: Path) -> Path:
    """A link to an event file stands for the event where it is, records and all."""
    if event_file.is_symlink() and not any(
        event_file.with_name(n).exists() for n in (ROSTER, RULINGS)
    ):
        return event_file.resolve()
    return event_file
