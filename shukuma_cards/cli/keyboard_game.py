"""A game at the keyboard: its prompts, and the alarm that ends it."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from shukuma_cards.cli import console
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import as_typed, counted

if TYPE_CHECKING:
    from shukuma_cards.jobs.play_session import PlaySession, Turn

_HELP = """Type a word and its starts, such as STAR B9, or STAR B9 E14 for two finds.
Type pass if you have no word. /board shows the board, /quit pauses and /end finishes."""


class _Over(Exception):
    """The clock has run out, or the players have called a halt."""


class KeyboardGame:
    def __init__(self, session: "PlaySession") -> None:
        self._session = session

    def run(self) -> None:
        session = self._session
        console.say_card(session.card)
        console.say(f"\n{session.goal}\n{_HELP}\n")
        if session.lines_played:
            console.say(f"Resuming {session.sheet} after {counted(session.lines_played, 'line')}.")
        try:
            if session.needs_bids:
                self._longest_word_starts()
            while player := session.next_player:
                self._play(self._turn(player))
        except _Over as reason:
            console.say(f"\n{reason}")
        except (EOFError, KeyboardInterrupt):
            self._stop("Scores so far", finished=False)
            console.say(f"\nTo go on: shukuma play --resume {as_typed(session.sheet)}")
            return
        self._stop("Final standings", finished=True)
        for title, missed in session.missed_words():
            console.say_answers(f"\nBest missed words: {title}", missed)
        console.say(f"\n{session.sheet}")

    def _longest_word_starts(self) -> None:
        """Players bid a length, so that nobody has to give a word away."""
        console.say("Whoever has seen the longest word starts.")
        bids = {}
        for player in self._session.players:
            while not (typed := self._ask(f"{player}, how many letters has yours? ")).isdecimal():
                console.say("Type a number, or 0 if you have no word.")
            bids[player] = int(typed[:3])
        for player in sorted(filter(bids.get, bids), key=bids.__getitem__, reverse=True):
            console.say(f"{player}, point out your word of {counted(bids[player], 'letter')}.")
            turn = self._turn(player)
            if not (fault := self._session.fault_in_opening(turn, bids[player])):
                self._play(turn)
                return
            console.say(f"  Not accepted. {fault}")

    def _turn(self, player: str) -> "Turn":
        session = self._session
        while True:
            left = session.seconds_left()
            clock = "" if left is None else f", {int(left) // 60}:{int(left) % 60:02} left"
            score = counted(session.score_of(player), "point")
            try:
                return session.read_turn(player, self._ask(f"{player} ({score}{clock})> "))
            except ShukumaError as error:
                console.say(f"  {error}")

    def _play(self, turn: "Turn") -> None:
        outcome = self._session.play(turn)
        console.warn(outcome.notices)
        for play in outcome.summary:
            found = f"{play.start} {play.word}".strip()
            verdict = f"Refused. {play.reason}" if play.reason else f"+{play.points:,}"
            console.say(f"  {found}: {verdict}")

    def _stop(self, title: str, *, finished: bool) -> None:
        outcome = self._session.stop(finished=finished)
        console.warn(outcome.notices)
        console.say_table(outcome.summary._replace(title=f"\n{title}"))

    def _ask(self, prompt: str) -> str:
        while True:
            with _deadline(self._session.seconds_left()):
                typed = console.ask(prompt)
            if typed is None or (command := typed.lower()) == "/quit":
                raise EOFError
            if command == "/end":
                raise _Over("The game is ended.")
            if command == "/board":
                console.say_card(self._session.card)
            elif command.startswith("/"):
                console.say(_HELP)
            elif command:
                return typed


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
