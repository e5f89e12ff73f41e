"""A theme's words on the page: each with a box for its start, or with the start itself."""

import math
from collections.abc import Sequence
from functools import lru_cache

from shukuma_cards.game.answer import first_ref
from shukuma_cards.game.bag import BLANK
from shukuma_cards.look.template import Template
from shukuma_cards.puzzles.theme_puzzle import USUAL_DIFFICULTY, ThemePuzzle
from shukuma_cards.render.layout.blocks import (
    Block,
    column_width,
    columns_in,
    mentioning,
    one_line,
    paragraph,
    placed,
    rule,
    shifted,
)
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.names import joined
from shukuma_cards.words.themes import Entry, Theme, lengths_in

SCALES = (1.5, 1.3, 1.15, 1)
"""Of the list's type, in body sizes, from the most wanted."""
_LARGEST_TYPE = 18  # In points. Large print may be larger.
_MOST_COLUMNS, _MOST_ANSWER_COLUMNS = 4, 5

# In ems.
_BOX_WIDTH, _BOX_HEIGHT, _GAP_AFTER_BOX = 2.35, 1.45, 0.5
_NARROWEST_CLUE, _LETTER_TO_WRITE = 13, 0.85
_ANSWER_LEADING, _GAP_AFTER_START = 1.22, 0.35

# In points.
_LEAST_BOX = 26, 16  # Nobody could write G18 in less.
_BOX_RADIUS, _ROW_GAP = 2, 2

_SHORTEST_LINE = 7  # In letters.
_WIDEST_LINE = 0.42  # To write a clue's answer on, as a share of its column.
_SPARE_AT_LEFT = 0.35  # As a share of a column's spare width, which keeps the list central.


def title_of(template: Template, theme: Theme) -> str:
    return f"{theme.title} {_part_of(template, theme)}".strip()


def titles_under(template: Template, theme: Theme, title: str) -> tuple[str, str]:
    """What heads its card, and what stands opposite, given the title of the whole run."""
    if title in ("", theme.title):
        return theme.title, _part_of(template, theme)
    return title, title_of(template, theme)


def _part_of(template: Template, theme: Theme) -> str:
    part, parts = theme.part
    return template.say("theme.part", part=part, parts=parts) if parts > 1 else ""


def instruction(style: Style, puzzle: ThemePuzzle) -> str:
    text = style.say(f"theme.find_{puzzle.difficulty or USUAL_DIFFICULTY}")
    text += f" {style.say('theme.stars')}" * (BLANK in puzzle.card.tiles)
    return f"{style.say('theme.solve')}\n{text}" if puzzle.theme.has_clues else text


def shown(style: Style, text: str) -> str:
    """A list in capitals would not match tiles in lower case."""
    return text.lower() if style.template.board.lower_case and text.isupper() else text


def list_type(style: Style, scale: float) -> Type:
    size = style.body.size * scale
    return style.reading.sized(
        size if style.has_large_type else max(style.body.size, min(_LARGEST_TYPE, size))
    )


def word_rows(
    style: Style, theme: Theme, width: float, scale: float, *, is_listed: bool = True
) -> list[Block]:
    """Unless they are listed, the words have only lines to be written on."""
    lettering, entries = list_type(style, scale), theme.entries
    indent = _indent(lettering)
    if not is_listed:
        widest = _line_for(entries, lettering)
    elif theme.has_clues:
        widest = lettering.size * _NARROWEST_CLUE + _line_for(entries, lettering)
    else:
        widest = max(lettering.width(shown(style, entry.text)) for entry in entries) + 1
    across = _columns(
        len(entries), min(_MOST_COLUMNS, columns_in(width, indent + widest, style.space))
    )
    room = column_width(width, across, style.space) - indent
    is_plain = is_listed and not theme.has_clues
    line = min(_line_for(entries, lettering), (room + indent) * _WIDEST_LINE) if is_listed else room

    def cell(entry: Entry) -> Block:
        if is_listed and not entry.clue:
            return word_cell(style, lettering, shown(style, entry.text), room)
        text = f"{entry.clue} ({_lengths(entry)})" if is_listed else ""
        worded = word_cell(style, lettering, text, room - line - style.tight_gap)
        ruled = rule(style.rule, line, 1)
        return placed([(0, 0, worded), (indent + room - line, worded.height - 1, ruled)])

    left = max(0, room - widest) * _SPARE_AT_LEFT * is_plain
    cells = [mentioning(cell(entry), entry.text, entry.clue) for entry in entries]
    rows = _down_columns(cells, across, room + indent + style.space)
    return [shifted(row, left, _ROW_GAP) for row in rows]


def word_cell(style: Style, lettering: Type, text: str, room: float, start: str = "") -> Block:
    (wide, tall), words = _box_size(lettering), paragraph(text, lettering, room)
    down = max(0, (tall - words.height) / 2)
    parts = [(0.0, 0.0, _box(style, wide, tall)), (_indent(lettering), down, words)]
    if start:
        parts.append(
            (wide / 2, 0, one_line(start, style.strong.sized(lettering.size), CENTRE, tall))
        )
    return placed(parts)


def _box_size(lettering: Type) -> tuple[float, float]:
    wide, tall = _LEAST_BOX
    return max(wide, lettering.size * _BOX_WIDTH), max(tall, lettering.size * _BOX_HEIGHT)


def _indent(lettering: Type) -> float:
    return _box_size(lettering)[0] + lettering.size * _GAP_AFTER_BOX


@lru_cache(maxsize=16)
def _box(style: Style, wide: float, tall: float) -> Block:
    edge = style.stroke("edge", style.light_line)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x + 1, y, wide - 1, tall, None, edge, _BOX_RADIUS)

    return Block(tall, lambda pen, x, y: pen.repeat(draw, x, y))


def _line_for(entries: Sequence[Entry], lettering: Type) -> float:
    letters = max(_SHORTEST_LINE, *(len(entry.word) for entry in entries))
    return letters * lettering.size * _LETTER_TO_WRITE


def _lengths(entry: Entry) -> str:
    """As a crossword gives them."""
    return ",".join("-".join(map(str, word)) for word in lengths_in(entry.text))


def answer_rows(
    style: Style, puzzle: ThemePuzzle, width: float, lettering: Type, *, has_points: bool = False
) -> list[Block]:
    bold, height = style.strong.sized(lettering.size), lettering.size * _ANSWER_LEADING
    indent = bold.width("G18") + lettering.size * _GAP_AFTER_START
    texts = [shown(style, entry.text) for entry in puzzle.theme.entries]
    if has_points:
        points = (style.say("key.points", points=answer.points) for answer in puzzle.answers)
        texts = list(map(joined, texts, points))
    widest = max(map(lettering.width, texts))
    most = min(_MOST_ANSWER_COLUMNS, columns_in(width, indent + widest, style.small_gap))
    across = _columns(len(texts), most)
    room = column_width(width, across, style.small_gap) - indent
    baseline = lettering.baseline(height)

    def cell(start: str, text: str) -> Block:
        lines = [text] if widest <= room else lettering.wrap(text, room)

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.text(x, y + baseline, start, bold)
            for row, line in enumerate(lines):
                pen.text(x + indent, y + baseline + row * height, line, lettering)

        return Block(len(lines) * height, draw)

    pairs = zip(puzzle.answers, texts, strict=True)
    cells = [mentioning(cell(first_ref(answer), text), answer.word) for answer, text in pairs]
    return _down_columns(cells, across, room + indent + style.small_gap)


def _columns(count: int, most: int) -> int:
    """No more than the rows will fill, and two rows at least."""
    return math.ceil(count / max(2, math.ceil(count / most)))


def _down_columns(cells: Sequence[Block], across: int, pitch: float) -> list[Block]:
    down = math.ceil(len(cells) / across)
    return [
        placed((at * pitch, 0, cell) for at, cell in enumerate(cells[row::down]))
        for row in range(down)
    ]
