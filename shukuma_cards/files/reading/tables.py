"""The one table reader, for CSV, TSV and xlsx: a header or none, and the rows beneath."""

from collections.abc import Sequence

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import Row, column_letter
from shukuma_cards.files.reading.columns import Casting, Column
from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.messages import short_list
from shukuma_cards.notices import notify


class Table:
    """A column counts as used once a cell of it is taken. Readers account for the rows."""

    def __init__(
        self, page: Page, delimiter: str, line: int, casting: Casting, rows: list[Row], picks: Picks
    ) -> None:
        self.page, self.delimiter, self.rows = page, delimiter, rows
        self.line = line
        """That of the header, or 0."""
        self.columns, self.found, self.lacking = casting.columns, casting.found, casting.lacking
        self.width = max((column.at + 1 for column in self.columns if column.heading), default=0)
        self._casting, self._picks = casting, picks
        self._used: set[int] = set()

    def __contains__(self, role: str) -> bool:
        return role in self.found

    def is_picked(self, role: str) -> bool:
        return role in self._casting.picked.values()

    def is_guessed(self, role: str) -> bool:
        return role in self._casting.guesses

    def want_all(self, role: str) -> None:
        """Several columns that could serve this role are no doubt."""
        self._casting.doubts.discard(role)

    def adopt(self, *, takes_leftmost: bool = False) -> "Table":
        """Go by this reading of the page, unless it lacks a column or another is as likely."""
        for role in self.lacking:
            raise ShukumaError(
                f"{self._place}: no column is headed {_heading_for(role)}. Add one",
                self._picks.advice("column", f"{role}=HEADING", "name it with "),
                ".",
            )
        for role in sorted(self._casting.doubts):
            if not takes_leftmost:
                raise self.in_doubt(role, self.found[role])
            del self.found[role][1:]
        self.page.go_by(self.delimiter)
        if self.line:
            self.page.use(self.line)
            for role in self._casting.guesses:
                labels = short_list(column.label for column in self.found[role])
                notify(f"{self._place}: by what it holds, took {labels} for {_heading_for(role)}.")
        self._picks.note_table([self._name_of(c) for c in self.columns], self._casting.picked)
        self._used = self.page.watch_columns(self._material_columns())
        return self

    def _material_columns(self) -> dict[int, str]:
        filled = {at for _, cells in self.rows for at, cell in enumerate(cells) if cell}
        known = {column.at: column for column in self.columns}
        columns = (known.get(at) or Column(at, "", ()) for at in sorted(filled))
        return {column.at: column.label for column in columns if not column.is_immaterial}

    @property
    def _place(self) -> str:
        return self.page.place(self.line or self.rows[0][0])

    def _name_of(self, column: Column) -> str:
        """What the user would type."""
        is_unique = sum(other.heading == column.heading for other in self.columns) == 1
        return column.heading if column.heading and is_unique else column_letter(column.at)

    def in_doubt(self, role: str, rivals: Sequence[Column]) -> ShukumaError:
        *others, last = (
            column.label
            if self._name_of(column) == column.heading
            else f"{column_letter(column.at)} ({''.join(column.sample[:1])[:20]})"
            for column in rivals
        )
        heading, named = _heading_for(role), self._name_of(rivals[0])
        return ShukumaError(
            f"{self._place}: the {heading} column could be {short_list(others, 8)} or {last}. Put "
            f"the heading {heading} on just one",
            self._picks.advice(
                "column",
                named if len(named) < 60 else column_letter(rivals[0].at),
                "say which, as in ",
            ),
            ".",
        )

    def spread_merged_cells(self, other_than: Sequence[Column]) -> None:
        """Give each row the value of a cell that it shares with those above."""
        by_number = dict(self.rows)
        for number, cells in () if self.page.is_text else self.rows:
            for column in (column for column in self.columns if column not in other_than):
                if (top := self.page.merged_with(number, column.at)) != number and top in by_number:
                    cells += [""] * (column.at + 1 - len(cells))
                    cells[column.at] = peek((top, by_number[top]), column)

    def take_as_is(self, row: Row, column: Column) -> str:
        self._used.add(column.at)
        return peek(row, column)

    def take(self, row: Row, column: Column) -> str:
        """Refused if it is not what was typed. It keeps its line breaks."""
        return self.page.require_sound(row[0], column.at, self.take_as_is(row, column))

    def take_if_sound(self, row: Row, column: Column) -> str:
        """For a cell that the job can do without."""
        cell = self.take_as_is(row, column)
        if cell and (fault := self.page.fault(row[0], column.at, cell)):
            self.page.leave_out(row[0], cell, f"a cell that holds {fault.kind}")
            return ""
        return cell

    def text(self, row: Row, role: str) -> str:
        """On one line. Nothing, if the table has no such column."""
        return self.take(row, self.found[role][0]).replace("\n", " ") if role in self.found else ""

    def strays(self, row: Row) -> list[Column]:
        """Where this row has cells beyond the last heading, with each cell as the sample."""
        if not (self.line and row[1][self.width :]):
            return []
        taken = {column.at for found in self.found.values() for column in found}
        beyond = enumerate(row[1][self.width :], self.width)
        return [Column(at, "", (cell,)) for at, cell in beyond if cell and at not in taken]


def peek(row: Row, column: Column) -> str:
    """A cell, without counting its column as used."""
    return row[1][column.at] if column.at < len(row[1]) else ""


def row_text(row: Row) -> str:
    return ", ".join(filter(None, row[1]))


def lone_cell(row: Row) -> str:
    """The row's only cell, or nothing."""
    filled = [cell for cell in row[1] if cell]
    return filled[0] if len(filled) == 1 else ""


def _heading_for(role: str) -> str:
    return "Name" if role == "player" else role.title()
