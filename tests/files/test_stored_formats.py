"""What users stored with release 1.0.0 opens whole, and means the same."""

import re
import shutil
from pathlib import Path

import pytest

from shukuma_cards import deal

from support import CASES, board_on, json_of, ok, refused, saved, texts

SEAL = "671df2cf86498170b955484f605e2ecd27f488fbae59748025213e677ad2b8cc"


@pytest.fixture(autouse=True)
def stored(in_an_empty_folder):
    shutil.copytree(CASES / "format-1", ".", dirs_exist_ok=True)


def test_an_edition():
    ok("book", "book.edition.toml", "-o", "again.pdf")
    pages = texts("again.pdf")
    first = next(at for at, text in enumerate(pages) if "Game #" in text)
    assert "".join(face for *_, face in board_on("again.pdf", first)) == deal(1, "format one").tiles
    assert "Stored Book" in pages[0] and any("Tile rummy" in page for page in pages)


def test_an_event():
    assert "Verified" in ok("verify", "event/event.toml", "--seal", SEAL).stdout
    (result,) = json_of("score", "event/event.toml", "event/sheets.csv")
    assert [(p["player"], p["score"], p["division"]) for p in result["players"]] == [
        ("Team B", 128, "Junior"),
        ("Team A", 64, "Open"),
    ]


def test_a_saved_game():
    shown = ok("play", "--resume", "game.csv", typed="ALTERED A2\n/end\n").stdout
    assert "B (0 points" in shown
    players = json_of("score", 6, "game.csv")[0]["players"]
    assert [(p["player"], p["score"]) for p in players] == [("A", 128), ("B", 128)]


def test_a_board_and_a_template():
    assert json_of("check", "hidden.board.txt", "ZOINKS")[0]["verdict"] == "ok"
    ok("card", "hidden.board.txt", "--template", "template.toml", "-o", "c.pdf")
    assert "Pupil" in texts("c.pdf")[0]


@pytest.mark.parametrize(
    ("command", "name"), [("book", "book.edition.toml"), ("series", "event/event.toml")]
)
def test_a_newer_format_is_refused_by_name(command, name):
    saved(name, Path(name).read_text("utf-8").replace("format = 1", "format = 99"))
    assert "format 99" in refused(command, name)


def test_verify_shows_the_boards_that_were_printed():
    command = ("verify", "event/event.toml", "--seal", SEAL)
    shown = re.split(r"  Round .*\n", ok(*command, "--boards").stdout)[1:]
    assert len(shown) == 3 and len(ok(*command).stdout.splitlines()) == 4
    for number, text in enumerate(shown, 1):
        ok("card", "event/event.toml", "--round", number, "-o", "c.pdf")
        tiles = [face for row in text.splitlines()[1:] for face in row.split()[1:]]
        assert tiles == [face for *_, face in board_on("c.pdf")]
