"""The finds in one row of a table."""

import re

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.reading.cells import (
    DASHES,
    NUMBERING,
    Row,
    is_no_score,
    is_ref,
    whole_number,
)
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import Find, read_finds
from shukuma_cards.files.sheets.table_form import Slot, holds_a_start
from shukuma_cards.game.grid import TILE_NAMED, tidy_ref
from shukuma_cards.game.letters import as_played, letters_in
from shukuma_cards.messages import quoted

_NO_START = (*DASHES, "?", "??", "n/a", "N/A")
_LONGEST_LIST = 5_000


def finds_in(table: Table, row: Row, slot: Slot, evidence: Evidence) -> list[Find]:
    if slot.is_in_a_grid:
        return _in_a_grid(table, row, slot, evidence)
    cell, starts = table.take(row, slot.word), _starts(table, row, slot)
    figures = [table.take_if_sound(row, c) if c else "" for c in (slot.points, slot.total)]
    finds, note = ([Find("", as_played(cell))], "") if cell.isalpha() else _in_cell(cell, evidence)
    if note:
        table.page.leave_out(row[0], note, "a note beside a word")
    if len(finds) == 1 and len(starts) < 2 and finds[0].points is None:
        points = total = None
        if any(figures):
            with blaming(table.page.place(row[0])):
                points, total = map(whole_number, figures, ("points figure", "total"))
        own = finds[0].start
        if not (own and starts) or starts == [own]:
            return [Find(own or "".join(starts), finds[0].word, points, total)]
    if any(figure not in ("", "0", *DASHES) for figure in figures):
        table.page.leave_out(row[0], " ".join(figures), "figures that are not for one find")
    if not starts:
        return finds
    if not any(find.start for find in finds) and len(finds) in (1, len(starts)):
        return [Find(start, finds[at % len(finds)].word) for at, start in enumerate(starts)]
    place, written = table.page.place(row[0]), quoted(" ".join(starts))
    if not finds:
        raise ShukumaError(f"{place}: the start {written} has no word. Add it, or clear it.")
    raise ShukumaError(f"{place}: can't pair {quoted(cell)} with {written}. Give each find a row.")


def word_headed(heading: str) -> str:
    """The letters of a word as a list has it, such as `2. quick(ly)` or `rock pool`."""
    return letters_in(re.sub(rf"{NUMBERING}|[()]", "", heading[:200]))


def _in_a_grid(table: Table, row: Row, slot: Slot, evidence: Evidence) -> list[Find]:
    cell, word = table.take(row, slot.word), word_headed(slot.word.heading)
    if not cell or cell in _NO_START or is_no_score(cell):
        return []
    if is_ref(cell) or holds_a_start(cell):
        return [Find(start, word) for start in _starts(table, row, slot)]
    finds, note = _in_cell(cell, evidence)
    if finds and not note and all(find.start and find.word for find in finds):
        return finds
    # An x may be a tick or a cross, and neither shows that the word was traced.
    raise ShukumaError(
        f"{table.page.place(row[0])}: {quoted(cell)} under {slot.word.label} is not a start. Type "
        "the start that the pupil gave, such as B9, or leave the cell empty."
    )


def _starts(table: Table, row: Row, slot: Slot) -> list[str]:
    cells = [table.take(row, column) for column in slot.starts]
    if len(cells) == 1 and cells[0] in TILE_NAMED:  # Nearly always.
        return cells
    if slot.halves:
        halves = "".join(table.take(row, column) for column in slot.halves)
        cells = cells if any(cells) else [halves]
    starts: list[str] = []
    for cell in (cell for cell in cells if cell and cell not in _NO_START):
        parts = re.split(r"(?:[\s,;/&]|\band\b)+", cell) if len(cell) > 4 else []
        is_several = parts and all(re.fullmatch("[A-Za-z][0-9]{1,2}", part) for part in parts)
        starts += map(tidy_ref, parts if is_several else [cell.replace("\n", " ")])
    return starts


def _in_cell(cell: str, evidence: Evidence) -> tuple[list[Find], str]:
    """And any note. What can't be parted into finds is one word, whose verdict will show it."""
    if not cell or cell in DASHES:
        return [], ""
    whole = [Find("", as_played(cell.replace("\n", " ")))], ""
    if len(cell) > _LONGEST_LIST:
        return whole
    text = evidence.closed_up(re.sub(f"(?m){NUMBERING}", "", cell))
    text = re.sub(r"\n|(?<=[^\W\d]) ?/ ?| (?:and|&) (?![A-Ka-k][0-9])", ", ", text)
    text, note = (
        match.groups()
        if (match := re.fullmatch(r"(.+) \(([^\W\d]{2}[^()]*)\)", text))
        else (text, "")
    )
    phrase, words = read_finds(text), text.split()
    is_spaced = not phrase and not evidence.is_playable("".join(words))
    if is_spaced and 2 * sum(map(evidence.is_playable, words[:99])) > len(words[:99]):
        phrase = read_finds(", ".join(words))
    is_clean = not re.search(r"^[=+@#-]|[<>]", text)
    return (phrase.finds, note) if phrase and not phrase.rest and is_clean else whole
