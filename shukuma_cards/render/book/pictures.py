"""A user's art or logo, made fit for a cover: upright, opaque and in RGB."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import read_bytes
from shukuma_cards.notices import notify
from shukuma_cards.render.layout.style import INCH
from shukuma_cards.render.layout.type import Colour

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF")
_PRESS_DPI = 300


class Picture:
    def __init__(self, path: Path, backing: Colour) -> None:
        self._path = path
        data = read_bytes(path, limits.IMAGE_BYTES, "picture")
        try:
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            self._image = _opaque(image, backing)
        except Image.DecompressionBombError:
            raise ShukumaError(
                f"{path} is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels. Save a "
                "smaller copy."
            ) from None
        except MemoryError:
            raise
        except Exception:  # A damaged picture can fail anywhere in its decoder.
            raise ShukumaError(
                f"{path} is not a picture that can be read. Save it as JPEG or PNG."
            ) from None
        self.aspect = self._image.width / self._image.height

    def filling(self, width: float, height: float) -> Image.Image:
        """Cropped about its centre to fill a box of this size in points."""
        image = self._image
        dpi = min(image.width / width, image.height / height) * INCH
        if round(dpi) < _PRESS_DPI:
            needed = " x ".join(f"{round(side / INCH * _PRESS_DPI):,}" for side in (width, height))
            notify(
                f"{self._path} will print at {dpi:.0f} dpi, and printers want {_PRESS_DPI} dpi. "
                f"Use a picture of at least {needed} pixels."
            )
        scale = min(dpi, 2 * _PRESS_DPI) / INCH
        return ImageOps.fit(image, (max(1, round(width * scale)), max(1, round(height * scale))))


def _opaque(image: Image.Image, backing: Colour) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen bits a pixel, which `convert` would clip to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if not image.has_transparency_data:
        return image.convert("RGB")
    flat = Image.new("RGB", image.size, tuple(round(part * 255) for part in backing))
    clear = image.convert("RGBA")
    flat.paste(clear, mask=clear)
    return flat
