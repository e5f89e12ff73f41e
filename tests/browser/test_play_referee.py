"""The play page's referee gives the verdicts and points that Python's does."""

import csv
import json
import random

import pytest

from shukuma_cards.files.boards import read_board
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.game.grid import NEIGHBOURS, REFS
from shukuma_cards.game.rules import Rules
from shukuma_cards.game.sizes import SMALL, on_grid
from shukuma_cards.game.trace import best_route, starts_of
from shukuma_cards.puzzles.playable import playable_hunts
from shukuma_cards.referee.game import Game
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.referee import Referee
from shukuma_cards.render.html.play_data import puzzle_data
from shukuma_cards.render.html.script import joined_script
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.word_list import WordList

from support import CASES, PRACTICE

EXPECTED = json.loads((CASES / "sheets/expected.json").read_text("utf-8"))
JUDGE = """
const referee = new Referee(puzzle);
return sheets.map(([rules, lines]) => {
  const sheet = new Sheet(referee, rules);
  const plays = lines.map(([start, word]) => sheet.play(start, word));
  return {
    plays: plays.map((x) => [x.word, x.verdict, `${x.points}`, x.reason[0] ?? ""]),
    score: `${sheet.score}`,
    words: sheet.finds.size,
    longest: sheet.longest.length,
  };
});
"""
EVERY_WAY = [
    Rules(),
    Rules(min_length=4),
    Rules(max_finds=2),
    Rules(variation="time", max_finds=1),
    Rules(variation="words", limit=6),
    Rules(variation="score", limit=300),
    Rules(variation="longest", min_length=3),
]


@pytest.fixture(scope="module")
def in_script(chromium):
    page = chromium.new_page()

    def run(module, body, **values):
        script = f"({{{', '.join(values)}}}) => {{{joined_script(module)}\n{body}}}"
        return page.evaluate(script, values)

    yield run
    page.close()


def playable(card, words):
    return next(playable_hunts([card], words, Rules()))


def judged_in_script(in_script, puzzle, sheets):
    def spelt(rules):
        return vars(rules) | {"minLength": rules.min_length, "maxFinds": rules.max_finds}

    data = json.loads(json.dumps(puzzle_data(puzzle)))
    sheets = [[spelt(rules), list(map(list, lines))] for rules, lines in sheets]
    return in_script("referee.js", JUDGE, puzzle=data, sheets=sheets)


@pytest.mark.parametrize("case", [case for case in EXPECTED if "--mode" not in case["options"]])
def test_the_known_sheets(in_script, case):
    given = dict(zip(case["options"][::2], case["options"][1::2], strict=True))
    rules = Rules(
        variation=given.get("--variation", "standard"), limit=int(given.get("--limit", 0))
    )
    rows = list(csv.reader((CASES / "sheets/club.csv").read_text("utf-8").splitlines()))
    sheets = [(rules, [row[1:] for row in rows if row[0] == name]) for name in case["players"]]
    puzzle = playable(read_board(PRACTICE).card, WordList(WordChoice()))
    judged = judged_in_script(in_script, puzzle, sheets)
    for sheet, wanted in zip(judged, case["players"].values(), strict=True):
        assert " ".join(play[1] for play in sheet["plays"]) == wanted["verdicts"]
        assert " ".join(play[2] for play in sheet["plays"]) == wanted["points"]
        assert int(sheet["score"]) == wanted["score"]
        assert (sheet["words"], sheet["longest"]) == (wanted["words"], wanted["longest"])


def random_lines(dice, puzzle, referee):
    """Runs of one word, plurals, words played again, blanks left open, and nonsense."""
    tiles, lines = on_grid(puzzle.card.tiles), []
    irregular = [x for x in puzzle.accepted if any(len(y) == len(x.word) for y in x.partners)]
    masked = [each for each in puzzle.accepted if each.is_masked]
    while len(lines) < 40:
        pool = dice.choice([puzzle.accepted] * 4 + [irregular, masked]) or puzzle.accepted
        word = dice.choice(pool).word
        if lines and dice.random() < 0.4:
            earlier = dice.choice(lines)[1]
            word = dice.choice([earlier, *sorted(referee.plural_partners(earlier))])
        word = dice.choice([word] * 8 + [word[::-1], word[:-1] or word, word + "Q"])
        for _ in range(dice.choice([1, 1, 2, 5])):
            starts = referee.starts(word) or REFS
            start = dice.choice([dice.choice(starts)] * 6 + ["", dice.choice(REFS), "A1"])
            route = best_route(tiles, word, [REFS.index(start)]) if start in REFS else ()
            faces = "".join(tiles[tile] for tile in route)
            lines.append((start, faces if route and dice.random() < 0.4 else word))
    return lines


def reason_of(play):
    """Its first sentence. The page neither names a word's starts nor speaks of a judge."""
    if play.verdict in ("ok", "unknown_word"):
        return ""
    return play.reason.key or next(iter(play.reason.values.values())).key


@pytest.mark.parametrize(
    ("card", "choice"),
    [
        (deal(6), WordChoice()),
        (deal(2), WordChoice(spelling="us", vocabulary="familiar", deny=("THE",), allow=("EEE",))),
        (deal(3), WordChoice(edition="en-1")),
        (Card(deal(6).tiles.replace("*", "S")[: len(SMALL.tiles)]), WordChoice()),
    ],
    ids=["usual", "chosen", "first-edition", "small"],
)
def test_random_sheets(in_script, card, choice):
    words, dice = WordList(choice), random.Random(card.tiles)
    puzzle, sheets, wanted = playable(card, words), [], []
    for rules in EVERY_WAY:
        referee = Referee(card, words.judging, rules)
        for _ in range(3):
            lines, game = random_lines(dice, puzzle, referee), Game(referee)
            plays = [game.play(Line("", *line)) for line in lines]
            sheet = game.sheets[""]
            sheets.append((rules, lines))
            plays = [[x.word, x.verdict, str(x.points), reason_of(x)] for x in plays]
            totals = {"score": str(sheet.score), "words": sheet.words, "longest": sheet.longest}
            wanted.append({"plays": plays, **totals})
    assert judged_in_script(in_script, puzzle, sheets) == wanted
    assert len({play[1] for sheet in wanted for play in sheet["plays"]}) == 8


def test_a_score_too_large_for_a_float_is_exact(in_script):
    card = Card("AT" * 52)
    lines = [(REFS[tile], word) for word in ("AT", "TAT") for tile in starts_of(card.tiles, word)]
    words = WordList(WordChoice())
    game = Game(Referee(card, words.judging, Rules()))
    lines.append((lines[0][0], "ATT"))
    for line in lines:
        game.play(Line("", *line))
    (sheet,) = judged_in_script(in_script, playable(card, words), [(Rules(), lines)])
    assert int(sheet["score"]) == game.sheets[""].score > 2**53


def test_the_grid_and_its_routes(in_script):
    tiles, words = deal(6).tiles, ["OR", "LEADER", "CATEGORISED", "CO*", "ZZZZ", "A B", ""]
    body = """
    const routes = (word) => startsOf(tiles, word).map((start) => routeFrom(tiles, word, start));
    return [REFS, NEIGHBOURS, words.map(routes)];
    """
    routes = [[best_route(tiles, w, [start]) for start in starts_of(tiles, w)] for w in words]
    wanted = json.loads(json.dumps([REFS, NEIGHBOURS, routes]))
    assert in_script("grid.js", body, tiles=tiles, words=words) == wanted


@pytest.mark.parametrize(
    ("typed", "word", "starts"),
    [
        ("star", "STAR", []),
        (" e14 Star, 9b c02", "STAR", ["E14", "B9", "C2"]),
        ("rock pool", "ROCKPOOL", []),
        ("Won’t", "WONT", []),
        ("crêpe-Œuf Straße", "CREPEOEUFSTRASSE", []),
        ("le?t_r.", "LE*T*R", []),
        ("E14", "", ["E14"]),
        ("<b>", "", []),
    ],
)
def test_what_is_typed(in_script, typed, word, starts):
    found = in_script("typing.js", "return typedFinds(typed);", typed=typed)
    assert found == {"word": word, "starts": starts}
