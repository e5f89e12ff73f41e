"""The pen that writes one page as SVG. Letters are outlines, so that it needs no font."""

import base64
import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from html import escape
from typing import TYPE_CHECKING, Any

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import tidy
from shukuma_cards.render.backends.curves import Curve, box_corners, rounded_corners
from shukuma_cards.render.layout.colour import Colour, code_of
from shukuma_cards.render.layout.fonts import Font
from shukuma_cards.render.layout.pen import LEFT, Draw, Point, Reference, Stroke
from shukuma_cards.render.layout.type import Type

if TYPE_CHECKING:
    from PIL.Image import Image

# Its remarks on a font's dates and padding would otherwise reach the user's terminal.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class SvgPen:
    """It keeps to plain paths, which word processors and drawing programs all read."""

    def __init__(self, width: float, height: float, title: str) -> None:
        self.page_number = 1
        self._fonts: dict[Font, Any] = {}
        self._parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2f}pt" '
            f'height="{height:.2f}pt" viewBox="0 0 {width:.2f} {height:.2f}" role="img">',
            f"<title>{escape(tidy(title))}</title>",
        ]

    def finish(self) -> bytes:
        return "\n".join([*self._parts, "</svg>\n"]).encode()

    def text(self, x: float, y: float, text: str, lettering: Type, align: float = LEFT) -> None:
        lettering = lettering.able_to_set(text)
        if outline := self._outline(x - align * lettering.width(text), y, text, lettering):
            paint = _paint(lettering.colour, None)
            self._parts.append(f'<path aria-label="{escape(text)}" d="{outline}" {paint}/>')

    def _outline(self, x: float, y: float, text: str, lettering: Type) -> str:
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.ttLib import TTFont

        font = lettering.font
        try:
            if font not in self._fonts:
                face = TTFont(io.BytesIO(font.data), fontNumber=0, lazy=True)
                self._fonts[font] = face, face.getGlyphSet()
            face, glyphs = self._fonts[font]
            path, scale = SVGPathPen(glyphs, _figure), lettering.size / face["head"].unitsPerEm
            for character in text:
                glyph = glyphs[face.getGlyphName(font.glyph_of(character))]
                glyph.draw(TransformPen(path, (scale, 0, 0, -scale, x, y)))
                x += lettering.width(character)
        except Exception:  # A damaged font can fail anywhere in the parser.
            raise ShukumaError(
                f"The outlines in {font.file} can't be read. Choose another font."
            ) from None
        return str(path.getCommands())

    def line(self, stroke: Stroke, *points: Point) -> None:
        self._path("M" + "L".join(map(_at, points)), None, stroke)

    def polygon(
        self,
        corners: Sequence[Point],
        fill: Colour | None = None,
        stroke: Stroke | None = None,
        rounding: float = 0,
    ) -> None:
        sharp = "M" + "L".join(map(_at, corners)) + "Z"
        self._path(_curved(rounded_corners(corners, rounding)) if rounding else sharp, fill, stroke)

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
        self._path(_curved(box_corners(x, y, width, height, radius)), fill, stroke)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None = None,
        stroke: Stroke | None = None,
    ) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, fill, stroke, radius)

    def image(
        self, picture: "Image", x: float, y: float, width: float, height: float, *, photo: bool
    ) -> None:
        picture.save(png := io.BytesIO(), "PNG")
        self._parts.append(
            f'<image {_area(x, y, width, height)} preserveAspectRatio="none" '
            f'href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/>'
        )

    def stamp(self, draw: Draw, x: float, y: float) -> None:
        with self._group(f'transform="translate({_at((x, y))})"'):
            draw(self, 0, 0)

    repeat = stamp

    def turned(self, x: float, y: float, degrees: float = 90) -> AbstractContextManager[None]:
        return self._group(f'transform="translate({_at((x, y))}) rotate({degrees:g})"')

    def clipped(
        self, x: float, y: float, width: float, height: float
    ) -> AbstractContextManager[None]:
        name = f"clip-{len(self._parts)}"
        self._parts.append(f'<clipPath id="{name}"><rect {_area(x, y, width, height)}/></clipPath>')
        return self._group(f'clip-path="url(#{name})"')

    def anchor(self, name: str, bookmark: str = "", level: int = 0) -> None:
        """One page has nothing to link to."""

    def refer(self, x: float, y: float, to: Reference, lettering: Type, align: float) -> None:
        self.text(x, y, to.worded(self.page_number), lettering, align)

    def mention(self, word: str, clue: str = "") -> None:
        """Only a book lists its words."""

    @contextmanager
    def _group(self, attribute: str) -> Iterator[None]:
        self._parts.append(f"<g {attribute}>")
        yield
        self._parts.append("</g>")

    def _path(self, steps: str, fill: Colour | None, stroke: Stroke | None) -> None:
        if fill or stroke:
            self._parts.append(f'<path d="{steps}" {_paint(fill, stroke)}/>')


def _figure(number: float) -> str:
    return f"{round(number, 2):g}"


def _at(point: Point) -> str:
    return f"{_figure(point[0])} {_figure(point[1])}"


def _area(x: float, y: float, width: float, height: float) -> str:
    return f'x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}"'


def _curved(curves: Sequence[Curve]) -> str:
    steps = (f"{_at(start)}C{' '.join(map(_at, rest))}" for start, *rest in curves)
    return "M" + "L".join(steps) + "Z"


def _paint(fill: Colour | None, stroke: Stroke | None) -> str:
    paint = f'fill="{code_of(fill) if fill else "none"}"'
    if stroke:
        paint += f' stroke="{code_of(stroke.colour)}" stroke-width="{_figure(stroke.width)}"'
        paint += ' stroke-linejoin="round"' + f' stroke-dasharray="{stroke.dash:g}"' * bool(
            stroke.dash
        )
    return paint
