"""The pen that writes PDF.

It writes finished operators, which is several times quicker than reportlab's drawing calls on
pages that hold a thousand letters.
"""

import io
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from reportlab.lib.utils import ImageReader

from shukuma_cards.render.backends.curves import box_corners, rounded_corners
from shukuma_cards.render.backends.pdf_catalog import (
    Bookmark,
    Link,
    Metadata,
    write_catalog,
    write_info,
    write_links,
)
from shukuma_cards.render.backends.pdf_file import PdfFile
from shukuma_cards.render.backends.pdf_operators import (
    circle_path,
    curved_path,
    figure,
    ink,
    nib,
    path_through,
)
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.pen import LEFT, Draw, Point, Reference, Stroke
from shukuma_cards.render.layout.type import Type, type_of

if TYPE_CHECKING:
    from PIL.Image import Image

# A form clips what it draws, so its box is larger than any page.
_FORM = "/Type /XObject /Subtype /Form /BBox [-3000 -3000 3000 3000]"
# ASCII keeps its own codes, in a font's first subset. Brackets and backslashes would need escaping.
_is_plain = re.compile(r"[ -'*-\[\]-~]+").fullmatch
_JPEG_QUALITY = 93
_LINK_DEPTH = 3  # How far a link reaches below its baseline, in points.
_TYPICAL_PAGE_NUMBER = 88  # A link is sized before its page is known.

Mentions = dict[tuple[str, str], list[int]]
"""The pages that print each word, or each word's clue."""


class PdfPen:
    """Without metadata it is for a press, and so has no bookmarks or links either."""

    def __init__(self, metadata: Metadata | None, *, lists_words: bool = False) -> None:
        self._file, self._metadata, self._lists_words = PdfFile(), metadata, lists_words
        self.pages = 0
        self.anchors: dict[str, int] = {}
        """The page of each."""
        self.mentions: Mentions = defaultdict(list)
        self._page_tree, self._page_objects = self._file.reserve(), list[int]()
        self._origin = 0.0, 0.0
        self._put = list[str]().append
        self._placed: set[int] = set()
        """The forms and images on the page, or in the form, that is being drawn."""
        self._forms: WeakKeyDictionary[Draw, int] = WeakKeyDictionary()
        self._repeated: WeakKeyDictionary[Draw, str] = WeakKeyDictionary()
        self._selected = cache(self._select)
        self._promised: list[tuple[int, Reference, Type, float]] = []
        self._bookmarks: list[Bookmark] = []
        self._links: list[Link] = []

    @contextmanager
    def page(self, width: float, height: float, bleed: float = 0) -> Iterator[None]:
        """The size and the origin are those of the trimmed page."""
        self.pages += 1
        self._page_objects.append(self._file.reserve())
        self._origin, earlier_links = (bleed, height + bleed), len(self._links)
        with self._recording() as operators:
            self._put(f"1 0 0 1 {_exactly(*self._origin)} cm")
            yield
            entries = f"/Type /Page /Parent {self._page_tree} 0 R {self._resources()}"
        entries += f" /Contents {self._file.write_stream(' '.join(operators))} 0 R"
        entries += f" /MediaBox [0 0 {_exactly(width + 2 * bleed, height + 2 * bleed)}]"
        if bleed:
            entries += f" /TrimBox [{_exactly(bleed, bleed, width + bleed, height + bleed)}]"
        if links := [f"{link.number} 0 R" for link in self._links[earlier_links:]]:
            entries += f" /Annots [{' '.join(links)}]"
        self._file.write(f"<< {entries} >>", self._page_objects[-1])

    def anchor(self, name: str, bookmark: str = "", level: int = 0) -> None:
        if name in self.anchors:
            return
        self.anchors[name] = self.pages
        if self._metadata and bookmark:
            beside = self._bookmarks[-1].within if level and self._bookmarks else self._bookmarks
            beside.append(Bookmark(bookmark, self._page_objects[-1], []))

    def refer(self, x: float, y: float, to: Reference, lettering: Type, align: float) -> None:
        """A reference to a later page is a form, which is filled in at the end."""
        if to.anchor in self.anchors:
            self.text(x, y, to.wording(self.anchors[to.anchor]), lettering, align)
        else:
            self._promised.append((form := self._file.reserve(), to, lettering, align))
            self._place(form, x, y)
        if self._metadata:
            width = lettering.width(to.wording(_TYPICAL_PAGE_NUMBER))
            left, base = self._origin[0] + x - align * width, self._origin[1] - y
            area = _exactly(left, base - _LINK_DEPTH, left + width, base + lettering.size)
            self._links.append(Link(self._file.reserve(), area, to.anchor))

    def mention(self, word: str, clue: str = "") -> None:
        if self._lists_words:
            self.mentions[word, clue].append(self.pages)

    def finish(self) -> bytes:
        file, pages = self._file, self._page_objects
        for form, to, lettering, align in self._promised:
            text = to.wording(self.anchors[to.anchor])
            self._define(partial(PdfPen.text, text=text, lettering=lettering, align=align), form)
        write_links(file, self._links, {name: pages[at - 1] for name, at in self.anchors.items()})
        kids = " ".join([f"{page} 0 R" for page in pages])
        file.write(f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>", self._page_tree)
        interactive = self._metadata is not None
        catalog = write_catalog(file, self._page_tree, self._bookmarks, interactive=interactive)
        return file.finish(catalog, write_info(file, self._metadata))

    def text(self, x: float, y: float, text: str, lettering: Type, align: float = LEFT) -> None:
        if align or not lettering.font.has_all_ascii:
            x -= align * lettering.width(text)
        if _is_plain(text):
            self._put(f"BT {figure(x)} {figure(-y)} Td {self._selected(lettering)}({text})Tj ET")
        elif text:
            lettering.width(text)  # Which refuses a character that the font lacks.
            lettering = type_of(lettering.font.able_to_set(text), lettering.size, lettering.colour)
            runs = self._file.in_subsets(lettering.font, text)
            shown = " ".join(f"{self._selected(lettering, n)}<{run.hex()}>Tj" for n, run in runs)
            self._put(f"BT {figure(x)} {figure(-y)} Td {shown} ET")

    def _select(self, lettering: Type, subset: int = 0) -> str:
        name = self._file.font_name(lettering.font, subset)
        return f"{ink(lettering.colour)}{name} {lettering.size:g} Tf"

    def line(self, stroke: Stroke, *points: Point) -> None:
        if len(points) == 2:  # Nearly all are, and a key has a hundred.
            (x, y), (to_x, to_y) = points
            self._put(f"{nib(stroke)} {x:.2f} {figure(-y)} m {to_x:.2f} {figure(-to_y)} l S")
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
            self._paint(f"{x:.2f} {-y:.2f} {width:.2f} {-height:.2f} re", fill, stroke)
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
        self._put(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm")
        self._paint(circle_path(radius), fill, stroke)
        self._put("Q")

    def image(
        self, picture: "Image", x: float, y: float, width: float, height: float, *, photo: bool
    ) -> None:
        jpeg = io.BytesIO()
        if photo:
            picture.save(jpeg, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        image = self._file.add_image(ImageReader(io.BytesIO(jpeg.getvalue()) if photo else picture))
        self._placed.add(image)
        self._put(f"q {_exactly(width, 0, 0, height, x, -y - height)} cm /X{image} Do Q")

    def stamp(self, draw: Draw, x: float, y: float) -> None:
        if (form := self._forms.get(draw)) is None:
            form = self._forms[draw] = self._define(draw)
        self._place(form, x, y)

    def repeat(self, draw: Draw, x: float, y: float) -> None:
        if (operators := self._repeated.get(draw)) is None:
            with self._recording() as recorded:
                draw(self, 0, 0)
            operators = self._repeated[draw] = " ".join(recorded)
        self._put(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm {operators} Q")

    @contextmanager
    def turned(self, x: float, y: float, degrees: float = 90) -> Iterator[None]:
        cos, sin = (round(each(math.radians(degrees)), 4) for each in (math.cos, math.sin))
        self._put(f"q {cos:g} {-sin:g} {sin:g} {cos:g} {x:.2f} {-y:.2f} cm")
        yield
        self._put("Q")

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        self._put(f"q {x:.2f} {-y:.2f} {width:.2f} {-height:.2f} re W n")
        yield
        self._put("Q")

    @contextmanager
    def _recording(self) -> Iterator[list[str]]:
        outer, operators = (self._put, self._placed), list[str]()
        self._put, self._placed = operators.append, set()
        yield operators
        self._put, self._placed = outer

    def _resources(self) -> str:
        placed = " ".join([f"/X{number} {number} 0 R" for number in sorted(self._placed)])
        return f"/Resources << /Font {self._file.fonts} 0 R /XObject << {placed} >> >>"

    def _define(self, draw: Draw, form: int = 0) -> int:
        with self._recording() as operators:
            draw(self, 0, 0)
            entries = f"{_FORM} {self._resources()}"
        return self._file.write_stream(" ".join(operators), entries, form)

    def _place(self, form: int, x: float, y: float) -> None:
        self._placed.add(form)
        self._put(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm /X{form} Do Q")

    def _paint(self, path: str, fill: Colour | None, stroke: Stroke | None) -> None:
        if stroke:
            filling = ink(fill) if fill else ""
            self._put(f"{filling} {nib(stroke)} {path} {'B' if fill else 'S'}")
        elif fill:
            self._put(f"{ink(fill)} {path} f")


def _exactly(*lengths: float) -> str:
    """A printer checks the size of a page more closely than anything on it."""
    return " ".join([f"{length:.4f}".rstrip("0").removesuffix(".") for length in lengths])
