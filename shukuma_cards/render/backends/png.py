"""Any PDF as PNG."""

import io
from collections.abc import Iterator

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Advice, Field
from shukuma_cards.render.layout.style import INCH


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
                    f"{limits.IMAGE_PIXELS // 10**6} megapixels.",
                    Advice(" Lower ", Field("dpi"), "."),
                )
            buffer = io.BytesIO()
            page.render(scale=dpi / INCH).to_pil().save(buffer, "PNG", dpi=(dpi, dpi))
            page.close()
            yield buffer.getvalue()

    return len(document), pictures()
