"""A game in progress: its turns, its clock, and saving it after each."""

import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.records import game_file_of
from shukuma_cards.files.saved_games import game_files, read_plays
from shukuma_cards.files.templates import read_template
from shukuma_cards.files.writing import names_from, write_files
from shukuma_cards.game.answer import Answer, first_ref
from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.grid import Route
from shukuma_cards.game.letters import as_played
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.look.rule_text import reminder
from shukuma_cards.notices import notify
from shukuma_cards.referee.game import Game, route_played
from shukuma_cards.referee.live import LiveGame, SavedGame, turn_lines
from shukuma_cards.referee.plays import Line, Play
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import printable, standings_table
from shukuma_cards.referee.standings import standings
from shukuma_cards.referee.table import Table
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.choice import overruled
from shukuma_cards.words.solution import Solution, solve_card
from shukuma_cards.words.word_list import WordList

_MISSED = 5
Turn = list[Line]


class Ruling(NamedTuple):
    word: str
    changed: list[tuple[str, Play]]
    """The earlier plays that now score otherwise, each with its player."""


class Hint(NamedTuple):
    length: int
    start: str
    letters: str
    """As many as have been given away so far."""


class PlaySession:
    """It holds the lock on its sheet until it is closed."""

    def __init__(
        self, sheet: Path, saved: SavedGame, words: WordList, inputs: list[Path], lock: ExitStack
    ) -> None:
        self.sheet, self.card, self.players = sheet, saved.card, saved.players
        self._words, self._suggested, self._inputs = words, words.printing, inputs
        self._saved = replace(saved, words=words.stamped)
        self._referee = Referee(saved.card, words.judging, saved.rules)
        self._replay(read_plays(sheet, saved) if sheet.exists() else [])
        self._turns: list[Turn] = []  # Those typed since the game was opened.
        self._hinted: Counter[str] = Counter()
        self._unlisted = ""
        for _, play in self._live.plays:
            self._note_if_unlisted(play)
        self._began = time.monotonic() - saved.seconds
        # Files that hold anything but this have been edited, and the writer keeps them.
        self._on_disk = [file.data for file in game_files(sheet, saved, self._live.lines)]
        self._save()
        self._lock = lock.pop_all()

    def close(self) -> None:
        self._lock.close()

    @property
    def goal(self) -> str:
        return reminder(read_template(), Terms(self._saved.rules, self._saved.words))

    @property
    def lines_played(self) -> int:
        return len(self._live.lines)

    @property
    def needs_bids(self) -> bool:
        """At one board, whoever has seen the longest word starts."""
        return self._saved.rules.mode == "board" and len(self.players) > 1 and not self.lines_played

    @property
    def next_player(self) -> str | None:
        return None if self._saved.finished else self._live.next_player

    @property
    def last_route(self) -> Route:
        """Of the latest find. There is none for a masked word, which it would spell out."""
        play = next((p for _, p in reversed(self._live.plays) if p.verdict == "ok"), None)
        if not play or self._shown(play.word) != play.word:
            return ()
        return route_played(self.card, play)

    @property
    def files(self) -> list[Path]:
        """Those that a notice may name."""
        own_list = self._saved.words.file
        return [self.sheet, *self._inputs, *([Path(own_list)] if own_list else [])]

    def score_of(self, player: str) -> int:
        return self._live.game.sheets[player].score

    def seconds_left(self) -> float | None:
        minutes = self._saved.rules.minutes
        return None if minutes is None else max(0, minutes * 60 - self._seconds_played())

    def read_turn(self, player: str, typed: str) -> Turn:
        return turn_lines(player, self._referee.own_words.closed_up(typed))

    def fault_in_opening(self, turn: Turn, bid: int) -> str:
        """Why this turn does not make good a bid of so many letters; empty if it does."""
        trial = Game(self._referee).play(turn[0])
        if trial and trial.verdict == "ok" and len(trial.word) >= bid:
            return ""
        if trial:
            self._note_if_unlisted(trial)
        return (trial and trial.reason) or "That is not what was bid."

    @job
    def play(self, turn: Turn) -> Outcome[list[Play]]:
        """Offensive words come back masked."""
        plays = [play for line in turn if (play := self._live.enter(line))]
        self._turns.append(turn)
        for play in plays:
            self._note_if_unlisted(play)
        self._save_or_say("The turn counts, and will be saved with the next.")
        return Outcome([replace(play, word=self._shown(play.word)) for play in plays])

    @job
    def undo(self) -> Outcome[Turn]:
        """Take back the last turn, and say what it was."""
        turn = self._turns.pop() if self._turns else self._live.last_turn
        if not turn:
            raise ShukumaError("There is no turn to take back.")
        self._replay(self._live.lines[: -len(turn)])
        self._save_or_say("The turn is taken back, which will be saved with the next.")
        return Outcome([replace(line, word=self._shown(line.word)) for line in turn])

    @job
    def allow(self, typed: str = "") -> Outcome[Ruling]:
        """Make a word count from the start. With none, the last that was not in the list."""
        word = as_played(typed) or self._unlisted
        if not word:
            raise ShukumaError("No word has been refused as not in the list. Name one to allow.")
        if BLANK in word:
            raise ShukumaError("Name the word to allow in full, with a letter for each blank.")
        choice, shown = overruled(self._saved.words, (word,), ()), self._shown(word)
        refusal = self._referee.refusal(next(iter(self._referee.starts(word)), ""), word)
        if not refusal:
            raise ShukumaError(f"{shown} is in this game's list already.")
        if refusal[0] != "unknown_word":
            raise ShukumaError(f"{shown} can't be allowed. {refusal[1]}")
        before, self._saved = self._live.plays, replace(self._saved, words=choice)
        judging = self._words.with_choice(choice).judging
        self._referee = Referee(self.card, judging, self._saved.rules)
        self._replay(self._live.lines)
        self._save_or_say("The word counts, and will be saved with the next turn.")
        changed = [
            (player, replace(play, word=self._shown(play.word)))
            for (player, play), (_, old) in zip(self._live.plays, before, strict=True)
            if play.points != old.points
        ]
        return Outcome(Ruling(shown, changed))

    def hint(self, player: str) -> Hint:
        """The same word for as long as it can be played, with one more letter each time."""
        for answer in self._worth_hinting:
            word, start = answer.word, first_ref(answer)
            if self._live.would_be_new(Line(player, start, word)):
                self._hinted[word] += 1
                return Hint(len(word), start, word[: self._hinted[word]])
        raise ShukumaError("No familiar word is left to hint at. Type pass if you have no other.")

    @job
    def stop(self, *, finished: bool) -> Outcome[Table]:
        self._saved = replace(self._saved, finished=finished or self._saved.finished)
        try:
            self._save()
        except ShukumaError as error:
            self.sheet = next(
                path
                for path in names_from(self.sheet)
                if not (path.exists() or game_file_of(path).exists())
            )
            self._save()
            notify(error.message, f" The game is saved as {self.sheet} instead.")
        ranked = standings(list(self._live.game.sheets.values()), self._saved.rules)
        return Outcome(standings_table("", ranked), [self.sheet])

    def missed_words(self) -> list[tuple[str, list[Answer]]]:
        """The best findable words that nobody played, and then the longest of the others."""
        lexicon, solution = self._suggested, self._solution
        played = {word for sheet in self._live.game.sheets.values() for word in sheet.finds}
        played |= {partner for word in played for partner in lexicon.plural_partners(word)}
        known = solution.best(solution.findable, _MISSED, played)
        lists = known, solution.best(~solution.findable, _MISSED, played | {a.word for a in known})
        return [each for each in zip(("well known", "longest"), lists, strict=True) if each[1]]

    @cached_property
    def _solution(self) -> Solution:
        return solve_card(self.card, self._suggested, self._saved.rules.min_length)

    @cached_property
    def _worth_hinting(self) -> list[Answer]:
        """A board's own words come first, and those that need several blanks last."""
        solution, blocked = self._solution, blocked_words()
        answers = [
            *solution.answers_for(self.card.words),
            *solution.answers(solution.findable, fewest_blanks=True),
            *solution.answers(solution.well_known & ~solution.findable),
        ]
        # A hint stops at every letter, so no beginning of the word may offend either.
        return [
            answer
            for answer in answers
            if blocked.isdisjoint(answer.word[: end + 1] for end in range(len(answer.word)))
        ]

    def _replay(self, lines: list[Line]) -> None:
        self._live = LiveGame(self._referee, self.players, lines)

    def _note_if_unlisted(self, play: Play) -> None:
        if play.verdict == "unknown_word":
            self._unlisted = play.word

    def _shown(self, word: str) -> str:
        return printable(word, self._saved.words)

    def _save_or_say(self, comfort: str) -> None:
        try:
            self._save()
        except ShukumaError as error:
            notify(error.message, f" {comfort}")

    def _seconds_played(self) -> float:
        return round(time.monotonic() - self._began, 1)

    def _save(self) -> None:
        saved = replace(self._saved, seconds=self._seconds_played())
        files = game_files(self.sheet, saved, self._live.lines)
        pairs = zip(files, self._on_disk, strict=True)
        write_files([replace(file, carries_over=old) for file, old in pairs], self._inputs)
        self._on_disk = [file.data for file in files]
