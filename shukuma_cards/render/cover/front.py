"""What every design of front is given, and the lettering that they share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Field
from shukuma_cards.notices import notify
from shukuma_cards.render.cover.palette import Palette
from shukuma_cards.render.cover.pictures import Picture
from shukuma_cards.render.layout.blocks import SLACK, Block, gap, one_line, paragraph, placed, stack
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import INCH, Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.pages.book_titles import subtitle_of, title_of, volume_of
from shukuma_cards.render.parts.featured import Featured

SAFE = 0.42 * INCH
"""Text keeps so far from the trim and the fold."""

# Type sizes, as how many ems would span the front.
_TITLE_EMS, _SUBTITLE_EMS, _AUTHOR_EMS, _VOLUME_EMS = 4.3, 18, 23, 25

_LEAST_TITLE, _LEAST_TEXT = 12, 9  # In points.
_TITLE_STEP = 0.96  # Each size that is tried, as a share of the one before.
_THUMBNAIL_TITLE = 7 / 160  # As a share of the height.
_TITLE_OVER_SUBTITLE, _FAIR_SUBTITLE = 1.6, 0.65  # In the subtitle's usual sizes.
_MOST_OVERFLOW = 1.2  # In heights of the heading's area, which has some room about it.
_NARROWINGS = 12  # How many widths are tried, to make a title's lines alike.

# In ems.
_TITLE_LEADING, _ACCENTED_LEADING = 1.04, 1.16
_HEADING_GAP = 0.45
_PILL_HEIGHT, _PILL_PAD = 1.65, 0.9


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def foot(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def between(self, top: float, foot: float) -> "Area":
        return Area(self.left, top, self.width, max(1, foot - top))

    def inset(self, by: float) -> "Area":
        wide, tall = (max(1, side - 2 * by) for side in (self.width, self.height))
        return Area(self.left + by, self.top + by, wide, tall)


@dataclass(frozen=True, kw_only=True)
class Front:
    pen: Pen
    style: Style
    recipe: Recipe
    palette: Palette
    featured: Featured
    art: Picture | None
    has_logo: bool
    whole: Area
    """All that is inked, with any bleed."""
    safe: Area
    """Where text may go. It leaves out the banner of large print, and any logo."""

    @property
    def em(self) -> float:
        """The subtitle's size, which gaps are measured in."""
        return self._sized(self.style.strong, _SUBTITLE_EMS).size

    def _sized(self, lettering: Type, ems: float) -> Type:
        return lettering.sized(max(self.style.least, (self.safe.width + 2 * SAFE) / ems))

    def _text(self, text: str, lettering: Type, width: float, align: float) -> Block:
        least = min(lettering.size, max(_LEAST_TEXT, self.style.least))
        lettering = lettering.fitted(text, width, least, lines=2)
        lines = lettering.wrap_evenly(text, width)
        return stack(paragraph(line, lettering, width, align) for line in lines)

    def heading(self, area: Area, ink: Colour, lesser: Colour, align: float = CENTRE) -> Block:
        """Volume, title and subtitle, with the title as large as this area allows."""
        style, width, space = self.style, area.width, self.em * _HEADING_GAP
        text, volume = subtitle_of(style, self.recipe), self._volume(width, align)
        usual = self._sized(style.strong, _SUBTITLE_EMS).coloured(lesser)
        readable = self.whole.height * _THUMBNAIL_TITLE

        def settings() -> Iterator[tuple[Block, float, float]]:
            """The subtitle gives way to the title. With the sizes of both."""
            for size in _shrinking(usual.size, _LEAST_TEXT):
                subtitle = self._text(text, usual.sized(size), width, align)
                room = area.height - stack([volume, gap(1), subtitle], space).height
                title, title_size = self._title(width, room, ink, align)
                yield stack([volume, title, subtitle], space), title_size, size

        wanted = max(readable, usual.size * _TITLE_OVER_SUBTITLE)
        fair = max(style.least, usual.size * _FAIR_SUBTITLE)
        block, size = first_that_fits(
            settings(),
            lambda each: (
                each[0].height <= area.height + SLACK
                and (each[1] >= wanted or each[2] * _TITLE_STEP < fair)
            ),
        )[:2]
        if block.height > area.height * _MOST_OVERFLOW:
            raise ShukumaError(
                "This cover has no room for the title and subtitle. Shorten them, or choose "
                "another ",
                Field("cover"),
                ".",
            )
        if size < readable and self.recipe.profile.binding:
            notify(
                "The title is too small to be read in a shop's thumbnail. Shorten it or the "
                "subtitle, or choose another ",
                Field("cover"),
                ".",
            )
        return block

    def author(self, width: float, ink: Colour, align: float = CENTRE) -> Block:
        lettering = self._sized(self.style.strong, _AUTHOR_EMS).coloured(ink)
        return self._text(self.recipe.author, lettering, width, align)

    def _title(self, width: float, room: float, ink: Colour, align: float) -> tuple[Block, float]:
        """With the size of its type."""
        text = title_of(self.style, self.recipe)
        largest = self._sized(self.style.title, _TITLE_EMS).coloured(ink).able_to_set(text)
        sizes = map(largest.sized, _shrinking(largest.size, max(_LEAST_TITLE, self.style.least)))
        leading = _TITLE_LEADING if text.isascii() else _ACCENTED_LEADING

        def fits(each: Type) -> bool:
            is_whole = each.widest_piece(text) <= width
            return is_whole and len(each.wrap(text, width)) * each.size * leading <= room

        lettering = first_that_fits(sizes, fits)
        height = lettering.size * leading
        lines = (one_line(x, lettering, align, height) for x in balanced(text, lettering, width))
        return placed([(align * width, 0, stack(lines))]), lettering.size

    def _volume(self, width: float, align: float) -> Block:
        if not (text := volume_of(self.style, self.recipe)):
            return gap(0)
        fill = self.palette.accent
        lettering = self._sized(self.style.strong, _VOLUME_EMS).coloured(self.palette.ink_on(fill))
        pad = lettering.size * _PILL_PAD
        lettering = lettering.fitted(text, width - 2 * pad, _LEAST_TEXT)
        wide, tall = lettering.width(text) + 2 * pad, lettering.size * _PILL_HEIGHT
        pill = Block(tall, lambda pen, x, y: pen.box(x, y, wide, tall, fill, radius=tall / 2))
        left = align * (width - wide)
        return placed([(left, 0, pill), (left + pad, 0, one_line(text, lettering, height=tall))])


def _shrinking(size: float, least: float) -> Iterator[float]:
    yield size
    while size > least:
        yield (size := max(least, size * _TITLE_STEP))


def balanced(text: str, lettering: Type, width: float) -> list[str]:
    """As few lines as will do, and as alike in length as they can be."""
    lines, least = lettering.wrap(text, width), lettering.widest_piece(text)
    for step in range(1, _NARROWINGS):
        room = width * (1 - step / (2 * _NARROWINGS))
        if room < least or len(narrower := lettering.wrap(text, room)) > len(lines):
            break
        lines = narrower
    return lines
