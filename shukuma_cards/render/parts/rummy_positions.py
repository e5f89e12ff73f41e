"""Rummy positions as blocks. Each colour has its own shape, so none depends on being seen."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from shukuma_cards.render.layout.blocks import Block, Frame, gap, no_room, paragraph, placed, stack
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Colour
from shukuma_cards.render.parts.furniture import joined
from shukuma_cards.rummy.puzzles import MOST_TILES, RummyPuzzle
from shukuma_cards.rummy.tiles import COLOURS, Meld, Tile

_NAMES = list(COLOURS.values())
# In tile widths.
_TALL, _STEP, _MELD_GAP, _ROW_GAP = 1.42, 1.06, 0.5, 0.26


def puzzle_name(style: Style, puzzle: RummyPuzzle) -> str:
    seed = style.say("page.seed", seed=puzzle.seed) if puzzle.seed else ""
    level = style.say(f"card.{puzzle.difficulty}")
    return joined(style.say("rummy.puzzle", number=f"{puzzle.number:03}"), level, seed)


def _smallest_tile(style: Style) -> float:
    return style.least * 1.45


def _usual_tile(style: Style, *, with_rack: bool) -> float:
    return max(_smallest_tile(style), min(26, style.body.size * (2.75 if with_rack else 2)))


def _room_needed(style: Style, width: float, size: float, *, with_rack: bool) -> float:
    """Enough for any puzzle at this tile size, so that pages can be planned without them."""
    places = (width / size + _MELD_GAP) / (_STEP + _MELD_GAP / 3)
    # A row may end short of the edge by nearly a whole meld.
    rows = math.ceil((MOST_TILES - 3 * with_rack) / max(3, places - 2.5)) + with_rack
    return rows * (_TALL + _ROW_GAP) * size + style.label.leading * 2 * with_rack


def position(frame: Frame, puzzle: RummyPuzzle) -> Block:
    style, width = frame.style, frame.width
    table, rack = (
        paragraph(style.say(f"rummy.{k}"), style.label, width) for k in ("table", "rack")
    )

    def sized(size: float) -> Block:
        in_hand = _melds(style, width, size, [tuple(puzzle.rack)], Counter(), stand=True)
        return stack([table, _melds(style, width, size, puzzle.table, Counter()), rack, in_hand])

    return _largest(frame, sized, with_rack=True)


def finished_table(frame: Frame, puzzle: RummyPuzzle) -> Block:
    def sized(size: float) -> Block:
        return _melds(frame.style, frame.width, size, puzzle.solution, Counter(puzzle.rack))

    return _largest(frame, sized, with_rack=False)


def _largest(frame: Frame, sized: Callable[[float], Block], *, with_rack: bool) -> Block:
    """One size for every box of this shape, unless a puzzle would overflow."""
    style = frame.style
    size = _usual_tile(style, with_rack=with_rack)
    for _ in range(round(size * 0.4)):
        if _room_needed(style, frame.width, size + 1, with_rack=with_rack) <= frame.height:
            size += 1
    return first_that_fits(
        map(sized, _shrinking(size, _smallest_tile(style))),
        lambda block: block.height <= frame.height,
        or_raise=no_room,
    )


def _shrinking(size: float, smallest: float) -> Iterator[float]:
    yield size
    while size > smallest:
        size = max(smallest, size - 0.5)
        yield size


def _melds(
    style: Style,
    width: float,
    size: float,
    melds: Sequence[Meld],
    marked: Counter[Tile],
    *,
    stand: bool = False,
) -> Block:
    spots, across, down = [], 0.0, 2.0
    for meld in melds:
        if across and across + len(meld) * _STEP * size > width - 1:
            across, down = 0, down + (_TALL + _ROW_GAP) * size
        for tile in meld:
            spots.append((across + 1, down, tile, marked[tile] > 0))
            marked[tile] -= 1
            across += _STEP * size
        across += _MELD_GAP * size

    def draw(pen: Pen, x: float, y: float) -> None:
        for left, top, tile, is_marked in spots:
            _tile(pen, style, x + left, y + top, size, tile, is_marked)
        if stand:
            length = across - (_MELD_GAP + _STEP - 1) * size + 2
            pen.box(
                x, y + down + (_TALL + 0.06) * size, length, size * 0.1, style.colours["accent"]
            )

    return Block(down - 2 + (_TALL + _ROW_GAP) * size, draw)


def _tile(
    pen: Pen, style: Style, x: float, y: float, size: float, tile: Tile, marked: bool
) -> None:
    ink = style.colours[f"rummy_{_NAMES[tile.colour]}"]
    edge = style.stroke("ink", size * 0.075) if marked else style.stroke("edge", style.light_line)
    pen.box(x, y, size, size * _TALL, style.fill("blank" if marked else "tile"), edge, size * 0.13)
    lettering = style.strong.sized(max(style.least, size * 0.62)).coloured(ink)
    pen.text(x + size / 2, y + lettering.baseline(size * 0.92), str(tile.number), lettering, CENTRE)
    _shape(pen, style, x + size / 2, y + size * 1.06, size * 0.2, tile.colour, ink)


def _shape(pen: Pen, style: Style, x: float, y: float, r: float, colour: int, ink: Colour) -> None:
    """A square, a ring, a triangle and a diamond."""
    if _NAMES[colour] == "blue":
        pen.circle(x, y, r * 0.8, None, style.stroke("ink", r * 0.38)._replace(colour=ink))
        return
    corners = {
        "black": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
        "orange": [(0, -1), (1.1, 0.9), (-1.1, 0.9)],
        "red": [(0, -1.2), (0.85, 0), (0, 1.2), (-0.85, 0)],
    }[_NAMES[colour]]
    pen.polygon([(x + across * r, y + down * r) for across, down in corners], ink)


def legend(style: Style, width: float) -> Block:
    lettering, parts, across, down = style.body, [], 0.0, 0.0
    for colour, name in enumerate(_NAMES):
        label = style.say(f"rummy.{name}")
        if across and across + lettering.size * 1.3 + lettering.width(label) > width:
            across, down = 0, down + lettering.leading

        def draw(pen: Pen, x: float, y: float, colour: int = colour) -> None:
            ink = style.colours[f"rummy_{_NAMES[colour]}"]
            _shape(
                pen,
                style,
                x + lettering.size / 2,
                y + lettering.leading / 2,
                lettering.size * 0.4,
                colour,
                ink,
            )

        indent = across + lettering.size * 1.3
        parts += [
            (across, down, Block(0, draw)),
            (indent, down, paragraph(label, lettering, width - indent)),
        ]
        across = indent + lettering.width(label) + lettering.size * 1.2
    return stack([placed(parts), gap(style.small_gap)])


def cells_in(frame: Frame, heading: float, *, with_rack: bool) -> tuple[int, int]:
    """How many positions fit across and down, each under a heading of this height."""
    style = frame.style
    size = _usual_tile(style, with_rack=with_rack)
    across = 2 if not with_rack and frame.width >= size * 28 else 1
    width = (frame.width - style.double_gap * (across - 1)) / across
    cell = heading + _room_needed(style, width, size, with_rack=with_rack) + style.space * 1.05
    least = heading + _room_needed(style, width, _smallest_tile(style), with_rack=with_rack)
    return across, max(int((frame.height + style.space) // cell), frame.height >= least)
