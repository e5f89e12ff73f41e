"""Tables of figures on the page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from shukuma_cards.referee.table import Table, shown
from shukuma_cards.render.layout.blocks import (
    SLACK,
    Block,
    gap,
    keep_with_next,
    paragraph,
    placed,
    shifted,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import LEFT, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.paging import under_heading

# In ems.
_CELL_PAD = 0.45
_HEADING_SIZE = 0.85
_WRAPPED_COLUMN = 8  # Wider text may be made to wrap.
_WRAP_SLACK = 0.02  # Lets text that was measured to fit exactly survive rounding.

_SMALLEST_TABLE_TYPE = 0.9  # In body sizes.
_HEADING_STRETCH = 1.6  # How many times wider a column may grow, to keep its heading on one line.
_ROW_PAD = 0.6  # Above and below the text, as a share of the pad at its sides.

# In points.
_LEAST_CRAMPED_TYPE, _ROUNDING = 12, 0.01
_RULE_LIFT = 0.5


class _Column(NamedTuple):
    """Its widths, in points."""

    least: float
    wanted: float


class _Setting(NamedTuple):
    size: float
    columns: list[_Column]
    parts: list[list[int]]
    """The columns of each."""
    above: int | None
    """The column that has a line to itself, over the rest of its row."""

    @property
    def width(self) -> float:
        return max(sum(self.columns[at].least for at in part) for part in self.parts)


def table_blocks(style: Style, table: Table, width: float, size: float = 0) -> Iterator[Block]:
    """Text wraps between words, and figures never do. The title and headings are on each page."""
    say = style.template.worded
    title, headings = say(table.title), list(map(say, table.headings))
    rows = [[say(shown(cell)) for cell in row] for row in table.rows]
    settings = _settings(style, table, headings, rows, width, size or style.body.size)
    size, columns, parts, above = first_that_fits(
        settings, lambda each: each.width <= width + SLACK
    )
    lettering = style.body.sized(max(style.least, size - _ROUNDING))
    bold, pad = style.strong.sized(lettering.size), lettering.size * _CELL_PAD
    label = style.label.sized(max(style.least, lettering.size * _HEADING_SIZE))
    is_ranked, numeric = table.headings[0] == "Rank", table.numeric
    again = style.say("results.continued", title=title) if title else ""

    def row_of(line: Callable[[list[str], Type], Block], part: list[int], row: list[str]) -> Block:
        cells = line([row[at] for at in part], bold if is_ranked and row[0] == "1" else lettering)
        if above is None:
            return cells
        name = paragraph(row[above], bold, width - 2 * pad)
        return stack([shifted(name, pad, pad * _ROW_PAD), cells])

    for count, part in enumerate(parts):
        widths = _shared([columns[at] for at in part], width)
        aligns = [RIGHT if numeric[at] and at else LEFT for at in part]
        line = partial(_row, style, widths, aligns, pad)
        top = line([headings[at] for at in part], label, True)
        first, later = (
            stack([subhead(style, text, width), top]) if text else top
            for text in (again if count else title, again)
        )
        # No row is left by itself at the foot of a page, or the top of the next.
        kept = (0, 1, len(rows) - 2)
        drawn = (row_of(line, part, row) for row in rows)
        held = (
            keep_with_next(x) if at in kept and at < len(rows) - 1 else x
            for at, x in enumerate(drawn)
        )
        yield from under_heading(first, held, later)
        yield gap(style.space)


def _settings(
    style: Style,
    table: Table,
    headings: list[str],
    rows: list[list[str]],
    width: float,
    size: float,
) -> Iterator[_Setting]:
    """A table that is too wide is set smaller, then in parts, and then with its names apart."""
    bold, names = style.strong.sized(1), list(table.headings)
    cells = [{row[at] for row in rows} for at in range(len(headings))]
    pieces = [max(map(bold.widest_piece, each), default=0) for each in cells]
    wholes = [max(map(bold.width, each), default=0) for each in cells]
    measures = [*zip(headings, pieces, wholes, table.numeric, strict=True)]
    # What tells one row from another comes again in every part.
    naming = [*range(names.index("Word") + 1 if "Word" in names else min(2, len(names)))]

    def at_size(size: float, above: int | None = None) -> _Setting:
        columns = [_column(style, size, *each) for each in measures]
        repeated = [at for at in naming if at != above]
        rest = [at for at in range(len(naming), len(names)) if at != above]
        return _Setting(size, columns, _parts(columns, repeated, rest, width), above)

    fair = max(style.least, style.body.size * _SMALLEST_TABLE_TYPE)
    size = max(fair, size * min(1, width / sum(each.least for each in at_size(size).columns)))
    sizes = [size]
    while sizes[-1] > max(style.least, _LEAST_CRAMPED_TYPE):
        sizes.append(max(style.least, sizes[-1] - 1))
    yield from map(at_size, sizes)
    if "Player" in names:
        yield from (at_size(each, names.index("Player")) for each in sizes)


def _column(
    style: Style, size: float, heading: str, piece: float, whole: float, is_numeric: bool
) -> _Column:
    """Given the widths of its cells' widest word and of its widest cell, in ems."""
    pad = 2 * _CELL_PAD + _WRAP_SLACK
    label = style.strong.sized(max(_HEADING_SIZE, style.least / size))
    unbroken = max(label.widest_piece(heading), piece) + pad
    full = max(unbroken, whole + pad)
    wanted = max(full, min(label.width(heading) + pad, full * _HEADING_STRETCH))
    least = full if is_numeric else max(unbroken, min(full, _WRAPPED_COLUMN))
    return _Column(least * size, wanted * size)


def _parts(
    columns: Sequence[_Column], naming: list[int], rest: list[int], width: float
) -> list[list[int]]:
    parts = [naming.copy()]
    for at in rest:
        if parts[-1] != naming and sum(columns[c].least for c in [*parts[-1], at]) > width + SLACK:
            parts.append(naming.copy())
        parts[-1].append(at)
    return parts


def _shared(columns: list[_Column], width: float) -> list[float]:
    least, wanted = [each.least for each in columns], [each.wanted for each in columns]
    if sum(wanted) <= width:
        return [each * width / sum(wanted) for each in wanted]
    if (excess := sum(least) - width) >= 0:  # The widest gives way first, and figures last.
        cap = max(max(least) - excess, width / len(least))
        capped = [min(each, cap) for each in least]
        return [each * width / sum(capped) for each in capped]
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
        room, fitting = width - 2 * pad, lettering
        if lettering.width(cell) > room and (widest := lettering.widest_piece(cell)) > room:
            fitting = lettering.sized(max(style.least, lettering.size * room / widest - _ROUNDING))
        parts.append((across + pad, 0.0, paragraph(cell, fitting, room, align)))
        across += width
    text = shifted(placed(parts), down=pad * _ROW_PAD)
    height = text.height + pad * _ROW_PAD

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, across, height, style.fill("panel") if heading else None)
        stroke = style.medium_rule if heading else style.rule
        level = y + height - _RULE_LIFT
        pen.line(stroke, (x, level), (x + across, level))

    return placed([(0, 0, Block(height, draw)), (0, 0, text)])
