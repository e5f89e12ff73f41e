"""One whole day, from the roster to the league."""

import random
import tomllib
from pathlib import Path

import openpyxl

from event_support import EVENT, audited, enter, exported, prompt, results
from support import assert_printable, json_of, ok, saved, texts

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOP"]
LATE = "Player Q"


def test_the_whole_day():
    rows = [f"{n},{('Open', 'Junior')[at % 2]},House {at % 3}\n" for at, n in enumerate(NAMES)]
    options = ("--rounds", 2, "--tolerance", 2, "--min-length", 5, "--vocabulary", "everyday")
    roster = saved("roster.csv", "Name,Division,House\n" + "".join(rows))
    ok("series", *options, "--seed", "day", "--players", roster, "--date", "9 May", "-o", "cup")
    sealed, dice, papers = Path(EVENT).read_bytes(), random.Random(1), {}

    def play(number, names):
        """Each player claims for every line, and some lines have the wrong start."""
        solved = json_of("solve", EVENT, "--round", number)[0]["words"]
        words = [word for word in solved if word["word"][-1] != "S" and "K18" not in word["starts"]]
        for name in names:
            finds = [(word, dice.random() < 0.8) for word in dice.sample(words, dice.randint(2, 9))]
            papers[name, number] = (
                [f"{word['starts'][0] if good else 'K18'} {word['word']}" for word, good in finds],
                sum(word["points"] for word, _ in finds),
                sum(word["points"] for word, good in finds if good),
            )

    play(1, NAMES)
    book = openpyxl.load_workbook("cup/private/totals.xlsx")
    for _, name, first, _ in book.active.iter_rows(min_row=2):
        first.value = papers[name.value, 1][1]
    book.save("cup/private/totals.xlsx")
    assert "16 claimed totals" in enter("cup/private/totals.xlsx").stdout
    assert "Overall (provisional)" in ok("score", EVENT).stdout
    assert results()["players"][0]["score"] == max(claim for _, claim, _ in papers.values())

    ok("event", "withdraw", EVENT, NAMES[0])
    said = ok("series", EVENT, "--players", saved("late.txt", LATE))
    assert "no division" in said.stderr and "late-17.pdf" in said.stdout
    assert all(LATE in page for page in texts("cup/players/late-17.pdf"))
    assert NAMES[0] not in " ".join(texts("cup/players/round-2.pdf"))
    playing = [*NAMES[1:], LATE]
    play(2, playing)
    prompt(*(f"{at} {papers[name, 2][1]}" for at, name in enumerate(playing, 2)), number=2)
    ok("event", "adjust", EVENT, NAMES[1], "--round", 2, "--points", -7, "--why", "Talking")

    typed = 0
    while queue := audited():
        for name, number in queue:
            prompt(name, *papers[name, number][0], "", number=number)
        typed += len(queue)
    true = dict.fromkeys([*NAMES, LATE], 0) | {NAMES[1]: -7}
    for (name, _), (_, _, score) in papers.items():
        true[name] += score
    final = results()
    assert typed < len(papers) and final["missing"] == [{"round": 1, "player": LATE}]
    for division in ("Open", "Junior"):
        members = [p for p in final["players"] if p["division"] == division]
        best = sorted((true[p["player"]] for p in members), reverse=True)[:3]
        assert [(p["score"], true[p["player"]]) for p in members[:3]] == list(zip(best, best))  # noqa: B905
    assert len(final["teams"]) == 3

    winner = final["players"][0]["player"]
    ok("event", "rename", EVENT, winner, "The Champion")
    ok(
        "score",
        EVENT,
        "--final",
        "-o",
        "r.html",
        "--slips",
        "slips.pdf",
        "--certificates",
        "prizes.pdf",
    )
    assert all(text in Path("r.html").read_text("utf-8") for text in ("Champion", "Talking", "May"))
    assert "First place Overall awarded to The Champion" in texts("prizes.pdf")[0]
    assert " ".join(texts("slips.pdf")).count("of 17") == 17
    assert_printable("slips.pdf")
    assert "to The Champion" in exported("log")

    ok("score", EVENT, "-o", "may.xlsx")
    (league,) = json_of("league", "may.xlsx", saved("june.csv", "Player,Score\nThe Champion,10\n"))
    assert league["players"][0]["score"] == true[winner] + 10
    assert Path(EVENT).read_bytes() == sealed
    ok("verify", EVENT, "--seal", tomllib.loads(sealed.decode())["seal"])
