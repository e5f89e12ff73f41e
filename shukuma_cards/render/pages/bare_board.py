"""A board alone, cropped to its grid."""

from collections.abc import Iterable, Iterator

from shukuma_cards.game.card import Card
from shukuma_cards.game.sizes import size_of
from shukuma_cards.render.backends.pdf import Pdf
from shukuma_cards.render.backends.pdf_catalog import Metadata
from shukuma_cards.render.backends.svg import SvgPen
from shukuma_cards.render.layout.blocks import Block, gap, shifted, stack
from shukuma_cards.render.layout.colour import WHITE
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.parts.board import labelled_board, labelled_width
from shukuma_cards.render.parts.names import card_name, joined, seed_note

_TILE, _PADDING = 44, 3


def boards_pdf(setup: PageSetup, cards: Iterable[Card]) -> bytes:
    style = setup.frame().style
    pdf = Pdf(Metadata(setup.title or style.say("page.title")))
    for card in cards:
        width, grid = _padded(style, card)
        with pdf.page(width, grid.height) as pen:
            grid.draw(pen, 0, 0)
    return pdf.finish()


def board_svgs(setup: PageSetup, cards: Iterable[Card]) -> Iterator[bytes]:
    style = setup.frame().style
    for card in cards:
        width, grid = _padded(style, card)
        pen = SvgPen(width, grid.height, joined(card_name(style, card), seed_note(style, card)))
        pen.box(0, 0, width, grid.height, WHITE)  # Or it could not be read on a dark page.
        grid.draw(pen, 0, 0)
        yield pen.finish()


def _padded(style: Style, card: Card) -> tuple[float, Block]:
    grid = shifted(labelled_board(style, card.tiles, _TILE), _PADDING, _PADDING)
    width = labelled_width(style, _TILE, size_of(card.tiles))
    return width + 2 * _PADDING, stack([grid, gap(_PADDING)])
