"""A typist's desk: one sheet at a time, with each line judged and saved as it comes."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.audit import audit
from shukuma_cards.events.entries import Entry, SheetId, why_impossible
from shukuma_cards.events.keying import (
    claim_in,
    how_to_claim,
    is_figures,
    lines_in,
    player_and_figures,
)
from shukuma_cards.events.ledger import Account, Change
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.events.report import audit_table
from shukuma_cards.events.standings import judge_event
from shukuma_cards.files.events import read_rulings
from shukuma_cards.game.card import Card
from shukuma_cards.game.names import storable
from shukuma_cards.jobs.event_enter import EnterRequest
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.event_referees import Referees
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.look.template import require_short_title
from shukuma_cards.messages import counted, quoted
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.game import Sheet, judge_lines
from shukuma_cards.referee.plays import Play, as_written
from shukuma_cards.referee.table import Table


class OpenSheet(NamedTuple):
    """As it stood when the typist last saw it."""

    player: Player
    round: int
    entry: Entry
    judged: Sheet
    """With offensive words masked."""
    version: int
    typist: str = ""
    """Where several share one desk."""

    @property
    def state(self) -> str:
        entry, judged = self.entry, self.judged
        if not entry.lines:
            return f"claims {entry.claim}" if entry.claim else "nothing is entered"
        refused = sum(play.verdict != "ok" for play in judged.plays)
        figures = [counted(judged.score, "point"), counted(judged.words, "word")]
        figures += [f"the longest of {judged.longest} letters"] * bool(judged.longest)
        figures += [f"{counted(refused, 'line')} refused"] * bool(refused)
        if not entry.claim:
            return ", ".join(figures)
        is_more = entry.claim.score is not None and judged.score > entry.claim.score
        against = "MORE than the claim of" if is_more else "claimed"
        return f"{', '.join(figures)} ({against} {entry.claim})"

    def require_version(self, latest: int) -> None:
        if self.version != latest:
            raise ShukumaError("Somebody else has changed this sheet. Look at it, and try again.")


class Undone(NamedTuple):
    sheet: OpenSheet
    what: str
    restores: bool
    """Whether an earlier sheet may be back."""


@job
def open_desk(request: EnterRequest, track: Track = untracked) -> Outcome["Desk"]:
    no_effect(request.tables.given(), "at the prompt")
    desk = Desk(EventRecords(request.event), request.word_file)
    if request.round_number:
        desk.require_round(request.round_number)
    return Outcome(desk)


class Desk:
    """All that is typed goes straight to the log, so any number of them may be open at once."""

    def __init__(self, records: EventRecords, word_file: str | None) -> None:
        self._records, self._event = records, records.event
        self.referees = Referees(records, word_file)
        self._own: set[tuple[str, int]] = set()
        """The changes that were made here, each with its typist."""
        self.rounds = len(self._event.numbers)
        records.lineup()  # A damaged log is refused now, and not at the first line.
        self.how_to_claim, self.is_figures = how_to_claim(self._event.rules), is_figures
        self.require_round = self._event.require_round

    def card(self, number: int) -> Card:
        return self._event.card(number)

    def latest_round(self) -> int:
        return max((sheet.round for sheet in self._records.lineup().entries()), default=1)

    @job
    def choose(self, typed: str, number: int) -> Outcome[tuple[OpenSheet, str]]:
        """The sheet, and any figures that followed the player's name or number."""
        with gathering_notices():  # They were given when the desk opened.
            self._records.read_roster()
            lineup = self._records.lineup()
        player, figures = player_and_figures(lineup, storable(typed), self._event.rules)
        if player.is_withdrawn:
            notify(f"{quoted(player.name)} has withdrawn. A sheet entered now still counts.")
        return Outcome((self._sheet(lineup, player.name, number), figures))

    def sheet_of(self, name: str, number: int) -> OpenSheet:
        self.require_round(number)
        require_short_title(name)
        with gathering_notices():
            self._records.read_roster()
            return self._sheet(self._records.lineup(), storable(name), number)

    def has_sheets(self, number: int) -> bool:
        accounts = self._records.log.read().accounts()
        return any(account.entry(number).is_handed_in for account in accounts)

    def whose(self, sheet: OpenSheet) -> str:
        return sheet.player.name + f" (round {sheet.round})" * (self.rounds > 1)

    def is_a_player(self, typed: str) -> bool:
        with gathering_notices():
            return bool(self._records.lineup().find(typed))

    def _require_no_other_sheet(self, sheet: OpenSheet, figures: str) -> None:
        """Having opened the wrong sheet, a typist types the right one's number."""
        with gathering_notices():
            other = self._records.lineup().with_number(figures.split()[0])
        if other and sheet.entry.is_handed_in:
            raise ShukumaError(
                f"Not saved: that could be sheet {other.number}, {other.name}. Press Enter; and "
                f"then, if it is a claim, type {sheet.player.number} {figures}"
            )

    @job
    def claim(self, sheet: OpenSheet, typed: str, *, is_bare: bool) -> Outcome[OpenSheet]:
        """Bare figures were typed with no player before them."""
        claim = claim_in(typed, self._event.rules)
        if is_bare:
            self._require_no_other_sheet(sheet, typed)

        def decide(account: Account) -> Change:
            theirs = account.entry(sheet.round).claim
            if account.version(sheet.round) != sheet.version and theirs not in (None, claim):
                raise ShukumaError(
                    f"Not saved: somebody else has been at this sheet, and its claim is {theirs}. "
                    "To replace that, enter yours again."
                )
            return Change("claim", claim=claim)

        outcome = self._change(sheet, decide)
        if (old := sheet.entry.claim) and old != claim:
            notify(
                f"{self.whose(sheet)} had claimed {old}, and this replaces it. If that is a slip, "
                "enter the old claim again."
            )
        if why := why_impossible(claim, self._event.rules):
            notify(f"Saved, but {claim.score:,} can't be right: {why}. Check the sheet's sums.")
        return outcome

    @job
    def add_lines(
        self, sheet: OpenSheet, typed: str, *, afresh: bool
    ) -> Outcome[tuple[OpenSheet, list[Play]]]:
        """Afresh, they replace the sheet; but never one that the typist has not seen."""
        above = "" if afresh or not sheet.entry.lines else sheet.entry.lines[-1].word
        lines = lines_in(self.referees.of(sheet.round).own_words.closed_up(storable(typed)), above)
        before = 0

        def decide(account: Account) -> Change:
            nonlocal before
            entry = account.entry(sheet.round)
            begins = afresh and entry.lines == sheet.entry.lines
            before = 0 if begins else len(self._judged(entry, sheet.round).plays)
            if len(entry.lines) >= limits.LINES_ON_A_SHEET and not begins:
                raise ShukumaError(f"A sheet has at most {limits.LINES_ON_A_SHEET:,} lines.")
            return Change("begin" if begins else "line", lines=lines)

        outcome = self._change(sheet, decide)
        now = outcome.summary
        return Outcome((now, now.judged.plays[before:]), notices=outcome.notices)

    @job
    def correct(self, sheet: OpenSheet, at: int, was: str, typed: str) -> Outcome[OpenSheet]:
        """The play at that place, if it still reads as it `was`. With nothing typed, it goes."""
        typed = self.referees.of(sheet.round).own_words.closed_up(storable(typed))

        def decide(account: Account) -> Change:
            entry = account.entry(sheet.round)
            plays = dict(enumerate(self._judged(entry, sheet.round).plays))
            if at not in plays or as_written(plays[at]) != was:
                raise ShukumaError("Somebody else has changed that line. Look at it again.")
            place = [n for n, x in enumerate(entry.lines_of("")) if x.word and not x.is_pass][at]
            lines = list(entry.lines)
            old = lines[place]
            new = list(lines_in(typed, old.word) if typed else ())
            if len(new) == 1 and new[0].points is None:  # The player's own figures stay.
                new = [new[0]._replace(points=old.points, total=old.total)]
            lines[place : place + 1] = new
            if not lines:
                raise ShukumaError("That is the only line. Undo it, or clear the sheet.")
            # A finished sheet stays so, or its claim would count again.
            return Change("sheet" if entry.is_finished else "begin", lines=tuple(lines))

        return self._change(sheet, decide)

    @job
    def finish(self, sheet: OpenSheet) -> Outcome[OpenSheet]:
        def decide(account: Account) -> Change | None:
            return None if account.entry(sheet.round).is_finished else Change("finish")

        return self._change(sheet, decide)

    @job
    def clear(self, sheet: OpenSheet) -> Outcome[OpenSheet]:
        def decide(account: Account) -> Change:
            sheet.require_version(account.version(sheet.round))
            if not sheet.entry.is_handed_in:
                raise ShukumaError("Nothing has been entered on this sheet.")
            return Change("clear")

        return self._change(sheet, decide)

    @job
    def undo(self, sheet: OpenSheet) -> Outcome[Undone]:
        """One undo too many must not reach a total or a sheet that was settled elsewhere."""
        last = self._records.log.read().account(sheet.player.name).to_undo(sheet.round)

        def decide(account: Account) -> Change:
            sheet.require_version(account.version(sheet.round))
            if not last or not (
                (sheet.typist, last.id) in self._own
                or last.action == "clear"
                or (last.lines and not sheet.entry.is_finished)
            ):
                raise ShukumaError("There is nothing of yours to undo on this sheet.")
            return Change("undo", figure=last.id)

        outcome = self._change(sheet, decide)
        assert last
        restores = last.action in ("sheet", "begin", "clear")
        undone = Undone(outcome.summary, self._described(last), restores)
        return Outcome(undone, notices=outcome.notices)

    def look_again(self, sheet: OpenSheet) -> OpenSheet:
        with gathering_notices():
            return self._sheet(self._records.lineup(), sheet.player.name, sheet.round)

    @job
    def to_check(self) -> Outcome[Table]:
        lineup, spoiled = self._records.lineup(), read_rulings(self._records.path).spoiled
        lexicon = self.referees.of(1).lexicon
        judged = judge_event(self._event, lexicon, lineup, spoiled, lineup.entries())
        return Outcome(audit_table(judged, audit(judged, lineup.ledger.arrangements)))

    def missing(self, number: int) -> list[Player]:
        with gathering_notices():
            lineup = self._records.lineup()
        entered = lineup.entries()
        return [each for each in lineup.playing if SheetId(number, each.name) not in entered]

    def _change(
        self, sheet: OpenSheet, decide: Callable[[Account], Change | None]
    ) -> Outcome[OpenSheet]:
        self.referees.of(sheet.round)  # If the rulings can't be read, nothing is half done.
        is_stale, change = False, None

        def changes(lineup: Lineup) -> list[Change]:
            nonlocal is_stale, change
            name = lineup.admitted(sheet.player.name).name
            account = lineup.ledger.account(name)
            is_stale = account.version(sheet.round) != sheet.version
            change = decide(account)
            return [replace(change, player=name, round=sheet.round)] if change else []

        with gathering_notices():
            now = self._sheet(self._records.change(changes), sheet.player.name, sheet.round)
        if change:
            self._own.add((sheet.typist, now.version))
        if is_stale:
            notify("Somebody else has changed this sheet too, and both are kept. Check its lines.")
        return Outcome(now)

    def _sheet(self, lineup: Lineup, name: str, number: int) -> OpenSheet:
        player = lineup.admitted(name)
        account = lineup.ledger.account(player.name)
        entry = account.entry(number)
        return OpenSheet(
            player, number, entry, self._judged(entry, number), account.version(number)
        )

    def _judged(self, entry: Entry, number: int) -> Sheet:
        sheet, *_ = judge_lines(self.referees.of(number), entry.lines_of("")) or [Sheet("")]
        sheet.plays = [replace(p, word=self.referees.shown(p.word)) for p in sheet.plays]
        return sheet

    def _described(self, change: Change) -> str:
        if change.lines:
            shown = (x._replace(word=self.referees.shown(x.word)) for x in change.lines)
            return ", ".join(map(str, shown))
        return f"the claim of {change.claim}" if change.claim else "the clearing"
