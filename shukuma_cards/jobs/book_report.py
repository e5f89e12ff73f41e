"""What a finished book is like, in the terms that a printer's form uses."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class CoverReport(NamedTuple):
    size: tuple[float, float]
    spine: float
    has_spine_text: bool
    stock: str


class BookReport(NamedTuple):
    """What a printer's form asks for. Lengths are in inches."""

    puzzles: int
    printer: str
    pages: int
    trim: str
    size: tuple[float, float]
    bleed: float
    gutter: float
    inside_margin: float
    cover: CoverReport | None
    model_written: dict[str, bool]
    """Which of `clues` and `themes` are ours, each with whether the user's file held them."""
    described: Iterator[dict[str, Any]]
    """Each puzzle, in order."""
    puzzle_page: int
    """The first that has one."""
    answer_page: int
