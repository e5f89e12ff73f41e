"""The front for children: the title on a cloud, and a bee that follows the word."""

import math

from shukuma_cards.render.cover.front import Area, Front
from shukuma_cards.render.cover.tiles import Tiling
from shukuma_cards.render.layout.colour import WHITE, Colour, colour_of, contrast, mixed
from shukuma_cards.render.layout.pen import Pen, Point, Stroke
from shukuma_cards.render.parts.board import hexagon

_SWEETS = tuple(map(colour_of, ("#ffd23f", "#ff9d8a", "#8fdcf0", "#b6e566", "#ffb347", "#dcb8ff")))
_FAR_HILL, _NEAR_HILL, _DARK, _WING = map(colour_of, ("#58b348", "#8fd14f", "#2b2118", "#dff4ff"))
_HOME_FADE = 0.6  # How much paler the hills are, to spare a home printer's ink.
_LEAST_CONTRAST = 1.15  # Of the cloud with the sky.

# As shares of the height that text may use.
_HEADING, _HILLS, _BEE_ROOM = 0.27, 0.13, 0.14

# As shares of the width that text may use.
_TILE, _BEE, _PUFF, _FLOWER = 0.25, 0.19, 0.085, 0.034
_HEADING_INSET = 0.07
_HILL_RADIUS = 1.5
_HILL_TOPS = ((0.88, 0), (0.2, 0.035))
_FLOWERS = ((0.05, 0.035), (0.2, 0), (0.66, -0.03), (0.82, -0.05), (0.96, -0.015))
_TRAIL_DOT, _TRAIL_PITCH, _LOOP = 0.0055, 0.024, 0.045

_PUFF_SIZES = (1, 1.3, 1.08, 1.38, 1.14)  # In puffs.
_PUFF_PITCH = 1.55
_TRAIL_STEPS = 600
_LOOP_FROM, _LOOP_SHARE, _LOOP_PAUSE = 0.45, 0.35, 0.8  # As shares of the flight.
_BEE_TILT = 12  # In degrees.
_PETAL, _PETAL_REACH, _STEM_LENGTH, _STEM = 0.92, 0.9, 2.8, 0.2  # In flower sizes.

# The bee, in its own lengths from its middle.
_BODY, _BODY_RADIUS = (-0.5, -0.31, 1, 0.62), 0.31
_WINGS = ((-0.17, -0.43, 0.2), (0.08, -0.47, 0.23))
_STRIPES = ((-0.25, -0.29, 0.12, 0.58), (-0.02, -0.31, 0.12, 0.62))
_STING = ((-0.47, -0.07), (-0.64, 0), (-0.47, 0.07))
_FEELERS = (((0.33, -0.26), (0.4, -0.47)), ((0.41, -0.2), (0.56, -0.37)))
_EYE, _CHEEK = (0.31, -0.08, 0.045), (0.21, 0.07, 0.05)
_SMILE = ((0.29, 0.1), (0.33, 0.14), (0.38, 0.145), (0.42, 0.115))
_OUTLINE = 0.032


def meadow(front: Front) -> None:
    pen, palette, safe, em = front.pen, front.palette, front.safe, front.em
    puff = safe.width * _PUFF
    text = safe.inset(safe.width * _HEADING_INSET)
    text = text._replace(top=safe.top + puff, height=safe.height * _HEADING)
    heading = front.heading(text, palette.deep, palette.deep)
    cloud = text._replace(height=heading.height)
    author = front.author(safe.width, _DARK)
    horizon = safe.foot - max(safe.height * _HILLS, author.height + 2 * em)

    _hills(front, horizon)
    _cloud(front, cloud, puff)
    heading.draw(pen, cloud.left, cloud.top)
    sky = safe.between(cloud.foot + puff + em / 2, horizon - em)
    flight = sky._replace(height=min(sky.height / 3, safe.height * _BEE_ROOM))
    tiling = Tiling(front, sky.between(flight.foot, sky.foot), safe.width * _TILE)
    _flight(front, flight, tiling)
    tiling.trace(_SWEETS, palette.ink)
    author.draw(pen, safe.left, safe.foot - author.height)


def _cloud(front: Front, area: Area, puff: float) -> None:
    palette = front.palette
    fill = palette.paper if contrast(palette.paper, palette.ground) > _LEAST_CONTRAST else WHITE
    fill = palette.paper if palette.is_on_white else fill
    front.pen.box(*area.inset(-puff / 2), fill, radius=puff)
    across, down = (max(1, round(side / puff / _PUFF_PITCH)) for side in area[2:])
    inner = area.inset(puff / 3)
    spots = [
        (inner.left + inner.width * column / across, inner.top + inner.height * row / down)
        for row in range(down + 1)
        for column in range(across + 1)
        if row in (0, down) or column in (0, across)
    ]
    for at, spot in enumerate(spots):
        front.pen.circle(*spot, puff * _PUFF_SIZES[at % len(_PUFF_SIZES)], fill)


def _hills(front: Front, horizon: float) -> None:
    pen, safe, fade = front.pen, front.safe, _HOME_FADE * front.palette.is_on_white
    radius, size = safe.width * _HILL_RADIUS, safe.width * _FLOWER
    for (across, down), colour in zip(_HILL_TOPS, (_FAR_HILL, _NEAR_HILL), strict=True):
        centre = safe.left + safe.width * across, horizon + safe.width * down + radius
        pen.circle(*centre, radius, mixed(colour, WHITE, fade))
    for at, (across, down) in enumerate(_FLOWERS):
        x, y = safe.left + safe.width * across, horizon + safe.width * down + size
        pen.line(
            Stroke(mixed(_FAR_HILL, _DARK, 1 / 3), size * _STEM),
            (x, y),
            (x, y + size * _STEM_LENGTH),
        )
        _flower(pen, (x, y), size, _SWEETS[1 + at % 2 * 4])


def _flower(pen: Pen, at: Point, size: float, colour: Colour) -> None:
    """Seven tiles."""
    for turn in range(6):
        angle, reach = turn * math.pi / 3, size * _PETAL_REACH
        petal = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)
        hexagon(pen, petal, size * _PETAL, colour, None, 1 / 3)
    hexagon(pen, at, size * _PETAL, _SWEETS[0], None, 1 / 3)


def _flight(front: Front, area: Area, tiling: Tiling) -> None:
    """The bee has left the word's first tile, and loops on its way."""
    (x, y), width = tiling.centre(tiling.route[0]), front.safe.width
    size = min(width * _BEE, area.height)
    end_x, end_y = area.left + area.width - size, area.centre[1] + size / 6
    loop, last = min(width * _LOOP, area.height / 3), (x, y)
    for step in range(_TRAIL_STEPS):
        share = step / _TRAIL_STEPS
        turn = math.tau * min(1, max(0, (share - _LOOP_FROM) / _LOOP_SHARE))
        along = share - _LOOP_SHARE * turn / math.tau * _LOOP_PAUSE
        along /= 1 - _LOOP_SHARE * _LOOP_PAUSE
        across = x + (end_x - size * 2 / 3 - x) * along**2 + loop * math.sin(turn)
        down = end_y + (y - end_y) * (1 - along) ** 4 + loop * (math.cos(turn) - 1)
        if math.dist(last, (across, down)) > width * _TRAIL_PITCH:
            front.pen.circle(*(last := (across, down)), width * _TRAIL_DOT, front.palette.ink)
    with front.pen.turned(end_x, end_y, -_BEE_TILT):
        _bee(front.pen, size)


def _bee(pen: Pen, size: float) -> None:
    def at(*lengths: float) -> list[float]:
        return [each * size for each in lengths]

    def points(spots: tuple[Point, ...]) -> list[Point]:
        return [(across * size, down * size) for across, down in spots]

    outline = Stroke(_DARK, size * _OUTLINE)
    for x, y, radius in (at(*wing) for wing in _WINGS):
        pen.circle(x, y, radius, _WING, outline)
    for feeler in map(points, _FEELERS):
        pen.line(outline, *feeler)
        pen.circle(*feeler[-1], outline.width * 3 / 2, _DARK)
    pen.polygon(points(_STING), _DARK)
    x, y, wide, tall = at(*_BODY)
    pen.box(x, y, wide, tall, _SWEETS[0], outline, size * _BODY_RADIUS)
    for x, y, wide, tall in (at(*stripe) for stripe in _STRIPES):
        pen.box(x, y, wide, tall, _DARK)
    for (x, y, radius), colour in ((at(*_EYE), _DARK), (at(*_CHEEK), _SWEETS[1])):
        pen.circle(x, y, radius, colour)
    pen.line(outline, *points(_SMILE))
