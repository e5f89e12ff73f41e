"""Set up a competition of balanced, sealed rounds, or print its papers again."""

import re
import secrets
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.balance import balanced_cards
from shukuma_cards.events.class_set import ClassSet
from shukuma_cards.events.event import Event
from shukuma_cards.events.ledger import Ledger
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.events.roster import Roster
from shukuma_cards.events.seal import seal_of
from shukuma_cards.files.event_lists import copy_name, open_event_list
from shukuma_cards.files.events import read_event, read_event_roster
from shukuma_cards.files.lexicons import load_list, open_word_list, own_word_list
from shukuma_cards.files.locks import locked
from shukuma_cards.files.reading.decoding import NamedBytes, Readable
from shukuma_cards.files.records import JUDGES_PACK, ROSTER, RULINGS, event_in, followed
from shukuma_cards.files.writing import printout, require_writable, write_files
from shukuma_cards.game.deal import normal_seed
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs.event_folder import EventFolder
from shukuma_cards.jobs.no_effect import asks_for_workers, no_effect
from shukuma_cards.jobs.options import (
    ArrangementOptions,
    PageOptions,
    RuleOptions,
    SearchOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import OUTPUT_FOLDER
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.jobs.picking import entrants_in
from shukuma_cards.jobs.source import as_first_printed, require_sealed
from shukuma_cards.messages import Field, as_typed, for_terminals, quoted
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.choosing import clean_cards
from shukuma_cards.puzzles.example import example_for
from shukuma_cards.render.pages.announcement import announcement_pdf
from shukuma_cards.render.pages.event_papers import Papers
from shukuma_cards.usual import USUAL_MAX_FINDS, USUAL_ROUNDS, USUAL_TOLERANCE
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.word_list import WordList

_SAMPLE_SEED, _SAMPLE_PLAYERS = "sample", 2


@dataclass(frozen=True, kw_only=True)
class EventRequest:
    event: Path | None = None
    """One to print again. Its cards never change."""
    players: Readable | Roster | None = None
    search: SearchOptions = SearchOptions()
    arrangements: ArrangementOptions = ArrangementOptions()
    output: Path | None = None
    """The folder for players/ and private/."""
    page: PageOptions = PageOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    tables: TableOptions = TableOptions()
    processes: int | None = None


class EventReport(NamedTuple):
    rounds: int
    players: int
    seal: str
    private_folder: Path
    late_papers: Path | None
    rules: Rules


@job
def make_event(request: EventRequest, track: Track = untracked) -> Outcome[EventReport]:
    source = followed(event_in(request.event)) if request.event else None
    given = entrants_in(request.players, request.tables, _team_kind(source))
    request.arrangements.over(Arrangements())  # Refused before the long search, if at all.
    event = _stored_event(source, request) if source else None
    if named := request.output or _home_of(source):
        _require_room(EventFolder(named, source), event)
    page = as_first_printed(event, request.page) if event else request.page
    setup = page_setup(page)
    word_list, own_list = _word_list(request.words, source, event)
    event = event or _new_event(request, word_list, track)
    folder = EventFolder(named or OUTPUT_FOLDER / f"event-{event.seal[:4].upper()}", source)
    _require_room(folder, event if source else None)

    with locked(folder.private / ROSTER):
        folder.note_other_records(has_entrants=bool(given.entrants))
        ledger = Ledger(history := folder.history(event))
        entered = folder.enter(given, ledger)
        arranged = request.arrangements.over(ledger.arrangements)
        papers = list(folder.papers(setup, event, word_list, entered, arranged, track))
        with locked(folder.private / RULINGS):
            files = [*papers, *folder.records(event, own_list), *entered.files]
            written = write_files(files, [source, *page.files])
        folder.keep_up_log(event, history, entered.lineup, arranged)
    players, late = len(entered.lineup.playing), folder.late_papers(entered.late)
    report = EventReport(len(event.cards), players, event.seal, folder.private, late, event.rules)
    return Outcome(report, written)


@job
def sample_event(request: EventRequest, track: Track = untracked) -> Outcome[None]:
    """A new event's announcement and first papers, on boards that it will not use."""
    search, folder = request.search, request.output or OUTPUT_FOLDER
    lineup = Lineup(entrants_in(request.players, request.tables, ""), Ledger())
    word_list, setup = _word_list(request.words, None, None)[0], page_setup(request.page)
    rounds, arranged = search.rounds or USUAL_ROUNDS, request.arrangements.over(Arrangements())
    cards = islice(clean_cards(count(1), _SAMPLE_SEED), rounds + (search.spares or 0))
    numbers = tuple(card.number or 0 for card in cards)
    event = Event(
        seed=_SAMPLE_SEED,
        salt="",
        seal="0" * 64,
        cards=numbers[:rounds],
        spares=numbers[rounds:],
        tolerance=USUAL_TOLERANCE if search.tolerance is None else _ratio(search.tolerance),
        rules=request.rules.over(Rules(max_finds=USUAL_MAX_FINDS)),
        words=word_list.stamped,
    )
    example = example_for(word_list.printing, event.rules.min_length, but=numbers)
    papers = Papers(setup, event, arranged, lineup).pdf([1], lineup.playing[:_SAMPLE_PLAYERS])
    files = [
        printout(folder / "round-1.pdf", papers),
        printout(folder / "announcement.pdf", announcement_pdf(setup, event, arranged, example)),
    ]
    return Outcome(None, write_files(files))


def _team_kind(source: Path | None) -> str:
    with gathering_notices():  # The roster is read again, once it is locked.
        roster = read_event_roster(source) if source else Roster()
    return roster.team_kind * any(entrant.team for entrant in roster.entrants)


def _stored_event(source: Path, request: EventRequest) -> Event:
    if isinstance(event := read_event(source), ClassSet):
        raise ShukumaError(f"{source} is a class's card, and has no papers. Give an event's file.")
    require_sealed(event, request.rules, request.words)
    for name in request.search.given():
        raise ShukumaError("This event's cards are sealed. Leave out ", Field(name), ".")
    no_effect(asks_for_workers(request.processes), "on an event whose cards are chosen")
    return event


def _home_of(source: Path | None) -> Path | None:
    if not source or source.parent.resolve().name != "private":
        return None
    return source.parent.parent if source.parent.name == "private" else source.parent / ".."


def _require_room(folder: EventFolder, event: Event | None) -> None:
    """Refuse before the long search, not after it."""
    require_writable([folder.private / JUDGES_PACK, folder.path / "players/announcement.pdf"])
    stored = folder.event_file
    if stored.exists() and not (event and read_event(stored).seal == event.seal):
        raise ShukumaError(
            f"{stored} holds another event, and is never replaced. Choose a new folder with ",
            Field("output"),
            for_terminals(
                f"; or, to print that event again, run: shukuma series {as_typed(stored)}"
            ),
        )


def _word_list(
    words: WordOptions, source: Path | None, event: Event | None
) -> tuple[WordList, NamedBytes | None]:
    """The list, and the file that it came from if it is the organiser's own."""
    if source and event:
        word_list = open_event_list(source, event.words, words.word_file)
        file = word_list.choice.file
        return word_list, load_list(file) if file else None
    choice = words.over(WordChoice())
    if choice.file is None:
        return open_word_list(choice), None
    own = load_list(choice.file)  # Read once, so that the copy is certainly what was sealed.
    return own_word_list(replace(choice, file=copy_name(choice.file)), own), own


def _new_event(request: EventRequest, word_list: WordList, track: Track) -> Event:
    search, rules = request.search, request.rules.over(Rules(max_finds=USUAL_MAX_FINDS))
    if not rules.max_finds or rules.max_finds > USUAL_MAX_FINDS:
        notify(
            "The balance ignores repeats, so lifting the cap on finds can make the rounds unequal."
        )
    if search.seed is not None:
        notify("A typed seed can be guessed, and the cards solved beforehand. A random one can't.")
    seed = normal_seed(secrets.token_hex(16) if search.seed is None else search.seed)
    tolerance = USUAL_TOLERANCE if search.tolerance is None else _ratio(search.tolerance)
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
