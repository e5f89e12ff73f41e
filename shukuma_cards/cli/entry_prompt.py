"""The prompt at which an event's sheets and totals are typed."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from shukuma_cards.cli import console
from shukuma_cards.cli.flags import flag_for
from shukuma_cards.errors import ShukumaError
from shukuma_cards.jobs.outcome import Outcome
from shukuma_cards.messages import short_list
from shukuma_cards.referee.plays import Play, as_written

if TYPE_CHECKING:
    from shukuma_cards.jobs.event_desk import Desk, OpenSheet

T = TypeVar("T")

_HELP = """Choose a player by the number on their sheet, or a few letters of their name.
  Lines:  B9 STAR, or STAR B9 E14. A start alone repeats the word above, and pass is an
          empty sheet. Press Enter on an empty line to finish the sheet.
  Totals: after the player, type {claim}.
Everything is saved as you type. /undo takes back the last thing; /help has more."""
_COMMANDS = """  /undo        take back the last line or total
  /add         add to a finished sheet, in place of typing it afresh
  /clear       remove this sheet and its total, if they were somebody else's
  /sheet       show the lines so far
  /board       show the board
  /allow WORD  rule that a word counts, in every round; /deny WORD, that it does not
  /round N     go to another round
  /audit       list the sheets to check
  /missing     list who has nothing entered in this round
  /quit        finish this sheet, and stop"""
_MOST_AUDITED = 15


class EntryPrompt:
    def __init__(self, desk: "Desk", round_number: int | None) -> None:
        self._desk, self._round = desk, round_number or (1 if desk.rounds == 1 else 0)
        self._sheet: OpenSheet | None = None
        self._is_open = False
        """A closed sheet is kept, for an undo."""
        self._replaces = self._has_typed = False

    def run(self) -> None:
        console.say(_HELP.format(claim=self._desk.how_to_claim) + "\n")
        try:
            while (typed := console.ask(self._prompt())) is not None:
                if typed.casefold() in ("/quit", "/q", "/exit", "quit"):
                    break
                self._try(typed)
            self._leave()
        except KeyboardInterrupt:
            if self._is_open and self._sheet and not self._sheet.entry.is_finished:
                console.say("\nThe lines so far are saved. Choose this player again to go on.")
            raise

    def _prompt(self) -> str:
        if not self._round:
            return f"Which round? [{self._desk.latest_round()}] "
        if not (self._is_open and self._sheet):
            return f"Round {self._round}, player> "
        lines = 0 if self._replaces else len(self._sheet.entry.lines)
        return f"{self._sheet.player.name}, line {lines + 1}> "

    def _try(self, typed: str) -> None:
        try:
            if typed.startswith("/") or typed.casefold() in ("undo", "help", "?"):
                command, _, rest = typed.lstrip("/").partition(" ")
                self._obey(command.casefold(), rest.strip())
            elif not self._round:
                self._go_to(typed or str(self._desk.latest_round()))
            elif self._is_open and self._sheet:
                self._take_line(self._sheet, typed)
            elif typed:
                self._choose(typed)
        except ShukumaError as error:
            console.warn(error.notices)
            console.say(f"  {error.message.worded(flag_for)}")

    def _obey(self, command: str, rest: str) -> None:
        desk, sheet = self._desk, self._sheet
        if command == "round":
            self._go_to(rest)
        elif command in ("allow", "deny"):
            _shown(desk.referees.rule(rest, allows=command == "allow"))
            console.say("  The ruling is recorded, and holds in every round.")
            if sheet and self._is_open:
                self._show(desk.look_again(sheet))
        elif command == "audit":
            console.say_audit(_shown(desk.to_check()), _MOST_AUDITED)
        elif command == "board" and self._round:
            console.say_card(desk.card(self._round))
        elif command == "missing" and self._round:
            names = [f"{each.number} {each.name}" for each in desk.missing(self._round)]
            console.say(f"  Missing: {short_list(names, 200) or 'nobody'}.")
        elif command not in ("undo", "add", "clear", "sheet"):
            console.say(_COMMANDS)
        elif not sheet:
            console.say("  Choose a player first.")
        elif command in ("undo", "clear"):
            self._take_back(sheet, is_all=command == "clear")
        else:
            self._is_open = self._is_open or command == "add"
            self._replaces = self._replaces and command != "add"
            self._show(desk.look_again(sheet))

    def _go_to(self, typed: str) -> None:
        if not (typed.isdecimal() and len(typed) < 9):
            raise ShukumaError(f"Type the round's number, from 1 to {self._desk.rounds}.")
        self._desk.require_round(int(typed))
        self._leave()
        self._round, self._sheet = int(typed), None

    def _choose(self, typed: str) -> None:
        self._take_up(*_shown(self._desk.choose(typed, self._round)))

    def _take_up(self, sheet: "OpenSheet", figures: str) -> None:
        if figures:
            self._claim(sheet, figures)
            return
        self._sheet, self._is_open, self._replaces = sheet, True, sheet.entry.is_checked
        self._has_typed = False
        claimed = f", claims {sheet.entry.claim}" if sheet.entry.claim else ""
        console.say(f"  {_whose(sheet)}{claimed}.")
        if sheet.entry.lines:
            self._show(sheet)
            console.say(
                "  A line typed now replaces these. /add adds to them, and Enter leaves them."
                if self._replaces
                else "  This sheet was not finished. Go on from here."
            )

    def _claim(self, sheet: "OpenSheet", figures: str, *, is_bare: bool = False) -> None:
        try:
            self._sheet = sheet = _shown(self._desk.claim(sheet, figures, is_bare=is_bare))
        except ShukumaError:
            if self._is_open:  # So that a claim which another typist got in first can be replaced.
                self._sheet = self._desk.look_again(sheet)
            raise
        self._is_open = False
        idle = " The typed sheet still counts." * sheet.entry.is_checked
        console.say(f"  {_whose(sheet)}, claims {sheet.entry.claim}.{idle}")

    def _take_line(self, sheet: "OpenSheet", typed: str) -> None:
        is_begun = bool(sheet.entry.lines) and not self._replaces
        if not typed:
            self._finish()
        elif self._desk.is_figures(typed) and not is_begun:
            self._claim(sheet, typed, is_bare=True)
        elif self._desk.is_figures(typed):  # The next sheet's number, with no empty line first.
            chosen = _shown(self._desk.choose(typed, self._round))
            self._leave()
            self._take_up(*chosen)
        elif self._desk.is_a_player(typed):
            if typed.isalpha():  # ROSE may as well be a word that lacks its start.
                raise ShukumaError("That is a player's name. Press Enter first; or add its start.")
            self._leave()
            self._choose(typed)
        else:
            self._sheet, plays = _shown(self._desk.add_lines(sheet, typed, afresh=self._replaces))
            if self._replaces:
                console.say("  The earlier sheet is replaced. /undo brings it back.")
            self._replaces, self._has_typed = False, True
            _say_plays(plays)
            if not plays and not is_begun:
                self._finish()

    def _take_back(self, sheet: "OpenSheet", *, is_all: bool) -> None:
        lines = len(sheet.entry.lines)
        try:
            if is_all:
                sheet, taken, restores = _shown(self._desk.clear(sheet)), "everything", True
            else:
                sheet, taken, restores = _shown(self._desk.undo(sheet))
        except ShukumaError:
            if (now := self._desk.look_again(sheet)).version != sheet.version:
                self._show(now)
            raise
        self._sheet = sheet
        if restores:
            self._replaces = sheet.entry.is_checked
        elif lines > len(sheet.entry.lines):  # The right line comes next, even if it was finished.
            self._is_open, self._replaces = True, False
        console.say(f"  Took back {taken}. {sheet.player.name}: {sheet.state}.")

    def _show(self, sheet: "OpenSheet") -> None:
        self._sheet = sheet
        _say_plays(sheet.judged.plays)

    def _leave(self) -> None:
        """Only looking at a sheet that was cut off does not finish it."""
        if self._has_typed:
            self._finish()
        self._is_open = False

    def _finish(self) -> None:
        if self._is_open and self._sheet:
            if not self._sheet.entry.is_finished:
                self._sheet = _shown(self._desk.finish(self._sheet))
            self._is_open = False
            console.say(f"  {self._sheet.player.name}: {self._sheet.state}.\n")


def _shown(outcome: Outcome[T]) -> T:
    sys.stdout.flush()
    console.warn(outcome.notices)
    return outcome.summary


def _whose(sheet: "OpenSheet") -> str:
    player = sheet.player
    groups = ", ".join(filter(None, (player.division, player.team)))
    return f"Sheet {player.number}, {player.name}" + f" ({groups})" * bool(groups)


def _say_plays(plays: Sequence[Play]) -> None:
    for play in plays:
        found = as_written(play)
        verdict = f"+{play.points:,} = {play.total:,}"
        if play.verdict != "ok":
            verdict = f"Refused ({play.verdict}). {play.reason}"
        console.say(f"  {found}: {verdict}" + f"  {play.arithmetic}" * bool(play.arithmetic))
