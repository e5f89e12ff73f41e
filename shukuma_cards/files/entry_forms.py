"""The workbook that an event's sheets are typed into."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.records import ENTRY
from shukuma_cards.files.remakeable import is_remakeable
from shukuma_cards.files.tables import read_pages
from shukuma_cards.files.transaction import reporting
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.files.writing import NewFile, names_from
from shukuma_cards.game.names import name_key
from shukuma_cards.notices import notify
from shukuma_cards.referee.table import Table

_HEADINGS = ("Round", "Player", "Start", "Word", "Points")
_ROWS_A_SHEET = 25


def entry_forms(folder: Path, rounds: int, players: Sequence[str]) -> Iterator[NewFile]:
    """One workbook, or several if one would be too long to read.

    One that may be in use stays where it is, and players whom it lacks get another.
    """
    rows_a_round = _ROWS_A_SHEET * max(1, len(players))
    step = max(1, limits.SHEET_ROWS * 3 // 4 // rows_a_round)
    for first in range(1, rounds + 1, step):
        path = folder / (ENTRY if first == 1 else f"entry-from-round-{first}.xlsx")
        wanted = players
        with reporting(path):
            in_use = path.exists() and not is_remakeable(path)
        if in_use:
            provided_for = _cells_of([path, *folder.glob(f"{path.stem}-late*.xlsx")])
            wanted = [name for name in players if name_key(name) not in provided_for]
            notice = f"{path} may have been typed in, so it is kept as it is."
            if not wanted:
                notify(notice)
                continue
            late = names_from(path.with_stem(f"{path.stem}-late"))
            path = next(each for each in late if not each.exists())
            notify(f"{notice} The late entrants are in {path}: score the two together.")
        rows = [
            (number, name, None, None, None)
            for number in range(first, min(rounds + 1, first + step))
            for name in wanted or [""]
            for _ in range(_ROWS_A_SHEET)
        ]
        data = workbook_bytes([Table("Entry", _HEADINGS, rows)])
        yield NewFile(path, data, remakeable=True, owner="an event")


def _cells_of(workbooks: Sequence[Path]) -> set[str]:
    """Read loosely, since a half-typed workbook is not yet a sheet that could be scored."""
    cells: set[str] = set()
    for path in workbooks:
        with suppress(ShukumaError):
            for page in read_pages(path, limits.SHEET_BYTES, "sheet"):
                cells.update(cell for _, row in page.rows("\t") for cell in row)
    return set(map(name_key, cells))
