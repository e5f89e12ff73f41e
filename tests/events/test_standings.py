"""Provisional standings, the audit, teams, and the director's decisions."""

import random
from pathlib import Path

import pytest

from event_support import (
    EVENT,
    ROSTER,
    audited,
    claim,
    enter,
    make_event,
    prompt,
    results,
    scores,
    sheets,
)
from support import ok, refused, saved, texts

CLAIMS = """Name,Round 1,Round 2
Ann Lee,100,500
Bo Day,300,200
Cy Fox,200,200
Di Ray,100,100
Ed Day,10,20
Flo Óg,30,
"""


@pytest.fixture(autouse=True)
def cup(in_an_empty_folder):
    make_event()


def order(*options):
    return [(p["player"], p["rank"]) for p in results(*options)["players"]]


def test_the_audit_takes_the_overall_prizes_first_and_each_players_best_claim():
    claim(CLAIMS)
    overall = [
        (n, r) for n, rounds in {"Ann Lee": (2, 1), "Bo Day": (1, 2)}.items() for r in rounds
    ]
    juniors = [("Ed Day", 2), ("Ed Day", 1), ("Flo Óg", 1)]
    assert audited() == [*overall, ("Cy Fox", 1), ("Cy Fox", 2), *juniors]
    assert audited("--prizes", 2, "--division-prizes", 0) == overall
    assert audited("--prizes", 1) == [*overall[:2], *juniors]  # They are level.
    assert audited("--round", 1, "--prizes", 1) == [("Bo Day", 1), ("Flo Óg", 1)]
    enter(sheets((2, "Ann Lee", 4)))
    assert audited("--division-prizes", 0)[-2:] == [("Di Ray", 1), ("Di Ray", 2)]
    assert ("Ann Lee", 1) not in audited()


def test_the_audit_follows_a_ranking_by_gain():
    claim(CLAIMS)
    previous = saved("p.csv", "Name,Score\nFlo Óg,1\nAnn Lee,600\n")
    assert audited("--previous", previous, "--prizes", 1)[0] == ("Flo Óg", 1)


def test_provisional_results_say_so_everywhere():
    claim(CLAIMS)
    for name in ("r.pdf", "r.html", "r.csv"):
        shown = ok("score", EVENT, "-o", name).stdout
    assert "Overall (provisional)" in shown and "Place 1 overall" in shown
    assert "Overall (provisional)" in texts("r.pdf")[0]
    assert "Overall (provisional)" in Path("r.html").read_text("utf-8")
    assert Path("r.csv").read_text("utf-8").splitlines()[1] == "1,Ann Lee,Open,600,100,500,2"
    assert "audit still has 9" in ok("score", EVENT, "--certificates", "c.pdf").stderr


def test_results_are_final_only_once_the_audit_is_empty():
    claim(CLAIMS)
    assert "audit still has 9" in refused("score", "cup", "--final")
    names = ("Ann Lee", "Bo Day")
    enter(sheets(*((number, name, 9) for number in (1, 2) for name in names)))
    settled = ("score", "cup", "--prizes", 1, "--division-prizes", 0)
    assert "give them spare-1.pdf, and enter it as round 3" in ok(*settled).stdout
    shown = ok(*settled, "--final", "-o", "r.pdf", "--slips", "s.pdf").stdout
    assert "rovisional" not in " ".join([shown, *texts("r.pdf"), *texts("s.pdf")])
    assert "Sheets not checked: 7 of 11" in texts("r.pdf")[0]


def test_claims_in_the_race_to_a_score_rank_by_words():
    make_event(variation="score", limit=100)
    table = "Round,Name,Score,Words\n1,Ann Lee,300,5\n1,Bo Day,100,4\n1,Cy Fox,99,\n"
    assert "Words" in refused("event", "enter", EVENT, saved("t.csv", table.replace(",5", ",")))
    claim(table)
    assert "such as 1040 9" in prompt("di 500", "di 128 1").stdout
    assert order()[:4] == [("Di Ray", 1), ("Bo Day", 2), ("Ann Lee", 3), ("Cy Fox", 4)]
    ok(*adjust("Cy Fox", 5))
    assert order()[3] == ("Cy Fox", 4) and "figure is which" in prompt("1", "2 340").stdout
    ok(*adjust("Cy Fox", 0))
    enter(sheets((1, "Di Ray", 6)))
    assert order()[3] == ("Di Ray", 4) and audited("--prizes", 1) == [("Bo Day", 1)]


def test_claims_for_the_longest_word_are_lengths_or_words():
    make_event(variation="longest")
    assert "Longest" in refused("event", "enter", EVENT, saved("t.csv", "Round,Name,Score\n1,1,9"))
    claim("Round,Name,Longest word\n1,Ann Lee,STARLING\n1,Bo Day,9\n1,Di Ray,none\n")
    assert {"round": 1, "player": "Di Ray"} in results()["missing"]
    prompt("cy 7 640")
    assert order()[:3] == [("Bo Day", 1), ("Ann Lee", 2), ("Cy Fox", 3)]
    assert [p["longest"] for p in results()["players"][:3]] == [9, 8, 7]


def test_where_ranks_are_summed_a_third_players_sheet_can_bear_on_a_prize():
    make_event("Name\nA\nB\nC\nD\n", variation="longest")
    claim("Name,Round 1,Round 2\nA,8,6\nB,6,7\nC,7,3\nD,3,4\n")
    enter(sheets((1, "A", 8), (2, "A", 6)))
    assert order()[:2] == [("A", 1), ("B", 2)] and ("C", 1) in audited("--prizes", 1)
    assert not [sheet for sheet in audited("--prizes", 1) if sheet[0] == "D"]
    enter(sheets((1, "C", 4)))
    assert order()[:2] == [("A", 1), ("B", 1)]


@pytest.mark.parametrize("variation", ["standard", "time", "words", "score", "longest"])
def test_in_one_round_an_empty_audit_means_the_true_winners(variation):
    names, dice = [f"Player {letter}" for letter in "ABCDEFGHIJKL"], random.Random(variation)
    limit = {"limit": 100} if variation == "score" else {}
    make_event("\n".join(["Name", *names]), variation=variation, **limit)
    true = {name: [dice.randint(3, 8) for _ in range(dice.randint(1, 4))] for name in names}
    everything = sheets(*((1, name, *lengths) for name, lengths in true.items()), name="all.csv")
    right = results(everything)["players"]
    rows = (
        f"1,{p['player']},{p['score'] + 50 * over},{p['words']},{p['longest'] + over}\n"
        for p in right
        for over in [dice.choice((0, 0, 1, 3))]
    )
    claim("Round,Name,Score,Words,Longest\n" + "".join(rows))
    while queue := audited():
        enter(sheets(*((1, name, *true[name]) for name, _ in queue)))
    assert {each for each in order() if each[1] <= 3} == {
        (p["player"], p["rank"]) for p in right if p["rank"] <= 3
    }
    assert results()["provisional"]


def test_a_team_adds_up_its_best_players():
    claim(CLAIMS)
    teams = [(t["team"], t["rank"], t["score"]) for t in results()["teams"]]
    assert teams == [("North", 1, 1030), ("South", 2, 730)]
    assert [t["players"] for t in results("--team-best", 1)["teams"]] == [["Ann Lee"], ["Bo Day"]]
    assert "By school: the best 3" in ok("score", EVENT).stdout


def test_where_ranks_are_summed_a_short_team_gains_nothing():
    make_event("Name,Club\nA,One\nB,Two\nC,Two\nD,Two\n", variation="longest")
    claim("Name,Round 1\nA,9\nB,8\nC,7\nD,6\n")
    assert [(t["team"], t["rank_sum"]) for t in results()["teams"]] == [("Two", 9), ("One", 11)]


@pytest.mark.parametrize(
    ("roster", "title"),
    [
        ("Name,School,House\nA,Hill,Oak\nB,Hill,Elm\n", "By house"),
        ("Club name,Player\nOak,A\nElm,B\n", "By club"),
        ("Name,Club\nA,Oak\nB,Elm\nC,None\nD,n/a\n", "By club"),
        ("Name,Team\nA,Oak\nB,Elm\n", "By team"),
        ("Name,School lunch,Form\nA,yes,Oak\nB,no,Elm\n", "By class"),
    ],
)
def test_the_rosters_column_of_teams(roster, title):
    make_event(roster)
    claim("Name,Round 1\nA,2\nB,1\n")
    assert [team["team"] for team in results()["teams"]] == ["Oak", "Elm"]
    assert title in ok("score", EVENT).stdout


def test_a_withdrawn_player_keeps_their_rounds_and_is_not_missed():
    sheet = sheets((1, "Ann Lee", 5), (2, "Bo Day", 4))
    ok("event", "withdraw", EVENT, "ann lee")
    assert "already" in ok("event", "withdraw", EVENT, 1).stderr
    scored = results(sheet)
    assert [(p["score"], p["withdrawn"]) for p in scored["players"][:2]] == [
        (32, True),
        (16, False),
    ]
    assert "Ann Lee" not in [each["player"] for each in scored["missing"]]
    assert "Ann Lee  Withdrawn." in ok("score", EVENT, sheet).stdout
    ok("event", "withdraw", EVENT, "Ann Lee", "--undo")
    assert {"round": 2, "player": "Ann Lee"} in results(sheet)["missing"]
    assert "Did you mean 'Ann Lee'" in refused("event", "withdraw", EVENT, "Anne")


def test_taking_a_player_out_of_the_roster_stops_nothing_and_moves_no_number():
    enter(sheets((1, "Ann Lee", 5)))
    heading, _, *others = ROSTER.splitlines()
    saved("cup/private/roster.csv", "\n".join([heading, *reversed(others)]))
    assert results("sheets.csv")["players"][0]["withdrawn"] and scores() == {"Ann Lee": 32}
    assert [results()["players"][0][key] for key in ("division", "team")] == ["Open", "North"]
    assert "Sheet 2, Bo Day" in prompt("2").stdout
    assert "roster.csv" in refused("event", "withdraw", EVENT, "Ann Lee", "--undo")


def test_sheets_under_any_of_a_players_names_count():
    enter(sheets((1, "Ann Lee", 5)))
    ok("event", "rename", EVENT, "Ann Lee", "Ann Li")
    ok("event", "rename", EVENT, "Ann Li", "Annie Li")
    enter(sheets((2, "Ann Lee", 4)))
    assert scores() == scores(sheets((1, "Ann Li", 5), (2, "Annie Li", 4))) == {"Annie Li": 48}
    assert results()["players"][0]["division"] == "Open"
    for taken in ("Annie Li", "ann lee"):
        assert "already" in refused("event", "rename", EVENT, "Bo Day", taken)
    assert "blank" in refused("event", "rename", EVENT, "Bo Day", " ")
    ok("event", "rename", EVENT, "Annie Li", "Ann Lee")
    assert scores() == {"Ann Lee": 48}


def test_a_name_changed_in_the_roster_can_be_joined_to_its_sheets():
    enter(sheets((1, "Ann Lee", 5)))
    saved("cup/private/roster.csv", ROSTER.replace("Ann Lee", "Ann Li"))
    assert "event rename" in ok("score", EVENT).stderr
    prompt("bo 4")
    ok("event", "rename", EVENT, "Ann Lee", "Ann Li")
    first = results()["players"][0]
    assert (first["player"], first["score"], first["withdrawn"]) == ("Ann Li", 32, False)
    assert "Sheet 1, Ann Li" in prompt("1").stdout and len(results()["players"]) == 6


def adjust(name, points, why="Late start"):
    return ("event", "adjust", EVENT, name, "--round", 1, "--points", points, "--why", why)


def test_an_adjustment_outlives_its_sheet_and_shows_its_reason():
    ok(*adjust("Ann Lee", -20, "Wrote after the bell"))
    assert "all the same" in ok(*adjust("Cy Fox", "+14")).stderr
    enter(sheets((1, "Ann Lee", 5), (1, "Bo Day", 4)))
    assert scores() == scores("sheets.csv") == {"Bo Day": 16, "Cy Fox": 14, "Ann Lee": 12}
    assert results()["players"][2]["adjustments"] == [
        {"round": 1, "points": -20, "why": "Wrote after the bell"}
    ]
    said = "Round 1, adjusted by -20: Wrote after the bell."
    for name in ("r.csv", "r.html", "r.pdf"):
        assert said in ok("score", EVENT, "-o", name, "--slips", "s.pdf").stdout
    assert all(said in Path(name).read_text("utf-8") for name in ("r.csv", "r.html"))
    assert said in texts("r.pdf")[0] and said in texts("s.pdf")[0]
    assert "-25" in ok(*adjust("Ann Lee", -5)).stderr
    ok(*adjust("Ann Lee", 0))
    assert scores()["Ann Lee"] == 32 and "bell" not in ok("score", EVENT).stdout
    assert "no adjustment" in refused(*adjust("Ann Lee", 0))
    assert "--why" in refused(*adjust("Ann Lee", 5, " "))


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_todays_results_serve_as_previous_scores(name):
    claim(CLAIMS)
    ok(*adjust("Ed Day", -500))
    ok("score", EVENT, "-o", name)
    assert not ok("score", EVENT, "--previous", name).stderr
    assert results("--previous", name)["players"][0]["gain"] == 0


def test_a_broken_tie_shows_how():
    claim("Name,Round 1,Round 3\nAnn Lee,50,8\nBo Day,50,16\nCy Fox,50,\nDi Ray,9,99\n")
    assert [p["tie_break"] for p in results()["players"][:4]] == [
        "Tie broken by round 3: 16 points.",
        "Tie broken by round 3: 8 points.",
        "Tie broken by round 3: no sheet.",
        None,
    ]
    assert "Tie broken by round 3: 16" in ok("score", EVENT).stdout
    assert ("Bo Day", 3) in audited() and ("Di Ray", 3) not in audited("--prizes", 4)


def test_the_terminal_has_the_rounds_in_order():
    enter(sheets((2, "Ann Lee", 5), (1, "Ann Lee", 4)))
    for lines in ((), ("--lines",)):
        said = ok("score", EVENT, *lines).stdout
        assert all(
            said.find(x) <= said.find(x.replace("1", "2")) for x in ("\nRound 1\n", "Round 1 ")
        )
        assert ("Round 1: Ann Lee" in said) == bool(lines)


def test_nobody_ranks_below_a_player_or_team_with_no_sheet():
    claim("Name,Round 1\nAnn Lee,0\n")
    ok(*adjust("Ann Lee", -8))
    before = saved("before.csv", "Name,Score\nAnn Lee,100\nBo Day,100\n")
    for shown in (results(), results("--previous", before)):
        first, second, *_ = shown["players"]
        assert (first["player"], first["rank"], second["rank"]) == ("Ann Lee", 1, 2)
        assert "Ann Lee" in shown["teams"][0]["players"] and shown["teams"][1]["rank"] == 2
    rows = ok("score", EVENT, "--csv").stdout.splitlines()[1:]
    assert [row.partition(",")[0] for row in rows] == ["1"] + ["2"] * (len(rows) - 1)
