from collections import Counter

import pdfplumber
import pytest

from shukuma_cards.game.bag import BAG
from shukuma_cards.game.grid import REFS
from shukuma_cards.game.rules import MODES, VARIATIONS

from support import assert_no_overlap, assert_printable, characters, ok, saved, texts


def scoresheet(*options):
    ok("scoresheet", *options, "-o", "s.pdf")
    return texts("s.pdf")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize(
    "size", [(), ("--paper", "a5"), ("--large-print",), ("--large-print", "--paper", "a5")]
)
def test_every_scoresheet(mode, variation, size):
    pages = scoresheet("--mode", mode, "--variation", variation, *size)
    for part in ("Start", "Word", "Points", "Total", "STAR", "Previous", "% gain", "256"):
        assert part in " ".join(pages)
    assert_printable("s.pdf", 16 if "--large-print" in size else 7)
    assert_no_overlap("s.pdf", [0, -1])


@pytest.mark.parametrize("command", [("scoresheet",), ("card", 6), ("card", 6, "--paper", "a5")])
def test_lines_are_tall_enough_for_a_pen(command):
    ok(*command, "-o", "s.pdf")
    with pdfplumber.open("s.pdf") as pdf:
        across = [line for line in pdf.pages[0].lines if line["height"] == 0]
    (span, _), *_ = Counter((line["x0"], line["x1"]) for line in across).most_common()
    levels = sorted(line["top"] for line in across if (line["x0"], line["x1"]) == span)
    assert len(levels) > 4 and (levels[-1] - levels[0]) / (len(levels) - 1) >= 7 * 72 / 25.4


@pytest.mark.parametrize("limit", [7, 90])
def test_the_word_limit_sheet_numbers_its_lines(limit):
    words = " ".join(scoresheet("--variation", "words", "--limit", limit)).split()
    assert all(str(number) in words for number in range(1, limit + 1))
    assert "91" not in words


def test_sheets_are_filled_in_from_a_roster():
    roster = saved("r.txt", "\n".join(f"Team {letter}" for letter in "ABCDEF"))
    pages = scoresheet(6, "--players", roster, "--copies", 2)
    assert len(pages) == 12 and "Team B" in pages[1] and "Game #006" in pages[1]
    first, second = scoresheet("--mode", "board", "--players", roster)
    assert "Team C" in first and "Team D" in second and first.count("Total") == 3


@pytest.mark.parametrize(
    "options", [(), ("--tile-size", 40), ("--paper", "a5"), ("--large-print", "--paper", "letter")]
)
def test_tiles_are_the_bag_and_the_mat_has_every_reference(options):
    ok("tiles", *options, "-o", "t.pdf")
    pages, faces = texts("t.pdf"), []
    for at in (at for at, text in enumerate(pages) if "cut along" in text):
        faces += [char["text"] for char in characters("t.pdf", at) if char["size"] > 27]
    assert sorted(faces) == sorted(BAG)
    mat = " ".join(text for text in pages if text.startswith("SHUKUMA Mat"))
    assert sorted(word for word in mat.split() if word in REFS) == sorted(REFS)
    if "--large-print" not in options:
        assert sum("The board game" in text for text in pages) == 1
    assert_printable("t.pdf", 16 if "--large-print" in options else 7)
