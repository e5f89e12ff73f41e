"""Paper scoresheets: one a player in puzzle mode, and one a table in the board game."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import Rules, word_score
from shukuma_cards.look.rule_text import reminder
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    columns_in,
    framed,
    gap,
    no_room,
    paragraph,
    placed,
    reused,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.parts.furniture import fields, foot, head, name_and_date
from shukuma_cards.render.parts.names import card_name, seed_note
from shukuma_cards.render.parts.ruled import (
    Column,
    column,
    least_width,
    play_columns,
    rows_in,
    ruled,
)
from shukuma_cards.render.parts.rules_summary import ladder_strip

_EXTRA_BOX = {"time": "started", "words": "words_used", "score": "words_used", "longest": "longest"}

_USUAL_SEATS = 4
_LINES_IN_AN_EVENT = 20  # Nobody should have to ask for more paper against the clock.

# In rows to write on.
_FEWEST_ROWS, _FEWEST_ROWS_UNDER_GUIDE = 3, 6
_BOX_HEIGHT = 1.15

# In points.
_COLUMN_PAD = 4
_BOX_INSET_ACROSS, _BOX_INSET_DOWN, _BOX_RADIUS = 0.5, 1, 3

_STARTS_STRETCH = 0.6  # Its share of any spare width, where the word's column takes 1.


def scoresheets_pdf(
    setup: PageSetup,
    terms: Terms,
    cards: Iterable[Card | None],
    players: Sequence[str],
    copies: int,
) -> bytes:
    """With no players, the names are left to be written in."""
    at_a_table = terms.rules.mode == "board"
    frame = setup.frame(landscape=at_a_table)
    style = frame.style
    title = setup.title or style.say("sheet.title")
    handout = Handout(setup, title)
    for card in cards:
        name = card_name(style, card) if card else f"{style.say('page.game_blank')} ______"
        top = head(frame, title, name, seed_note(style, card) if card else "", emblem=True)
        if at_a_table:
            pages = list(table_sheets(frame, terms, top, players))
        else:
            tops = (stack([top, name_and_date(frame, name)]) for name in players or [""])
            in_event = bool(card and card.seal)
            pages = [
                x for each in tops for x in player_sheets(frame, terms, each, in_event=in_event)
            ]
        handout.add(frame, pages * copies, landscape=at_a_table)
    return handout.finish()


def player_sheets(frame: Frame, terms: Terms, top: Block, *, in_event: bool) -> Iterator[Block]:
    bottom = _foot(frame)
    room = frame._replace(height=frame.height - top.height - bottom.height)
    for body in _player_bodies(room, terms, in_event):
        yield framed(frame, [top, body], bottom)


@lru_cache(maxsize=8)
def _player_bodies(frame: Frame, terms: Terms, in_event: bool) -> list[Block]:
    style, rules = frame.style, terms.rules
    boxes = _boxes(style, frame.width, rules, wide=True, in_event=in_event)
    guide_pages, guide, height = _guide(frame, terms, frame.height - boxes.height)
    across = min(2, columns_in(frame.width, least_width(_columns(style, rules)), style.wide_gap))
    if rules.variation == "words" and rules.limit < rows_in(style, height):
        across = 1
    width = column_width(frame.width, across, style.wide_gap)
    tables = _tables(style, rules, width, height, across, _LINES_IN_AN_EVENT * in_event)
    return guide_pages + [
        reused(
            stack([guide, side_by_side(tables[at : at + across], width + style.wide_gap), boxes])
        )
        for at in range(0, len(tables), across)
    ]


def table_sheets(frame: Frame, terms: Terms, top: Block, players: Sequence[str]) -> Iterator[Block]:
    """A column a player. Those who don't fit across one sheet go on the next."""
    style, rules, bottom = frame.style, terms.rules, _foot(frame)
    most = columns_in(frame.width, least_width(_columns(style, rules)), style.wide_gap)
    names = list(players) or [""] * min(_USUAL_SEATS, most)
    across = math.ceil(len(names) / math.ceil(len(names) / most))
    width = column_width(frame.width, across, style.wide_gap)
    pitch, boxes = width + style.wide_gap, _boxes(style, width, rules, wide=False)
    for first in range(0, len(names), across):
        seats = names[first : first + across]
        labels = [fields(style, width, [(style.say("sheet.player"), name, 1)]) for name in seats]
        named = stack([side_by_side(labels, pitch), gap(style.small_gap)])
        room = frame.height - top.height - named.height - boxes.height - bottom.height
        guide_pages, guide, height = _guide(frame, terms, room)
        yield from (framed(frame, [top, page], bottom) for page in guide_pages if not first)
        for table in _tables(style, rules, width, height, 1):
            grid = side_by_side([stack([table, boxes])] * len(seats), pitch)
            yield framed(frame, [top, guide, named, grid], bottom)


@lru_cache(maxsize=4)
def _foot(frame: Frame) -> Block:
    return foot(frame, frame.style.say("page.credit"), numbered=False)


def _guide(frame: Frame, terms: Terms, room: float) -> tuple[list[Block], Block, float]:
    """The reminder and ladder: pages of their own, what heads each sheet, and the room left."""
    style, rules = frame.style, terms.rules
    text = reminder(style.template, terms)
    if rules.max_finds != 1:
        word = _example_word(style, rules)
        text += " " + style.say("sheet.worked", word=word, points=word_score(len(word), 2))
    ladder = ladder_strip(style, frame.width, rules.min_length)
    guide = stack(
        [gap(1), paragraph(text, style.text, frame.width), ladder, gap(1)], style.small_gap
    )
    if rows_in(style, room - guide.height) >= _FEWEST_ROWS_UNDER_GUIDE:
        return [], guide, room - guide.height
    if rows_in(style, room - style.space) < _FEWEST_ROWS:
        raise no_room()
    return [guide], gap(style.space), room - style.space


def _columns(style: Style, rules: Rules) -> list[Column]:
    columns = play_columns(style)
    if rules.variation == "words":
        # A numbered line is one word, so it takes all of that word's starts.
        number = Column(style.say("sheet.number"), style.body.width("888") + _COLUMN_PAD)
        return [
            number,
            column(
                style, "sheet.starts", style.body.width("B9 E14") + _COLUMN_PAD, _STARTS_STRETCH
            ),
            *columns[1:],
        ]
    return columns


def _example_word(style: Style, rules: Rules) -> str:
    words = style.say("sheet.example_words").split() or ["…" * rules.min_length]
    return next((word for word in words if len(word) >= rules.min_length), words[-1])


def _example(style: Style, rules: Rules) -> list[list[str]]:
    word = _example_word(style, rules)
    once, twice = (f"{word_score(len(word), finds):,}" for finds in (1, 2))
    if rules.variation == "words":
        starts, points = ("B9", once) if rules.max_finds == 1 else ("B9 E14", twice)
        return [[style.say("sheet.example"), starts, word, points, points]]
    lines = [["B9", f"{style.say('sheet.example')} {word}", once, once], ["E14", word, once, twice]]
    return lines[: rules.max_finds or None]


def _tables(
    style: Style, rules: Rules, width: float, height: float, least: int, lines: int = 0
) -> list[Block]:
    """At least so many runs of lines; more, for the word limit or the lines wanted."""
    example, rows = _example(style, rules), rows_in(style, height)
    numbers = range(1, rules.limit + 1) if rules.variation == "words" else range(0)
    written = [*example, *([str(number)] for number in numbers)]
    count = least * math.ceil((len(example) + (len(numbers) or lines)) / rows / least)
    return [
        ruled(
            style,
            width,
            height,
            _columns(style, rules),
            rows,
            written[run * rows : (run + 1) * rows],
            0 if run else len(example),
        )
        for run in range(count)
    ]


def _boxes(
    style: Style, width: float, rules: Rules, *, wide: bool, in_event: bool = False
) -> Block:
    extra = [_EXTRA_BOX[rules.variation]] if rules.variation in _EXTRA_BOX else []
    usual = ("claimed", "checked", "initials") if in_event else ("score", "previous", "gain")
    labels = [style.say(f"sheet.{key}") for key in (*extra, *usual)]
    space = style.space if wide else style.tight_gap
    least = [max(map(style.label.width, label.split()), default=0) + 1 for label in labels]
    spare = column_width(width - sum(least), len(labels), space)
    even = column_width(width, len(labels), space)
    widths = [even if max(least) <= even else needed + spare for needed in least]
    captions = [
        paragraph(label, style.label, box_width, CENTRE)
        for label, box_width in zip(labels, widths, strict=True)
    ]
    box_top, height = max(caption.height for caption in captions), style.pitch * _BOX_HEIGHT

    def box(box_width: float, pen: Pen, x: float, y: float) -> None:
        left, top = x + _BOX_INSET_ACROSS, y + _BOX_INSET_DOWN
        inner_width, inner_height = box_width - 2 * _BOX_INSET_ACROSS, height - 2 * _BOX_INSET_DOWN
        pen.box(left, top, inner_width, inner_height, None, style.medium_rule, _BOX_RADIUS)

    cells, left = [], 0.0
    for caption, box_width in zip(captions, widths, strict=True):
        cells += [
            (left, box_top - caption.height, caption),
            (left, box_top, Block(height, partial(box, box_width))),
        ]
        left += box_width + space
    note = style.say("sheet.gain_note") if wide and not (style.has_large_type or in_event) else ""
    return stack(
        [
            gap(style.medium_gap),
            placed(cells),
            paragraph(note, style.small, width, RIGHT),
        ]
    )
