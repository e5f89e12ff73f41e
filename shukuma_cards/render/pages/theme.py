"""Hidden words on the page: the list to tick off, and a key that traces each."""

from collections.abc import Callable, Iterator
from functools import partial

from shukuma_cards.game.card import Card
from shukuma_cards.puzzles.theme import ThemePuzzle
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    columns_in,
    paragraph,
    placed,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import Pen
from shukuma_cards.render.pages.kinds import CardPages
from shukuma_cards.render.parts.answers import board_columns, traced
from shukuma_cards.render.parts.furniture import (
    gutter,
    paged,
    subhead,
)


def on_cards(*, listed: bool) -> CardPages:
    return CardPages(hidden_key, partial(hidden_notes, listed=listed))


def hidden_notes(frame: Frame, card: Card, *, listed: bool) -> list[Block]:
    """The words to find, each with a box to tick; or only how many there are."""
    style, width, words = frame.style, frame.width, card.words
    if not listed:
        return [subhead(style, style.say("card.hidden_count", count=len(words)), width)]
    lettering = style.body.sized(max(style.body.size, style.heading.size * 0.92))
    indent = lettering.size * 1.3
    across = columns_in(width, indent + max(map(lettering.width, words)), gutter(style))
    pitch = width / across

    def box(pen: Pen, x: float, y: float) -> None:
        side = lettering.size * 0.8
        pen.box(
            x + 1,
            y + (lettering.leading - side) / 2,
            side,
            side,
            None,
            style.stroke("ink", style.light_line),
        )

    def entry(word: str) -> Block:
        return placed(
            [(0, 0, Block(0, box)), (indent, 0, paragraph(word, lettering, pitch - indent))]
        )

    rows = [
        side_by_side(map(entry, words[at : at + across]), pitch)
        for at in range(0, len(words), across)
    ]
    first = stack([subhead(style, style.say("card.hidden_list"), width), rows[0]])
    return [first, *rows[1:]] if len(rows) > 8 else [stack([first, *rows[1:]], 3)]


def hidden_key(
    frame: Frame, puzzle: ThemePuzzle, top: Block, foot: Callable[[str], Block]
) -> Iterator[Block]:
    style, tiles, answers = frame.style, puzzle.card.tiles, puzzle.answers
    across, width, size = board_columns(frame, 4 if len(answers) > 9 else 3)
    note = paragraph(style.say("key.hidden"), style.small, frame.width)
    boards = [traced(style, tiles, answer, width, size) for answer in answers]
    rows = (
        shifted(side_by_side(boards[at : at + across], width + gutter(style)), down=style.space)
        for at in range(0, len(boards), across)
    )
    return paged(frame, stack([top, note]), rows, foot(style.say("page.credit")))
