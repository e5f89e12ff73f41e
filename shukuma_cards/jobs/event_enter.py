"""Record an event's sheets and claimed totals, from files."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.entries import Claim, Entry, SheetId, figures_to_claim, require_rankable
from shukuma_cards.events.event import Event
from shukuma_cards.events.ledger import Change
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.events.standings import counting_rounds
from shukuma_cards.files.events import read_rulings
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.sheets.claims import Claimed
from shukuma_cards.files.sheets.handed_in import read_handed_in
from shukuma_cards.game.names import Entrant
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.evidence import evidence_for
from shukuma_cards.jobs.options import CardChoice, RuleOptions, TableOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.picking import picking
from shukuma_cards.jobs.source import open_source
from shukuma_cards.messages import Field, quoted, short_list
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.plays import Line, lines_of_round


@dataclass(frozen=True, kw_only=True)
class EnterRequest:
    event: Path
    sheets: Sequence[Readable] = ()
    """Of lines, or of claimed totals."""
    round_number: int | None = None
    word_file: str | None = None
    """Where the event's own list now is."""
    tables: TableOptions = TableOptions()


class Entered(NamedTuple):
    sheets: int
    claims: int
    unchanged: int
    """Those that had been entered already, just as they are."""
    replaced: list[SheetId]
    record: Path


@job
def enter_sheets(request: EnterRequest, track: Track = untracked) -> Outcome[Entered]:
    records = EventRecords(request.event)
    event, only = records.event, request.round_number
    choice = CardChoice(cards=(str(records.path),), round_number=only)
    source = open_source(choice, RuleOptions(), WordOptions(word_file=request.word_file))
    evidence = evidence_for(source, source.word_list().judging, records.lineup().every_name())
    with picking(request.tables) as picks:
        main = figures_to_claim(event.rules)[0]
        lines, claimed = read_handed_in(request.sheets, picks, evidence, main)
    if only:
        lines, claimed = _of_round(lines, claimed, only)
    origin = short_list(sheet.name for sheet in request.sheets)
    summary = Entered(0, 0, 0, [], records.log.path)

    def decide(lineup: Lineup) -> list[Change]:
        nonlocal summary
        sheets, claims = lineup.sheets_in(event, lines), _claims(lineup, event, claimed)
        old = lineup.entries()
        new_sheets = {s: e for s, e in sheets.items() if old.get(s, Entry())[:2] != e[:2]}
        new_claims = {s: c for s, c in claims.items() if old.get(s, Entry()).claim != c}
        replaced = [sheet for sheet in new_sheets if old.get(sheet, Entry()).lines]
        replaced += [sheet for sheet in new_claims if old.get(sheet, Entry()).standing_claim]
        unchanged = len(sheets) + len(claims) - len(new_sheets) - len(new_claims)
        summary = Entered(len(new_sheets), len(new_claims), unchanged, replaced, summary.record)
        _note_idle([*new_sheets, *new_claims], records, lineup)
        if typed := [sheet for sheet in new_claims if old.get(sheet, Entry()).is_checked]:
            notify(f"The typed sheet still counts, and not the claim, for {listed(typed)}.")
        return [
            *(Change("claim", p, n, text=origin, claim=c) for (n, p), c in new_claims.items()),
            *(
                Change("sheet", p, n, text=origin, lines=e.lines)
                for (n, p), e in new_sheets.items()
            ),
        ]

    records.change(decide)
    return Outcome(summary)


def listed(sheets: Sequence[SheetId]) -> str:
    return short_list((f"{player} (round {number})" for number, player in sheets), 10)


def _of_round(
    lines: list[Line], claims: list[Claimed], number: int
) -> tuple[list[Line], list[Claimed]]:
    lines = lines_of_round(lines, number)
    claims = [each._replace(round=number) for each in claims if each.round in (None, number)]
    if not claims and not any(line.word for line in lines):
        raise ShukumaError(
            f"There is nothing to enter for round {number}. Check ", Field("round_number"), "."
        )
    return lines, claims


def _claims(lineup: Lineup, event: Event, claimed: Sequence[Claimed]) -> dict[SheetId, Claim]:
    claims: dict[SheetId, Claim] = {}
    for each in claimed:
        with blaming(each.place):
            name = _claimant(lineup, each)
            claim = require_rankable(each.claim, event.rules, "Give that figure, under {}.")
        sheet = lineup.sheet_for(event, name, each.round, each.place)
        if claims.setdefault(sheet, claim) != claim:
            raise ShukumaError(
                f"{each.place}: {quoted(sheet.player)} has two totals for round {sheet.round}. "
                "Keep one."
            )
    return claims


def _claimant(lineup: Lineup, claimed: Claimed) -> str:
    numbered, named = lineup.with_number(claimed.number), lineup.find(claimed.player)
    if not claimed.player:
        if not numbered:
            raise ShukumaError(f"nobody has sheet {quoted(claimed.number)}. Check the number.")
        return numbered.name
    if numbered and named and numbered != named:
        raise ShukumaError(
            f"sheet {numbered.number} is for {quoted(numbered.name)}, and not "
            f"{quoted(named.name)}. Correct the number or the name."
        )
    # Under Player, a typist may give just the number on the sheet.
    return (named or lineup.with_number(claimed.player) or Entrant(claimed.player)).name


def _note_idle(sheets: Sequence[SheetId], records: EventRecords, lineup: Lineup) -> None:
    with gathering_notices():
        counting, deciders = counting_rounds(records.event, read_rulings(records.path).spoiled)
    for number in sorted({sheet.round for sheet in sheets} - {*counting, *deciders}):
        notify(f"Round {number} is marked as spoiled, so its sheets are kept but do not count.")
    gone = {player.name for player in lineup if player.is_withdrawn}
    if late := [sheet for sheet in sheets if sheet.player in gone]:
        notify(f"These count, though their players have withdrawn: {listed(late)}.")
