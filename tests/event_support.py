"""An event with no papers, which is quick to make, and sheets whose scores are known."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from shukuma_cards import deal, solve
from shukuma_cards.events.event import Event
from shukuma_cards.events.seal import seal_of
from shukuma_cards.files.events import event_bytes
from shukuma_cards.game.rules import Rules
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.word_list import WordList

from support import json_of, ok, saved

EVENT = "cup/private/event.toml"
RECORD = Path("cup/private/entries.sqlite")
ROSTER = """Name,Division,School
Ann Lee,Open,North
Bo Day,Open,South
Cy Fox,Open,North
Di Ray,Open,South
Ed Day,Junior,North
Flo Óg,Junior,South
"""


@cache
def _words():
    return WordList(WordChoice()).stamped


def make_event(roster=ROSTER, salt="abcd", **rules):
    """Two rounds, and round 3 as a spare."""
    event = Event(
        seed="day", salt=salt, cards=(1, 2), spares=(3,), rules=Rules(**rules), words=_words()
    )
    Path(EVENT).parent.mkdir(parents=True, exist_ok=True)
    saved(EVENT, event_bytes(replace(event, seal=seal_of(event)), Path(EVENT).parent))
    if roster:
        saved("cup/private/roster.csv", roster)


@cache
def _answers(number):
    return [answer for answer in solve(deal(number, "day")) if not answer.word.endswith("S")]


def find(number, length, which=0):
    """A line that scores 2 to the power of the length."""
    answer = [answer for answer in _answers(number) if len(answer.word) == length][which]
    return f"{answer.starts[0]} {answer.word}"


def sheets(*rows, name="sheets.csv"):
    """Each row is a round, a player, and the lengths of their words."""
    lines = (
        f"{number},{player},{find(number, length, at).replace(' ', ',')}\n"
        for number, player, *lengths in rows
        for at, length in enumerate(lengths)
    )
    return saved(name, "Round,Player,Start,Word\n" + "".join(lines))


def enter(*arguments):
    return ok("event", "enter", EVENT, *arguments)


def claim(text, *options):
    return enter(saved("totals.csv", text), *options)


def prompt(*lines, number=1):
    return ok("event", "enter", EVENT, "--round", number, typed="\n".join([*lines, ""]))


def results(*options):
    return json_of("score", EVENT, *options)[0]


def scores(*options):
    """Of those who have any."""
    return {p["player"]: p["score"] for p in results(*options)["players"] if p["score"]}


def audited(*options):
    return [(each["player"], each["round"]) for each in results(*options)["audit"]]


def exported(table):
    ok("event", "export", EVENT, "-o", "x.csv")
    return Path(f"x-{table}.csv" if table != "lines" else "x.csv").read_text("utf-8-sig")
