"""What users stored with release 1.0.0 opens whole, and means the same."""

import re
import shutil
from pathlib import Path

import pytest

from shukuma_cards import deal

from support import CASES, board_on, json_of, ok, refused, saved, texts

SEAL = "671df2cf86498170b955484f605e2ecd27f488fbae59748025213e677ad2b8cc"
OWN_LIST_SEAL = "5f19879835f4a5e3823acfaee75c6889d08ce5c8c711da9eeaf2de6c0009d2a7"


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


def test_an_event_whose_own_list_is_now_read_better():
    """Release 1.0.0 skipped `leader%` and `alter 12`, and sealed the rest."""
    shutil.copytree(CASES / "format-1-own-list", "own")
    event = "own/event.toml"
    assert "Verified" in ok("verify", event, "--seal", OWN_LIST_SEAL).stdout
    (sealed,) = json_of("solve", event)
    (fresh,) = json_of("solve", 1, "--seed", "x", "--words", "own/words.txt")
    gained = {w["word"] for w in fresh["words"]} - {w["word"] for w in sealed["words"]}
    assert gained and gained <= {"LEADER", "ALTER"}
    Path("own/words.txt").rename("moved.txt")
    ok("series", event, "--words", "moved.txt", "-o", "again")
    saved("moved.txt", "water\n")
    assert "not the same" in refused("solve", event, "--words", "moved.txt")


def test_a_record_of_version_1(monkeypatch):
    shutil.copy(CASES / "record-1/entries.sqlite", "event")
    monkeypatch.chdir("event")
    (result,) = json_of("score", ".")
    keys = ("player", "score", "withdrawn", "unchecked")
    assert [tuple(player[key] for key in keys) for player in result["players"]] == [
        ("Team A", 64 - 6 + 500, False, [2]),
        ("Équipe B", 40 + 128, True, [1]),
    ]
    ok("series", "event.toml", "-o", "again")
    assert "9 May · Hall" in texts("again/players/announcement.pdf")[0]
    assert len(texts("again/players/round-1.pdf")) == 4


def test_a_stored_roster_keeps_names_that_would_now_be_mended():
    with Path("event/roster.csv").open("a", encoding="utf-8") as roster:
        roster.write('"1001,Ann",Open\n3. Bo,Open\nDate: 5 Jan,Open\n#N/A,Open\n')
    (result,) = json_of("score", "event/event.toml", "event/sheets.csv")
    assert {"1001,Ann", "3. Bo", "Date: 5 Jan", "#N/A"} < {p["player"] for p in result["players"]}


def test_a_player_marked_as_withdrawn_keeps_their_sheets():
    saved("event/roster.csv", "Name,Status\nTeam A,withdrawn\nTeam B,\nTeam C,withdrawn\n")
    (result,) = json_of("score", "event/event.toml", "event/sheets.csv")
    assert [player["player"] for player in result["players"]] == ["Team B", "Team A"]


def test_late_entrants_neither_reinstate_nor_replace_a_player_in_silence():
    saved("event/roster.csv", "Name,Division,Status\nTeam A,Open,withdrawn\nTeam B,Open,\n")
    late = saved("late.csv", "Name,Division\nTeam A,Open\nTeam B,Junior\nTeam C,Junior\n")
    ran = ok("series", "event/event.toml", "--players", late, "-o", "again")
    assert "2 players" in ran.stdout and "Did not enter 'Team A'" in ran.stderr
    assert "'Team B' was entered already, and moves from 'Open' to 'Junior'" in ran.stderr
    assert "Team A,Open,withdrawn" in Path("again/private/roster.csv").read_text("utf-8")
