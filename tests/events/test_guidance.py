"""What an organiser is told about a roster, the rounds and the results."""

from pathlib import Path

import pytest

from shukuma_cards.events.groups import alike

from support import json_of, ok, refused, saved

QUICK = ("--rounds", 2, "--tolerance", 2, "--vocabulary", "everyday", "--min-length", 5)
CLUBS = "Name,Club\nAnn Lee,North\nBo Ray,North\nCy Fox,South\nDi Orr,South\n"


def series(roster, *options):
    return ok("series", *QUICK, "--players", saved("r.csv", roster), "-o", "cup", *options)


@pytest.mark.parametrize(
    "pair",
    [
        *("Junior/Juniors", "Junior/Juinor", "St Mary's/St. Marys", "Under 11/U11s", "Boy/Boys"),
        *("Oak/Oak School", "Hill-top/Hilltop", "Élan/Elan"),
    ],
)
def test_names_that_may_be_one_group(pair):
    assert alike(pair.split("/"))


def test_names_that_are_surely_several_groups():
    names = "Junior/Senior/North/South/East/West/Men/Women/Team A/Team B/5A/5B/Year 5/Year 6/"
    names += "Under 11/Under 13/Division I/Division II/50/50+/Red/Reed/Class 5S/Class 5/🙂/🙃"
    assert alike(names.split("/")) == []


def test_series_warns_of_divisions_and_teams_that_look_alike():
    roster = "Name,Division,Club\nAnn Lee,Junior,North\nBo Ray,Juniors,Nroth\nCy Fox,Open,South\n"
    for said in (series(roster).stderr, ok("series", "cup").stderr):
        assert "one division, but count as two: 'Junior' and 'Juniors'." in said
        assert "one club, but count as two: 'North' and 'Nroth'." in said


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ((), "Untimed: players go on until nobody finds more. For timed rounds, make a new event"),
        (("--variation", "words"), "until they have 20 words. For timed rounds"),
        (("--variation", "score"), "until they have 1,000 points. For timed rounds"),
        (("--variation", "time", "--limit", 15), "Each round lasts 15 minutes.\n"),
        (("--variation", "longest"), "Each round lasts 20 minutes.\n"),
    ],
)
def test_series_says_how_a_round_ends(options, said):
    assert said in series(CLUBS, *options).stdout
    assert "new event" not in ok("series", "cup").stdout


def test_a_command_that_event_lacks_points_to_the_one_for_the_job():
    for verb in ("add", "add-player"):
        assert "shukuma series EVENT --players FILE" in refused("event", verb, "cup", "Ed Poe")
    assert "event withdraw" in refused("event", "remove")
    assert "shukuma score EVENT" in refused("event", "score")
    assert "event --help" in refused("event", "juggle")


def claim(*rounds):
    totals = saved("t.csv", "Name,Score\nAnn Lee,16\nBo Ray,8\nCy Fox,4\nDi Orr,2\n")
    for number in rounds:
        ok("event", "enter", "cup", totals, "--round", number)


def check(name, letters):
    for number in (1, 2):
        words = json_of("solve", "cup/private/event.toml", "--round", number)[0]["words"]
        word = next(each for each in words if len(each["word"]) == letters)
        sheet = saved("s.csv", f"Player,Start,Word\n{name},{word['starts'][0]},{word['word']}\n")
        ok("event", "enter", "cup", sheet, "--round", number)


def test_the_results_say_when_a_team_prize_rests_on_unchecked_totals():
    series(CLUBS, "--prizes", 1)
    claim(1, 2)
    check("Ann Lee", 7)
    said = ok("score", "cup", "-o", "r.html").stdout
    assert "all been checked" not in said and "check the sheets of Bo Ray." in said
    assert "team prizes rest on some that have not" in said
    assert "team prizes rest on some that have not" in Path("r.html").read_text("utf-8")
    check("Bo Ray", 5)
    assert "prize winners' sheets have all been checked" in ok("score", "cup").stdout
    assert "prize winners" not in ok("score", "cup", "--prizes", 0).stdout


def test_final_results_name_a_round_with_no_sheets():
    series(CLUBS, "--prizes", 0)
    claim(1)
    assert "no sheets for round 2." in ok("score", "cup", "--final", "--csv").stderr
    assert not ok("score", "cup").stderr + ok("score", "cup", "--final", "--round", 1).stderr
    claim(2)
    assert not ok("score", "cup", "--final").stderr


def test_warnings_and_what_to_do_next_come_after_the_tables():
    series(CLUBS)
    claim(2)
    said = ok("score", "cup", "--players", "r.csv", "-o", "r.html").output
    assert said.index("Overall") < said.index("Warning: --players") < said.index("Audit:")
    caution, advice, file = said.splitlines()[-3:]
    assert caution.startswith("Provisional.") and file == "r.html"
    assert advice.endswith("with: shukuma event enter cup --round 2")
