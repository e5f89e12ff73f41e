"""What printers and other programs need of our files."""

import re
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from PIL import Image, ImageCms

from shukuma_cards import deal
from shukuma_cards.game.grid import PLACES
from shukuma_cards.notices import gathering_notices
from shukuma_cards.render.backends.svg import SvgPen
from shukuma_cards.render.cover.pictures import Picture
from shukuma_cards.render.layout.colour import WHITE
from shukuma_cards.render.layout.pen import Pen

from support import ROOT, names_here, ok, refused, texts


def id_of(name):
    return re.search(rb"/ID\s*\[<(\w{32})><\1>\]", Path(name).read_bytes())[1]


def test_each_pdf_has_an_id_of_its_own_and_keeps_it():
    for name, number in [("a", 6), ("b", 7), ("again", 6)]:
        ok("card", number, "-o", f"{name}.pdf")
    ok("book", "--for", "kdp", "--count", 16, "-o", "c.pdf")
    assert len({id_of(f"{name}.pdf") for name in ("a", "b", "c", "c-cover")}) == 4
    assert id_of("a.pdf") == id_of("again.pdf")


@pytest.mark.parametrize(
    ("rights", "is_allowed"),
    [(0, True), (4, True), (8, True), (6, True), (2, False), (0x104, False), (0x200, False)],
)
def test_a_font_is_embedded_only_if_it_allows_that(rights, is_allowed):
    font = TTFont(ROOT / "fonts/AtkinsonHyperlegibleNext-Regular.ttf")
    font["OS/2"].fsType = rights
    font.save("f.ttf")
    command = ("card", 6, "--font", "f.ttf", "-o", "c.pdf")
    if is_allowed:
        ok(*command)
        assert "SHUKUMA" in texts("c.pdf")[0]
    else:
        assert "f.ttf does not let it be embedded" in refused(*command)


def press_profile(green):
    """A CMYK profile in which cyan with yellow is this colour, and every other mixture white."""
    to_lab = ImageCms.buildTransform(*map(ImageCms.createProfile, ("sRGB", "LAB")), "RGB", "LAB")
    colour = bytes(
        ImageCms.applyTransform(Image.new("RGB", (1, 1), green), to_lab).getpixel((0, 0))
    )
    corners = {0b1010: colour, 0b1111: b"\x00\x80\x80"}
    grid = b"".join(corners.get(inks, b"\xff\x80\x80") for inks in range(16))
    matrix = struct.pack(">9i", *(65536 * (at % 4 == 0) for at in range(9)))
    ramp = bytes(range(256))
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + matrix + ramp * 4 + grid + ramp * 3
    white = struct.pack(">3i", 63190, 65536, 54061)
    head = (
        struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    )
    head = (head.ljust(68, b"\0") + white).ljust(128, b"\0")
    return head + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def colour_of(image, name, **options):
    image.save(name, **options)
    with gathering_notices() as notices:
        colour = Picture(Path(name)).filling(1, 1, WHITE).getpixel((0, 0))
    return colour, " ".join(map(str, notices))


@pytest.mark.parametrize("name", ["art.jpg", "art.tif"])
def test_a_picture_goes_through_its_colour_profile(name):
    inks = Image.new("CMYK", (16, 16), (255, 0, 255, 0))
    colour, said = colour_of(inks, name, icc_profile=press_profile((0, 167, 84)))
    assert colour == pytest.approx((0, 167, 84), abs=10) and not said  # Its table has 8 bits.
    assert "CMYK with no colour profile" in colour_of(inks, name)[1]


def test_a_profile_keeps_transparency_and_a_damaged_one_is_passed_over():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    half = Image.new("RGBA", (16, 16), (200, 0, 0, 128))
    for profile, is_warned in [(srgb, False), (b"not a profile", True)]:
        colour, said = colour_of(half, "art.png", icc_profile=profile)
        assert colour == pytest.approx((227, 127, 127), abs=2) and bool(said) == is_warned


def test_an_svg_draws_each_letter_in_its_place_without_a_font():
    ok("card", "6-7", "--board-only", "-o", "b.svg")
    assert names_here() == ["b-2.svg", "b.svg"]
    root = ElementTree.parse("b.svg").getroot()
    assert {each.tag.partition("}")[2] for each in root.iter()} == {"svg", "title", "g", "path"}
    tiles = [each for each in root if each.get("aria-label")]
    assert "".join(each.get("aria-label") for each in tiles) == deal(6).tiles
    spots, shapes = [], {}
    for each, (row, column) in zip(tiles, PLACES, strict=True):
        parse_path(each.get("d"), pen := BoundsPen(None))
        left, top, right, foot = pen.bounds
        spots.append(((left + right) / 2 - column * 22, (top + foot) / 2 - row * 38.105))
        shapes.setdefault(each.get("aria-label"), set()).add(round(right - left))
    assert all(spot == pytest.approx(spots[0], abs=3) for spot in spots)
    assert max(shapes["I"]) < min(shapes["E"]) < max(shapes["W"])
    assert all(hasattr(SvgPen, name) for name in vars(Pen) if not name.startswith("_"))


def test_an_svg_is_only_of_a_board_and_a_seed_in_it_stays_text():
    assert "--board-only" in refused("card", 6, "-o", "c.svg")
    assert ".pdf or .png" in refused("card", 6, "--board-only", "--key-file", "k.svg")
    ok("card", 6, "--seed", "<b>&", "--board-only", "-o", "c.svg")
    assert ElementTree.parse("c.svg").getroot()[0].text.endswith("<b>&")
    ok("hide", "--theme", "farm", "--size", "small", "--board-only", "-o", "farm.svg")
    assert sum(bool(x.get("aria-label")) for x in ElementTree.parse("farm.svg").getroot()) == 45
