"""Themed puzzles on loose cards, and their keys."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from shukuma_cards.game.bag import BLANK
from shukuma_cards.look.rule_text import reminder
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    keep_with_next,
    paragraph,
    shifted,
    stack,
)
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.kinds import CardPages
from shukuma_cards.render.pages.theme_page import ThemePage, theme_page
from shukuma_cards.render.parts.board import has_references, smallest_tile
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.paging import paged
from shukuma_cards.render.parts.puzzle_page import instruction_and_level
from shukuma_cards.render.parts.ruled import rulings
from shukuma_cards.render.parts.rules_summary import ladder_strip, rules_blocks
from shukuma_cards.render.parts.theme_board import RouteRows, is_tangled, solved_board, tile_for
from shukuma_cards.render.parts.theme_example import example_strip
from shukuma_cards.render.parts.theme_list import (
    SCALES,
    answer_rows,
    instruction,
    list_type,
    titles_under,
)
from shukuma_cards.render.parts.writing_lines import lines_needed, with_lines

# On half a sheet, a small board is better than a second page.
_WIDEST_HALF_SHEET, _LEAST_TILE_ON_HALF_A_SHEET = 400, 16  # In points.


class _Asked(NamedTuple):
    is_listed: bool
    is_scored: bool


class _Layout(NamedTuple):
    opening: list[Block]
    page: ThemePage
    lines: int


def theme_pages(*, is_listed: bool, is_scored: bool) -> CardPages:
    asked = _Asked(is_listed, is_scored)
    return CardPages(
        partial(_card_bodies, asked), partial(_key_pages, asked), _names, stays_whole=True
    )


def _names(style: Style, puzzle: ThemePuzzle, title: str) -> tuple[str, str]:
    return titles_under(style.template, puzzle.theme, title)


def _card_bodies(
    asked: _Asked, frame: Frame, puzzle: ThemePuzzle, terms: Terms, has_lines: bool
) -> Iterable[Block]:
    style, width, parts, count = (
        frame.style,
        frame.width,
        frame.style.template.card,
        len(puzzle.answers),
    )
    has_points = asked.is_scored and parts.points
    text = instruction(style, puzzle)
    text += f"\n{reminder(style.template, terms)}" * (asked.is_scored and not has_points)
    top = shifted(
        instruction_and_level(frame, text * parts.rules, puzzle.difficulty), down=style.space
    )
    heading = style.say("card.hidden_list" if asked.is_listed else "card.hidden_count", count=count)
    scoring = _scoring(frame, terms, BLANK in puzzle.card.tiles) if has_points else []
    fewest = lines_needed(style, terms.rules, has_targets=False) * has_points
    example = [example_strip(style, width)] if parts.example else []

    def laid_out(opening: list[Block], lines: int) -> _Layout:
        ruling = rulings(style, width)[0].height_for(lines) + style.space if lines else 0
        room = frame._replace(height=frame.height - stack([*opening, *scoring]).height - ruling)
        above = [subhead(style, heading, width)]
        return _Layout(opening, theme_page(room, puzzle, above, is_listed=asked.is_listed), lines)

    layouts = [
        laid_out(opening, lines)
        for lines in dict.fromkeys([fewest and max(fewest, count), fewest])
        for opening in ([top, *example], [top])[: 1 + len(example)]
    ]
    least = max(smallest_tile(style), _LEAST_TILE_ON_HALF_A_SHEET)
    fitting = [each for each in layouts if each.page.fits]
    if width < _WIDEST_HALF_SHEET and not style.has_large_type:
        fitting = fitting or [x for x in (layouts[-1], laid_out([top], 0)) if x.page.tile >= least]
    if fitting:
        # A child needs the tiles' own references more than the example.
        named = (
            x for x in fitting if x.lines == fitting[0].lines and has_references(style, x.page.tile)
        )
        opening, page, lines = next(named, fitting[0])
        return with_lines(frame, [*opening, page.whole(), *scoring], lines)
    alone = ThemePage(frame._replace(height=frame.height - top.height), puzzle, [], 0)
    first, *rows = example + layouts[0].page.rows
    blocks = [top, alone.board_alone(), keep_with_next(shifted(first, down=style.space)), *rows]
    return with_lines(frame, [*blocks, *scoring], layouts[0].lines)


def _scoring(frame: Frame, terms: Terms, has_blanks: bool) -> list[Block]:
    style, parts = frame.style, frame.style.template.card
    blocks = [ladder_strip(style, frame.width, terms.rules.min_length)] if parts.ladder else []
    blocks += rules_blocks(style, terms, frame.width, has_blanks=has_blanks) if parts.rules else []
    return [shifted(block, down=style.medium_gap) for block in blocks]


def _key_pages(
    asked: _Asked, frame: Frame, puzzle: ThemePuzzle, top: Block, foot: Callable[[str], Block]
) -> Iterator[Block]:
    style, width = frame.style, frame.width
    top = stack([top, paragraph(style.say("key.hidden"), style.small, width), gap(style.space)])
    bottom = foot(style.say("page.credit"))
    room = frame._replace(height=frame.height - top.height - bottom.height - style.space)
    has_points = asked.is_scored and style.template.card.points
    rows = answer_rows(style, puzzle, width, list_type(style, SCALES[1]), has_points=has_points)
    rows = [shifted(row, down=style.tight_gap) for row in rows]
    shared = room._replace(height=room.height - stack(rows).height)
    if is_tangled(puzzle):
        routes = RouteRows(frame, puzzle).within(shared.height)
        return paged(frame, top, [*rows, gap(style.space), *routes], bottom)
    if tile_for(shared, puzzle) >= smallest_tile(style):
        return paged(frame, top, [solved_board(shared, puzzle), gap(style.space), *rows], bottom)
    return paged(frame, top, [solved_board(room, puzzle), *map(keep_with_next, rows)], bottom)
