"""The judges' pack: rulings, the balance of the cards, and every acceptable word."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from shukuma_cards.events.event import Event
from shukuma_cards.game.answer import Answer
from shukuma_cards.referee.table import Cell, Table
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    anchor,
    column_width,
    columns_in,
    gap,
    keep_with_next,
    paragraph,
    placed,
    prose,
    rule,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.announcement import agreed_rules
from shukuma_cards.render.pages.event_papers import event_title
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.parts.answers import starts_beside
from shukuma_cards.render.parts.board import centred_board
from shukuma_cards.render.parts.figure_tables import table_blocks
from shukuma_cards.render.parts.furniture import foot, head, subhead
from shukuma_cards.render.parts.names import card_name, joined
from shukuma_cards.render.parts.paging import paged
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.survey import Figures

_FIGURES = ("words", "points", "plain_points")

# In points.
_CHART_HEIGHT = 54
_GAP_UNDER_GUIDE_WORDS = 4

# As shares of the distance from one bar to the next.
_BAR_WIDTH, _BAR_INSET = 0.7, 0.15

_BOARD_SHARE = 0.52  # Of the page's height.

# The word list, in ems.
_NARROWEST_COLUMN = 12
_ENTRY_LEADING, _GAP_AFTER_WORD = 1.24, 0.5


def judges_pdf(
    setup: PageSetup,
    event: Event,
    figures: Sequence[Figures],
    list_name: str,
    answers: Iterable[Sequence[Answer]],
) -> bytes:
    """The figures and the answers are by round."""
    frame = setup.frame()
    style, width, say = frame.style, frame.width, frame.style.say
    handout = Handout(setup, f"{event_title(setup)}: {say('event.judges')}")
    top = head(frame, event_title(setup), say("event.judges"), emblem=True)
    blocks = [
        *prose(say("event.private"), style.strong, width),
        *agreed_rules(frame, event),
        subhead(style, say("event.rulings"), width),
        *prose(say("event.rulings_text"), style.text, width),
        *_balance(frame, event, figures),
    ]
    bottom = foot(frame, say("key.list", list=list_name))
    handout.add(frame, paged(frame, stack([top, gap(style.space)]), blocks, bottom))
    for number, words in enumerate(answers, 1):
        handout.add(frame, _round_pages(frame, event, number, words, bottom))
    return handout.finish()


def _balance(frame: Frame, event: Event, figures: Sequence[Figures]) -> Iterator[Block]:
    style, say = frame.style, frame.style.say
    headings = [say(f"event.{key}") for key in ("round", "game", "longest", *_FIGURES)]
    rows: list[list[Cell]] = [
        [number, event.card(number).code, row.longest, *(getattr(row, key) for key in _FIGURES)]
        for number, row in enumerate(figures, 1)
    ]
    yield subhead(style, say("event.balance"), frame.width)
    yield from map(keep_with_next, table_blocks(style, Table("", headings, rows), frame.width))
    width = column_width(frame.width, len(_FIGURES), style.wide_gap)
    charts = [
        _chart(
            style,
            width,
            say(f"event.{key}"),
            [getattr(row, key) for row in figures],
            event.tolerance,
        )
        for key in _FIGURES
    ]
    yield keep_with_next(side_by_side(charts, width + style.wide_gap))
    yield paragraph(say("event.balance_note"), style.small, frame.width)


def _chart(style: Style, width: float, title: str, values: list[int], tolerance: float) -> Block:
    """Bars from zero, so that near-equal cards look near-equal."""
    pitch, lettering = width / len(values), style.small
    bar_width, edge = pitch * _BAR_WIDTH, style.stroke("accent", style.thin_line)

    def draw(pen: Pen, x: float, y: float) -> None:
        axis = y + _CHART_HEIGHT
        for at, value in enumerate(values):
            height, left = _CHART_HEIGHT * value / (max(values) or 1), x + pitch * (at + _BAR_INSET)
            pen.box(left, axis - height, bar_width, height, style.fill("blank"), edge)
            if pitch > lettering.width(str(len(values))) + 1:
                baseline = axis + lettering.baseline()
                pen.text(left + bar_width / 2, baseline, str(at + 1), lettering, CENTRE)
        lowest_allowed = axis - _CHART_HEIGHT / tolerance
        pen.line(style.cut, (x, lowest_allowed), (x + width, lowest_allowed))

    bars = Block(_CHART_HEIGHT + lettering.leading, draw)
    return stack([bars, paragraph(title, style.label, width, CENTRE)])


def _round_pages(
    frame: Frame, event: Event, number: int, answers: Sequence[Answer], bottom: Block
) -> Iterator[Block]:
    style, card = frame.style, event.card(number)
    name = joined(event.round_name(style.template, number), card_name(style, card))
    mark, label = anchor(f"round-{number}", name), paragraph(name, style.label, frame.width, CENTRE)
    most_letters = int(frame.width / 2 / style.heading.width("M"))

    def guide_words(held: list[Block]) -> Block:
        cut = [(block.word, block.word[:most_letters]) for block in held if block.word]
        words = [each[1] for each in cut if blocked_words().isdisjoint(each)] or [""]
        first = paragraph(words[0], style.heading, frame.width)
        last = paragraph(words[-1], style.heading, frame.width, RIGHT)
        guides = placed((0, 0, block) for block in (first, last, gap(style.heading.leading)))
        underline = rule(style.heavy_rule, frame.width, style.heavy_rule_height)
        return stack([mark, label, guides, underline, gap(_GAP_UNDER_GUIDE_WORDS)])

    grid = centred_board(frame, card.tiles, frame.height * _BOARD_SHARE)
    note = paragraph(style.say("event.list", count=len(answers)), style.body, frame.width, CENTRE)
    columns = columns_in(frame.width, style.small.size * _NARROWEST_COLUMN, style.wide_gap)
    entries = _entries(style, answers, column_width(frame.width, columns, style.wide_gap))
    opening = stack([grid, note, gap(1)], style.narrow_gap)
    return paged(frame, guide_words, entries, bottom, columns=columns, opening=opening)


def _entries(style: Style, answers: Sequence[Answer], width: float) -> Iterator[Block]:
    bold, plain = style.strong.sized(style.small.size), style.body.sized(style.small.size)
    line, indent = bold.size * _ENTRY_LEADING, bold.size

    def entry(answer: Answer) -> Block:
        pieces = bold.wrap(answer.word, width)
        after = bold.width(pieces[-1]) + bold.size * _GAP_AFTER_WORD
        rows = starts_beside(answer.starts, plain, width - after, width - indent)

        def draw(pen: Pen, x: float, y: float) -> None:
            y += bold.baseline(line) - line
            for piece in pieces:
                y += line
                pen.text(x, y, piece, bold)
            for row, starts in enumerate(rows):
                pen.text(x + (indent if row else after), y + row * line, starts, plain)

        return Block((len(pieces) + len(rows) - 1) * line, draw, word=answer.word)

    in_order = sorted(answers, key=lambda answer: answer.word)
    for initial, group in groupby(in_order, lambda answer: answer.word[0]):
        underline = rule(style.rule, width, style.rule_height)
        yield keep_with_next(stack([paragraph(initial, style.heading, width), underline]))
        yield from map(entry, group)
        yield gap(style.narrow_gap)
