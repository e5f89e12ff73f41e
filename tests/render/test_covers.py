import csv
import random
import re
import tomllib
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
import zxingcpp
from PIL import Image
from plain_tracer import routes

from shukuma_cards.books.printers import COVERS
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.files.templates import read_template
from shukuma_cards.render.cover.palette import palette_of
from shukuma_cards.render.cover.tiles import _in_rude_lines
from shukuma_cards.render.layout.colour import contrast
from shukuma_cards.words.blocked import WORST_WORDS

from support import (
    CASES,
    LONG_TITLE,
    assert_fonts_embedded,
    assert_printable,
    characters,
    json_of,
    ok,
    operators,
    pictures,
    refused,
    saved,
    squeezed,
    texts,
    type_sizes,
)

SMALL = ("--for", "kdp", "--kind", "theme", "--count", 16, "--seed", "covers", "-o", "b.pdf")
QUARTERS = [(220, 30, 30), (30, 160, 60), (30, 60, 220), (240, 200, 0)]


def art(size=(2000, 2000)):
    """A colour in each quarter, inside a thin black edge."""
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    edged = Image.new("RGB", size)
    edged.paste(image.resize((size[0] - 80, size[1] - 80), Image.Resampling.NEAREST), (40, 40))
    edged.save("art.png")
    return "art.png"


def front(dpi=30):
    return next(pictures("b-cover.pdf", dpi))[:, -6 * dpi :]


def on_front():
    chars = characters("b-cover.pdf")
    with pdfplumber.open("b-cover.pdf") as pdf:
        fold = pdf.pages[0].trimbox[2] - 6 * 72
    return [char for char in chars if char["upright"] and char["x0"] > fold]


def cover_word():
    with Path("b-words.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if "cover" in row["Pages"]]
    return rows


@pytest.mark.parametrize("kind", ["shukuma", "clues", "theme", "rummy"])
@pytest.mark.parametrize("design", COVERS)
def test_each_design_is_fit_for_a_press(design, kind):
    turn = COVERS.index(design) + len(kind)
    trim, is_large = ("6x9", "5x8", "8x10")[turn % 3], turn % 4 == 0
    options = ["--for", "kdp", "--trim", trim, "--kind", kind, "--count", 26, "--seed", "press"]
    options += ["--title", "Winding Words", "--author", "Puzzle Press", "--volume", 12]
    options += ["--art", art()] * (design == "full") + ["--large-print"] * is_large
    said = ok("book", *options, "--cover", design, "-o", "b.pdf").stderr
    (text,), data = texts("b-cover.pdf"), Path("b-cover.pdf").read_bytes()
    assert text.count("Volume 12") >= 2 and "From puzzle" in text and "thumbnail" not in said
    assert ("LARGE PRINT" in text) == is_large and "Puzzle Press" in text
    assert_fonts_embedded(data)
    assert not re.search(rb"/(Annots|Outlines|ExtGState|SMask|Title|Producer)\b", data)
    assert min(map(float, re.findall(r"([0-9.]+) w ", operators("b-cover.pdf")))) >= 0.75
    assert min(type_sizes("b-cover.pdf")) >= 7
    with pdfplumber.open("b-cover.pdf") as pdf:
        page = pdf.pages[0]
        assert page.trimbox == pytest.approx((9, 9, page.width - 9, page.height - 9), abs=0.01)
        upright = [char for char in page.chars if char["upright"]]
        assert min(char["size"] for char in upright) > (15.9 if is_large else 6.9)
        # Tiles may run off the edge, but the words that are in lower case may not.
        words = [char for char in upright if char["text"].islower()]
        assert all(c["x0"] >= 36 and c["x1"] <= page.width - 36 for c in words)
        assert all(c["top"] >= 27 and c["bottom"] <= page.height - 27 for c in words)
        title = max(c["size"] for c in upright if "Fraunces" in c["fontname"] and c["text"] == "g")
        assert title * 160 / page.height >= 7.5
    edges = next(pictures("b-cover.pdf", 20))[[0, -2], :-1]
    assert (edges.min(axis=2) < 250).all()


def test_the_designs_differ_in_more_than_colour():
    shapes = []
    for design in COVERS[:5]:
        ok("book", *SMALL, "--cover", design, "--cover-colour", "navy")
        shapes.append(front().mean(axis=2) > 128)
    assert all((one != other).mean() > 0.08 for one, other in combinations(shapes, 2))


def test_each_book_has_the_design_that_suits_it():
    def same(*options, design):
        ok("book", *SMALL, *options)
        unasked = Path("b-cover.pdf").read_bytes()
        ok("book", *SMALL, *options, "--cover", design)
        return unasked == Path("b-cover.pdf").read_bytes()

    assert same(design="honeycomb") and same("--large-print", design="ribbon")
    assert same("--template", "children", design="children")
    assert same("--art", art(), design="frame") and not same(design="medallion")
    assert "--art" in refused("book", *SMALL, "--cover", "full")
    assert "no effect" in ok("book", *SMALL, "--cover", "ribbon", "--art", art()).stderr


@pytest.mark.parametrize("size", [(2400, 1600), (1400, 2400)])
def test_a_frame_shows_the_whole_picture_with_nothing_over_it(size):
    ok("book", *SMALL, "--art", art(size), "--author", "Press", "--volume", 2, "--large-print")
    with pdfplumber.open("b-cover.pdf") as pdf:
        (image,) = pdf.pages[0].images
    assert image["width"] / image["height"] == pytest.approx(size[0] / size[1], rel=0.01)
    left, right, top, foot = (round(2 * image[side]) for side in ("x0", "x1", "top", "bottom"))
    shown = next(pictures("b-cover.pdf", 144))[top:foot, left:right].astype(int)
    wanted = np.asarray(Image.open("art.png").resize(shown.shape[1::-1]))
    assert (abs(shown - wanted).max(axis=2) > 60).mean() < 0.025


@pytest.mark.parametrize("kind", ["shukuma", "clues", "theme"])
def test_the_traced_word_lies_as_it_does_in_the_puzzle_that_the_back_names(kind):
    (book,) = json_of("book", *SMALL, "--kind", kind, "--cover", "ribbon")
    place = int(re.search(r"From puzzle (\d+)", texts("b-cover.pdf")[0])[1])
    tiles = [char for char in on_front() if "Atkinson" in char["fontname"]]
    word = "".join(char["text"] for char in tiles)
    assert word in {re.sub("[^A-Z]", "", row["Word"].upper()) for row in cover_word()}
    drawn = [
        (b["x0"] + b["x1"] > a["x0"] + a["x1"], int(np.sign(round(b["top"] - a["top"]))))
        for a, b in pairwise(tiles)
    ]
    assert drawn in [
        [(int(b[1:]) > int(a[1:]), ord(b[0]) - ord(a[0])) for a, b in pairwise(path)]
        for path in routes(book["puzzles"][place - 1]["board"], word)
    ]


def test_the_publisher_may_choose_the_word():
    (book,) = json_of("book", *SMALL)
    wanted = book["puzzles"][3]["words"][0]
    ok("book", "b.edition.toml", "--cover", "ribbon", "--cover-word", wanted["text"], "-o", "b.pdf")
    assert wanted["word"] == "".join(c["text"] for c in on_front() if "Atkinson" in c["fontname"])
    assert "not an answer" in refused("book", *SMALL, "--cover-word", "xyzzy")


def test_no_rude_word_is_left_in_a_line_of_a_front():
    word = WORST_WORDS[0]
    for down, across in [(0, 2), (1, -1), (-1, -1)]:
        line = {(at * down, at * across): face for at, face in enumerate(f"q{word.lower()}q")}
        assert set(_in_rude_lines(line)) == set(list(line)[1:-1])


def test_any_colour_gives_text_that_can_be_read():
    dice, template = random.Random(1), read_template()
    codes = [f"{dice.getrandbits(24):06x}" for _ in range(300)] + ["777777", "white", "#000", "Red"]
    recipes = [Recipe(printer="kdp", cover_colour=code) for code in codes]
    recipes += [Recipe(printer=name, volume=n) for name in ("home", "kdp") for n in range(1, 10)]
    for palette in (palette_of(recipe, template) for recipe in recipes):
        pairs = [(palette.ink, palette.ground), (palette.highlight, palette.ground)]
        pairs += [(palette.deep, palette.paper), (palette.ink_on(palette.accent), palette.accent)]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, palette
        assert contrast(palette.accent, palette.ground) >= 1.3, palette
    assert contrast((1, 1, 1), (0x76 / 255,) * 3) == pytest.approx(4.54, abs=0.01)
    assert "1a5f7a" in refused("book", "--cover-colour", "bleu")


def test_each_volume_has_its_colour_unless_one_is_given():
    def ground(*options):
        ok("book", *SMALL, *options)
        return tuple(next(pictures("b-cover.pdf", 10))[1, 1])

    assert len({ground("--volume", number) for number in (1, 2, 3)}) == 3
    assert ground("--volume", 2, "--cover-color", "1A5F7A") == (0x1A, 0x5F, 0x7A)
    own = saved("t.toml", '[colours]\ncover = "#402010"')
    assert ground("--volume", 2, "--template", own) == (0x40, 0x20, 0x10)


def test_the_spine_has_the_volume_and_the_edition_keeps_the_cover():
    ok("book", *SMALL, "--count", 90, "--volume", 3, "--cover", "medallion", "--title", "Thick")
    spine = "".join(char["text"] for char in characters("b-cover.pdf") if not char["upright"])
    assert spine == "ThickVolume 3"
    assert tomllib.loads(Path("b.edition.toml").read_text("utf-8"))["volume"] == 3
    ok("book", "b.edition.toml", "-o", "again.pdf")
    assert Path("again-cover.pdf").read_bytes() == Path("b-cover.pdf").read_bytes()


@pytest.mark.parametrize("isbn", ["978-0-306-40615-7", "0-306-40615-2"])
def test_lulus_barcode_scans(isbn):
    ok("book", *SMALL, "--for", "lulu", "--count", 24, "--isbn", isbn)
    (found,) = zxingcpp.read_barcodes(next(pictures("b-cover.pdf", 200)))
    assert (found.text, found.format) == ("9780306406157", zxingcpp.BarcodeFormat.EAN13)
    assert b"Helvetica" not in Path("b-cover.pdf").read_bytes()


def test_with_no_isbn_lulu_has_no_empty_box_and_kdp_adds_its_own():
    ok("book", *SMALL, "--for", "lulu", "--count", 24)
    assert next(pictures("b-cover.pdf", 100))[-100:-38, 388:587].max() < 128
    ok("book", *SMALL, "--isbn", "978-0-306-40615-7")
    assert (next(pictures("b-cover.pdf", 100))[-157:-38, 388:587] == 255).all()


@pytest.mark.parametrize("design", COVERS[:5])
@pytest.mark.parametrize("title", ["Γρίφοι για όλους", "Головоломки", LONG_TITLE])
def test_any_title_prints_whole(title, design):
    said = ok("book", *SMALL, "--title", title, "--author", title, "--cover", design).stderr
    assert squeezed("".join(char["text"] for char in on_front())).count(squeezed(title)) == 2
    assert ("thumbnail" in said) == (title == LONG_TITLE) or design == "ribbon"


@pytest.mark.parametrize("design", COVERS)
def test_a_home_book_opens_with_its_cover(design):
    Image.new("RGBA", (900, 300), (200, 0, 0, 255)).save("logo.png")
    has_art = design in ("frame", "full")
    options = ["--cover", design, "--logo", "logo.png", *["--art", art()] * has_art]
    ok("book", "--count", 3, "--title", "At Home", "--author", "Me", *options, "-o", "b.pdf")
    assert "At Home" in texts("b.pdf")[0] and "Matt Jones" in texts("b.pdf")[1]
    with pdfplumber.open("b.pdf") as pdf:
        assert len(pdf.pages[0].images) == 1 + has_art
    assert_printable("b.pdf")
    assert has_art or next(pictures("b.pdf", 20)).mean() > 0.82 * 255


def test_art_fills_the_cover_of_an_edition_from_the_first_release():
    edition = CASES / "format-1/book.edition.toml"
    ok("book", edition, "--art", art(), "-o", "b.pdf")
    with pdfplumber.open("b.pdf") as pdf:
        assert pdf.pages[0].images[0]["height"] > 0.9 * pdf.pages[0].height


def test_a_stored_edition_keeps_its_cover_and_its_optional_pages():
    ok("book", CASES / "format-2-covers/book.edition.toml", "-o", "b.pdf")
    pages = texts("b.pdf")
    assert "Volume 3" in pages[0] and "Hexwords is based on Shukuma" in pages[1]
    assert tuple(next(pictures("b.pdf", 30))[-14, 14]) != (255, 255, 255)
    for phrase in ("belongs to", "For the solvers", "Thank you.", "Stored Themes"):
        assert sum(phrase in page for page in pages) == 1


@pytest.mark.parametrize("design", COVERS[:5])
def test_a_long_subtitle_gives_way_to_a_short_title(design):
    subtitle = "One hundred relaxing puzzles for adults and seniors, with hints and full answers"
    options = ("--title", "Zigzag", "--subtitle", subtitle, "--volume", 2, "--cover", design)
    assert "thumbnail" not in ok("book", *SMALL, *options).stderr
    chars = on_front()
    assert squeezed(subtitle) in squeezed("".join(char["text"] for char in chars))
    assert max(c["size"] for c in chars if c["text"] == "z") * 160 / (9.25 * 72) >= 7


def test_art_in_the_shape_of_a_front_is_told_how_to_fill_it():
    assert "--cover full" in ok("book", *SMALL, "--art", art((1875, 2775))).stderr
    assert "--cover full" not in ok("book", *SMALL, "--art", art()).stderr


def test_a_barcode_that_is_no_books_is_queried():
    lulu = ("--for", "lulu", "--count", 24)
    assert "978 or 979" in ok("book", *SMALL, *lulu, "--isbn", "4006381333931").stderr


def test_a_mixed_book_leads_with_its_first_kind_of_word_puzzle():
    sections = "".join(f'[[sections]]\nkind = "{x}"\ncount = 12\n' for x in ("rummy", "clues"))
    ok("book", saved("r.toml", f'for = "kdp"\nstart = 1\n{sections}'), "-o", "b.pdf")
    assert "twist" in texts("b-cover.pdf")[0] and "How long" not in texts("b-cover.pdf")[0]
