"""The one decoder: from a user's file to text."""

import codecs
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.code_pages import likelier_reading
from shukuma_cards.files.reading.confinement import require_readable
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.notices import notify

STANDARD_INPUT = Path("-")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "an office document or a zip file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


@dataclass(frozen=True)
class NamedBytes:
    """A file that is on no disk, such as one that was uploaded or pasted."""

    name: str
    data: bytes = field(repr=False)

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix

    def __str__(self) -> str:
        return self.name


Readable = Path | NamedBytes
"""What a reader takes. It uses only the bytes and the name."""


def name_of(path: Readable) -> str:
    return "standard input" if str(path) == str(STANDARD_INPUT) else str(path)


def read_bytes(path: Readable, limit: int, what: str) -> bytes:
    """Never reads past the limit, so that an endless file is refused like a large one."""
    if isinstance(path, Path):
        require_readable(path)
    try:
        if isinstance(path, NamedBytes):
            data = path.data
        elif path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                too_large = path.stat().st_size > limit
                data = b"" if too_large else file.read(limit + 1)
            if too_large:
                raise _too_large(path, limit, what)
    except OSError as error:
        raise ShukumaError(
            f"Can't read the {what} {path}: {error.strerror}. Check its name and folder."
        ) from None
    except ValueError as error:
        if isinstance(error, ShukumaError):
            raise
        raise ShukumaError(f"{path!s:.80} can't be the name of a {what}.") from None
    if len(data) > limit:
        raise _too_large(path, limit, what)
    return data


def loaded(path: Readable, limit: int, what: str) -> NamedBytes:
    """For a file that is both parsed and copied, so that both see the same bytes."""
    return NamedBytes(str(path), read_bytes(path, limit, what))


def _too_large(path: Readable, limit: int, what: str) -> ShukumaError:
    size = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1_000} kB"
    return ShukumaError(
        f"{name_of(path)} is over the limit of {size} for a {what}. Check that it is the right "
        "file, or make it smaller."
    )


def decode(data: bytes, name: object = "The file") -> str:
    """By its byte-order mark, else as UTF-8, else as Windows or a Mac saves it.

    Lines end in a line feed.
    """
    for opening, description in _NOT_TEXT.items():
        if data.startswith(opening):
            raise ShukumaError(
                f"This is {description}. Check that it is the right file, or save it as plain text."
            )
    encoding = _encoding(data)
    try:
        text: str | None = data.decode(encoding)
    except UnicodeDecodeError:
        text = _from_a_code_page(data, name) if encoding == "utf-8" else None
    if text is None or "\x00" in (text := text.rstrip("\x00\x1a")):
        raise ShukumaError("This is not text that can be read. Save it as UTF-8 text or CSV.")
    text = re.sub("\r\r?\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))
    # Text pasted from a chat or a web page often keeps the fence around it.
    return re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text


def decode_as_windows(data: bytes) -> str:
    """As release 1.0.0 did, which knew no MacRoman."""
    try:
        data.decode(_encoding(data))
    except UnicodeDecodeError:
        data = data.decode("cp1252", "replace").encode()
    return decode(data)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 each plain letter has a zero byte, whose side shows the byte order.
    if data.rstrip(b"\x00").count(0) * 5 > len(data):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return "utf-8"


def _from_a_code_page(data: bytes, name: object) -> str | None:
    if b"\x00" in data.rstrip(b"\x00") or not (reading := likelier_reading(data)):
        return None
    if not reading.is_plain:
        words = re.findall(r"[\w']{0,20}[^\0-\x7f][^\s,;]{0,20}", reading.text[:200_000])
        examples = short_list(map(quoted, list(dict.fromkeys(words))[:3]))
        notify(
            f"{name} is not UTF-8, and its accents had to be guessed: {examples or 'check them'}. "
            "If they are wrong, save it as UTF-8 (in Excel, CSV UTF-8)."
        )
    return reading.text
