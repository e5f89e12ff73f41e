"""Clue puzzles on loose cards, and their keys."""

from collections.abc import Callable, Iterator

from shukuma_cards.puzzles.clue_puzzle import CluePuzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    paragraph,
    shifted,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.pages.clue_page import (
    on_many_pages,
    on_one_page,
    on_two_pages,
    takes_one_page,
)
from shukuma_cards.render.pages.kinds import CardPages
from shukuma_cards.render.parts.clue_answers import labelled_answers
from shukuma_cards.render.parts.paging import paged
from shukuma_cards.render.parts.puzzle_page import instruction_and_level
from shukuma_cards.render.parts.routes import RouteFigure, in_rows, smallest_step, step_within

_STEPS = (2.6, 2.2, 1.8, 1.5, 1.25, 1)  # In smallest steps, from the most wanted.
_NARROWEST_FIGURE, _FIGURES_ACROSS = 12, 3  # The first is in ems.


def card_bodies(frame: Frame, puzzle: CluePuzzle, terms: Terms, lines: bool) -> list[Block]:
    style, say = frame.style, frame.style.say
    text = say("clues.rules") if style.template.card.rules else ""

    def under(instruction: str) -> tuple[Block, Frame]:
        top = shifted(
            instruction_and_level(frame, instruction, puzzle.difficulty), down=style.space
        )
        return top, frame._replace(height=frame.height - top.height - style.narrow_gap)

    top, rest = under(text)
    if takes_one_page(rest):
        return [stack([top, on_one_page(rest, puzzle)])]
    for instruction in (text, text and say("clues.instruction")):
        top, rest = under(instruction)
        if pages := on_two_pages(rest, puzzle, frame.height - style.wide_gap):
            return [stack([top, pages[0]]), shifted(pages[1], down=style.space)]
    return on_many_pages(frame, puzzle, under(text)[0])


def key_pages(
    frame: Frame, puzzle: CluePuzzle, top: Block, foot: Callable[[str], Block]
) -> Iterator[Block]:
    style, width, tiles = frame.style, frame.width, puzzle.card.tiles
    notes = style.say("clues.legend"), style.say("clues.perfect", points=puzzle.points)
    opening = stack(paragraph(note, style.small, width) for note in notes)
    bottom = foot(style.say("page.credit"))
    widest = min(
        width, max(width / _FIGURES_ACROSS - style.space, style.body.size * _NARROWEST_FIGURE)
    )
    clues = [*("" if style.has_large_type else clue.text for clue in puzzle.clues), ""]
    figures = [
        RouteFigure(style, tiles, answer, label, widest, clue)
        for (label, answer), clue in zip(labelled_answers(style, puzzle), clues, strict=True)
    ]

    def rows(scale: float) -> list[Block]:
        step = step_within(width, scale * smallest_step(style))
        return [shifted(row, down=style.wide_gap) for row in in_rows(style, figures, step, width)]

    room = frame.height - top.height - opening.height - bottom.height
    fitting = first_that_fits(map(rows, _STEPS), lambda each: stack(each).height <= room)
    return paged(frame, top, fitting, bottom, opening=opening)


CLUES_ON_CARDS = CardPages(card_bodies, key_pages)
