"""A slip for each player to take home: their place, their best word and every verdict."""

import math
from collections.abc import Iterator
from itertools import chain, islice

from shukuma_cards.referee.plays import Play
from shukuma_cards.referee.results import VERDICTS, Results, printable
from shukuma_cards.referee.showings import Part, Showing
from shukuma_cards.render.layout.blocks import (
    SLACK,
    Block,
    Frame,
    column_width,
    columns_in,
    flow,
    gap,
    paragraph,
    placed,
    rule,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.pages.results import Occasion
from shukuma_cards.render.parts.furniture import head
from shukuma_cards.render.parts.names import joined
from shukuma_cards.render.parts.paging import under_heading
from shukuma_cards.words.choice import WordChoice

# In ems.
_NARROWEST_COLUMN = 17
_START_COLUMN, _LEAST_WORD_ROOM = 2.4, 3

_SHORTEST_COLUMN = 6  # In lines. Fewer, side by side, would read as one row.
_CUT_HEIGHT = 3.4  # In spaces.
_TALLEST_TOP = 0.5  # As a share of the page's height.


def slips_pdf(setup: PageSetup, occasion: Occasion, results: Results, words: WordChoice) -> bytes:
    """In order of name, to be handed out. Short ones share a page, with a line to cut along."""
    frame, template = setup.frame(), setup.template
    played = [each for each in results.showings if each.has_played]
    about = joined(setup.title, occasion.game(template), occasion.note(template))
    slips = (
        list(_slip(frame, each, len(played), about, words, is_provisional=results.is_provisional))
        for each in sorted(played, key=lambda each: each.player.casefold())
    )
    title = joined(setup.title, template.say("slip.title"))
    return Handout(setup, title).add(frame, _sheets(frame, slips)).finish()


def _sheets(frame: Frame, slips: Iterator[list[Block]]) -> Iterator[Block]:
    cut = rule(frame.style.cut, frame.width, frame.style.space * _CUT_HEIGHT)
    page: list[Block] = []
    for first, *later in slips:
        if page and (later or stack([*page, cut, first]).height > frame.height):
            yield stack(page)
            page = []
        page += [cut, first] if page else [first]
        for block in later:
            yield stack(page)
            page = [block]
    yield stack(page)


def _slip(
    frame: Frame,
    showing: Showing,
    count: int,
    about: str,
    words: WordChoice,
    *,
    is_provisional: bool,
) -> Iterator[Block]:
    """Its pages."""
    style = frame.style
    place = style.say("slip.place", rank=showing.rank, count=count) if showing.rank else ""
    if place and is_provisional:
        place = style.say("results.provisional", title=place)
    top = stack([head(frame, showing.player, "", about, emblem=True), gap(style.narrow_gap)])
    lines = list(_summary_lines(frame, showing, place))
    summary = stack(lines)
    across = columns_in(frame.width, style.body.size * _NARROWEST_COLUMN, style.wide_gap)
    narrow = frame._replace(width=column_width(frame.width, across, style.wide_gap))
    parts = [list(_part(narrow, part, words)) for part in showing.parts]
    room = frame.height - top.height
    if summary.height > room * _TALLEST_TOP:
        yield from (stack([top, *page]) for page in flow(lines, room))
        summary = gap(0)
    shortest = _SHORTEST_COLUMN * style.body.leading
    columns = iter(_levelled(parts, across, shortest, room - summary.height, room))
    while page := list(islice(columns, across)):
        yield stack([top, summary, side_by_side(map(stack, page), narrow.width + style.wide_gap)])
        summary = gap(0)


def _levelled(
    parts: list[list[Block]], across: int, shortest: float, first: float, later: float
) -> list[list[Block]]:
    """Whole rounds in each column; or else columns no taller than they need be."""
    blocks, each = [*chain(*parts)], math.ceil(len(parts) / across)
    unbroken = [[*chain(*parts[at : at + each])] for at in range(0, len(parts), each)]
    if len(parts) > 1 and all(stack(column).height <= first for column in unbroken):
        return unbroken
    whole, tallest = stack(blocks).height, max(block.height for block in blocks)
    heading = max((b.column_heading.height for b in blocks if b.column_heading), default=0)
    height = max(whole / across, tallest + 2 * heading, shortest) + SLACK
    while height < first:
        if len(columns := list(flow(blocks, height))) <= across:
            return columns
        height += tallest
    return list(flow(blocks, later, [first] * across))


def _summary_lines(frame: Frame, showing: Showing, place: str) -> Iterator[Block]:
    style, say, width = frame.style, frame.style.say, frame.width
    score = say("slip.score", score=showing.score) * style.template.card.points
    team, merit = map(style.template.worded, (showing.team, showing.merit))
    yield paragraph(joined(place * bool(score), merit or score), style.heading, width)
    if showing.division_rank:
        division = say("slip.in_division", division=showing.division, rank=showing.division_rank)
        yield paragraph(joined(division, team), style.body, width)
    else:
        yield paragraph(team, style.body, width)
    if best := showing.best_word:
        yield paragraph(f"{say('slip.best_word')}: {best}", style.heading, width)
    for note in showing.notes:
        yield paragraph(style.template.worded(note), style.body, width)
    yield gap(style.space)


def _part(frame: Frame, part: Part, words: WordChoice) -> Iterator[Block]:
    style = frame.style
    rows = [_line(frame, play, words) for play in part.plays]
    if not part.is_checked or not rows:
        state = "missing" if part.figure is None else "empty" if part.is_checked else "unchecked"
        rows.append(paragraph(style.say(f"slip.{state}"), style.small, frame.width))
    if part.claimed is not None:
        rows.append(
            paragraph(style.say("slip.claimed", points=part.claimed), style.small, frame.width)
        )
    if not part.title:
        yield from rows
        return
    title, total = map(style.template.worded, (part.title, part.figure or ""))
    underline = rule(style.medium_rule, frame.width, style.rule_height)
    first, again = (
        stack([_spread(frame, 0, text, figure, strong=True), underline])
        for text, figure in ((title, total), (style.say("results.continued", title=title), ""))
    )
    yield from under_heading(first, rows, again)
    yield gap(style.medium_gap)


def _line(frame: Frame, play: Play, words: WordChoice) -> Block:
    style, indent = frame.style, frame.style.body.size * _START_COLUMN
    points = f"{play.points:,}" * style.template.card.points
    start = paragraph(play.start[:4], style.body.coloured(style.small.colour), frame.width)
    line = _spread(frame, indent, printable(play.word, words)[:40], points, strong=False)
    said = style.template.worded
    why = f"{said(VERDICTS[play.verdict])}. {said(play.reason)}" if play.verdict != "ok" else ""
    note = paragraph(why or said(play.arithmetic), style.small, frame.width - indent)
    return stack([placed([(0, 0, start), (0, 0, line)]), shifted(note, indent)])


def _spread(frame: Frame, indent: float, text: str, figure: str, *, strong: bool) -> Block:
    style = frame.style
    lettering = style.strong if strong else style.body
    room = frame.width - indent - lettering.width(figure) - style.narrow_gap
    left = paragraph(text, lettering, max(room, lettering.size * _LEAST_WORD_ROOM))
    return placed([(indent, 0, left), (0, 0, paragraph(figure, lettering, frame.width, RIGHT))])
