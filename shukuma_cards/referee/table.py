"""Rows and columns as plain values, for a terminal, a spreadsheet or a page."""

from collections.abc import Sequence
from typing import NamedTuple

Cell = str | int | float | None


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    @property
    def numeric(self) -> list[bool]:
        """Which columns hold figures, and so align to the right."""
        return [
            any(isinstance(row[column], int | float) for row in self.rows)
            for column in range(len(self.headings))
        ]


def shown(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:+,.1f}"
    return f"{cell:,}" if isinstance(cell, int) else cell or ""
