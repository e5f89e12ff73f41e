"""A game being played at a keyboard: whose turn it is, and when it is over."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import tidy_ref
from shukuma_cards.game.letters import as_played
from shukuma_cards.game.rules import Rules
from shukuma_cards.referee.game import Game
from shukuma_cards.referee.plays import Line, Play
from shukuma_cards.referee.referee import Referee
from shukuma_cards.words.choice import WordChoice

REF = re.compile(r"[A-Za-z][0-9]{1,2}|[0-9]{1,2}[A-Za-z]")
_LONGEST_TURN = 600


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """What resuming needs besides the sheet."""

    players: tuple[str, ...]
    seconds: float = 0
    finished: bool = False
    card: Card
    rules: Rules
    words: WordChoice

    def __post_init__(self) -> None:
        if not self.players or not 0 <= self.seconds < 1e9:
            raise ShukumaError("A saved game needs its players, and the seconds played so far.")


class LiveGame:
    """All of its state follows from its lines, so entering them again resumes it."""

    def __init__(self, referee: Referee, players: Sequence[str]) -> None:
        self.players, self.game = players, Game(referee, players)
        self.lines: list[Line] = []
        self._passed: set[str] = set()

    def enter(self, line: Line) -> Play | None:
        self.lines.append(line)
        self._passed = self._passed | {line.player} if line.is_pass else set()
        return self.game.play(line)

    @property
    def next_player(self) -> str | None:
        """None once everyone has passed in a row or reached the limit."""
        after = self.players.index(self.lines[-1].player) + 1 if self.lines else 0
        for player in (*self.players[after:], *self.players[:after]):
            finished = self.game.has_reached_limit(self.game.sheets[player])
            if not finished and player not in self._passed:
                return player
        return None


def turn_lines(player: str, typed: str) -> list[Line]:
    """`STAR B9 E14` and `B9 E14 STAR` are two finds of one word."""
    parts = typed.replace(",", " ").split()
    starts = [tidy_ref(part) for part in parts if REF.fullmatch(part)]
    words = [as_played(part) for part in parts if not REF.fullmatch(part)]
    if len(words) != 1 or not words[0].replace("*", "A").isalpha() or len(typed) > _LONGEST_TURN:
        raise ShukumaError("Type one word and its starts, such as: STAR B9 E14")
    return [Line(player, start, words[0]) for start in starts or [""]]
