"""The featured puzzle's tiles on a front: a field of them, and the word traced through it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, takewhile

from shukuma_cards.game.grid import READING_STEPS
from shukuma_cards.render.cover.front import Area, Front
from shukuma_cards.render.layout.colour import BLACK, Colour, mixed
from shukuma_cards.render.layout.pen import CENTRE, Point, Stroke
from shukuma_cards.render.parts.board import ROW_PITCH, TILE_HEIGHT, hexagon, letter
from shukuma_cards.render.parts.featured import Spot
from shukuma_cards.render.parts.rummy_positions import colour_shape
from shukuma_cards.rummy.tiles import COLOURS, Tile
from shukuma_cards.words.blocked import rude_spans

Face = str | Tile

# In tile widths, which are measured from one centre to the next.
_TILE, _LETTER, _LIP = 0.91, 0.54, 0.045
_ROUTE_TILE, _ROUTE_LETTER, _LINK = 0.82, 0.5, 0.27
_LARGEST_LETTER = 0.62  # Large print's least size gives way, on a tile too small for it.
_START_RING, _RING_WEIGHT = 0.7, 0.026
_RUMMY_PITCH, _RUMMY_HEIGHT, _RUMMY_RADIUS = 1.34, 1.22, 0.12
_NUMBER_LIFT, _SHAPE_DROP, _SHAPE_RADIUS = 0.02, 0.3, 0.14

_ROUNDING = 0.15  # As a share of a side.
_LIP_DARKNESS = 0.28


class Tiling:
    """With the featured route in the middle of an area, as large as fits it."""

    def __init__(
        self, front: Front, area: Area, largest: float, *, straightened: bool = False
    ) -> None:
        self._front, (faces, route) = front, front.featured[:2]
        self.word = [faces[spot] for spot in route]
        self.route = [(0, 2 * at) for at in range(len(route))] if straightened else route
        self.is_rummy = is_rummy = isinstance(self.word[0], Tile)
        self.pitch, self.tall = (_RUMMY_PITCH,) * 2 if is_rummy else (ROW_PITCH, TILE_HEIGHT)
        rows, columns = zip(*self.route, strict=True)
        wide = (max(columns) - min(columns)) / 2 + 1
        tall = (max(rows) - min(rows)) * self.pitch + self.tall
        self.size: float = min(largest, area.width / wide, area.height / tall)
        self._middle = (max(rows) + min(rows)) / 2, (max(columns) + min(columns)) / 2
        self._centre = area.centre

    def centre(self, spot: Spot) -> Point:
        (x, y), (row, column) = self._centre, self._middle
        return x + (spot[1] - column) * self.size / 2, y + (spot[0] - row) * self.pitch * self.size

    def steps_from_route(self, spot: Spot) -> float:
        here = self.centre(spot)
        return min(math.dist(here, self.centre(each)) for each in self.route) / self.size

    def field(self, area: Area, *, overflows: bool) -> dict[Spot, Face]:
        """The other tiles across the area. Its rows are whole, unless they may overflow it."""
        (x, y), size = self.centre((0, 0)), self.size
        reach = self.tall * size / (2 if overflows else -2)
        first, last = (
            (edge - y) / size / self.pitch for edge in (area.top - reach, area.foot + reach)
        )
        left, right = (2 * (edge - x) / size for edge in (area.left, area.left + area.width))
        faces = self._front.featured.faces
        # Beyond its edges the board comes round again.
        down, across = (max(spot[axis] for spot in faces) // 2 * 2 for axis in (0, 1))
        odd = sum(self.route[0]) % 2
        field = {
            (row, column): faces.get((row, column))
            or faces.get((row % (down or 1), (column - 1) % (across or 1) + 1), "")
            for row in range(math.ceil(first), math.floor(last) + 1)
            for column in range(math.floor(left), math.ceil(right) + 1)
            if (row + column) % 2 == odd
        }
        field |= dict.fromkeys(_in_rude_lines(field), "")
        return {spot: face for spot, face in field.items() if spot not in self.route}

    def tile(self, at: Point, face: Face, fill: Colour, ink: Colour) -> None:
        self._shape(at, _TILE, fill)
        self._face(at, face, _LETTER, ink)

    def _shape(self, at: Point, share: float, fill: Colour) -> None:
        pen, width = self._front.pen, self.size * share
        if self.is_rummy:
            width, tall = self.size * _TILE, self.size * _RUMMY_HEIGHT
            radius = self.size * _RUMMY_RADIUS
            pen.box(at[0] - width / 2, at[1] - tall / 2, width, tall, fill, radius=radius)
        else:
            hexagon(pen, at, width, fill, None, _ROUNDING)

    def _face(self, at: Point, face: Face, share: float, ink: Colour) -> None:
        pen, style, size, (x, y) = self._front.pen, self._front.style, self.size, at
        least = min(style.least, size * _LARGEST_LETTER)
        lettering = style.tile.sized(max(least, size * share)).coloured(ink)
        if isinstance(face, str):
            letter(pen, x, y, face, lettering)
            return
        figures = style.strong.sized(lettering.size).coloured(ink)
        pen.text(x, y - size * _NUMBER_LIFT, str(face.number), figures, CENTRE)
        colour_shape(pen, style, x, y + size * _SHAPE_DROP, size * _SHAPE_RADIUS, face.colour, ink)

    def own_ink(self, face: Face, usual: Colour) -> Colour:
        """A rummy tile's number has its colour."""
        if isinstance(face, str):
            return usual
        return self._front.style.colours[f"rummy_{[*COLOURS.values()][face.colour]}"]

    def trace(
        self, fills: Sequence[Colour], link: Colour, ends: tuple[Point, Point] | None = None
    ) -> None:
        """The fills are taken in turn. The link may run in from one end, and out to the other."""
        front, size, centres = self._front, self.size, list(map(self.centre, self.route))
        path = [ends[0], *centres, ends[1]] if ends else centres
        front.pen.line(Stroke(link, size * _LINK), *path)
        for at, ((x, y), face) in enumerate(zip(centres, self.word, strict=True)):
            fill = front.palette.paper if self.is_rummy else fills[at % len(fills)]
            ink = self.own_ink(face, front.palette.ink_on(fill))
            self._shape((x, y + size * _LIP), _ROUTE_TILE, mixed(fill, BLACK, _LIP_DARKNESS))
            self._shape((x, y), _ROUTE_TILE, fill)
            self._face((x, y), face, _ROUTE_LETTER, ink)
            if not (at or self.is_rummy):
                ring = Stroke(ink, size * _RING_WEIGHT)
                hexagon(front.pen, (x, y), size * _START_RING, None, ring, _ROUNDING)
        if front.featured.word:
            front.pen.mention(front.featured.word)


def _in_rude_lines(field: Mapping[Spot, Face]) -> Iterator[Spot]:
    """A board is screened, but not where its edges meet, nor with its blanks filled in."""
    for down, across in READING_STEPS:
        for row, column in field:
            if (row - down, column - across) not in field:
                steps = ((row + down * step, column + across * step) for step in count())
                line = list(takewhile(field.__contains__, steps))
                for way in (line, line[::-1]):
                    letters = "".join(str(field[spot])[:1].upper() or " " for spot in way)
                    for first, end in rude_spans(letters) if isinstance(field[way[0]], str) else ():
                        yield from way[first:end]
