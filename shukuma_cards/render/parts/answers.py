"""Answers as blocks: a word with its starts, and a list of them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby

from shukuma_cards.game.answer import Answer, first_ref, route_of
from shukuma_cards.game.bag import ALPHABET, BLANK
from shukuma_cards.game.grid import REFS, Route
from shukuma_cards.game.rules import word_score
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.render.layout.blocks import (
    Block,
    gap,
    keep_with_next,
    paragraph,
    placed,
    repeated,
    rule,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT, Pen, Point, Stroke
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type

_LIST_TYPE = 0.94  # In body sizes.

# An entry, in ems.
_ENTRY_LEADING = 1.27
_GAP_BEFORE_WORD, _GAP_AFTER_WORD = 0.5, 0.6
_UNDERLINE_DROP, _UNDERLINE_WEIGHT = 0.17, 0.07

# In points.
_UNDERLINE_INSET = 0.4
_LEAST_GAP_IN_HEADING = 4


def answer_type(style: Style) -> Type:
    return style.body.sized(max(style.least, style.body.size * _LIST_TYPE))


def starts_beside(
    starts: Iterable[str], lettering: Type, first_room: float, room: float
) -> list[str]:
    """Every start, in lines. The first line follows the word, and may be empty."""
    lines, left, widths = [""], first_room, _start_widths(lettering)
    for start in starts:
        if widths[start] > left:
            lines.append("")
            left = room
        lines[-1] += f" {start}" if lines[-1] else start
        left -= widths[start]
    return lines


@lru_cache(maxsize=8)
def _start_widths(lettering: Type) -> dict[str, float]:
    return {start: lettering.width(f"{start} ") for start in REFS}


class EntryColumn:
    """Start, word, further starts, with the letters that fall on blanks underlined."""

    def __init__(
        self, style: Style, lettering: Type, tiles: str, width: float, *, further: bool = True
    ) -> None:
        self.width, self._further = width, further
        self._style, self._lettering, self._tiles = style, lettering, tiles
        self._quiet = lettering.coloured(style.small.colour)
        self._line = lettering.size * _ENTRY_LEADING
        self._baseline = lettering.baseline(self._line)
        self._indent = lettering.width("G18") + lettering.size * _GAP_BEFORE_WORD
        self._gap_after_word = style.small.size * _GAP_AFTER_WORD
        self._sure_to_fit = (width - self._indent) / _widest_letter(lettering)

    def fits_unbroken(self, answer: Answer) -> bool:
        return (
            len(answer.word) <= self._sure_to_fit
            or self._lettering.width(answer.word) <= self.width - self._indent
        )

    def entry(self, answer: Answer, heading: Block | None = None) -> Block:
        """The heading is repeated if this opens a column."""
        word, first, room = answer.word, first_ref(answer), self.width - self._indent
        pieces = [word] if len(word) <= self._sure_to_fit else self._lettering.wrap(word, room)
        rows, after, lines = len(pieces), 0.0, []
        if self._further and len(answer.starts) > 1:
            after = self._indent + self._lettering.width(pieces[-1]) + self._gap_after_word
            others = [start for start in answer.starts if start != first]
            lines = starts_beside(others, self._style.small, self.width - after, room)
            rows += len(lines) - 1
        draw = partial(self._draw, answer, first, pieces, after, lines)
        return Block(rows * self._line, draw, False, heading)

    def _draw(
        self,
        answer: Answer,
        first: str,
        pieces: list[str],
        after: float,
        lines: list[str],
        pen: Pen,
        x: float,
        y: float,
    ) -> None:
        style, lettering, left = self._style, self._lettering, x + self._indent
        y += self._baseline
        pen.mention(answer.word)
        pen.text(x, y, first, self._quiet)
        route = route_of(answer) if answer.blanks else ()
        for piece in pieces:
            pen.text(left, y, piece, lettering)
            if route:
                underline_blanks(pen, style, (left, y), lettering, piece, self._tiles, route)
                route = route[len(piece) :]
            y += self._line
        across, y = x + after, y - self._line
        for starts in lines:
            pen.text(across, y, starts, style.small)
            across, y = left, y + self._line


@lru_cache(maxsize=8)
def _widest_letter(lettering: Type) -> float:
    return max(map(lettering.width, ALPHABET))


def underline_blanks(
    pen: Pen, style: Style, at: Point, lettering: Type, text: str, tiles: str, route: Route
) -> None:
    """Beneath those letters that the route puts on blanks."""
    (x, y), faces, size, measure = at, on_grid(tiles), lettering.size, lettering.font.width
    low, stroke = y + size * _UNDERLINE_DROP, _underline(style, size)
    for step, tile in enumerate(route[: len(text)]):
        if faces[tile] == BLANK:
            left = x + measure(text[:step]) * size + _UNDERLINE_INSET
            right = left + measure(text[step]) * size - 2 * _UNDERLINE_INSET
            pen.line(stroke, (left, low), (right, low))


@lru_cache(maxsize=8)
def _underline(style: Style, size: float) -> Stroke:
    return style.stroke("ink", size * _UNDERLINE_WEIGHT)


def by_length(style: Style, column: EntryColumn, answers: Iterable[Answer]) -> Iterator[Block]:
    for length, group in groupby(answers, lambda answer: len(answer.word)):
        heading = _length_heading(style, length, column.width)
        yield keep_with_next(heading)
        for answer in group:
            yield column.entry(answer, heading)
        yield gap(style.small_gap)


@lru_cache(maxsize=64)
def _length_heading(style: Style, length: int, width: float) -> Block:
    letters = style.say("key.letters", letters=length)
    points = style.say("key.points", points=word_score(length))
    left, right = (
        paragraph(letters, style.label, width),
        paragraph(points, style.small, width, RIGHT),
    )
    crowded = style.label.width(letters) + style.small.width(points) + _LEAST_GAP_IN_HEADING > width
    line = placed([(0, 0, left), (0, left.height * crowded, right)])
    return repeated(stack([line, rule(style.rule, width, style.rule_height)]))
