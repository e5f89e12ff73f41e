"""What frames a loose page: its head, its foot, and the fields to fill in."""

from collections.abc import Sequence
from functools import lru_cache

from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    keep_with_next,
    paragraph,
    placed,
    reference,
    repeated,
    rule,
    shifted,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT, Pen, Reference
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.board import ROW_PITCH, hexagon

# In title sizes.
_NAME_SIZE, _EMBLEM_TILE = 0.72, 0.5
_TITLE_INDENT = 1.3  # In emblem heights.

# In body sizes.
_SMALLEST_TITLE = 1.1

# The emblem, in its tiles' widths.
_EMBLEM_CENTRES = ((1, 0), (0.5, ROW_PITCH), (1.5, ROW_PITCH))
_EMBLEM_DROP, _EMBLEM_HEIGHT, _EMBLEM_HEXAGON = 0.58, 2.02, 0.84
_EMBLEM_ROUNDING = 0.16  # As a share of a side.

# As shares of the width that there is.
_WIDEST_NAME, _NARROWEST_TITLE_BESIDE_NAME = 0.55, 0.25
_WIDEST_FIELD_LABEL = 0.6
_NAME_FIELD, _DATE_FIELD = 0.68, 0.32
_WIDEST_NUMBERS_BESIDE_NOTE = 0.4

_TITLE_LINES = 2

_GAP_UNDER_SUBHEAD, _GAP_OVER_FOOT = 0.3, 0.7  # In spaces.

_WIDEST_PAGE = 8888  # A stand-in, to keep room for a page number that is not yet known.


def head(
    frame: Frame, title: str, name: str = "", note: str = "", *, emblem: bool = False
) -> Block:
    """A title, with the card's name opposite and a note beneath that. Nothing is ever cut."""
    style, width = frame.style, frame.width
    mark = _emblem(style) if emblem and style.template.card.emblem else gap(0)
    indent = mark.height * _TITLE_INDENT
    name_type = style.title.sized(max(style.heading.size, style.title.size * _NAME_SIZE))
    name_type = name_type.fitted(name, width * _WIDEST_NAME, style.heading.size)
    room = width - indent - name_type.width(name) - style.wide_gap
    title_type = style.title.fitted(title, max(1, room), style.heading.size)
    beside = (
        room > width * _NARROWEST_TITLE_BESIDE_NAME
        and len(title_type.wrap(title, room)) <= _TITLE_LINES
    )
    if not beside:
        room = width - indent
        least = max(style.least, style.body.size * _SMALLEST_TITLE)
        title_type = style.title.fitted(title, room, least, _TITLE_LINES)
    left, right = paragraph(title, title_type, room), paragraph(name, name_type, width, RIGHT)
    baseline = style.title.baseline()
    drop = baseline - title_type.baseline()
    top = placed(
        [
            (0, (style.title.leading - mark.height) / 2, mark),
            (indent, drop, left),
            (0, baseline - name_type.baseline() if beside else drop + left.height, right),
            (0, 0, gap(style.title.leading)),
        ]
    )
    underline = rule(style.heavy_rule, width, style.heavy_rule_height)
    return stack([top, paragraph(note, style.small, width, RIGHT), underline])


@lru_cache(maxsize=4)
def _emblem(style: Style) -> Block:
    size, edge = style.title.size * _EMBLEM_TILE, style.stroke("accent", style.light_line)

    def draw(pen: Pen, x: float, y: float) -> None:
        for at, (across, down) in enumerate(_EMBLEM_CENTRES):
            fill = style.colours["blank" if at == 2 else "accent"]
            centre = (x + across * size, y + (down + _EMBLEM_DROP) * size)
            hexagon(pen, centre, size * _EMBLEM_HEXAGON, fill, edge, _EMBLEM_ROUNDING)

    return repeated(Block(size * _EMBLEM_HEIGHT, draw))


def subhead(style: Style, text: str, width: float, least: float = 0) -> Block:
    heading = paragraph(text, style.title.sized(max(least, style.heading.size)), width)
    return keep_with_next(stack([heading, gap(style.space * _GAP_UNDER_SUBHEAD)]))


def fields(style: Style, width: float, wanted: Sequence[tuple[str, str, float]]) -> Block:
    """Lines to write on, side by side: each a label, its value, and a share of the width."""
    parts, across = [], 0.0
    usable = width - style.space * (len(wanted) - 1)
    for label, value, share in wanted:
        parts.append((across, _field(style, usable * share, label, value)))
        across += usable * share + style.space
    height = max(block.height for _, block in parts)
    return placed((across, height - block.height, block) for across, block in parts)


def _field(style: Style, width: float, label: str, value: str) -> Block:
    indent = min(width * _WIDEST_FIELD_LABEL, style.body.width(label)) + style.small_gap
    lettering = style.heading.coloured(style.body.colour).fitted(
        value, width - indent, style.body.size
    )
    caption, entry = (
        paragraph(label, style.body, indent),
        paragraph(value, lettering, width - indent),
    )
    height = max(style.pitch, entry.height, caption.height)
    return placed(
        [
            (0, height - caption.height, caption),
            (indent, height - entry.height, entry),
            (indent, height, rule(style.rule, width - indent, 1)),
        ]
    )


def name_and_date(frame: Frame, player: str = "", date: str = "") -> Block:
    style = frame.style
    wanted = [
        (style.say("page.name"), player, _NAME_FIELD),
        (style.say("page.date"), date, _DATE_FIELD),
    ]
    return fields(style, frame.width, wanted)


def foot(frame: Frame, note: str, to: Reference | None = None, *, numbered: bool = True) -> Block:
    style, width, lettering = frame.style, frame.width, frame.style.small
    number_width = style.label.width(str(_WIDEST_PAGE)) + style.space if numbered else 0
    reference_width = lettering.width(to.worded(_WIDEST_PAGE)) + style.space if to else 0
    if number_width + reference_width > width * _WIDEST_NUMBERS_BESIDE_NOTE:
        # Large print: the note takes lines of its own.
        top = stack([paragraph(note, lettering, width), gap(lettering.leading)])
    else:
        top = paragraph(note, lettering, width - number_width - reference_width)
    last = max(0, top.height - lettering.leading)

    def number(pen: Pen, x: float, y: float) -> None:
        if numbered:
            pen.text(x + width, y + lettering.baseline(), str(pen.page_number), style.label, RIGHT)

    link = reference(to, lettering, width - number_width) if to else gap(0)
    whole = placed([(0, 0, top), (0, last, link), (0, last, Block(lettering.leading, number))])
    return shifted(whole, down=style.space * _GAP_OVER_FOOT)
