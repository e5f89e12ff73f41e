"""A PDF document, put together from pages in their order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from shukuma_cards.render.backends.pdf_catalog import (
    Bookmark,
    Link,
    Metadata,
    write_catalog,
    write_info,
    write_links,
)
from shukuma_cards.render.backends.pdf_file import PdfFile, Stream
from shukuma_cards.render.backends.pdf_fonts import Use, write_fonts
from shukuma_cards.render.backends.pdf_operators import exactly
from shukuma_cards.render.backends.pdf_page import Anchor, DrawnPage, OpenReference, Part, Sheet
from shukuma_cards.render.backends.pdf_pen import PdfPen

_LINK_DEPTH = 3  # How far a link reaches below its baseline, in points.
_TYPICAL_PAGE_NUMBER = 88  # A link is sized before its page is known.

Mentions = dict[tuple[str, str], list[int]]
"""The pages that print each word, or each word's clue."""


class Pdf:
    """Without metadata it is for a press, and so has no bookmarks or links either."""

    def __init__(self, metadata: Metadata | None, *, lists_words: bool = False) -> None:
        self._file, self._metadata = PdfFile(), metadata
        self._pen = PdfPen(lists_words=lists_words)
        self.anchors: dict[str, int] = {}
        """The page of each."""
        self.mentions: Mentions = defaultdict(list)
        self._page_tree, self._fonts = self._file.reserve(), self._file.reserve()
        self._page_objects: list[int] = []
        self._parts: dict[str, int] = {}
        self._uses: set[Use] = set()
        self._references: list[tuple[int, OpenReference]] = []
        self._bookmarks: list[Bookmark] = []
        self._links: list[Link] = []

    @property
    def pages(self) -> int:
        return len(self._page_objects)

    @contextmanager
    def page(self, width: float, height: float, bleed: float = 0) -> Iterator[PdfPen]:
        """To draw the next page, and add it."""
        self._pen.begin(self.pages + 1, Sheet(width, height, bleed))
        yield self._pen
        self.add(self._pen.end())

    def add(self, page: DrawnPage) -> None:
        file, (width, height, bleed) = self._file, page.sheet
        self._page_objects.append(file.reserve())
        self._uses |= page.uses
        for anchor in page.anchors:
            self._note(anchor)
        mentions, number = self.mentions, self.pages
        for mention in page.mentions:
            mentions[mention].append(number)
        contents = " ".join([f"{self._content(each)} 0 R" for each in page.contents])
        entries = f"/Type /Page /Parent {self._page_tree} 0 R {self._resources(page.parts)}"
        entries += f" /Contents [{contents}]"
        entries += f" /MediaBox [0 0 {exactly(width + 2 * bleed, height + 2 * bleed)}]"
        if bleed:
            entries += f" /TrimBox [{exactly(bleed, bleed, width + bleed, height + bleed)}]"
        references = [each for each in page.contents if isinstance(each, OpenReference)]
        if self._metadata and references:
            links = " ".join([self._link(each, page.sheet) for each in references])
            entries += f" /Annots [{links}]"
        file.write(f"<< {entries} >>", self._page_objects[-1])

    def finish(self) -> bytes:
        file, pages = self._file, self._page_objects
        for number, reference in self._references:
            page = self.anchors[reference.to.anchor]
            file.write_stream(self._pen.filling(reference, page), number=number)
        write_fonts(file, self._uses | self._pen.uses, self._fonts)
        write_links(file, self._links, {name: pages[at - 1] for name, at in self.anchors.items()})
        kids = " ".join([f"{page} 0 R" for page in pages])
        file.write(f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>", self._page_tree)
        interactive = self._metadata is not None
        catalog = write_catalog(file, self._page_tree, self._bookmarks, interactive=interactive)
        return file.finish(catalog, write_info(file, self._metadata))

    def _content(self, content: Stream | OpenReference) -> int:
        if isinstance(content, Stream):
            return self._file.write_stream(content)
        self._references.append((number := self._file.reserve(), content))
        return number

    def _note(self, anchor: Anchor) -> None:
        if anchor.name in self.anchors:
            return
        self.anchors[anchor.name] = self.pages
        if self._metadata and anchor.bookmark:
            top = self._bookmarks
            beside = top[-1].within if anchor.level and top else top
            beside.append(Bookmark(anchor.bookmark, self._page_objects[-1], []))

    def _link(self, reference: OpenReference, sheet: Sheet) -> str:
        x, y, to, lettering, align = reference
        width = lettering.width(to.worded(_TYPICAL_PAGE_NUMBER))
        left, base = sheet.origin[0] + x - align * width, sheet.origin[1] - y
        area = exactly(left, base - _LINK_DEPTH, left + width, base + lettering.size)
        self._links.append(Link(self._file.reserve(), area, to.anchor))
        return f"{self._links[-1].number} 0 R"

    def _resources(self, parts: Iterable[Part]) -> str:
        placed = " ".join([f"/{part.name} {self._stored(part)} 0 R" for part in parts])
        return f"/Resources << /Font {self._fonts} 0 R /XObject << {placed} >> >>"

    def _stored(self, part: Part) -> int:
        if part.name not in self._parts:
            resources = "" if part.parts is None else self._resources(part.parts)
            self._parts[part.name] = self._file.write_stream(part.stream, resources)
        return self._parts[part.name]
