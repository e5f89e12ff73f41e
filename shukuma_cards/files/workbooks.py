"""Reading and writing xlsx. Its libraries are slow to import, and most jobs meet no workbook."""

import io
from collections.abc import Iterable
from datetime import datetime

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.referee.table import Table

_COLUMNS_READ = 100


def read_workbook(data: bytes, most_rows: int) -> dict[str, list[tuple[int, list[str]]]]:
    """The numbered rows, other than empty ones, of each visible worksheet."""
    try:
        return _read(data, most_rows)
    except (ShukumaError, MemoryError):
        raise
    except Exception:  # A damaged workbook can fail anywhere in openpyxl or the XML parser.
        raise ShukumaError(
            "This is not an xlsx workbook that can be read. Save it as xlsx or CSV."
        ) from None


def _read(data: bytes, most_rows: int) -> dict[str, list[tuple[int, list[str]]]]:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.XLSX_UNPACKED_BYTES:
            raise ShukumaError(
                f"Unpacked, the workbook is over the limit of "
                f"{limits.XLSX_UNPACKED_BYTES // 1_000_000} MB. Save the rows as CSV."
            )
    from openpyxl import load_workbook

    worksheets: dict[str, list[tuple[int, list[str]]]] = {}
    count = 0
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some writers understate them.
        rows = worksheets[sheet.title] = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells = [_text(value) for value in values[:_COLUMNS_READ]]
            if any(cells):
                rows.append((number, cells))
                count += 1
            if count > most_rows or number > 1_048_576:
                raise too_many_rows(most_rows)
    return worksheets


def too_many_rows(most_rows: int) -> ShukumaError:
    return ShukumaError(f"There are more rows than the limit of {most_rows:,}. Split the file.")


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def workbook_bytes(tables: Iterable[Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    book.properties.creator = "shukuma"
    book.properties.created = datetime(2000, 1, 1)
    for table in tables:
        name = "".join(" " if c in "[]:*?/\\'" else c for c in table.title)[:28].strip()
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for column, cells in enumerate(zip(table.headings, *table.rows[:2000], strict=True), 1):
            width = max(len(str(cell)) for cell in cells)
            sheet.column_dimensions[get_column_letter(column)].width = min(60, max(14, width + 3))
        headings = [WriteOnlyCell(sheet, heading) for heading in table.headings]
        for heading in headings:
            heading.font = Font(bold=True)
        sheet.append(headings)
        for row in table.rows:
            values: list[object] = [None if value == "" else value for value in row]
            for column, value in enumerate(row):
                if isinstance(value, str) and value.startswith(("=", "#", "+", "-", "@")):
                    values[column] = cell = WriteOnlyCell(sheet, value)
                    cell.data_type, cell.quotePrefix = "s", True  # Text, not a formula.
            sheet.append(values)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def same_workbook(one: bytes, other: bytes) -> bool:
    """Part for part, but for the time at which each was saved."""

    import zipfile

    def parts(data: bytes) -> dict[str, tuple[int, int]]:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            listed = {part.filename: (part.file_size, part.CRC) for part in book.infolist()}
        return listed | {"docProps/core.xml": (0, 0)}

    try:
        return parts(one) == parts(other)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
