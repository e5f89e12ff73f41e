"""What a page asks of a file format. Distances are in points from the top left corner."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, NamedTuple, Protocol

from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.type import Type

if TYPE_CHECKING:
    from PIL.Image import Image

Point = tuple[float, float]
Draw = Callable[["Pen", float, float], None]
"""Takes the pen, and where to draw."""

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
PAGE_NUMBER = "\0"
"""Stands for it in the wording of a reference."""


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: float = 0


class Reference(NamedTuple):
    anchor: str
    wording: str = PAGE_NUMBER

    def worded(self, page: int) -> str:
        return self.wording.replace(PAGE_NUMBER, str(page))


class Pen(Protocol):
    page_number: int
    """The number of the page that is being drawn."""

    def text(self, x: float, y: float, text: str, lettering: Type, align: float = LEFT) -> None:
        """`y` is the baseline."""

    def line(self, stroke: Stroke, *points: Point) -> None: ...

    def polygon(
        self,
        corners: Sequence[Point],
        fill: Colour | None = None,
        stroke: Stroke | None = None,
        rounding: float = 0,
    ) -> None:
        """`rounding` is the share of each side that a corner's curve takes."""

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour | None = None,
        stroke: Stroke | None = None,
        radius: float = 0,
    ) -> None: ...

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None = None,
        stroke: Stroke | None = None,
    ) -> None: ...

    def image(
        self, picture: "Image", x: float, y: float, width: float, height: float, *, photo: bool
    ) -> None:
        """It is in RGB. A photo may be compressed with some loss."""

    def stamp(self, draw: Draw, x: float, y: float) -> None:
        """Draw something that recurs, storing it in the file only once."""

    def repeat(self, draw: Draw, x: float, y: float) -> None:
        """Likewise, for something too small to be worth storing. It is only lines and text."""

    def turned(self, x: float, y: float, degrees: float = 90) -> AbstractContextManager[None]:
        """Clockwise, with the origin at this point. As a rule, text then runs down the page."""

    def clipped(
        self, x: float, y: float, width: float, height: float
    ) -> AbstractContextManager[None]: ...

    def anchor(self, name: str, bookmark: str = "", level: int = 0) -> None:
        """Name this page. Of several copies, the first has the name."""

    def refer(self, x: float, y: float, to: Reference, lettering: Type, align: float) -> None:
        """Print a reference to an anchor's page, which may be still to come."""

    def mention(self, word: str, clue: str = "") -> None:
        """Note that this page prints a puzzle's word, or the clue for it."""
