"""Rummy positions as blocks. Each colour has its own shape, so none depends on being seen."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain

from shukuma_cards.render.layout.blocks import (
    SLACK,
    Block,
    Frame,
    gap,
    no_room,
    paragraph,
    placed,
    reused,
    shifted,
    stack,
)
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen, Point
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.names import joined
from shukuma_cards.rummy.puzzles import MOST_TILES, RummyPuzzle
from shukuma_cards.rummy.tiles import COLOURS, SHORTEST_MELD, Meld, Tile

_NAMES = list(COLOURS.values())

# A tile, in tile widths. Its number is centred in a band at the top, with its shape beneath.
_TILE_HEIGHT, _TILE_RADIUS, _MARKED_EDGE = 1.42, 0.13, 0.075
_NUMBER_SIZE, _NUMBER_BAND = 0.62, 0.92
_SHAPE_CENTRE, _SHAPE_RADIUS = 1.06, 0.2

# Rows of tiles, in tile widths.
_TILE_PITCH, _MELD_GAP, _ROW_GAP = 1.06, 0.5, 0.26
_STAND_GAP, _STAND_HEIGHT = 0.06, 0.1
_LEAST_WIDTH_FOR_TWO_ANSWERS = 28

# Counted in tiles.
_SMALLEST_RACK, _LARGE_TILES_ACROSS = 3, 7
_ROW_SHORTFALL = 2.5  # A row may end short of the edge by nearly a whole meld.

# The width of a tile.
_SMALLEST_TILE = 1.45  # In least type sizes.
_PUZZLE_TILE, _ANSWER_TILE = 2.75, 2  # In body sizes.
_LARGEST_USUAL_TILE, _SHRINKING_STEP = 26, 0.5  # In points.
_TILE_OVER_ANSWER = 0.85  # As a share of the usual width.
_MOST_GROWTH = 0.4  # As a share of the usual width.

# An empty tile, to write in.
_WRITING_TILE = 20  # In points.
_LARGE_WRITING_TILE = 1.6  # In least type sizes.
_WRITING_HEIGHT, _WRITING_PITCH = 1.25, 1.38  # In its own widths.

_TOP_INSET = 2.0  # In points.
_CELL_GAP = 1.05  # In spaces.

# The colours' shapes, in shape radii. Blue's is a ring.
_RING_RADIUS, _RING_WEIGHT = 0.8, 0.38
_SHAPE_CORNERS: dict[str, list[Point]] = {
    "black": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    "orange": [(0, -1), (1.1, 0.9), (-1.1, 0.9)],
    "red": [(0, -1.2), (0.85, 0), (0, 1.2), (-0.85, 0)],
}

# The legend, in ems.
_LEGEND_SHAPE_RADIUS, _LEGEND_INDENT, _LEGEND_GAP = 0.4, 1.3, 1.2


def puzzle_name(style: Style, puzzle: RummyPuzzle) -> str:
    seed = style.say("page.seed", seed=puzzle.seed) if puzzle.seed else ""
    level = style.say(f"card.{puzzle.difficulty}")
    return joined(style.say("rummy.puzzle", number=f"{puzzle.number:03}"), level, seed)


def _smallest_tile(style: Style) -> float:
    return style.least * _SMALLEST_TILE


def _usual_tile(style: Style, *, with_rack: bool) -> float:
    wanted = style.body.size * (_PUZZLE_TILE if with_rack else _ANSWER_TILE)
    return max(_smallest_tile(style), min(_LARGEST_USUAL_TILE, wanted))


def _room_needed(style: Style, width: float, size: float, *, with_rack: bool) -> float:
    """Enough for any puzzle at this tile size, so that pages can be planned without them."""
    places = (width / size + _MELD_GAP) / (_TILE_PITCH + _MELD_GAP / SHORTEST_MELD)
    on_table = MOST_TILES - _SMALLEST_RACK * with_rack
    rows = math.ceil(on_table / max(SHORTEST_MELD, places - _ROW_SHORTFALL)) + with_rack
    return rows * (_TILE_HEIGHT + _ROW_GAP) * size + style.label.leading * 2 * with_rack


def position(frame: Frame, puzzle: RummyPuzzle) -> Block:
    return _position(frame, puzzle)[0]


def centred_position(frame: Frame, puzzle: RummyPuzzle) -> Block:
    block, size = _position(frame, puzzle)
    rows = (_laid(frame.width, size, melds) for melds in (puzzle.table, [tuple(puzzle.rack)]))
    wide = max(left for spots in rows for left, _ in spots) + size + 2
    return shifted(block, max(0, frame.width - wide) / 2)


def _position(frame: Frame, puzzle: RummyPuzzle) -> tuple[Block, float]:
    """With the width of its tiles."""
    style, width = frame.style, frame.width
    table, rack = (
        paragraph(style.say(f"rummy.{key}"), style.label, width) for key in ("table", "rack")
    )

    def sized(size: float) -> Block:
        on_table = stack([table, _melds(style, width, size, puzzle.table, Counter())])
        in_hand = _melds(style, width, size, [tuple(puzzle.rack)], Counter(), stand=True)
        spare = frame.height - on_table.height - rack.height - in_hand.height - SLACK
        return stack([on_table, gap(max(0, min(style.small_gap, spare))), rack, in_hand])

    return _largest(frame, sized, with_rack=True)


def melds_alone(frame: Frame, melds: Sequence[Meld]) -> Block:
    sized = partial(_melds, frame.style, frame.width, melds=melds, marked=Counter())
    return _largest(frame, sized, with_rack=False)[0]


def large_meld(frame: Frame, meld: Meld) -> Block:
    """Centred, as an ornament."""
    size = max(_smallest_tile(frame.style), frame.width / _LARGE_TILES_ACROSS)
    tiles = _melds(frame.style, frame.width, size, [meld], Counter())
    return shifted(tiles, (frame.width - len(meld) * _TILE_PITCH * size) / 2)


def position_to_solve(frame: Frame, puzzle: RummyPuzzle) -> Block:
    """With empty tiles beneath it for the answer, as far as there is room."""
    needed = writing_height(frame.style, frame.width)
    least = _room_needed(frame.style, frame.width, _smallest_tile(frame.style), with_rack=True)
    tiles = position(
        frame._replace(height=max(min(least, frame.height), frame.height - needed)), puzzle
    )
    return stack([tiles, empty_tiles(frame._replace(height=frame.height - tiles.height))])


def _writing_tile(style: Style, width: float) -> tuple[float, int, int]:
    """Its width, how many go across, and how many rows any answer needs."""
    across = max(
        1, int((width - 2) / (max(_WRITING_TILE, style.least * _LARGE_WRITING_TILE) * _TILE_PITCH))
    )
    # A space follows each meld, and a row may end short by nearly a whole one.
    places = MOST_TILES + MOST_TILES // SHORTEST_MELD - 1
    return (width - 2) / across / _TILE_PITCH, across, math.ceil(places / max(1, across - 1))


def writing_height(style: Style, width: float) -> float:
    if not style.template.card.lines:
        return 0
    size, _, rows = _writing_tile(style, width)
    return _writing_label(style, width).height + rows * size * _WRITING_PITCH + 1


def _writing_label(style: Style, width: float) -> Block:
    label = paragraph(style.say("rummy.answer"), style.label, width)
    return stack([gap(style.tight_gap), label, gap(_TOP_INSET)])


def empty_tiles(frame: Frame) -> Block:
    """None at all, if too few would fit to be of use."""
    style, label = frame.style, _writing_label(frame.style, frame.width)
    size, across, needed = _writing_tile(style, frame.width)
    rows = min(2 * needed, int((frame.height - label.height) / (size * _WRITING_PITCH)))
    if rows < needed or not style.template.card.lines:
        return gap(0)
    return stack([label, *[_empty_row(style, size, across)] * rows])


@lru_cache(maxsize=8)
def _empty_row(style: Style, size: float, count: int) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        for left in (x + 1 + at * size * _TILE_PITCH for at in range(count)):
            pen.box(left, y, size, size * _WRITING_HEIGHT, None, style.rule, size * _TILE_RADIUS)

    return reused(Block(size * _WRITING_PITCH, draw))


def finished_table(frame: Frame, puzzle: RummyPuzzle) -> Block:
    def sized(size: float) -> Block:
        return _melds(frame.style, frame.width, size, puzzle.solution, Counter(puzzle.rack))

    return _largest(frame, sized, with_rack=False)[0]


def _largest(
    frame: Frame, sized: Callable[[float], Block], *, with_rack: bool
) -> tuple[Block, float]:
    """One size for every box of this shape, unless a puzzle would overflow."""
    style = frame.style
    size = _usual_tile(style, with_rack=with_rack)
    for _ in range(round(size * _MOST_GROWTH)):
        if _room_needed(style, frame.width, size + 1, with_rack=with_rack) <= frame.height:
            size += 1
    return first_that_fits(
        ((sized(each), each) for each in _shrinking(size, _smallest_tile(style))),
        lambda tried: tried[0].height <= frame.height,
        or_raise=no_room,
    )


def _shrinking(size: float, smallest: float) -> Iterator[float]:
    yield size
    while size > smallest:
        size = max(smallest, size - _SHRINKING_STEP)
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
    spots, tiles = [*_laid(width, size, melds)], []
    for tile in chain(*melds):
        tiles.append((tile, marked[tile] > 0))
        marked[tile] -= 1
    last, down = spots[-1]

    def draw(pen: Pen, x: float, y: float) -> None:
        for (left, top), (tile, is_marked) in zip(spots, tiles, strict=True):
            _tile(pen, style, x + left + 1, y + top, size, tile, is_marked)
        if stand:
            top = y + down + (_TILE_HEIGHT + _STAND_GAP) * size
            pen.box(x, top, last + size + 2, size * _STAND_HEIGHT, style.colours["accent"])

    return Block(down - _TOP_INSET + (_TILE_HEIGHT + _ROW_GAP) * size, draw)


def _laid(width: float, size: float, melds: Sequence[Meld]) -> Iterator[Point]:
    """Where each tile goes. No meld is broken across rows."""
    across, down = 0.0, _TOP_INSET
    for meld in melds:
        if across and across + len(meld) * _TILE_PITCH * size > width - 1:
            across, down = 0, down + (_TILE_HEIGHT + _ROW_GAP) * size
        for _ in meld:
            yield across, down
            across += _TILE_PITCH * size
        across += _MELD_GAP * size


def _tile(
    pen: Pen, style: Style, x: float, y: float, size: float, tile: Tile, marked: bool
) -> None:
    ink = style.colours[f"rummy_{_NAMES[tile.colour]}"]
    edge = (
        style.stroke("ink", size * _MARKED_EDGE)
        if marked
        else style.stroke("edge", style.light_line)
    )
    fill = style.fill("blank" if marked else "tile")
    pen.box(x, y, size, size * _TILE_HEIGHT, fill, edge, size * _TILE_RADIUS)
    lettering = style.strong.sized(max(style.least, size * _NUMBER_SIZE)).coloured(ink)
    middle, baseline = x + size / 2, y + lettering.baseline(size * _NUMBER_BAND)
    pen.text(middle, baseline, str(tile.number), lettering, CENTRE)
    colour_shape(
        pen, style, middle, y + size * _SHAPE_CENTRE, size * _SHAPE_RADIUS, tile.colour, ink
    )


def colour_shape(
    pen: Pen, style: Style, x: float, y: float, radius: float, colour: int, ink: Colour
) -> None:
    """A square, a ring, a triangle and a diamond."""
    if _NAMES[colour] == "blue":
        ring = style.stroke("ink", radius * _RING_WEIGHT)._replace(colour=ink)
        pen.circle(x, y, radius * _RING_RADIUS, None, ring)
        return
    corners = _SHAPE_CORNERS[_NAMES[colour]]
    pen.polygon([(x + across * radius, y + down * radius) for across, down in corners], ink)


def legend(style: Style, width: float) -> Block:
    lettering, parts, across, down = style.body, [], 0.0, 0.0
    for colour, name in enumerate(_NAMES):
        label = style.say(f"rummy.{name}")
        if across and across + lettering.size * _LEGEND_INDENT + lettering.width(label) > width:
            across, down = 0, down + lettering.leading

        def draw(pen: Pen, x: float, y: float, colour: int = colour) -> None:
            ink = style.colours[f"rummy_{_NAMES[colour]}"]
            colour_shape(
                pen,
                style,
                x + lettering.size / 2,
                y + lettering.leading / 2,
                lettering.size * _LEGEND_SHAPE_RADIUS,
                colour,
                ink,
            )

        indent = across + lettering.size * _LEGEND_INDENT
        parts += [
            (across, down, Block(0, draw)),
            (indent, down, paragraph(label, lettering, width - indent)),
        ]
        across = indent + lettering.width(label) + lettering.size * _LEGEND_GAP
    return stack([placed(parts), gap(style.small_gap)])


def cells_in(frame: Frame, heading: float, *, with_rack: bool) -> tuple[int, int]:
    """How many positions fit across and down, each under a heading of this height."""
    style = frame.style
    size = _usual_tile(style, with_rack=with_rack)
    across = 2 if not with_rack and frame.width >= size * _LEAST_WIDTH_FOR_TWO_ANSWERS else 1
    width = (frame.width - style.double_gap * (across - 1)) / across
    cell = heading + _room_needed(style, width, size, with_rack=with_rack) + style.space * _CELL_GAP
    least = heading + _room_needed(style, width, _smallest_tile(style), with_rack=with_rack)
    return across, max(int((frame.height + style.space) // cell), frame.height >= least)


def puzzles_down(frame: Frame, heading: float) -> int:
    """How many fit with room for their answers, if the tiles are a little smaller than usual."""
    style, width = frame.style, frame.width
    heading += writing_height(style, width)
    sizes = _smallest_tile(style), _usual_tile(style, with_rack=True) * _TILE_OVER_ANSWER
    least, fair = (
        heading + _room_needed(style, width, size, with_rack=True)
        for size in (sizes[0], max(sizes))
    )
    down = int((frame.height + style.space) // (fair + style.space * _CELL_GAP))
    return max(down, frame.height >= least)
