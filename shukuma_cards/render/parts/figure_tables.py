"""Tables of figures on the page."""

from collections.abc import Iterator, Sequence
from functools import partial

from shukuma_cards.referee.table import Table, shown
from shukuma_cards.render.layout.blocks import Block, gap, paragraph, placed, shifted
from shukuma_cards.render.layout.pen import LEFT, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.furniture import (
    under_heading,
)

_NAMING_COLUMNS = 2  # Rank and player, which every part of a split table repeats.


def table_blocks(style: Style, table: Table, width: float, size: float = 0) -> Iterator[Block]:
    """Text wraps and figures never do. A table that is still too wide is printed in parts."""
    lettering = style.body.sized(size or style.body.size)
    bold, pad = style.strong.sized(lettering.size), lettering.size * 0.45
    label = style.label.sized(max(style.least, lettering.size * 0.85))
    rows = [[shown(cell) for cell in row] for row in table.rows]
    numeric, wanted, least = table.numeric, [], []
    for at, heading in enumerate(table.headings):
        title = max(map(label.width, heading.split()), default=0)
        full = max([title, *(bold.width(row[at]) for row in rows)]) + 2 * pad + 0.1
        wanted.append(max(full, min(label.width(heading) + 2 * pad + 0.1, full * 1.6)))
        least.append(full if numeric[at] else min(full, lettering.size * 8, width * 0.4))

    for part in _parts(least, width):
        widths = _shared([least[at] for at in part], [wanted[at] for at in part], width)
        aligns = [RIGHT if numeric[at] and at else LEFT for at in part]
        line = partial(_row, style, widths, aligns, pad)
        ranked = table.headings[0] == "Rank"
        body = (
            line([r[at] for at in part], bold if ranked and r[0] == "1" else lettering)
            for r in rows
        )
        yield from under_heading(line([table.headings[at] for at in part], label, True), body)
        yield gap(style.space)


def _parts(least: Sequence[float], width: float) -> list[list[int]]:
    naming = list(range(min(_NAMING_COLUMNS, len(least))))
    parts = [naming.copy()]
    for at in range(len(naming), len(least)):
        if parts[-1] != naming and sum(least[c] for c in parts[-1]) + least[at] > width:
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
    text = shifted(placed(parts), down=pad * 0.6)
    height = text.height + pad * 0.6

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, across, height, style.fill("panel") if heading else None)
        stroke = style.medium_rule if heading else style.rule
        pen.line(stroke, (x, y + height - 0.5), (x + across, y + height - 0.5))

    return placed([(0, 0, Block(height, draw)), (0, 0, text)])
