"""A PDF file that is written as it is drawn, where reportlab's would hold every page until the end.

reportlab still makes the fonts and the images. Nothing else touches its private document.
"""

import hashlib
import io
import threading
import zlib
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc

from shukuma_cards.render.layout.fonts import Font

_COMPRESSION = 3  # Higher levels take far longer, and save little.
_SUBSETTING = threading.Lock()  # reportlab subsets each font through one read position.


class _Register(pdfdoc.PDFDocument):
    """As much of a document as fonts and images need."""

    def __init__(self) -> None:
        self.objectcounter, self.compression = 0, 1
        self.idToObject, self.idToObjectNumberAndVersion, self.numberToId = {}, {}, {}
        self.fontMapping, self.delayedFonts = {}, []


class PdfFile:
    """Objects are known by their numbers, and may be written in any order."""

    def __init__(self) -> None:
        self._register: Any = _Register()
        self._file = io.BytesIO()
        self._file.write(pdfdoc.PDFFile().format(self._register))
        self._offsets: dict[int, int] = {}
        self.fonts = self._registered(pdfdoc.PDFDictionary({}), pdfdoc.BasicFonts)

    def reserve(self) -> int:
        self._register.objectcounter += 1
        return int(self._register.objectcounter)

    def write(self, body: str, number: int = 0) -> int:
        return self._write(body.encode(), number)

    def write_stream(self, operators: str, entries: str = "", number: int = 0) -> int:
        packed = zlib.compress(operators.encode(), _COMPRESSION)
        head = f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>"
        return self._write(b"%b\nstream\n%b\nendstream" % (head.encode(), packed), number)

    def add_image(self, picture: ImageReader) -> int:
        return self._registered(pdfdoc.PDFImageXObject("image", picture))

    def string(self, text: str) -> str:
        return str(pdfdoc.PDFString(text).format(self._register), "ascii")

    def font_name(self, font: Font, subset: int) -> str:
        return str(font.ttf.getSubsetInternalName(subset, self._register))

    def in_subsets(self, font: Font, text: str) -> list[tuple[int, bytes]]:
        """Each run of the text, as a subset of the font and the codes in it."""
        return list(font.ttf.splitString(text, self._register))

    def finish(self, catalog: int, info: int) -> bytes:
        register, file = self._register, self._file
        with _SUBSETTING:
            for font in register.delayedFonts:
                font.addObjects(register)
        for number, name in register.numberToId.items():
            self._write(pdfdoc.format(register.idToObject[name], register, toplevel=1), number)
        # From the content, so that the same job gives the same bytes, and no other does.
        with file.getbuffer() as body:
            own, table = hashlib.sha256(body).hexdigest()[:32], len(body)
        size = register.objectcounter + 1
        rows = "".join([f"{self._offsets[number]:010} 00000 n \n" for number in range(1, size)])
        trailer = f"<< /ID [<{own}><{own}>] /Info {info} 0 R /Root {catalog} 0 R /Size {size} >>"
        file.write(f"xref\n0 {size}\n0000000000 65535 f \n{rows}".encode())
        file.write(f"trailer\n{trailer}\nstartxref\n{table}\n%%EOF\n".encode())
        with file:  # Or it would keep the bytes in memory after they were written.
            return file.getvalue()

    def _registered(self, thing: Any, name: str | None = None) -> int:
        self._register.Reference(thing, name)
        return int(self._register.objectcounter)

    def _write(self, body: bytes, number: int) -> int:
        number = number or self.reserve()
        self._offsets[number] = self._file.tell()
        self._file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        return number
