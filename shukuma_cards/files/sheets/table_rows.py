"""A table of finds that has a column of names: whose each row is, and of which round."""

import re
from collections.abc import Iterator, Sequence

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.lists.name_columns import name_columns, name_in
from shukuma_cards.files.lists.name_lists import is_note, is_title
from shukuma_cards.files.reading.cells import (
    Row,
    is_number,
    is_only_a_round,
    is_total,
    is_word,
    round_in_cell,
    round_named,
)
from shukuma_cards.files.reading.tables import Table, lone_cell, peek, row_text
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.finds import Find, has_start
from shukuma_cards.files.sheets.table_cells import finds_in
from shukuma_cards.files.sheets.table_form import Slot, code_column, slots_of
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line

_TICKS = ("ok", "x", "yes", "checked")


class NamedTable:
    """A name, team or round written once stands for the rows beneath it, as in merged cells."""

    def __init__(
        self, table: Table, evidence: Evidence, round_number: int | None, slots: Sequence[Slot] = ()
    ) -> None:
        self._table, self._page, self._evidence = table, table.page, evidence
        self.round = round_number
        self._slots, self._names, self._code = (
            slots or slots_of(table),
            name_columns(table),
            code_column(table),
        )
        table.want_all("group")
        table.adopt()
        if not self._names and self._code:
            self._names, self._code = [self._code], None
            notify(
                f"{self._page.where}: with no Name column, the players are known by "
                f"{self._names[0].label}."
            )
        self._overflow = self._overflow_of(self._slots[-1])
        found = [column for role in ("team", "group") for column in table.found.get(role, ())]
        self._groups = {column: "" for column in found if column not in self._names}
        self._written_once = {c for c in self._groups if len(set(c.sample)) == len(c.sample)}
        self._first_groups: dict[tuple[int, str], str] = {}
        self._blocks: dict[tuple[str, int | None], int] = {}
        self._players = [""] * len(self._slots)

    def read(self) -> Iterator[Signed]:
        rows = self._table.rows
        for row, below in zip(rows, [*rows[1:], None], strict=False):
            name, alone = name_in(self._table, row, self._names), lone_cell(row)
            if " " in alone and is_only_a_round(alone):
                self.round = round_named(alone)
                self._page.use(row[0])
            elif why := self._why_left_out(row, name, below):
                self._page.leave_out(row[0], row_text(row), why)
            else:
                yield from self._read_row(row, name)

    def _why_left_out(self, row: Row, name: str, below: Row | None) -> str:
        if self._sums_up(row, name):
            return "a row of totals"
        if name and lone_cell(row) and (is_title(name) or is_note(name)):
            heads_finds = below and not any(peek(below, column) for column in self._names)
            return "" if heads_finds or self._evidence.is_entered(name) else "a title or a note"
        return ""

    def _read_row(self, row: Row, shared_name: str) -> Iterator[Signed]:
        table, place = self._table, self._page.place(row[0])
        self._require_no_strays(row)
        if written := table.text(row, "round"):
            with blaming(place):
                self.round = round_in_cell(written)
            if written == row_text(row):
                self._page.use(row[0])
        for column, above in self._groups.items():
            stands = not shared_name or column in self._written_once
            self._groups[column] = group = peek(row, column) or (above if stands else "")
            if group and self._first_groups.setdefault((column.at, shared_name), group) != group:
                table.take_as_is(row, column)  # It tells namesakes apart.
        group, code = (
            ", ".join(filter(None, self._groups.values())),
            peek(row, self._code) if self._code else "",
        )
        for at, slot in enumerate(self._slots):
            name = name_in(table, row, [slot.player]) if slot.player else shared_name
            self._players[at] = player = name or self._players[at]
            finds = self._finds(row, slot)
            if finds and slot.player and self._blocks.setdefault((player, self.round), at) != at:
                notify(
                    f"{self._page.where}: {quoted(player)} is in two blocks, and counts as one "
                    "player."
                )
            if finds and not player:
                raise ShukumaError(f"{place}: this line has no player. Add the name.")
            for start, word, points, total in finds or [Find("", "")] * bool(name):
                self._page.use(row[0])
                line = Line(player, start, word, self.round, points, total, place)
                yield Signed(line, self._page, group, code, table.line)

    def _finds(self, row: Row, slot: Slot) -> list[Find]:
        finds = []
        for each in [slot, *self._overflow] if slot is self._slots[-1] else [slot]:
            found = finds_in(self._table, row, each, self._evidence)
            if self._page.is_struck_out(row[0], each.word.at):
                self._page.leave_out(row[0], peek(row, each.word), "struck out")
            else:
                finds += found
        return finds

    def _overflow_of(self, last: Slot) -> list[Slot]:
        """Under one heading, Words, they may run on across the row."""
        table = self._table
        is_plural = re.search(r"(?i)(words|answers|finds)\b", last.word.heading)
        if not is_plural or last.starts or last.halves or last.word.at + 1 != table.width:
            return []
        return [Slot(column) for column in table.columns[table.width :] if column.sample]

    def _require_no_strays(self, row: Row) -> None:
        """A word, start or figure there may be a find, or a sign that the row has slipped."""
        for stray in () if self._overflow else self._table.strays(row):
            cell = stray.sample[0]
            is_a_figure = is_number(cell) and self._page.is_text
            if (is_word(cell) and cell.casefold() not in _TICKS) or has_start(cell) or is_a_figure:
                raise ShukumaError(
                    f"{self._page.place(row[0])}: {quoted(cell)} is under no heading. Move it, "
                    "head its column, or put quotes round a name that has a comma."
                )

    def _sums_up(self, row: Row, name: str) -> bool:
        """TOTAL is also a word, but then it has a player or a start. Sum is also a name."""
        text = "".join(row[1]).lower()
        if "total" not in text and "sum" not in text:
            return False
        slot = self._slots[0]
        word, starts = peek(row, slot.word), [peek(row, column) for column in slot.starts]
        labels = [name, *starts, *(peek(row, c) for c in self._table.found.get("round", ()))]
        if any(map(is_total, labels)) or re.search(r"(?i)\btotal$", name):
            return not (is_word(word) or has_start(word) or lone_cell(row).casefold() == "sum")
        return is_total(word) and not any(starts) and (not name or not word.isalpha())
