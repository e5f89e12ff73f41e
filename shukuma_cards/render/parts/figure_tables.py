"""Tables of figures on the page."""

from collections.abc import Iterator, Sequence
from functools import partial

from shukuma_cards.referee.table import Table, shown
from shukuma_cards.render.layout.blocks import Block, gap, paragraph, placed, shifted
from shukuma_cards.render.layout.pen import LEFT, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.furniture import under_heading

_NAMING_COLUMNS = 2  # Rank and player, which every part of a split table repeats.

# In ems.
_CELL_PAD = 0.45
_HEADING_SIZE = 0.85
_WRAPPED_COLUMN = 8  # Wider text may be made to wrap.

_WRAPPED_COLUMN_SHARE = 0.4  # The same, as a share of the table's width.
_HEADING_STRETCH = 1.6  # How many times wider a column may grow, to keep its heading on one line.
_ROW_PAD = 0.6  # Above and below the text, as a share of the pad at its sides.

# In points.
_WRAP_SLACK = 0.1  # Lets text that was measured to fit exactly survive rounding.
_RULE_LIFT = 0.5


def table_blocks(style: Style, table: Table, width: float, size: float = 0) -> Iterator[Block]:
    """Text wraps and figures never do. A table that is still too wide is printed in parts."""
    lettering = style.body.sized(size or style.body.size)
    bold, pad = style.strong.sized(lettering.size), lettering.size * _CELL_PAD
    label = style.label.sized(max(style.least, lettering.size * _HEADING_SIZE))
    rows = [[shown(cell) for cell in row] for row in table.rows]
    numeric, wanted, least = table.numeric, [], []
    for at, heading in enumerate(table.headings):
        longest_word = max(map(label.width, heading.split()), default=0)
        full = max([longest_word, *(bold.width(row[at]) for row in rows)]) + 2 * pad + _WRAP_SLACK
        wanted.append(
            max(full, min(label.width(heading) + 2 * pad + _WRAP_SLACK, full * _HEADING_STRETCH))
        )
        wrapped = min(full, lettering.size * _WRAPPED_COLUMN, width * _WRAPPED_COLUMN_SHARE)
        least.append(full if numeric[at] else wrapped)

    for part in _parts(least, width):
        widths = _shared([least[at] for at in part], [wanted[at] for at in part], width)
        aligns = [RIGHT if numeric[at] and at else LEFT for at in part]
        line = partial(_row, style, widths, aligns, pad)
        ranked = table.headings[0] == "Rank"
        body = (
            line([row[at] for at in part], bold if ranked and row[0] == "1" else lettering)
            for row in rows
        )
        yield from under_heading(line([table.headings[at] for at in part], label, True), body)
        yield gap(style.space)


def _parts(least: Sequence[float], width: float) -> list[list[int]]:
    naming = list(range(min(_NAMING_COLUMNS, len(least))))
    parts = [naming.copy()]
    for at in range(len(naming), len(least)):
        if parts[-1] != naming and sum(least[column] for column in parts[-1]) + least[at] > width:
            parts.append(naming.copy())
        parts[-1].append(at)
    return parts


def _shared(least: list[float], wanted: list[float], width: float) -> list[float]:
    if sum(wanted) <= width or sum(least) >= width:
        base = wanted if sum(wanted) <= width else least
        return [each * width / sum(base) for each in base]
    share = (width - sum(least)) / (sum(wanted) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]


def _row(
    style: Style,
    widths: Sequence[float],
    aligns: Sequence[float],
    pad: float,
    cells: Sequence[str],
    lettering: Type,
    heading: bool = False,
) -> Block:
    parts, across = [], 0.0
    for cell, width, align in zip(cells, widths, aligns, strict=True):
        parts.append((across + pad, 0.0, paragraph(cell, lettering, width - 2 * pad, align)))
        across += width
    text = shifted(placed(parts), down=pad * _ROW_PAD)
    height = text.height + pad * _ROW_PAD

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, across, height, style.fill("panel") if heading else None)
        stroke = style.medium_rule if heading else style.rule
        level = y + height - _RULE_LIFT
        pen.line(stroke, (x, level), (x + across, level))

    return placed([(0, 0, Block(height, draw)), (0, 0, text)])
