"""Which way a page of scoresheets is laid out, and so which reader it goes to."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.name_columns import has_name
from shukuma_cards.files.reading.cells import (
    DASHES,
    Row,
    case_of,
    is_only_a_round,
    is_ref,
    is_word,
    round_named,
)
from shukuma_cards.files.reading.headers import Form, headed_tables, headless_table
from shukuma_cards.files.reading.pages import ALIGNED, Page
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table, peek, row_text
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.finds import FindPhrase, read_finds
from shukuma_cards.files.sheets.paper import Paper
from shukuma_cards.files.sheets.paper_in_cells import Lines, as_line, column_a_player
from shukuma_cards.files.sheets.paper_lines import Written, written_lines
from shukuma_cards.files.sheets.table_cells import finds_in
from shukuma_cards.files.sheets.table_form import (
    Slot,
    code_column,
    holds_a_start,
    sheet_form,
    slots_of,
)
from shukuma_cards.files.sheets.table_rows import NamedTable
from shukuma_cards.files.sheets.word_grid import word_grid
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.notices import notify


def read_page(
    page: Page, owner: str, picks: Picks, evidence: Evidence, *, is_alone: bool
) -> list[Signed]:
    """The owner has the finds that have no name. Among other worksheets, one may hold none."""
    form = sheet_form(evidence)
    round_number = None if page.is_text else round_named(page.title)
    if grid := word_grid(page, form, picks, evidence):
        return _in_a_grid(*grid, evidence, round_number, is_alone=is_alone)
    paper = Paper(page, evidence, owner, round_number)
    tables = [
        t for t in headed_tables(page, form, picks) if t.delimiter != ALIGNED or _is_lined_up(t)
    ]
    whole = [table for table in tables if not table.lacking and table.width > 1]
    is_headed = any(form.main_roles([column.heading for column in t.columns]) for t in whole)
    if not is_headed and (blocks := column_a_player(page, evidence)):
        return [x for block in blocks for x in paper.read(written_lines(page, block, evidence))]
    if whole:
        if all(has_name(table.found) or code_column(table) for table in whole):
            return list(_named(whole, evidence, round_number))
        return list(_nameless(whole, paper))
    if not tables and (table := _headless(page, form, picks)):
        return list(_named([table], evidence, round_number))
    for table in tables:
        if table.lacking and table.rows and len(table.found) > 1:  # Of scores, say, and not words.
            return list(_named([table], evidence, round_number)) if is_alone else []
    return _as_paper(paper, is_alone)


def _in_a_grid(
    table: Table, slots: list[Slot], evidence: Evidence, round_number: int | None, *, is_alone: bool
) -> list[Signed]:
    """Among other worksheets, one with no starts is a record of marks, as in our own results."""
    if not (is_alone or any(is_ref(cell) for slot in slots for cell in slot.word.sample)):
        return []
    if round_number is None and "round" not in table:
        round_number = round_above(table)
    return list(NamedTable(table, evidence, round_number, slots).read())


def _is_lined_up(table: Table) -> bool:
    """Spaces can't show an empty cell, so every row must be full."""
    return has_name(table.found) and all(len(cells) == table.width for _, cells in table.rows)


def _above(table: Table) -> list[Row]:
    return list(takewhile(lambda row: row[0] < table.line, table.page.rows(table.delimiter)))


def round_above(table: Table) -> int | None:
    page = table.page
    rounds = {
        number: row
        for row in _above(table)
        for cell in (row_text(row).replace(",", ""), *row[1])
        if (number := round_named(cell)) is not None
    }
    for number, row in rounds.items():
        if len(rounds) > 1:
            raise ShukumaError(
                f"{page.place(row[0])}: rounds {short_list(sorted(rounds))} are named above one "
                "table. Give each round its own worksheet, or add a Round column."
            )
        page.use(row[0])
        if not is_only_a_round(row_text(row)):
            notify(f"{page.place(row[0])}: took {quoted(row_text(row))} to mean round {number}.")
    return next(iter(rounds), None)


def _named(
    tables: Sequence[Table], evidence: Evidence, round_number: int | None
) -> Iterator[Signed]:
    round_number = (
        round_above(tables[0])
        if round_number is None and "round" not in tables[0]
        else round_number
    )
    for table in tables:
        reader = NamedTable(table, evidence, round_number)
        yield from reader.read()
        round_number = reader.round


def _nameless(tables: Sequence[Table], paper: Paper) -> Iterator[Signed]:
    """Names stand above or among the rows, as on paper. Blocks may be side by side."""
    page, slots = paper.page, {table: slots_of(table) for table in tables}
    for table in tables:
        if len(slots[table.adopt()]) != len(slots[tables[0]]) or has_name(table.found):
            raise ShukumaError(
                f"{page.place(table.line)}: these headings differ from the others. Give each "
                "table its own worksheet or file."
            )
    edges = [0, *(slot.leftmost for slot in slots[tables[0]][1:]), None]
    for block, span in enumerate(slice(*each) for each in pairwise(edges)):
        lines: Lines = [(row[0], as_line(page, row, span)) for row in _above(tables[0])]
        for table in tables:
            lines.append((table.line, Written(table.line, "")))
            slot = slots[table][block]
            lines += [
                (row[0], _play(table, row, slot, span, paper.evidence) or as_line(page, row, span))
                for row in table.rows
            ]
        yield from paper.read(
            written_lines(page, [each for each in lines if each[1]], paper.evidence)
        )
    if not paper.names.last and tables[0].rows:
        notify(
            f"{page.place(tables[0].rows[0][0])}: with no Player column, these lines all count for "
            f"{quoted(paper.owner)}."
        )


def _play(table: Table, row: Row, slot: Slot, span: slice, evidence: Evidence) -> Written | None:
    """Unless the row may be something else. A name would be typed in the first column."""
    word, starts = peek(row, slot.word), [peek(row, column) for column in slot.starts]
    has_start = any(map(holds_a_start, starts)) or any(peek(row, c) for c in slot.halves)
    is_bare = all(start in ("", *DASHES) for start in starts) and slot.word.at > span.start
    if not (has_start or (is_bare and is_word(word))):
        return None
    phrase = FindPhrase(finds_in(table, row, slot, evidence), case_of(word), leads_with_start=True)
    number = round_named(f"round {table.text(row, 'round')}")
    return Written(row[0], word, phrase=phrase, is_a_play=True, round=number)


def _headless(page: Page, form: Form, picks: Picks) -> Table | None:
    """A name and a word on every row. In plain text, the paper reader knows commas better."""
    table = headless_table(page, form, picks)
    if not table or "player" not in table or not (page.is_spreadsheet or table.delimiter == "\t"):
        return None
    is_full = all(any(peek(row, word) for word in table.found["word"]) for row in table.rows)
    return table if is_full and len(table.found["player"]) == 1 else None


def _as_paper(paper: Paper, is_alone: bool) -> list[Signed]:
    page, evidence = paper.page, paper.evidence
    lines: Lines = [*page.lines()]
    if not page.is_text:
        rows = list(page.rows("\t"))
        if not (
            is_alone
            or any(is_ref(c) or _holds_a_find(c, evidence) for _, cells in rows for c in cells)
        ):
            return []
        lines = [(row[0], text) for row in rows if (text := as_line(page, row, slice(0, None)))]
    return list(paper.read(written_lines(page, lines, evidence)))


def _holds_a_find(cell: str, evidence: Evidence) -> bool:
    phrase = read_finds(cell[:200])
    finds = phrase.finds if phrase and not phrase.rest else []
    return any(find.start or evidence.is_only_a_word(find.word) for find in finds)
