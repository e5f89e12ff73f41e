"""Options that several commands share. Each group reaches its command as one part of a request."""

import functools
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click

from shukuma_cards import limits
from shukuma_cards.cli.paths import File, every_match
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.jobs.options import (
    CHOICES,
    ArrangementOptions,
    Options,
    PageOptions,
    PrintOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.usual import USUAL_PRIZES, USUAL_TEAM_BEST

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

PATH = File(Path)
NAMED_FILE = File(None)
NEW_PATH = File(Path, is_read=False)


def examples(*commands: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  shukuma {command}" for command in commands)


def one_of(choices: Collection[str]) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


class Between(click.types.IntParamType):
    name = "N"

    def __init__(self, least: int, most: int) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        digits = str(value).replace(",", "").strip()
        is_signed = self._least < 0 and digits.startswith(("+", "-"))
        is_whole = (digits[1:] if is_signed else digits).isdecimal()
        if is_whole and len(digits) < 20 and self._least <= int(digits) <= self._most:
            return int(digits)
        self.fail(f"give a whole number from {self._least:,} to the limit of {self._most:,}.")


def flag(name: str, text: str) -> Decorator:
    return click.option(name, is_flag=True, default=None, help=text)


def group(name: str, part: type[Options], **options: Decorator) -> Decorator:
    """Gather options, named as their parameters are, into one argument."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(command)
        def gathered(**arguments: Any) -> Any:
            values = {key: arguments.pop(key) for key in options}
            return command(**arguments, **{name: part(**values)})

        wrapped: Callable[..., Any] = gathered
        for option in reversed(options.values()):
            wrapped = option(wrapped)
        return wrapped

    return decorate


def require_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")


def several(name: str, kind: File, **settings: Any) -> Decorator:
    """An argument that takes any number of files."""
    return click.argument(name, nargs=-1, type=kind, callback=every_match, **settings)


def output(text: str) -> Decorator:
    return click.option("-o", "--output", type=NEW_PATH, help=text)


seed = click.option("--seed", help="A word or phrase that gives you your own set of cards.")
round_number = click.option(
    "--round", "round_number", type=Between(1, 2 * limits.ROUNDS), help="Which round of an event."
)
processes = click.option(
    "--jobs", "processes", type=Between(1, 64), help="Processes to use.  [default: your cores]"
)
difficulty = click.option(
    "--difficulty", type=one_of(CHOICES["difficulty"]), help="Only such puzzles."
)
clues = click.option(
    "--clues", type=NAMED_FILE, help="Your table of words and clues, in place of ours."
)
size = click.option(
    "--size", type=one_of(CHOICES["size"]), help="Of a themed board.  [default: full]"
)
lower_case = flag("--lower-case", "Small letters on the tiles.")
players = click.option("--players", type=PATH, metavar="ROSTER", help="A file of names.")
copies = click.option(
    "--copies", type=Between(1, limits.CARDS_IN_PDF), default=1, help="Copies of each."
)
key_file = click.option("--key-file", type=NEW_PATH, help="Put the answers in a file of their own.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, an object a line.")
as_csv = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
spelling = click.option("--spelling", type=one_of(CHOICES["spelling"]), help="[default: gb]")

tables = group(
    "tables",
    TableOptions,
    column=click.option(
        "--column",
        multiple=True,
        metavar="HEADING",
        help="The column to read, if in doubt. name=Child also says what it holds.",
    ),
    worksheet=click.option(
        "--worksheet", multiple=True, metavar="NAME", help="Read only this worksheet."
    ),
)

words = group(
    "words",
    WordOptions,
    spelling=spelling,
    vocabulary=click.option(
        "--vocabulary",
        type=one_of(CHOICES["vocabulary"]),
        help="[default: familiar in answers, standard in lists, full in judging]",
    ),
    proper_names=click.option(
        "--proper-names/--no-proper-names",
        default=None,
        help="Names and places.  [default: judged valid, but not listed]",
    ),
    list_edition=click.option(
        "--list-edition",
        type=one_of(CHOICES["list_edition"]),
        help="Of our word list.  [default: the newest, unless a stored file names one]",
    ),
    word_file=click.option(
        "--words", "word_file", type=NAMED_FILE, help="Your word list, in place of ours."
    ),
    words_column=click.option(
        "--words-column", multiple=True, metavar="HEADING", help="The column of that list to read."
    ),
    words_worksheet=click.option(
        "--words-worksheet",
        multiple=True,
        metavar="NAME",
        help="The worksheet of that list to read.",
    ),
    allow=click.option("--allow", multiple=True, metavar="WORD", help="Count this word too."),
    deny=click.option("--deny", multiple=True, metavar="WORD", help="Do not count this word."),
    unfiltered=flag("--unfiltered", "Show offensive words."),
)

_RULES = {
    "mode": click.option(
        "--mode",
        type=one_of(CHOICES["mode"]),
        help="A sheet each, or turns at one board.  [default: puzzle]",
    ),
    "variation": click.option(
        "--variation",
        type=one_of(CHOICES["variation"]),
        help="How the game ends.  [default: standard]",
    ),
    "limit": click.option(
        "--limit", type=Between(1, 10**9), help="The variation's minutes, words or points."
    ),
    "min_length": click.option(
        "--min-length",
        type=Between(SHORTEST_WORD, limits.WORD_LENGTH),
        help="The shortest word that counts.  [default: 2]",
    ),
    "max_finds": click.option(
        "--max-finds", type=Between(0, 104), help="How often a word may score; 0 is no cap."
    ),
}
rules = group("rules", RuleOptions, **_RULES)
rules_but_mode = group(
    "rules", RuleOptions, **{key: _RULES[key] for key in _RULES if key != "mode"}
)
min_length = group("rules", RuleOptions, min_length=_RULES["min_length"])

LOOK = {
    "title": click.option("--title", help="The title to print."),
    "large_print": flag("--large-print", "Nothing smaller than 16 pt."),
    "template": click.option(
        "--template", metavar="NAME|FILE", help=f"{', '.join(CHOICES['template'])}, or a TOML file."
    ),
    "font": click.option("--font", type=NAMED_FILE, help="A TrueType font to print in."),
    "bold_font": click.option("--bold-font", type=NAMED_FILE, help="Its bold companion."),
}
PAPER = click.option("--paper", type=one_of(CHOICES["paper"]), help="[default: a4]")
page = group("page", PageOptions, paper=PAPER, **LOOK)


ARRANGEMENTS = {
    "date": click.option("--date", help="The date to print, as you would write it."),
    "venue": click.option("--venue", help="The place to print."),
    "prizes": click.option(
        "--prizes",
        type=Between(0, limits.PLAYERS),
        help=f"Places that win one, for the audit and certificates.  [default: {USUAL_PRIZES}]",
    ),
    "division_prizes": click.option(
        "--division-prizes",
        type=Between(0, limits.PLAYERS),
        help="The same in each division.  [default: as many]",
    ),
    "team_best": click.option(
        "--team-best",
        type=Between(1, limits.PLAYERS),
        help=f"Players who count for a school, club or house.  [default: {USUAL_TEAM_BEST}]",
    ),
}
arrangements = group("arrangements", ArrangementOptions, **ARRANGEMENTS)


def printing(keys: Collection[str], key_help: str) -> Decorator:
    return group(
        "printing",
        PrintOptions,
        key=click.option("--key", type=one_of(keys), help=key_help),
        key_file=key_file,
        per_page=click.option(
            "--per-page", type=Between(1, 2), metavar="1|2", help="Cards to a sheet."
        ),
        players=players,
        copies=copies,
        duplex=flag("--duplex", "Keep the answers off the back of a card."),
        board_only=flag("--board-only", "Only the grid, cropped, for use in other programs."),
        dpi=click.option("--dpi", type=Between(30, 2400), help="For PNG.  [default: 300]"),
    )
