"""Record an event's sheets and claimed totals, from files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.entries import (
    Entry,
    SheetId,
    figures_to_claim,
    listed,
    require_rankable,
    typed_lines,
    why_impossible,
)
from shukuma_cards.events.event import Event
from shukuma_cards.events.ledger import Change
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.events.standings import counting_rounds
from shukuma_cards.files.events import read_rulings
from shukuma_cards.files.reading.cells import round_named
from shukuma_cards.files.reading.decoding import Readable, name_of
from shukuma_cards.files.sheets.claims import Claimed
from shukuma_cards.files.sheets.handed_in import read_handed_in
from shukuma_cards.game.names import storable
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.evidence import evidence_for
from shukuma_cards.jobs.options import CardChoice, RuleOptions, TableOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.picking import picking
from shukuma_cards.jobs.source import open_source
from shukuma_cards.messages import Field, quoted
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

    @property
    def replaced_in_words(self) -> str:
        return listed(self.replaced)


@job
def enter_sheets(request: EnterRequest, track: Track = untracked) -> Outcome[Entered]:
    records = EventRecords(request.event)
    event, only = records.event, request.round_number
    choice = CardChoice(cards=(str(records.path),), round_number=only)
    source = open_source(choice, RuleOptions(), WordOptions(word_file=request.word_file))
    known = records.lineup()
    evidence = evidence_for(source, source.word_list().judging, known.every_name())
    with picking(request.tables) as picks:
        main = figures_to_claim(event.rules)[0]
        lines, claimed = read_handed_in(
            request.sheets, picks, evidence, main, lambda name: bool(known.meant_by(name))
        )

    def origin(place: str) -> str:
        named = (sheet for sheet in request.sheets if place.startswith(f"{name_of(sheet)},"))
        return storable(PurePath(name_of(next(named, request.sheets[0]))).name)

    if only:
        unrounded = [x.place for x in lines if x.round is None]
        unrounded += [x.place for x in claimed if x.round is None]
        _require_not_named_for_another(only, sorted(set(map(origin, unrounded))))
        lines, claimed = _of_round(lines, claimed, only)
    else:
        lines = [
            x if x.round is not None else replace(x, round=_round_of(origin(x.place)))
            for x in lines
        ]
        claimed = [
            x if x.round is not None else x._replace(round=_round_of(origin(x.place)))
            for x in claimed
        ]
    summary = Entered(0, 0, 0, [])

    def decide(lineup: Lineup) -> list[Change]:
        nonlocal summary
        given = [
            Change("claim", sheet.player, sheet.round, text=origin(each.place), claim=each.claim)
            for sheet, each in _claims(lineup, event, claimed).items()
        ] + [
            Change("sheet", name, number, text=origin(own[0].place), lines=typed_lines(own))
            for (number, name), own in lineup.sheets_in(event, lines).items()
        ]
        new, old = _news(lineup, given), lineup.entries()
        sheets, claims = ([_sheet(c) for c in new if c.action == a] for a in ("sheet", "claim"))
        replaced = [sheet for sheet in sheets if old.get(sheet, Entry()).lines]
        replaced += [sheet for sheet in claims if old.get(sheet, Entry()).standing_claim]
        summary = Entered(len(sheets), len(claims), len(given) - len(new), replaced)
        _note_idle(sheets + claims, records, lineup)
        _note_impossible(new, event.rules)
        if typed := [sheet for sheet in claims if old.get(sheet, Entry()).is_checked]:
            notify(f"The typed sheet still counts, and not the claim, for {listed(typed)}.")
        return new

    records.change(decide)
    return Outcome(summary)


def _round_of(file: str) -> int | None:
    if (number := round_named(PurePath(file).stem)) is not None:
        notify(f"By its name, took {file} to be of round {number}.")
    return number


def _require_not_named_for_another(number: int, files: Sequence[str]) -> None:
    """A command recalled from the last round would replace all that round's entries."""
    for file in files:
        if (named := round_named(PurePath(file).stem)) not in (None, number):
            raise ShukumaError(
                f"{file} is named for round {named}, but would go in round {number}. Check ",
                Field("round_number"),
                ", or rename the file.",
            )


def _sheet(change: Change) -> SheetId:
    return SheetId(change.round, change.player)


def _news(lineup: Lineup, given: list[Change]) -> list[Change]:
    """A workbook is given after every round, and must not undo what was put right since."""
    new, corrected = [], []
    for change in given:
        account = lineup.ledger.account(change.player)
        entry, last = account.entry(change.round), account.last_from_a_file(change)
        if (entry.claim == change.claim) if change.claim else (entry.lines == change.lines):
            continue
        if last and (last.text, last.lines, last.claim) == (
            change.text,
            change.lines,
            change.claim,
        ):
            corrected.append(_sheet(change))
        else:
            new.append(change)
    if corrected:
        notify(
            f"Kept what was changed at the prompt since this file came in: {listed(corrected)}. "
            "To go by the file, save it under another name."
        )
    return new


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


def _claims(lineup: Lineup, event: Event, claimed: Sequence[Claimed]) -> dict[SheetId, Claimed]:
    claims: dict[SheetId, Claimed] = {}
    for each in claimed:
        with blaming(each.place):
            name = _claimant(lineup, each)
            claim = require_rankable(each.claim, event.rules, "Give that figure, under {}.")
        sheet = lineup.sheet_for(event, name, each.round, each.place)
        if claims.setdefault(sheet, each).claim != claim:
            raise ShukumaError(
                f"{each.place}: {quoted(sheet.player)} has two totals for round {sheet.round}. "
                "Keep one."
            )
    return claims


def _note_impossible(new: Sequence[Change], rules: Rules) -> None:
    faults = {_sheet(c): why for c in new if c.claim and (why := why_impossible(c.claim, rules))}
    for why in set(faults.values()):
        wrong = listed(sheet for sheet in faults if faults[sheet] == why)
        notify(f"Entered, but these totals can't be right, since {why}: {wrong}.")


def _claimant(lineup: Lineup, claimed: Claimed) -> str:
    numbered, named = lineup.with_number(claimed.number), lineup.find(claimed.player)
    if claimed.number and not numbered and (lineup.has_roster or not claimed.player):
        raise ShukumaError(f"nobody has sheet {quoted(claimed.number)}. Check the number.")
    if numbered and not claimed.player:
        return numbered.name
    if numbered and named and numbered != named and lineup.has_roster:
        raise ShukumaError(
            f"sheet {numbered.number} is for {quoted(numbered.name)}, and not "
            f"{quoted(named.name)}. Correct the number or the name."
        )
    if named or not (meant := lineup.meant_by(claimed.player)) or numbered not in (None, meant):
        return claimed.player
    if not claimed.player.isdecimal():  # A number under Player is plainly the sheet's.
        notify(f"{claimed.place}: took {quoted(claimed.player)} for {quoted(meant.name)}.")
    return meant.name


def _note_idle(sheets: Sequence[SheetId], records: EventRecords, lineup: Lineup) -> None:
    with gathering_notices():
        counting, deciders = counting_rounds(records.event, read_rulings(records.path).spoiled)
    for number in sorted({sheet.round for sheet in sheets} - {*counting, *deciders}):
        notify(f"Round {number} is marked as spoiled, so its sheets are kept but do not count.")
    gone = {player.name for player in lineup if player.is_withdrawn}
    if late := [sheet for sheet in sheets if sheet.player in gone]:
        notify(f"These count, though their players have withdrawn: {listed(late)}.")
