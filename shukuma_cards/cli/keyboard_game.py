"""A game at the keyboard: its prompts and commands, and the alarm that ends it."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from shukuma_cards.cli.screen import Transcript
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import as_typed, counted, short_list
from shukuma_cards.referee.plays import Play, as_written

if TYPE_CHECKING:
    from shukuma_cards.jobs.play_session import PlaySession, Turn

_HELP = """Type a word and its starts, such as STAR B9, or STAR B9 E14 for two finds.
Type pass if you have no word, /hint for a clue, or /undo to take back a turn.
/allow counts a refused word, /board shows the board, /quit pauses, /end ends."""


class _Over(Exception):
    """The clock has run out, or the players have called a halt."""


class _Changed(Exception):
    """A command has changed the game, so the question that was asked may no longer apply."""


class KeyboardGame:
    def __init__(self, session: "PlaySession", screen: Transcript) -> None:
        self._session, self._screen = session, screen
        self._has_bid = False
        self._failed_bids: list[tuple[Turn, int]] = []

    def run(self) -> None:
        session, screen = self._session, self._screen
        screen.show_board()
        screen.say(f"\n{session.goal}\n{_HELP}\n")
        if session.lines_played:
            screen.say(f"Resuming {session.sheet} after {counted(session.lines_played, 'line')}.")
        screen.route = session.last_route
        try:
            while player := session.next_player:
                with suppress(_Changed):
                    if session.needs_bids and not self._has_bid:
                        self._longest_word_starts()
                    else:
                        self._play(self._turn(player))
        except _Over as reason:
            screen.say(f"\n{reason}")
        except (EOFError, KeyboardInterrupt):
            self._stop("Scores so far", finished=False)
            screen.finish([], f"To go on: shukuma play --resume {as_typed(session.sheet)}")
            return
        self._stop("Final standings", finished=True)
        screen.finish(session.missed_words(), str(session.sheet))

    def _longest_word_starts(self) -> None:
        """Players bid a length, so that nobody has to give a word away."""
        screen = self._screen
        self._has_bid, self._failed_bids = True, []
        screen.say("Whoever has seen the longest word starts.")
        bids = {player: self._bid(player) for player in self._session.players}
        for player in sorted(filter(bids.get, bids), key=bids.__getitem__, reverse=True):
            length = counted(bids[player], "letter")
            screen.say(f"{screen.name(player)}, point out your word of {length}.")
            turn = self._turn(player)
            if not (fault := self._session.fault_in_opening(turn, bids[player])):
                self._play(turn)
                return
            self._failed_bids.append((turn, bids[player]))
            screen.say(f"  Not accepted. {fault}")

    def _bid(self, player: str) -> int:
        def prompt() -> str:
            return f"{self._screen.name(player)}, how many letters has yours? "

        while not (typed := self._ask(player, prompt)).isdecimal():
            self._screen.say("Type a number, or 0 if you have no word.")
        return int(typed[:3])

    def _turn(self, player: str) -> "Turn":
        session = self._session

        def prompt() -> str:
            left = session.seconds_left()
            clock = "" if left is None else f", {int(left) // 60}:{int(left) % 60:02} left"
            score = counted(session.score_of(player), "point")
            return f"{self._screen.name(player)} ({score}{clock})> "

        while True:
            try:
                return session.read_turn(player, self._ask(player, prompt))
            except ShukumaError as error:
                self._screen.say(f"  {error}")

    def _play(self, turn: "Turn") -> None:
        outcome = self._session.play(turn)
        self._screen.warn(outcome.notices)
        self._screen.say_turn(turn[0].player, [_verdict(play) for play in outcome.summary])
        self._screen.route = self._session.last_route

    def _stop(self, title: str, *, finished: bool) -> None:
        outcome = self._session.stop(finished=finished)
        self._screen.warn(outcome.notices)
        self._screen.say_standings(outcome.summary._replace(title=f"\n{title}"))

    def _ask(self, player: str, prompt: Callable[[], str]) -> str:
        while True:
            question = prompt()
            with _deadline(self._session.seconds_left()):
                typed = self._screen.ask(question)
            if typed is None:
                raise EOFError
            if typed.startswith("/"):
                try:
                    self._obey(player, typed)
                except ShukumaError as error:
                    self._screen.say(f"  {error}")
            elif typed:
                return typed

    def _obey(self, player: str, typed: str) -> None:
        match typed.lower().split():
            case ["/quit"]:
                raise EOFError
            case ["/end"]:
                raise _Over("The game is ended.")
            case ["/board"]:
                self._screen.show_board()
            case ["/hint"]:
                self._hint(player)
            case ["/undo"]:
                self._undo()
            case ["/allow", *words]:
                self._allow(" ".join(words))
            case _:
                self._screen.say(_HELP)

    def _hint(self, player: str) -> None:
        length, start, letters = self._session.hint(player)
        pattern = " ".join(letters.ljust(length, "_"))
        self._screen.say(f"  Hint: {counted(length, 'letter')} from {start}: {pattern}")

    def _undo(self) -> None:
        outcome, screen = self._session.undo(), self._screen
        screen.warn(outcome.notices)
        turn = outcome.summary
        typed = "pass" if turn[0].is_pass else turn[0].word
        starts = short_list(line.start for line in turn)
        screen.say(f"  Taken back from {screen.name(turn[0].player)}: {typed} {starts}".rstrip())
        screen.route = self._session.last_route
        # The opening word won the start, so without it there is bidding again, as on resuming.
        self._has_bid = False
        raise _Changed

    def _allow(self, word: str) -> None:
        session, screen = self._session, self._screen
        outcome = session.allow(word)
        screen.warn(outcome.notices)
        screen.say(f"  {outcome.summary.word} now counts in this game.")
        for player, play in outcome.summary.changed:
            screen.say(f"  {screen.name(player)}: {_verdict(play)}")
        screen.route = session.last_route
        if session.lines_played:
            raise _Changed
        # A failed bid is on no sheet, but it wins the start if it is now made good.
        for turn, bid in self._failed_bids:
            if not session.fault_in_opening(turn, bid):
                self._play(turn)
                raise _Changed


def _verdict(play: Play) -> str:
    found = as_written(play)
    return f"{found}: Refused. {play.reason}" if play.reason else f"{found}: +{play.points:,}"


@contextmanager
def _deadline(seconds: float | None) -> Iterator[None]:
    """Windows has no alarm, so there a late line is turned away when it comes."""

    def ring(*_: object) -> None:
        raise _Over("Time is up.")

    if seconds is None:
        yield
        return
    if not seconds:
        ring()
    began = time.monotonic()
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
    if time.monotonic() - began > seconds:
        ring()
