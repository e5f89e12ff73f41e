"""A user's word list as release 1.0.0 read it, mistakes and all. Never change this.

Events, editions and saved games know their list by the fingerprint of the words that were read
from it. A better reading may give other words, so this one is tried when that does not match.
"""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from shukuma_cards import limits
from shukuma_cards.files.reading.decoding import NamedBytes, decode_as_windows
from shukuma_cards.files.reading.worksheets import stored_values
from shukuma_cards.game.letters import fold, is_spellable
from shukuma_cards.game.names import tidy

_Rows = list[tuple[int, list[str]]]

_WORD = ("word", "words", "spelling", "spellings", "term", "entry", "lemma", "headword")
_OTHER = (
    *("definition", "meaning", "clue", "hint", "note", "notes", "example", "translation"),
    *("frequency", "count", "rank", "level", "length", "points", "score", "id", "no", "number"),
    *("category", "topic", "theme", "week", "partofspeech", "pos"),
)


def words_in_format_1(file: NamedBytes) -> set[str]:
    is_workbook = file.data.startswith(b"PK\x03\x04")
    is_spreadsheet = is_workbook or file.suffix.lower() in (".csv", ".tsv")
    contents = stored_values(file.data, 100) if is_workbook else [decode_as_windows(file.data)]
    pages = [_Page(content, is_spreadsheet) for content in contents]
    readings = [column for page in pages if (column := page.word_column()) is not None]
    if not readings:
        is_hunspell = file.suffix.lower() == ".dic"
        readings = [page.stems() if is_hunspell else page.loose_entries() for page in pages]
    words = (fold(entry) for entries in readings for entry in entries)
    return {word for word in words if is_spellable(word) and 2 <= len(word) <= limits.WORD_LENGTH}


class _Page:
    def __init__(self, content: str | _Rows, is_spreadsheet: bool) -> None:
        self._content, self._is_spreadsheet = content, is_spreadsheet
        self._delimiters = ",;\t|" if isinstance(content, str) else "\t"
        if isinstance(content, str) and (hint := re.match(r'"?sep=(.)"?\S*\n', content)):
            self._delimiters, self._content = hint[1], content[hint.end() - 1 :]

    def _lines(self) -> Iterator[str]:
        content = self._content
        lines = (
            content.split("\n") if isinstance(content, str) else ("\t".join(c) for _, c in content)
        )
        return (line.rstrip("\n") for line in lines if line.strip(' \t\n\xa0,;"'))

    def _rows(self, delimiter: str) -> Iterator[list[str]]:
        if not isinstance(self._content, str):
            yield from ([_plain(cell) for cell in cells] for _, cells in self._content)
            return
        for cells in csv.reader(
            io.StringIO(self._content), delimiter=delimiter, skipinitialspace=True
        ):
            for later in (cell.strip("\n").split("\n")[1:] for cell in cells):
                if len(later) > 3 or any(delimiter in line for line in later):
                    raise csv.Error
            if any(cells := [_plain(cell) for cell in cells]):
                yield cells

    def word_column(self) -> Iterator[str] | None:
        opening = [
            [c.strip('" ') for c in re.split("[,;\t|]", x)] for x in islice(self._lines(), 6)
        ]
        for at, row in enumerate(opening):
            keys = {cell.casefold() for cell in row if cell}
            below = [cell for later in opening[at + 1 :] for cell in later if cell]
            is_table = keys & set(_OTHER) or not all(cell.isalpha() for cell in below + row)
            has_rows = below or (self._is_spreadsheet and len(keys) == 2)
            if len(keys) > 1 and keys & set(_WORD) and is_table and has_rows:
                return self._under_header()
        return None

    def _under_header(self) -> Iterator[str] | None:
        headers = []
        for delimiter in self._delimiters:
            with suppress(csv.Error):
                for at, cells in enumerate(islice(self._rows(delimiter), 50)):
                    keys = [
                        re.sub(r"\(.*\)|['’]s\b|[\W_]", "", c[:60].casefold()) for c in cells[:200]
                    ]
                    if columns := [keys.index(heading) for heading in _WORD if heading in keys]:
                        merit = not set(_OTHER).isdisjoint(keys), len(cells), -at
                        headers.append((merit, delimiter, cells, columns[0]))
        if not headers:
            return None
        (_, _, above), delimiter, header, column = max(headers, key=lambda each: each[0])
        width = max(at for at, cell in enumerate(header) if cell) + 1
        rows = islice(self._rows(delimiter), 1 - above, None)
        return (row[column] for row in rows if row[column:] and row[:width] != header[:width])

    def stems(self) -> Iterator[str]:
        return (re.split("[/\t]", line)[0].strip() for line in self._lines())

    def loose_entries(self) -> Iterator[str]:
        for count, line in enumerate(self._lines()):
            heading = "" if count else line.strip('",;\t ').casefold()
            if line.lstrip('" \t').startswith("#") or (
                self._is_spreadsheet and heading in ("word", "words")
            ):
                continue
            cells = [cell for cell in line.split(" #")[0].split("\t") if cell.strip()]
            if len(cells) > 1 and cells[0].strip(" .)").isdigit():
                del cells[0]
            for entry in re.split("[,;]", cells[0]) if cells else ():
                yield re.sub(
                    r"^(?:[0-9]{1,4}[.)]\s*|[-•*]\s+)", "", tidy(entry).strip('"“”')
                ).strip()


def _plain(cell: str) -> str:
    cell = tidy(cell)
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell
