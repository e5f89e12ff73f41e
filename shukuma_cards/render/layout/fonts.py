"""Loading a font, and measuring text in it."""

import hashlib
import io
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontFile

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import read_bytes
from shukuma_cards.messages import Advice, Field, quoted
from shukuma_cards.notices import notify
from shukuma_cards.resources import shipped

SANS, SANS_BOLD = "NotoSans-Regular.ttf", "NotoSans-Bold.ttf"
DISPLAY = "Fraunces-Black.ttf"
TEXT, ITALIC = "Literata-Regular.ttf", "Literata-Italic.ttf"
CLEAR, CLEAR_BOLD = "AtkinsonHyperlegibleNext-Regular.ttf", "AtkinsonHyperlegibleNext-Bold.ttf"
EARLY, EARLY_BOLD = "Andika-Regular.ttf", "Andika-Bold.ttf"
_FALLBACKS = dict.fromkeys([TEXT, ITALIC, CLEAR, EARLY], SANS)
_FALLBACKS |= dict.fromkeys([DISPLAY, CLEAR_BOLD, EARLY_BOLD], SANS_BOLD)

_TALLEST_CAPITALS = 0.76  # In ems.
_UNITS_PER_EM = 1000
_TEXTS_REMEMBERED = 16_384

# The field fsType, and its bits.
_RIGHTS_AT = slice(8, 10)
_LEVELS, _RESTRICTED, _WHOLE_OR_BITMAPS_ONLY = 0x000E, 0x0002, 0x0300


class Font:
    def __init__(self, path: Path, data: bytes, fallback: str | None = None) -> None:
        """The fallback is the shipped font for a text that this one can't set."""
        self._path, self.file, self.data, self._fallback = path, path.name, data, fallback
        # Two fonts may give themselves one name, so each is named by its content.
        self.name = hashlib.sha256(data).hexdigest()[:16]
        try:
            self.face: Any = TTFontFile(io.BytesIO(data))
        except Exception:  # A damaged font can fail anywhere in the parser.
            raise ShukumaError(
                f"{path} is not a TrueType font that may be embedded. Choose a .ttf file."
            ) from None
        face = self.face
        if _forbids_embedding(face):
            raise ShukumaError(
                f"The licence of {path} does not let it be embedded in a PDF, and a printer may "
                "refuse the file. Choose another font."
            )
        self.is_variable = "fvar" in face.table
        self.cap_height: float = min(_TALLEST_CAPITALS, face.capHeight / _UNITS_PER_EM)
        self.has_all_ascii = all(self.has(chr(code)) for code in range(ord(" "), ord("~") + 1))
        self._widths: dict[str, float] = {}
        self.width = lru_cache(maxsize=_TEXTS_REMEMBERED)(self._measure)

    def __reduce__(self) -> tuple[Callable[[str, str], "Font"], tuple[str, str]]:
        """A forked worker's pages name their fonts, and need not bring them."""
        return _reopened, (str(self._path), self.name)

    def has(self, character: str) -> bool:
        return bool(self.face.charToGlyph.get(ord(character)))

    def able_to_set(self, text: str) -> "Font":
        """A text is never split between two faces."""
        if not self._fallback or text.isascii():
            return self
        return self if all(map(self.has, text)) else shipped_font(self._fallback)

    def glyph_of(self, character: str) -> int:
        return int(self.face.charToGlyph[ord(character)])

    def _measure(self, text: str) -> float:
        """In ems. Any text that a font may lack is measured first, so it is checked here."""
        try:
            return sum(map(self._widths.__getitem__, text))
        except KeyError:
            if (font := self.able_to_set(text)) is not self:
                return font.width(text)
        for character in text:
            self._admit(character, text)
        return self._measure(text)

    def _admit(self, character: str, text: str) -> None:
        code = ord(character)
        if unicodedata.bidirectional(character) in ("R", "AL"):
            raise ShukumaError(
                f"{quoted(text)} has right-to-left letters ({character}, U+{code:04X}), which "
                "would print backwards. Write it in a left-to-right script."
            )
        if not self.has(character):
            name = unicodedata.name(character, "unnamed")
            raise ShukumaError(
                f"The font {self.file} has no {quoted(character)} (U+{code:04X}, {name}), which "
                f"is in {quoted(text)}. Remove it, or give a font that has it",
                Advice(" with ", Field("font")),
                ".",
            )
        self._widths[character] = self.face.charWidths[code] / _UNITS_PER_EM


def _forbids_embedding(face: Any) -> bool:
    """reportlab's own check is inverted. Of several levels, the most lenient holds."""
    rights = int.from_bytes(face.get_table("OS/2")[_RIGHTS_AT]) if "OS/2" in face.table else 0
    return rights & _LEVELS == _RESTRICTED or bool(rights & _WHOLE_OR_BITMAPS_ONLY)


def load_font(path: Path) -> Font:
    font = _font(path, read_bytes(path, limits.FONT_BYTES, "font"))
    _USERS_FONTS[str(path), font.name] = font
    if font.is_variable:
        notify(f"{path} is a variable font, and may print hairline. Use a static .ttf.")
    return font


@cache
def shipped_font(name: str) -> Font:
    """Read once, since ours can't change as a user's can."""
    path = shipped("fonts") / name
    return Font(path, read_bytes(path, limits.FONT_BYTES, "font"), _FALLBACKS.get(name))


def _reopened(path: str, name: str) -> Font:
    """A user's font was loaded before the fork, but one of ours may be new here."""
    return _USERS_FONTS.get((path, name)) or shipped_font(Path(path).name)


_font = cache(Font)
_USERS_FONTS: dict[tuple[str, str], Font] = {}
