"""The rules summary, the points ladder and a card's targets."""

from collections.abc import Iterator
from functools import lru_cache, partial

from shukuma_cards.game.grade import DIFFICULTIES, Grade
from shukuma_cards.game.rules import word_score
from shukuma_cards.look.rule_text import summary
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    column_width,
    gap,
    paragraph,
    placed,
    prose,
    repeated,
    reused,
    rule,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.board import hexagon
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.names import joined

# How many rungs the ladder has.
_MOST_STRIP_RUNGS, _FEWEST_RUNGS_UNEXPLAINED = 11, 6
_FEWEST_SIDEBAR_RUNGS, _MOST_SIDEBAR_RUNGS = 3, 13

_RULES_COLUMNS = 3

# In body sizes.
_NARROWEST_RULES_COLUMN = 13
_RUNG_PAD = 0.8
_PIP_SIZE, _PIP_PITCH, _FIRST_PIP_CENTRE, _PIPS_WIDTH = 0.86, 1.15, 0.5, 3.3
_SIDEBAR_WIDTH, _SIDEBAR_PAD = 9.6, 0.8

# In points.
_LADDER_ROW_PAD, _LADDER_LABEL_INSET = 3, 3
_PAIR_GAP = 2

# The sidebar's lines, in body leadings. Within these bounds, so many of them fill its height.
_TIGHTEST_LINE, _LOOSEST_LINE = 1.1, 1.35
_SIDEBAR_LINES = 23

# In sidebar pads.
_USUAL_GROUP_GAP, _WIDEST_GROUP_GAP = 1.6, 4
_SIDEBAR_RADIUS = 0.7

_PIP_ROUNDING = 0.12  # As a share of a side.


def rules_in_full(
    style: Style, terms: Terms, lettering: Type, width: float, *, has_blanks: bool = True
) -> Iterator[Block]:
    """The summary with its fuller explanations and the ladder, for a book or a leaflet."""
    scoring = f"{style.say('rules.score_more')} {style.say('rules.doubling')}"
    more = style.say("rules.link_more"), scoring, ""
    for at, (heading, text) in enumerate(summary(style.template, terms, has_blanks=has_blanks)):
        yield subhead(style, heading, width)
        yield from prose(f"{text} {more[at]}", lettering, width)
        if at == 1 and style.template.card.points:
            yield ladder_strip(style, width, terms.rules.min_length)
            yield gap(style.space)


@lru_cache(maxsize=8)
def rules_blocks(
    style: Style, terms: Terms, width: float, *, has_blanks: bool = True
) -> list[Block]:
    """One block of three columns; or, where they would be too narrow, a block a paragraph."""
    narrow = column_width(width, _RULES_COLUMNS, style.wide_gap)
    abreast = narrow >= style.body.size * _NARROWEST_RULES_COLUMN
    text_width = narrow if abreast else width
    heading = style.title.sized(style.body.size)
    parts = [
        stack([paragraph(title, heading, text_width), paragraph(text, style.text, text_width)])
        for title, text in summary(style.template, terms, has_blanks=has_blanks)
    ]
    return [reused(side_by_side(parts, narrow + style.wide_gap))] if abreast else parts


@lru_cache(maxsize=8)
def ladder_strip(style: Style, width: float, shortest: int) -> Block:
    names = style.say("card.letters"), style.say("card.points")
    indent = max(map(style.label.width, names)) + style.space
    rungs, needed = [], indent
    for length in range(shortest, shortest + _MOST_STRIP_RUNGS):
        points = f"{word_score(length):,}"
        cell = max(style.body.width(points), style.body.width("88")) + style.body.size * _RUNG_PAD
        if needed + cell <= width:
            rungs.append((str(length), points, cell))
            needed += cell
    spare, line = (width - needed) / max(1, len(rungs)), style.body.leading + _LADDER_ROW_PAD

    def draw(pen: Pen, x: float, y: float) -> None:
        upper, lower = y + style.body.baseline(line), y + line + style.body.baseline(line)
        pen.box(x, y, width, line, style.fill("panel"))
        pen.line(style.rule, (x, y + line), (x + width, y + line))
        pen.text(x + _LADDER_LABEL_INSET, upper, names[0], style.label)
        pen.text(x + _LADDER_LABEL_INSET, lower, names[1], style.label)
        x += indent
        for length, points, cell in rungs:
            pen.text(x + (cell + spare) / 2, upper, length, style.body, CENTRE)
            pen.text(x + (cell + spare) / 2, lower, points, style.strong, CENTRE)
            x += cell + spare

    strip, note = Block(2 * line, draw), paragraph(style.say("card.and_so_on"), style.small, width)
    return strip if len(rungs) >= _FEWEST_RUNGS_UNEXPLAINED else stack([strip, note])


@lru_cache(maxsize=16)
def pips(style: Style, difficulty: str) -> Block:
    """One, two or three filled hexagons of three."""
    size, edge = style.body.size, style.stroke("accent", style.light_line)

    def draw(pen: Pen, x: float, y: float) -> None:
        for pip in range(len(DIFFICULTIES)):
            fill = style.colours["accent"] if pip <= DIFFICULTIES.index(difficulty) else None
            centre = (x + size * (_FIRST_PIP_CENTRE + _PIP_PITCH * pip), y + style.body.leading / 2)
            hexagon(pen, centre, size * _PIP_SIZE, fill, edge, _PIP_ROUNDING)

    return repeated(Block(style.body.leading, draw))


def pips_width(style: Style) -> float:
    return style.body.size * _PIPS_WIDTH


def _targets(style: Style, grade: Grade) -> list[tuple[str, str]]:
    return [
        (style.say(f"card.target_{number}"), f"{score:,}")
        for number, score in enumerate(grade.targets, 1)
    ]


def grade_strip(style: Style, width: float, grade: Grade | None, *, brief: bool = False) -> Block:
    """Difficulty and then targets, on one line if they fit."""
    parts = style.template.card
    if not grade:
        return gap(0)
    name = style.say(f"card.{grade.difficulty}")
    level, indent = gap(0), 0.0
    if parts.difficulty:
        indent = pips_width(style) + style.small_gap
        label = paragraph(name, style.strong, width - indent)
        level = placed([(0, 0, pips(style, grade.difficulty)), (indent, 0, label)])
        indent += style.strong.width(name) + style.space
    if not (parts.targets and any(grade.targets)):
        return level
    each = [f"{title} {score}" for title, score in _targets(style, grade)]
    scores = joined(*each)
    text = f"{style.say('card.targets')} {_targets_note(style)}:"
    if indent + style.body.width(f"{text} {scores}") <= width:
        return placed(
            [(0, 0, level), (0, 0, paragraph(f"{text} {scores}", style.body, width, RIGHT))]
        )
    # A line may break between targets, but not between a name and its figure.
    lines = [scores] if style.body.width(scores) <= width else [joined(*each[:2]), each[2]]
    figures = (paragraph(line, style.body, width) for line in lines)
    if brief:
        text = f"{style.say('card.targets')} {style.say('card.targets_note')}:"
        note = paragraph(text, style.small, width - indent, RIGHT)
        return stack([placed([(0, 0, level), (indent, 0, note)]), *figures])
    return stack([level, paragraph(text, style.small, width), *figures])


def _targets_note(style: Style) -> str:
    return ", ".join(filter(None, map(style.say, ["card.targets_note", "card.targets_once"])))


def sidebar_width(style: Style) -> float:
    return style.body.size * _SIDEBAR_WIDTH


@lru_cache(maxsize=256)
def _pair(
    style: Style, width: float, line: float, left: str, right: str, *, heads: bool = False
) -> Block:
    plain, bold = (style.label, style.label) if heads else (style.body, style.strong)
    room = max(style.body.size, width - bold.width(right) - _PAIR_GAP)
    cells = [paragraph(left, plain, room), paragraph(right, bold, width, RIGHT), gap(line)]
    return repeated(placed((0, 0, cell) for cell in cells))


def sidebar(style: Style, grade: Grade | None, shortest: int, height: float) -> Block:
    """Difficulty, targets and the ladder in a panel, which is taller than asked if it must be."""
    parts, say, pad = style.template.card, style.say, style.body.size * _SIDEBAR_PAD
    width = sidebar_width(style) - 2 * pad
    filling = height / style.body.leading / _SIDEBAR_LINES
    line = style.body.leading * max(_TIGHTEST_LINE, min(_LOOSEST_LINE, filling))
    underline = rule(style.medium_rule, width, style.heavy_rule_height)

    pair = partial(_pair, style, width, line)
    groups = []
    if grade and parts.difficulty:
        room = width - pips_width(style)
        name = say(f"card.{grade.difficulty}")
        word = paragraph(name, style.strong.fitted(name, room, style.least), room)
        level = placed([(0, 0, word), (room, 0, pips(style, grade.difficulty))])
        groups.append(
            stack([paragraph(say("card.difficulty"), style.label, width), underline, level])
        )
    if grade and parts.targets and any(grade.targets):
        title = paragraph(say("card.targets"), style.label, width)
        note = paragraph(_targets_note(style), style.small, width)
        scores = [pair(*target) for target in _targets(style, grade)]
        groups.append(stack([title, underline, *scores, note]))
    if parts.ladder:
        title = pair(say("card.letters"), say("card.points"), heads=True)
        note = paragraph(say("card.and_so_on"), style.small, width)
        spare = height - 2 * pad - stack([*groups, title, underline, note], 0).height
        fitting = int((spare - _USUAL_GROUP_GAP * pad * len(groups)) // line)
        count = min(_MOST_SIDEBAR_RUNGS, max(_FEWEST_SIDEBAR_RUNGS, fitting))
        lengths = range(shortest, shortest + count)
        rungs = [pair(str(length), f"{word_score(length):,}") for length in lengths]
        groups.append(stack([title, underline, *rungs, note]))
    if not groups:
        return gap(0)
    spacing = (height - 2 * pad - stack(groups).height) / max(1, len(groups) - 1)
    content = stack(groups, min(_WIDEST_GROUP_GAP * pad, max(pad, spacing)))
    panel = _panel(style, width + 2 * pad, content.height + 2 * pad, pad * _SIDEBAR_RADIUS)
    return placed([(0, 0, panel), (pad, pad, content)])


@lru_cache(maxsize=16)
def _panel(style: Style, width: float, height: float, radius: float) -> Block:
    fill = style.fill("panel")
    edge = None if fill else style.rule
    return repeated(
        Block(height, lambda pen, x, y: pen.box(x, y, width, height, fill, edge, radius))
    )
