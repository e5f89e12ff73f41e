"""Colours, lines and paths as PDF operators.

No zero has a sign. A cache takes 0.0 and -0.0 for the same, so a page would otherwise depend on
which came first.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from shukuma_cards.render.backends.curves import ARC, Curve
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.pen import Point, Stroke

_FIGURES_REMEMBERED = 8192


class _Figures(dict[float, str]):
    def __missing__(self, length: float) -> str:
        if len(self) > _FIGURES_REMEMBERED:
            self.clear()
        self[length] = text = f"{length:z.2f}"
        return text


FIGURES = _Figures()
"""For a length that is likely to come again, as those of lines of text do."""


def exactly(*lengths: float) -> str:
    """A printer checks the size of a page more closely than anything on it."""
    return " ".join([f"{length:.4f}".rstrip("0").removesuffix(".") for length in lengths])


@cache
def ink(colour: Colour) -> str:
    """Greys are given as greys, or a press would print them with four inks."""
    red, green, blue = colour
    return f"{red:g} g" if red == green == blue else f"{red:g} {green:g} {blue:g} rg"


@cache
def nib(stroke: Stroke) -> str:
    return f"{ink(stroke.colour).upper()} {stroke.width:z.2f} w [{stroke.dash or ''}] 0 d 1 j"


@lru_cache(maxsize=64)
def circle_path(radius: float) -> str:
    near, far = radius * ARC, radius
    handles = [(far, near, near, far, 0.0, far)]
    for _ in range(3):
        x1, y1, x2, y2, x3, y3 = handles[-1]
        handles.append((-y1, x1, -y2, x2, -y3, x3))
    curves = (" ".join(f"{value:z.2f}" for value in curve) + " c" for curve in handles)
    return f"{radius:z.2f} 0 m {' '.join(curves)} h"


def _at(point: Point) -> str:
    return f"{point[0]:z.2f} {-point[1]:z.2f}"


def path_through(points: Sequence[Point]) -> str:
    return f"{_at(points[0])} m " + " ".join([f"{_at(point)} l" for point in points[1:]])


def curved_path(curves: Sequence[Curve]) -> str:
    """Closed, and straight from each curve to the next."""
    steps = (
        f"{_at(start)} {'l' if at else 'm'} {_at(first)} {_at(second)} {_at(end)} c"
        for at, (start, first, second, end) in enumerate(curves)
    )
    return " ".join(steps) + " h"
