"""The rules summary, the points ladder and a card's targets."""

from collections.abc import Iterator
from functools import lru_cache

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
    reused,
    rule,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.board import hexagon
from shukuma_cards.render.parts.furniture import gutter, joined, subhead

_RUNGS = 9


def rules_in_full(style: Style, terms: Terms, lettering: Type, width: float) -> Iterator[Block]:
    """The summary with its fuller explanations and the ladder, for a book or a leaflet."""
    more = style.say("rules.link_more"), style.say("rules.score_more"), ""
    for at, (heading, text) in enumerate(summary(style.template, terms)):
        yield subhead(style, heading, width)
        yield from prose(f"{text} {more[at]}", lettering, width)
        if at == 1:
            yield ladder_strip(style, width, terms.rules.min_length)
            yield gap(style.space)


def reading_type(style: Style) -> Type:
    return style.body.sized(max(style.body.size, min(11.5, style.body.size * 1.3)))


@lru_cache(maxsize=8)
def rules_blocks(style: Style, terms: Terms, width: float) -> list[Block]:
    """One block of three columns; or, where they would be too narrow, a block a paragraph."""
    narrow = column_width(width, 3, gutter(style))
    abreast = narrow >= style.body.size * 13
    each = narrow if abreast else width
    heading = style.label.sized(style.body.size)
    parts = [
        stack([paragraph(title, heading, each), paragraph(text, style.body, each)])
        for title, text in summary(style.template, terms)
    ]
    return [reused(side_by_side(parts, narrow + gutter(style)))] if abreast else parts


def ladder_strip(style: Style, width: float, shortest: int) -> Block:
    names = style.say("card.letters"), style.say("card.points")
    indent = max(map(style.label.width, names)) + style.space
    rungs, needed = [], indent
    for length in range(shortest, shortest + _RUNGS + 2):
        points = f"{word_score(length):,}"
        cell = max(style.body.width(points), style.body.width("88")) + style.body.size * 0.8
        if needed + cell <= width:
            rungs.append((str(length), points, cell))
            needed += cell
    spare, line = (width - needed) / max(1, len(rungs)), style.body.leading + 3

    def draw(pen: Pen, x: float, y: float) -> None:
        upper, lower = y + style.body.baseline(line), y + line + style.body.baseline(line)
        pen.box(x, y, width, line, style.fill("panel"))
        pen.line(style.rule, (x, y + line), (x + width, y + line))
        pen.text(x + 3, upper, names[0], style.label)
        pen.text(x + 3, lower, names[1], style.label)
        x += indent
        for length, points, cell in rungs:
            pen.text(x + (cell + spare) / 2, upper, length, style.body, CENTRE)
            pen.text(x + (cell + spare) / 2, lower, points, style.strong, CENTRE)
            x += cell + spare

    return Block(2 * line, draw)


def pips(style: Style, difficulty: str) -> Block:
    """One, two or three filled hexagons of three. The block is 3.3 times as wide as it is tall."""
    size = style.body.size

    def draw(pen: Pen, x: float, y: float) -> None:
        for pip in range(len(DIFFICULTIES)):
            fill = style.colours["accent"] if pip <= DIFFICULTIES.index(difficulty) else None
            centre = (x + size * (0.5 + 1.15 * pip), y + style.body.leading / 2)
            hexagon(pen, centre, size * 0.86, fill, style.stroke("accent", style.light_line), 0.12)

    return Block(style.body.leading, draw)


def pips_width(style: Style) -> float:
    return style.body.size * 3.3


def _targets(style: Style, grade: Grade) -> list[tuple[str, str]]:
    return [(style.say(f"card.target_{n}"), f"{t:,}") for n, t in enumerate(grade.targets, 1)]


def grade_strip(style: Style, width: float, grade: Grade | None) -> Block:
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
    if not parts.targets:
        return level
    scores = joined(*(f"{title} {score}" for title, score in _targets(style, grade)))
    lead = f"{style.say('card.targets')} {style.say('card.targets_note')}:"
    beside = first_that_fits(
        (f"{lead} {scores}", scores, ""), lambda text: indent + style.body.width(text) <= width
    )
    if beside:
        return placed([(0, 0, level), (0, 0, paragraph(beside, style.body, width, RIGHT))])
    return stack([level, paragraph(scores, style.body, width)])


def sidebar_width(style: Style) -> float:
    return style.body.size * 9.6


def sidebar(style: Style, grade: Grade | None, shortest: int, height: float) -> Block:
    """Difficulty, targets and the ladder in a panel, which is taller than asked if it must be."""
    parts, say, pad = style.template.card, style.say, style.body.size * 0.8
    width = sidebar_width(style) - 2 * pad
    line = style.body.leading * max(1.1, min(1.35, height / style.body.leading / 23))
    heavy = rule(style.medium_rule, width, style.heavy_rule_height)

    def pair(left: str, right: str, plain: Type = style.body, bold: Type = style.strong) -> Block:
        room = max(style.body.size, width - bold.width(right) - 2)
        cells = [paragraph(left, plain, room), paragraph(right, bold, width, RIGHT), gap(line)]
        return placed((0, 0, cell) for cell in cells)

    groups = []
    if grade and parts.difficulty:
        room = width - pips_width(style)
        name = say(f"card.{grade.difficulty}")
        word = paragraph(name, style.strong.fitted(name, room, style.least), room)
        level = placed([(0, 0, word), (room, 0, pips(style, grade.difficulty))])
        groups.append(stack([paragraph(say("card.difficulty"), style.label, width), heavy, level]))
    if grade and parts.targets:
        title = paragraph(say("card.targets"), style.label, width)
        note = paragraph(say("card.targets_note"), style.small, width)
        scores = [pair(*target) for target in _targets(style, grade)]
        groups.append(stack([title, heavy, *scores, note]))
    if parts.ladder:
        title = pair(say("card.letters"), say("card.points"), style.label, style.label)
        note = paragraph(say("card.and_so_on"), style.small, width)
        spare = height - 2 * pad - stack([*groups, title, heavy, note], 0).height
        count = min(_RUNGS + 4, max(5, int((spare - 1.6 * pad * len(groups)) // line)))
        lengths = range(shortest, shortest + count)
        rungs = [pair(str(length), f"{word_score(length):,}") for length in lengths]
        groups.append(stack([title, heavy, *rungs, note]))
    if not groups:
        return gap(0)
    spacing = (height - 2 * pad - stack(groups).height) / max(1, len(groups) - 1)
    content = stack(groups, min(4 * pad, max(pad, spacing)))
    panel = content.height + 2 * pad

    def back(pen: Pen, x: float, y: float) -> None:
        fill = style.fill("panel")
        pen.box(x, y, width + 2 * pad, panel, fill, None if fill else style.rule, pad * 0.7)

    return placed([(0, 0, Block(panel, back)), (pad, 0, shifted(content, down=pad))])
