"""The file that `card` and `hide` write for playing on a screen. tests/browser/ plays it."""

import base64
import codecs
import html
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from shukuma_cards import deal, write_pdf
from shukuma_cards.files.templates import read_template
from shukuma_cards.render.html.policy import policy_for
from shukuma_cards.render.html.script import SCRIPTS, joined_script
from shukuma_cards.words.blocked import blocked_words

from support import CASES, json_of, names_here, ok, refused, saved, texts


def source():
    return Path("p.html").read_text("utf-8")


def data():
    """What all the puzzles share, and then each of them."""
    blocks = re.findall(r'<script type="text/plain"[^>]*>([^<]*)', source())
    return [json.loads(base64.b64decode(block)) for block in blocks]


def test_several_cards_make_one_file_that_is_the_same_each_time():
    ok("card", "6-8", "-o", "p.html")
    first = source()
    ok("card", "6-8", "-o", "p.html")
    assert source() == first and names_here() == ["p.html"]
    assert [each["tiles"] for each in data()[1:]] == [deal(n).tiles for n in (6, 7, 8)]
    assert re.findall("<option>(.*?)<", first) == ["Game #006", "Game #007", "Game #008"]


def test_it_asks_for_what_the_printed_card_does():
    (card,) = json_of("card", 6, "--vocabulary", "children", "-o", "p.html")
    puzzle = data()[1]
    assert [x["word"] for x in puzzle["sought"]] == [x["word"] for x in card["to_find"]]
    assert (puzzle["targets"][-1], puzzle["difficulty"]) == (card["targets"], card["difficulty"])


def test_its_source_shows_no_answer_and_names_nothing_to_fetch():
    (puzzle,) = json_of("card", 6, "--kind", "clues", "-o", "p.html")
    assert not [clue for clue in puzzle["clues"] if clue["word"] in source()]
    assert re.findall(r"https?://[^\"]*", source()) == ["http://www.w3.org/2000/svg"]
    assert set(re.findall(r"url\((\w+)", source())) == {"data"}


def test_no_missed_word_is_offensive():
    rude = codecs.decode("FUVG", "rot13")
    board = saved("b.txt", "# custom tiles\n" + f"{rude}ES".ljust(104, "Q"))
    ok("card", board, "--vocabulary", "full", "--unfiltered", "-o", "p.html")
    missed = {family[0] for families in data()[1]["missed"] for family in families}
    missed |= {each["word"] for each in data()[1]["sought"]}
    assert "SET" in missed and not missed & blocked_words()


def test_the_policy_allows_our_script_and_no_other():
    ok("card", 6, "-o", "p.html")
    page = Path("p.html").read_bytes()
    stated = html.unescape(re.search('Security-Policy" content="([^"]*)', source())[1])
    assert stated == policy_for(page) == policy_for(page + b"<script>alert(1)</script>")
    assert "unsafe" not in stated


def test_the_script_has_every_module_and_every_phrase_is_used():
    script, wording = joined_script(), read_template().wording
    assert all(file.read_text("utf-8").splitlines()[0] in script for file in SCRIPTS.glob("*.js"))
    assert not re.search("^(import|export) |</script|<!--|<style", script, re.MULTILINE)
    code = script + (SCRIPTS.parent / "play.py").read_text("utf-8")
    picked = r"(aim|name|about)_\w+|\w+_title"
    unused = [key for key in wording["play"] if not re.search(rf'["\.]{key}"', code)]
    assert [key for key in unused if not re.fullmatch(picked, key)] == []
    ok("card", 6, "-o", "p.html")
    named = re.findall(rf'"((?:{"|".join(wording)})\.\w+)"', script)
    assert set(named) <= set(data()[0]["wording"])


def test_it_follows_a_template():
    own = '[colours]\naccent = "#7a1030"\n[page]\ngame_name = "Hex"\n[wording.play]\nhint = "Aide"'
    ok("card", 6, "--template", saved("t.toml", own), "-o", "p.html")
    assert all(text in source() for text in ("--band: #7a1030", ">Aide<", "<title>HEX · Game"))


def test_a_key_file_is_still_a_pdf_and_hide_still_writes_its_boards():
    words = saved("w.txt", "Pets:\ncat\ndog\nrabbit\n\nBirds:\nwren\nowl\nrobin\n")
    said = ok("hide", words, "--key-file", "k.pdf", "--paper", "a5", "-o", "p.html").stderr
    assert names_here() == ["k.pdf", "p-1.board.txt", "p-2.board.txt", "p.html", "w.txt"]
    assert [each["title"] for each in data()[1:]] == ["Pets", "Birds"] and not said
    ok("card", 6, "--kind", "clues", "--key-file", "k.pdf", "-o", "p.html")
    assert "DESIGNER" in texts("k.pdf")[0] and data()[1]["sought"][-1]["word"] == "DESIGNER"


@pytest.mark.parametrize("command", ["card 6", "hide --theme farm"])
def test_options_for_paper_are_said_to_have_no_effect(command):
    idle = "--players r.txt --copies 2 --per-page 2 --duplex --dpi 99 --mode board --key none"
    idle += " --paper a5 --font f.ttf --large-print"
    saved("r.txt", "Ann\n")
    (said,) = ok(*shlex.split(f"{command} {idle} -o p.html")).stderr.splitlines()
    assert re.findall(r"--[\w-]+", said) == re.findall(r"--[\w-]+", idle)
    assert "no effect on a web page" in said


def test_what_can_not_be_a_page_is_refused():
    event = CASES / "format-1/event/event.toml"
    rows = (f"List {n},{word}\n" for n in range(101) for word in ("otter", "heron", "newt", "vole"))
    lists = saved("w.csv", "Theme,Word\n" + "".join(rows))
    assert "holds its answers" in refused("card", event, "--round", 1, "-o", "p.html")
    assert "--board-only" in refused("hide", "--theme", "farm", "--board-only", "-o", "p.html")
    assert ".pdf or .png" in refused("card", 6, "--key-file", "k.html")
    for command in (["card", "1-101"], ["card", "--count", 101], ["hide", lists]):
        assert "limit is 100 in a web page" in refused(*command, "-o", "p.html")


def test_the_api_writes_a_pdf_whatever_its_name():
    with pytest.warns(UserWarning, match="is a PDF"):
        assert write_pdf(deal(6), "p.html").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("command", ["card 6", "hide --theme farm"])
def test_a_pdf_does_not_wait_for_the_page(command):
    python = [sys.executable, "-X", "importtime", "-m", "shukuma_cards"]
    imported = subprocess.run([*python, *command.split()], capture_output=True, check=True).stderr
    assert b"render.html" not in imported and (b"numpy" in imported) == ("card" in command)
