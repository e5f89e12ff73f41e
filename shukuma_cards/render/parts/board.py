"""The hexagon grid. One routine draws it for puzzles, answers, covers and mats."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from shukuma_cards.game.answer import Answer, route_of
from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.grid import PLACES, REFS, ROW_NAMES
from shukuma_cards.game.sizes import FULL, Size, on_grid, size_of
from shukuma_cards.render.layout.blocks import Block, Frame, placed, reused, shifted
from shukuma_cards.render.layout.colour import WHITE, Colour
from shukuma_cards.render.layout.pen import CENTRE, Draw, Pen, Point, Stroke
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type

# In tile widths, which are measured from one tile's centre to the next.
ROW_PITCH = math.sqrt(3) / 2
_CORNER = 1 / math.sqrt(3)
TILE_HEIGHT = 2 * _CORNER
BOARD_WIDTH, BOARD_HEIGHT = 10, 10 * ROW_PITCH + TILE_HEIGHT  # Of a full board.
_CORNERS = [
    (_CORNER * math.sin(turn * math.pi / 3), -_CORNER * math.cos(turn * math.pi / 3))
    for turn in range(6)
]
CENTRES: list[Point] = [(column / 2, _CORNER + row * ROW_PITCH) for row, column in PLACES]

# What is on a tile, in tile widths. A letter is lifted when its tile's reference goes beneath.
_LETTER, _LETTER_OVER_REF, _ANSWER_LETTER = 0.58, 0.45, 0.52
_LETTER_LIFT, _REF_SIZE, _REF_DROP = 0.1, 0.165, 0.255
_CLEARANCE, _TAIL_LIFT = 0.015, 0.035  # More of each, for large letters and for small ones.

# An answer's route, in tile widths.
_ROUTE_WEIGHT, _STOP_EDGE = 0.11, 0.045
_MARK = 0.055  # The edge of a marked start.
_LEAST_STOP_RADIUS, _MOST_STOP_RADIUS = 0.37, 0.44

# A word in tiles, in tile widths.
_WORD_TILE, _WORD_LETTER, _WORD_LINK = 0.83, 0.48, 0.16
_DIAGONAL_STEP = 0.5
_MOST_LETTERS_IN_TILES = 10

# The width of a tile, in least type sizes.
_SMALLEST_TILE, _SMALLEST_TILE_WITH_REF = 1.42, 4.2
_TILE_SIZES_PER_POINT = 4

# In ems.
_STAR_SIZE, _STAR_DROP = 1.5, 0.75
_LOWER_CASE_DROP = 0.28
_STOP_RADIUS_ROUND_LETTER = 0.64
_LABEL_MARGIN, _LARGE_LABEL_MARGIN = 1.2, 1.05
_SECOND_LINE = 0.92

_LABEL_CENTRE = 0.4  # From the outside, as a share of its margin.
# The least for one line of them, in widths of the widest.
_COLUMN_NUMBER_PITCH, _LARGE_COLUMN_NUMBER_PITCH = 1.2, 1.5


def hexagon(
    pen: Pen, at: Point, size: float, fill: Colour | None, stroke: Stroke | None, rounding: float
) -> None:
    corners = [(at[0] + across * size, at[1] + down * size) for across, down in _CORNERS]
    pen.polygon(corners, fill, stroke, rounding)


def letter(pen: Pen, x: float, y: float, face: str, lettering: Type) -> None:
    """Centred on the point."""
    lettering, left, drop = _on_tile(lettering, face)
    pen.text(x - left, y + drop, face, lettering)


@lru_cache(maxsize=512)
def _on_tile(lettering: Type, face: str) -> tuple[Type, float, float]:
    """Its type, and how far left of the centre and below it the letter begins."""
    drop = lettering.size * _LOWER_CASE_DROP if face.islower() else lettering.cap_height / 2
    if face == BLANK:  # A star is small and sits high, so it is enlarged and lowered.
        lettering, drop = lettering.sized(lettering.size * _STAR_SIZE), lettering.size * _STAR_DROP
    return lettering, lettering.width(face) / 2, drop


def as_on_tiles(style: Style, letters: str) -> str:
    return letters.lower() if style.template.board.lower_case else letters


def extent(grid: Size) -> tuple[float, float]:
    """In tile widths."""
    return (grid.columns + 1) / 2, (len(grid.rows) - 1) * ROW_PITCH + TILE_HEIGHT


def smallest_tile(style: Style) -> float:
    return style.least * _SMALLEST_TILE


def has_references(style: Style, size: float) -> bool:
    """Inside tiles of this size."""
    return style.tile_references and size >= style.least * _SMALLEST_TILE_WITH_REF


class _Margins(NamedTuple):
    """What a board's row letters and column numbers add to it."""

    left: float
    right: float
    top: float
    foot: float
    is_staggered: bool
    """Too close for one line, the odd numbers drop into the notches between tiles."""


def _margins(style: Style, size: float) -> _Margins:
    label = style.label
    is_roomy = style.has_large_type and not style.close_references
    pitch = _LARGE_COLUMN_NUMBER_PITCH if is_roomy else _COLUMN_NUMBER_PITCH
    is_staggered = label.width("18") * pitch > size / 2
    side, line = label.size * _LABEL_MARGIN, label.leading
    if is_roomy:
        side = label.size * _LARGE_LABEL_MARGIN
        line += is_staggered * label.size * _SECOND_LINE
        return _Margins(side, side, line, line, is_staggered)
    top, foot = (2 * line, 0) if is_staggered else (line, line)
    return _Margins(side, 0 if style.has_large_type else side, top, foot, is_staggered)


def rounded_tile(size: float) -> float:
    """Rounded down, so that like pages share one stored grid."""
    return math.floor(size * _TILE_SIZES_PER_POINT) / _TILE_SIZES_PER_POINT


def tile_to_fit(style: Style, width: float, height: float, grid: Size = FULL) -> float:
    """For a labelled board."""
    size, (wide, tall) = math.inf, extent(grid)
    for _ in range(2):  # Smaller tiles may need a second line of numbers.
        left, right, top, foot, _ = _margins(style, size)
        size = min((width - left - right) / wide, (height - top - foot) / tall)
        size = rounded_tile(size)
    return size


def labelled_width(style: Style, size: float, grid: Size = FULL) -> float:
    return extent(grid)[0] * size + sum(_margins(style, size)[:2])


def centred_board(frame: Frame, tiles: str, height: float, answer: Answer | None = None) -> Block:
    """A labelled board as large as fits, though never too small to read."""
    style, grid = frame.style, size_of(tiles)
    size = max(smallest_tile(style), tile_to_fit(style, frame.width, height, grid))
    return centred_with_labels(frame, board(style, tiles, size, answer), grid, size)


def centred_with_labels(frame: Frame, bare: Block, grid: Size, size: float) -> Block:
    indent = (frame.width - labelled_width(frame.style, size, grid)) / 2
    return shifted(with_labels(frame.style, bare, grid, size), indent)


def labelled_board(style: Style, tiles: str, size: float, answer: Answer | None = None) -> Block:
    return with_labels(style, board(style, tiles, size, answer), size_of(tiles), size)


def with_labels(style: Style, bare: Block, grid: Size, size: float) -> Block:
    margins = _margins(style, size)
    return placed([(0, 0, _labels(style, grid, size)), (margins.left, margins.top, bare)])


def board(
    style: Style,
    tiles: str,
    size: float,
    answer: Answer | None = None,
    *,
    shaded: Collection[int] = (),
    rows: range | None = None,
) -> Block:
    """With an answer, the board steps back and the word's route stands out."""
    look, grid = style.template.board, size_of(tiles)
    if rows:
        some = grid.rows[rows.start : rows.stop]
        grid = grid._replace(rows=some, tiles=sum(some, ()))
    with_refs = has_references(style, size) and not answer
    lettering = style.tile if look.bold and not answer else style.light_tile
    share = _ANSWER_LETTER if answer else look.letter_scale * (_LETTER, _LETTER_OVER_REF)[with_refs]
    lettering = lettering.sized(max(style.least, size * share))
    if answer:
        lettering = lettering.coloured(style.small.colour)
    lift = size * (_LETTER_LIFT + _TAIL_LIFT * look.lower_case) if with_refs else 0
    route, letters = route_of(answer) if answer else (), as_on_tiles(style, on_grid(tiles))
    faces, edges = _tile_layers(style, grid, size, with_refs, bool(answer))
    width = size * (1 - look.spacing)
    grey = _face(width, style.fill("blank"), look.rounding)

    def draw(pen: Pen, x: float, y: float) -> None:
        y -= rows.start * ROW_PITCH * size if rows else 0
        centres = _centres(x, y, size)
        pen.stamp(faces, x, y)
        for tile in grid.tiles:
            if letters[tile] == BLANK or tile in shaded:
                pen.repeat(grey, *centres[tile])
        pen.stamp(edges, x, y)
        for tile in shaded:
            hexagon(
                pen, centres[tile], width, None, style.stroke("accent", size * _MARK), look.rounding
            )
        for tile in grid.tiles:
            if tile not in route:
                across, down = centres[tile]
                letter(pen, across, down - lift, letters[tile], lettering)
        if answer:
            stops = [
                (centres[tile], face, letters[tile] == BLANK)
                for tile, face in zip(route, as_on_tiles(style, answer.word), strict=True)
            ]
            pen.mention(answer.word)
            _route(pen, style, stops, size, style.tile.sized(lettering.size))

    return Block(extent(grid)[1] * size, draw)


@lru_cache(maxsize=8)  # A book's boards all stand in two places.
def _centres(x: float, y: float, size: float) -> list[Point]:
    return [(x + across * size, y + down * size) for across, down in CENTRES]


@lru_cache(maxsize=32)
def _face(width: float, fill: Colour | None, rounding: float) -> Draw:
    return lambda pen, x, y: hexagon(pen, (x, y), width, fill, None, rounding)


def word_in_tiles(style: Style, word: str, width: float, size: float) -> Block | None:
    """A zigzag of linked tiles, centred. None if the text is not one short word."""
    if not (word.isalpha() and len(word := word.upper()) <= _MOST_LETTERS_IN_TILES):
        return None
    steps = [0.0]
    for at in range(1, len(word)):
        steps.append(steps[-1] + (1 if at % 2 else _DIAGONAL_STEP))
    size = min(size, (width - 2) / (steps[-1] + 1))
    look = style.template.board
    lettering = style.tile.sized(max(style.least, size * _WORD_LETTER)).able_to_set(word)

    def draw(pen: Pen, x: float, y: float) -> None:
        x += (width - steps[-1] * size) / 2
        centres = [
            (x + across * size, y + (_CORNER + at // 2 % 2 * ROW_PITCH) * size)
            for at, across in enumerate(steps)
        ]
        pen.line(style.stroke("accent", size * _WORD_LINK), *centres)
        for at, (centre, face) in enumerate(zip(centres, word, strict=True)):
            fill = style.colours["tile" if at else "accent"]
            hexagon(pen, centre, size * _WORD_TILE, fill, style.heavy_rule, look.rounding)
            letter(pen, *centre, face, lettering if at else lettering.coloured(WHITE))

    return Block((2 * _CORNER + ROW_PITCH) * size, draw)


def _route(
    pen: Pen, style: Style, stops: list[tuple[Point, str, bool]], size: float, lettering: Type
) -> None:
    round_letter = lettering.size * _STOP_RADIUS_ROUND_LETTER
    radius = min(size * _MOST_STOP_RADIUS, max(size * _LEAST_STOP_RADIUS, round_letter))
    ring = style.stroke("accent", size * _STOP_EDGE)
    pen.line(style.stroke("accent", size * _ROUTE_WEIGHT), *(at for at, _, _ in stops))
    for step, ((x, y), face, on_blank) in enumerate(stops):
        fill = style.colours["blank" if on_blank else "tile"] if step else ring.colour
        pen.circle(x, y, radius, fill, ring)
        letter(pen, x, y, face, lettering if step else lettering.coloured(WHITE))


@lru_cache(maxsize=32)
def _tile_layers(
    style: Style, grid: Size, size: float, with_refs: bool, faint: bool
) -> tuple[Draw, Draw]:
    """The tiles' faces and their edges, apart, so that a blank's shading can go between."""
    look = style.template.board
    stroke = (
        style.stroke("rule", style.hairline) if faint else style.stroke("edge", look.line_width)
    )
    width = size if faint else size * (1 - look.spacing)
    rounding = 0 if faint else look.rounding
    ref = style.small.sized(max(style.least, size * _REF_SIZE * (1 + look.letter_scale) / 2))
    centres = [(CENTRES[tile][0] * size, CENTRES[tile][1] * size) for tile in grid.tiles]
    drop = size * (_REF_DROP + _CLEARANCE * (look.lower_case or look.letter_scale > 1))

    def faces(pen: Pen, x: float, y: float) -> None:
        for at in centres:
            hexagon(pen, at, width, style.fill("tile"), None, rounding)

    def edges(pen: Pen, x: float, y: float) -> None:
        for at, tile in zip(centres, grid.tiles, strict=True):
            hexagon(pen, at, width, None, stroke, rounding)
            if with_refs:
                pen.text(at[0], at[1] + drop + ref.cap_height / 2, REFS[tile], ref, CENTRE)

    return faces, edges


@lru_cache(maxsize=32)
def _labels(style: Style, grid: Size, size: float) -> Block:
    lettering = style.label.coloured(style.small.colour)
    (left, right, top, foot, is_staggered), (wide, tall) = _margins(style, size), extent(grid)
    bottom, step = top + tall * size, top - lettering.leading
    sides = [
        left * _LABEL_CENTRE,
        *[left + wide * size + right * (1 - _LABEL_CENTRE)] * bool(right),
    ]

    def draw(pen: Pen, x: float, y: float) -> None:
        for row, name in enumerate(ROW_NAMES[: len(grid.rows)]):
            for side in sides:
                letter(pen, x + side, y + top + (_CORNER + row * ROW_PITCH) * size, name, lettering)
        for column in range(1, grid.columns + 1):
            inner, across = column % 2 * is_staggered, x + left + column * size / 2
            for down in [inner * step, bottom + 1 + (1 - inner) * step][: 1 + bool(foot)]:
                pen.text(
                    across, y + down + lettering.baseline() - 1, str(column), lettering, CENTRE
                )

    return reused(Block(bottom + foot, draw))
