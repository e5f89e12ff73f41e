"""A game being played at a keyboard: whose turn it is, and when it is over."""

import re
from collections.abc import Iterable, Sequence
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

    def __init__(
        self, referee: Referee, players: Sequence[str], lines: Iterable[Line] = ()
    ) -> None:
        self.players, self.game = players, Game(referee, players)
        self.lines: list[Line] = []
        self.plays: list[tuple[str, Play]] = []
        """Each with its player, in the order played."""
        self._passed: set[str] = set()
        for line in lines:
            self.enter(line)

    def enter(self, line: Line) -> Play | None:
        self.lines.append(line)
        self._passed = self._passed | {line.player} if line.is_pass else set()
        if play := self.game.play(line):
            self.plays.append((line.player, play))
        return play

    def would_be_new(self, line: Line) -> bool:
        """Whether it would score if it came next, as a word that its player does not yet have."""
        if line.word in self.game.sheets[line.player].finds:
            return False
        trial = LiveGame(self.game.referee, self.players, self.lines).enter(line)
        return trial is not None and trial.verdict == "ok"

    @property
    def last_turn(self) -> list[Line]:
        """A sheet does not mark turns, so this is one player's closing run of finds of one word."""
        turn = self.lines[-1:]
        for line in reversed(self.lines[:-1]):
            is_same = (line.player, line.word) == (turn[0].player, turn[0].word)
            if not (is_same and line.start and turn[0].start):
                break
            turn.insert(0, line)
        return turn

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
