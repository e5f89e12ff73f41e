"""The one table reader, for CSV, TSV and xlsx; and the CSV writer."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.decoding import Readable, decode, name_of, read_bytes
from shukuma_cards.files.workbooks import read_workbook, too_many_rows
from shukuma_cards.game.names import tidy
from shukuma_cards.messages import quoted
from shukuma_cards.referee.table import Cell

Row = tuple[int, list[str]]
Headings = Mapping[str, Sequence[str]]
"""For each column that a reader wants, the headings it may have, the best first."""

DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_FORMULA_SIGNS = ("=", "+", "-", "@")
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)\b[\s\d:=,.]*", re.IGNORECASE)


class Record(NamedTuple):
    place: str
    cells: dict[str, str]
    """Only the columns that the table has."""
    strays: list[str]
    """Cells beyond the last heading."""


class Header(NamedTuple):
    delimiter: str
    line: int
    cells: list[str]
    columns: dict[str, int]
    """Where each wanted column is."""


class Page:
    """A text file, or one worksheet of a workbook."""

    def __init__(self, file: str, title: str, content: str | list[Row]) -> None:
        self._file, self.title, self._content = file, title, content
        self._delimiters = DELIMITERS
        if isinstance(content, str) and (hint := re.match(r'"?sep=(.)"?\S*\n', content)):
            self._delimiters, self._content = hint[1], content[hint.end() - 1 :]

    @property
    def is_text(self) -> bool:
        return isinstance(self._content, str)

    @property
    def is_spreadsheet(self) -> bool:
        return not self.is_text or self._file.lower().endswith((".csv", ".tsv"))

    def place(self, number: int) -> str:
        if self.is_text:
            return f"{self._file}, line {number}"
        return f"{self._file}, worksheet {quoted(self.title)}, row {number}"

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines with something on them. A worksheet's cells are parted by tabs."""
        if isinstance(self._content, str):
            numbered: Iterable[tuple[int, str]] = enumerate(io.StringIO(self._content), 1)
        else:
            numbered = ((number, "\t".join(cells)) for number, cells in self._content)
        return ((n, line.rstrip("\n")) for n, line in numbered if line.strip(' \t\n\xa0,;"'))

    def rows(self, delimiter: str) -> Iterator[Row]:
        if not isinstance(self._content, str):
            yield from ((n, [_plain(cell) for cell in cells]) for n, cells in self._content)
            return
        reader = csv.reader(io.StringIO(self._content), delimiter=delimiter, skipinitialspace=True)
        number = 1
        try:
            for cells in reader:
                # An unclosed quote would swallow the rows below it without a word.
                if reader.line_num > number and any(_holds_rows(c, delimiter) for c in cells):
                    raise csv.Error
                if any(cells := [_plain(cell) for cell in cells]):
                    yield number, cells
                number = reader.line_num + 1
        except csv.Error:
            raise ShukumaError(
                f'{self.place(number)}: a cell runs on, as if a quote (") were never closed. '
                "Close or remove the quote, or shorten the cell."
            ) from None

    def records(
        self, headings: Headings, enough: Callable[[set[str]], bool]
    ) -> Iterator[Record] | None:
        """The rows under the header, if there is one."""
        header = self.header(headings, enough)
        return self._records(*header) if header else None

    def header(self, headings: Headings, enough: Callable[[set[str]], bool]) -> Header | None:
        """None if no row near the top has enough known headings."""
        headers = []
        for delimiter in self._delimiters if self.is_text else "\t":
            try:
                for number, cells in islice(self.rows(delimiter), _HEADER_WITHIN):
                    columns = _columns(cells, headings)
                    if enough(set(columns)):
                        headers.append((len(columns), len(cells), -number, delimiter, cells))
            except ShukumaError:
                continue  # Under the right delimiter this is raised again, as the rows are read.
        if not headers:
            return None
        _, _, line, delimiter, header = max(headers, key=lambda found: found[:3])
        return Header(delimiter, -line, header, _columns(header, headings))

    def _records(
        self, delimiter: str, line: int, header: list[str], columns: dict[str, int]
    ) -> Iterator[Record]:
        keys = [_heading_key(cell) for cell in header]
        for column in columns.values():
            if keys.count(keys[column]) > 1:
                raise ShukumaError(
                    f"{self.place(line)}: two columns are headed {quoted(header[column])}. "
                    "Keep one, and put the other's rows beneath it."
                )
        width = max(column for column, cell in enumerate(header) if cell) + 1
        for number, cells in self.rows(delimiter):
            if number > line and cells[:width] != header[:width] and not _is_remark(cells):
                found = {name: cells[at] if at < len(cells) else "" for name, at in columns.items()}
                yield Record(self.place(number), found, [cell for cell in cells[width:] if cell])


def read_pages(
    path: Readable, limit: int, what: str, most_rows: int = limits.SHEET_ROWS
) -> list[Page]:
    data, file = read_bytes(path, limit, what), name_of(path)
    with blaming(file):
        # The limit is on rows of data, so leave room for the header.
        room = most_rows + 1
        if data.startswith(b"PK\x03\x04"):
            return [Page(file, title, rows) for title, rows in read_workbook(data, room).items()]
        text = decode(data)
        page = Page(file, path.stem, text)
        if text.count("\n") > most_rows and next(islice(page.lines(), room, None), None):
            raise too_many_rows(most_rows)
        return [page]


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def whole_number(text: str, what: str) -> int | None:
    """As spreadsheets write it in any country: 1024, 1,024, 1.024, 1 024 or 1024.00."""
    if text in ("", "-", "–", "—"):
        return None
    figure = (
        r"\+?([0-9]{1,45}|[0-9]{1,3}(?:[,. '’][0-9]{3}){1,15})(?:[.,]0{1,2})?(?: ?p(?:oin)?ts?)?"
    )
    if match := re.fullmatch(figure, text, re.IGNORECASE):
        return int(re.sub("[^0-9]", "", match[1]))
    raise ShukumaError(f"The {what} {quoted(text)} is not a whole number. Correct or clear it.")


def as_text(cell: str) -> str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    return f"'{cell}" if cell.startswith(_FORMULA_SIGNS) else cell


def csv_line(cells: Iterable[Cell], delimiter: str = ",") -> str:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerow(
        as_text(cell) if isinstance(cell, str) else cell for cell in cells
    )
    return buffer.getvalue()


def csv_bytes(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    return for_excel(csv_line(headings) + "".join(map(csv_line, rows)))


def for_excel(text: str) -> bytes:
    """Excel needs a byte-order mark to read anything beyond ASCII as UTF-8."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _plain(cell: str) -> str:
    cell = tidy(cell)
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_SIGNS) else cell


def _holds_rows(cell: str, delimiter: str) -> bool:
    later = cell.strip("\n").split("\n")[1:]
    return len(later) > 3 or any(delimiter in line for line in later)


def _is_remark(cells: list[str]) -> bool:
    """A `#` comment, or the rule under a header."""
    if cells[0].startswith("# ") and not any(cells[1:]):
        return True
    return cells[0][:2] in ("", "--", ":-", "==") and all(
        re.fullmatch("(:?--+:?|==+)?", cell) for cell in cells
    )


def _heading_key(cell: str) -> str:
    return re.sub(r"\(.*\)|['’]s\b|[\W_]", "", cell[:60].casefold())


def _columns(cells: list[str], headings: Headings) -> dict[str, int]:
    keys = [_heading_key(cell) for cell in cells[:200]]
    columns: dict[str, int] = {}
    for name, usual in headings.items():
        for heading in usual:
            if heading in keys and keys.index(heading) not in columns.values():
                columns[name] = keys.index(heading)
                break
    return columns
