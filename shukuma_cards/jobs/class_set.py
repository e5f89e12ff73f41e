"""Set up a class to score at a desk, or add pupils to one."""

from dataclasses import dataclass, replace
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.class_set import ClassSet
from shukuma_cards.events.event import Rulings
from shukuma_cards.events.late_entry import as_on_roster
from shukuma_cards.events.roster import Roster, with_entrants
from shukuma_cards.files.events import class_bytes, rulings_bytes
from shukuma_cards.files.locks import locked
from shukuma_cards.files.reading.decoding import Readable, loaded
from shukuma_cards.files.records import CLASS, ROSTER, RULINGS
from shukuma_cards.files.roster_edits import roster_file
from shukuma_cards.files.writing import NewFile, write_files
from shukuma_cards.game.names import Entrant, storable
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.options import CardChoice, RuleOptions, TableOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.picking import entrants_in
from shukuma_cards.jobs.source import open_source
from shukuma_cards.look.template import require_short_title
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked


@dataclass(frozen=True, kw_only=True)
class ClassRequest:
    choice: CardChoice
    output: Path
    """A new folder."""
    title: str = ""
    players: Readable | None = None
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    tables: TableOptions = TableOptions()


@dataclass(frozen=True, kw_only=True)
class PupilsRequest:
    class_file: Path
    players: Roster


@job
def make_class(request: ClassRequest, track: Track = untracked) -> Outcome[Path]:
    """The summary is the class's file."""
    if not request.choice.cards:
        raise ShukumaError("Give ", Field("cards"), ", to say which card the class played.")
    require_short_title(request.title)
    source = open_source(request.choice, request.rules, request.words)
    roster, board = (
        entrants_in(request.players, request.tables, ""),
        next(iter(source.boards), None),
    )
    made = ClassSet(
        title=storable(request.title) or (board.title if board else ""),
        board=source.only_card(),
        is_marked=bool(board and board.hidden_words),
        rules=replace(source.terms.rules, mode="puzzle"),
        words=source.word_list().stamped,
    )
    folder = request.output
    files = [
        NewFile(folder / CLASS, class_bytes(made, folder), owner="an event", secret=True),
        NewFile(folder / RULINGS, rulings_bytes(Rulings()), owner="an event"),
    ]
    if roster.entrants:
        files.append(roster_file(folder / ROSTER, roster.entrants, None, roster.team_kind))
    return Outcome(folder / CLASS, write_files(files, source.files))


@job
def add_pupils(request: PupilsRequest, track: Track = untracked) -> Outcome[None]:
    with locked(path := request.class_file.with_name(ROSTER)):
        lineup = EventRecords(request.class_file).lineup()
        known = lineup.roster.entrants if lineup.has_roster else [Entrant(x.name) for x in lineup]
        given = as_on_roster(request.players.entrants, lineup)
        old = loaded(path, limits.SHEET_BYTES, "roster") if path.exists() else None
        kind = lineup.roster.team_kind or request.players.team_kind
        file = roster_file(path, with_entrants(known, given), old, kind)
        return Outcome(None, write_files([file]))
