"""Sheets and totals go into an event's record, and none is ever lost."""

import random
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from shukuma_cards.files import ledger_file
from shukuma_cards.jobs.event_desk import open_desk
from shukuma_cards.jobs.event_enter import EnterRequest

from event_support import (
    EVENT,
    RECORD,
    audited,
    claim,
    enter,
    exported,
    find,
    make_event,
    prompt,
    results,
    scores,
    sheets,
)
from support import CASES, COMMAND, at_once, json_of, names_here, ok, refused, run, saved, workbook


@pytest.fixture(autouse=True)
def cup(in_an_empty_folder):
    make_event()


def test_an_event_from_the_first_release_gets_its_record_on_first_use():
    shutil.copytree(CASES / "format-1/event", "old")
    (given,) = json_of("score", "old/event.toml", "old/sheets.csv")
    assert "Nothing has been entered" in ok("score", "old/event.toml").stderr
    assert "entries.sqlite" not in names_here("old")
    ok("event", "enter", "old", "old/sheets.csv")
    assert json_of("score", "old/event.toml") == [given]


def test_a_round_entered_again_replaces_it_and_the_log_keeps_both():
    enter(sheets((1, "Ann Lee", 5, 4), (2, "Ann Lee", 3), (1, "Bo Day", 4)))
    said = enter(sheets((1, "ann lee", 6), (1, "Bo Day", 4))).stdout
    assert "1 sheet. Unchanged: 1" in said and "log: Ann Lee (round 1)." in said
    assert scores() == {"Ann Lee": 72, "Bo Day": 16}
    assert find(1, 5) in exported("log") and find(1, 5).split()[1] not in exported("lines")


def test_given_sheets_are_scored_alone_and_not_recorded():
    enter(sheets((1, "Ann Lee", 5)))
    before = RECORD.read_bytes()
    assert scores(sheets((1, "Bo Day", 4))) == {"Bo Day": 16}
    assert "without 1 sheet entered" in ok("score", EVENT, "sheets.csv").stderr
    assert RECORD.read_bytes() == before


def test_a_typed_sheet_replaces_its_claim_whichever_comes_first():
    claim("Name,Score\nAnn Lee,900\n", "--round", 1)
    assert results()["provisional"] and scores() == {"Ann Lee": 900}
    enter(sheets((1, "Ann Lee", 5), (1, "Bo Day", 4)))
    assert "still counts" in claim("Name,Score\nBo Day,700\n", "--round", 1).stderr
    assert not results()["provisional"] and scores() == {"Ann Lee": 32, "Bo Day": 16}


LAYOUTS = {
    "long": "Round,Player,Score\n1,Ann Lee,1024\n1,Bo Day,0\n2,Ann Lee,8\n",
    "round once": "Round;Name;Claimed total\n1;Ann Lee;1.024\n;Bo Day;0\n2;Ann Lee;8\n",
    "wide": 'Sheet,Player,Round 1,Round 2\n1,Ann Lee,"1,024",8\n2,Bo Day,0,\n3,Cy Fox,,\n',
    "brief": "Name\tR1\tR2\nAnn Lee\t1024\t8\nBo Day\t0\t-\n",
    "numbers": "Sheet no.,Round,Total\n1,1,1024\n2,1,0\n1,2,8\n",
    "split names": "Surname,First name,Round 1 score,Round 2 score\nLee,Ann,1024,8\nDay,Bo,0,\n",
    "titled": "Round 1\nName,Points\nAnn Lee,1024\nBo Day,0\nRound 2\nName,Points\nAnn Lee,8\n",
    "list": "Round 1\nAnn Lee 1,024\nBo Day: 0\n\nRound 2\nann lee - 8 points\n",
    "games": "Name,Game 1,Game 2\nAnn Lee,1024,8\nBo Day,0,\n",
    "bare numbers": "Round 1\n1 1024\n2 0\nRound 2\n1 8\n",
    "numbered list": "Round 1\n1. Ann Lee 1024 pts\n2. Bo Day 0\nRound 2\n1. Ann Lee 8\n",
    "no.": "No.,Round,Total\n1,1,1024\n2,1,0\n1,2,8\n",
    "worksheets": workbook(
        **{
            "Round 1": [("Name", "Score"), ("Ann Lee", 1024), ("Bo Day", 0)],
            "Round 2": [("Name", "Score"), ("Ann Lee", 8.0)],
        }
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_totals_as_people_lay_them_out(name):
    assert not enter(saved("t.xlsx" if name == "worksheets" else "t.csv", LAYOUTS[name])).stderr
    assert exported("totals").splitlines()[1:] == [
        "1,Ann Lee,1024,,",
        "1,Bo Day,0,,",
        "2,Ann Lee,8,,",
    ]


def test_part_of_a_name_and_the_files_round_are_taken_with_a_warning():
    said = enter(saved("round 2.csv", 'Name,Score\nAnn,8\n"Fox, Cy",4\nNorth total,12\n')).stderr
    assert all(text in said for text in ("of round 2", "for 'Ann Lee'", "'Cy Fox'", "North total"))
    assert scores("--round", 2) == {"Ann Lee": 8, "Cy Fox": 4}


def test_a_total_that_no_sheet_could_reach_is_entered_with_a_warning():
    said = claim("Name,Round 1\nAnn Lee,8\nBo Day,341\n").stderr
    assert "every score is a multiple of 4: Bo Day (round 1)." in said
    assert scores() == {"Ann Lee": 8, "Bo Day": 341}


def test_rounds_that_have_not_begun_share_a_line():
    ok("series", "--rounds", 3, "--players", "cup/private/roster.csv", "-o", "long")
    ok("event", "enter", "long", saved("totals.csv", "Name,Round 1\nAnn Lee,8\n"))
    shown = ok("score", "long").output
    assert "Missing from round 1: Bo Day" in shown and "No sheets yet for rounds 2, 3\n" in shown


def test_what_is_not_a_total_is_named():
    said = claim("Name,Round 1,Total\nAnn Lee,8,8\nBo Day,absent,0\nTotal,8,8\n").stderr
    assert all(text in said for text in ("'absent'", "line 4", "column 'Total'"))
    assert scores() == {"Ann Lee": 8} and {"round": 1, "player": "Bo Day"} in results()["missing"]


def test_one_workbook_may_hold_sheets_and_totals():
    typed = [("Round", "Player", "Start", "Word", "Points"), (1, "Bo Day", *find(1, 4).split(), 99)]
    enter(saved("b.xlsx", workbook(Entry=typed, Totals=[("Name", "Round 1"), ("Ann Lee", 50)])))
    assert scores() == {"Ann Lee": 50, "Bo Day": 16}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Round,Name,Score\n1,Bo Day,4\n1,Anne Lee,8\n", "Did you mean 'Ann Lee'"),
        ("Round,Name,Score\n1,An,8\n", "not on the roster"),
        ("Round,Name,Score\n1,Day,8\n", "not on the roster"),
        ("Name,Score\nAnn Lee,8\n", "--round N"),
        ("Round,Name,Score\n9,Ann Lee,8\n", "no round 9"),
        ("Round,Name,Score\n1,Ann Lee,lots\n", "not a whole number"),
        ("Round,Name,Score\n1,Ann Lee,-5\n", "not a whole number"),
        ("Round,Name,Score\n1,Ann Lee,1,024\n", "no comma"),
        (f"Round,Name,Score\n1,Ann Lee,{'9' * 30}\n", "limit"),
        ("Round,Name,Score\n1,Ann Lee,8\n1,Ann Lee,9\n", "two totals"),
        ("Round,Sheet,Name,Score\n1,2,Ann Lee,8\n", "is for 'Bo Day'"),
        ("Round,Sheet,Name,Score\n1,77,Ann Lee,8\n", "nobody has sheet"),
        ("Round 1\nAnn Lee 8\nBo Dey 9\nCy Fox 7\n", "line 3: 'Bo Dey' is not"),
        ("Round,Sheet,Score\n1,77,8\n", "nobody has sheet"),
        ("Round,Name,Score,Total\n1,Ann Lee,8,9\n", "could be 'Score' or 'Total'"),
        ("Round,Name,Score\n1,Ann Lee,\n", "nothing to enter"),
    ],
)
def test_a_bad_table_enters_nothing(text, cause):
    assert cause in refused("event", "enter", EVENT, saved("t.csv", text))


def test_an_export_can_be_entered_in_a_fresh_record_and_keeps_text_as_text():
    ok("event", "rename", EVENT, "Cy Fox", "=Cy")
    saved("cup/private/roster.csv", "Name\nAnn Lee\nBo Day\n'=Cy\n")
    enter(sheets((1, "Ann Lee", 5)), saved("t.csv", "Round,Name,Score\n2,Cy Fox,70\n"))
    ok("event", "adjust", EVENT, "Bo Day", "--round", 1, "--points", 5, "--why", "@all")
    ok("event", "export", EVENT)
    book = openpyxl.load_workbook("cup/private/entered.xlsx")
    assert book["Totals"]["B2"].data_type == "s" and "'@all" in exported("adjustments")
    RECORD.unlink()
    assert "'Adjustments': left out" in enter("cup/private/entered.xlsx").stderr
    assert scores() == {"=Cy": 70, "Ann Lee": 32}


def test_each_line_gets_its_verdict_at_the_prompt_and_can_be_undone():
    said = prompt("ann", find(1, 5), "A2 QQQQ", "/undo", find(1, 4), "", "2", "pass").stdout
    assert f"{find(1, 5)}: +32 = 32" in said and "QQQQ: Refused (not_on_board)" in said
    assert "Took back A2 QQQQ" in said and "Ann Lee: 48 points" in said
    (ann, bo, *_), missing = results()["players"], results()["missing"]
    assert [play["verdict"] for play in ann["plays"]] == ["ok", "ok"] and "QQQQ" in exported("log")
    assert bo["player"] == "Bo Day" and {"round": 1, "player": "Bo Day"} not in missing


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("5", "Sheet 5, Ed Day"),
        ("#5", "Sheet 5, Ed Day"),
        ("day e", "Sheet 5, Ed Day"),
        ("OG", "Sheet 6, Flo Óg"),
        ("ox", "Sheet 3, Cy Fox"),
        ("day", "could be 2 Bo Day, 5 Ed Day"),
        ("zed", "Nobody is 'zed'"),
        ("2 41O", "'41O' is not a claim"),
        ("77", "Nobody is '77'"),
    ],
)
def test_choosing_a_player(typed, shown):
    assert shown in prompt(typed).stdout and not RECORD.exists()


def test_a_name_that_ends_in_a_number_is_not_taken_for_a_claim():
    make_event("Name\nTeam 20\nTeam 2\nTeam 12\n")
    prompt("team 2 0", "te 12 1,024", "1 7", "team 2", "")
    assert sorted(exported("totals").splitlines()[1:]) == [
        "1,Team 12,1024,,",
        "1,Team 2,0,,",
        "1,Team 20,7,,",
    ]


def test_a_start_alone_repeats_the_word_and_figures_are_checked():
    answer = next(w for w in json_of("solve", EVENT, "--round", 1)[0]["words"] if w["starts"][1:])
    (one, two, *_), word, points = answer["starts"], answer["word"], answer["points"]
    said = prompt("1", f"{word} {one} 3", two.lower(), "2", find(1, 2), "H 7 AT").stdout
    assert "Claimed 3 points" in said and "Not saved" in said
    assert scores() == {"Ann Lee": 2 * points, "Bo Day": 4}


def test_typing_a_sheet_again_replaces_it_unless_it_is_added_to():
    prompt("ann", find(1, 5))
    prompt("ann", "")
    prompt("ann", "/add", find(1, 3), "/undo", find(1, 4))
    assert scores() == {"Ann Lee": 48}
    prompt("ann", find(1, 6), "/undo")
    assert scores() == {"Ann Lee": 48}
    prompt("ann", find(1, 6), "Bo Day", find(1, 3), "/clear")
    assert scores() == {"Ann Lee": 64}


@pytest.mark.parametrize("typed", ["2", "2 340"])
def test_another_sheets_number_does_not_replace_the_open_sheets_claim(typed):
    make_event(variation="longest")
    assert "could be sheet 2, Bo Day" in prompt("1 9 90", "1", typed).stdout
    assert scores() == {"Ann Lee": 90}
    prompt("1", "8 70", "3", "5 40")
    assert scores() == {"Ann Lee": 70, "Cy Fox": 40}


def test_a_file_named_for_one_round_does_not_go_in_another():
    totals = saved("Round 2.csv", "Name,Score\nAnn Lee,8\n")
    for file in (totals, saved("r2.txt", f"Ann Lee\n{find(2, 4)}\n")):
        assert "named for round 2" in refused("event", "enter", EVENT, file, "--round", 1)
    enter(totals, "--round", 2)
    enter(saved("round 2 and before.csv", "Name,Round 1\nAnn Lee,4\n"), "--round", 1)
    assert scores() == {"Ann Lee": 12}


def test_totals_may_be_ranked_but_our_own_results_are_not_claims():
    claim("Rank,Name,Score\n1,Bo Day,90\n2,Ann Lee,80\n", "--round", 1)
    assert scores() == {"Bo Day": 90, "Ann Lee": 80}
    ok("score", EVENT, "-o", "r.csv")
    assert "holds results" in refused("event", "enter", EVENT, "r.csv")


def test_one_undo_too_many_leaves_the_claim():
    claim("Name,Round 1\nAnn Lee,90\n")
    assert "nothing of yours" in prompt("ann", find(1, 5), "undo", "undo").stdout
    prompt("ann 70", "/undo")
    assert scores() == {"Ann Lee": 90}


def test_the_prompt_asks_for_the_round_and_takes_rulings():
    word = find(2, 5).split()[1]
    typed = ["9", "2", "1", find(2, 5), f"/deny {word}", "/round 1", "/missing", "/audit", "/what"]
    said = ok("event", "enter", EVENT, typed="\n".join(typed)).stdout
    assert all(text in said for text in ("no round 9", "has denied it", "1 Ann Lee, 2", "/clear"))
    assert [play["verdict"] for play in results()["players"][0]["plays"]] == ["unknown_word"]


def test_with_no_roster_any_name_is_a_player_and_a_misspelling_can_be_mended():
    Path("cup/private/roster.csv").unlink()
    prompt("Anna", find(1, 5), "", "Ann", find(1, 4))
    prompt("Ana", find(2, 3), number=2)
    assert "already" in refused("event", "rename", EVENT, "Ann", "Anna")
    ok("event", "rename", EVENT, "Ana", "Anna")
    assert scores() == {"Anna": 40, "Ann": 16}


def test_with_no_roster_a_claim_can_follow_a_new_name():
    Path("cup/private/roster.csv").unlink()
    prompt("Ann 340", "Team 2 96", "Apollo 11: 8", "ann 34")
    assert scores() == {"Ann": 34, "Team 2": 96, "Apollo 11": 8}


def test_a_file_given_again_does_not_undo_what_was_put_right_at_the_prompt():
    files = saved("t.csv", "Name,Round 1\nAnn Lee,9000\nBo Day,5\n"), sheets((1, "Cy Fox", 3))
    enter(*files)
    prompt("ann 90", "bo", "/clear", "", "cy", find(1, 5))
    assert "Ann Lee (round 1), Bo Day (round 1), Cy Fox" in enter(*files).stderr
    assert scores() == {"Ann Lee": 90, "Cy Fox": 32}
    enter(saved("t.csv", "Name,Round 1\nAnn Lee,91\n"), files[1].rename("again.csv"))
    assert scores() == {"Ann Lee": 91, "Cy Fox": 8}


def test_an_undo_after_finishing_opens_the_sheet_for_the_right_line():
    prompt("ann", find(1, 5), find(1, 3), "", "/undo", find(1, 4))
    assert scores() == {"Ann Lee": 48} and not audited()


def test_a_word_that_is_a_players_name_does_not_end_the_sheet():
    make_event("Name\nAnn\nRose\n")
    assert "a player's name" in prompt("ann", find(1, 5), "rose", find(1, 4)).stdout
    assert scores() == {"Ann": 48}


def typist():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, "event", "enter", EVENT, "--round", "1"], **pipes)


def test_four_typists_at_once_lose_nothing():
    lines, typists = [find(1, 4, at) for at in range(25)], [typist() for _ in range(4)]
    for number, each in enumerate(typists, 1):
        each.stdin.write("\n".join([str(number), *lines, ""]))
        each.stdin.close()
    for each in typists:
        with each:
            assert each.stdout.read().count("= ") == 25
    assert list(scores().values()) == [400] * 4


def test_four_files_at_once_lose_nothing():
    names = ["Ann Lee", "Bo Day", "Cy Fox", "Di Ray"]
    at_once(*(("event", "enter", EVENT, sheets((1, n, 5), name=f"{n}.csv")) for n in names))
    assert scores() == dict.fromkeys(names, 32)
    assert exported("log").count(",number,") == 6


def test_a_killed_typist_loses_nothing_and_the_claim_stands_until_the_sheet_is_finished():
    claim("Name,Round 1\nAnn Lee,900\n")
    with typist() as process:
        process.stdin.write(f"ann\n{find(1, 5)}\n{find(1, 4)}\n")
        process.stdin.flush()
        assert next(line for line in process.stdout if "+16" in line)
        process.kill()
    prompt("ann", "/audit", "/quit")
    assert "half typed" in ok("event", "export", EVENT, "-o", "x.xlsx").stderr
    enter("x.xlsx")
    assert scores() == {"Ann Lee": 900} and audited() == [("Ann Lee", 1)]
    assert "Go on from here" in prompt("ann", find(1, 3)).stdout
    assert scores() == {"Ann Lee": 56} and not audited()


def test_a_write_that_is_cut_off_leaves_the_record_as_it_was():
    enter(sheets((1, "Ann Lee", 5)))
    code = f"""import os, sqlite3
db = sqlite3.connect({str(RECORD)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE log SET detail = hex(zeroblob(200000))")
os._exit(1)"""
    subprocess.run([COMMAND[0], "-c", code], check=False)
    assert "entries.sqlite-journal" in names_here("cup/private")
    assert scores() == {"Ann Lee": 32}


def test_two_typists_on_one_sheet_are_told_and_neither_is_overwritten():
    enter(sheets((1, "Ann Lee", 3)))
    one, other = (open_desk(EnterRequest(event=Path(EVENT))).summary for _ in range(2))
    (mine, _), (theirs, _) = one.choose("ann", 1).summary, other.choose("ann", 1).summary
    mine, _ = one.add_lines(mine, find(1, 5), afresh=True).summary
    assert "Somebody else" in str(other.add_lines(theirs, find(1, 4), afresh=True).notices)
    with pytest.raises(ValueError, match="Somebody else"):
        one.undo(mine)
    assert scores() == {"Ann Lee": 48}


def test_another_event_in_the_same_folder_inherits_nothing():
    enter(sheets((1, "Ann Lee", 5)))
    make_event(salt="other")
    assert scores() == {}
    enter(sheets((1, "Bo Day", 4)))
    make_event()
    assert scores() == {"Ann Lee": 32}


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 2", "Upgrade"),
        ("PRAGMA application_id = 0", "damaged"),
        ("DROP TABLE log", "damaged"),
        ("UPDATE log SET detail = '[1]'", "damaged"),
        ("UPDATE log SET action = 'dance'", "damaged"),
        ("UPDATE log SET round = 99", "damaged"),
    ],
)
def test_a_record_that_cannot_be_read_is_left_alone(statement, cause):
    enter(sheets((1, "Ann Lee", 5)))
    with closing(sqlite3.connect(RECORD, isolation_level=None)) as database:
        database.execute(statement)
    assert cause in refused("score", EVENT)
    assert cause in refused("event", "enter", EVENT, sheets((1, "Bo Day", 5)))


def test_a_file_that_is_no_database_or_is_held_is_named(monkeypatch):
    enter(sheets((1, "Ann Lee", 5)))
    monkeypatch.setattr(ledger_file, "_PATIENCE", 0.05)
    with closing(sqlite3.connect(RECORD, isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert "Another program" in run("score", EVENT).stderr
    saved(RECORD, "Ann won, I think. " * 20)
    assert "damaged" in refused("event", "withdraw", EVENT, "Ann Lee")


@pytest.mark.parametrize("variation", ["standard", "score", "longest"])
@pytest.mark.parametrize("has_roster", [True, False])
def test_any_typing_leaves_a_record_that_scores(variation, has_roster):
    make_event(variation=variation)
    if not has_roster:
        Path("cup/private/roster.csv").unlink()
    dice = random.Random(variation)
    pieces = [
        find(1, 4),
        find(1, 6),
        "B9",
        "ann",
        "Bo Day",
        "3",
        "0",
        "1,024",
        "9" * 30,
        "pass",
        "",
    ]
    pieces += ["/undo", "/add", "/clear", "/sheet", "/round", "/deny", "/board", "/", "²", "*", ":"]
    pieces += ["猫", "#", "-", "\x1b[A", "A" * 300]
    lines = [" ".join(dice.choices(pieces, k=dice.choice((1, 1, 2, 3)))) for _ in range(300)]
    assert "\x1b" not in prompt(*lines).stdout
    assert results()["rounds"] and "undo" in exported("log")
