"""Embedding fonts, in subsets of up to 256 codes.

A character has the same subset and code in every file, so pages may be drawn in any order.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter

from shukuma_cards.render.backends.pdf_file import PdfFile, Stream, packed
from shukuma_cards.render.layout.fonts import Font

Use = tuple[Font, str]
"""A font, with a character beyond ASCII that is set in it, or with nothing for the usual ones."""

# In every first subset, so that one cutting serves for most files.
_USUAL = "".join(map(chr, range(ord(" "), ord("~") + 1))) + "‘’“”–—·×©…"
_NO_BREAK = "\N{NO-BREAK SPACE}"
_FIRST_CODE = ord("!")  # Readers treat the codes of nothing and of a space specially.
_SYMBOLIC, _NOT_SYMBOLIC = 4, 32  # Flags. A symbolic font is one that has codes of its own.
_MOST_IN_A_GROUP = 100  # The format's limit.
_SUBSETTING = threading.Lock()  # reportlab subsets each font through one read position.


@cache
def _place_of(character: str) -> tuple[int, int]:
    """Its subset and its code. The first subset is Windows-1252, which is enough for most files."""
    if western := character.replace(_NO_BREAK, " ").encode("cp1252", "ignore"):
        return 0, western[0]
    block, code = divmod(ord(character), 256 - _FIRST_CODE)
    return block + 1, code + _FIRST_CODE


def in_subsets(text: str) -> Iterator[tuple[int, bytes]]:
    """Each run of the text, as a subset and the codes in it."""
    for subset, run in groupby(map(_place_of, text), itemgetter(0)):
        yield subset, bytes([code for _, code in run])


def font_name(font: Font, subset: int) -> str:
    return f"/{font.name[:8]}-{subset}"


def write_fonts(file: PdfFile, uses: Iterable[Use], number: int) -> None:
    fonts: dict[str, Font] = {}
    subsets: defaultdict[tuple[str, int], dict[int, str]] = defaultdict(dict)
    for font, used in uses:
        fonts[font.name] = font
        for character in used or filter(font.has, _USUAL):
            subset, code = _place_of(character)
            subsets[font.name, subset][code] = character.replace(_NO_BREAK, " ")
    entries = [
        f"{font_name(fonts[name], subset)} {_write_subset(file, fonts[name], subset, codes)} 0 R"
        for (name, subset), codes in sorted(subsets.items())
    ]
    file.write(f"<< {' '.join(entries)} >>", number)


def _write_subset(file: PdfFile, font: Font, subset: int, codes: dict[int, str]) -> int:
    face, points = font.face, tuple(ord(codes.get(code, "\0")) for code in range(max(codes) + 1))
    tag = "".join(chr(ord("A") + int(digit)) for digit in f"{subset:06}")
    family = re.sub(rb"[^\w-]", b"", face.name).decode()
    name, flags = f"/{tag}+{family}-{font.name[:6]}", face.flags & ~_NOT_SYMBOLIC | _SYMBOLIC
    described = file.write(
        f"<< /Type /FontDescriptor /FontName {name} /Flags {flags}"
        f" /FontBBox [{_figures(face.bbox)}] /Ascent {face.ascent:g} /Descent {face.descent:g}"
        f" /CapHeight {face.capHeight:g} /ItalicAngle {face.italicAngle:.2f} /StemV {face.stemV}"
        f" /FontFile2 {file.write_stream(_outlines(font, points))} 0 R >>"
    )
    widths = _figures(face.charWidths.get(point, face.defaultWidth) for point in points)
    return file.write(
        f"<< /Type /Font /Subtype /TrueType /BaseFont {name} /FontDescriptor {described} 0 R"
        f" /FirstChar 0 /LastChar {len(points) - 1} /Widths [{widths}]"
        f" /ToUnicode {file.write_stream(packed(_meanings(codes).encode()))} 0 R >>"
    )


@lru_cache(maxsize=32)
def _outlines(font: Font, points: tuple[int, ...]) -> Stream:
    with _SUBSETTING:
        data = font.face.makeSubset(points)
    return packed(data, f"/Length1 {len(data)}")


def _meanings(codes: dict[int, str]) -> str:
    """What lets a reader search and copy the text."""
    pairs = [f"<{code:02x}> <{codes[code].encode('utf-16-be').hex()}>" for code in sorted(codes)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <00> <ff> endcodespacerange",
    ]
    for at in range(0, len(pairs), _MOST_IN_A_GROUP):
        group = pairs[at : at + _MOST_IN_A_GROUP]
        lines += [f"{len(group)} beginbfchar", *group, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])


def _figures(values: Iterable[float]) -> str:
    return " ".join([f"{value:.7g}" for value in values])
