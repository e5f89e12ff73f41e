"""A PDF file that is written as it is drawn, where reportlab's would hold every page to the end."""

import hashlib
import weakref
import zlib
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from shukuma_cards.files.remakeable import PDF_MARK

_COMPRESSION = 1  # Higher levels take longer, and save little.
_WORTH_PACKING, _HELD_IN_MEMORY = 200, 4_000_000  # In bytes.


class Stream(NamedTuple):
    entries: str
    data: bytes


def packed(data: bytes, entries: str = "") -> Stream:
    if len(data) < _WORTH_PACKING:
        return Stream(entries, data)
    return Stream(f"{entries} /Filter /FlateDecode", zlib.compress(data, _COMPRESSION))


def string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class PdfFile:
    """Objects are known by their numbers, and may be written in any order."""

    def __init__(self) -> None:
        # In memory, a growing file would leave ever larger holes behind it.
        self._file = SpooledTemporaryFile(_HELD_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)  # For a job that fails.
        self._digest, self._length, self._offsets = hashlib.sha256(), 0, [0]
        # Bytes beyond ASCII tell other programs that this is no text file.
        self._put(b"%%PDF-1.3\n%%\xe2\xe3\xcf\xd3 %b\n" % PDF_MARK)

    def reserve(self) -> int:
        self._offsets.append(0)
        return len(self._offsets) - 1

    def write(self, body: str, number: int = 0) -> int:
        return self._write(body.encode(), number)

    def write_stream(self, stream: Stream, entries: str = "", number: int = 0) -> int:
        head = f"<< {stream.entries} {entries} /Length {len(stream.data)} >>"
        return self._write(b"%b\nstream\n%b\nendstream" % (head.encode(), stream.data), number)

    def finish(self, catalog: int, info: int) -> bytes:
        # From the content, so that the same job gives the same bytes, and no other does.
        own, table, size = self._digest.hexdigest()[:32], self._length, len(self._offsets)
        rows = "".join([f"{offset:010} 00000 n \n" for offset in self._offsets[1:]])
        trailer = f"<< /ID [<{own}><{own}>] /Info {info} 0 R /Root {catalog} 0 R /Size {size} >>"
        self._put(f"xref\n0 {size}\n0000000000 65535 f \n{rows}".encode())
        self._put(f"trailer\n{trailer}\nstartxref\n{table}\n%%EOF\n".encode())
        with self._file as file:
            file.seek(0)
            return file.read(self._length)

    def _write(self, body: bytes, number: int) -> int:
        number = number or self.reserve()
        self._offsets[number] = self._length
        self._put(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        return number

    def _put(self, data: bytes) -> None:
        self._digest.update(data)
        self._length += self._file.write(data)
