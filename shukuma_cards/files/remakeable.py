"""Telling what we made, and can make again, from everything else. In doubt, it is not ours."""

import hashlib
import io
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_SECOND = 10**9
_TICK = 100  # Nanoseconds: the finest time that Windows keeps.
_PIECE = 1 << 20  # In bytes.
PDF_MARK = b"Made by shukuma"
_MARKS = re.compile(PDF_MARK + b"|ReportLab Generated PDF")  # The second is release 1.0.0's.
_OUR_FONT = re.compile(rb"/BaseFont /[A-Z]{6}\+\S*-[0-9a-f]{6}\s")


def mark_remakeable(file: Path, data: bytes) -> None:
    """A CSV has nowhere to hold a mark, so it goes in the fraction of the file's time.

    The fraction is a digest of the content, and any edit changes both. A disk that keeps coarser
    times loses the mark, which only means that an old file is kept when it need not be.
    """
    if not _is_our_pdf(io.BytesIO(data)):
        now, fraction = time.time_ns(), _fraction(hashlib.sha256(data).digest())
        with suppress(OSError):
            os.utime(file, ns=(now, now - (now - fraction) % _SECOND))


def is_remakeable(file: Path) -> bool:
    """It is read in pieces, since the one that will replace it is in memory already."""
    with file.open("rb") as opened:
        if _is_our_pdf(opened):
            return True
        opened.seek(0)
        digest = hashlib.file_digest(opened, "sha256").digest()
    return file.stat().st_mtime_ns % _SECOND == _fraction(digest)


def _fraction(digest: bytes) -> int:
    return (1 + int.from_bytes(digest[:8], "big") % (_SECOND // _TICK - 1)) * _TICK


def _is_our_pdf(file: BinaryIO) -> bool:
    """An editor either writes its own header, or appends its changes under a second trailer."""
    last = file.read(80)
    if not (last.startswith(b"%PDF-") and _MARKS.search(last)):
        return False
    trailers, has_our_font = 0, False
    while lines := file.read(_PIECE) + file.readline():
        trailers += lines.count(b"startxref")
        has_our_font, last = has_our_font or bool(_OUR_FONT.search(lines)), lines
    return trailers == 1 and has_our_font and last.endswith(b"%%EOF\n")
