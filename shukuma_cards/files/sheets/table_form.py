"""The columns of a scoresheet typed as a table, and which of them make up each find."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.name_columns import NAME_ROLES, PEOPLE, wants_a_name
from shukuma_cards.files.reading.cells import (
    is_address,
    is_date,
    is_number,
    is_ref,
    is_word,
    mostly,
    round_named,
)
from shukuma_cards.files.reading.columns import Column
from shukuma_cards.files.reading.headers import Form
from shukuma_cards.files.reading.headings import Role, vocabulary, words_in
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import has_start, read_finds
from shukuma_cards.files.sheets.paper_fields import GROUPS
from shukuma_cards.referee.plays import PASS

_IN_ORDER = "first second third fourth fifth sixth next another st nd rd th"
_OF_A_START = "start starting grid ref tile"


def holds_a_start(cell: str) -> bool:
    return is_ref(cell) or bool(re.fullmatch(r"(?i)[a-z][0-9]{1,2}|1?[0-9] ?[a-k]", cell))


def _holds_half_a_start(cell: str) -> bool:
    return bool(re.fullmatch("[A-Ka-k]|1?[0-9]", cell))


def _holds_words(cell: str) -> bool:
    is_text = not re.search("[0-9@]", cell) or has_start(cell)
    return is_word(cell) or (is_text and bool(re.search(r"[^\W\d_]{2}", cell)))


def _holds_a_round(cell: str) -> bool:
    return is_number(cell) or round_named(cell) is not None


WORD = Role(
    "word",
    _holds_words,
    called="word",
    hinted="answer play find found guess",
    along_with=f"played made spelt spelled all list my {_IN_ORDER}",
    unless="best longest favourite favorite count number many length score point total used",
    is_main=True,
    repeats=True,
)
START = Role(
    "start",
    holds_a_start,
    called="start starting ref reference coordinate",
    hinted="grid tile position square cell from at location where begin coord",
    along_with=f"word letter point {_IN_ORDER}",
    unless="time date row column col",
    is_main=True,
    repeats=True,
    guess=is_ref,
)
ROUND = Role("round", _holds_a_round, "round rnd", "rd", "no number", unless="score total point")
_OTHERS = (
    START,
    Role("row", _holds_half_a_start, "row", "letter down", _OF_A_START, repeats=True),
    Role("column", _holds_half_a_start, "column col", "number across", _OF_A_START, repeats=True),
    ROUND,
    Role("points", is_number, "points pts", "score claimed value", "word", "total", repeats=True),
    Role("total", is_number, "total cumulative", "score", "running points", "word", repeats=True),
    Role(
        "group",
        bool,
        GROUPS,
        "group division",
        "name year tutor reg",
        unless="id word",
        repeats=True,
    ),
)


def sheet_form(evidence: Evidence) -> Form:
    def holds_finds(cell: str) -> bool:
        phrase = read_finds(evidence.closed_up(cell[:200]))
        words = ([find.word for find in phrase.finds] if phrase else cell.split())[:9]
        return cell.upper() == PASS or 2 * sum(map(evidence.is_only_a_word, words)) > len(words)

    roles = (replace(WORD, guess=holds_finds), *_OTHERS, *NAME_ROLES)
    return Form(roles, _wants, can_do_without=("start", "player"))


def _wants(found: Collection[str]) -> list[str]:
    has_starts = "start" in found or ("row" in found and "column" in found)
    return ["start"] * (not has_starts) + ["word"] * ("word" not in found) + wants_a_name(found)


class Slot(NamedTuple):
    """The columns that make up one find. A row may have several."""

    word: Column
    starts: tuple[Column, ...] = ()
    halves: tuple[Column, ...] = ()
    """The row and the column of its start."""
    points: Column | None = None
    total: Column | None = None
    player: Column | None = None
    """In blocks side by side, each has its own."""
    is_in_a_grid: bool = False
    """Then the word is its column's heading, and the cells are starts."""

    @property
    def leftmost(self) -> int:
        return min(column.at for column in (self.word, *self.starts, *self.halves))


def slots_of(table: Table) -> list[Slot]:
    """Call it before adopting the table."""
    words, starts, players = (table.found.get(role, []) for role in ("word", "start", "player"))
    place = table.page.place(table.line or 1)
    if len(words) > 1 and len(starts) not in (0, len(words)):
        raise ShukumaError(
            f"{place}: there are {len(words)} columns of words and {len(starts)} of starts. Give "
            "each column of words its own, headed Start."
        )
    for word in (
        word for word in words if mostly(is_ref, word.sample, 0.8) and len(word.sample) > 1
    ):
        raise ShukumaError(
            f"{place}: column {word.label} holds starts, not words. Check the headings."
        )
    is_side_by_side = len(players) == len(words) > 1
    if is_side_by_side:
        table.want_all("player")

    def beside(role: str, at: int) -> Column | None:
        found = table.found.get(role, [])
        return found[at] if len(found) == len(words) else None

    return [
        Slot(
            word,
            tuple(starts if len(words) == 1 else starts[at : at + 1]),
            (row, column)
            if (row := beside("row", at)) and (column := beside("column", at))
            else (),
            beside("points", at),
            beside("total", at),
            players[at] if is_side_by_side else None,
        )
        for at, word in enumerate(words)
    ]


def code_column(table: Table) -> Column | None:
    """An ID or an address that knows a person, as a form's running ID does not."""
    has_times = any(mostly(is_date, column.sample, 1) for column in table.columns)
    for column in (column for column in table.columns if column.sample):
        words = set(words_in(column.heading))
        is_personal = words & {"id", "number", "no"} and words & vocabulary(PEOPLE)
        is_personal = is_personal or words & {"upn", "username", "login", "dob", "birth"}
        is_an_id = words == {"id"} and not _is_running(column.sample, has_times=has_times)
        if is_personal or is_an_id or all(map(is_address, column.sample)):
            return column
    return None


def _is_running(ids: Sequence[str], *, has_times: bool) -> bool:
    """A form numbers its answers from 1, though some may since have been deleted."""
    numbers = [int(each) for each in ids if each.isdecimal() and len(each) < 4]
    is_rising = len(numbers) == len(ids) and numbers == sorted(set(numbers))
    return is_rising and (has_times or numbers[0] == 1)
