"""Drawing a book's interior, with its running heads and page numbers."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from shukuma_cards.books.printers import TRIMS
from shukuma_cards.game.names import tidy
from shukuma_cards.render.backends.pdf import Mentions, Pdf
from shukuma_cards.render.backends.pdf_catalog import Metadata
from shukuma_cards.render.backends.pdf_page import DrawnPage, Sheet
from shukuma_cards.render.backends.pdf_pen import PdfPen
from shukuma_cards.render.book.plan import Plan
from shukuma_cards.render.cover.jacket import Jacket
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import LEFT, RIGHT
from shukuma_cards.render.layout.style import INCH
from shukuma_cards.render.pages.book_titles import title_of, volume_of
from shukuma_cards.render.parts.leaf import FRONT_COVER, Leaf, Puzzles
from shukuma_cards.render.parts.names import joined
from shukuma_cards.render.parts.puzzle_page import band_height


class Interior(NamedTuple):
    pdf: bytes
    mentions: Mentions
    puzzle_page: int
    """The first that has one."""
    answer_page: int


def page_drawer(plan: Plan, jacket: Jacket, puzzles: Puzzles) -> Callable[[int], DrawnPage]:
    """It takes page numbers in any order."""
    recipe, pen, title = plan.recipe, PdfPen(lists_words=True), _title(plan)
    sheet = Sheet(*(side * INCH for side in (*TRIMS[recipe.trim_name], recipe.profile.bleed)))

    def drawn(number: int) -> DrawnPage:
        pen.begin(number, sheet)
        if (leaf := plan.leaves[number - 1]) is FRONT_COVER:
            jacket.draw_home_front(pen, puzzles)
        else:
            _draw(pen, plan, leaf, puzzles, title)
        return pen.end()

    return drawn


def interior_of(plan: Plan, pages: Iterable[DrawnPage]) -> Interior:
    pdf = Pdf(None if plan.recipe.profile.binding else Metadata(_title(plan), plan.recipe.author))
    for page in pages:
        pdf.add(page)
    return Interior(pdf.finish(), pdf.mentions, pdf.anchors["puzzle-1"], pdf.anchors["answers"])


def _title(plan: Plan) -> str:
    return joined(title_of(plan.frame.style, plan.recipe), volume_of(plan.frame.style, plan.recipe))


def _draw(pen: PdfPen, plan: Plan, leaf: Leaf, puzzles: Puzzles, title: str) -> None:
    frame, style, small = plan.frame, plan.frame.style, plan.frame.style.small
    width, height = (side * INCH for side in TRIMS[plan.recipe.trim_name])
    margin, on_right = plan.recipe.profile.margin * INCH, style.is_on_right(pen.page_number)
    head_line = margin + small.baseline()
    foot_line = height - margin - small.leading + small.baseline()
    left = width - margin - frame.width if on_right else margin
    outer, inner = (RIGHT, LEFT) if on_right else (LEFT, RIGHT)
    leaf.body(puzzles).draw(pen, left, margin + band_height(style))
    if leaf.running_head:
        # A name too long for one line gives way to the other; neither is ever cut short.
        names = map(tidy, [leaf.running_head, title][:: 1 if on_right else -1])
        name = first_that_fits(chain(names, [""]), lambda text: small.width(text) <= frame.width)
        pen.text(left + outer * frame.width, head_line, name, small, outer)
    if leaf.numbered:
        pen.text(left + outer * frame.width, foot_line, str(pen.page_number), style.label, outer)
    if leaf.cross_reference:
        pen.refer(left + inner * frame.width, foot_line, leaf.cross_reference, small, inner)
