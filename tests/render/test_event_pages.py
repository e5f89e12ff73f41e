"""An event's papers, and what its players take home."""

import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import openpyxl
import pytest

from shukuma_cards import deal, judge
from shukuma_cards.words.blocked import blocked_words

from event_support import EVENT, ROSTER, claim, enter, find, make_event, prompt, scores, sheets
from support import (
    LONG_TITLE,
    assert_no_overlap,
    assert_printable,
    json_of,
    ok,
    refused,
    saved,
    squeezed,
    texts,
)

OCCASION = ("--date", "9 May", "--venue", "Town Hall")
SIZES = ["", "--paper a5", "--large-print", "--paper a5 --large-print --template children"]


@pytest.fixture
def cup():
    make_event(min_length=8)


def test_the_papers_say_whose_they_are_and_when_and_where(cup):
    ok("series", EVENT, *OCCASION)
    ok("series", EVENT, "--paper", "letter")
    (announcement,) = texts("cup/players/announcement.pdf")
    start, word = re.search(r"that is (\w+)\. The line spells (\w+)", announcement).groups()
    assert "9 May · Town Hall" in announcement and len(word) >= 8
    assert any(judge(deal(n, "practice"), word, at=start).verdict == "ok" for n in range(4, 12))
    card, sheet = texts("cup/players/round-2.pdf")[8:10]
    assert "Name Ed Day Date 9 May" in card
    assert "Name Ed Day Sheet no. 5 Division Junior School North" in sheet
    assert "Claimed total" in sheet and "Judge’s initials" in sheet


@pytest.mark.parametrize("size", ["", "--large-print"])
def test_in_duplex_no_sheet_is_on_the_back_of_a_board(cup, size):
    ok("series", EVENT, "--duplex", *size.split())
    ok("series", EVENT, "--players", saved("late.txt", "Gus\n"), *size.split())
    for name, players in (("round-1", 7), ("late-7", 3)):
        pages = texts(f"cup/players/{name}.pdf")
        assert sum("Claimed" in page for page in pages[::2]) >= players
        for front, back in zip(pages[::2], pages[1::2], strict=True):
            assert not back or ("Scoresheet" in front) == ("Scoresheet" in back)
    ok("series", EVENT, "--no-duplex")
    assert len(texts("cup/players/round-1.pdf")) == 14


def test_late_entrants_have_papers_and_a_form_of_their_own(cup):
    ok("series", EVENT, "--prizes", 1)
    book = openpyxl.load_workbook("cup/private/totals.xlsx")
    book.active["C2"] = 70
    book.save("cup/private/totals.xlsx")
    ok("event", "rename", EVENT, "Bo Day", "Bo Knight")
    late = saved("late.csv", ROSTER.replace("Bo Day", "Bo Knight") + "Gus,Open,north\nHal,Open,\n")
    said = ok("series", EVENT, "--players", late).stderr
    assert "no school" in said and "'Hal'" in said and "no division" not in said
    names = [re.search(r"Name (\w+)", page)[1] for page in texts("cup/players/late-7-8.pdf")]
    assert names == ["Gus", "Gus", "Hal", "Hal"] * 3
    assert "Gus,Open,North" in Path("cup/private/roster.csv").read_text("utf-8-sig")
    assert "Bo Knight Sheet no. 2" in texts("cup/players/round-1.pdf")[3]
    rows = openpyxl.load_workbook("cup/private/totals-late.xlsx").active.iter_rows(values_only=True)
    assert [row[:2] for row in rows] == [("Sheet", "Player"), (7, "Gus"), (8, "Hal")]
    claim("Name,Round 1\nGus,9\nHal,8\n")
    assert "Hal" not in ok("score", EVENT).stdout.partition("Audit")[2]


def test_a_late_entrants_team_is_of_the_events_kind():
    make_event("Name,House\nAnn,Oak\nBo,Elm\n", min_length=8)
    ok("series", EVENT, "--players", saved("late.csv", "Name,School,House\nCy,Hill,Elm\n"))
    assert Path("cup/private/roster.csv").read_text().endswith("Cy,Elm\n")
    slip = saved("late.csv", "Name,House\nDi,Elms\n")
    assert "'Elms' is a new house" in ok("series", EVENT, "--players", slip).stderr


def test_a_copy_of_an_event_takes_its_record(cup):
    prompt("ann 70", "bo 9", "/undo")
    ok("series", EVENT, "-o", "copy")
    prompt("cy 5")
    assert "lacks changes" in ok("series", EVENT, "-o", "copy").stderr
    shutil.rmtree("cup")
    shutil.move("copy", "cup")
    assert scores() == {"Ann Lee": 70}


@pytest.fixture
def played():
    make_event()
    enter(sheets((1, "Ann Lee", 7, 4), (1, "Bo Day", 8), (2, "Ed Day", 5), (2, "Cy Fox", 5)))
    prompt("ann", "A2 QQQQ", "", "di 4", number=2)


def test_a_slip_has_a_players_verdicts_and_best_word(played):
    ok("score", EVENT, "--slips", "s.pdf")
    ann, _, _, di, _ = re.split(r" (?=(?:Bo|Cy|Di|Ed) \w+ Place)", " ".join(texts("s.pdf")))
    assert "Place 2 of 5 (provisional) · Score 144 Open: place 2 · School: North" in ann
    assert f"Best word: {find(1, 7).split()[1]} Round 1 144 points {find(1, 7)} 128" in ann
    assert "A2 QQQQ 0 Not on the board." in ann
    assert "No sheet was handed in" in di and "your own figure" in di


def test_certificates_are_for_places_the_longest_word_and_taking_part(played):
    ok("score", EVENT, "--certificates", "c.pdf", "--division-prizes", 1, *OCCASION)
    pages = texts("c.pdf")
    assert [
        re.search(r"Hall (?:[0-9] )?(.*) awarded to (\w+)", page).groups() for page in pages
    ] == [
        ("First place Overall", "Bo"),
        ("Second place Overall", "Ann"),
        ("Third place, shared Overall", "Cy"),
        ("Third place, shared Overall", "Ed"),
        ("First place Open division", "Bo"),
        ("First place Junior division", "Ed"),
        ("First place School competition", "South"),
        ("Second place School competition", "North"),
        ("Longest word", "Bo"),
        *(("For taking part", name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")),
    ]
    assert find(1, 8).split()[1] in squeezed(pages[8])


def test_a_slip_goes_by_letters_where_the_event_does_even_for_children():
    make_event(variation="longest")
    prompt("ann 7", "bo 9 600", "bo", find(1, 5))
    ok("score", EVENT, "--slips", "s.pdf", "--template", "children")
    text = " ".join(texts("s.pdf"))
    assert "Sum of places: 1" in text and "Round 1 7 letters" in text and "You claimed 600" in text


def test_no_offensive_word_goes_home_or_on_the_web():
    words = json_of("solve", 6, "--unfiltered")[0]["words"]
    rude, start = next((w["word"], w["starts"][0]) for w in words if w["word"] in blocked_words())
    sheet = saved("s.csv", f"Player,Start,Word\nAnn,{start},{rude}\nAnn,A2,ALT\n")
    ok("score", 6, sheet, "--slips", "s.pdf", "--certificates", "c.pdf", "--lines", "-o", "r.html")
    page = Path("r.html").read_text("utf-8").partition("<body>")[2]
    assert rude not in squeezed(" ".join([*texts("s.pdf"), *texts("c.pdf"), page]))
    assert "Best word: ALT" in texts("s.pdf")[0]


@pytest.mark.parametrize("size", SIZES)
def test_long_names_and_long_sheets_fit(size):
    name = "Oluwatobiloba Wolfeschlegelsteinhausen-Featherstonehaugh"
    make_event(f"Name,Division,House\n{name},Under fourteen (mixed),Saint Aethelthryth\nBo,,\n")
    enter(sheets((1, name, 9, *[4] * 60), (2, name, *[5] * 60), (1, "Bo", 3)))
    prompt("bo", f"A2 {'W' * 32}", number=2)
    files = ("-o", "r.pdf", "--slips", "s.pdf", "--certificates", "c.pdf")
    ok("score", EVENT, *files, "--title", LONG_TITLE, *OCCASION, *size.split())
    for file in files[1::2]:
        assert_printable(file, 16 if "large" in size else 7)
        assert_no_overlap(file, range(min(4, len(texts(file)))))
    slips = " ".join(texts("s.pdf"))
    assert all(find(2, 5, at) in slips for at in range(60))


def test_there_are_no_slips_before_any_sheet(cup):
    assert "Nobody has a sheet" in refused("score", EVENT, "--slips", "s.pdf")
    assert ".pdf" in refused("score", EVENT, "--certificates", "c.html")
    assert "no sheets" in refused("score", 6)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def test_a_web_page_is_one_file_in_which_users_text_stays_text():
    texts = [
        f'</style></title>"><script>{n}</script><img src=x onerror=1>&amp;猫' for n in range(6)
    ]
    name, division, club, why, title, venue = texts
    cells = ",".join('"' + each.replace('"', '""') + '"' for each in (name, division, club))
    make_event(f"Name,Division,Club\n{cells}\n")
    prompt("1", find(1, 5))
    ok("event", "adjust", EVENT, 1, "--round", 1, "--points", 1, "--why", why)
    ok("score", EVENT, "--title", title, "--venue", venue, "--lines", "-o", "r.html")
    ok("score", EVENT, "-o", "a&lt;b.csv")
    ok("league", "a&lt;b.csv", "--title", title, "-o", "l.html")
    for file, wanted in (("r.html", texts), ("l.html", [name, title, "a&lt;b"])):
        page = Page(file)
        assert all(text in page.text for text in wanted)
        assert not page.tags & {"script", "img", "link", "a"}
        assert not page.attributes & {"src", "href", "onerror"}
        assert re.findall(r"url\((\w+)", page.text) == ["data"] and "http" not in page.text[:2000]
    assert "abcd" not in Page("r.html").text.rpartition("}")[2]
