"""Any PDF as PNG."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Advice, Field
from shukuma_cards.progress import Track
from shukuma_cards.render.layout.style import INCH

_PDFIUM = threading.RLock()  # It crashes if two threads call it at once.


def pngs(pdf: bytes, dpi: int, track: Track) -> Iterator[bytes]:
    """The picture of each page."""
    import pypdfium2

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        pages = len(document)
    try:
        for number in track(range(pages), pages, "Making pictures"):
            buffer = io.BytesIO()
            _drawn(document, number, dpi).save(buffer, "PNG", dpi=(dpi, dpi))
            yield buffer.getvalue()
    finally:
        with _PDFIUM:
            document.close()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    import pypdfium2

    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        return [document.get_page_size(number) for number in range(len(document))]


def quick_png(pdf: bytes, number: int, scale: float) -> bytes:
    """For a screen on this machine, where a small file is not worth the wait."""
    import pypdfium2

    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        picture = _drawn(document, number, scale * INCH)
    picture.save(buffer := io.BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()


def _drawn(document: Any, number: int, dpi: float) -> Any:
    with _PDFIUM, closing(document[number]) as page:
        width, height = page.get_size()
        if width * height * (dpi / INCH) ** 2 > limits.IMAGE_PIXELS:
            raise ShukumaError(
                f"At {dpi:,} dpi a page is over the limit of "
                f"{limits.IMAGE_PIXELS // 10**6} megapixels.",
                Advice(" Lower ", Field("dpi"), "."),
            )
        with closing(page.render(scale=dpi / INCH)) as bitmap:
            return bitmap.to_pil().copy()
