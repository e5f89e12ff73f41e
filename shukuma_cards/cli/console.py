"""Everything that reaches the terminal goes through here."""

import json
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import click

from shukuma_cards.cli.flags import flag_for
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import PLACES, REFS, ROW_NAMES, Route
from shukuma_cards.game.sizes import on_grid, size_of
from shukuma_cards.jobs.outcome import Outcome
from shukuma_cards.messages import Message
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.table import Table, shown

T = TypeVar("T")
Request = TypeVar("Request")

_STEERING = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PATIENCE = 0.3


def safe(text: object) -> str:
    return _STEERING.sub("?", str(text))


def say(text: object = "") -> None:
    sys.stdout.write(safe(text) + "\n")


def note(text: str) -> None:
    sys.stderr.write(safe(text) + "\n")


def ask(prompt: str) -> str | None:
    """None at the end of the input."""
    sys.stdout.write(safe(prompt))
    sys.stdout.flush()
    typed = sys.stdin.readline()
    if not (typed and sys.stdin.isatty()):
        say(typed.strip())
    return typed.strip() if typed else None


def warn(notices: Iterable[Message]) -> None:
    for notice in notices:
        note(warning(notice))


def warning(notice: Message) -> str:
    return f"Warning: {notice.worded(flag_for)}"


def run(
    job: Callable[[Request, Track], Outcome[T]], request: Request, *, streams: bool = False
) -> Outcome[T]:
    """Do a job, showing its progress and its notices. Rows that stream are their own progress."""
    outcome = job(request, untracked if streams and sys.stdout.isatty() else track)
    warn(outcome.notices)
    return outcome


def note_ruling(file: Path | None) -> None:
    if file:
        note(f"Recorded the ruling in {file}")


def drawn(noun: str, numbers: Sequence[int | None]) -> str:
    return f"Drew {noun}{'s' * (len(numbers) > 1)} {','.join(map(str, numbers))}"


def say_json(value: object) -> None:
    say(json.dumps(value))


def say_paths(paths: Iterable[Path], *, aside: bool = False) -> None:
    for path in paths:
        (note if aside else say)(str(path))


def track(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """A progress bar, on a terminal only, once the work has shown itself to be long."""
    remaining, began, done = iter(items), time.monotonic(), 0
    for item in remaining:
        yield item
        done += 1
        if sys.stderr.isatty() and time.monotonic() - began > _PATIENCE and done < total:
            break
    else:
        return
    with click.progressbar(
        length=total, label=f"{label:<18}", file=sys.stderr, width=30, update_min_steps=total // 500
    ) as bar:
        bar.update(done)
        for item in remaining:
            yield item
            bar.update(1)
        bar.finish()
        bar.render_progress()


def table_lines(table: Table) -> list[str]:
    rows = [list(table.headings), *([shown(cell) for cell in row] for row in table.rows)]
    widths = [min(40, max(map(width_of, column))) for column in zip(*rows, strict=True)]
    to_right = table.numeric
    return [aligned(row, widths, to_right) for row in rows] if table.rows else []


def aligned(cells: Sequence[str], widths: Sequence[int], to_right: Sequence[bool]) -> str:
    padded = []
    for cell, width, right in zip(cells, widths, to_right, strict=True):
        padding = " " * (width - width_of(cell))
        padded.append(padding + cell if right else cell + padding)
    return "  ".join(padded).rstrip()


def say_table(table: Table) -> None:
    say(table_text(table))


def table_text(table: Table) -> str:
    return "\n".join([table.title, *(f"  {line}" for line in table_lines(table))])


def say_audit(table: Table, most: int) -> None:
    if not table.rows:
        say("No unchecked sheet bears on the individual prizes.")
        return
    say_table(table._replace(rows=table.rows[:most]))
    if len(table.rows) > most:
        say(f"  and {len(table.rows) - most:,} more, which may change as these are checked")


def answers_table(title: str, answers: Iterable[Answer]) -> Table:
    rows = [(a.word, a.points, a.blanks, " ".join(a.starts)) for a in answers]
    return Table(title, ("Word", "Points", "Blanks", "Starts"), rows)


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def say_card(card: Card) -> None:
    say(f"{card_title(card)}\n")
    say_board(card.tiles)


def card_title(card: Card) -> str:
    seed = f", seed '{card.seed}'" if card.seed else ""
    return f"Game {card.code}{seed}" if card.code else "Custom card"


def board_lines(tiles: str, route: Route = ()) -> list[str]:
    """The route's first tile is in square brackets, and the others in round ones."""
    size, tiles = size_of(tiles), on_grid(tiles)
    lines = ["   " + "".join(f"{column + 1:^3}" for column in range(size.columns)).rstrip()]
    for name, row in zip(ROW_NAMES, size.rows, strict=False):
        cells = []
        for tile in row:
            cell = f" {tiles[tile]} "
            if tile in route:
                marked = f"[{tiles[tile]}]" if tile == route[0] else f"({tiles[tile]})"
                cell = click.style(marked, bold=True, reverse=True)
            cells.append(cell)
        indent = "   " * (PLACES[row[0]][1] - 1)
        lines.append(f"{name}  {indent}{'   '.join(cells)}".rstrip())
    return lines


def say_board(tiles: str, route: Route = (), word: str = "") -> None:
    click.echo("\n".join(board_lines(tiles, route)))
    if route:
        faces = on_grid(tiles)
        steps = (
            f"{REFS[tile]} {f'*={letter}' if faces[tile] == BLANK else letter}"
            for tile, letter in zip(route, word, strict=True)
        )
        say("\nRoute: " + " > ".join(steps))
