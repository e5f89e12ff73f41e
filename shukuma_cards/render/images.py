"""A board alone, cropped to its grid; and any PDF as PNG."""

import io
from collections.abc import Iterable, Iterator

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.render.board import labelled_board, labelled_width
from shukuma_cards.render.document import Document, Metadata
from shukuma_cards.render.handout import PageSetup
from shukuma_cards.render.style import INCH

_TILE, _PADDING = 44, 3


def boards_pdf(setup: PageSetup, cards: Iterable[Card]) -> bytes:
    style = setup.frame().style
    pen = Document(style.body.font, Metadata(setup.title or style.say("page.title")))
    for card in cards:
        grid = labelled_board(style, card.tiles, _TILE)
        with pen.page(labelled_width(style, _TILE) + 2 * _PADDING, grid.height + 2 * _PADDING):
            grid.draw(pen, _PADDING, _PADDING)
    return pen.finish()


def pngs(pdf: bytes, dpi: int) -> tuple[int, Iterator[bytes]]:
    """How many pages there are, and the picture of each."""
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)

    def pictures() -> Iterator[bytes]:
        for page in document:
            width, height = page.get_size()
            if width * height * (dpi / INCH) ** 2 > limits.IMAGE_PIXELS:
                raise ShukumaError(
                    f"At {dpi:,} dpi a page is over the limit of "
                    f"{limits.IMAGE_PIXELS // 10**6} megapixels. Lower --dpi."
                )
            buffer = io.BytesIO()
            page.render(scale=dpi / INCH).to_pil().save(buffer, "PNG", dpi=(dpi, dpi))
            page.close()
            yield buffer.getvalue()

    return len(document), pictures()
