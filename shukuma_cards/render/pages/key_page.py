"""A card's answer key: its best words on one page, or all its words."""

from collections.abc import Callable, Iterator

from shukuma_cards.puzzles.cards import Key
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    columns_in,
    flow,
    framed,
    gap,
    stack,
    text_lines,
)
from shukuma_cards.render.pages.card_page import card_bodies
from shukuma_cards.render.pages.kinds import CardPages
from shukuma_cards.render.parts.answers import EntryColumn, answer_type, by_length
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.key_parts import facts, traced_rows, word_columns
from shukuma_cards.render.parts.paging import paged

_NARROWEST_COLUMN = 13  # In ems.
_STEP = 1.35  # In smallest steps.
_FEWEST_LINES_OF_WORDS = 10


def hunt_pages(*, full_keys: bool = False) -> CardPages:
    return CardPages(card_bodies, full_key if full_keys else top_key)


def top_key(frame: Frame, key: Key, top: Block, foot: Callable[[str], Block]) -> Iterator[Block]:
    style, bottom = frame.style, foot(frame.style.say("key.list", list=key.list_name))
    room = frame.height - top.height - bottom.height
    *pages, last = map(stack, flow(_opening(frame, key, "key.top"), room))
    if room - last.height < _FEWEST_LINES_OF_WORDS * style.body.leading:
        pages, last = [*pages, last], gap(0)
    rest = frame._replace(height=room - last.height)
    words = word_columns(rest, key.card.tiles, key.answers, by_points=True)
    for page in (*pages, stack([last, words])):
        if page.height:
            yield framed(frame, [top, page], bottom)


def full_key(frame: Frame, key: Key, top: Block, foot: Callable[[str], Block]) -> Iterator[Block]:
    style, bottom = frame.style, foot(frame.style.say("key.list", list=key.list_name))
    top = stack([top, gap(style.narrow_gap)])
    room = frame.height - top.height - bottom.height
    *pages, last = map(stack, flow(_opening(frame, key, "key.full"), room))
    yield from (framed(frame, [top, page], bottom) for page in pages)
    columns = columns_in(frame.width, answer_type(style).size * _NARROWEST_COLUMN, style.wide_gap)
    width = column_width(frame.width, columns, style.wide_gap)
    column = EntryColumn(style, answer_type(style), key.card.tiles, width)
    entries = by_length(style, column, key.answers.lists["longest"])
    yield from paged(frame, top, entries, bottom, columns=columns, opening=last)


def _opening(frame: Frame, key: Key, wording: str) -> Iterator[Block]:
    style, width, say = frame.style, frame.width, frame.style.say
    scale = 1 if style.has_large_type else _STEP
    if rows := traced_rows(frame, key.card.tiles, key.answers.to_find, scale):
        yield gap(style.tight_gap)
        yield subhead(style, say("card.to_find"), width)
    for row in rows:
        yield from (row, gap(style.medium_gap))
    yield from text_lines(facts(style, key.answers), style.text, width)
    notes = say(wording, count=key.word_count), say("key.legend"), say("key.further_starts")
    yield from text_lines(" ".join(notes), style.small, width)
    yield gap(style.narrow_gap)
