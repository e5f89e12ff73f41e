"""What goes to the referee, and what comes back."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

Verdict = Literal[
    "over_limit",
    "too_short",
    "not_on_board",
    "wrong_start",
    "unknown_word",
    "already_played",
    "plural",
    "ok",
]
PASS = "PASS"


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a scoresheet, as written."""

    player: str
    start: str
    word: str
    """Empty on a line that only names a player."""
    round: int | None = None
    claimed_points: int | None = None
    claimed_total: int | None = None
    place: str = ""
    """The file and line, for messages."""

    @property
    def is_pass(self) -> bool:
        return self.word == PASS and not self.start


@dataclass(frozen=True, slots=True)
class Play:
    """A line, as judged."""

    start: str
    word: str
    verdict: Verdict
    points: int
    total: int
    starts: tuple[str, ...]
    """Every tile from which the word can be traced."""
    reason: str
    """Why the line was refused, in plain words that do not repeat the word."""
    arithmetic: str = ""
    """What was wrong with the figures that the player wrote."""


def lines_of_round(lines: Iterable[Line], number: int) -> list[Line]:
    """A line that names no round is taken to be of this one."""
    return [replace(line, round=number) for line in lines if line.round in (None, number)]


def as_written(play: Play) -> str:
    return f"{play.start} {play.word}".strip()
