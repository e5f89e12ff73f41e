"""The head and foot of a puzzle's page in a book."""

from collections.abc import Sequence
from functools import lru_cache

from shukuma_cards.game.card import Card
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    anchor,
    gap,
    one_line,
    paragraph,
    placed,
    reference,
    reused,
    stack,
)
from shukuma_cards.render.layout.pen import LEFT, RIGHT, Pen, Reference
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.names import WIDEST_BOOK_PAGE, card_name, joined, seed_note
from shukuma_cards.render.parts.rules_summary import pips, pips_width

_NUMBER_SIZE, _LARGE_PRINT_NUMBER_SIZE = 3.9, 2.2  # In body sizes.
_TITLE_LINES = 2  # A longer title goes beneath the number.
_NARROWEST_INSTRUCTION = 18  # In ems.


def band_height(style: Style) -> float:
    """The height that a running head takes, and a page number likewise."""
    return style.small.leading + style.narrow_gap


def puzzle_head(frame: Frame, place: int, instruction: str, difficulty: str | None) -> Block:
    number, indent = _number(frame, place)
    beside = instruction_and_level(frame, instruction, difficulty, indent, number.height)
    return placed([(0, 0, number), (0, 0, beside)])


def titled_head(
    frame: Frame, place: int, title: str, instruction: str, difficulty: str | None
) -> Block:
    """The title stands beside the number, and the instruction beneath them both."""
    style = frame.style
    number, indent = _number(frame, place, title)
    level, level_width = _level(frame, difficulty, is_stacked=True)
    room = frame.width - indent - level_width - style.space
    least = max(style.least, style.heading.size)
    name = paragraph(title, style.title.fitted(title, room, least), room)
    down = (number.height - name.height) / 2
    down = down if name.height <= style.title.leading else 0  # One line may overhang a little.
    top = placed([(0, 0, number), (indent, down, name), (0, 0, level)])
    if name.height > _TITLE_LINES * style.title.leading:
        beneath = paragraph(title, style.title.sized(least), frame.width)
        top = stack([placed([(0, 0, number), (0, 0, level)]), beneath])
    return stack([top, instruction_and_level(frame, instruction, None)], style.tight_gap)


def _number(frame: Frame, place: int, title: str = "") -> tuple[Block, float]:
    """And the width that it takes. The word before it stands where a running head would."""
    style, name = frame.style, frame.style.say("book.puzzle", place=place)
    scale = _LARGE_PRINT_NUMBER_SIZE if style.has_large_type else _NUMBER_SIZE
    lettering, number = style.title.sized(style.body.size * scale), f"{place:,}"
    word = " ".join(name.replace(number, " ").split())
    word = word if style.small.width(word) <= frame.width else ""
    height = max(lettering.cap_height, 2 * style.aside.leading * (not style.has_large_type))
    parts = [
        (0, 0, anchor(f"puzzle-{place}", f"{name}: {title}" if title else name, 1)),
        (0, -band_height(style), one_line(word, style.small)),
        (0, 0, one_line(number, lettering, LEFT, height)),
    ]
    return placed(parts), lettering.width("8" * len(number)) + style.wide_gap


@lru_cache(maxsize=32)
def _level(frame: Frame, difficulty: str | None, *, is_stacked: bool) -> tuple[Block, float]:
    """At the right of the frame, with its width."""
    style, width = frame.style, frame.width
    if not (difficulty and style.template.card.difficulty):
        return gap(0), 0
    name = style.say(f"card.{difficulty}")
    marks = (width - pips_width(style), 0, pips(style, difficulty))
    if is_stacked:
        label = (width, style.body.leading, one_line(name, style.small, RIGHT))
        return placed([marks, label]), max(pips_width(style), style.small.width(name))
    wide = pips_width(style) + style.small_gap + style.small.width(name)
    return placed([(width - wide, 0, one_line(name, style.small)), marks]), wide


@lru_cache(maxsize=32)
def instruction_and_level(
    frame: Frame, instruction: str, difficulty: str | None, indent: float = 0, height: float = 0
) -> Block:
    """Side by side; or, where that is too narrow, with the instruction beneath."""
    style, width = frame.style, frame.width
    level, level_width = _level(frame, difficulty, is_stacked=not style.has_large_type)
    room = width - indent - (level_width + style.wide_gap if indent or level_width else 0)
    is_beside = room >= style.aside.size * _NARROWEST_INSTRUCTION
    lines = instruction.splitlines()
    if any(style.aside.width(line) > (room if is_beside else width) for line in lines):
        lines = style.aside.wrap_evenly(" ".join(lines), room if is_beside else width)
    text = stack(paragraph(line, style.aside, room if is_beside else width) for line in lines)
    if is_beside:
        return reused(placed([(indent, max(0, height - text.height) / 2, text), (0, 0, level)]))
    top = placed([(0, max(0, height - level.height) / 2, level), (0, 0, gap(height))])
    return reused(stack([top, text], style.tight_gap))


def puzzle_foot(frame: Frame, card: Card, references: Sequence[Reference]) -> Block:
    """Its last line is beside the page number, so its height leaves that line out."""
    style, lettering = frame.style, frame.style.small
    folio = style.label.width(str(WIDEST_BOOK_PAGE)) + style.wide_gap
    width = frame.width - folio
    lines = lettering.wrap(joined(card_name(style, card), seed_note(style, card)), width)
    parts = [(0.0, row, one_line(line, lettering)) for row, line in enumerate(lines)]
    across, row = (lettering.width(lines[-1]) + style.wide_gap, len(lines) - 1) if lines else (0, 0)
    for to in references:
        needed = lettering.width(to.worded(WIDEST_BOOK_PAGE))
        if across and across + needed > width:
            across, row = 0, row + 1
        parts.append((across, row, reference(to, lettering, needed, LEFT)))
        across += needed + style.wide_gap
    whole = placed((across, row * lettering.leading, block) for across, row, block in parts)

    def draw(pen: Pen, x: float, y: float) -> None:
        x += 0 if style.is_on_right(pen.page_number) else folio
        whole.draw(pen, x, y + style.tight_gap + style.narrow_gap)

    return Block(style.tight_gap + row * lettering.leading, draw)
