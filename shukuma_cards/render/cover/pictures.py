"""A user's art or logo, made fit for a cover: upright, opaque and in sRGB."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import read_bytes
from shukuma_cards.notices import notify
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.style import INCH

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF")
_PRESS_DPI = 300


class Picture:
    def __init__(self, path: Path) -> None:
        self._path = path
        data = read_bytes(path, limits.IMAGE_BYTES, "picture")
        try:
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            self._image = _in_srgb(image, path)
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

    def filling(self, width: float, height: float, backing: Colour) -> Image.Image:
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
        pixels = max(1, round(width * scale)), max(1, round(height * scale))
        return _opaque(ImageOps.fit(image, pixels), backing)

    def within(self, width: float, height: float) -> tuple[float, float]:
        """The largest size at which the whole of it fits such a box."""
        wide = min(width, height * self.aspect)
        return wide, wide / self.aspect


def _in_srgb(image: Image.Image, path: Path) -> Image.Image:
    """With its transparency, if it has any."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Sixteen bits a pixel, which `convert` would clip to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("CMYK", "LAB"):
        image = image.convert("L" if image.mode in ("1", "L", "LA") else "RGB")
    converted = _through(profile, image) if profile else None
    if converted is None and (profile or image.mode == "CMYK"):
        fault = "a colour profile that can't be used" if profile else "CMYK with no colour profile"
        notify(f"{path} has {fault}, so its colours may shift. Save it as sRGB.")
    image = converted or image.convert("RGB")
    if alpha:
        image.putalpha(alpha)
    return image


def _through(profile: bytes, image: Image.Image) -> Image.Image | None:
    from PIL import ImageCms  # Few books have a picture.

    try:
        source, wanted = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, source, wanted, outputMode="RGB")
    except (ImageCms.PyCMSError, OSError):
        return None


def _opaque(image: Image.Image, backing: Colour) -> Image.Image:
    if image.mode == "RGB":
        return image
    flat = Image.new("RGB", image.size, tuple(round(part * 255) for part in backing))
    flat.paste(image, mask=image)
    return flat
