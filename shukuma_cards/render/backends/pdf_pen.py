"""The pen that writes PDF.

It writes finished operators, which is several times quicker than reportlab's drawing calls on
pages that hold a thousand letters.
"""

import io
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from shukuma_cards.render.backends.curves import box_corners, rounded_corners
from shukuma_cards.render.backends.pdf_file import Stream, packed
from shukuma_cards.render.backends.pdf_fonts import Use, font_name, runs_of
from shukuma_cards.render.backends.pdf_operators import (
    FIGURES,
    circle_path,
    curved_path,
    exactly,
    ink,
    nib,
    path_through,
)
from shukuma_cards.render.backends.pdf_page import (
    Anchor,
    DrawnPage,
    OpenReference,
    Part,
    Sheet,
    part_of,
)
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.pen import LEFT, Draw, Point, Reference, Stroke
from shukuma_cards.render.layout.type import Type, type_of

if TYPE_CHECKING:
    from PIL.Image import Image

# A form clips what it draws, so its box is larger than any page.
_FORM = "/Type /XObject /Subtype /Form /BBox [-3000 -3000 3000 3000]"
_PICTURE = "/Type /XObject /Subtype /Image /ColorSpace /DeviceRGB /BitsPerComponent 8"
# ASCII keeps its own codes, and needs no looking up. Brackets and backslashes would need escaping.
_is_plain = re.compile(r"[ -'*-\[\]-~]+").fullmatch
_JPEG_QUALITY = 93


class PdfPen:
    def __init__(self, *, lists_words: bool) -> None:
        self._lists_words = lists_words
        self._forms: WeakKeyDictionary[Draw, Part] = WeakKeyDictionary()
        self._repeated: WeakKeyDictionary[Draw, str] = WeakKeyDictionary()
        self._selected: dict[Type, str] = {}
        self.uses: set[Use] = set()
        """Since the last page ended."""
        self._put = list[str]().append
        self._placed: dict[str, Part] = {}
        """On the page, or in the form, that is being drawn."""

    def begin(self, number: int, sheet: Sheet) -> None:
        self.page_number, self._sheet = number, sheet
        self._operators = [f"1 0 0 1 {exactly(*sheet.origin)} cm"]
        self._put, self._placed = self._operators.append, {}
        self._anchors: list[Anchor] = []
        self._contents: list[Stream | OpenReference] = []
        self._mentions: set[tuple[str, str]] = set()

    def end(self) -> DrawnPage:
        self._pack()
        parts, uses, self.uses = tuple(self._placed.values()), self.uses, set()
        return DrawnPage(self._sheet, self._contents, parts, uses, self._anchors, self._mentions)

    def _pack(self) -> None:
        if self._operators:
            self._contents.append(packed(f"{' '.join(self._operators)}\n".encode()))
            self._operators.clear()

    def anchor(self, name: str, bookmark: str = "", level: int = 0) -> None:
        self._anchors.append(Anchor(name, bookmark, level))

    def refer(self, x: float, y: float, to: Reference, lettering: Type, align: float) -> None:
        self._pack()
        self._contents.append(OpenReference(x, y, to, lettering, align))

    def filling(self, reference: OpenReference, page: int) -> Stream:
        x, y, to, lettering, align = reference
        operators, _ = self._recorded(lambda *_: self.text(x, y, to.worded(page), lettering, align))
        return packed(f"{operators}\n".encode())

    def mention(self, word: str, clue: str = "") -> None:
        if self._lists_words:
            self._mentions.add((word, clue))

    def text(self, x: float, y: float, text: str, lettering: Type, align: float = LEFT) -> None:
        if align or not lettering.font.has_all_ascii:
            x -= align * lettering.width(text)
        if (text.isalnum() and text.isascii()) or _is_plain(text):  # The first is quicker.
            if not (selected := self._selected.get(lettering)):
                selected = self._selected[lettering] = self._select(lettering)
            self._put(f"BT {FIGURES[x]} {FIGURES[-y]} Td {selected}({text})Tj ET")
        elif text:
            lettering.width(text)  # Which refuses a character that the font lacks.
            lettering = type_of(lettering.font.able_to_set(text), lettering.size, lettering.colour)
            self.uses.update([(lettering.font, each) for each in text if not " " <= each <= "~"])
            shown = " ".join(
                f"{self._select(lettering, is_wide)}<{codes.hex()}>Tj"
                for is_wide, codes in runs_of(lettering.font, text)
            )
            self._put(f"BT {FIGURES[x]} {FIGURES[-y]} Td {shown} ET")

    def _select(self, lettering: Type, is_wide: bool = False) -> str:
        self.uses.add((lettering.font, ""))
        return f"{ink(lettering.colour)}{font_name(lettering.font, is_wide)} {lettering.size:g} Tf"

    def line(self, stroke: Stroke, *points: Point) -> None:
        if len(points) == 2:  # Nearly all are, and a key has a hundred.
            (x, y), (to_x, to_y) = points
            self._put(f"{nib(stroke)} {x:z.2f} {FIGURES[-y]} m {to_x:z.2f} {FIGURES[-to_y]} l S")
        else:
            self._paint(path_through(points), None, stroke)

    def polygon(
        self,
        corners: Sequence[Point],
        fill: Colour | None = None,
        stroke: Stroke | None = None,
        rounding: float = 0,
    ) -> None:
        if not (fill or stroke):  # As are the faces of white tiles.
            return
        if not rounding:
            self._paint(path_through(corners) + " h", fill, stroke)
            return
        self._paint(curved_path(rounded_corners(corners, rounding)), fill, stroke)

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
            self._paint(f"{x:z.2f} {-y:z.2f} {width:z.2f} {-height:z.2f} re", fill, stroke)
            return
        self._paint(curved_path(box_corners(x, y, width, height, radius)), fill, stroke)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None = None,
        stroke: Stroke | None = None,
    ) -> None:
        self._put(f"q 1 0 0 1 {x:z.2f} {-y:z.2f} cm")
        self._paint(circle_path(radius), fill, stroke)
        self._put("Q")

    def image(
        self, picture: "Image", x: float, y: float, width: float, height: float, *, photo: bool
    ) -> None:
        entries = f"{_PICTURE} /Width {picture.width} /Height {picture.height}"
        if photo:
            picture.save(jpeg := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
            part = part_of(Stream(f"{entries} /Filter /DCTDecode", jpeg.getvalue()), None)
        else:
            part = part_of(packed(picture.tobytes(), entries), None)
        self._placed[part.name] = part
        self._put(f"q {exactly(width, 0, 0, height, x, -y - height)} cm /{part.name} Do Q")

    def stamp(self, draw: Draw, x: float, y: float) -> None:
        if (part := self._forms.get(draw)) is None:
            operators, parts = self._recorded(draw)
            part = self._forms[draw] = part_of(packed(operators.encode(), _FORM), parts)
        self._placed[part.name] = part
        self._put(f"q 1 0 0 1 {x:z.2f} {-y:z.2f} cm /{part.name} Do Q")

    def repeat(self, draw: Draw, x: float, y: float) -> None:
        if (operators := self._repeated.get(draw)) is None:
            operators = self._repeated[draw] = self._recorded(draw)[0]
        self._put(f"q 1 0 0 1 {x:z.2f} {-y:z.2f} cm {operators} Q")

    @contextmanager
    def turned(self, x: float, y: float, degrees: float = 90) -> Iterator[None]:
        cos, sin = (round(each(math.radians(degrees)), 4) for each in (math.cos, math.sin))
        self._put(f"q {cos:g} {-sin:g} {sin:g} {cos:g} {x:z.2f} {-y:z.2f} cm")
        yield
        self._put("Q")

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        self._put(f"q {x:z.2f} {-y:z.2f} {width:z.2f} {-height:z.2f} re W n")
        yield
        self._put("Q")

    def _recorded(self, draw: Draw) -> tuple[str, tuple[Part, ...]]:
        """Its operators, and the parts that it places."""
        outer, operators, placed = (self._put, self._placed), list[str](), dict[str, Part]()
        self._put, self._placed = operators.append, placed
        draw(self, 0, 0)
        self._put, self._placed = outer
        return " ".join(operators), tuple(placed.values())

    def _paint(self, path: str, fill: Colour | None, stroke: Stroke | None) -> None:
        if stroke:
            filling = ink(fill) if fill else ""
            self._put(f"{filling} {nib(stroke)} {path} {'B' if fill else 'S'}")
        elif fill:
            self._put(f"{ink(fill)} {path} f")
