"""Reading xlsx, and noting what in it is not as it looks."""

import io
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from itertools import islice
from typing import TYPE_CHECKING, Any

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import Row

if TYPE_CHECKING:
    from zipfile import ZipFile

Spot = tuple[int, int]
"""A row from 1, and a column from 0."""

_LAST_ROW = 1_048_576


@dataclass
class Worksheet:
    title: str
    is_hidden: bool = False
    rows: list[Row] = field(default_factory=list)
    """Other than empty ones. Of a worksheet that is not wanted, only the first."""
    uncomputed: set[Spot] = field(default_factory=set)
    """Formulas with no stored value. Their cells hold the formula."""
    dates: set[Spot] = field(default_factory=set)
    struck: set[Spot] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    merged: dict[int, list[range]] = field(default_factory=dict)
    """By column, the rows that share a cell."""


def read_worksheets(
    data: bytes, most_rows: int, choose: Callable[[list[Worksheet]], Collection[str]]
) -> list[Worksheet]:
    """`choose` is shown the worksheets before they are read, and gives the titles wanted."""
    with _opened(data) as archive:
        return _read(data, archive, most_rows, choose)


@contextmanager
def _opened(data: bytes) -> Iterator["ZipFile"]:
    from zipfile import ZipFile

    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.XLSX_UNPACKED_BYTES:
                raise ShukumaError(
                    f"Unpacked, the workbook is over the limit of "
                    f"{limits.XLSX_UNPACKED_BYTES // 1_000_000} MB. Save the rows as CSV."
                )
            yield archive
    except (ShukumaError, MemoryError):
        raise
    except Exception:  # A damaged workbook can fail anywhere in openpyxl or the XML parser.
        raise ShukumaError(
            "This is not an xlsx workbook that can be read. Save it as xlsx or CSV."
        ) from None


def stored_values(data: bytes, columns: int) -> list[list[Row]]:
    """The rows of each visible worksheet, with nothing mended."""
    from openpyxl import load_workbook

    found = []
    with _opened(data):
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()
                values = islice(sheet.iter_rows(values_only=True), _LAST_ROW)
                texts = (
                    ["" if v is None else str(v).strip() for v in row[:columns]] for row in values
                )
                found.append([row for row in enumerate(texts, 1) if any(row[1])])
    return found


def too_many_rows(most_rows: int) -> ShukumaError:
    return ShukumaError(f"There are more rows than the limit of {most_rows:,}. Split the file.")


def unescaped(text: str) -> str:
    """Excel writes a carriage return in a cell as _x000D_."""
    if "_x" not in text:
        return text
    return re.sub("_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_", lambda m: chr(int(m[1], 16)), text)


def _read(
    data: bytes,
    archive: "ZipFile",
    most_rows: int,
    choose: Callable[[list[Worksheet]], Collection[str]],
) -> list[Worksheet]:
    from openpyxl import load_workbook

    def holds(part: str, pattern: bytes) -> bool:
        return part in archive.namelist() and bool(re.search(pattern, archive.read(part)))

    # A program that can't calculate stores 0, and asks Excel to work it out.
    doubts_zero = holds("xl/workbook.xml", rb'fullCalcOnLoad="(1|true)"')
    has_strikes = holds("xl/styles.xml", rb'[<:]strike(?! val="(0|false)")')
    sheets: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    found = [Worksheet(sheet.title, sheet.sheet_state != "visible") for sheet in sheets]
    wanted, rows_left, cells_left = choose(found), most_rows + 1, limits.XLSX_CELLS
    with_formulas: Any = None
    for at, (sheet, worksheet) in enumerate(zip(sheets, found, strict=True)):
        # Read quickly, openpyxl says nothing of hidden rows, merged cells or formulas.
        source, formulas = archive.read(sheet._worksheet_path), None
        worksheet.hidden_rows, worksheet.merged = _hidden_rows(source), _merged(source)
        if re.search(rb"[<:]f[ />]", source):
            with_formulas = with_formulas or load_workbook(io.BytesIO(data), read_only=True)
            with_formulas.worksheets[at].reset_dimensions()
            formulas = with_formulas.worksheets[at].iter_rows()
        del source
        sheet.reset_dimensions()  # Some writers understate them.
        for number, cells in enumerate(sheet.iter_rows(), 1):
            texts = [_text(cell.value) for cell in cells]
            for column, cell in enumerate(next(formulas) if formulas else ()):
                if cell.data_type == "f" and _is_uncomputed(cells[column], doubts_zero):
                    texts[column] = cell.value if isinstance(cell.value, str) else "="
                    worksheet.uncomputed.add((number, column))
            cells_left -= len(cells)
            if any(texts):
                worksheet.rows.append((number, texts))
                if sheet.title not in wanted:
                    break
                _note_oddities(worksheet, number, cells, has_strikes)
                rows_left -= 1
            if rows_left < 0 or number > _LAST_ROW:
                raise too_many_rows(most_rows)
            if cells_left < 0:
                raise ShukumaError(
                    f"The rows span more than the limit of {limits.XLSX_CELLS:,} cells. Copy the "
                    "table to a new workbook."
                )
    return found


def _hidden_rows(source: bytes) -> set[int]:
    tags = re.findall(rb'[<:]row [^<>]{0,400}hidden="(?:1|true)"[^<>]{0,400}>', source)
    return {int(number[1]) for tag in tags if (number := re.search(rb' r="([0-9]{1,7})"', tag))}


def _merged(source: bytes) -> dict[int, list[range]]:
    from openpyxl.utils import column_index_from_string

    merged: dict[int, list[range]] = {}
    spans = re.findall(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"', source)
    for letters, top, foot in spans[: limits.PLAYERS]:
        column = column_index_from_string(letters.decode()) - 1
        merged.setdefault(column, []).append(range(int(top), int(foot) + 1))
    return merged


def _is_uncomputed(cell: Any, doubts_zero: bool) -> bool:
    """A formula that came to empty text has no value either, but is marked as text."""
    return bool(cell.data_type == "n" and (cell.value is None or (doubts_zero and cell.value == 0)))


def _note_oddities(worksheet: Worksheet, number: int, cells: Any, has_strikes: bool) -> None:
    for column, cell in enumerate(cells):
        if isinstance(cell.value, date | time | timedelta):
            worksheet.dates.add((number, column))
        if has_strikes and cell.value is not None and cell.font and cell.font.strike:
            worksheet.struck.add((number, column))


def _text(value: object) -> str:
    if isinstance(value, str):
        return unescaped(value).replace("\r\n", "\n").replace("\r", "\n").strip()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).removesuffix(" 00:00:00")
