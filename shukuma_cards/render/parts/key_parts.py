"""What a key for the published game shows, on a card or in a book."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.rules import word_score
from shukuma_cards.puzzles.cards import Answers
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    as_many_as_fit,
    column_width,
    columns_in,
    flow,
    gap,
    keep_with_next,
    paragraph,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.answers import EntryColumn, answer_type, by_length
from shukuma_cards.render.parts.routes import RouteFigure, in_rows, smallest_step, step_within

_NARROWEST_LIST, _NARROWEST_BRIEF_LIST = 10.8, 9.2  # In ems.
_SHARES = {"more_blanks": 0.1, "one_blank": 0.27, "longest": 0.5}
"""Of the room that there is. Words with no blank have the rest."""


def traced_rows(frame: Frame, tiles: str, answers: Sequence[Answer], scale: float) -> list[Block]:
    style, width = frame.style, frame.width
    step = step_within(width, scale * smallest_step(style))
    figures = [
        RouteFigure(style, tiles, each, "", width, style.say("key.points", points=each.points))
        for each in answers
    ]
    return in_rows(style, figures, step, width)


def facts(style: Style, answers: Answers) -> str:
    said = []
    if repeat := answers.repeat:
        points, starts = word_score(len(repeat.word), len(repeat.starts)), " ".join(repeat.starts)
        said.append(style.say("key.repeat", word=repeat.word, starts=starts, points=points))
    if answers.longest_of_all:
        said.append(style.say("key.longest_of_all", letters=answers.longest_of_all))
    return " ".join(said)


def word_columns(frame: Frame, tiles: str, answers: Answers, *, by_points: bool) -> Block:
    """As many of each list as fit: under their points and with all their starts, or briefly."""
    style = frame.style
    lettering = answer_type(style) if by_points else style.body.sized(style.small.size)
    ems = _NARROWEST_LIST if by_points else _NARROWEST_BRIEF_LIST
    across = columns_in(frame.width, lettering.size * ems, style.small_gap)
    gutter = style.wide_gap if by_points and style.has_large_type else style.small_gap
    width = column_width(frame.width, across, gutter)
    column = EntryColumn(style, lettering, tiles, width, further=by_points)
    lists = {name: x for name, x in answers.lists.items() if any(map(column.fits_unbroken, x))}
    # A column may end with room for less than a heading and its first word.
    whole = room = across * (frame.height - (2 if by_points else 1) * lettering.leading)
    taken: dict[str, list[Block]] = {}
    for name in sorted(lists, key=lambda name: _SHARES.get(name, 1)):
        blocks = _list(style, column, name, filter(column.fits_unbroken, lists[name]), by_points)
        taken[name] = as_many_as_fit(blocks, whole * _SHARES[name] if name in _SHARES else room)
        room -= sum(block.height for block in taken[name])
    blocks = chain.from_iterable(taken[name] for name in lists)
    columns = islice(flow(blocks, frame.height), across)
    return side_by_side(map(stack, columns), width + gutter)


def _list(
    style: Style, column: EntryColumn, name: str, answers: Iterable[Answer], by_points: bool
) -> Iterator[Block]:
    heading = style.title.sized(style.body.size) if by_points else style.label
    yield keep_with_next(paragraph(style.say(f"key.{name}"), heading, column.width))
    if by_points:
        yield from by_length(style, column, answers)
    else:
        yield from map(column.entry, answers)
        yield gap(style.small_gap)
