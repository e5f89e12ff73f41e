"""The workbooks that an event's totals and sheets are typed into."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.entries import figures_to_claim
from shukuma_cards.events.event import Event
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.files.lists.name_columns import (
    NAME_ROLES,
    name_as_stored,
    name_columns,
    wants_a_name,
)
from shukuma_cards.files.reading.headers import Form, headed_tables
from shukuma_cards.files.reading.pages import open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.records import ENTRY, TOTALS
from shukuma_cards.files.remakeable import is_remakeable
from shukuma_cards.files.transaction import reporting
from shukuma_cards.files.workbooks import same_workbook, workbook_bytes
from shukuma_cards.files.writing import NewFile, names_from
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.referee.table import Table

_HEADINGS = ("Round", "Player", "Start", "Word", "Points")
_ROWS_A_SHEET = 25


Make = Callable[[Sequence[str]], bytes]
"""A blank workbook for these players."""


def entry_forms(folder: Path, event: Event, lineup: Lineup) -> Iterator[NewFile]:
    """One for totals, and one for sheets; or several, if one would be too long to read."""
    rounds = len(event.cards)
    step = max(1, limits.SHEET_ROWS * 3 // 4 // (_ROWS_A_SHEET * max(1, len(lineup.playing))))
    yield from _kept_up(folder / TOTALS, partial(_totals_form, event, lineup), lineup)
    for first in range(1, rounds + 1, step):
        path = folder / (ENTRY if first == 1 else f"entry-from-round-{first}.xlsx")
        numbers = range(first, min(rounds + 1, first + step))
        yield from _kept_up(path, partial(_sheets_form, numbers), lineup)


def _kept_up(path: Path, make: Make, lineup: Lineup) -> Iterator[NewFile]:
    """One that has been edited stays where it is, and players whom it lacks get another."""
    wanted, blank = lineup.playing, None
    with reporting(path):
        is_edited = path.exists() and not (blank := _if_blank(path, make))
    if is_edited:
        workbooks = [path, *path.parent.glob(f"{path.stem}-late*.xlsx")]
        provided_for = {lineup.find(name) for each in workbooks for name in _players_in(each)}
        wanted = [player for player in wanted if player not in provided_for]
        notice = f"{path} has been edited, so it is kept as it is."
        if not wanted:
            notify(notice)
            return
        late = names_from(path.with_stem(f"{path.stem}-late"))
        path = next(each for each in late if not each.exists())
        notify(f"{notice} The late entrants are in {path}. Use both workbooks.")
    data = make([player.name for player in wanted])
    yield NewFile(path, data, remakeable=True, carries_over=blank, owner="an event")


def _sheets_form(rounds: range, players: Sequence[str]) -> bytes:
    rows = [
        (number, name, None, None, None)
        for number in rounds
        for name in players or [""]
        for _ in range(_ROWS_A_SHEET)
    ]
    return workbook_bytes([Table("Entry", _HEADINGS, rows)])


def _totals_form(event: Event, lineup: Lineup, players: Sequence[str]) -> bytes:
    figures = figures_to_claim(event.rules)
    headings = [
        f"Round {number}" + f" {figure}" * (len(figures) > 1)
        for number in range(1, len(event.cards) + 1)
        for figure in figures
    ]
    rows = [
        (player.number if (player := lineup.find(name)) else None, name, *[None] * len(headings))
        for name in players
    ]
    return workbook_bytes([Table("Totals", ("Sheet", "Player", *headings), rows)])


def _if_blank(path: Path, make: Make) -> bytes | None:
    """The workbook, if it is just as we made it. A copy may have lost the mark that says so."""
    data = path.read_bytes()
    is_blank = is_remakeable(path) or same_workbook(data, make(_players_in(path)))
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
