"""The pen that writes PDF. Nothing else touches reportlab's canvas or its private document.

It hands reportlab finished operators, which is several times quicker than its drawing calls on
pages that hold a thousand letters.
"""

import hashlib
import io
import math
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.lib.utils import ImageReader, TimeStamp
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from shukuma_cards.game.names import tidy
from shukuma_cards.render.backends.curves import box_corners, rounded_corners
from shukuma_cards.render.backends.pdf_operators import (
    circle_path,
    curved_path,
    ink,
    nib,
    path_through,
)
from shukuma_cards.render.layout.fonts import Font
from shukuma_cards.render.layout.pen import LEFT, Draw, Point, Reference, Stroke
from shukuma_cards.render.layout.type import Colour, Type

if TYPE_CHECKING:
    from PIL.Image import Image

_FORM_REACH = 3_000  # A form clips what it draws, so make its box larger than any page.
_JPEG_QUALITY = 93
_LINK_DEPTH = 3  # How far a link reaches below its baseline, in points.
_TYPICAL_PAGE_NUMBER = 88  # A link is sized before its page is known.

# reportlab has one register of fonts, and subsets each font through one read position.
_FONTS = threading.Lock()

# Every file has one date, so that the same job gives the same bytes.
_MILLENNIUM = SimpleNamespace(t=946_684_800.0, YMDhms=(2000, 1, 1, 0, 0, 0), dhh=0, dmm=0)


def _time_stamp(invariant: Any = None) -> Any:
    """reportlab's own obeys SOURCE_DATE_EPOCH. Other callers in this process still get that."""
    return _MILLENNIUM if invariant is _MILLENNIUM else TimeStamp(invariant)


vars(pdfdoc)["TimeStamp"] = _time_stamp


@cache
def _registered(font: Font) -> Any:
    with _FONTS:
        pdfmetrics.registerFont(font.ttf)
        return pdfmetrics.getFont(font.name)


def _with_own_id(pdf: bytes) -> bytes:
    """reportlab's comes from the date, so files would share it, and a viewer may confuse them."""
    body, mark, trailer = pdf.rpartition(b"/ID")
    own = hashlib.sha256(body).hexdigest()[:32].encode()
    return body + mark + b"\n[<%b><%b>]" % (own, own) + trailer.partition(b"]")[2]


class Metadata(NamedTuple):
    title: str
    author: str = ""


Mentions = dict[tuple[str, str], list[int]]
"""The pages that print each word, or each word's clue."""


class PdfPen:
    """Without metadata it is for a press, and so has no bookmarks or links either."""

    def __init__(self, font: Font, metadata: Metadata | None, *, lists_words: bool = False) -> None:
        options: dict[str, Any] = {
            "invariant": _MILLENNIUM,
            "initialFontName": _registered(font).fontName,
            "lang": "en" if metadata else None,
        }
        canvas: Any = Canvas("", **options)
        self._canvas, self._put = canvas, canvas.addLiteral
        self._forms: WeakKeyDictionary[Draw, str] = WeakKeyDictionary()
        self._form_count = 0
        self._repeated: WeakKeyDictionary[Draw, str] = WeakKeyDictionary()
        self._selected = cache(self._select)
        self.pages = 0
        self._interactive = metadata is not None
        self._anchors: dict[str, int] = {}
        self._lists_words = lists_words
        self.mentions: Mentions = {}
        self._promised: list[tuple[str, Reference, Type, float]] = []
        canvas.setTitle(tidy(metadata.title) if metadata else "")
        canvas.setAuthor(tidy(metadata.author) if metadata else "")
        canvas.setSubject("")
        canvas.setCreator("shukuma" if metadata else "")
        if metadata:
            canvas.setViewerPreference("PrintScaling", "None")
        else:
            canvas._doc.info = pdfdoc.PDFDictionary()
            canvas._doc.info.digest = lambda _: None

    @contextmanager
    def page(self, width: float, height: float, bleed: float = 0) -> Iterator[None]:
        """The size and the origin are those of the trimmed page."""
        self.pages += 1
        self._canvas.setPageSize((width + 2 * bleed, height + 2 * bleed))
        if bleed:
            self._canvas.setTrimBox((bleed, bleed, width + bleed, height + bleed))
        self._canvas.translate(bleed, height + bleed)
        yield
        self._canvas.showPage()
        # reportlab would hold every page as text until the end.
        page = self._canvas._doc.Pages.pages[-1]
        packed = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFArray([pdfdoc.PDFName("FlateDecode")])})
        page.Contents, page.stream = (
            pdfdoc.PDFStream(packed, zlib.compress(page.stream.encode(), 4)),
            None,
        )

    def anchor(self, name: str, bookmark: str = "", level: int = 0) -> None:
        if name in self._anchors:
            return
        self._anchors[name] = self.pages
        if self._interactive:
            self._canvas.bookmarkPage(name)
            if bookmark:
                self._canvas.addOutlineEntry(tidy(bookmark), name, level, closed=True)

    def refer(self, x: float, y: float, to: Reference, lettering: Type, align: float) -> None:
        """A reference to a later page is a form, which is filled in at the end."""
        if to.anchor in self._anchors:
            self.text(x, y, to.wording(self._anchors[to.anchor]), lettering, align)
        else:
            self._promised.append((name := self._new_form(), to, lettering, align))
            self._place(name, x, y)
        if self._interactive:
            width = lettering.width(to.wording(_TYPICAL_PAGE_NUMBER))
            area = (
                x - align * width,
                -y - _LINK_DEPTH,
                x + (1 - align) * width,
                -y + lettering.size,
            )
            self._canvas.linkRect("", to.anchor, area, relative=1, thickness=0)

    def mention(self, word: str, clue: str = "") -> None:
        if self._lists_words:
            self.mentions.setdefault((word, clue), []).append(self.pages)

    def finish(self) -> bytes:
        for name, to, lettering, align in self._promised:
            text = to.wording(self._anchors[to.anchor])
            self._define(name, partial(PdfPen.text, text=text, lettering=lettering, align=align))
        with _FONTS:
            return _with_own_id(bytes(self._canvas.getpdfdata()))

    def text(self, x: float, y: float, text: str, lettering: Type, align: float = LEFT) -> None:
        if not text:
            return
        font, size, _ = lettering
        x -= align * font.width(text) * size
        self._put(f"BT {x:.2f} {-y:.2f} Td {self._shown(text, lettering)} ET")

    def _shown(self, text: str, lettering: Type) -> str:
        # reportlab gives these their own codes, in a font's first subset.
        if text.isascii() and text.isprintable():
            return f"{self._selected(lettering, 0)}<{text.encode().hex()}>Tj"
        lettering = lettering._replace(font=lettering.font.able_to_set(text))
        return " ".join(
            f"{self._selected(lettering, subset)}<{codes.hex()}>Tj"
            for subset, codes in _registered(lettering.font).splitString(text, self._canvas._doc)
        )

    def _select(self, lettering: Type, subset: int) -> str:
        name = _registered(lettering.font).getSubsetInternalName(subset, self._canvas._doc)
        return f"{ink(lettering.colour)}{name} {lettering.size:g} Tf"

    def line(self, stroke: Stroke, *points: Point) -> None:
        if len(points) == 2:  # Nearly all are, and a key has a hundred.
            (x, y), (to_x, to_y) = points
            self._put(f"{nib(stroke)} {x:.2f} {-y:.2f} m {to_x:.2f} {-to_y:.2f} l S")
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
        reader = ImageReader(io.BytesIO(jpeg.getvalue()) if photo else picture)
        self._canvas.drawImage(reader, x, -y - height, width, height)

    def stamp(self, draw: Draw, x: float, y: float) -> None:
        if draw not in self._forms:
            self._forms[draw] = name = self._new_form()
            self._define(name, draw)
        self._place(self._forms[draw], x, y)

    def repeat(self, draw: Draw, x: float, y: float) -> None:
        if (operators := self._repeated.get(draw)) is None:
            parts: list[str] = []
            put, self._put = self._put, parts.append
            try:
                draw(self, 0, 0)
            finally:
                self._put = put
            operators = self._repeated[draw] = " ".join(parts)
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

    def _new_form(self) -> str:
        self._form_count += 1
        return f"f{self._form_count}"

    def _define(self, name: str, draw: Draw) -> None:
        self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        draw(self, 0, 0)
        self._canvas.endForm(compression=0)
        # Left to itself reportlab adds ASCII85, which is slow and a quarter larger.
        form = self._canvas._doc.idToObject[pdfdoc.xObjectName(name)]
        form.Contents = pdfdoc.PDFStream(content=form.stream, filters=[pdfdoc.PDFZCompress])

    def _place(self, name: str, x: float, y: float) -> None:
        self._put(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm")
        self._canvas.doForm(name)
        self._put("Q")

    def _paint(self, path: str, fill: Colour | None, stroke: Stroke | None) -> None:
        if stroke:
            filling = ink(fill) if fill else ""
            self._put(f"{filling} {nib(stroke)} {path} {'B' if fill else 'S'}")
        elif fill:
            self._put(f"{ink(fill)} {path} f")
