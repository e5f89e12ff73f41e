import hashlib
import re
import stat
import sys
import tomllib
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shukuma_cards.events import balance
from shukuma_cards.events.event import Event
from shukuma_cards.events.seal import seal_of, sealed_text
from shukuma_cards.game.rules import Rules
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.survey import Figures

from support import (
    LONG_TITLE,
    assert_no_overlap,
    assert_printable,
    json_of,
    ok,
    refused,
    run,
    saved,
    texts,
)

EVENT = "cup/private/event.toml"
ROSTER = "Name,Division\nÉquipe One,Open\nTeam Two,Junior\nTeam Three,Junior\n"
QUICK = ("--rounds", 2, "--tolerance", 1.5, "--vocabulary", "everyday", "--min-length", 4)


def series(*options, folder="cup"):
    result = ok("series", *options, "-o", folder)
    return result, tomllib.loads(Path(folder, "private/event.toml").read_text("utf-8"))


def word_of(round_number, length):
    words = json_of("solve", EVENT, "--round", round_number)[0]["words"]
    found = next(word for word in words if len(word["word"]) == length)
    return found["starts"][0], found["word"]


def sheets(*rows):
    lines = (",".join([str(n), name, *word_of(n, length)]) for n, name, length in rows)
    return saved("sheets.csv", "\n".join(["round,player,start,word", *lines]))


def ranks(*options):
    return [
        (p["player"], p["rank"], p["score"])
        for p in json_of("score", EVENT, *options)[0]["players"]
    ]


def test_an_event_from_roster_to_standings():
    _, event = series("--rounds", 3, "--players", saved("r.csv", ROSTER), "--title", "Winter Cup")
    assert re.fullmatch("[0-9a-f]{32}", event["seed"]) and event["rules"]["max_finds"] == 3
    assert sys.platform == "win32" or stat.S_IMODE(Path(EVENT).stat().st_mode) == 0o600

    rows = json_of("survey", *event["cards"], "--seed", event["seed"])
    assert len({row["longest"] for row in rows}) == 1
    for key in ("words", "points", "plain_points"):
        assert max(row[key] for row in rows) <= 1.1 * min(row[key] for row in rows)

    ok("card", EVENT, "--round", 2, "-o", "cup/players/again.pdf")
    for path in Path("cup/players").iterdir():
        text = " ".join(texts(path))
        assert event["seed"] not in text and event["seed"].encode() not in path.read_bytes()
        assert not re.search("Easy|Medium|Hard|Genius|Answers", text)
        assert_printable(path)
    assert event["seal"] in texts("cup/players/announcement.pdf")[0]
    pages, code = (
        texts("cup/players/round-2.pdf"),
        f"{event['seal'][:4].upper()}-{event['cards'][1]:03}",
    )
    assert len(pages) == 6 and all(f"Round 2 · Game {code}" in page for page in pages)
    assert ["Équipe One" in page for page in pages] == [True, True, False, False, False, False]

    book = openpyxl.load_workbook("cup/private/entry.xlsx")
    plays = {(1, "Équipe One"): 5, (1, "Team Two"): 6, (2, "Team Two"): 4, (2, "Team Three"): 7}
    for row in book.active.iter_rows(min_row=2):
        if length := plays.pop((row[0].value, row[1].value), None):
            row[2].value, row[3].value = word_of(row[0].value, length)
    book.save("cup/private/entry.xlsx")
    (result,) = json_of("score", EVENT, "cup/private/entry.xlsx")
    assert [(p["player"], p["score"], p["division_rank"]) for p in result["players"]] == [
        ("Team Three", 128, 1),
        ("Team Two", 80, 2),
        ("Équipe One", 32, 1),
    ]
    assert {"round": 1, "player": "Team Three"} in result["missing"] and len(result["missing"]) == 5
    shown = ok("score", EVENT, "cup/private/entry.xlsx", "-o", "results.pdf").stdout
    assert (
        "Missing from round 2: Équipe One" in shown
        and "Division: Junior" in texts("results.pdf")[0]
    )
    assert "Verified" in ok("verify", EVENT, "--seal", event["seal"].upper()).stdout


def test_the_judges_pack_lists_every_word_under_its_guide_words():
    series("--rounds", 1, "--seed", "judges", "--min-length", 5)
    options = ("--vocabulary", "full", "--proper-names", "--unfiltered", "--min-length", 5)
    (solved,) = json_of(
        "solve", tomllib.loads(Path(EVENT).read_text())["cards"][0], "--seed", "judges", *options
    )
    listed = []
    for page in (page for page in texts("cup/private/judges.pdf") if page.startswith("Round 1")):
        first, last, *words = re.findall(r"\b[A-Z]{5,}\b", page)
        clean = [word for word in words if word not in blocked_words()]
        assert (first, last) == (clean[0], clean[-1])
        listed += words
    assert listed == sorted(word["word"] for word in solved["words"])
    busiest = max(solved["words"], key=lambda word: len(word["starts"]))
    assert " ".join([busiest["word"], *busiest["starts"]]) in " ".join(
        texts("cup/private/judges.pdf")
    )


@pytest.mark.parametrize(
    "size", [("--paper", "a5"), ("--large-print",), ("--large-print", "--paper", "a5")]
)
def test_the_papers_fit(size):
    series("--rounds", 12, "--tolerance", 3, "--min-length", 9, "--title", LONG_TITLE, *size)
    for name in ("players/announcement", "players/round-12", "private/judges"):
        assert_printable(f"cup/{name}.pdf", 16 if "--large-print" in size else 7)
        assert_no_overlap(f"cup/{name}.pdf", range(min(6, len(texts(f"cup/{name}.pdf")))))


def test_a_typed_seed_gives_the_same_cards_whatever_the_jobs():
    options = (*QUICK, "--seed", "x", "--difficulty", "hard", "--max-finds", 0)
    (result, one), (_, two) = (
        series(*options, "--jobs", 1),
        series(*options, "--jobs", 2, folder="b"),
    )
    assert one["cards"] == two["cards"] and one["seal"] != two["seal"]
    assert "guessed" in result.stderr and "cap" in result.stderr
    assert {row["difficulty"] for row in json_of("survey", EVENT)} == {"hard"}


def test_an_event_file_is_never_replaced_and_a_late_entrant_changes_no_card():
    _, event = series(*QUICK, "--players", saved("r.csv", ROSTER))
    assert series(*QUICK, folder="other")[1]["seed"] != event["seed"]
    assert "never replaced" in refused("series", *QUICK, "-o", "cup")
    assert "sealed" in refused("series", EVENT, "--rounds", 3)
    assert "sealed" in refused("score", EVENT, "r.csv", "--max-finds", 9)
    book = openpyxl.load_workbook("cup/private/entry.xlsx")
    book.active["D2"] = "TYPED"
    book.save("cup/private/entry.xlsx")
    kept = {path: Path(path).read_bytes() for path in (EVENT, "cup/private/entry.xlsx")}
    before = texts("cup/players/round-1.pdf")
    ok("series", EVENT, "--players", saved("late.txt", "Late Team\n"))
    after = texts("cup/players/round-1.pdf")
    assert after[:6] == before and "Late Team" in after[6]
    assert kept == {path: Path(path).read_bytes() for path in kept}
    assert openpyxl.load_workbook("cup/private/entry-late.xlsx").active["B2"].value == "Late Team"


def test_names_are_held_to_the_roster():
    assert "twice" in refused("series", "--players", saved("r.txt", "Team A\nteam  a\n"))
    series(*QUICK, "--players", saved("r.csv", ROSTER))
    assert "Did you mean 'Team Three'" in refused("score", EVENT, sheets((1, "Team Tree", 5)))


def test_rulings_are_recorded_outside_the_seal():
    _, event = series(*QUICK)
    start, word = word_of(1, 5)
    sheet = saved("s.csv", f"round,player,start,word\n1,A,,{word}\n1,A,{start},{word}\n")
    assert [p["verdict"] for p in json_of("score", EVENT, sheet)[0]["players"][0]["plays"]] == [
        "wrong_start",
        "ok",
    ]
    with Path("cup/private/rulings.toml").open("a") as file:
        file.write("# Agreed at the interval.\n")
    assert run("check", EVENT, word, "--round", 1, "--deny", word).exit_code == 1
    assert ranks(sheet) == [("A", 1, 0)]
    assert ranks(sheet, "--allow", word) == ranks(sheet) == [("A", 1, 32)]
    assert "Agreed at the interval" in Path("cup/private/rulings.toml").read_text()
    ok("verify", EVENT, "--seal", event["seal"])


def test_a_spare_breaks_a_tie_or_replaces_a_spoiled_round():
    series(*QUICK, "--spares", 1)
    sheet = sheets((1, "A", 5), (1, "B", 4), (2, "A", 4), (2, "B", 5), (3, "A", 4), (3, "B", 6))
    assert ranks(sheet) == [("B", 1, 48), ("A", 2, 48)]
    saved("cup/private/rulings.toml", "spoiled = [2]")
    assert ranks(sheet) == [("B", 1, 80), ("A", 2, 48)]


def test_the_longest_word_event_sums_ranks_and_a_missing_sheet_is_last():
    series(*QUICK, "--variation", "longest")
    sheet = sheets((1, "A", 8), (1, "B", 5), (1, "C", 4), (2, "B", 5), (2, "C", 4))
    assert [(name, rank) for name, rank, _ in ranks(sheet)] == [("B", 1), ("A", 2), ("C", 3)]


@pytest.mark.parametrize(
    ("old", "new"), [("max_finds = 3", "max_finds = 4"), ('seed = "', 'seed = "0')]
)
def test_a_changed_event_fails_verification_and_will_not_print(old, new):
    _, event = series(*QUICK)
    saved(EVENT, Path(EVENT).read_text().replace(old, new))
    assert run("verify", EVENT, "--seal", event["seal"]).exit_code == 1
    assert "changed" in refused("series", EVENT)


def test_the_seal_is_frozen():
    words = WordChoice(allow=("oslo", "bath"), edition="en-1", fingerprint="f00d")
    event = Event(
        seed="0123", salt="abcd", cards=(4, 17), spares=(9,), rules=Rules(max_finds=3), words=words
    )
    text = (
        "shukuma-seal/1\nsalt=abcd\nseed=0123\ncards=4,17\nspares=9\nmode=puzzle\n"
        "variation=standard\nlimit=0\nmin_length=2\nmax_finds=3\nlist=en-1\nfingerprint=f00d\n"
        "spelling=gb\nvocabulary=full\nproper_names=true\nallow=BATH,OSLO\ndeny=\n"
    )
    assert sealed_text(event) == text
    seal = "36138196e539abf90c53594bdf01d25bb4b360fc3102034090fd637e8e6e723a"
    assert seal_of(event) == hashlib.sha256(text.encode()).hexdigest() == seal


def test_a_hopeless_search_says_what_it_reached(monkeypatch):
    monkeypatch.setattr(balance, "most_candidates", lambda cards: 300)
    message = refused("series", "--tolerance", "0.1%", "--seed", "x")
    assert "300 candidates" in message and "has 1 card" in message and "--tolerance 1." in message
    assert "50" in refused("series", "--rounds", 51)


@given(st.lists(st.tuples(st.integers(9, 10), *[st.integers(20, 26)] * 3), min_size=1, max_size=8))
def test_the_balance_search_finds_the_largest_set(figures):
    rows = [Figures(n, w, longest, p, q, "") for n, (longest, w, p, q) in enumerate(figures)]

    def is_balanced(some):
        _, words, longest, points, plain, _ = zip(*some, strict=True)
        return len(set(longest)) == 1 and all(
            max(c) <= min(c) * 1.1 for c in (words, points, plain)
        )

    found = balance.largest_balanced(rows, 1.1, 99)
    assert is_balanced(found) and not any(map(is_balanced, combinations(rows, len(found) + 1)))


def test_an_event_ranks_by_gain_on_previous_scores():
    series(*QUICK)
    sheet = sheets((1, "A", 6), (2, "A", 6), (1, "B", 4), (2, "B", 5), (1, "C", 7))
    previous = ("--previous", saved("p.csv", "Player,Score\na,160\nB,24\n"))
    players = json_of("score", EVENT, sheet, *previous)[0]["players"]
    assert [(p["player"], p["rank"], p["score"], p["previous"], p["gain"]) for p in players] == [
        ("B", 1, 48, 24, 100),
        ("A", 2, 128, 160, -20),
        ("C", None, 128, None, None),
    ]
    assert ok("score", EVENT, sheet, *previous, "--csv").stdout.splitlines()[1].startswith("1,B,48")


def test_an_event_only_counts_refused_lines_unless_asked_for_them():
    series(*QUICK)
    start, word = word_of(1, 7)
    sheet = saved("s.csv", f"round,player,start,word\n1,A,{start},{word}\n1,A,A2,QQQQ\n")
    brief, full = (ok("score", EVENT, sheet, *lines).stdout for lines in ((), ("--lines",)))
    assert "QQQQ" not in brief and word not in brief
    assert re.search(r"Refused lines\n +Round 1 +1 +0 +0 +1\n", brief)
    assert "QQQQ" in full and word in full
