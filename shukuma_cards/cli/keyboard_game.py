"""The electronic game: prompts, the clock, and saving after every turn."""

import shlex
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from shukuma_cards.cli import console
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.saved_games import read_plays, save_game
from shukuma_cards.files.templates import read_template
from shukuma_cards.look.rule_text import reminder
from shukuma_cards.messages import counted
from shukuma_cards.referee.game import Game
from shukuma_cards.referee.live import LiveGame, SavedGame, turn_lines
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import printable, standings_table
from shukuma_cards.referee.standings import standings
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.lexicon import WordList
from shukuma_cards.words.solution import solve_card

_HELP = """Type a word and its starts, such as STAR B9, or STAR B9 E14 for two finds.
Type pass if you have no word. /board shows the board, /quit pauses and /end finishes."""
_MISSED = 5


class _Over(Exception):
    """The clock has run out, or the players have called a halt."""


class KeyboardGame:
    def __init__(self, sheet: Path, saved: SavedGame, words: WordList, inputs: list[Path]) -> None:
        self._words = words
        self._sheet, self._inputs = sheet, inputs
        self._saved = replace(saved, words=self._words.stamped)
        self._referee = Referee(saved.card, self._words.judging, saved.rules)
        self._live = LiveGame(self._referee, saved.players)
        for line in read_plays(sheet, saved) if sheet.exists() else ():
            self._live.enter(line)
        self._began = time.monotonic() - saved.seconds

    def run(self) -> None:
        saved, live = self._saved, self._live
        self._save()
        console.say_card(saved.card)
        goal = reminder(read_template(), Terms(saved.rules, saved.words))
        console.say(f"\n{goal}\n{_HELP}\n")
        if live.lines:
            console.say(f"Resuming {self._sheet} after {counted(len(live.lines), 'line')}.")
        try:
            if saved.rules.mode == "board" and len(saved.players) > 1 and not live.lines:
                self._longest_word_starts()
            while not saved.finished and (player := live.next_player):
                self._play(self._turn(player))
        except _Over as reason:
            console.say(f"\n{reason}")
        except (EOFError, KeyboardInterrupt):
            self._save()
            self._show_standings("\nScores so far")
            console.say(f"\nTo go on: shukuma play --resume {shlex.quote(str(self._sheet))}")
            return
        self._saved = replace(saved, finished=True)
        self._save()
        self._show_standings("\nFinal standings")
        self._show_missed()
        console.say(f"\n{self._sheet}")

    def _longest_word_starts(self) -> None:
        """Players bid a length, so that nobody has to give a word away."""
        console.say("Whoever has seen the longest word starts.")
        bids = {}
        for player in self._saved.players:
            while not (typed := self._ask(f"{player}, how many letters has yours? ")).isdecimal():
                console.say("Type a number, or 0 if you have no word.")
            bids[player] = int(typed[:3])
        for player in sorted(filter(bids.get, bids), key=bids.__getitem__, reverse=True):
            console.say(f"{player}, point out your word of {counted(bids[player], 'letter')}.")
            lines = self._turn(player)
            trial = Game(self._referee).play(lines[0])
            if trial and trial.verdict == "ok" and len(trial.word) >= bids[player]:
                self._play(lines)
                return
            console.say(
                f"  Not accepted. {(trial and trial.reason) or 'That is not what was bid.'}"
            )

    def _turn(self, player: str) -> list[Line]:
        while True:
            left = self._seconds_left()
            clock = "" if left is None else f", {int(left) // 60}:{int(left) % 60:02} left"
            score = counted(self._live.game.sheets[player].score, "point")
            try:
                return turn_lines(player, self._ask(f"{player} ({score}{clock})> "))
            except ShukumaError as error:
                console.say(f"  {error}")

    def _play(self, lines: list[Line]) -> None:
        plays = [self._live.enter(line) for line in lines]
        self._save()
        for play in filter(None, plays):
            found = f"{play.start} {printable(play.word, self._saved.words)}".strip()
            outcome = f"Refused. {play.reason}" if play.reason else f"+{play.points:,}"
            console.say(f"  {found}: {outcome}")

    def _ask(self, prompt: str) -> str:
        while True:
            with _deadline(self._seconds_left()):
                sys.stdout.write(console.safe(prompt))
                sys.stdout.flush()
                typed = sys.stdin.readline()
            if not sys.stdin.isatty():
                console.say(typed.strip())
            command = typed.strip().lower()
            if not typed or command == "/quit":
                raise EOFError
            if command == "/end":
                raise _Over("The game is ended.")
            if command == "/board":
                console.say_card(self._saved.card)
            elif command.startswith("/"):
                console.say(_HELP)
            elif command:
                return typed.strip()

    def _seconds_left(self) -> float | None:
        minutes = self._saved.rules.minutes
        return None if minutes is None else max(0, minutes * 60 - self._seconds_played())

    def _seconds_played(self) -> float:
        return round(time.monotonic() - self._began, 1)

    def _save(self) -> None:
        saved = replace(self._saved, seconds=self._seconds_played())
        save_game(self._sheet, saved, self._live.lines, self._inputs)

    def _show_standings(self, title: str) -> None:
        ranked = standings(list(self._live.game.sheets.values()), self._saved.rules)
        console.say_table(standings_table(title, ranked))

    def _show_missed(self) -> None:
        saved, lexicon = self._saved, self._words.listing
        played = {word for sheet in self._live.game.sheets.values() for word in sheet.finds}
        played |= {partner for word in played for partner in lexicon.plural_partners(word)}
        solution = solve_card(saved.card, lexicon, saved.rules.min_length)
        for title, only in (("everyday", solution.findable), ("longest", ~solution.findable)):
            best = solution.answers(only, _MISSED + len(played))
            missed = [answer for answer in best if answer.word not in played][:_MISSED]
            if missed:
                console.say_answers(f"\nBest missed words: {title}", missed)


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
