"""Set up a competition of balanced, sealed rounds, or print its papers again."""

import re
import secrets
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.balance import balanced_cards
from shukuma_cards.events.event import USUAL_MAX_FINDS, USUAL_ROUNDS, USUAL_TOLERANCE, Event
from shukuma_cards.events.seal import seal_of
from shukuma_cards.files import events
from shukuma_cards.files.rosters import read_roster
from shukuma_cards.files.word_lists import open_word_list
from shukuma_cards.files.writing import require_writable, write_files
from shukuma_cards.game.deal import normal_seed
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs import event_folder
from shukuma_cards.jobs.options import PageOptions, RuleOptions, SearchOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import OUTPUT_FOLDER
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.jobs.source import as_first_printed, require_sealed, word_files
from shukuma_cards.messages import Field, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track, untracked
from shukuma_cards.words.choice import WordChoice


@dataclass(frozen=True, kw_only=True)
class EventRequest:
    event: Path | None = None
    """One to print again. Its cards never change."""
    players: Path | None = None
    search: SearchOptions = SearchOptions()
    output: Path | None = None
    """The folder for players/ and private/."""
    page: PageOptions = PageOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    processes: int | None = None


class EventReport(NamedTuple):
    rounds: int
    players: int
    seal: str
    private_folder: Path


@job
def make_event(request: EventRequest, track: Track = untracked) -> Outcome[EventReport]:
    source, output, page = request.event, request.output, request.page
    roster = read_roster(request.players, distinct=True) if request.players else []
    if source:
        event = events.read_event(source)
        require_sealed(event, request.rules, request.words)
        for name in request.search.given():
            raise ShukumaError("This event's cards are sealed. Leave out ", Field(name), ".")
        roster = _with_late_entrants(events.read_event_roster(source), roster)
        page = as_first_printed(event, page)
        if not output and source.resolve().parent.name == "private":
            output = source.parent.parent if source.parent.name else Path("..")
    if output:
        stored = output / "private" / events.EVENT
        require_writable([stored, output / "players/announcement.pdf"])
        if stored.exists() and not (source and events.read_event(stored).seal == event.seal):
            raise ShukumaError(
                f"{stored} holds another event, and is never replaced. Choose a new folder with ",
                Field("output"),
                f"; or, to print that event again, run: shukuma series {stored}",
            )
    setup = page_setup(page)
    if not source:
        event = _new_event(request, track)

    folder = output or OUTPUT_FOLDER / f"event-{event.seal[:4].upper()}"
    stored = folder / "private" / events.EVENT
    inputs = [source, request.players, *page.files, *word_files(event.words)]
    records = dict(event_folder.records(event, source, stored, roster, request.players))
    names = [entrant.name for entrant in roster]
    papers = event_folder.papers(setup, event, source, folder, names, track)
    written = write_files((*papers, *records.items()), inputs, secret=stored)
    return Outcome(EventReport(len(event.cards), len(roster), event.seal, stored.parent), written)


def _new_event(request: EventRequest, track: Track) -> Event:
    search, rules = request.search, request.rules.over(Rules(max_finds=USUAL_MAX_FINDS))
    if not rules.max_finds or rules.max_finds > USUAL_MAX_FINDS:
        notify(
            "The balance ignores repeats, so lifting the cap on finds can make the rounds unequal."
        )
    if search.seed is not None:
        notify("A typed seed can be guessed, and the cards solved beforehand. A random one can't.")
    seed = normal_seed(secrets.token_hex(16) if search.seed is None else search.seed)
    tolerance = USUAL_TOLERANCE if search.tolerance is None else _ratio(search.tolerance)
    word_list = open_word_list(request.words.over(WordChoice()))
    rounds = search.rounds or USUAL_ROUNDS
    found = balanced_cards(
        seed,
        rounds + (search.spares or 0),
        tolerance,
        search.difficulty,
        word_list.listing,
        rules.min_length,
        request.processes or usable_cores(),
        track,
    )
    numbers = tuple(row.number or 0 for row in found)
    event = Event(
        seed=seed,
        salt=secrets.token_hex(16),
        cards=numbers[:rounds],
        spares=numbers[rounds:],
        tolerance=tolerance,
        rules=rules,
        words=word_list.stamped,
        **request.page.given(),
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
