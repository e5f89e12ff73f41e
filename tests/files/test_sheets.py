"""Scoresheets as people type them. All are for game 6."""

import datetime
import io

import openpyxl
import pytest
from openpyxl.styles import Font

from shukuma_cards import ShukumaError, ShukumaWarning, deal, score
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.referee.table import Table

from support import json_of, ok, refused, saved, workbook

HEADER = ["Player", "Start", "Word"]
BOTH = {"Ann Lee": 160, "Bo Day": 64}


def scores(name, content, *options):
    (result,) = json_of("score", 6, saved(name, content), *options)
    return {player["player"]: player["score"] for player in result["players"]}


def warnings_of(name, content, *options):
    return ok("score", 6, saved(name, content), *options).stderr


@pytest.mark.parametrize(
    "text",
    [
        "Name: Ann Lee  Date: 5 Jan\nC2 WATERED\nA2 ALTER\nName: Bo Day  Date: 5 Jan\nD5 LEADER",
        "Name ___Ann Lee___ Date _____\n__C2__ __WATERED__\nA2 ALTER\n\nName Bo Day\nD5 LEADER",
        "Name:\nAnn Lee\nWords:\nC2 WATERED\nA2 ALTER\n\nName:\nBo Day\nWords: leader",
        "Ann Lee\n1. WATERED (C2) ✓\n2) alter at a2 ok\n3.\n\nBo Day\n- D5: LEADER",
        "Ann Lee\nC2 WATERED, A2 ALTER\nBo Day\nLEADER",
        "Ann Lee\nWATERED\nALTER\n\nBo Day\nLEADER",
        "Ann Lee\nWatered\nAlter\nBo Day\nLeader",
        "Ann Lee\nC2 WATERED 128 / 128\nA2 ALTER 32,160\nTotal: 160\n\nBo Day\nD5 LEADER",
        "Ann Lee\nStart Word Points\nC2 WATERED\nA2 ALTER\n-----\nBo Day\nD5 LEADER",
        "[05/01/2026, 10:01] Ann Lee: C2 WATERED\n[05/01/2026, 10:02] Bo Day: D5 LEADER\n"
        "[05/01/2026, 10:03] Ann Lee: A2 ALTER",
        "Ann Lee, C2, WATERED\nAnn Lee, , ALTER\nBo Day, D5, LEADER",
        "Ann Lee\nC2 WATERED\n\nBo Day\nD5 LEADER\n\nAnn Lee (continued)\nA2 ALTER",
        "Player    Start   Word\nAnn Lee   C2      WATERED\nAnn Lee   A2      ALTER\n"
        "Bo Day    D5      LEADER",
    ],
)
def test_paper_with_nothing_to_warn_of(text):
    assert scores("s.txt", text) == BOTH
    assert not warnings_of("s.txt", text)


@pytest.mark.parametrize(
    "line",
    [
        *("Class: 5B", "Teacher: Ms Day", "Game #006", "Page 2", "Room: B2", "Table B2", "PTO"),
        *("(turn over)", "Well done!", "Good Effort", "continued overleaf", "Checked by JB"),
        *("ran out of time here", "Best word: WATERED", "e.g. B9 STAR", "Year 5"),
    ],
)
def test_a_field_or_a_note_is_no_player(line):
    for text in (
        f"Ann Lee\n{line}\nC2 WATERED\nA2 ALTER\n\nBo Day\nD5 LEADER",
        f"Ann Lee\nC2 WATERED\n{line}\nA2 ALTER\n\nBo Day\nD5 LEADER",
        f"Ann Lee\nC2 WATERED\nA2 ALTER\n{line}\n\nBo Day\nD5 LEADER\n{line}",
    ):
        assert scores("s.txt", text) == BOTH
        assert f"line {text.splitlines().index(line) + 1} " in warnings_of("s.txt", text)


@pytest.mark.parametrize(
    "names",
    [
        ("Ann", "Bob"),
        ("Rose", "Mark"),
        ("Team 1", "Team 2"),
        ("Table 1", "Table 2"),
        ("Word Wizards", "Total Recall"),
    ],
)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_names_need_no_labels(names, gap):
    text = f"{names[0]}\nC2 WATERED\n{gap}{names[1]}\nD5 LEADER\n"
    assert scores("s.txt", text) == dict(zip(names, (128, 64), strict=True))


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Ann\nC2 WATERED\nAlter\nD5 LEADER", "line 3"),
        ("Ann Lee\nC2 WATERED\nAltr\nD5 LEADER", "line 3"),
        ("Ann Lee\nC2 WATERED\n\n007\nD5 LEADER", "line 4"),
        ("Ann: C2 (note)", "line 1"),
        ("Ann Lee\nC2 WATER ED", "line 2"),
        ("Ann Lee\nC2 WATERED LEADER", "line 2"),
        ("Ann Lee\nC2\nWATERED", "line 2"),
        ("Name: Ann\nC2 WATERED\n\nName: ____\nD5 LEADER", "line 4"),
        ("C2 WATERED\nName: Ann\n\nD5 LEADER\nName: Bo", "line 1"),
    ],
)
def test_a_doubt_on_paper_is_refused(text, place):
    assert place in refused("score", 6, saved("s.txt", text))


@pytest.mark.parametrize(
    "name", ["Jo Best", "Sam Page", "Total Recall", "Mrs Day", "Year 6", "Table 4", "Tom - red"]
)
@pytest.mark.parametrize("form", ["{}:", "Name: {}", "Team: {}", "\n{}"])
def test_a_name_may_hold_the_words_of_labels(name, form):
    text = f"Ann Lee\nC2 WATERED\n{form.format(name)}\nA2 ALTER"
    assert scores("s.txt", text) == {"Ann Lee": 128, name: 32}


@pytest.mark.parametrize("line", ["NAME D5", "name", "DATE 16", "ROUND 32", "E2 LEAD**"])
def test_a_word_may_be_that_of_a_label(line):
    text = f"Ann\nc2 watered\nC2 WATERED\n{line}\nA2 ALTER"
    ((player,),) = (result["players"] for result in json_of("score", 6, saved("s.txt", text)))
    assert player["plays"][2]["word"] in line.upper().split()


def test_a_total_beneath_the_finds_is_checked():
    assert "total of 130" in ok("score", 6, saved("s.txt", "Ann\nC2 WATERED\nTotal: 130")).stdout


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Email,Who are you?,Word that you found,Which square does it begin on?\n"
        "1/5/26 9:01,a@b.org,Ann Lee,watered,c2\n1/5/26 9:02,a@b.org,Ann Lee,alter,a2\n"
        "1/5/26 9:03,b@b.org,Bo Day,leader,d5",
        "Surname,Forename,Col,Row,Word\nLee,Ann,2,C,WATERED\nLee,Ann,2,A,ALTER\nDay,Bo,5,D,LEADER",
        "Name,Start 1,Word 1,Start 2,Word 2\nAnn Lee,C2,WATERED,A2,ALTER\nBo Day,D5,LEADER,,",
        "Player,Answer A,Answer B\nAnn Lee,C2 WATERED,A2 ALTER\nBo Day,D5 LEADER,",
        "Name,Words\nAnn Lee,watered,alter\nBo Day,leader",
        'Name,Words\nAnn Lee,"C2 WATERED\nA2 ALTER"\nBo Day,leader',
        "Name,Words\nAnn Lee,watered alter\nBo Day,leader",
        'Name,Starts,Words\nAnn Lee,"C2, A2","watered; alter"\nBo Day,?,leader',
        "Player,Start,Word,,Player,Start,Word\nAnn Lee,C2,WATERED,,Bo Day,D5,LEADER\n,A2,ALTER",
        "Ann Lee,,,Bo Day\nStart,Word,,Start,Word\nC2,WATERED,,D5,LEADER\nA2,ALTER",
        "Name:,Ann Lee\nStart,Word\nC2,WATERED\nA2,ALTER\n\nName:,Bo Day\nStart,Word\nD5,LEADER",
        "Player,Start,Word\nAnn Lee,C2,WATERED\n,A2,ALTER\nWord,Name,Ref\nLEADER,Bo Day,D5",
        "Ann Lee,Bo Day\nC2 WATERED,LEADER\nALTER,",
        "Ann Lee,WATERED,C2\nAnn Lee,ALTER,A2\nBo Day,LEADER,D5",
    ],
)
def test_tables_with_nothing_to_warn_of(text):
    assert scores("s.csv", text) == BOTH
    assert not warnings_of("s.csv", text)


def test_columns_are_known_by_what_they_hold():
    text = "Mot;Joueur;Case\nWATERED;Ann Lee;A2\nLEADER;Bo Day;D5"
    assert scores("s.csv", text) == {"Ann Lee": 0, "Bo Day": 64}
    assert "took 'Case' for Start" in warnings_of("s.csv", text)


def test_the_user_settles_two_readings():
    text = "Pupil,Player,Start,Word\nAnn,Red Fox,C2,WATERED\n"
    assert "'Pupil' or 'Player'" in refused("score", 6, saved("s.csv", text))
    for named in ("player", "B", "name=Player", "player=b"):
        assert scores("s.csv", text, "--column", named) == {"Red Fox": 128}
    assert "Did you mean 'Pupil'" in refused(
        "score", 6, "s.csv", "--column", "pupl", "--column", "A"
    )
    with pytest.raises(ShukumaError, match="column='Pupil'"):
        score(deal(6), "s.csv")
    with pytest.warns(ShukumaWarning, match="no use of column 'Player'"):
        assert score(deal(6), "s.csv", column="Pupil")[0].player == "Ann"


@pytest.mark.parametrize(
    "text",
    [
        "Class,Name,Word\n5A,Sam,WATERED\n5B,Sam,LEADER",
        "Class,Name,Word\n5A,Sam,WATERED\n5B,Jo,\n,Sam,LEADER",
        "Name: Sam\nClass: 5A\nC2 WATERED\n\nName: Sam\nClass: 5B\nD5 LEADER",
    ],
)
def test_namesakes_are_told_apart(text):
    assert scores("s.csv", text).items() >= {"Sam (5A)": 128, "Sam (5B)": 64}.items()


def test_two_people_are_never_merged_in_silence():
    assert "lines 1, 4" in warnings_of("s.txt", "Sam\nC2 WATERED\n\nSam\nD5 LEADER")
    assert "'Anna Bel'" in warnings_of("s.csv", "Name,Word\nAnn Abel,WATERED\nAnna Bel,LEADER")
    other = saved("t.txt", "Sam\nD5 LEADER")
    assert "'s.txt' and 't.txt'" in warnings_of("s.txt", "Sam\nC2 WATERED", other)
    by_id = saved("s.csv", "Pupil ID,Name,Word\n17,Sam,WATERED\n18,Sam,LEADER")
    assert "'17' and '18'" in refused("score", 6, by_id)
    turns = "Sam\nC2 WATERED\nAnn\nD5 LEADER\nSam\nA2 ALTER"
    assert not warnings_of("s.txt", turns, "--mode", "board")


@pytest.mark.parametrize(
    "titles", [("Round 1", "Round 2"), ("R1", "5 Jan - Rd 2"), ("1st round", "Round two")]
)
def test_a_worksheet_for_each_round(titles):
    rows = [HEADER, ["Ann", "C2", "WATERED"]], [HEADER, ["Ann", "D5", "LEADER"]]
    book = workbook(**dict(zip(titles, rows, strict=True)))
    assert scores("s.xlsx", book, "--round", 2) == {"Ann": 64}
    assert "rounds 1, 2" in refused("score", 6, "s.xlsx")


def test_worksheets_that_share_a_player_are_the_users_to_choose():
    book = workbook(Mon=[HEADER, ["Ann", "C2", "WATERED"]], Tue=[HEADER, ["Ann", "D5", "LEADER"]])
    assert "'Mon' and 'Tue'" in refused("score", 6, saved("s.xlsx", book))
    assert scores("s.xlsx", book, "--worksheet", "tue") == {"Ann": 64}
    assert scores("s.xlsx", book, "--worksheet", "Mon", "--worksheet", "Tue") == {"Ann": 192}


def test_a_hidden_worksheet_is_read_only_if_named():
    book = workbook(
        hidden=["Old"], New=[HEADER, ["Ann", "C2", "WATERED"]], Old=[["Bo"], ["D5", "LEADER"]]
    )
    assert "--worksheet Old" in warnings_of("s.xlsx", book)
    assert scores("s.xlsx", book, "--worksheet", "Old") == {"Bo": 64}


@pytest.mark.parametrize(
    ("cell", "said"),
    [("=A1", "formula"), ("#N/A", "#N/A"), ("#REF!", "error"), (datetime.date(2026, 5, 1), "date")],
)
def test_a_cell_that_is_not_what_was_typed(cell, said):
    for column, letter in enumerate("ABC"):
        row = ["Ann", "C2", "WATERED"]
        row[column] = cell
        message = refused("score", 6, saved("s.xlsx", workbook([HEADER, row])))
        assert said in message and f"row 2: column {letter}" in message
    book = workbook([[*HEADER, "Points"], ["Ann", "C2", "WATERED", cell]])
    assert scores("s.xlsx", book) == {"Ann": 128} and "row 2" in warnings_of("s.xlsx", book)


def test_a_carriage_return_in_a_cell():
    book = workbook([HEADER, ["Ann_x000D_", "C2_x000D_\n", "WATERED_x000D_"]])
    assert scores("s.xlsx", book) == {"Ann": 128}


def test_rows_that_are_hidden_or_struck_out_are_pointed_out():
    rows = [HEADER, ["Ann", "C2", "WATERED"], ["Ann", "A2", "ALTER"], ["Ann", "D5", "LEADER"]]
    book, buffer = openpyxl.load_workbook(io.BytesIO(workbook(rows))), io.BytesIO()
    book.active["C3"].font, book.active.row_dimensions[4].hidden = Font(strike=True), True
    book.save(buffer)
    assert scores("s.xlsx", buffer.getvalue()) == {"Ann": 192}
    said = warnings_of("s.xlsx", buffer.getvalue())
    assert "row 3 'ALTER' (struck out)" in said and "hidden rows were read too: 4" in said


def test_any_text_can_be_written_to_a_workbook():
    odd = "A\ufffe\uffff\x01\ud800B"
    book = openpyxl.load_workbook(io.BytesIO(workbook_bytes([Table(odd, [odd], [[odd]])])))
    assert list(book.active.values) == [("A" + "\ufffd" * 4 + "B",)] * 2
    ok("score", 6, saved("s.csv", "Name,Word\nAn\uffffn,WATERED\ufffe"), "-o", "r.xlsx")
    assert list(openpyxl.load_workbook("r.xlsx").active.values)[1][1:3] == ("Ann", 128)


def test_rounds_are_taken_only_from_lines_that_name_one():
    text = "Round 1\nName,Start,Word\nAnn,C2,WATERED\nBo arrives for round 2\nAnn,A2,ALTER"
    assert scores("s.csv", text, "--round", 1)["Ann"] == 160
    assert "line 4" in warnings_of("s.csv", text)
    abreast = ",Round 1,,Round 2\nName,Start,Word,Start,Word\nAnn,C2,WATERED,A2,ALTER"
    assert "rounds 1, 2 are named above" in refused("score", 6, saved("s.csv", abreast))
    down = ",Ann,Bo\nRound 1,C2 WATERED,A2 ALTER\nRound 2,D5 LEADER,C2 WATERED\nlate,,"
    assert scores("s.csv", down, "--round", 2) == {"Bo": 128, "Ann": 64}
    assert "'late'" in warnings_of("s.csv", down, "--round", 2)


def test_a_pair_of_columns_for_each_player():
    text = "Ann Lee,,Bo Day,\nC2,WATERED,D5,LEADER\nA2,ALTER,,"
    assert scores("s.csv", text) == BOTH


def test_class_and_school_both_tell_namesakes_apart():
    text = "Name,Class,School,Word\nSam,5A,Oak,WATERED\nSam,5A,Elm,LEADER"
    assert scores("s.csv", text) == {"Sam (5A, Oak)": 128, "Sam (5A, Elm)": 64}
    for heading, ids in {"ID": (17, 23), "Username": ("sam1", "sam2")}.items():
        text = f"{heading},Name,Word\n{ids[0]},Sam,WATERED\n{ids[1]},Sam,LEADER"
        assert "two people" in refused("score", 6, saved("s.csv", text))
    assert scores("s.csv", "ID,Name,Word\n1,Sam,WATERED\n2,Sam,LEADER") == {"Sam": 192}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Name,Start,Word,Time penalty\nAnn,C2,WATERED,-50", "'Time penalty'"),
        ("Name,Start,Word,Points\nAnn,D5 E2,LEADER,999", "'999'"),
        ("Name,Word,Points\nAnn,WATERED,128\nBo,,50", "'50'"),
        ("Ann\nC2 WATERED\nTime: ran out, so the rest were added late", "line 3"),
    ],
)
def test_what_a_sheet_does_not_use_is_named(text, named):
    assert named in warnings_of("s.csv", text)


@pytest.mark.parametrize("rows", ['"Bo,A2,ALTER', '",A2,ALTER\n",D5,LEADER'])
def test_a_stray_quote_joins_no_cells(rows):
    sheet = saved("s.csv", f"Name,Start,Word\nAnn,C2,WATERED\n{rows}\n")
    assert "line 3: a cell runs on" in refused("score", 6, sheet)
