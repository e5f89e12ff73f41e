"""An event's announcement: when and where, the rules, a traced example, the rounds and the seal."""

from collections.abc import Iterator
from dataclasses import replace

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.event import Event
from shukuma_cards.puzzles.example import Example
from shukuma_cards.referee.standings import ranks_by_rank_sum
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    gap,
    keep_with_next,
    paragraph,
    placed,
    prose,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.pages.event_papers import event_title
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.pages.how_to_play import caption
from shukuma_cards.render.parts.board import centred_board, smallest_tile, tile_to_fit
from shukuma_cards.render.parts.furniture import fields, foot, head, subhead
from shukuma_cards.render.parts.names import joined
from shukuma_cards.render.parts.paging import paged
from shukuma_cards.render.parts.rules_summary import rules_in_full
from shukuma_cards.words.choice import vocabulary_name

_FAIR_TILE = 2.7  # In least type sizes.
_NARROWEST_SCHEDULE = 22  # In ems.
_TALLEST_BOARD = 0.5  # As a share of the page's height.
_HALF_SEAL = 32  # In characters.

# In points.
_SEAL_RADIUS = 5
_SEAL_TYPE_SLACK = 0.02  # Sizes are rounded, and one rounded up would break the seal's line.


def announcement_pdf(
    setup: PageSetup, event: Event, arranged: Arrangements, example: Example | None
) -> bytes:
    setup = replace(setup, template=setup.template.with_points())
    frame = setup.frame()
    style, width, say = frame.style, frame.width, frame.style.say
    top = stack(
        [head(frame, event_title(setup), say("event.announcement"), emblem=True), gap(style.space)]
    )
    bottom = foot(frame, say("page.credit"))
    opening = [*prose(joined(arranged.date, arranged.venue), style.heading, width)]
    opening += [*agreed_rules(frame, event), gap(style.narrow_gap)]
    closing = [gap(style.space), subhead(style, say("event.seal_heading"), width)]
    closing += map(keep_with_next, prose(say("event.seal"), style.text, width))
    closing.append(_seal(frame, event.seal))
    spare = frame.height - stack([top, *opening, *closing, bottom]).height
    if middle := _abreast(frame._replace(height=spare), event, example):
        blocks = [*opening, *middle, *closing]
    else:  # The seal belongs on the first page, which is the one that gets pinned up.
        blocks = [*opening, *closing, gap(style.space)]
        blocks += _example(frame, example, (frame.height - top.height) * _TALLEST_BOARD)
        blocks += _schedule(frame, event)
    pages = paged(frame, top, blocks, bottom)
    return Handout(setup, event_title(setup)).add(frame, pages).finish()


def _abreast(frame: Frame, event: Event, example: Example | None) -> list[Block]:
    """The example beside the schedule, if that keeps the announcement to one page."""
    style = frame.style
    half = frame._replace(width=column_width(frame.width, 2, style.wide_gap))
    if not example or half.width < style.body.size * _NARROWEST_SCHEDULE:
        return []
    right = stack([*_about(half, example), *_schedule(half, event)])
    if right.height > frame.height:
        return []
    if tile_to_fit(style, half.width, frame.height) < style.least * _FAIR_TILE:
        return []
    left = centred_board(half, example.tiles, frame.height, example.answer)
    return [side_by_side([left, right], half.width + style.wide_gap)]


def _about(frame: Frame, example: Example) -> list[Block]:
    style = frame.style
    text = f"{style.say('event.example')} {caption(style, example.answer)}"
    return [
        subhead(style, style.say("book.example_heading"), frame.width),
        *prose(text, style.text, frame.width),
    ]


def _example(frame: Frame, example: Example | None, height: float) -> list[Block]:
    if not example or tile_to_fit(frame.style, frame.width, frame.height) < smallest_tile(
        frame.style
    ):
        return []
    grid = centred_board(frame, example.tiles, height, example.answer)
    return [*map(keep_with_next, _about(frame, example)), grid, gap(frame.style.space)]


def _schedule(frame: Frame, event: Event) -> Iterator[Block]:
    style = frame.style
    yield subhead(style, style.say("event.schedule"), frame.width)
    for number in range(1, len(event.cards) + 1):
        game = style.say("page.game", code=event.card(number).code)
        label = joined(event.round_name(style.template, number), game)
        yield fields(style, frame.width, [(label, "", 1)])


def agreed_rules(frame: Frame, event: Event) -> Iterator[Block]:
    style, say, words = frame.style, frame.style.say, event.words
    lettering, level = style.reading, words.vocabulary
    yield from rules_in_full(style, event.terms, lettering, frame.width)
    sentences = [
        say("event.starts"),
        say("event.add_up"),
        say("event.by_rank" if ranks_by_rank_sum(event.rules) else "event.by_score"),
        say("event.spares") if event.spares else "",
        say("event.vocabulary", vocabulary=vocabulary_name(level)) if level else "",
        say("event.allowed", words=", ".join(words.allow)) if words.allow else "",
        say("event.denied", words=", ".join(words.deny)) if words.deny else "",
    ]
    yield from prose(" ".join(sentences), lettering, frame.width)


def _seal(frame: Frame, seal: str) -> Block:
    style, pad = frame.style, frame.style.space
    room = frame.width - 2 * pad
    size = min(style.heading.size, room / style.strong.font.width(seal) - _SEAL_TYPE_SLACK)
    halves = seal if size >= style.least else f"{seal[:_HALF_SEAL]} {seal[_HALF_SEAL:]}"
    text = paragraph(halves, style.strong.sized(max(style.least, size)), room, CENTRE)
    height = text.height + 2 * pad

    def box(pen: Pen, x: float, y: float) -> None:
        fill = style.fill("panel")
        pen.box(x + 1, y, frame.width - 2, height, fill, style.heavy_rule, _SEAL_RADIUS)

    return placed([(0, 0, Block(height + 1, box)), (pad, pad, text)])
