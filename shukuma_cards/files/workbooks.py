"""Writing xlsx. Its libraries are slow to import, and most jobs meet no workbook."""

import io
import re
from collections.abc import Iterable
from datetime import datetime

from shukuma_cards.files.reading.cells import FORMULA_SIGNS
from shukuma_cards.referee.table import Table

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def workbook_bytes(tables: Iterable[Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    book.properties.creator = "shukuma"
    book.properties.created = datetime(2000, 1, 1)
    for table in tables:
        name = "".join(" " if c in "[]:*?/\\'" else c for c in _for_xml(table.title))[:28].strip()
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for column, cells in enumerate(zip(table.headings, *table.rows[:2000], strict=True), 1):
            width = max(len(str(cell)) for cell in cells)
            sheet.column_dimensions[get_column_letter(column)].width = min(60, max(14, width + 3))
        headings = [WriteOnlyCell(sheet, _for_xml(heading)) for heading in table.headings]
        for heading in headings:
            heading.font = Font(bold=True)
        sheet.append(headings)
        for row in table.rows:
            values: list[object] = list(row)
            for column, value in enumerate(row):
                if not isinstance(value, str):
                    continue
                values[column] = text = _for_xml(value) or None
                if text and text.startswith((*FORMULA_SIGNS, "#")):
                    values[column] = cell = WriteOnlyCell(sheet, text)
                    cell.data_type, cell.quotePrefix = "s", True  # Text, not a formula.
            sheet.append(values)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _for_xml(text: str) -> str:
    """One character that XML forbids would keep the whole workbook from opening."""
    return _LIKE_AN_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("\ufffd", text))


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
