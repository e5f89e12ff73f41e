import json
from pathlib import Path

import openpyxl
import pytest

from event_support import EVENT, claim, make_event
from support import assert_no_overlap, assert_printable, json_of, ok, refused, saved, texts

WEEKS = {
    "week-1.csv": "Ann,C2,WATERED\nBo,A2,ALTER\nCy,A2,ALT\n",
    "week-2.xlsx": "bo,C2,WATERED\nCy,D5,LEADER\n",
    "week-3.json": "Ann,A2,ALT\nBo,D5,LEADER\nCy,C2,WATERED\n",
}


@pytest.fixture
def weeks():
    for name, lines in WEEKS.items():
        sheet = saved("sheet.csv", "Player,Start,Word\n" + lines)
        if name.endswith("json"):  # As Windows PowerShell saves it.
            saved(name, ok("score", 6, sheet, "--json").stdout.encode("utf-16"))
        else:
            ok("score", 6, sheet, "-o", name)
    return list(WEEKS)


def table(*arguments, keys=("player", "rank", "score")):
    return [tuple(p[key] for key in keys) for p in json_of("league", *arguments)[0]["players"]]


def test_every_kind_of_results_adds_up(weeks):
    assert not ok("league", *weeks).stderr
    assert table(*weeks) == [("Bo", 1, 224), ("Cy", 2, 200), ("Ann", 3, 136)]
    assert table(*weeks, keys=("attended", "ranks", "progress")) == [
        (3, [2, 1, 2], 100),
        (3, [3, 2, 1], 1500),
        (2, [1, None, 3], -93.8),
    ]


def test_only_the_best_meetings_may_count(weeks):
    assert table(*weeks, "--best", 2) == [("Bo", 1, 192), ("Cy", 1, 192), ("Ann", 3, 136)]
    assert table(*weeks, "--best", 2, keys=["counted"])[2] == ([True, False, True],)
    assert "no effect" in ok("league", *weeks, "--best", 4).stderr


def test_by_places_an_absence_ranks_last(weeks):
    assert table(*weeks, "--by", "places", keys=("player", "rank_sum")) == [
        ("Bo", 5),
        ("Cy", 6),
        ("Ann", 7),
    ]


@pytest.mark.parametrize("name", ["e.csv", "e.xlsx", "e.json"])
def test_somebody_on_an_events_roster_who_never_came_did_not_attend(name):
    make_event()
    claim("Name,Round 1\nAnn Lee,5\nBo Day,0\n")
    ok("event", "adjust", EVENT, "Ann Lee", "--round", 1, "--points", -9, "--why", "Talking")
    if name.endswith("json"):
        saved(name, json.dumps(json_of("score", EVENT)[0]))
    else:
        ok("score", EVENT, "-o", name)
    assert table(name) == [("Bo Day", 1, 0), ("Ann Lee", 2, -4)]
    (warning,) = ok("league", name).stderr.splitlines()
    assert "provisional" in warning


def test_a_wildcard_takes_weeks_in_order_and_a_list_as_given():
    for number in (1, 2, 10):
        saved(f"w{number}.csv", f"Name,Score\nAnn,{number}\n")
    assert table("w*.csv", keys=["scores"]) == [([1, 2, 10],)]
    assert table("w10.csv", "w2.csv", "w1.csv", keys=["scores"]) == [([10, 2, 1],)]


def test_doubtful_names_and_copies_are_pointed_out():
    one, two = saved("a.csv", "Name,Score\nAnn Lee,5\n"), saved("b.csv", "Name,Score\nAnne Lee,6\n")
    assert "'Anne Lee' and 'Ann Lee'" in ok("league", one, two).stderr
    assert "same results" in ok("league", one, saved("c.csv", one.read_text())).stderr
    assert "twice" in refused("league", one, one)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Player,Start,Word,Verdict,Points\nAnn,A2,ALT,ok,8\n", "not standings"),
        ("Ann\nBo\n", "no columns headed"),
        ("Player,Score\nAnn,5\nann,6\n", "two scores"),
        ("Player,Score\nAnn,many\n", "not a whole number"),
        ('{"players": [{"player": 5, "rank": 1, "score": 1}]}', "not the JSON"),
        ('{"players": [{"player": "A", "rank": [], "score": 1}]}', "not the JSON"),
        ('{"players": []}', "nobody's score"),
        ('{"meetings": [], "players": []}', "a league's table"),
    ],
)
def test_what_is_not_results_is_refused(content, cause):
    assert cause in refused("league", saved("r.csv", content))


def test_a_league_as_files(weeks):
    for suffix in ("csv", "xlsx", "html"):
        ok("league", *weeks, "-o", f"l.{suffix}")
    assert Path("l.csv").read_text().splitlines()[3] == "3,Ann,136,2,1,-93.8,128,,8,1,,3"
    assert openpyxl.load_workbook("l.xlsx")["Places at each meeting"]["D2"].value == 1
    assert Path("l.html").read_text("utf-8").count("<circle") == 8
    assert "a league's table" in refused("league", *weeks, "l.csv")


@pytest.mark.parametrize("size", ["", "--paper a5 --large-print"])
def test_a_league_in_print_has_a_chart_for_each_player(weeks, size):
    ok("league", *weeks, *size.split(), "-o", "l.pdf")
    assert "1. Bo 32 64 2. Cy 8 128 3. Ann 128 8" in " ".join(texts("l.pdf")).replace(
        "Shukuma, by Matt Jones. Unofficial. 2 League ", ""
    )
    assert_printable("l.pdf", 16 if size else 7)
    assert_no_overlap("l.pdf", range(len(texts("l.pdf"))))
