"""The back of a cover: what the book is, a sample of it, and the barcode."""

from dataclasses import replace
from itertools import product

from shukuma_cards.books.printers import BARCODE_INSET, BARCODE_SIZE, COVER_BLEED
from shukuma_cards.books.recipe import Recipe, isbn_13
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Field
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import CLUES, THEME
from shukuma_cards.render.backends.barcode import ean_13
from shukuma_cards.render.cover.front import Area, balanced
from shukuma_cards.render.cover.palette import Palette
from shukuma_cards.render.cover.pictures import Picture
from shukuma_cards.render.layout.blocks import Block, Frame, gap, paragraph, prose, stack
from shukuma_cards.render.layout.colour import BLACK, WHITE
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import INCH, LARGEST_USUAL_TYPE, Style
from shukuma_cards.render.pages.book_titles import title_of, volume_of
from shukuma_cards.render.pages.kinds import book_pages
from shukuma_cards.render.parts.board import ROW_PITCH, hexagon
from shukuma_cards.render.parts.featured import Featured
from shukuma_cards.render.parts.names import joined

_MARGIN = 0.56 * INCH
_BOOK_PREFIXES = ("978", "979")

# Type sizes, as how many ems would span the text's width.
_TEXT_EMS, _SAMPLE_EMS = 27, 34
_LEAST_TEXT = 9  # In points.
_FAIR_TEXT_SHARE = 0.5  # Of the height. Longer text is set smaller, to leave room for the sample.

# In ems of the text.
_HOOK, _LARGE_PRINT_HOOK, _EYEBROW, _CAPTION = 2, 1.45, 0.85, 0.85
_HOOK_LEADING = 1.12  # In its own ems.

_BORDER_TILES, _BORDER_TILE, _BORDER_TONE, _ROUNDING = 9, 0.91, 0.06, 0.15

# In points.
_PAD, _PANEL_RADIUS = 12, 9
_WIDEST_LOGO, _TALLEST_LOGO = 1.6 * INCH, 0.75 * INCH
_MODULE = 0.33 / 25.4 * INCH * 1.2  # The standard's narrowest bar, at 120%.
_BAR_TOP, _BAR_HEIGHT, _GUARD_DROP, _DIGITS = 19, 48, 5, 9.5

# In modules.
_BARS, _DIGIT_PITCH = 95, 7
_DIGIT_STARTS = (-8, *range(3, 45, 7), *range(50, 92, 7))


class Back:
    """Its text is set at once, so that too much is refused before any puzzle is made."""

    def __init__(self, style: Style, recipe: Recipe, palette: Palette, page: Area) -> None:
        self._style, self._recipe, self._palette, self._page = style, recipe, palette, page
        wide, tall = (side * INCH for side in BARCODE_SIZE)
        inset = BARCODE_INSET * INCH
        self._barcode = Area(page.width - inset - wide, page.height - inset - tall, wide, tall)
        binding = recipe.profile.binding
        self._has_barcode = bool(recipe.isbn or (binding and binding.adds_barcode))
        is_drawn = binding and not binding.adds_barcode
        if is_drawn and recipe.isbn and not isbn_13(recipe.isbn).startswith(_BOOK_PREFIXES):
            notify(f"An ISBN begins 978 or 979. Check {recipe.isbn}, which the barcode carries.")
        self._safe = page.inset(_MARGIN)
        is_taken = self._has_barcode or recipe.logo
        foot = self._barcode.top - _PAD if is_taken else self._safe.foot - _MARGIN
        self._room = self._safe.between(_MARGIN, foot)
        self._size = round(max(style.least, _LEAST_TEXT, self._room.width / _TEXT_EMS))
        sizes = range(self._size, max(round(style.least), _LEAST_TEXT) - 1, -1)
        fair = self._room.height * _FAIR_TEXT_SHARE
        self._text = first_that_fits(map(self._set_at, sizes), lambda text: text.height <= fair)
        if self._text.height > self._room.height:
            self._text = first_that_fits(
                map(self._set_at, range(self._size, _LEAST_TEXT - 1, -1)),
                lambda text: text.height <= self._room.height,
                or_raise=lambda: ShukumaError(
                    "The back-cover text is too long for the cover. Shorten it."
                ),
            )

    def _set_at(self, size: int) -> Block:
        style, recipe, palette, width = self._style, self._recipe, self._palette, self._room.width
        name, text = joined(title_of(style, recipe), volume_of(style, recipe)), recipe.back_text
        hook, eyebrow = name, ""
        if text is None:
            is_mixed = not {CLUES, THEME}.isdisjoint(recipe.kinds) and len(recipe.kinds) > 1
            pages = book_pages(min(recipe.kinds, key=lambda kind: is_mixed and kind == "rummy"))
            text = style.say(
                "book.back_mixed" if is_mixed else pages.back, count=recipe.puzzle_count
            )
            hook, eyebrow = style.say(pages.hook), name
        least = min(size, style.least)
        face = style.body if style.has_large_type else style.reading  # Whose zero is not slashed.
        small = style.strong.sized(max(least, size * _EYEBROW)).coloured(palette.ink)
        display = style.title.sized(size * (_LARGE_PRINT_HOOK if style.has_large_type else _HOOK))
        display = display.coloured(palette.highlight).fitted(hook, width, size, lines=2)
        lines = [paragraph(line, display, width) for line in balanced(hook, display, width)]
        return stack(
            [
                paragraph(eyebrow, small, width),
                gap(size / 3 * bool(eyebrow)),
                *(line._replace(height=display.size * _HOOK_LEADING) for line in lines),
                gap(size),
                *prose(text, face.sized(size).coloured(palette.ink), width),
            ]
        )

    def draw(self, pen: Pen, featured: Featured, logo: Picture | None, *, over_art: bool) -> None:
        room, ground = self._room, self._palette.ground
        if over_art:
            panel = room._replace(height=self._text.height).inset(-_PAD)
            pen.box(*panel, ground, radius=_PANEL_RADIUS)
        elif not logo:
            self._border(pen)
        top = room.top + self._text.height + 2 * _PAD * over_art
        self._sample(pen, featured, room.between(top, room.foot), over_art=over_art)
        self._text.draw(pen, room.left, room.top)
        if self._has_barcode:
            pen.box(*self._barcode.inset(-1), WHITE)
            binding = self._recipe.profile.binding
            if binding and not binding.adds_barcode:
                self._bars(pen)
        if logo:
            wide, tall = logo.within(
                min(_WIDEST_LOGO, self._barcode.left - room.left - _PAD), _TALLEST_LOGO
            )
            picture = logo.filling(wide, tall, ground)
            pen.image(picture, room.left, self._safe.foot - tall, wide, tall, photo=False)

    def _border(self, pen: Pen) -> None:
        """Empty tiles along the foot, as on the front."""
        page, fill = self._page, self._palette.tone(_BORDER_TONE)
        size, foot = page.width / _BORDER_TILES, page.foot + COVER_BLEED * INCH
        with pen.clipped(-size, 0, page.width + size, foot):
            for row, at in product(range(2), range(-1, _BORDER_TILES + 1)):
                centre = (at + row / 2) * size, page.foot - (row * ROW_PITCH + 1 / 4) * size
                hexagon(pen, centre, size * _BORDER_TILE, fill, None, _ROUNDING)

    def _sample(self, pen: Pen, featured: Featured, room: Area, *, over_art: bool) -> None:
        style, palette = self._style, self._palette
        lettering = style.aside.sized(max(style.least, self._size * _CAPTION)).coloured(palette.ink)
        lines = balanced(featured.caption, lettering, room.width)
        caption = stack(paragraph(line, lettering, room.width, CENTRE) for line in lines)
        inner = room.between(room.top + _PAD / 2, room.foot - caption.height - _PAD / 2).inset(_PAD)
        sample = featured.sample(Frame(self._sample_style(), inner.width, inner.height))
        if not sample:
            notify(
                "The back cover has no room for a sample puzzle. For one, shorten the title, or "
                "give a shorter ",
                Field("back_text"),
                ".",
            )
            return
        inner = Area(
            inner.left, inner.top + (inner.height - sample.height) / 3, inner.width, sample.height
        )
        if over_art:  # The caption needs a ground.
            panel = room.between(inner.top - _PAD, inner.foot + _PAD + caption.height)
            pen.box(*panel.inset(-_PAD), palette.ground, radius=_PANEL_RADIUS)
        edge = style.stroke("rule", style.thin_line) if palette.ink != WHITE else None
        pen.box(*inner.inset(-_PAD), WHITE, edge, _PANEL_RADIUS)
        sample.draw(pen, inner.left, inner.top)
        caption.draw(pen, room.left, inner.foot + _PAD * 3 / 2)

    def _sample_style(self) -> Style:
        template, style = self._style.template, self._style
        size = min(LARGEST_USUAL_TYPE, max(style.least, self._room.width / _SAMPLE_EMS))
        page = replace(template.page, text_size=size)
        return Style(
            replace(template, page=page), large_print=style.has_large_type, thick_lines=True
        )

    def _bars(self, pen: Pen) -> None:
        area, digits = self._barcode, isbn_13(self._recipe.isbn)
        # The first digit stands in the wider of the two clear margins.
        left, top = area.centre[0] - (_BARS - 4) * _MODULE / 2, area.top + _BAR_TOP
        for bar in ean_13(digits):
            tall = _BAR_HEIGHT + _GUARD_DROP * bar.is_guard
            pen.box(left + bar.left * _MODULE, top, bar.width * _MODULE, tall, BLACK)
        figures = self._style.body.sized(_DIGITS).coloured(BLACK)
        for digit, start in zip(digits, _DIGIT_STARTS, strict=True):
            across = left + (start + _DIGIT_PITCH / 2) * _MODULE
            pen.text(across, top + _BAR_HEIGHT + _DIGITS, digit, figures, CENTRE)
        typed = self._recipe.isbn
        label = self._style.say("book.isbn", isbn=typed if typed.count("-") == 4 else digits)
        figures = figures.fitted(label, area.width - _PAD, _DIGITS / 2)
        pen.text(area.centre[0], top - _GUARD_DROP, label, figures, CENTRE)
