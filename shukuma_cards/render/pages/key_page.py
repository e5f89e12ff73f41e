"""A card's answer key: its best words on one page, or all its words."""

from collections.abc import Callable, Iterator

from shukuma_cards.game.answer import Answer
from shukuma_cards.puzzles.cards import Key
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    as_many_as_fit,
    column_width,
    columns_in,
    framed,
    gap,
    paragraph,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE
from shukuma_cards.render.pages.kinds import CardPages
from shukuma_cards.render.parts.answers import board_columns, by_length, list_type, traced
from shukuma_cards.render.parts.furniture import paged

_NARROWEST_COLUMN = 13  # In ems.


def on_cards(*, full_keys: bool = False) -> CardPages:
    return CardPages(full_key if full_keys else top_key)


def top_key(frame: Frame, key: Key, top: Block, foot: Callable[[str], Block]) -> Iterator[Block]:
    """A column for each kind of word: its best traced, and the rest down to the foot."""
    style, bottom = frame.style, foot(frame.style.say("key.list", list=key.list_name))
    across, width, size = board_columns(frame)
    top = stack([top, _introduction(frame, "key.top", key.word_count)])
    parts = _parts(frame, key, across)
    for first in range(0, len(parts), across):
        room = frame.height - top.height - bottom.height
        columns = []
        for title, answers in parts[first : first + across]:
            best = _best(frame, key, title, answers, width, size)
            rest = by_length(style, key.card.tiles, answers, width)
            columns.append(stack([best, *as_many_as_fit(rest, room - best.height)]))
        yield framed(frame, [top, side_by_side(columns, width + style.wide_gap)], bottom)


def full_key(frame: Frame, key: Key, top: Block, foot: Callable[[str], Block]) -> Iterator[Block]:
    style, bottom = frame.style, foot(frame.style.say("key.list", list=key.list_name))
    across, width, size = board_columns(frame)
    best = [_best(frame, key, *part, width, size) for part in _parts(frame, key, across)[:across]]
    introduction = _introduction(frame, "key.full", key.word_count)
    opening = stack([introduction, side_by_side(best, width + style.wide_gap)])
    columns = columns_in(frame.width, list_type(style).size * _NARROWEST_COLUMN, style.wide_gap)
    width = column_width(frame.width, columns, style.wide_gap)
    entries = by_length(style, key.card.tiles, key.longest, width)
    top = stack([top, gap(style.narrow_gap)])
    return paged(frame, top, entries, bottom, columns=columns, opening=opening)


def _parts(frame: Frame, key: Key, across: int) -> list[tuple[str, list[Answer]]]:
    parts = [("longest", key.longest), ("one_blank", key.one_blank), ("no_blank", key.no_blank)]
    chosen = parts if across == len(parts) else parts[::2]
    return [(frame.style.say(f"key.{name}"), answers) for name, answers in chosen]


def _introduction(frame: Frame, wording: str, count: int) -> Block:
    say = frame.style.say
    text = f"{say(wording, count=count)} {say('key.legend')}"
    return stack([paragraph(text, frame.style.small, frame.width), gap(frame.style.medium_gap)])


def _best(
    frame: Frame, key: Key, title: str, answers: list[Answer], width: float, size: float
) -> Block:
    style = frame.style
    heading = paragraph(title, style.label.sized(style.body.size), width, CENTRE)
    if answers:
        shown = traced(style, key.card.tiles, answers[0], width, size)
    else:
        shown = paragraph(style.say("key.none"), style.body, width, CENTRE)
    return stack([heading, gap(style.tight_gap), shown, gap(style.space)])
