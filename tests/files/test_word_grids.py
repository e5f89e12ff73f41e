"""A teacher's grid, with a row for each pupil and a column for each word."""

import pytest

from support import json_of, ok, refused, saved, workbook

BOARD = "w.board.txt"
HEAD = "Name,friend,because,rock pool,school\n"
GRID = HEAD + "Ann Lee,{FRIEND},{BECAUSE},{ROCKPOOL},{SCHOOL}\nBo,{BECAUSE},{BECAUSE},-,\nCy,,,,\n"
MARKS = {
    "Ann Lee": ["found"] * 4,
    "Bo": ["wrong_start", "found", "missed", "missed"],
    "Cy": ["missed"] * 4,
}


@pytest.fixture
def starts():
    words = saved("w.txt", "friend\nbecause\nrock pool\nschool\n")
    ok("hide", words, "--size", "medium", "-o", "w.pdf")
    hidden = ("FRIEND", "BECAUSE", "ROCKPOOL", "SCHOOL")
    return {word: json_of("check", BOARD, word)[0]["starts"][0] for word in hidden}


def marks(file):
    order = ("FRIEND", "BECAUSE", "ROCKPOOL", "SCHOOL")
    return {
        pupil["player"]: [next(m["mark"] for m in pupil["marks"] if m["word"] == w) for w in order]
        for pupil in json_of("score", BOARD, file)[0]["players"]
    }


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        GRID.replace(",", ";"),
        GRID.replace(",", "\t"),
        GRID.replace("Name", ""),
        GRID.replace("friend,because", "1. Friend,2. BECAUSE"),
        GRID.replace("{FRIEND}", "{FRIEND} friend"),
        "Week 5 spellings,,,,\n\n" + GRID + "Total,1,2,1,1\n",
        "First name,Surname,Class,friend,because,rock pool,school,Score\n"
        "Ann,Lee,5A,{FRIEND},{BECAUSE},{ROCKPOOL},{SCHOOL},4\n"
        "Bo,,5A,{BECAUSE},{BECAUSE},,,1\nCy,,5A,absent,,,,0\n",
    ],
)
def test_a_grid_of_starts_is_marked(starts, grid):
    assert marks(saved("g.csv", grid.format(**starts))) == MARKS


def test_a_grid_in_a_workbook_is_marked_without_a_warning(starts):
    rows = [line.split(",") for line in GRID.format(**starts).lower().splitlines()]
    file = saved("g.xlsx", workbook(rows))
    assert marks(file) == {name.lower(): each for name, each in MARKS.items()}
    assert not ok("score", BOARD, file).stderr


@pytest.mark.parametrize("mark", ["✓", "x", "1", "yes", "freind"])
def test_ticks_are_refused_alone_or_among_starts(starts, mark):
    for row in (f"Ann,{mark},,{mark},", f"Ann,{mark},{starts['BECAUSE']},,"):
        said = refused("score", BOARD, saved("g.csv", f"{HEAD}{row}\nBo,,,,\n"))
        assert f"line 2: '{mark}' under 'friend' is not a start" in said


@pytest.mark.parametrize("corner", ["Word", ""])
@pytest.mark.parametrize("mark", ["B3", "✓"])
def test_a_grid_the_other_way_round_is_refused(starts, corner, mark):
    grid = f"{corner},Ann,Bo\nfriend,{mark},\nbecause,{mark},{mark}\nrock pool,,\n"
    assert "Turn it round" in refused("score", BOARD, saved("g.csv", grid))


def test_a_grid_serves_for_an_open_hunt_too():
    grid = saved("g.csv", "Pupil,watered,alter\nAnn Lee,C2,A2\nBo Ray,,A2\n")
    players = json_of("score", 6, grid)[0]["players"]
    assert [(x["player"], x["score"]) for x in players] == [("Ann Lee", 160), ("Bo Ray", 32)]


def test_hidden_words_that_are_also_headings_leave_a_table_as_it_was():
    ok("hide", saved("w.txt", "name\nstart\nword\npoints\nround\n"), "-o", "w.pdf")
    start = json_of("check", BOARD, "start")[0]["starts"][0]
    table = saved("t.csv", f"Name,Start,Word,Points,Round\nAnn Lee,{start},start,,1\n")
    assert [x["found"] for x in json_of("score", BOARD, table)[0]["players"]] == [1]


def test_a_grid_that_cannot_be_read_never_gives_marks(starts):
    spaced = saved("g.txt", "Name friend because school\nAnn E10 H11 B1\nBo - H11 -\n")
    assert "looks like a grid's headings" in refused("score", BOARD, spaced)
    spelt = saved("g.csv", ",friend,because\nAnn,friend,becuase\nBo,freind,\n")
    assert "is not a start" in refused("score", BOARD, spelt)
