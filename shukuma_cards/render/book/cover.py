"""A wrap-around cover: back, spine and front on one page, with bleed all round."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.books.printers import (
    BARCODE_INSET,
    BARCODE_SIZE,
    COVER_BLEED,
    TRIMS,
    cover_size,
)
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import tidy
from shukuma_cards.look.template import Template
from shukuma_cards.puzzles.shukuma import SolvedCard
from shukuma_cards.render.backends.pdf import PdfPen
from shukuma_cards.render.book.front_matter import subtitle_of, title_of
from shukuma_cards.render.book.pictures import Picture
from shukuma_cards.render.layout.blocks import Block, gap, paragraph, prose, stack
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Stroke
from shukuma_cards.render.layout.style import INCH, SMALLEST_TYPE, Style
from shukuma_cards.render.layout.type import BLACK, WHITE, Colour, brightness
from shukuma_cards.render.parts.board import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    ROW_PITCH,
    board,
    hexagon,
    letter,
)

_BLEED = COVER_BLEED * INCH
_SAFE = 0.55 * INCH
# The front's tiles, five staggered rows. The capitals wind through it and spell the game's name.
_ROWS = ("words", "SHplay", "eUoMA", "n*KUre", "tiles")
_ROUTE = ((1, 0), (1, 1), (2, 1), (3, 2), (3, 3), (2, 3), (2, 4))


@dataclass(frozen=True)
class Cover:
    pdf: bytes
    spine: float
    has_spine_text: bool


class _SpineText(NamedTuple):
    author: str
    size: float
    off_centre: float
    """How much further the letters reach above their baseline than below it, in ems."""


def cover_of(recipe: Recipe, template: Template, example: SolvedCard | None, pages: int) -> Cover:
    binding = recipe.profile.binding
    assert binding
    spine = binding.spine(pages, recipe.stock)
    sheet = _Sheet(recipe, Style(template, thick_lines=True), spine)
    with sheet.pen.page(sheet.width, sheet.height):
        sheet.backdrop()
        sheet.front()
        sheet.back(example)
        room = (spine - 2 * binding.text_clearance) * INCH if pages >= binding.text_from else 0
        has_text = sheet.spine_text(room)
    return Cover(sheet.pen.finish(), spine, has_text)


class _Sheet:
    def __init__(self, recipe: Recipe, style: Style, spine: float) -> None:
        self.recipe, self.style, self.pen = recipe, style, PdfPen(style.body.font, None)
        self.width, self.height = (side * INCH for side in cover_size(recipe.page_size, spine))
        self.panel = TRIMS[recipe.page_size][0] * INCH
        self.front_left = self.width - _BLEED - self.panel
        self.ground, self.accent = style.colours["cover"], style.colours["cover_accent"]
        self.ink = _legible_on(self.ground)
        self.art = Picture(Path(recipe.art), self.ground) if recipe.art else None
        self.art_all_round = self.art is not None and self.art.aspect > 1.2

    def backdrop(self) -> None:
        """Art that is wider than it is tall goes all the way round; other art, on the front."""
        self.pen.box(0, 0, self.width, self.height, self.ground)
        if self.art:
            left = 0 if self.art_all_round else self.front_left
            picture = self.art.filling(self.width - left, self.height)
            self.pen.image(picture, left, 0, self.width - left, self.height, photo=True)

    def front(self) -> None:
        style, recipe, width = self.style, self.recipe, self.panel - 2 * _SAFE
        title, subtitle = title_of(style, recipe), subtitle_of(style, recipe)
        big = style.strong.coloured(self.ink).sized(width / 6).fitted(title, width, 30, 2)
        big = big.fitted(title, width, 13, 4)
        lesser = style.strong.coloured(self.accent).sized(width / 19)
        flash = style.say("book.large_print") if recipe.large_print else ""
        top = stack(
            [
                paragraph(title, big, width, CENTRE),
                paragraph(subtitle, lesser.fitted(subtitle, width, 10, 2), width, CENTRE),
                paragraph(flash, lesser.coloured(self.ink), width, CENTRE),
            ],
            lesser.size * 0.3,
        )
        byline = lesser.coloured(self.ink).fitted(recipe.author, width, 10, 2)
        author = paragraph(recipe.author, byline, width, CENTRE)
        upper = _BLEED + _SAFE + max(0, (self.height * 0.24 - top.height) / 2)
        lower = self.height - _BLEED - _SAFE - author.height
        if not self.art:
            self._tiles(upper + top.height, lower)
        self._on_ground(top, self.front_left + _SAFE, upper, width)
        self._on_ground(author, self.front_left + _SAFE, lower, width)

    def _on_ground(self, block: Block, x: float, y: float, width: float) -> None:
        """Over art, text needs a plain panel to be read."""
        if self.art and block.height:
            self.pen.box(x - 10, y - 8, width + 20, block.height + 16, self.ground, radius=8)
        block.draw(self.pen, x, y)

    def _tiles(self, top: float, bottom: float) -> None:
        pen, style = self.pen, self.style
        size = min((self.panel - 1.7 * _SAFE) / 6, (bottom - top) / 5.5)
        middle, level = self.front_left + self.panel / 2, (top + bottom) / 2

        def centre(row: int, at: int) -> tuple[float, float]:
            return middle + (at - (4 + row % 2) / 2) * size, level + (row - 2) * ROW_PITCH * size

        with pen.clipped(self.front_left, 0, self.panel + _BLEED, self.height):
            reach = math.ceil(self.panel / size / 2)
            for row in range(len(_ROWS)):
                for at in range(2 - reach, 5 + reach):
                    shade = _mixed(self.ground, self.ink, 0.09)
                    hexagon(pen, centre(row, at), size * 0.92, shade, None, 0.16)
        lettering = style.strong.sized(size * 0.52)
        pen.line(Stroke(self.accent, size * 0.2), *(centre(*place) for place in _ROUTE))
        for row, faces in enumerate(_ROWS):
            for at, face in enumerate(faces):
                fill = self.accent if (row, at) in _ROUTE else style.colours["cover_tile"]
                x, y = centre(row, at)
                hexagon(
                    pen, (x, y + size * 0.035), size * 0.88, _mixed(fill, BLACK, 0.35), None, 0.16
                )
                hexagon(pen, (x, y - size * 0.015), size * 0.88, fill, None, 0.16)
                ink = _mixed(_legible_on(fill), fill, 0.1 if (row, at) in _ROUTE else 0.45)
                letter(pen, x, y - size * 0.015, face.upper(), lettering.coloured(ink))

    def back(self, example: SolvedCard | None) -> None:
        pen, style, recipe = self.pen, self.style, self.recipe
        left, width, top = _BLEED + _SAFE * 1.15, self.panel - 2.3 * _SAFE, _BLEED + _SAFE * 1.3
        across, down = (side * INCH for side in BARCODE_SIZE)
        barcode_top = self.height - _BLEED - BARCODE_INSET * INCH - down
        room = barcode_top - top - _SAFE * 0.6
        text = self._back_text(width, room)
        self._on_ground(text, left, top, width)

        size = min(width * 0.85 / (BOARD_WIDTH + 1), (room - text.height - 12) / (BOARD_HEIGHT + 1))
        if example and size >= 13 and not self.art_all_round:
            card, answer = example.card, example.longest[0]
            x = left + (width - BOARD_WIDTH * size) / 2
            y = top + (text.height + room - BOARD_HEIGHT * size) / 2
            wide, tall = (BOARD_WIDTH + 1) * size, (BOARD_HEIGHT + 1) * size
            pen.box(x - size / 2, y - size / 2, wide, tall, WHITE, radius=size / 2)
            board(style, card.tiles, size, answer).draw(pen, x, y)

        barcode_left = _BLEED + self.panel - BARCODE_INSET * INCH - across
        pen.box(barcode_left - 1, barcode_top - 1, across + 2, down + 2, WHITE)
        if recipe.logo:
            logo = Picture(Path(recipe.logo), self.ground)
            wide = min(barcode_left - left - 14, 1.6 * INCH, 0.85 * INCH * logo.aspect)
            tall = wide / logo.aspect
            y = self.height - _BLEED - _SAFE - tall
            pen.image(logo.filling(wide, tall), left, y, wide, tall, photo=False)

    def _back_text(self, width: float, room: float) -> Block:
        style, recipe = self.style, self.recipe
        text = recipe.back_text
        text = style.say("book.back", count=recipe.puzzles) if text is None else text
        title = title_of(style, recipe)

        def set_at(size: int) -> Block:
            lettering = style.body.sized(size).coloured(self.ink)
            heading = (
                style.strong.coloured(self.accent).sized(size * 1.6).fitted(title, width, size, 2)
            )
            return stack(
                [paragraph(title, heading, width), gap(size * 0.8), *prose(text, lettering, width)]
            )

        largest = 16 if recipe.large_print else round(width / 27)
        return first_that_fits(
            map(set_at, range(largest, 8, -1)),
            lambda block: block.height <= room,
            or_raise=lambda: ShukumaError(
                "The back-cover text is too long for the cover. Shorten it."
            ),
        )

    def spine_text(self, room: float) -> bool:
        title, length = tidy(title_of(self.style, self.recipe)), self.height - 2 * (_BLEED + _SAFE)

        def largest_with(author: str) -> _SpineText:
            text = f"{title}    {author}".strip()
            below, above = 0.24, 0.78 if text.isascii() else 0.98
            size = min(18, room / (below + above), length / self.style.strong.font.width(text))
            return _SpineText(author, size, above - below)

        def is_legible(text: _SpineText) -> bool:
            return text.size >= SMALLEST_TYPE

        text = first_that_fits(map(largest_with, (tidy(self.recipe.author), "")), is_legible)
        if not is_legible(text):
            return False
        lettering = self.style.strong.sized(math.floor(text.size * 10) / 10).coloured(self.ink)
        spine = self.front_left - self.panel - _BLEED
        self.pen.box(self.front_left - spine, 0, spine, self.height, self.ground)
        with self.pen.turned(self.width / 2, _BLEED + _SAFE):
            baseline = lettering.size * text.off_centre / 2
            self.pen.text(0, baseline, title, lettering)
            self.pen.text(length, baseline, text.author, lettering.coloured(self.accent), RIGHT)
        return True


def _mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share, 3) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _legible_on(ground: Colour) -> Colour:
    return BLACK if brightness(ground) > 0.55 else WHITE
