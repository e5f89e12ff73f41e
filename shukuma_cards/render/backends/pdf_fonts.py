"""Embedding fonts. A character has the same code in every file, so pages may be drawn in any order.

Each font is embedded for Windows-1252, with a byte for each character. If it sets any other, it is
embedded again for those, with two bytes for each, which are the number of its glyph.
"""

import re
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from shukuma_cards.render.backends.pdf_file import PdfFile, Stream, packed
from shukuma_cards.render.layout.fonts import Font

Use = tuple[Font, str]
"""A font, with a character beyond ASCII that is set in it, or with nothing for the usual ones."""
_Codes = dict[bytes, str]

# Always embedded, so that one cutting serves for most files.
_USUAL = "".join(map(chr, range(ord(" "), ord("~") + 1))) + "‘’“”–—·×©…"
_NO_BREAK = "\N{NO-BREAK SPACE}"
_SYMBOLIC, _NOT_SYMBOLIC = 4, 32  # Flags. A symbolic font is one that has codes of its own.
_MOST_IN_A_GROUP = 100  # The format's limit.
_SUBSETTING = threading.Lock()  # reportlab subsets each font through one read position.


def runs_of(font: Font, text: str) -> Iterator[tuple[bool, bytes]]:
    """Whether each run of the text is in the wide font, and its codes."""
    for width, codes in groupby((_code_of(font, character) for character in text), len):
        yield width > 1, b"".join(codes)


def _code_of(font: Font, character: str) -> bytes:
    western = character.replace(_NO_BREAK, " ").encode("cp1252", "ignore")
    return western or font.glyph_of(character).to_bytes(2)


def font_name(font: Font, is_wide: bool) -> str:
    return f"/{font.name[:8]}{'w' * is_wide}"


def write_fonts(file: PdfFile, uses: Iterable[Use], number: int) -> None:
    embedded: dict[str, tuple[Font, _Codes]] = {}
    for font, used in sorted(uses, key=itemgetter(1)):
        for character in used or filter(font.has, _USUAL):
            code = _code_of(font, character)
            _, codes = embedded.setdefault(font_name(font, len(code) > 1), (font, {}))
            codes.setdefault(code, character.replace(_NO_BREAK, " "))
    entries = [f"{name} {_write_font(file, *embedded[name])} 0 R" for name in sorted(embedded)]
    file.write(f"<< {' '.join(entries)} >>", number)


def _write_font(file: PdfFile, font: Font, codes: _Codes) -> int:
    points = {int.from_bytes(code): ord(codes[code]) for code in sorted(codes)}
    entries = (_wide if len(min(codes)) > 1 else _narrow)(file, font, points)
    meanings = file.write_stream(packed(_meanings(codes).encode()))
    return file.write(f"<< /Type /Font {entries} /ToUnicode {meanings} 0 R >>")


def _narrow(file: PdfFile, font: Font, points: dict[int, int]) -> str:
    name, every = _subset_name(font, "A"), [points.get(code, 0) for code in range(max(points) + 1)]
    widths = _figures(font.face.charWidths.get(point, font.face.defaultWidth) for point in every)
    return (
        f"/Subtype /TrueType /BaseFont {name} /FontDescriptor {_described(file, font, name, every)}"
        f" /FirstChar 0 /LastChar {max(points)} /Widths [{widths}]"
    )


def _wide(file: PdfFile, font: Font, points: dict[int, int]) -> str:
    name, glyphs = _subset_name(font, "B"), bytearray(2 * max(points) + 2)
    for glyph, code in enumerate(points, 1):  # A subset's glyphs are in the order asked for.
        glyphs[2 * code : 2 * code + 2] = glyph.to_bytes(2)
    widths = " ".join(f"{code} [{font.face.charWidths[x]:.7g}]" for code, x in points.items())
    inner = file.write(
        f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /W [{widths}]"
        " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
        f" /FontDescriptor {_described(file, font, name, points.values())}"
        f" /CIDToGIDMap {file.write_stream(packed(bytes(glyphs)))} 0 R >>"
    )
    return f"/Subtype /Type0 /BaseFont {name} /Encoding /Identity-H /DescendantFonts [{inner} 0 R]"


def _subset_name(font: Font, tag: str) -> str:
    family = re.sub(rb"[^\w-]", b"", font.face.name).decode()
    return f"/{tag * 6}+{family}-{font.name[:6]}"


def _described(file: PdfFile, font: Font, name: str, points: Iterable[int]) -> str:
    """A reference to its measures and outlines."""
    face, outlines = font.face, file.write_stream(_outlines(font, tuple(points)))
    flags = face.flags & ~_NOT_SYMBOLIC | _SYMBOLIC
    number = file.write(
        f"<< /Type /FontDescriptor /FontName {name} /Flags {flags} /FontFile2 {outlines} 0 R"
        f" /FontBBox [{_figures(face.bbox)}] /Ascent {face.ascent:g} /Descent {face.descent:g}"
        f" /CapHeight {face.capHeight:g} /ItalicAngle {face.italicAngle:.2f} /StemV {face.stemV} >>"
    )
    return f"{number} 0 R"


@lru_cache(maxsize=32)
def _outlines(font: Font, points: tuple[int, ...]) -> Stream:
    with _SUBSETTING:
        data = font.face.makeSubset(points)
    return packed(data, f"/Length1 {len(data)}")


def _meanings(codes: _Codes) -> str:
    """What lets a reader search and copy the text."""
    pairs = [f"<{code.hex()}> <{codes[code].encode('utf-16-be').hex()}>" for code in sorted(codes)]
    width = len(min(codes))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange <{'00' * width}> <{'ff' * width}> endcodespacerange",
    ]
    for at in range(0, len(pairs), _MOST_IN_A_GROUP):
        group = pairs[at : at + _MOST_IN_A_GROUP]
        lines += [f"{len(group)} beginbfchar", *group, "endbfchar"]
    return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])


def _figures(values: Iterable[float]) -> str:
    return " ".join([f"{value:.7g}" for value in values])
