"""A PDF in the making: a pen that also knows its pages, and how they refer to each other."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from shukuma_cards.game.names import tidy
from shukuma_cards.render.layout.fonts import Font
from shukuma_cards.render.layout.pen import Pen
from shukuma_cards.render.layout.type import Type


class Metadata(NamedTuple):
    title: str
    author: str = ""


class Reference(NamedTuple):
    anchor: str
    wording: Callable[[int], str]
    """The text, given the anchor's page number."""


class Document(Pen):
    """Without metadata it is for a press, and so has no bookmarks or links either."""

    def __init__(self, font: Font, metadata: Metadata | None) -> None:
        epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)  # It would change the bytes, or crash.
        try:
            language = "en" if metadata else None
            options: dict[str, Any] = {"initialFontName": font.name, "lang": language}
            canvas: Any = Canvas("", invariant=1, **options)
        finally:
            if epoch is not None:
                os.environ["SOURCE_DATE_EPOCH"] = epoch
        super().__init__(canvas)
        self.pages = 0
        self._interactive = metadata is not None
        self._anchors: dict[str, int] = {}
        self._promised: list[tuple[str, Reference, Type, float]] = []
        canvas.setTitle(tidy(metadata.title) if metadata else "")
        canvas.setAuthor(tidy(metadata.author) if metadata else "")
        canvas.setSubject("")
        canvas.setCreator("shukuma" if metadata else "")
        if metadata:
            canvas.setViewerPreference("PrintScaling", "None")
        else:
            canvas._doc.info = PDFDictionary()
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
        packed = PDFDictionary({"Filter": PDFArray([PDFName("FlateDecode")])})
        page.Contents, page.stream = PDFStream(packed, zlib.compress(page.stream.encode(), 4)), None

    def anchor(self, name: str, bookmark: str = "", level: int = 0) -> None:
        """Name this page. Of several copies, the first has the name."""
        if name in self._anchors:
            return
        self._anchors[name] = self.pages
        if self._interactive:
            self._canvas.bookmarkPage(name)
            if bookmark:
                self._canvas.addOutlineEntry(tidy(bookmark), name, level, closed=True)

    def refer(self, x: float, y: float, to: Reference, lettering: Type, align: float) -> None:
        """Print a page reference. One to a later page is filled in at the end."""
        if to.anchor in self._anchors:
            self.text(x, y, to.wording(self._anchors[to.anchor]), lettering, align)
        else:
            self._promised.append((name := self._new_form(), to, lettering, align))
            self._place(name, x, y)
        if self._interactive:
            width = lettering.width(to.wording(88))
            area = (x - align * width, -y - 3, x + (1 - align) * width, -y + lettering.size)
            self._canvas.linkRect("", to.anchor, area, relative=1, thickness=0)

    def finish(self) -> bytes:
        for name, to, lettering, align in self._promised:
            text = to.wording(self._anchors[to.anchor])
            self._define(name, partial(Pen.text, text=text, lettering=lettering, align=align))
        usual, rl_config.useA85 = rl_config.useA85, 0  # Slow, and a quarter larger.
        try:
            return bytes(self._canvas.getpdfdata())
        finally:
            rl_config.useA85 = usual
