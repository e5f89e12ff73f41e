"""Every printed phrase comes from the template."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from shukuma_cards import deal, judge
from shukuma_cards.files.templates import read_template

from support import CASES, ROOT, assert_no_overlap, ok, saved, texts

GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπθρστυωςχθζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΩΣΧΘΖ",
)
SHEET = """player,start,word,points,total
Ω,C2,WATERED,1,9
Ω,C2,WATERED,,
Ω,A2,LEADER,,
Ω,Z9,ALTER,,
Ω,A2,XYZZY,,
Ω,A2,A,,
Ω,A2,ALT,,
Ω,A2,ALTY,,
Ω,,WATERED,,
Ω,E2,LEAD,,
Ω,E2,LEADS,,
"""


@pytest.fixture
def greek():
    wording = tomllib.loads((ROOT / "templates/wording.toml").read_text("utf-8"))["wording"]
    lines = []
    for table, phrases in wording.items():
        lines.append(f"[wording.{table}]")
        for key, text in phrases.items():
            parts = re.split(r"(\{\w+\})", text)
            parts[::2] = (part.translate(GREEK) for part in parts[::2])
            lines.append(f"{key} = {json.dumps(''.join(parts))}")
    return "--template", saved("greek.toml", "\n".join(lines))


def english():
    """Answers are in capitals, and are English still."""
    files = list(Path().rglob("*.pdf"))
    assert files
    text = " ".join(page for file in files for page in texts(file))
    return set(re.findall(r"[A-Za-z]*[a-z][A-Za-z]*|SHUKUMA|ISBN|TILE RUMMY|LARGE PRINT", text)) - {
        "en"
    }


@pytest.mark.parametrize(
    "command",
    [
        "card 6 --key full",
        "card 6 --vocabulary children --proper-names --spelling us --variation words --limit 9",
        "scoresheet --variation time",
        "scoresheet --mode board",
        "tiles",
        "rummy card 1",
        "rummy scoresheet",
    ],
)
def test_loose_pages(greek, command):
    ok(*command.split(), *greek, "-o", "p.pdf")
    assert english() == set()


def test_results(greek):
    sheet, before = saved("s.csv", SHEET), saved("p.csv", "player,score\nΩ,100")
    ok("score", 6, sheet, "--lines", "--previous", before, "--deny", "ALT", *greek, "-o", "r.pdf")
    ok("score", 6, sheet, "--lines", "--variation", "words", "--limit", 1, *greek, "-o", "s.pdf")
    assert english() == set()


def test_an_event_and_its_results(greek):
    roster = saved("r.csv", "name,division,house\nΩ,Α,Γ\nΨ,Β,Δ\nΦ,Β,Δ")
    options = (
        "--rounds",
        1,
        "--spares",
        1,
        "--seed",
        "1",
        "--vocabulary",
        "everyday",
        "--variation",
        "longest",
    )
    ok("series", *options, "--players", roster, *greek, "-o", "e")
    sheet = saved("s.csv", "round,player,start,word\n1,Ω,,AT\n1,Ψ,A2,AT")
    ok("score", "e/private/event.toml", sheet, "--lines", *greek, "-o", "r.pdf")
    ok("event", "enter", "e", saved("t.csv", "name,round 1,round 2\nΩ,3,4\nΦ,3,5"))
    ok("event", "enter", "e", "--round", 1, typed="2\nA2 AT\n")
    ok("event", "withdraw", "e", "Ψ")
    ok("event", "adjust", "e", "Ω", "--round", 1, "--points", 2, "--why", "Ω")
    keepsakes = ("--slips", "s.pdf", "--certificates", "c.pdf")
    ok("score", "e/private/event.toml", *keepsakes, *greek, "-o", "p.pdf")
    ok("score", "e/private/event.toml", "-o", "1.csv")
    ok("league", "1.csv", saved("2.csv", "name,score\nΩ,1"), "--best", 1, *greek, "-o", "l.pdf")
    assert {word for word in english() if not re.fullmatch("[a-fA-F]+", word)} == set()


@pytest.mark.parametrize("printer", ["lulu", "home"])
def test_a_book_and_its_cover(greek, printer):
    saved("t.csv", "Theme,Word\n" + "".join(f"Ω,{word}\n" for word in ("OTTER", "HERON", "NEWT")))
    recipe = f"""for = "{printer}"
        seed = "1"
        volume = 2
        isbn = "978-0-306-40615-7"
        themes = "t.csv"
        introduction = "Ω"
        closing = "Ω"
        also_by = ["Ω"]
        belongs_to = true
        sections = [{{count = 4}}, {{kind = "clues", count = 2}}, {{kind = "theme", count = 1}},
            {{kind = "rummy", count = 2}}]
    """
    ok("book", saved("r.toml", recipe), "--large-print", *greek, "-o", "b.pdf")
    ok("card", 6, "--kind", "clues", *greek, "--board-only", "-o", "c.pdf")
    own = set(re.findall("[A-Za-z]+", Path("b-words.csv").read_text("utf-8")))
    assert english() <= own


def test_a_themed_card_and_its_marks(greek):
    ok("hide", saved("w.txt", "OTTER\nHERON\nFRIEND"), *greek, "-o", "h.pdf")
    sheet, roster = saved("s.csv", "player,start,word\nΩ,A2,FREIND"), saved("r.txt", "Ω\nΨ")
    ok("score", "h.board.txt", sheet, "--players", roster, "--lines", *greek, "-o", "r.pdf")
    assert english() == set()


def test_every_reason_has_its_wording_with_the_same_facts():
    sources = " ".join(path.read_text("utf-8") for path in (ROOT / "shukuma_cards").rglob("*.py"))
    assert set(re.findall(r'"reasons\.(\w+)"', sources)) == set(read_template().wording["reasons"])
    reason = judge(deal(6), "LEADER", at="A2").reason
    assert read_template().worded(reason).replace("’", "'") == reason


def test_a_template_of_format_1_still_prints_a_book():
    ok("book", "--count", 1, "--template", CASES / "format-1/template.toml", "-o", "b.pdf")
    assert "How to play" in texts("b.pdf")[3]


@pytest.mark.parametrize("options", ["", "--paper a5", "--large-print"])
def test_results_repeat_their_title_and_break_no_name(options):
    names = ["Oluwatobiloba Wolfeschlegelsteinhausen", "Anne Featherstonehaugh-Cholmondeley"]
    rows = "".join(f"{name} {at},A2,LEADER\n" for at in range(40) for name in names)
    ok(
        "score",
        6,
        saved("s.csv", "player,start,word\n" + rows),
        "--lines",
        *options.split(),
        "-o",
        "r.pdf",
    )
    pages = texts("r.pdf")
    assert all(re.match(r"Results Game #006 (Standings|Word by word)", page) for page in pages)
    text = " ".join(pages)
    assert "Standings, continued" in text and "Wrong start" in text and "_" not in text
    assert text.count("Oluwatobiloba") == text.count("Wolfeschlegelsteinhausen") >= 80
    assert text.count("Anne") == text.count("Featherstonehaugh") == text.count("Cholmondeley")


@pytest.mark.parametrize("size", [10, 20])
def test_results_break_no_word_on_the_narrowest_page(size):
    sheet = saved("s.csv", "player,start,word\nWolfeschlegelstein,A2,LEADER\nAl,A2,UNDERSTANDING")
    own = saved("t.toml", f"[page]\ntext_size = {size}")
    options = ("--lines", "--large-print", "--paper", "a5", "--template", own)
    ok("score", 6, sheet, *options, "-o", "r.pdf")
    text = " ".join(texts("r.pdf"))
    assert "UNDERSTANDING" in text and text.count("Wolfe") == text.count("Wolfeschlegelstein") > 1
    assert_no_overlap("r.pdf", range(len(texts("r.pdf"))))


def test_a_templates_own_ending_holds_in_its_books():
    own = saved("t.toml", '[wording.rules]\nstandard = "Stop when the kettle boils."')
    said = ok("book", "--count", 1, "--template", own, "-o", "b.pdf").stderr
    assert "Stop when the kettle boils." in " ".join(texts("b.pdf")) and "English" not in said


def test_a_translation_is_told_what_it_lacks(greek):
    assert "English" not in ok("book", "--count", 1, *greek, "-o", "b.pdf").stderr
    path = Path(greek[1])
    path.write_text(re.sub(r"\[wording.cover]\n(\w.*\n)+", "", path.read_text("utf-8")), "utf-8")
    assert "cover." in ok("book", "--count", 1, *greek, "-o", "b.pdf").stderr
