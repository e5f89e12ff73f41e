"""Paper sheets typed into a spreadsheet: its rows as lines, and a column for each player."""

from contextlib import suppress
from itertools import pairwise

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import Row, is_name, is_only_a_round, is_ref, round_named
from shukuma_cards.files.reading.pages import A_DATE, Page
from shukuma_cards.files.reading.tables import row_text
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import read_finds
from shukuma_cards.files.sheets.paper_lines import Written, read_line

Lines = list[tuple[int, str | Written]]


def as_line(page: Page, row: Row, span: slice) -> str:
    """On paper, a date is only a field."""
    number, cells = row
    for at, cell in enumerate(cells[span], span.start):
        if page.fault(number, at, cell) != A_DATE:
            page.require_sound(number, at, cell)
        if page.is_struck_out(number, at):
            page.leave_out(number, "\t".join(cells[span]), "struck out")
            return ""
    return "\t".join(cells[span]).strip("\t").replace("\n", ", ")


def column_a_player(page: Page, evidence: Evidence) -> list[Lines]:
    """Each player's sheet, if their names run along a row with their finds beneath."""
    for delimiter in page.delimiters if page.is_spreadsheet else "\t":
        rows: list[Row] = []
        spans: list[slice] = []
        with suppress(ShukumaError):  # The paper reader will say what is wrong.
            rows = list(page.rows(delimiter))
            top = next((at for at, row in enumerate(rows[:5]) if sum(map(bool, row[1])) > 1), 0)
            rows = rows[top:]
            spans = _spans(rows[0][1], evidence) if rows else []
        if sum(_has_finds(rows[1:30], span, evidence) for span in spans) > 1:
            rounds = _margin(page, rows, spans[0].start)
            return [_block(page, rows, span, rounds) for span in spans]
    return []


def _spans(cells: list[str], evidence: Evidence) -> list[slice]:
    names = [at for at, cell in enumerate(cells[:1000]) if cell and _is_a_player(cell, evidence)]
    if not names or len(names) < sum(map(bool, cells[names[0] :])):
        return []
    return [slice(*each) for each in pairwise([*names, None])]


def _is_a_player(cell: str, evidence: Evidence) -> bool:
    if is_ref(cell):
        return False
    head = read_line(0, cell[:200], evidence)
    is_free = head.is_free and is_name(head.text) and not evidence.is_only_a_word(head.text)
    return is_free or bool(head.labelled.get("player"))


def _has_finds(rows: list[Row], span: slice, evidence: Evidence) -> bool:
    phrases = filter(None, (read_finds(" ".join(cells[span])[:200]) for _, cells in rows))
    return any(evidence.is_only_a_word(find.word) for phrase in phrases for find in phrase.finds)


def _margin(page: Page, rows: list[Row], width: int) -> dict[int, int | None]:
    """The rounds that begin to the left of the first player, by row."""
    rounds = {}
    for number, cells in rows:
        text = row_text((number, cells[:width]))
        if is_only_a_round(text):
            rounds[number] = round_named(text)
        elif text.strip("#.)0123456789"):
            page.leave_out(number, text, "under no player's name")
    return rounds


def _block(page: Page, rows: list[Row], span: slice, rounds: dict[int, int | None]) -> Lines:
    number, name = rows[0][0], rows[0][1][span.start]
    lines: Lines = [(number, name if ":" in name else f"{name}:")]
    for row in rows:
        if row[0] in rounds:
            lines.append((row[0], Written(row[0], "", round=rounds[row[0]])))
        if row is not rows[0] and (text := as_line(page, row, span)):
            lines.append((row[0], text))
    return lines
