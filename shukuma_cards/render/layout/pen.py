"""Drawing on a page, in points from its top left corner.

The pen hands reportlab finished PDF operators, which is several times quicker than its drawing
calls on pages that hold a thousand letters.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.lib.utils import ImageReader

from shukuma_cards.render.layout.fonts import Font
from shukuma_cards.render.layout.type import Colour, Type

Point = tuple[float, float]
Draw = Callable[[Any, float, float], None]
"""Takes the pen, and where to draw."""

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_ARC = 0.5523  # How far along its tangents a Bézier curve's handles go, to make a quarter circle.
_FORM_REACH = 3_000  # A form clips what it draws, so make its box larger than any page.


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: float = 0


class Pen:
    def __init__(self, canvas: Any) -> None:
        self._canvas, self._put = canvas, canvas.addLiteral
        self._forms: WeakKeyDictionary[Draw, str] = WeakKeyDictionary()
        self._form_count = 0
        self._encoded = lru_cache(maxsize=4096)(self._encode)

    def text(self, x: float, y: float, text: str, lettering: Type, align: float = LEFT) -> None:
        """`y` is the baseline."""
        width, shown = self._encoded(text, lettering.font, lettering.size)
        self._put(f"BT {_ink(lettering.colour)} {x - align * width:.2f} {-y:.2f} Td {shown} ET")

    def _encode(self, text: str, font: Font, size: float) -> tuple[float, str]:
        width, ttf, document = font.width(text) * size, font.ttf, self._canvas._doc
        return width, " ".join(
            f"{ttf.getSubsetInternalName(subset, document)} {size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in ttf.splitString(text, document)
        )

    def line(self, stroke: Stroke, *points: Point) -> None:
        self._paint(_through(points), None, stroke)

    def polygon(
        self,
        corners: Sequence[Point],
        fill: Colour | None = None,
        stroke: Stroke | None = None,
        rounding: float = 0,
    ) -> None:
        """`rounding` is the share of each side that a corner's curve takes."""
        if not rounding:
            self._paint(_through(corners) + " h", fill, stroke)
            return
        turns = [
            (_toward(corner, corners[at - 1], rounding), corner, _toward(corner, after, rounding))
            for at, corner in enumerate(corners)
            for after in [corners[(at + 1) % len(corners)]]
        ]
        self._paint(_curved(turns), fill, stroke)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour | None = None,
        stroke: Stroke | None = None,
        radius: float = 0,
    ) -> None:
        if not radius:
            self._paint(f"{x:.2f} {-y:.2f} {width:.2f} {-height:.2f} re", fill, stroke)
            return
        right, foot = x + width, y + height
        turns = [
            ((x, y + radius), (x, y), (x + radius, y)),
            ((right - radius, y), (right, y), (right, y + radius)),
            ((right, foot - radius), (right, foot), (right - radius, foot)),
            ((x + radius, foot), (x, foot), (x, foot - radius)),
        ]
        self._paint(_curved(turns), fill, stroke)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None = None,
        stroke: Stroke | None = None,
    ) -> None:
        self._put(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm")
        self._paint(_circle(radius), fill, stroke)
        self._put("Q")

    def image(self, picture: ImageReader, x: float, y: float, width: float, height: float) -> None:
        self._canvas.drawImage(picture, x, -y - height, width, height)

    def stamp(self, draw: Draw, x: float, y: float) -> None:
        """Draw something that recurs, storing it in the file only once."""
        if draw not in self._forms:
            self._forms[draw] = name = self._new_form()
            self._define(name, draw)
        self._place(self._forms[draw], x, y)

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator[None]:
        """Inside, the origin is at this point and text runs down the page."""
        self._put(f"q 0 -1 1 0 {x:.2f} {-y:.2f} cm")
        yield
        self._put("Q")

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        self._put(f"q {x:.2f} {-y:.2f} {width:.2f} {-height:.2f} re W n")
        yield
        self._put("Q")

    def _new_form(self) -> str:
        self._form_count += 1
        return f"f{self._form_count}"

    def _define(self, name: str, draw: Draw) -> None:
        self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        draw(self, 0, 0)
        self._canvas.endForm()

    def _place(self, name: str, x: float, y: float) -> None:
        self._put(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm")
        self._canvas.doForm(name)
        self._put("Q")

    def _paint(self, path: str, fill: Colour | None, stroke: Stroke | None) -> None:
        if stroke:
            filling = _ink(fill) if fill else ""
            self._put(f"{filling} {_nib(stroke)} {path} {'B' if fill else 'S'}")
        elif fill:
            self._put(f"{_ink(fill)} {path} f")


@cache
def _ink(colour: Colour) -> str:
    """Greys are given as greys, or a press would print them with four inks."""
    red, green, blue = colour
    return f"{red:g} g" if red == green == blue else f"{red:g} {green:g} {blue:g} rg"


@cache
def _nib(stroke: Stroke) -> str:
    return f"{_ink(stroke.colour).upper()} {stroke.width:.2f} w [{stroke.dash or ''}] 0 d 1 j"


@lru_cache(maxsize=64)
def _circle(radius: float) -> str:
    near, far = radius * _ARC, radius
    handles = [(far, near, near, far, 0.0, far)]
    for _ in range(3):
        a, b, c, d, e, f = handles[-1]
        handles.append((-b, a, -d, c, -f, e))
    curves = (" ".join(f"{value:.2f}" for value in curve) + " c" for curve in handles)
    return f"{radius:.2f} 0 m {' '.join(curves)} h"


def _at(point: Point) -> str:
    return f"{point[0]:.2f} {-point[1]:.2f}"


def _through(points: Sequence[Point]) -> str:
    return f"{_at(points[0])} m " + " ".join([f"{_at(point)} l" for point in points[1:]])


def _toward(here: Point, there: Point, share: float) -> Point:
    return here[0] + (there[0] - here[0]) * share, here[1] + (there[1] - here[1]) * share


def _curved(turns: Sequence[tuple[Point, Point, Point]]) -> str:
    """A closed path that goes from before each corner to after it along a curve."""
    steps = (
        f"{_at(before)} {'l' if at else 'm'} {_at(_toward(before, corner, _ARC))} "
        f"{_at(_toward(after, corner, _ARC))} {_at(after)} c"
        for at, (before, corner, after) in enumerate(turns)
    )
    return " ".join(steps) + " h"
