"""A template made concrete for one job: its type sizes, colours and line weights."""

from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from shukuma_cards.look.template import Template
from shukuma_cards.render.layout import fonts
from shukuma_cards.render.layout.colour import BLACK, WHITE, Colour, brightness, colour_of
from shukuma_cards.render.layout.pen import Stroke
from shukuma_cards.render.layout.type import Type, type_of

MM = 72 / 25.4
INCH = 72
SMALLEST_TYPE, LARGEST_USUAL_TYPE, SMALLEST_LARGE_PRINT = 7, 13, 16

# What book printers will reproduce.
_THINNEST_PRESS_LINE = 0.75
_LIGHTEST_PRESS_GREY = 0.89

# In body sizes.
_SMALL_TYPE, _UNIT = 0.84, 0.75
_HEADING, _LARGE_PRINT_HEADING = 1.35, 1.125
_TITLE, _LARGE_PRINT_TITLE = 2.6, 1.5
_WRITING_PITCH = 1.75
_READING_TYPE = 1.3

# In points.
_LARGEST_TITLE = 30
_LARGEST_READING_TYPE = 11.5
_LARGEST_SPACE = 11
LEAST_WRITING_PITCH = 7.05 * MM
_CUT_DASH = 4

_SMALL_PAGE_TYPE = 0.87  # As a share of the template's text size.

# In spaces.
_TIGHT_GAP, _NARROW_GAP, _SMALL_GAP, _MEDIUM_GAP, _WIDE_GAP = 0.4, 0.5, 0.6, 0.8, 1.5


class Style:
    # Line weights, in points. `stroke` thickens those that are too fine for the job.
    hairline = 0.35
    thin_line = 0.5
    light_line = 0.6
    medium_line = 0.8
    heavy_line = 1.4

    # The height that a rule takes with the space about it, in points.
    rule_height = 3
    heavy_rule_height = 5

    def __init__(
        self,
        template: Template,
        *,
        small_page: bool = False,
        large_print: bool = False,
        thick_lines: bool = False,
        grey_only: bool = False,
        tile_references: bool = True,
        one_sided: bool = False,
        close_references: bool = False,
        first_layout: bool = False,
    ) -> None:
        self.template, self.say, self._one_sided = template, template.say, one_sided
        self._large_print = large_print
        is_outsize = template.page.text_size > LARGEST_USUAL_TYPE and not first_layout
        self.has_large_type = is_large = large_print or is_outsize
        """Then pages are arranged as for large print, in proportion to the type."""
        self.close_references = is_large and (close_references or first_layout)
        """On two sides of a board only, where large type has no room for four."""
        page = template.page
        own_bold = page.bold_font or page.font
        is_early = template.is_for_children
        faces = (fonts.EARLY, fonts.EARLY_BOLD) if is_early else (fonts.SANS, fonts.SANS_BOLD)
        regular = fonts.load_font(Path(page.font)) if page.font else fonts.shipped_font(faces[0])
        bold = fonts.load_font(Path(own_bold)) if own_bold else fonts.shipped_font(faces[1])
        self._has_one_face = bool(page.font) or is_early
        self.tile_references = tile_references and template.board.references
        self._thinnest = _THINNEST_PRESS_LINE if thick_lines or large_print else 0

        self.colours = {name: colour_of(code) for name, code in asdict(template.colours).items()}
        if grey_only:
            # Rummy's colours would only be faint greys, and its shapes tell them apart.
            self.colours = {
                name: BLACK if name.startswith("rummy") else _grey(colour)
                for name, colour in self.colours.items()
            }
        ink, accent = self.colours["ink"], self.colours["accent"]
        quiet = ink if large_print else self.colours["quiet"]

        size = page.text_size * (_SMALL_PAGE_TYPE if small_page else 1)
        self.least: float = SMALLEST_LARGE_PRINT if large_print else SMALLEST_TYPE
        if is_outsize and not large_print:
            self.least = min(SMALLEST_LARGE_PRINT, round(size * _SMALL_TYPE, 2))
        size = max(self.least, size)
        self.unit = max(self.least, size * _UNIT)
        """What the room for a cell of answers is measured in."""
        self.body = type_of(regular, round(size, 2), ink)
        self.strong = type_of(bold, self.body.size, ink)
        self.small = self.body.sized(max(self.least, size * _SMALL_TYPE)).coloured(quiet)
        self.label = type_of(bold, self.small.size, accent)
        self.heading = self.label.sized(size * (_LARGE_PRINT_HEADING if is_large else _HEADING))
        self.title = self._in(fonts.DISPLAY, self.label).sized(
            size * _LARGE_PRINT_TITLE if is_large else min(_LARGEST_TITLE, size * _TITLE)
        )
        self.pitch = max(LEAST_WRITING_PITCH, size * _WRITING_PITCH)
        """The height of a line to write on."""

        # Gaps, from the least to the greatest.
        space = min(size, _LARGEST_SPACE)
        self.tight_gap = space * _TIGHT_GAP
        self.narrow_gap = space * _NARROW_GAP
        self.small_gap = space * _SMALL_GAP
        self.medium_gap = space * _MEDIUM_GAP
        self.space = space
        self.wide_gap = space * _WIDE_GAP
        self.double_gap = space * 2

        self.rule = self.stroke("quiet" if large_print else "rule", self.thin_line)
        self.medium_rule = self.stroke("accent", self.medium_line)
        self.heavy_rule = self.stroke("accent", self.heavy_line)
        self.cut = self.stroke("quiet", self.thin_line)._replace(dash=_CUT_DASH)

    @cached_property
    def reading(self) -> Type:
        """For prose and clues. Like those below, its font is loaded only if a page wants it."""
        size = max(self.body.size, min(_LARGEST_READING_TYPE, self.body.size * _READING_TYPE))
        return self._in(fonts.CLEAR if self._large_print else fonts.TEXT, self.body).sized(size)

    @cached_property
    def text(self) -> Type:
        """The same face at the body's size, for rules and notes."""
        return self.reading.sized(self.body.size)

    @cached_property
    def aside(self) -> Type:
        """For an instruction."""
        return self._in(fonts.CLEAR if self._large_print else fonts.ITALIC, self.body)

    @cached_property
    def tile(self) -> Type:
        return self._in(fonts.CLEAR_BOLD, self.strong)

    @cached_property
    def light_tile(self) -> Type:
        return self._in(fonts.CLEAR, self.body)

    def _in(self, face: str, lettering: Type) -> Type:
        """A font of the user's stands in for every face, and so does the children's."""
        if self._has_one_face:
            return lettering
        return type_of(fonts.shipped_font(face), lettering.size, lettering.colour)

    def is_on_right(self, page: int) -> bool:
        return self._one_sided or page % 2 == 1

    def stroke(self, colour: str, width: float) -> Stroke:
        return Stroke(self.colours[colour], max(self._thinnest, width))

    def fill(self, colour: str) -> Colour | None:
        """White is no ink at all."""
        return None if self.colours[colour] == WHITE else self.colours[colour]


def _grey(colour: Colour) -> Colour:
    if colour == WHITE:
        return WHITE
    grey = min(_LIGHTEST_PRESS_GREY, round(brightness(colour), 3))
    return grey, grey, grey
