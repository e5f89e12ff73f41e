"""The workbook that an event's sheets are typed into."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.sheets import read_sheet
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.files.writing import unused
from shukuma_cards.game.names import name_key
from shukuma_cards.notices import notify
from shukuma_cards.referee.table import Table

_HEADINGS = ("Round", "Player", "Start", "Word", "Points")
_ROWS_A_SHEET = 25


def entry_forms(folder: Path, rounds: int, players: Sequence[str]) -> Iterator[tuple[Path, bytes]]:
    """One workbook, or several if one would be too long to read. Typed work is never replaced."""
    rows_a_round = _ROWS_A_SHEET * max(1, len(players))
    step = max(1, limits.SHEET_ROWS * 3 // 4 // rows_a_round)
    for first in range(1, rounds + 1, step):
        path = folder / ("entry.xlsx" if first == 1 else f"entry-from-round-{first}.xlsx")
        wanted = players
        if (present := _players_if_used(path)) is not None:
            wanted = [name for name in players if name_key(name) not in present]
            if not wanted:
                continue
            notify(f"{path} has been typed in, so it is kept. Give `score` the late entrants' too.")
            path = unused(path.with_stem(f"{path.stem}-late"))
        rows = [
            (number, name, None, None, None)
            for number in range(first, min(rounds + 1, first + step))
            for name in wanted or [""]
            for _ in range(_ROWS_A_SHEET)
        ]
        yield path, workbook_bytes([Table("Entry", _HEADINGS, rows)])


def _players_if_used(path: Path) -> set[str] | None:
    """The players that this workbook and its late companions provide for; None if it is blank."""
    if not path.exists():
        return None
    try:
        lines = list(read_sheet(path))
        if not any(line.word for line in lines):
            return None
        for late in path.parent.glob(f"{path.stem}-late*.xlsx"):
            lines += read_sheet(late)
    except ShukumaError:
        return set()  # Half typed, perhaps, but still somebody's work.
    return {name_key(line.player) for line in lines}
