"""The body of a book: section openers, puzzles and the score log."""

from collections.abc import Sequence
from functools import partial

from shukuma_cards.books.edition import Contents
from shukuma_cards.books.recipe import Section
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    anchor,
    column_width,
    columns_in,
    gap,
    paragraph,
    prose,
    reused,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.card_page import book_puzzle_body
from shukuma_cards.render.parts.board import (
    word_in_tiles,
)
from shukuma_cards.render.parts.furniture import (
    card_name,
    gutter,
    head,
    page_reference,
    seed_note,
)
from shukuma_cards.render.parts.leaf import Leaf, chapter_head
from shukuma_cards.render.parts.ruled import column, least_width, rows_in, ruled, score_lines
from shukuma_cards.render.parts.rules_summary import ladder_strip, pips, pips_width, reading_type


def section_title(style: Style, section: Section) -> str:
    level = style.say(f"card.{section.difficulty}") if section.difficulty else ""
    if section.kind == "rummy":
        level = ": ".join(filter(None, [style.say("rummy.section"), level]))
    return section.title or level or style.say("book.section")


def span_of(style: Style, places: range) -> str:
    if len(places) == 1:
        return style.say("book.puzzle", place=places[0])
    return style.say("book.puzzles", first=places[0], last=places[-1])


def opener(
    frame: Frame, section: Section, places: range, extra: Sequence[Block] = ()
) -> list[Block]:
    style, width, title = frame.style, frame.width, section_title(frame.style, section)
    level, text = section.difficulty, section.text
    if text is None:
        text = style.say(f"book.{level}") if level and section.kind == "shukuma" else ""
    if title.isascii() and title.isalpha() and len(title) <= 10:
        name = word_in_tiles(style, title.upper(), width, width / 6)
    else:
        name = paragraph(title, style.title.fitted(title, width, style.least, 3), width, CENTRE)
    blocks = [
        stack([anchor(f"section-{places[0]}", title), name]),
        gap(style.space * 2),
        paragraph(span_of(style, places), style.heading, width, CENTRE),
        gap(style.space),
        shifted(pips(style, level), (width - pips_width(style)) / 2) if level else gap(0),
        gap(style.space),
        *(shifted(b, width * 0.1) for b in prose(text, reading_type(style), width * 0.8, CENTRE)),
        *extra,
    ]
    blocks[0] = shifted(blocks[0], down=max(0, frame.height - stack(blocks).height) * 0.38)
    return blocks


def puzzle_leaves(
    frame: Frame, terms: Terms, contents: Contents, places: range, title: str
) -> list[Leaf]:
    style = frame.style

    # Large print on a small page leaves no room to write under the board.
    facing = style.template.card.lines and frame.height < style.least * 39

    def body(place: int) -> Block:
        puzzle, name = contents.puzzles[place], style.say("book.puzzle", place=place)
        top = head(frame, name, card_name(style, puzzle.card), seed_note(style, puzzle.card))
        rest = frame._replace(height=frame.height - top.height)
        below = book_puzzle_body(rest, puzzle, terms, facing=facing)
        return stack([anchor(f"puzzle-{place}", name, 1), top, below])

    ladder = stack([ladder_strip(style, frame.width, terms.rules.min_length), gap(style.space)])
    lines = reused(stack([ladder, score_lines(style, frame.width, frame.height - ladder.height)]))
    leaves = []
    for place in places:
        to = page_reference(style, "page.see_answers", f"answer-{place}")
        leaves.append(Leaf(partial(body, place), title, cross_reference=to))
        leaves += [Leaf(lambda: lines, style.say("book.puzzle", place=place))] * facing
    return leaves


def log_leaves(frame: Frame, places: Sequence[int]) -> list[Leaf]:
    style, title = frame.style, frame.style.say("book.log")
    columns = [
        column(style, "book.log_puzzle", 0),
        column(style, "page.date", 36, 0.5),
        column(style, "sheet.longest", 56, 1),
        column(style, "sheet.score", 32, 0.3),
    ]
    across = min(2, columns_in(frame.width, least_width(columns), gutter(style)))
    width = column_width(frame.width, across, gutter(style))
    top = chapter_head(frame, "log", title)
    rows = rows_in(style, frame.height - top.height)

    def body(first: int) -> Block:
        runs = (places[at : at + rows] for at in range(first, first + rows * across, rows))
        tables = (
            ruled(style, width, frame.height - top.height, columns, rows, [[str(p)] for p in run])
            for run in runs
        )
        return stack([top, side_by_side(tables, width + gutter(style))])

    return [Leaf(partial(body, first)) for first in range(0, len(places), rows * across)]
