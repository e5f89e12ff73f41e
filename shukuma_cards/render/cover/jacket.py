"""A book's cover: all the way round for a printer, or only a front for printing at home."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.books.printers import COVER_BLEED, TRIMS
from shukuma_cards.books.recipe import FIRST_LAYOUT, Recipe
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.letters import letters_in
from shukuma_cards.game.names import tidy
from shukuma_cards.look.template import Template
from shukuma_cards.messages import Field, quoted
from shukuma_cards.notices import notify
from shukuma_cards.render.backends.pdf import Mentions, Pdf
from shukuma_cards.render.cover import designs, with_art
from shukuma_cards.render.cover.back import Back
from shukuma_cards.render.cover.front import SAFE, Area, Front
from shukuma_cards.render.cover.meadow import meadow
from shukuma_cards.render.cover.palette import palette_of
from shukuma_cards.render.cover.pictures import Picture
from shukuma_cards.render.cover.spine import letter_spine
from shukuma_cards.render.layout.blocks import one_line
from shukuma_cards.render.layout.colour import WHITE
from shukuma_cards.render.layout.pen import CENTRE, Pen, Stroke
from shukuma_cards.render.layout.style import INCH, LARGEST_USUAL_TYPE, SMALLEST_TYPE, Style
from shukuma_cards.render.pages.kinds import book_pages
from shukuma_cards.render.parts.featured import Featured
from shukuma_cards.render.parts.leaf import Puzzles

_DESIGNS: dict[str, Callable[[Front], None]] = {
    "honeycomb": designs.honeycomb,
    "ribbon": designs.ribbon,
    "medallion": designs.medallion,
    "children": meadow,
    "frame": with_art.frame,
    "full": with_art.full,
}

_BLEED = COVER_BLEED * INCH
_ALL_ROUND_ASPECT = 1.2  # Art of a wider shape than this goes all the way round.
_LIKE_SHAPE = 0.07  # As a share of the shape.
_BANNER_EMS = 13  # How many would span the front.

# At home, in points.
_HOME_MARGIN, _HOME_BORDER = 0.35 * INCH, 1.5
_WIDEST_LOGO, _TALLEST_LOGO, _LOGO_PAD = 1.8 * INCH, 0.55 * INCH, 5


class Cover(NamedTuple):
    pdf: bytes
    spine: float
    has_spine_text: bool
    mentions: Mentions


def design_of(recipe: Recipe, template: Template) -> str:
    if recipe.cover:
        return recipe.cover
    if recipe.art:  # An edition from release 1.0.0 has art that was made to fill its cover.
        return "full" if recipe.layout == FIRST_LAYOUT else "frame"
    if template.is_for_children or recipe.words.vocabulary == "children":
        return "children"
    return "ribbon" if recipe.large_print else "honeycomb"


class Jacket:
    """Made before the puzzles, so that a bad picture, colour or text is refused at once."""

    def __init__(self, recipe: Recipe, template: Template) -> None:
        self.design = design_of(recipe, template)
        self.shows_art = self.design in ("frame", "full")
        if self.design == "full" and not recipe.art:
            raise ShukumaError("That cover is all picture. Give one with ", Field("art"), ".")
        self._recipe, self._palette = recipe, palette_of(recipe, template)
        # A cover's type follows its size, and not the size of the text inside.
        template = replace(template, page=replace(template.page, text_size=LARGEST_USUAL_TYPE))
        self._style = Style(template, large_print=recipe.large_print, thick_lines=True)
        self._art = Picture(Path(recipe.art)) if recipe.art and self.shows_art else None
        self._logo = Picture(Path(recipe.logo)) if recipe.logo else None
        self._page = Area(0, 0, *(side * INCH for side in TRIMS[recipe.trim_name]))
        if self._art and not recipe.cover and self.design == "frame":
            self._note_shape(self._art)
        self._back = recipe.profile.binding and Back(self._style, recipe, self._palette, self._page)

    def _note_shape(self, art: Picture) -> None:
        """Art in the shape of a front, or of a whole cover, was probably made to fill it."""
        front = self._page.width / self._page.height
        if any(abs(art.aspect / shape - 1) < _LIKE_SHAPE for shape in (front, 2 * front)):
            advice = Field("cover", "full")
            notify("The art is shown whole, in a frame. To fill the cover, give ", advice, ".")

    def featured(self, puzzles: Puzzles) -> Featured:
        recipe, wanted = self._recipe, letters_in(self._recipe.cover_word or "")
        for kind in sorted(recipe.kinds, key=lambda kind: kind == "rummy"):
            own = {place: puzzles[place] for place in recipe.places_of(kind)}
            if featured := book_pages(kind).featured(self._style, own, wanted):
                return featured
        if recipe.cover_word:
            raise ShukumaError(
                f"{quoted(recipe.cover_word)} is not an answer that the cover can trace. For ",
                Field("cover_word"),
                ", choose a clue's answer, or a word that a puzzle asks for or lists, and give the "
                "book's edition as the recipe.",
            )
        route = [(0, 2 * at) for at in range(1, 6)]
        return Featured(dict.fromkeys(route, ""), route, "", lambda frame: None, "")

    def all_round(self, puzzles: Puzzles, pages: int) -> Cover:
        recipe, page, palette, binding = (
            self._recipe,
            self._page,
            self._palette,
            self._recipe.profile.binding,
        )
        assert binding and self._back
        inches, featured = binding.spine(pages, recipe.stock), self.featured(puzzles)
        spine = Area(page.width, 0, inches * INCH, page.height)
        front = page._replace(left=page.width + spine.width)
        sheet = page._replace(width=front.left + front.width)
        inked = Area(front.left, -_BLEED, front.width + _BLEED, front.height + 2 * _BLEED)
        art = self._art if self.design == "full" else None
        goes_round = art is not None and art.aspect > _ALL_ROUND_ASPECT
        room = spine.width - 2 * binding.text_clearance * INCH if pages >= binding.text_from else 0
        pdf = Pdf(None, lists_words=True)
        with pdf.page(sheet.width, sheet.height, _BLEED) as pen:
            pen.box(*sheet.inset(-_BLEED), palette.ground)
            if art:
                self._fill(pen, art, sheet.inset(-_BLEED) if goes_round else inked)
            self._front(pen, featured, inked, front.inset(SAFE), has_logo=False)
            self._back.draw(pen, featured, self._logo, over_art=goes_round)
            if goes_round and room:
                pen.box(*spine.between(inked.top, inked.foot), palette.ground)
            has_text = letter_spine(pen, self._style, recipe, palette, spine, room)
        return Cover(pdf.finish(), inches, has_text, pdf.mentions)

    def draw_home_front(self, pen: Pen, puzzles: Puzzles) -> None:
        """It keeps clear of the edges, which a home printer can't reach."""
        palette, inked, logo = self._palette, self._page.inset(_HOME_MARGIN), self._logo
        safe = inked.inset(SAFE * 3 / 4)
        wide, tall = logo.within(_WIDEST_LOGO, _TALLEST_LOGO) if logo else (0, 0)
        pen.box(*inked, None if palette.is_on_white else palette.ground)
        if self._art and self.design == "full":
            self._fill(pen, self._art, inked)
        above = safe.between(safe.top, safe.foot - (tall + 2 * _LOGO_PAD) * bool(logo))
        self._front(pen, self.featured(puzzles), inked, above, has_logo=bool(logo))
        if logo:
            spot = Area(safe.centre[0] - wide / 2, safe.foot - tall + _LOGO_PAD, wide, tall)
            pen.box(*spot.inset(-_LOGO_PAD), WHITE, radius=_LOGO_PAD)
            pen.image(logo.filling(wide, tall, WHITE), *spot, photo=False)
        pen.box(*inked, None, Stroke(palette.deep, _HOME_BORDER))

    def _fill(self, pen: Pen, art: Picture, area: Area) -> None:
        pen.image(art.filling(area.width, area.height, self._palette.ground), *area, photo=True)

    def _front(
        self, pen: Pen, featured: Featured, inked: Area, safe: Area, *, has_logo: bool
    ) -> None:
        style, palette = self._style, self._palette
        notice = tidy(style.say("book.large_print")) * self._recipe.large_print
        lettering = style.title.sized(safe.width / _BANNER_EMS).coloured(
            palette.ink_on(palette.accent)
        )
        lettering = lettering.fitted(notice, safe.width, SMALLEST_TYPE)
        top = safe.top - lettering.size / 3
        banner = inked.between(inked.top, top + lettering.size * 4 / 3)
        front = Front(
            pen=pen,
            style=style,
            recipe=self._recipe,
            palette=palette,
            featured=featured,
            art=self._art,
            has_logo=has_logo,
            whole=inked,
            safe=safe.between(banner.foot + lettering.size / 2, safe.foot) if notice else safe,
        )
        with pen.clipped(*inked):
            _DESIGNS[self.design](front)
            if notice:
                pen.box(*banner, palette.accent)
                one_line(notice, lettering, CENTRE, lettering.size).draw(pen, safe.centre[0], top)
