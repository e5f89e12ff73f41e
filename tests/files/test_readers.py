import warnings
from pathlib import Path

import pytest

from shukuma_cards import ShukumaError, ShukumaWarning
from shukuma_cards.files.boards import read_board
from shukuma_cards.files.lists.rosters import read_roster
from shukuma_cards.files.lists.word_lists import read_words
from shukuma_cards.files.sheets.gathering import read_sheets

from support import CASES, PRACTICE, json_of, ok, refused, saved, workbook

pytestmark = pytest.mark.filterwarnings("ignore::shukuma_cards.ShukumaWarning")

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]
SHEET = [("Zoë", "B9", "STAR"), ("Zoë", "", "PASS"), ("Team 2", "C8", "BOAT")]


def lines_of(name, content):
    return [(x.player, x.start, x.word) for x in read_sheets([saved(name, content)]) if x.word]


@pytest.mark.parametrize("path", sorted(CASES.glob("boards/same-*")), ids=lambda path: path.name)
def test_one_board_however_it_is_saved(path):
    with warnings.catch_warnings(action="error"):
        assert read_board(path).card == read_board(PRACTICE).card


@pytest.mark.parametrize(
    ("typed", "numbers"), [("Game #006", [6]), ("game 6", [6]), ("GAMES 6-7", [6, 7])]
)
def test_a_game_number_as_its_card_has_it(typed, numbers):
    assert [row["number"] for row in json_of("survey", typed)] == numbers


def test_a_board_file_may_be_named_like_a_game():
    (row,) = json_of("survey", saved("Game 6", PRACTICE.read_bytes()))
    assert row["number"] is None
    for missing in ("game", "game-6", "game 6.txt"):
        assert "no such board file" in refused("survey", missing)


def test_a_bad_board_is_refused_by_place():
    assert "row D has 9 tiles and needs 10" in refused("solve", CASES / "boards/bad-short-row.txt")
    assert "'0' at" in refused("solve", CASES / "boards/bad-zero-for-o.txt")
    assert "six" in refused("solve", saved("b.txt", "*" * 7 + "A" * 97))


def test_a_wrong_tile_draws_a_warning():
    warning = ok("survey", CASES / "boards/warn-wrong-tile.txt").stderr
    assert "Extra: 1 O" in warning and "Missing: 1 Q" in warning


def test_the_hard_board():
    path = CASES / "boards/six-blanks-together.txt"
    (row,) = json_of("survey", path, "--vocabulary", "full")
    assert row["number"] is None and 80_000 < row["words"] < 90_000


def test_a_board_from_standard_input_with_its_own_words():
    typed = "# custom tiles\n# words: ZQX\n" + "ZQX".ljust(104, "V")
    assert ",ZQX,8,A2,0,A2 A4 A6" in ok("solve", "-", "--csv", typed=typed).stdout


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(("delimiter", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_one_sheet_however_it_is_saved(encoding, delimiter, end):
    rows = [
        ["Club night"],
        [],
        ["Word", " Grid Ref", "NAME"],
        *(row[::-1] for row in SHEET),
        ["", "", ""],
    ]
    assert lines_of("s.csv", end.join(map(delimiter.join, rows)).encode(encoding)) == SHEET


def test_a_sheet_as_a_workbook_or_as_paper():
    assert lines_of("s.xlsx", workbook([["Scores"], [], ["Team", "Ref", "Word"], *SHEET])) == SHEET
    assert lines_of("s.txt", "Zoë\nb9 star 16 / 16\nPASS\n\nTeam 2\nC8 BOAT\n") == SHEET


def test_a_pasted_sheet():
    pasted = "```csv\nplayer,start,word\n\x1b[32mZoë\x1b[0m,B9,star.\n```\n"
    assert lines_of("s.csv", pasted) == SHEET[:1]


def test_a_missing_name_column_is_pointed_out():
    with pytest.warns(ShukumaWarning, match="count for 'north'"):
        assert lines_of("north.csv", "start,word\nB9,STAR\n") == [("north", "B9", "STAR")]
    with pytest.raises(ShukumaError, match="headed Name"):
        read_roster(saved("r.csv", "Division\nOpen\n"))


def test_a_division_is_one_however_it_is_typed():
    roster = read_roster(saved("r.csv", "Name,Division\nA,Open\nB,OPEN.\n"))
    assert {entrant.division for entrant in roster} == {"Open"}


def test_names_that_differ_in_case_or_spacing_are_one_player():
    lines = lines_of("s.csv", "player,start,word\nTeam  A,B9,STAR\nteam a,C8,BOAT\n")
    assert {player for player, _, _ in lines} == {"Team A"}


@pytest.mark.parametrize(
    "row", ["A,B9,", "A,B9,STAR,stray", '"A,B9,STAR\nB,C8,BOAT\nB,A2,MEN', ",B9,STAR"]
)
def test_no_row_is_dropped_in_silence(row):
    with pytest.raises(ShukumaError, match="line 2"):
        lines_of("s.csv", f"player,start,word\n{row}\n")


@pytest.mark.parametrize(
    "content",
    [
        "Équipe One\nTeam Two\n",
        "Class 4\n\nName,Age\nÉquipe One,9\n\nTeam Two,10\n",
        "Last name;First name\nOne;Équipe\nTwo;Team\n".encode("cp1252"),
        workbook([["Team"], ["Équipe One"], ["Team Two"]]),
    ],
    ids=["lines", "titled", "split", "xlsx"],
)
def test_rosters(content):
    assert [entrant.name for entrant in read_roster(saved("r", content))] == [
        "Équipe One",
        "Team Two",
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("w.txt", "café\nStraße\nŒuf\n"),
        ("w.txt", "café, strasse; oeuf".encode("cp1252")),
        ("w.txt", "cafe\ta place\nstrasse\ta street\noeuf\tan egg\n"),
        ("w.csv", "Rank,Word,Meaning\n1,cafe,place\n2,strasse,street\n3,oeuf,egg\n"),
    ],
)
def test_word_lists(name, content):
    assert read_words(saved(name, content)).words == {"CAFE", "STRASSE", "OEUF"}


def test_skipped_words_are_counted():
    with pytest.warns(ShukumaWarning, match="skipped 2 entries.*ice cream"):
        assert read_words(saved("w.txt", "star\nice cream\nit's\n")).words == {"STAR"}
    with pytest.warns(ShukumaWarning, match="stems only"):
        assert read_words(saved("w.dic", "\ufeff2\nstar/SM\nboat/S\n")).words == {"STAR", "BOAT"}
    with pytest.raises(ShukumaError, match="no usable words"):
        read_words(saved("w.txt", "123\n"))
    with pytest.raises(ShukumaError, match="no usable words"):
        read_words(saved("w.csv", "Word,Definition\n"))


def test_an_own_list_replaces_ours():
    (result,) = json_of("solve", PRACTICE, "--words", saved("w.txt", "star\nboat\nhelicopter\n"))
    assert [word["word"] for word in result["words"]] == ["BOAT", "STAR"]


@pytest.mark.parametrize(
    ("arguments", "size", "limit"),
    [
        (("solve", "big"), 64_001, "64 kB"),
        (("score", 1, "big"), 20_000_001, "20 MB"),
        (("solve", 1, "--words", "big"), 100_000_001, "100 MB"),
        (("book", "big"), 1_000_001, "1 MB"),
    ],
)
def test_large_files_are_refused_by_their_limit(arguments, size, limit):
    with Path("big").open("wb") as file:
        file.truncate(size)
    assert limit in refused(*arguments)


def test_long_files_are_refused_by_their_limit():
    assert "200,000" in refused(
        "score", 1, saved("s.csv", "player,start,word\n" + "A,B9,STAR\n" * 200_001)
    )
    roster = saved("r.txt", "".join(f"Player {n}\n" for n in range(5_001)))
    assert "5,000" in refused("series", "--players", roster)
