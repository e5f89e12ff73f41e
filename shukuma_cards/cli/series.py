"""`shukuma series`"""

import re
import secrets
from dataclasses import replace
from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import (
    OUTPUT_FOLDER,
    files_named,
    page_setup,
    rules_over,
    words_over,
    workers,
)
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import page_of, require_sealed
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.event import USUAL_MAX_FINDS, USUAL_TOLERANCE, Event
from shukuma_cards.events.seal import seal_of
from shukuma_cards.game.deal import normal_seed
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.game.rules import Rules
from shukuma_cards.messages import counted, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.words.choice import WordChoice

_USUAL_ROUNDS = 6

_search_options = options.group(
    "search",
    rounds=click.option(
        "--rounds", type=options.Between(1, limits.ROUNDS), help=f"[default: {_USUAL_ROUNDS}]"
    ),
    spares=click.option(
        "--spares",
        type=options.Between(0, limits.ROUNDS),
        help="Extra cards, for a tie or a spoiled round.  [default: 0]",
    ),
    tolerance=click.option(
        "--tolerance",
        metavar="RATIO",
        help=f"The richest card over the poorest, at most.  [default: {USUAL_TOLERANCE}]",
    ),
    difficulty=options.difficulty,
    seed=click.option("--seed", help="In place of a secret random one, and easier to guess."),
)


@click.command(
    epilog=options.examples(
        'series --rounds 6 --players roster.csv --title "Winter Cup" -o output/cup',
        "series --rounds 4 --spares 1 --variation time --limit 15",
        "series output/cup/private/event.toml --players late-entrants.csv",
    )
)
@click.argument("event_file", required=False, type=options.PATH, metavar="[EVENT]")
@options.output("The folder for players/ and private/.  [default: in output/]")
@options.players
@_search_options
@options.rules_but_mode
@options.words
@options.page
@options.jobs
def series(
    event_file: Path | None,
    output: Path | None,
    players: Path | None,
    search: Given,
    rules: Given,
    words: Given,
    page: Given,
    jobs: int | None,
) -> None:
    """Set up a competition of balanced, sealed rounds.

    With EVENT, print that event's papers again; its cards never change. A new event lets a word
    score at most 3 times, unless you give --max-finds.
    """
    from shukuma_cards.cli import event_folder
    from shukuma_cards.files import events
    from shukuma_cards.files.rosters import read_roster
    from shukuma_cards.files.writing import require_writable, write_files

    roster = read_roster(players, distinct=True) if players else []
    if event_file:
        event = events.read_event(event_file)
        require_sealed(event, rules, words)
        if search:
            raise ShukumaError(f"This event's cards are sealed. Leave out --{next(iter(search))}.")
        roster = _with_late_entrants(events.read_event_roster(event_file), roster)
        page = page_of(event) | page
        if not output and event_file.resolve().parent.name == "private":
            output = event_file.parent.parent if event_file.parent.name else Path("..")
    if output:
        stored = output / "private" / events.EVENT
        require_writable([stored, output / "players/announcement.pdf"])
        if stored.exists() and not (event_file and events.read_event(stored).seal == event.seal):
            raise ShukumaError(
                f"{stored} holds another event, and is never replaced. Choose a new folder with "
                f"-o; or, to print that event again, run: shukuma series {stored}"
            )
    setup = page_setup(page)
    if not event_file:
        event = _new_event(search, rules, words, page, workers(jobs))

    folder = output or OUTPUT_FOLDER / f"event-{event.seal[:4].upper()}"
    stored = folder / "private" / events.EVENT
    inputs = [event_file, players, *files_named(page, vars(event.words))]
    records = dict(event_folder.records(event, event_file, stored, roster, players))
    papers = event_folder.papers(
        setup, event, event_file, folder, [entrant.name for entrant in roster]
    )
    written = write_files((*papers, *records.items()), inputs, secret=stored)
    console.say(f"{counted(len(event.cards), 'round')}, {counted(len(roster), 'player')}")
    console.say(f"Seal: {event.seal}")
    console.say(f"Keep {stored.parent} to yourself, and make a copy: it holds the secret seed.")
    console.say_paths(written)


def _new_event(search: Given, rules: Given, words: Given, page: Given, jobs: int) -> Event:
    from shukuma_cards.events.balance import balanced_cards
    from shukuma_cards.files.word_lists import open_word_list

    agreed = rules_over(Rules(max_finds=USUAL_MAX_FINDS), rules)
    if not agreed.max_finds or agreed.max_finds > USUAL_MAX_FINDS:
        notify(
            "The balance ignores repeats, so lifting the cap on finds can make the rounds unequal."
        )
    if "seed" in search:
        notify("A typed seed can be guessed, and the cards solved beforehand. A random one can't.")
    seed = normal_seed(search.get("seed", secrets.token_hex(16)))
    tolerance = _ratio(search["tolerance"]) if "tolerance" in search else USUAL_TOLERANCE
    word_list = open_word_list(words_over(WordChoice(), words))
    rounds = search.get("rounds", _USUAL_ROUNDS)
    found = balanced_cards(
        seed,
        rounds + search.get("spares", 0),
        tolerance,
        search.get("difficulty"),
        word_list.listing,
        agreed.min_length,
        jobs,
        console.track,
    )
    numbers = tuple(row.number or 0 for row in found)
    event = Event(
        seed=seed,
        salt=secrets.token_hex(16),
        cards=numbers[:rounds],
        spares=numbers[rounds:],
        tolerance=tolerance,
        rules=agreed,
        words=word_list.stamped,
        **page,
    )
    return replace(event, seal=seal_of(event))


def _ratio(typed: str) -> float:
    """1.1, 0.1 and 10% all mean the same."""
    if match := re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?|\.[0-9]{1,9}) ?(%?)", typed.strip()):
        figure = float(match[1].replace(",", ".")) / (100 if match[2] else 1)
        return round(figure + 1, 9) if match[2] or figure < 1 else figure
    raise ShukumaError(f"{quoted(typed)} is not a tolerance. Give a ratio such as 1.1, or 10%.")


def _with_late_entrants(roster: list[Entrant], given: list[Entrant]) -> list[Entrant]:
    """The new file may be the whole roster or only the newcomers, so nobody is dropped."""
    named = {name_key(entrant.name) for entrant in given}
    others = [entrant for entrant in roster if name_key(entrant.name) not in named]
    if given and others:
        notify(f"Kept {short_list(e.name for e in others)}. To withdraw a player, edit roster.csv.")
    if len(others + given) > limits.PLAYERS:
        raise ShukumaError(f"That would pass the limit of {limits.PLAYERS:,} players.")
    return others + given
