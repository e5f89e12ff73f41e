import re
import tomllib
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from shukuma_cards import deal
from shukuma_cards.books.printers import PRINTERS, cover_size
from shukuma_cards.words.blocked import rude_line

from support import (
    LONG_TITLE,
    ROOT,
    assert_fonts_embedded,
    assert_no_overlap,
    assert_printable,
    clear_margins,
    json_of,
    ok,
    operators,
    pictures,
    refused,
    saved,
    sizes,
    squeezed,
    texts,
    type_sizes,
)

KDP = ("--for", "kdp", "--count", 16)
EVERY_PAGE = f"""
title = "{LONG_TITLE}"
author = "Puzzle Press"
isbn = "978-0-306-40615-7"
introduction = "{"Quite a long introduction, which goes on. " * 60}"
seed = "margins"
sections = [
    {{count = 9, difficulty = "easy"}},
    {{count = 9, title = "{LONG_TITLE}"}},
    {{count = 7, kind = "rummy", difficulty = "hard"}},
]
"""


def book(*options, name="b"):
    result = ok("book", *options, "-o", f"{name}.pdf")
    return result, tomllib.loads(Path(f"{name}.edition.toml").read_text("utf-8"))


def assert_fit_for_a_press(gutter, others, bleed=0):
    for number, left, right, top, foot in clear_margins("b.pdf", 60):
        inside, outside = (left, right) if number % 2 else (right, left)
        assert inside >= gutter + bleed and min(outside, top, foot) >= others + bleed, number
    data, drawn = Path("b.pdf").read_bytes(), operators("b.pdf")
    assert_fonts_embedded(data)
    assert not re.search(rb"/(Annots|Link|Outlines|ExtGState|SMask|Title|Author|Producer)\b", data)
    assert min(map(float, re.findall(r"([0-9.]+) w ", drawn))) >= 0.75
    assert not re.search(r" (rg|RG|k|K)\s", drawn)
    assert all(
        grey <= 0.9 or grey == 1 for grey in map(float, re.findall(r"([0-9.]+) [gG]\s", drawn))
    )
    assert min(type_sizes("b.pdf")) >= 7


def assert_every_reference_is_right(count):
    pages = texts("b.pdf")
    back = next(at for at, text in enumerate(pages) if text.startswith("Answers Under"))
    forward, backward = {}, {}
    for number, text in enumerate(pages, 1):
        if number > back:
            found = re.findall(r"Puzzle (\d+) page (\d+)", text)
            backward |= {int(place): (int(page), number) for place, page in found}
        elif "Answers on page" in text:
            places, targets = (
                re.findall(r"Puzzle (\d+)\b", text),
                re.findall(r"on page (\d+)", text),
            )
            forward |= {int(p): (number, int(t)) for p, t in zip(places, targets, strict=True)}
    assert forward == backward and sorted(forward) == list(range(1, count + 1))
    assert len(pages) % 2 == 0 and not any(a == b == "" for a, b in pairwise(pages))
    return pages


@pytest.mark.parametrize(("count", "gutter"), [(90, 0.375), (93, 0.5)])
def test_both_sides_of_the_gutter_step(count, gutter):
    options = ("--for", "kdp", "--count", count, "--title", LONG_TITLE, "--seed", "gutter")
    result, edition = book(*options)
    pages = assert_every_reference_is_right(count)
    assert len(pages) in (range(146, 151) if gutter < 0.5 else range(151, 158))
    assert f"Gutter  {gutter} in" in result.stdout and f"Pages   {len(pages)}" in result.stdout
    assert_fit_for_a_press(gutter + 0.1, 0.25)

    contents = pages[2]
    for title in ("Easy", "Medium", "Hard"):
        span, number = re.search(rf"{title} (Puzzles \d+ to \d+) (\d+)", contents).groups()
        assert int(number) % 2 == 1 and span in pages[int(number) - 1]
    for title in ("How to play", "Score log", "Answers"):
        assert pages[int(re.search(rf"{title} (\d+)", contents)[1]) - 1].startswith(title)

    cards = edition["cards"]
    assert len(set(cards)) == count and not any(rude_line(deal(n, "gutter").tiles) for n in cards)
    levels = [row["difficulty"] for row in json_of("survey", *cards, "--seed", "gutter")]
    assert levels == sorted(levels, key=["easy", "medium", "hard"].index)
    assert [int(n) for page in pages for n in re.findall(r"Game #(\d+)", page)] == cards
    width = (2 * 6 + len(pages) * 0.002252 + 0.25) * 72
    assert sizes("b-cover.pdf") == [pytest.approx((width, 9.25 * 72), abs=0.01)]


@pytest.mark.parametrize(
    ("printer", "trim", "large"),
    [
        *(("kdp", trim, False) for trim in PRINTERS["kdp"].trims),
        *(("kdp", trim, True) for trim in ("5x8", "6x9", "7x10", "8.5x11")),
        ("lulu", "a5", False),
        ("lulu", "5.5x8.5", True),
    ],
)
def test_every_kind_of_page_at_every_trim(printer, trim, large):
    options = ["--for", printer, "--trim", trim, "--template", "colour", *["--large-print"] * large]
    book(saved("r.toml", EVERY_PAGE), *options)
    assert_fit_for_a_press(*((0.375, 0.25) if printer == "kdp" else (0.5, 0.5, 0.125)))
    pages = assert_every_reference_is_right(25)
    assert squeezed(LONG_TITLE) in squeezed(pages[0])
    assert min(type_sizes("b.pdf")) >= (16 if large else 7)
    assert_no_overlap("b.pdf", [0, 2, *range(-13, 0, 3)])
    assert all(part in " ".join(pages[1:4]) for part in ("Matt Jones", "SCOWL", "ISBN 978"))


def test_the_cover_check_values():
    kdp, lulu = PRINTERS["kdp"].binding, PRINTERS["lulu"].binding
    assert cover_size("6x9", kdp.spine(200, "white")) == pytest.approx((12.700, 9.250), abs=0.001)
    assert cover_size("8.5x11", kdp.spine(120, "white")) == pytest.approx(
        (17.520, 11.250), abs=0.001
    )
    assert kdp.spine(200, "cream") == 0.5
    assert lulu.spine(444, "white") == pytest.approx(1.06)


def test_the_barcode_area_is_clear_and_a_thin_spine_is_bare():
    result, _ = book(*KDP, "--title", "Thin", "--back-text", "All about it. " * 40)
    cover = next(pictures("b-cover.pdf", 100))
    assert (cover[-157:-38, 388:587] == 255).all()
    assert texts("b-cover.pdf")[0].count("Thin") == 2 and "too narrow" in result.stdout


def test_spine_text_stays_clear_of_the_folds():
    book(
        "--for",
        "kdp",
        "--count",
        80,
        "--title",
        "Åjg Thick",
        "--author",
        "Press",
        "--stock",
        "cream",
    )
    cover, spine = next(pictures("b-cover.pdf", 300)), len(sizes("b.pdf")) * 0.0025
    strip = cover[:, round(6.13 * 300) : round((6.12 + spine) * 300)]
    inked = np.flatnonzero((strip != strip[0, 0]).any(axis=(0, 2))) / 300 + 0.005
    assert 0.0625 - 0.005 <= inked[0] < inked[-1] <= spine - 0.0625 + 0.005


def test_cover_pictures_are_upright_opaque_and_checked():
    art = Image.new("CMYK", (300, 200), (0, 255, 255, 0))
    art.paste((255, 255, 0, 0), (0, 0, 150, 200))
    turn = Image.Exif()
    turn[0x0112] = 6
    art.save("art.jpg", exif=turn)
    Image.new("RGBA", (900, 600), (0, 0, 0, 0)).save("logo.png")
    result, _ = book(*KDP, "--cover", "full", "--art", "art.jpg", "--logo", "logo.png")
    assert "art.jpg will print at 32 dpi" in result.stderr and "logo.png" not in result.stderr
    cover = next(pictures("b-cover.pdf"))
    assert cover[250, -20].argmax() == 2 and cover[500, -20].argmax() == 0
    assert abs(cover[-70, 80].astype(int) - cover[-5, 5]).max() <= 2
    assert b"/SMask" not in Path("b-cover.pdf").read_bytes()
    Image.new("1", (8_000, 7_000)).save("huge.png")
    assert "50 megapixels" in refused("book", *KDP, "--art", "huge.png")
    assert "not a picture" in refused("book", *KDP, "--art", saved("x.jpg", "text"))


def test_a_home_book_has_bookmarks_and_links():
    book("--count", 4, "--paper", "letter", "--title", "Home")
    data = Path("b.pdf").read_bytes()
    assert all(part in data for part in (b"/Outlines", b"/Link", b"/PrintScaling /None", b"/Lang"))
    assert sizes("b.pdf")[0] == (612, 792) and not Path("b-cover.pdf").exists()
    assert_printable("b.pdf")


def test_an_edition_reprints_the_book_and_keeps_its_cards_out_of_the_next():
    _, first = book(*KDP, "--seed", "imprint", "--words", saved("w.txt", "at\nto\nstar\nrate\ntea"))
    stored = Path("b.edition.toml").read_bytes()
    ok("book", "b.edition.toml", "-o", "elsewhere/again.pdf")
    assert Path("elsewhere/again.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert Path("elsewhere/again-cover.pdf").read_bytes() == Path("b-cover.pdf").read_bytes()
    ok("book", "b.edition.toml", "-o", "b.pdf", "--trim", "5x8")
    assert Path("b.edition.toml").read_bytes() == stored
    _, second = book(*KDP, "--seed", "Imprint", "--avoid", "b.edition.toml", name="two")
    assert not set(first["cards"]) & set(second["cards"])
    saved("w.txt", "other\nwords")
    assert "has changed" in refused("book", "b.edition.toml", "-o", "c.pdf")


def test_the_same_command_gives_another_book_and_the_first_edition_is_kept():
    (_, first), (_, second) = book("--count", 3), book("--count", 3)
    assert first["cards"] != second["cards"]
    assert tomllib.loads(Path("b-previous.edition.toml").read_text("utf-8")) == first


def test_flags_override_the_example_recipe():
    _, edition = book(ROOT / "templates/book.toml", "--count", 12, "--for", "home", "--start", 500)
    assert [section["count"] for section in edition["sections"]] == [4, 3, 3, 2]
    assert (edition["for"], edition["rules"]["max_finds"]) == ("home", 3)
    assert all(500 <= number < 600 for number in edition["cards"])


def test_a_book_outside_the_page_range_is_refused_with_counts_that_fit():
    message = refused("book", "--for", "kdp", "--count", 2_000)
    least, most = map(int, re.search(r"from (\d+) to (\d+)", message).groups())
    assert "24 to 828" in message
    assert "24 to 828" in refused("book", "--for", "kdp", "--count", least - 1)
    assert "24 to 828" in refused("book", "--for", "kdp", "--count", most + 1)
    book("--for", "kdp", "--count", least)
    assert len(sizes("b.pdf")) >= 24


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ('titel = "x"', "'title'"),
        ('for = "lulu"\ntrim = "5x8"', "5.5x8.5"),
        ('isbn = "978-0-306-40615-8"', "ISBN"),
        ("cards = [1, 1]", "twice"),
        ("cards = [1, 2]\n[[sections]]\ncount = 3", "agree"),
        ('[[sections]]\ncount = "many"', "whole number"),
    ],
)
def test_a_bad_recipe(recipe, cause):
    assert cause in refused("book", saved("r.toml", recipe))
