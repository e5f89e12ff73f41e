"""The workbook that an event's sheets are typed into."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.name_columns import (
    NAME_ROLES,
    name_as_stored,
    name_columns,
    wants_a_name,
)
from shukuma_cards.files.reading.headers import Form, headed_tables
from shukuma_cards.files.reading.pages import open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.records import ENTRY
from shukuma_cards.files.remakeable import is_remakeable
from shukuma_cards.files.transaction import reporting
from shukuma_cards.files.workbooks import same_workbook, workbook_bytes
from shukuma_cards.files.writing import NewFile, names_from
from shukuma_cards.game.names import name_key
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.referee.table import Table

_HEADINGS = ("Round", "Player", "Start", "Word", "Points")
_ROWS_A_SHEET = 25


def entry_forms(folder: Path, rounds: int, players: Sequence[str]) -> Iterator[NewFile]:
    """One workbook, or several if one would be too long to read.

    One that has been edited stays where it is, and players whom it lacks get another.
    """
    rows_a_round = _ROWS_A_SHEET * max(1, len(players))
    step = max(1, limits.SHEET_ROWS * 3 // 4 // rows_a_round)
    for first in range(1, rounds + 1, step):
        path = folder / (ENTRY if first == 1 else f"entry-from-round-{first}.xlsx")
        numbers, wanted, blank = range(first, min(rounds + 1, first + step)), players, None
        with reporting(path):
            is_edited = path.exists() and not (blank := _if_blank(path, numbers))
        if is_edited:
            workbooks = [path, *folder.glob(f"{path.stem}-late*.xlsx")]
            provided_for = {name_key(name) for each in workbooks for name in _players_in(each)}
            wanted = [name for name in players if name_key(name) not in provided_for]
            notice = f"{path} has been edited, so it is kept as it is."
            if not wanted:
                notify(notice)
                continue
            late = names_from(path.with_stem(f"{path.stem}-late"))
            path = next(each for each in late if not each.exists())
            notify(f"{notice} The late entrants are in {path}. Score the workbooks together.")
        data = _form(numbers, wanted)
        yield NewFile(path, data, remakeable=True, carries_over=blank, owner="an event")


def _form(rounds: range, players: Sequence[str]) -> bytes:
    rows = [
        (number, name, None, None, None)
        for number in rounds
        for name in players or [""]
        for _ in range(_ROWS_A_SHEET)
    ]
    return workbook_bytes([Table("Entry", _HEADINGS, rows)])


def _if_blank(path: Path, rounds: range) -> bytes | None:
    """The workbook, if it is just as we made it. A copy may have lost the mark that says so."""
    data = path.read_bytes()
    is_blank = is_remakeable(path) or same_workbook(data, _form(rounds, _players_in(path)))
    return data if is_blank else None


def _players_in(workbook: Path) -> list[str]:
    """Read loosely, since a half-typed workbook is not yet a sheet that could be scored."""
    names: dict[str, None] = {}
    form, picks = Form(NAME_ROLES, wants_a_name), Picks()
    with (
        suppress(ShukumaError),
        gathering_notices(),
        open_pages(workbook, limits.SHEET_BYTES, "sheet", picks) as pages,
    ):
        for table in (table for page in pages for table in headed_tables(page, form, picks)):
            columns = name_columns(table)
            names |= dict.fromkeys(name_as_stored(table, row, columns) for row in table.rows)
    return list(filter(None, names))
