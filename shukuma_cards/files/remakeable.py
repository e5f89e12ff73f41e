"""Telling what we made, and can make again, from everything else. In doubt, it is not ours."""

import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path

_SECOND = 10**9
_TICK = 100  # Nanoseconds: the finest time that Windows keeps.
PDF_MARK = b"Made by shukuma"
_MARKS = re.compile(PDF_MARK + b"|ReportLab Generated PDF")  # The second is release 1.0.0's.
_OUR_FONT = re.compile(rb"/BaseFont /[A-Z]{6}\+\S*-[0-9a-f]{6}\s")


def mark_remakeable(file: Path, data: bytes) -> None:
    """A CSV has nowhere to hold a mark, so it goes in the fraction of the file's time.

    The fraction is a digest of the content, and any edit changes both. A disk that keeps coarser
    times loses the mark, which only means that an old file is kept when it need not be.
    """
    if not _is_our_pdf(data):
        now = time.time_ns()
        with suppress(OSError):
            os.utime(file, ns=(now, now - (now - _fraction(data)) % _SECOND))


def is_remakeable(file: Path) -> bool:
    data = file.read_bytes()
    return _is_our_pdf(data) or file.stat().st_mtime_ns % _SECOND == _fraction(data)


def _fraction(data: bytes) -> int:
    digest = int.from_bytes(hashlib.sha256(data).digest()[:8], "big")
    return (1 + digest % (_SECOND // _TICK - 1)) * _TICK


def _is_our_pdf(data: bytes) -> bool:
    """An editor either writes its own header, or appends its changes under a second trailer."""
    return (
        data.startswith(b"%PDF-")
        and _MARKS.search(data[:80]) is not None
        and data.endswith(b"%%EOF\n")
        and data.count(b"startxref") == 1
        and _OUR_FONT.search(data) is not None
    )
