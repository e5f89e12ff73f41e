"""Loose sheets for a home printer: one page to a sheet, or two with a line to cut along."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from shukuma_cards.errors import ShukumaError, require_one_of
from shukuma_cards.look.template import PAPERS, Template, require_short_title
from shukuma_cards.messages import About
from shukuma_cards.render.backends.pdf import Pdf
from shukuma_cards.render.backends.pdf_catalog import Metadata
from shukuma_cards.render.layout.blocks import Block, Frame
from shukuma_cards.render.layout.style import MM, Style

# A page's shorter side, in points.
_SMALLEST_PAGE, _SMALL_PAGE = 300, 500

_SMALL_PAGE_MARGIN = 0.72  # As a share of the template's.
_SAFE_MARGIN = 8 * MM  # Home printers leave up to a quarter of an inch bare.


@dataclass(frozen=True, kw_only=True)
class PageSetup:
    template: Template
    paper: str = "a4"
    large_print: bool = False
    title: str = ""

    def __post_init__(self) -> None:
        require_one_of("paper size", self.paper, PAPERS)
        require_short_title(self.title)

    def frame(self, *, per_page: int = 1, landscape: bool = False) -> Frame:
        width, height = self.sheet(landscape or per_page == 2)
        width /= per_page
        if min(width, height) < _SMALLEST_PAGE:
            raise ShukumaError(
                "Half of A5 is too small for a card. Use A4 or Letter.", About("paper")
            )
        small = min(width, height) < _SMALL_PAGE
        style = Style(self.template, small_page=small, large_print=self.large_print)
        wanted = self.template.page.margin_mm * MM * (_SMALL_PAGE_MARGIN if small else 1)
        margin = max(_SAFE_MARGIN, wanted)
        return Frame(style, width - 2 * margin, height - 2 * margin)

    def sheet(self, landscape: bool) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height, width) if landscape else (width, height)


class Handout:
    def __init__(self, setup: PageSetup, title: str) -> None:
        self._setup = setup
        self._document = Pdf(Metadata(title))

    def add(
        self, frame: Frame, pages: Iterable[Block], *, per_page: int = 1, landscape: bool = False
    ) -> "Handout":
        width, height = self._setup.sheet(landscape or per_page == 2)
        left, top = (width / per_page - frame.width) / 2, (height - frame.height) / 2
        remaining = iter(pages)
        while sheet := list(islice(remaining, per_page)):
            with self._document.page(width, height) as pen:
                for at, page in enumerate(sheet):
                    page.draw(pen, left + at * width / per_page, top)
                if per_page == 2:
                    pen.line(frame.style.cut, (width / 2, top), (width / 2, height - top))
        return self

    def start_new_sheet(self, *, landscape: bool = False) -> None:
        """For two-sided printing: what follows must not be on the back of what came before."""
        if self._document.pages % 2:
            with self._document.page(*self._setup.sheet(landscape)):
                pass

    def finish(self) -> bytes:
        return self._document.finish()
