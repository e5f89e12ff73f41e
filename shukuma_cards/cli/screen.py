"""Where a game is shown: as text that scrolls, or on a screen that keeps the board in view."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

import click

from shukuma_cards.cli import console
from shukuma_cards.cli.console import safe, width_of
from shukuma_cards.game.answer import Answer, first_ref
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import Route
from shukuma_cards.messages import Message, counted
from shukuma_cards.referee.table import Table

Missed = Sequence[tuple[str, Sequence[Answer]]]
_PROMPT_ROWS = 2  # The second takes typing that wraps, or the Enter that would scroll the screen.
_FEWEST_MESSAGE_ROWS = 2
_GUTTER = 2
_MISSED = "Best missed words"


def open_screen(card: Card, files: Iterable[Path]) -> "Transcript":
    """The names of these files are never broken, even at a space."""
    can_redraw = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return (Screen if can_redraw else Transcript)(card, files)


class Transcript:
    """Each thing is printed once, as it happens."""

    def __init__(self, card: Card, files: Iterable[Path]) -> None:
        self.route: Route = ()
        self._card = card
        # Without its ending, a name also covers its kin, such as NAME-previous.csv.
        names = {safe(name) for file in files for name in (file.parent / file.stem, file.stem)}
        whole = [re.escape(name) for name in sorted(names, key=len, reverse=True) if " " in name]
        self._word = re.compile("(?:" + "|".join([*whole, "[^ ]"]) + ")+")

    def name(self, player: str) -> str:
        return player

    def show_board(self) -> None:
        console.say_card(self._card)

    def say(self, prose: str) -> None:
        console.say("\n".join(self._wrapped(prose)))

    def warn(self, notices: Sequence[Message]) -> None:
        console.warn(notices)

    def say_turn(self, player: str, verdicts: Sequence[str]) -> None:
        """A pass has no verdicts."""
        for verdict in verdicts:
            self.say(f"  {verdict}")

    def say_standings(self, table: Table) -> None:
        console.say_table(table)

    def ask(self, prompt: str) -> str | None:
        return console.ask(prompt)

    def finish(self, missed: Missed, to_copy: str) -> None:
        for table in _tables(missed):
            console.say(f"\n{table}")
        console.say(f"\n{to_copy}")

    def close(self) -> None:
        """Nothing is waiting to be shown."""

    def _wrapped(self, prose: str) -> list[str]:
        """A word too long for a line is left whole, for the terminal to run on."""
        lines, most = [], _usable_width()
        for paragraph in safe(prose).split("\n"):
            if width_of(paragraph) <= most:
                lines.append(paragraph)
                continue
            indent = "  " if paragraph.startswith(" ") else ""
            line, *words = self._word.findall(paragraph) or [""]
            line = indent + line
            for word in words:
                if width_of(f"{line} {word}") > most:
                    lines.append(line)
                    line = f"{indent}  {word}"
                else:
                    line += f" {word}"
            lines.append(line)
        return lines


class Screen(Transcript):
    """Drawn afresh for each prompt. No message is cleared away until it has been on show."""

    def __init__(self, card: Card, files: Iterable[Path]) -> None:
        super().__init__(card, files)
        self._seen: list[str] = []
        self._unseen: list[str] = []
        self._paged = (0, 0)  # At what width, and how many, rows of the unseen have been shown.
        self._standings = ""
        self._owes_board = False

    def name(self, player: str) -> str:
        return _shortened(player, min(30, _usable_width() - 40))

    def show_board(self) -> None:
        self._owes_board = True

    def say(self, prose: str) -> None:
        self._unseen += filter(None, prose.split("\n"))

    def warn(self, notices: Sequence[Message]) -> None:
        if not sys.stderr.isatty():
            console.warn(notices)
        for notice in notices:
            self.say(console.warning(notice))

    def say_turn(self, player: str, verdicts: Sequence[str]) -> None:
        """The prompt that said whose turn it was is about to be cleared."""
        for verdict in verdicts or ["pass"]:
            self.say(f"  {self.name(player)}: {verdict}")

    def say_standings(self, table: Table) -> None:
        rows = [[self.name(c) if isinstance(c, str) else c for c in row] for row in table.rows]
        self._standings = console.table_text(table._replace(rows=rows)).lstrip("\n")

    def ask(self, prompt: str) -> str | None:
        if not self._has_room():
            self._scroll()
            return console.ask(prompt)
        columns, height = shutil.get_terminal_size()
        top = self._top()
        room = height - len(top) - _PROMPT_ROWS
        unseen = self._rows(self._unseen)
        shown = self._paged[1] if self._paged[0] == columns else 0
        earlier, fresh = self._rows(self._seen[-room:]) + unseen[:shown], unseen[shown:]
        if len(fresh) > room:
            more = f"Press Enter for {counted(len(fresh) - room + 1, 'more line')}."
            page = "".join(fresh[: room - 1]).removesuffix("\n")
            _draw(top, [page, "\n", click.style(more, reverse=True), "\n"])
            self._paged = columns, shown + room - 1
        else:
            _draw(top, _latest(earlier, fresh, room))
            self._mark_seen()
        return console.ask(prompt)

    def finish(self, missed: Missed, to_copy: str) -> None:
        """All of this is printed, even where a large class makes the board scroll."""
        if not self._has_room():
            self._scroll()
            console.say(f"\n{self._standings}")
            super().finish(missed, to_copy)
            return
        top, unseen = self._top(), self._rows(self._unseen)
        room = shutil.get_terminal_size().lines - len(top) - 1  # One for the shell's prompt.
        ending = _rows_of([self._standings, *_tables(missed), to_copy])
        if len(unseen) + len(ending) > room and (both := _beside(top, _in_brief(missed))):
            top, ending = both, _rows_of([self._standings, to_copy])
        gap = ["\n"] if len(unseen) + len(ending) < room else []
        _draw(top, [*gap, *unseen, *ending])
        self._mark_seen()

    def close(self) -> None:
        """An error may have ended the game before its last messages were drawn."""
        for message in self._unseen:
            super().say(message)
        self._mark_seen()

    def _has_room(self) -> bool:
        board = console.board_lines(self._card.tiles)
        rows = 1 + len(board) + _FEWEST_MESSAGE_ROWS + _PROMPT_ROWS
        # A bracket may follow the last tile of a row.
        is_wide_enough = max(map(len, board)) < _usable_width()
        return is_wide_enough and rows <= shutil.get_terminal_size().lines

    def _scroll(self) -> None:
        if self._owes_board:
            super().show_board()
        self.close()

    def _top(self) -> list[str]:
        title = _shortened(safe(console.card_title(self._card)), _usable_width())
        return [title, *console.board_lines(self._card.tiles, self.route)]

    def _rows(self, messages: Iterable[str]) -> list[str]:
        return _rows_of(line for message in messages for line in self._wrapped(message))

    def _mark_seen(self) -> None:
        self._seen += self._unseen
        self._unseen, self._paged, self._owes_board = [], (0, 0), False


def _usable_width() -> int:
    """Some Windows consoles begin a new row as soon as the last column is written."""
    return shutil.get_terminal_size().columns - 1


def _draw(top: Sequence[str], rows: Sequence[str]) -> None:
    click.clear()
    click.echo("\n".join(top) + "\n" + "".join(rows), nl=False)


def _latest(earlier: list[str], fresh: list[str], room: int) -> list[str]:
    """A blank row sets them off from the board, unless the fresh ones need it."""
    return fresh if len(fresh) == room else ["\n", *(earlier + fresh)[1 - room :]]


def _rows_of(texts: Iterable[str]) -> list[str]:
    """As the terminal will show them. One that runs on has no newline, so it copies whole."""
    rows, columns = [], shutil.get_terminal_size().columns
    for line in "\n".join(map(safe, texts)).splitlines():
        while (row := _first(line, columns)) != line:
            rows.append(row)
            line = line[len(row) :]
        rows.append(line + "\n")
    return rows


def _first(text: str, width: int) -> str:
    for at, character in enumerate(text):
        width -= width_of(character)
        if width < 0:
            return text[:at]
    return text


def _shortened(text: str, most: int) -> str:
    """The middle goes, since long names often differ only at the end."""
    most = max(most, 12)
    if width_of(text) <= most:
        return text
    end = _first(text[::-1], most // 4)[::-1]
    return f"{_first(text, most - width_of(end) - 3)}...{end}"


def _tables(missed: Missed) -> list[str]:
    tables = (console.answers_table(f"{_MISSED}: {title}", words) for title, words in missed)
    return [console.table_text(table) for table in tables]


def _in_brief(missed: Missed) -> list[str]:
    lines = [_MISSED] if missed else []
    for title, answers in missed:
        lines.append(f"{title.capitalize()}:")
        lines += (f"{first_ref(answer):>3} {answer.word}" for answer in answers)
    return lines


def _beside(left: Sequence[str], right: Sequence[str]) -> list[str] | None:
    """None if the terminal is too narrow. The first on the left is a title, which may be cut."""
    edge = _GUTTER + max(width_of(click.unstyle(line)) for line in left[1:])
    if edge + max(map(len, right), default=0) > _usable_width():
        return None
    pairs = zip_longest([_shortened(left[0], edge - _GUTTER), *left[1:]], right, fillvalue="")
    return [(a + " " * (edge - width_of(click.unstyle(a))) + b).rstrip() for a, b in pairs]
