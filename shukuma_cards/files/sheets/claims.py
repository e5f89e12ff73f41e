"""Tables of the totals that players claim: a row for each sheet, or a column for each round."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.entries import Claim
from shukuma_cards.files.lists.name_columns import NAME_ROLES, has_name, name_columns, name_in
from shukuma_cards.files.lists.name_lists import is_summary
from shukuma_cards.files.reading.cells import (
    Row,
    is_no_score,
    is_number,
    is_only_a_round,
    is_word,
    mostly,
    round_in_cell,
    round_named,
    whole_number,
)
from shukuma_cards.files.reading.columns import Column
from shukuma_cards.files.reading.headers import Form, headed_tables
from shukuma_cards.files.reading.headings import Role, words_in
from shukuma_cards.files.reading.pages import Page, is_remark
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table, lone_cell, peek, row_text
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import has_start
from shukuma_cards.files.sheets.layouts import round_above
from shukuma_cards.files.sheets.table_form import ROUND, START, WORD
from shukuma_cards.game.letters import letters_in
from shukuma_cards.game.names import tidy
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.words.blocked import masked

_FIGURES = (
    Role(
        "longest",
        lambda cell: is_number(cell) or is_word(cell),
        called="longest length letters",
        along_with="word claimed best number",
        is_main=True,
    ),
    Role("words", is_number, "words", along_with="used number no count claimed", unless="longest"),
    Role(
        "score",
        is_number,
        "claimed claim score total",
        "points pts result mark",
        "own final sheet round",
        "previous last",
    ),
)
_SHEET = Role("sheet", is_number, "sheet scoresheet", "no number #", is_main=True)
_FORM = Form(
    (*_FIGURES, _SHEET, ROUND, *NAME_ROLES),
    lambda found: [] if has_name(found) or "sheet" in found else ["player"],
)
_NO_CLAIM = ("none", "nil", "sick", "away", "dnf", "dns", "x", "withdrawn", "late")
_PAIR = r"(.+?)[ ,;:=\t–-]+([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?: ?p(?:oin)?ts?)?[,;\t ]*"


class Claimed(NamedTuple):
    player: str
    number: str
    """Their sheet's. It or the name may be empty."""
    round: int | None
    claim: Claim
    place: str


def claims_on(page: Page, picks: Picks, evidence: Evidence, main: str) -> list[Claimed] | None:
    """None if the page is not of totals. `main` is the figure under a bare `Round 1`."""
    tables = headed_tables(page, _FORM, picks)
    number = None if page.is_text else round_named(page.title)
    if not tables or tables[0].width < 2 or tables[0].lacking:
        return _as_a_list(page, evidence, number, main)
    if not all(_layout(table, main) and not _holds_finds(table) for table in tables):
        return None
    claims: list[Claimed] = []
    if number is None and None in _layout(tables[0], main) and "round" not in tables[0]:
        number = round_above(tables[0])
    for table in tables:
        reader = _Totals(table, evidence, number, main)
        claims += reader.read()
        number = reader.round
    return claims


def _holds_finds(table: Table) -> bool:
    longest = table.found.get("longest", ())
    return any(
        (START.is_plainly(column.heading) and "time" not in column.heading.casefold())
        or column.heading.casefold() == "word"
        or (
            WORD.likeness(column.heading) and column.sample and not mostly(is_number, column.sample)
        )
        for column in table.columns
        if column not in longest and _round_of(column) is None
    )


def _round_of(column: Column) -> int | None:
    heading = column.heading
    return int(heading) if re.fullmatch("[0-9]{1,3}", heading) else round_named(_as_round(heading))


def _as_round(heading: str) -> str:
    return re.sub(r"(?i)\b(?:game|card)(?= ?[0-9]{1,2}\b)", "Round", heading)


def _layout(table: Table, main: str) -> dict[int | None, dict[str, list[Column]]]:
    """The columns of each figure, by round. None is the round of the row."""
    rounds: dict[int | None, dict[str, list[Column]]] = {}
    for column in table.columns:
        if (number := _round_of(column)) is not None:
            said = " ".join(w for w in words_in(_as_round(column.heading)) if not w.isdigit())
            named = (role.name for role in _FIGURES if role.likeness(said))
            is_bare = is_only_a_round(_as_round(column.heading)) or not said
            if figure := next(named, main if is_bare else ""):
                rounds.setdefault(number, {}).setdefault(figure, []).append(column)
    own = {role.name: table.found[role.name] for role in _FIGURES if role.name in table}
    return rounds or ({None: own} if own else {})


class _Totals:
    def __init__(self, table: Table, evidence: Evidence, number: int | None, main: str) -> None:
        self._table, self._page, self._evidence, self.round = table, table.page, evidence, number
        self._names, self._rounds = name_columns(table), _layout(table, main)
        for figures in self._rounds.values():
            for figure, columns in figures.items():
                if len(columns) > 1:
                    raise table.in_doubt(figure, columns)
        if None not in self._rounds:
            for role in (*_FIGURES, ROUND):
                table.want_all(role.name)
        sheet = table.adopt().found.get("sheet", [None])[0]
        # Beside names, a bare No. may only count the rows.
        self._is_numbered = bool(sheet and ("sheet" in sheet.heading.lower() or not self._names))

    def read(self) -> Iterator[Claimed]:
        table, page = self._table, self._page
        for row in table.rows:
            name = name_in(table, row, self._names)
            number = table.text(row, "sheet") if self._is_numbered else ""
            is_entered = self._evidence.is_entered(name)
            page.use(row[0])
            if is_only_a_round(lone_cell(row)) and not is_entered:
                self.round = round_named(lone_cell(row))
            elif not is_entered and (
                is_summary(name or number or row_text(row), row, is_last=row is table.rows[-1])
                or re.search(r"(?i)\btotal$", name)
            ):
                page.leave_out(row[0], row_text(row), "not a player's total")
            else:
                claims = list(self._claims_in(row))
                if claims and not (name or number):
                    raise ShukumaError(
                        f"{page.place(row[0])}: this total has no player. Add the name."
                    )
                if not (claims or is_entered or number) and lone_cell(row):
                    page.leave_out(row[0], row_text(row), "a title or a note")
                yield from (Claimed(name, number, *each, page.place(row[0])) for each in claims)

    def _claims_in(self, row: Row) -> Iterator[tuple[int | None, Claim]]:
        table, place = self._table, self._page.place(row[0])
        if any(is_number(stray.sample[0]) for stray in table.strays(row)):
            raise ShukumaError(
                f"{place}: a figure is under no heading. Head its column, or write totals with "
                "no comma."
            )
        if None in self._rounds and (written := table.text(row, "round")):
            with blaming(place):
                self.round = round_in_cell(written)
        for number, figures in self._rounds.items():
            read = {name: self._figure(row, name, column) for name, (column,) in figures.items()}
            if any(figure is not None for figure in read.values()):
                yield (self.round if number is None else number), Claim(**read)

    def _figure(self, row: Row, name: str, column: Column) -> int | None:
        if is_no_score(cell := peek(row, column)) or cell.casefold() in _NO_CLAIM:
            self._page.leave_out(row[0], self._table.take_as_is(row, column), "no total")
            return None
        if self._page.is_struck_out(row[0], column.at):
            self._page.leave_out(row[0], self._table.take_as_is(row, column), "struck out")
            return None
        cell = self._table.take(row, column)
        if name == "longest" and is_word(cell):
            if not self._evidence.is_playable(cell):
                place, word = self._page.place(row[0]), quoted(masked(cell.upper()))
                notify(f"{place}: took {word} by its length, though it would not count.")
            return len(letters_in(cell))
        what = {"score": "total", "words": "number of words", "longest": "length"}[name]
        with blaming(self._page.place(row[0])):
            return whole_number(cell, what)


def _unnumbered(lines: list[str]) -> list[str]:
    """In `1 340` the first figure is a sheet's number."""
    return [re.sub(r"^[0-9]{1,4}[.)] +(?=\D)", "", line) for line in lines]


def _as_a_list(
    page: Page, evidence: Evidence, number: int | None, main: str
) -> list[Claimed] | None:
    """A name and a figure on every line, with no headings. Most must be on the roster."""
    claims, titles, lines = [], [], [(at, tidy(x)) for at, x in page.lines() if not is_remark(x)]
    for (at, _), line in zip(lines, _unnumbered([x for _, x in lines]), strict=True):
        pair = re.fullmatch(_PAIR, line[:400])
        name = pair[1].strip('"') if pair else ""
        if is_only_a_round(line) and not evidence.is_entered(name):
            number = round_named(line)
        elif pair and not has_start(name):
            claim = Claim(**{main: whole_number(pair[2][:40], "total")})
            claims.append(Claimed(name, "", number, claim, page.place(at)))
        elif has_start(line) or evidence.is_playable(line):
            return None
        else:
            titles.append(at)
    known = sum(evidence.is_entered(each.player) for each in claims)
    if not known or 2 * known < len(claims) + len(titles) - 1:
        return None
    for at, _ in lines:
        if at not in titles:
            page.use(at)
    return claims
