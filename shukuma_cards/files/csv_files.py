"""Writing CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import chain

from shukuma_cards.files.reading.cells import FORMULA_SIGNS
from shukuma_cards.files.reading.decoding import NamedBytes
from shukuma_cards.referee.table import Cell

_SHEET_HEADINGS = ("player", "start", "word")


def as_text(cell: str) -> str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    return f"'{cell}" if cell.startswith(FORMULA_SIGNS) else cell


def csv_line(cells: Iterable[Cell], delimiter: str = ",") -> str:
    return _csv_text([cells], delimiter)


def _csv_text(rows: Iterable[Iterable[Cell]], delimiter: str = ",") -> str:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in cells] for cells in rows
    )
    return buffer.getvalue()


def csv_bytes(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    return for_excel(_csv_text(chain([headings], rows)))


def rows_as_sheet(name: str, rows: Iterable[Sequence[str]]) -> NamedBytes:
    """Rows of player, start and word, to be saved, or read as any other sheet is."""
    return NamedBytes(name, csv_bytes(_SHEET_HEADINGS, rows))


def for_excel(text: str) -> bytes:
    """Excel needs a byte-order mark to read anything beyond ASCII as UTF-8."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
