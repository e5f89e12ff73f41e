"""How an event stands now, for those who watch it: cheap enough to ask for every few seconds."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.audit import audit
from shukuma_cards.events.class_set import ClassSet
from shukuma_cards.events.entries import Adjustment, Entry, SheetId
from shukuma_cards.events.event import Rulings
from shukuma_cards.events.keying import claim_as_typed, how_to_name_and_claim
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.events.report import audit_table, caution_of, standings_tables
from shukuma_cards.events.standings import judge_event, judged_sheet
from shukuma_cards.files.clocks import read_clock
from shukuma_cards.files.events import read_rulings
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.event_referees import Referees
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.notices import gathering_notices
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.game import Sheet
from shukuma_cards.referee.marking import marked
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import unlisted_words
from shukuma_cards.referee.table import Table

_SHEETS_REMEMBERED = 20_000


class GridBox(NamedTuple):
    """One player's round."""

    state: Literal["missing", "claimed", "begun", "checked"]
    figure: int | None
    """What the typed lines come to: points, letters or words found."""
    claim: str
    """As it would be typed."""
    version: int


class RoundState(NamedTuple):
    number: int
    is_spare: bool
    is_spoiled: bool
    has_sheets: bool
    missing: int


class ClockState(NamedTuple):
    round: int
    left: float
    is_running: bool
    begun: Sequence[int]


class View(NamedTuple):
    rounds: list[RoundState]
    grid: list[tuple[Player, list[GridBox]]]
    standings: list[Table]
    """They hold names and figures, and no word."""
    caution: str
    audit: Table
    marking: Table | None
    unlisted: list[str]
    rulings: Rulings
    adjustments: list[Adjustment]
    arranged: Arrangements
    has_roster: bool
    team_kind: str


@job
def open_overview(event: Path, track: Track = untracked) -> Outcome["Overview"]:
    return Outcome(Overview(EventRecords(event)))


class Overview:
    """For one thread at a time."""

    def __init__(self, records: EventRecords) -> None:
        self._records, self._event = records, records.event
        self._referees = Referees(records, None)
        self._judge = lru_cache(_SHEETS_REMEMBERED)(judged_sheet)
        self._seen: tuple[object, View] | None = None
        self.title, self.rules = self._event.title, self._event.rules
        self.how_to_claim = partial(how_to_name_and_claim, self.rules)
        self.is_class = isinstance(self._event, ClassSet)
        self.is_marked = isinstance(self._event, ClassSet) and self._event.is_marked

    def clock(self) -> ClockState:
        clock = read_clock(self._records.path, self._event.seal)
        left = clock.left_at(time.time())
        return ClockState(clock.round, left, clock.started is not None and left > 0, clock.begun)

    def look(self) -> View:
        with gathering_notices():  # Those who make a change are told of it.
            self._records.read_roster()
            rulings = read_rulings(self._records.path)
            state = self._records.log.read().last_id, self._records.roster, rulings
            if not self._seen or self._seen[0] != state:
                self._seen = state, self._view(self._records.lineup(), rulings)
        return self._seen[1]

    def _view(self, lineup: Lineup, rulings: Rulings) -> View:
        event, entries, arranged = self._event, lineup.entries(), lineup.ledger.arrangements
        referees = {n: self._referees.of(n) for n in event.all_rounds}

        def judge(sheet: SheetId, entry: Entry) -> Sheet:  # A copy, which adjustments may change.
            return replace(self._judge(referees[sheet.round], sheet.player, entry))

        judged = judge_event(
            event, referees[1].lexicon, lineup, rulings.spoiled, entries, None, judge
        )
        typed = {at: judge(at, x._replace(claim=None)) for at, x in entries.items() if x.lines}
        figures = {at: self._figure(referees[at.round], sheet) for at, sheet in typed.items()}

        def box(at: SheetId) -> GridBox:
            version = lineup.ledger.account(at.player).version(at.round)
            return self._box(entries.get(at, Entry()), figures.get(at), version)

        players = sorted(judged.players.values(), key=lambda each: each.number)
        grid = [(x, [box(SheetId(n, x.name)) for n in referees]) for x in players]
        to_check, marking = audit(judged, arranged), None
        tables = standings_tables(judged, arranged, lineup.roster.team_kind)
        if self.is_marked:
            places = ranked(list(figures), figures.__getitem__)
            rows = [(rank, sheet.player, figures[sheet]) for rank, sheet in places]
            tables = [Table("Words found", ("Rank", "Player", "Found"), rows)]
            marking = marked(referees[1], referees[1].card.words, list(typed.values())).summary()
        return View(
            rounds=[self._round(number, grid, rulings) for number in referees],
            grid=grid,
            standings=tables,
            caution=caution_of(judged, arranged, is_settled=not to_check),
            audit=audit_table(judged, to_check),
            marking=marking,
            unlisted=[] if self.is_marked else unlisted_words(typed.values(), self._referees.words),
            rulings=rulings,
            adjustments=lineup.adjustments(),
            arranged=arranged,
            has_roster=lineup.has_roster,
            team_kind=lineup.roster.team_kind,
        )

    def _figure(self, referee: Referee, sheet: Sheet) -> int:
        if self.is_marked:
            return marked(referee, referee.card.words, [sheet]).pupils[0].found
        return sheet.longest if self.rules.variation == "longest" else sheet.score

    def _round(
        self, number: int, grid: list[tuple[Player, list[GridBox]]], rulings: Rulings
    ) -> RoundState:
        states = [(player, boxes[number - 1].state) for player, boxes in grid]
        return RoundState(
            number=number,
            is_spare=self._event.is_spare(number),
            is_spoiled=number in rulings.spoiled,
            has_sheets=any(state != "missing" for _, state in states),
            missing=sum(state == "missing" and not x.is_withdrawn for x, state in states),
        )

    def _box(self, entry: Entry, figure: int | None, version: int) -> GridBox:
        claim = claim_as_typed(entry.claim, self.rules)
        if entry.lines:
            return GridBox("checked" if entry.is_finished else "begun", figure, claim, version)
        return GridBox("claimed" if entry.claim else "missing", None, claim, version)
