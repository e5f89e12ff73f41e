"""The desk keeps the record that the commands keep."""

import codecs
import re
import shutil
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from shukuma_cards import deal, solve

from event_support import EVENT, claim, find, make_event, prompt, results, scores, sheets
from support import CASES, json_of, ok, refused, saved, texts
from web_support import app_here, parsed, text_of

ANN = {"player": "Ann Lee"}


@pytest.fixture(autouse=True)
def event(in_an_empty_folder):
    make_event()


class Typist:
    """Who sends the version that they last saw, as the page does."""

    def __init__(self, visitor, tab="", **place):
        self.visitor, self.place = visitor, {"tab": tab} | ANN | place
        self.look()

    def look(self):
        self.saw = self.visitor.at_desk("/sheet/lines", **self.place).json
        return self.saw

    def do(self, action, typed="", **more):
        values = self.place | more | {"typed": typed, "version": self.saw["version"]}
        self.saw = self.visitor.at_desk(f"/sheet/{action}", **values).json
        return self.saw


def shown(visitor, page="", **place):
    return text_of(visitor.at_desk(page, **place).text)


def test_the_grid_shows_what_is_missing_and_the_audit_what_to_check(owner):
    assert "missing" not in shown(owner)
    claim("Name,Score\nAnn Lee,340\nBo Day,20\n", "--round", 1)
    grid = shown(owner)
    assert "4 missing" in grid and grid.count(" missing") == 5
    assert "1 Ann Lee, round 1 340 points · Place 1 overall" in grid
    ann = Typist(owner)
    ann.do("line", find(1, 5))
    assert "half typed" in shown(owner) and scores()["Ann Lee"] == 340
    assert ann.do("finish")["said"].startswith("Ann Lee (round 1): 32 points")
    assert "Ann Lee, round 1" not in shown(owner) and scores() == {"Ann Lee": 32, "Bo Day": 20}


def test_the_standings_are_those_of_the_command(owner):
    for number, line in enumerate(("ann 340", "2 500", "flo 90"), 1):
        assert "claims" in owner.at_desk("/find", typed=line).json["said"]
        owner.make(
            "adjust", event=EVENT, name="1", round_number="1", points=str(-number), why="Late"
        )
        placed = results()["players"][:number]
        rows = " ".join(f"{x['rank']} {x['player']} {x['score']}" for x in placed)
        assert rows in shown(owner, "/projector")
    assert scores()["Ann Lee"] == 334


def test_undo_clear_and_afresh(owner):
    ann = Typist(owner)
    for length in (4, 5):
        ann.do("line", find(1, length))
    assert find(1, 5) in ann.do("undo")["said"]
    assert "one word" in ann.do("line", "two words")["error"]
    assert len(ann.do("afresh", find(1, 6))["plays"]) == 1 and scores() == {"Ann Lee": 64}
    assert not ann.do("clear")["plays"] and not scores()
    assert ann.do("undo")["plays"] and scores() == {"Ann Lee": 64}


def test_any_line_can_be_corrected_or_removed(owner):
    ann, (start, word) = Typist(owner), find(1, 5).split()
    for line in (find(1, 4), "pass", f"K2 {word}", find(1, 6)):
        ann.do("line", line)
    assert scores() == {"Ann Lee": 80}
    for at, was in ((0, f"K2 {word}"), (7, "")):
        assert "Somebody else" in ann.do("correct", start, at=at, was=was)["error"]
    assert ann.do("correct", start, at=1, was=f"K2 {word}")["plays"][1] == [start, word, "ok"]
    assert scores() == {"Ann Lee": 112}
    assert "removed" in ann.do("correct", at=0, was=find(1, 4))["said"]
    assert scores() == {"Ann Lee": 96}
    ann.do("undo")
    assert scores() == {"Ann Lee": 112}


def test_a_corrected_sheet_stays_finished_and_keeps_the_players_figures(owner):
    ann = Typist(owner)
    for action, typed in (("claim", "900"), ("line", f"{find(1, 4)} 20 20"), ("finish", "")):
        ann.do(action, typed)
    assert "20" in text_of(ann.do("correct", find(1, 5), at=0, was=find(1, 4))["lines"])
    assert scores() == {"Ann Lee": 32}
    assert "Took back" in ann.do("undo")["said"] and scores() == {"Ann Lee": 16}


def test_a_typist_undoes_no_claim_but_their_own_and_anybody_undoes_a_clearing(owner):
    Typist(owner, "one").do("claim", "340")
    assert "nothing of yours" in Typist(owner, "two").do("undo")["error"]
    Typist(owner, "two").do("clear")
    with app_here() as (again, _):
        assert "Took back" in Typist(again).do("undo")["said"]
    assert "340" in Typist(owner, "one").do("undo")["said"] and not scores()


def test_two_typists_on_one_sheet_are_told_and_both_are_kept(owner, typist):
    owner.at_desk("/clock", action="open")
    one, two = Typist(owner, "one"), Typist(typist, "two")
    assert two.saw["others"] == one.look()["others"] == 1
    one.do("line", find(1, 4))
    assert "both are kept" in two.do("line", find(1, 5))["notices"][0]
    assert scores() == {"Ann Lee": 48}
    for action in ("afresh", "clear", "undo", "finish"):
        version = one.saw["version"]
        assert "Somebody else" in one.do(action, find(1, 6))["error"] and len(one.saw["plays"]) == 2
        one.saw["version"] = version
    typist.at_desk("", tab="two")
    assert one.look()["others"] == 0


def test_a_claim_replaces_only_one_that_its_typist_has_seen(owner):
    one, two = Typist(owner, "one"), Typist(owner, "two")
    one.do("claim", "340")
    assert "340 points" in two.do("claim", "430")["error"] and scores() == {"Ann Lee": 340}
    assert "error" not in two.do("claim", "430") and scores() == {"Ann Lee": 430}


def test_a_sheet_of_another_round_leads_back_to_the_round_in_hand(owner):
    owner.at_desk("/find", typed="1 340")
    links = [x.get("href", "") for _, x in parsed(owner.at_desk("", number=2).text).tags]
    to_ann = [x for x in links if "round=1&player=Ann" in x]
    assert len(to_ann) == 2  # In the grid, and among the sheets to check.
    for link in to_ann:
        [back] = [x for _, x in parsed(owner.get(link).text).tags if x.get("id") == "back"]
        assert back["href"].endswith("round=2")


def test_a_claim_that_replaces_another_or_is_no_score_is_saved_with_a_warning(owner):
    for _ in range(2):
        answer = owner.at_desk("/find", typed="1 340").json
        assert answer == {"said": "Ann Lee (round 1) claims 340 points.", "notices": []}
    [warning] = owner.at_desk("/find", typed="1 200").json["notices"]
    assert "(round 1) had claimed 340 points" in warning
    assert "had claimed 200" in Typist(owner).do("claim", "204")["notices"][0]
    assert "multiple of 4" in owner.at_desk("/find", typed="2 333").json["notices"][0]
    assert "334 can't be right" in prompt("3 334").stderr
    assert scores() == {"Ann Lee": 204, "Bo Day": 333, "Cy Fox": 334}


@pytest.mark.parametrize("variation", ["standard", "score", "longest"])
@pytest.mark.parametrize("roster", ["".join(f"Pupil {x}\n" for x in "ABCDEFG"), ""])
def test_the_hint_for_a_claim_can_be_typed_as_it_stands(owner, variation, roster):
    Path(EVENT).with_name("roster.csv").unlink()
    make_event(roster, variation=variation)
    [example] = re.findall(r"only a claim, type .*? such as (.*?)\.", shown(owner))
    assert example in owner.at_desk("/find", typed="340").json["error"]
    assert "claims" in owner.at_desk("/find", typed=example).json["said"]


def test_many_typists_at_once_lose_nothing(owner):
    lines = [find(1, 4, at) for at in range(8)]

    def type_sheet(name):
        visitor = owner.application.test_client()
        visitor.get(f"/?key={owner.key}")
        typing = Typist(visitor, name, player=name)
        return [typing.do("line", line).get("error") or (shown(visitor) and None) for line in lines]

    with ThreadPoolExecutor(4) as pool:
        errors = list(pool.map(type_sheet, ["Ann Lee", "Bo Day", "Cy Fox", "Di Ray"]))
    assert errors == [[None] * 8] * 4 and list(scores().values()) == [8 * 16] * 4


def test_a_typist_sees_no_board_until_its_round_has_begun(owner, typist):
    def tries(number):
        pages = [
            typist.at_desk(x, number=number, **ANN) for x in ("/sheet", "/words", "/sheet/lines")
        ]
        for path, typed in (("/challenge", "star"), ("/find", "1 30"), ("/sheet/claim", "30")):
            pages.append(typist.at_desk(path, number=number, typed=typed, **ANN))
        return {page.status_code for page in pages}

    assert tries(1) == tries(2) == {422} and not scores()
    owner.at_desk("/clock", action="start", minutes="5")
    assert (tries(1), tries(2)) == ({200}, {422})
    owner.at_desk("/find", number=2, typed="bo 10")
    assert (tries(2), tries(3)) == ({200}, {422})


def test_the_projector_has_no_secret_no_board_and_no_word(owner):
    Typist(owner).do("line", find(1, 7))
    owner.at_desk("/clock", action="start", minutes="5", number=2)
    page = owner.at_desk("/projector").text
    assert "Ann Lee 128" in text_of(page) and "Round 2" in page
    secrets = [row for number in (1, 2, 3) for row in deal(number, "day").rows]
    assert not [x for x in (*secrets, "abcd", find(1, 7).split()[1], owner.key) if x in page]
    assert "board" not in page


def test_the_clock_pauses_lengthens_and_outlives_the_app(owner, monkeypatch):
    now = time.time()

    def left(visitor, later):
        monkeypatch.setattr(time, "time", lambda: now + later)
        return float(visitor.at_desk("/projector").text.split('data-left="')[1].split('"')[0])

    monkeypatch.setattr(time, "time", lambda: now)
    owner.at_desk("/clock", action="start", minutes="2")
    assert left(owner, 30) == 90
    owner.at_desk("/clock", action="pause")
    assert left(owner, 500) == 90
    owner.at_desk("/clock", action="lengthen")
    owner.at_desk("/clock", action="resume")
    with app_here() as (again, _):
        assert (left(again, 510), left(again, 9_000)) == (140, 0)
    assert "whole number" in owner.at_desk("/clock", action="start", minutes="x").json["error"]
    assert not list(Path("cup/private").glob("*previous*"))


def test_a_clock_that_is_damaged_or_another_events_opens_no_round(owner, typist):
    clock = Path(EVENT).with_name("clock.toml")
    owner.at_desk("/clock", action="open")
    good = clock.read_text("utf-8")
    for text in (good.replace('seal = "', 'seal = "0'), good[:-9], "\0" * 40):
        saved(clock, text)
        assert "has not begun" in shown(typist) and "Ann Lee" in shown(owner)
        owner.at_desk("/clock", action="open")
        assert "has not begun" not in shown(typist)


def test_completion_offers_every_clean_word_from_each_start_familiar_first(owner):
    words = owner.at_desk("/words").json
    listed = json_of("solve", EVENT, "--round", 1)[0]["words"]
    assert all(each["word"] in words[start] for each in listed for start in each["starts"])
    rude = json_of("solve", EVENT, "--round", 1, "--unfiltered")[0]["words"]
    rude = {each["word"] for each in rude} - {each["word"] for each in listed}
    assert rude and not rude & {word for some in words.values() for word in some}
    familiar = {each.word for each in solve(deal(1, "day"), vocabulary="familiar")}
    assert sum(some[0] in familiar for some in words.values()) > 0.9 * len(words)


def test_a_challenge_and_a_ruling_reach_every_sheet(owner):
    odd = deal(1, "day").rows[0][:5].replace("*", "Q")
    ann = Typist(owner)
    assert ann.do("line", f"A2 {odd}")["plays"] == [["A2", odd, "unknown_word"]]
    assert "does not count" in owner.at_desk("/challenge", typed=odd).json["verdict"]
    assert f"not in the list {odd}" in shown(owner)
    owner.at_desk("/rule", word=odd, ruling="allow")
    assert ann.look()["plays"][0][2] == "ok" and scores() == {"Ann Lee": 32}
    assert odd in owner.at_desk("/words").json["A2"]
    rude = codecs.decode("FUVG", "rot13")
    assert rude not in owner.at_desk("/challenge", typed=rude).text


def test_the_directors_controls(owner):
    owner.make(
        "enter", event=EVENT, sheets="Name\tScore\nAnn Lee\t340\nBo Day\t20", round_number="1"
    )
    owner.make("rename", event=EVENT, name="2", new="Bo Knight")
    owner.make("withdraw", event=EVENT, name="Cy Fox", undo="no")
    assert "late-7.pdf" in owner.make("late", event=EVENT, players="Gus New")
    assert "Gus New" in texts("cup/players/late-7.pdf")[0]
    assert all(x in shown(owner) for x in ("Bo Knight", "Cy Fox withdrawn", "7 Gus New"))
    answer = owner.send("results", event=EVENT, wanted="results.pdf", final=True)
    assert answer["box"] == "final" and "audit" in answer["error"]
    owner.make("arrange", event=EVENT, venue="Town Hall", prizes="0")
    owner.make("results", event=EVENT, wanted="results.pdf", final=True)
    assert all(x in texts("cup/results/results.pdf")[0] for x in ("Town Hall", "Bo Knight"))
    assert owner.send("spoil", event=EVENT, round_number="9")["box"] == "round_number"
    owner.make("spoil", event=EVENT, round_number="1", undo="no")
    assert not scores() and "spoiled" in shown(owner)
    owner.make("spoil", event=EVENT, round_number="1", undo="yes")
    assert scores() == {"Ann Lee": 340, "Bo Knight": 20}


def test_latecomers_get_a_division_and_every_paper_has_a_purpose(owner):
    page = shown(owner, "/director")
    assert "Division As the list says Junior Open School As the list says North South" in page
    names = "Tom Late, junior\nLee, Sam\nAnn Lee"
    said = owner.make("late", event=EVENT, players=names, division="Open", team="South")
    assert "Added Tom Late (Junior, South), Lee, Sam (Open, South)." in said
    assert "Moved Ann Lee (Open, South). That makes 8 players." in said
    assert "in roster.csv" not in said and "Kept" not in said
    page = shown(owner, "/director")
    assert "round-2.pdf Hand out at the start of round 2" in page and ".pdf PDF" not in page


def test_a_player_with_no_sheet_has_no_place_and_one_round_has_one_table(owner):
    owner.make("class", title="Y", cards="6", players="Ann\nBo\nCy\nDi")
    of = "y/class.toml"
    for typed in ("bo 40", "di 0"):
        owner.at_desk("/find", typed=typed, of=of)
    assert "1 Bo 40 2 Di 0 Ann no sheet Cy no sheet" in shown(owner, "/projector", of=of)
    assert "Ann no sheet Cy no sheet" in shown(owner, "/standings", of=of)
    for suffix in ("pdf", "html", "xlsx", "csv"):
        ok("score", "y", "-o", f"r.{suffix}")
    for page in (texts("r.pdf")[0], text_of(Path("r.html").read_text("utf-8"))):
        assert "Ann no sheet Cy no sheet" in page and "Round" not in page
    assert [x["rank"] for x in json_of("score", "y")[0]["players"]] == [1, 2, 3, 3]
    for file in ("r.csv", "r.xlsx"):
        league = ok("league", file)
        assert "Di" in league.stdout and "Ann" not in league.stdout + league.stderr
        assert not ok("score", "y", "--previous", file).stderr
    bo = Typist(owner, player="Bo", of=of)
    for action in ("line", "finish"):
        bo.do(action, "watered")
    ok("score", "y", "-o", "r.pdf")
    assert "1 Bo 128 1 7" in texts("r.pdf")[0]


def test_the_director_is_told_what_final_results_and_certificates_leave_out(owner):
    claim("Name,Score\nAnn Lee,340\nBo Day,20\nCy Fox,8\n", "--round", 1)
    Typist(owner, player="Di Ray").do("line", find(1, 4))
    Typist(owner, player="Di Ray").do("finish")
    said = owner.make("results", event=EVENT, wanted="certificates.pdf")
    assert "were typed: 1 of 4" in said and "type that sheet" in said
    ok("event", "enter", EVENT, sheets(*((1, x, 5) for x in ("Ann Lee", "Bo Day", "Cy Fox"))))
    said = owner.make("results", event=EVENT, wanted="results.pdf", final=True)
    assert "no sheets for round 2" in said


def test_an_event_of_the_first_release_has_a_desk(owner):
    shutil.copytree(CASES / "format-1/event", "old")
    assert "old" in text_of(owner.get("/score").text)
    assert owner.at_desk("/sheet", of="old/event.toml", player=first_of("old")).status_code == 200


def first_of(event):
    return json_of("score", f"{event}/event.toml")[0]["players"][0]["player"]


def test_a_damaged_event_says_so(owner):
    saved(EVENT, Path(EVENT).read_text("utf-8").replace("abcd", "dcba"))
    assert "cup" in text_of(owner.get("/score").text)
    assert "changed after it was sealed" in shown(owner)


def test_a_class_is_scored_as_its_card_would_be(owner):
    owner.make("class", title="Year 5", cards="6", min_length="4")
    place = {"of": "year-5/class.toml"}
    assert "player=Ann" in owner.at_desk("/find", typed="Ann", **place).json["go"]
    ann = Typist(owner, player="Ann", **place)
    for line in ("watered", "A2 ALT", "D5 LEADER"):
        ann.do("line", line)
    ann.do("finish")
    owner.at_desk("/find", typed="Bo 40", **place)
    owner.make("late", event=place["of"], players="Cy")
    players = json_of("score", "year-5")[0]["players"]
    assert [(x["player"], x["score"]) for x in players] == [("Ann", 192), ("Bo", 40), ("Cy", 0)]
    for name in ("results", "slips", "certificates"):
        owner.make("results", event=place["of"], wanted=f"{name}.pdf")
        assert "Ann" in texts(f"year-5/results/{name}.pdf")[0]
    assert "#006" in texts("year-5/results/results.pdf")[0]
    assert "no papers" in refused("series", "year-5")


def test_a_class_on_a_themed_card_is_marked(owner):
    ok("hide", saved("w.txt", "rock pool\notter\nheron"), "--title", "Shore", "-o", "shore.pdf")
    owner.make("class", board="shore.board.txt", players="Ann\nBo")
    place = {"of": "class/class.toml"}
    start = next(
        ref for ref, some in owner.at_desk("/words", **place).json.items() if some[0] == "ROCKPOOL"
    )
    ann = Typist(owner, player="Ann", **place)
    ann.do("line", f"{start} rock pool")
    ann.do("line", "oter")
    assert "Ann 1 of 3 found OTER is a misspelling of OTTER" in shown(owner, "/standings", **place)
    owner.make("results", event=place["of"], wanted="results.pdf")
    assert all(
        x in texts("class/results/results.pdf")[0] for x in ("Shore", "1 of 3", "handed in: Bo")
    )


def test_a_stored_class_and_its_clock_still_open(owner):
    shutil.copytree(CASES / "class-1", "old")
    players = json_of("score", "old")[0]["players"]
    assert [(x["player"], x["score"]) for x in players] == [("Ann", 128), ("Bo", 40)]
    assert 'data-left="300' in owner.at_desk("/projector", of="old/class.toml").text
    assert tomllib.loads(Path("old/class.toml").read_text("utf-8"))["format"] == 1
