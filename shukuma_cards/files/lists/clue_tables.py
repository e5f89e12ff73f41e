"""A user's clues: a table of words and clues, or a word and its clue on each line."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.books.proof_list import PROOF_HEADINGS
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import BULLET, is_word
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.headers import Form, headed_tables, headless_table
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.pages import Page, is_an_aside, is_remark, open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.game.letters import fold, is_spellable
from shukuma_cards.game.names import tidy
from shukuma_cards.words.blocked import blocked_words, masked
from shukuma_cards.words.clues import ANSWER_LENGTHS, Clues, gives_away


def _is_a_phrase(cell: str) -> bool:
    return " " in cell and any(map(str.isalpha, cell))


_WORD = Role(
    "word",
    is_word,
    called="word answer solution",
    hinted="term entry vocabulary spelling",
    unless="length count clue",
    is_main=True,
    guess=is_word,
)
_CLUE = Role(
    "clue",
    lambda cell: any(map(str.isalpha, cell)),
    called="clue",
    hinted="definition meaning question hint description",
    along_with="text",
    unless="length number no #",
    is_main=True,
    guess=_is_a_phrase,
)
_LONGEST_HEADING = 3  # In words.


def _is_entry(cells: list[str], is_first: bool) -> bool:
    """ANSWER and TERMS have clues too."""
    short = [cell for cell in cells if len(cell.split()) <= _LONGEST_HEADING]
    if any(map(_CLUE.likeness, short)):
        return False
    return len(short) < len(cells) if is_first else any(map(_is_a_phrase, cells))


_FORM = Form(
    (_WORD, _CLUE),
    lambda found: [r.name for r in (_WORD, _CLUE) if r.name not in found],
    is_entry=_is_entry,
)
_LEAD = re.compile(rf"\s*(?:[0-9]+[.)]|{BULLET})\s+")
_LENGTH, _BETWEEN = r"(?:\s*\([0-9]+\))?", r"(?:\s*[:=,;|\t–—]\s*|\s+-\s+)"
_LINE = re.compile(rf"([^:=,;|\t–—]{{1,40}}?){_LENGTH}{_BETWEEN}(.+)")
# Without a sign between them, only capitals show where the word ends.
_LINE_IN_CAPITALS = re.compile(rf"([A-Z]{{2,}})\*?{_LENGTH}(?:{_BETWEEN}|\s+)(.*[a-z].*)")
# Pages, counts or lengths: `9, 14`, `p. 9`, `9-14` or `(5)`. A sum such as `9 - 4` is a clue.
_FIGURES = re.compile(
    r'(?=.*[0-9])(?:[\s",;.()\[\]0-9]|(?<=[0-9])[-–](?=[0-9])|pages?|pp?|cover|letters?)++', re.I
)
_WORD_LAST = re.compile(r"(.*\S)(?:\s*[:=|\t–—]\s*|\s+-\s+)([^\W\d_]+)")


class _Entry(NamedTuple):
    page: Page
    line: int
    word: str
    clue: str


def read_clues(
    path: Readable, *, unfiltered: bool, known: Collection[tuple[str, str]] = ()
) -> Clues:
    """Less any words and clues that are known. A row that can't be used is named in a warning."""
    clues: dict[str, str] = {}
    picks, has_known = Picks(), False
    with open_pages(path, limits.SHEET_BYTES, "table of clues", picks) as pages:
        for page, line, typed, clue in _entries(pages, picks):
            word, clue = fold(typed.strip()), tidy(clue)
            if (word, clue) in known:
                page.use(line)
                has_known = True
            elif word in blocked_words() and not unfiltered:
                page.leave_out(line, masked(word), "a word that may offend")
            elif fault := _fault(word, clue, clues.get(word, clue)):
                page.leave_out(line, typed or clue, fault)
            else:
                page.use(line)
                clues[word] = clue
    if not (clues or has_known):
        raise ShukumaError(
            f"{path} has no usable clues. Give columns headed Word and Clue, with words of "
            f"{ANSWER_LENGTHS[0]} to {ANSWER_LENGTHS[-1]} letters and clues of at most "
            f"{limits.CLUE_LENGTH} characters."
        )
    return Clues(clues, file=str(path))


def _fault(word: str, clue: str, earlier_clue: str) -> str:
    if not (word and clue):
        return "not a word with a clue"
    if not is_spellable(word):
        return "not one word of letters alone"
    if len(word) not in ANSWER_LENGTHS:
        return f"not a word of {ANSWER_LENGTHS[0]} to {ANSWER_LENGTHS[-1]} letters"
    if len(clue) > limits.CLUE_LENGTH:
        return f"a clue over the limit of {limits.CLUE_LENGTH} characters"
    if gives_away(clue, word):
        return "a clue that holds its own answer"
    return "" if clue == earlier_clue else "a second clue for the word"


def _entries(pages: list[Page], picks: Picks) -> Iterator[_Entry]:
    for page in pages:
        tables = headed_tables(page, _FORM, picks)
        is_headed = bool(tables) and not tables[0].lacking  # A title such as My clues is not.
        if not is_headed and page.is_text and _is_a_list(page):
            tables = []
        elif not tables and (headless := headless_table(page, _FORM, picks)):
            tables = [headless]
        if len(pages) > 1 and (not tables or tables[0].lacking or is_an_aside(page)):
            page.leave_all_out("which is not a table of words and clues")
            continue
        in_tables = (entry for table in tables for entry in _from_table(table.adopt()))
        entries = list(in_tables if tables else _from_lines(page))
        if not is_headed:
            _require_not_figures(page, entries)
        yield from entries


def _require_not_figures(page: Page, entries: list[_Entry]) -> None:
    if 2 * sum(bool(_FIGURES.fullmatch(entry.clue)) for entry in entries) > len(entries):
        raise ShukumaError(
            f"{page.where} has numbers in place of clues. Give columns headed Word and Clue."
        )


def _from_table(table: Table) -> Iterator[_Entry]:
    last = table.found["clue"][0].at
    # A clue that was typed with a comma, and not in quotes, runs on past the last heading.
    runs_on = table.page.is_text and table.delimiter in ",;" and last == table.width - 1
    columns = {column.heading: column for column in table.columns}
    is_proof_list = columns.keys() >= set(PROOF_HEADINGS)  # A proofreader may have added more.
    for row in table.rows:
        if is_proof_list:  # Our own, which also has pages, and words that never had a clue.
            table.take_as_is(row, columns[PROOF_HEADINGS[-1]])
            if not table.text(row, "clue"):
                table.page.use(row[0])
                continue
        rest = [table.take(row, stray) for stray in table.strays(row)] if runs_on else []
        clue = f"{table.delimiter} ".join([table.text(row, "clue"), *rest])
        yield _Entry(table.page, row[0], table.text(row, "word"), clue)


def _is_a_list(page: Page) -> bool:
    """Its clues may hold commas, which part no columns."""
    lines = list(_typed_lines(page).values())[:100]
    if any("\t" in line or re.search('[,;]"', line) for line in lines):
        return False
    # A spreadsheet saves as many cells in one row as in another.
    counts = ({line.count(sign) for line in lines} for sign in ",;")
    if page.is_spreadsheet and any(len(each) == 1 and 0 not in each for each in counts):
        return False
    return 2 * sum(is_word(word) for word, _ in _parted(lines)) > len(lines)


def _from_lines(page: Page) -> Iterator[_Entry]:
    lines = _typed_lines(page)
    for number, parts in zip(lines, _parted(lines.values()), strict=True):
        yield _Entry(page, number, *parts)


def _typed_lines(page: Page) -> dict[int, str]:
    """By number, less the bullets or numbers that a word processor puts before them."""
    return {
        number: line[lead.end() if (lead := _LEAD.match(line)) else 0 :].strip()
        for number, line in page.lines()
        if not is_remark(line)
    }


def _parted(lines: Collection[str]) -> list[tuple[str, str]]:
    """Words and their clues. One line could be read either way round, so the whole list decides."""
    readings = [list(map(read, lines)) for read in (_word_first, _word_last)]
    return max(readings, key=lambda parts: sum(is_word(word) for word, clue in parts if clue))


def _word_first(line: str) -> tuple[str, str]:
    found = _LINE_IN_CAPITALS.fullmatch(line) or _LINE.fullmatch(line)
    return (found[1], found[2]) if found else (line, "")


def _word_last(line: str) -> tuple[str, str]:
    found = _WORD_LAST.fullmatch(line)
    return (found[2], found[1]) if found else (line, "")
