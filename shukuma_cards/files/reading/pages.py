"""A user's file as pages of lines or rows, and the account of what became of each.

Whatever a reader does not say that it used is named in a warning when the file is closed.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby, islice
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.reading.cells import FORMULA_SIGNS, Row, column_letter, is_error
from shukuma_cards.files.reading.decoding import Readable, decode, name_of, read_bytes
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.worksheets import Worksheet, read_worksheets, too_many_rows
from shukuma_cards.game.names import tidy
from shukuma_cards.messages import Part, quoted, short_list
from shukuma_cards.notices import notify

DELIMITERS = ",;\t|"
WHOLE_LINES = "\0"
"""The delimiter that parts nothing."""
ALIGNED = " "
"""The delimiter of columns that are lined up with spaces."""
_BLANK = ' \t\n\xa0,;"'
_MOST_QUOTED = 12
_MOST_NAMED = 60


class Fault(NamedTuple):
    kind: str
    remedy: str


UNCOMPUTED = Fault(
    "a formula with no stored value",
    "Open the workbook in a spreadsheet program, and save it again.",
)
A_DATE = Fault("a date or time", "Format the cell as text, and type it again.")
AN_ERROR = Fault("an error", "Correct or clear it.")


class Page:
    """A text file, or one worksheet of a workbook."""

    def __init__(
        self, file: str, title: str, content: str | Worksheet, *, is_picked: bool = False
    ) -> None:
        self.file, self.title, self.is_picked = file, title, is_picked
        self.is_text = isinstance(content, str)
        self.is_spreadsheet = not self.is_text or file.lower().endswith((".csv", ".tsv"))
        self.where = file if self.is_text else f"{file}, worksheet {quoted(title)}"
        self._unit = "line" if self.is_text else "row"
        self._text, self._sheet = (
            (content, Worksheet("")) if isinstance(content, str) else ("", content)
        )
        opening = self._text[:100_000]
        self.delimiters = "".join(each for each in DELIMITERS if each in opening) or "\t"
        """Those that might part its cells."""
        if _is_aligned(opening):
            self.delimiters += ALIGNED
        if hint := re.match(r'"?sep=(.)"?\S*\n', opening):
            self.delimiters, self._text = hint[1], self._text[hint.end() - 1 :]
        last = self._sheet.rows[-1][0] if self._sheet.rows else self._text.count("\n") + 1
        self._settled = bytearray(last + 1)
        self._run_ons: dict[str, dict[int, int]] = {}
        """By delimiter, the last line of each row that has several."""
        self._last_lines: dict[int, int] = {}
        self._left_out: dict[str, dict[int, str]] = {}
        self._columns: list[tuple[Mapping[int, str], set[int]]] = []
        self._is_left_out = False

    def place(self, number: int) -> str:
        return f"{self.where}, {self._unit} {number}"

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines with something on them. A worksheet's cells are parted by tabs."""
        if self.is_text:
            numbered: Iterable[tuple[int, str]] = enumerate(io.StringIO(self._text), 1)
        else:
            numbered = ((number, "\t".join(cells)) for number, cells in self._sheet.rows)
        return ((n, line.rstrip("\n")) for n, line in numbered if line.strip(_BLANK))

    def line(self, number: int) -> str:
        return self._lines[number - 1]

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    def rows(self, delimiter: str) -> Iterator[Row]:
        """Other than comments and ruled lines. A cell keeps its line breaks."""
        for number, typed in self._text_rows(delimiter) if self.is_text else self._sheet.rows:
            cells = [_plain(cell) for cell in typed]
            if any(cells) and not _is_a_row_of_remark(cells):
                yield number, cells

    def _text_rows(self, delimiter: str) -> Iterator[Row]:
        if delimiter == WHOLE_LINES and not re.search(r'(?m)^"[^"\n]*$', self._text):
            yield from ((number, [_unquoted(line)]) for number, line in self.lines())
            return
        if delimiter == ALIGNED:
            yield from ((number, re.split("  +", line.strip())) for number, line in self.lines())
            return
        reader = csv.reader(io.StringIO(self._text), delimiter=delimiter, skipinitialspace=True)
        number, has_quotes = 1, '"' in self._text
        try:
            for cells in reader:
                # An unclosed quote would swallow the cells after it without a word.
                if has_quotes and self._runs_on(cells, delimiter, number, reader.line_num):
                    raise csv.Error
                if reader.line_num > number:
                    self._run_ons.setdefault(delimiter, {})[number] = reader.line_num
                yield number, cells
                number = reader.line_num + 1
        except csv.Error:
            raise ShukumaError(
                f'{self.place(number)}: a cell runs on, as if a quote (") were never closed. '
                "Close or remove the quote, or shorten the cell."
            ) from None

    def _runs_on(self, cells: list[str], delimiter: str, first: int, last: int) -> bool:
        for cell in (cell for cell in cells if delimiter in cell or "\n" in cell):
            quotes = sum(line.count('"') for line in self._lines[first - 1 : last])
            later = cell.strip("\n").split("\n")[1:]
            holds_rows = any(re.search(rf"{re.escape(delimiter)}(?! )", line) for line in later)
            if holds_rows or quotes % 2 or (last > first and cell.startswith(delimiter)):
                return True
        return False

    def fault(self, number: int, column: int, cell: str) -> Fault | None:
        """Why the cell is not what was typed into it."""
        if not self.is_text and (number, column) in self._sheet.uncomputed:
            return UNCOMPUTED
        if not self.is_text and (number, column) in self._sheet.dates:
            return A_DATE
        return AN_ERROR if cell.startswith(("#", "Err:")) and is_error(cell) else None

    def require_sound(self, number: int, column: int, cell: str) -> str:
        if fault := self.fault(number, column, cell):
            raise ShukumaError(
                f"{self.place(number)}: column {column_letter(column)} holds {fault.kind}, "
                f"{quoted(cell)}. {fault.remedy}"
            )
        return cell

    def merged_with(self, number: int, column: int) -> int:
        """The row that holds this cell's value."""
        spans = self._sheet.merged.get(column, ())
        return next((span.start for span in spans if number in span), number)

    def is_struck_out(self, number: int, column: int) -> bool:
        return (number, column) in self._sheet.struck

    def go_by(self, delimiter: str) -> None:
        """From now on, to use a row is to use all its lines."""
        self._last_lines = self._run_ons.get(delimiter, {})

    def use(self, number: int) -> None:
        self._settled[number] = True
        if number in self._last_lines:
            for later in range(number, self._last_lines[number]):
                self._settled[later + 1] = True

    def leave_out(self, number: int, text: str, why: str) -> None:
        """The whole of a line, or the part of it that is quoted."""
        self.use(number)
        texts = self._left_out.setdefault(why, {})
        text = tidy(text[:200]).strip(_BLANK) if len(texts) < _MOST_QUOTED else ""
        texts[number] = f"{texts[number][:200]}, {text}".strip(", ") if number in texts else text

    def leave_all_out(self, *why: Part) -> None:
        self._is_left_out = True
        notify(f"{self.file}: left out worksheet {quoted(self.title)}, ", *why, ".")

    def pass_over(self) -> None:
        """Only for a worksheet that we wrote ourselves."""
        self._is_left_out = True

    def watch_columns(self, labels: Mapping[int, str]) -> set[int]:
        """The set is for the reader to fill with those that it uses."""
        self._columns.append((labels, used := set[int]()))
        return used

    def account(self) -> None:
        if self._is_left_out:
            return
        for number, line in self.lines():
            if not self._settled[number] and not is_remark(line):
                self.leave_out(number, line, "not part of what was read")
        for why, texts in self._left_out.items():
            notify(f"{self.where}: left out {self._listed(texts)} ({why}).")
        idle = {
            label: None
            for labels, used in self._columns
            for at, label in labels.items()
            if at not in used
        }
        if idle:
            columns = f"column{'s' * (len(idle) > 1)} {short_list(idle, _MOST_NAMED)}"
            notify(f"{self.where}: made no use of {columns}.")
        if hidden := [
            number for number, _ in self._sheet.rows if number in self._sheet.hidden_rows
        ]:
            notify(
                f"{self.where}: hidden rows were read too: {_ranges(hidden)}. Delete any that are "
                "not wanted."
            )

    def _listed(self, texts: Mapping[int, str]) -> str:
        numbers = [*sorted(islice(texts, _MOST_QUOTED)), *sorted(islice(texts, _MOST_QUOTED, None))]
        listed = ", ".join(f"{self._unit} {n} {quoted(texts[n])}" for n in numbers[:_MOST_QUOTED])
        rest = numbers[_MOST_QUOTED:]
        return (
            f"{listed}; also {self._unit}{'s' * (len(rest) > 1)} {_ranges(rest)}"
            if rest
            else listed
        )


@contextmanager
def open_pages(
    path: Readable, limit: int, what: str, picks: Picks, most_rows: int = limits.SHEET_ROWS
) -> Iterator[list[Page]]:
    """Those with something on them."""
    data, file = read_bytes(path, limit, what), name_of(path)
    with blaming(file):
        if data.startswith(b"PK\x03\x04"):
            pages = _worksheet_pages(data, file, picks, most_rows)
        else:
            text = decode(data, file)
            pages = [Page(file, path.stem, text)]
            # The limit is on rows of data, so leave room for the header.
            if text.count("\n") > most_rows and next(
                islice(pages[0].lines(), most_rows + 1, None), None
            ):
                raise too_many_rows(most_rows)
    yield [page for page in pages if next(page.lines(), None)]
    for page in pages:
        page.account()


def _worksheet_pages(data: bytes, file: str, picks: Picks, most_rows: int) -> list[Page]:
    picked: list[str] = []

    def choose(sheets: list[Worksheet]) -> list[str]:
        picked[:] = picks.worksheets_among([sheet.title for sheet in sheets])
        return picked or [sheet.title for sheet in sheets if not sheet.is_hidden]

    pages = []
    for sheet in read_worksheets(data, most_rows, choose):
        if sheet.title in picked or not picked:
            page = Page(file, tidy(sheet.title), sheet, is_picked=bool(picked))
            if picked or not sheet.is_hidden:
                pages.append(page)
            elif sheet.rows:
                advice = picks.to_read(sheet.title)
                page.leave_all_out("which is hidden. To read it, unhide it", advice)
    return pages


def is_an_aside(page: Page) -> bool:
    """By its title, a worksheet that is about the others."""
    about = r"notes?|instructions?|read ?me|help|about|examples?|template|look ?ups?|settings"
    return not page.is_picked and bool(re.search(rf"(?i)\b(?:{about})\b", page.title))


def note_all_read(pages: Sequence[Page], picks: Picks) -> None:
    """Where it would be as natural to want only one of them."""
    if len(pages) > 1 and not pages[0].is_picked:
        titles = short_list((quoted(page.title) for page in pages), _MOST_NAMED)
        advice = picks.to_read(pages[0].title)
        notify(
            f"{pages[0].file}: read worksheets {titles}. Hide any that are not wanted", advice, "."
        )


def is_remark(line: str) -> bool:
    """A `#` comment, a ruled line, or a number with nothing written after it."""
    is_ruled = not re.search(r"[^\W_]|[\U0001f300-\U0001faff]", line)  # A picture may be a name.
    return is_ruled or bool(re.match(r'\s*"?(#+(\s|$)|[0-9]{1,3}[.)][\W_]*$)', line))


def _is_a_row_of_remark(cells: list[str]) -> bool:
    """Stricter than for a line, since in a cell a dash or a number may mean something."""
    if cells[0].startswith("# ") and not any(cells[1:]):
        return True
    return cells[0][:2] in ("", "--", ":-", "==") and all(
        re.fullmatch("(:?--+:?|==+)?", cell) for cell in cells
    )


def _plain(cell: str) -> str:
    if cell.isalnum() and cell.isascii():
        return cell
    if "_x000D_" in cell:  # Some programs carry it from a workbook into a CSV.
        cell = cell.replace("_x000D_", "\n")
    cell = "\n".join(filter(None, map(tidy, cell.split("\n")))) if "\n" in cell else tidy(cell)
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_SIGNS) else cell


def _is_aligned(text: str) -> bool:
    """Two spaces may be a slip, but not on nearly every line, and with three on some."""
    lines = [line.strip() for line in text.split("\n", 60)[:60] if line.strip()]
    gapped = [line for line in lines if "  " in line and not re.search("[,;|]  |\t", line)]
    return len(gapped) > max(1, len(lines) * 0.7) and any("   " in line for line in gapped)


def _unquoted(line: str) -> str:
    line = line.strip(" \t,;|")
    return line[1:-1].replace('""', '"') if len(line) > 1 and line[0] == line[-1] == '"' else line


def _ranges(numbers: list[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return short_list((f"{r[0]}-{r[-1]}" if r[1:] else r[0] for r in runs), _MOST_NAMED)
