"""The files in an event's folder: its papers, and the records kept beside the event file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.event import Event, Rulings
from shukuma_cards.events.groups import note_groups_alike
from shukuma_cards.events.late_entry import as_on_roster, note_left_out_of_groups
from shukuma_cards.events.ledger import Change, Ledger
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.events.roster import Roster, with_entrants
from shukuma_cards.files.entry_forms import entry_forms
from shukuma_cards.files.event_lists import copy_name
from shukuma_cards.files.events import event_bytes, read_event_roster, ruled_words, rulings_bytes
from shukuma_cards.files.ledger_file import LedgerFile
from shukuma_cards.files.lists.rosters import read_stored_roster
from shukuma_cards.files.reading.decoding import NamedBytes, loaded
from shukuma_cards.files.records import EVENT, JUDGES_PACK, LEDGER, ROSTER, RULINGS
from shukuma_cards.files.roster_edits import roster_file
from shukuma_cards.files.writing import NewFile, printout
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.example import example_for
from shukuma_cards.render.pages.announcement import announcement_pdf
from shukuma_cards.render.pages.event_papers import Papers
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.pages.judges import judges_pdf
from shukuma_cards.words.solution import solve_cards
from shukuma_cards.words.survey import survey
from shukuma_cards.words.word_list import WordList


class Enrolment(NamedTuple):
    lineup: Lineup
    late: list[Player]
    """Those who are new to an event that had players already."""
    files: list[NewFile]
    """The roster, if it has to be written."""


@dataclass(frozen=True)
class EventFolder:
    path: Path
    source: Path | None
    """The event file that it is printed from, which may be in another folder. None if new."""

    @property
    def private(self) -> Path:
        return self.path / "private"

    @property
    def event_file(self) -> Path:
        return self.private / EVENT

    def note_other_records(self, *, has_entrants: bool) -> None:
        """Say so where the records that will count are not those that the user would expect."""
        source = self.source
        if source and self._is_own(source):
            return
        if source and has_entrants:
            notify(f"The players are entered in a copy of {source}. Score with {self.event_file}")
        for here in filter(Path.is_file, (self.private / RULINGS, self.private / ROSTER)):
            if not source:
                if here.name == RULINGS or not has_entrants:
                    notify(f"{here} was here already, and will count in the new event. Check it.")
            elif (
                there := source.with_name(here.name)
            ).is_file() and here.read_bytes() != there.read_bytes():
                notify(f"{here} differs from {there}. Each folder goes by its own.")

    def history(self, event: Event) -> list[Change]:
        """The log here; or else, for a copy of an event, the log beside the source."""
        changes = LedgerFile(self.private, event).read().changes
        if self.source and not self._is_own(self.source):
            there = LedgerFile(self.source.parent, event).read().changes
            if not changes:
                return there
            if any(c.action not in ("number", "arrange") for c in set(there) - set(changes)):
                notify(f"{self.private / LEDGER} lacks changes that were made to {self.source}.")
        return changes

    def enter(self, given: Roster, ledger: Ledger) -> Enrolment:
        """Put these players on the roster."""
        path = self.private / ROSTER
        old = self._stored(ROSTER, limits.SHEET_BYTES, "roster") if self.source else None
        stored = read_stored_roster(old) if old else Roster()
        roster, kind = list(stored.entrants), stored.team_kind or given.team_kind
        if self.source and not self._is_own(self.source):
            here = {name_key(entrant.name) for entrant in roster}
            there = read_event_roster(self.source).entrants
            roster = with_entrants(roster, [e for e in there if name_key(e.name) not in here])
        before = Lineup(stored._replace(entrants=roster), ledger)
        if given.entrants and not before.has_roster:  # They have handed in sheets already.
            roster = [Entrant(player.name) for player in before]
        entrants = as_on_roster(given.entrants, before)
        roster = with_entrants(roster, entrants)
        lineup = Lineup(Roster(roster, stored.absent, kind), ledger)
        newcomers = [player for player in lineup.playing if not before.find(player.name)]
        note_left_out_of_groups(newcomers, lineup)
        note_groups_alike(before, lineup)
        unchanged = not roster or _lists(path, roster)
        files = [] if unchanged else [roster_file(path, roster, old, kind)]
        return Enrolment(lineup, newcomers * before.has_roster, files)

    def keep_up_log(
        self, event: Event, history: list[Change], lineup: Lineup, arranged: Arrangements
    ) -> None:
        log = LedgerFile(self.private, event)
        log.add(lambda ledger: [] if ledger.changes else history)

        def news(ledger: Ledger) -> list[Change]:
            with gathering_notices():  # They have been given already.
                numbering = Lineup(lineup.roster, ledger).numbering()
            is_new = arranged != lineup.ledger.arrangements
            return numbering + [Change("arrange", arrangements=arranged)] * is_new

        log.add(news)

    def records(self, event: Event, own_list: NamedBytes | None) -> Iterator[NewFile]:
        """The event file, the rulings and the list, where they are not here already."""
        # A new event is always offered, so that the writer refuses it if the name is taken.
        is_new_here = not self.source or not self.event_file.exists()
        copy = self.private / copy_name(own_list.name) if own_list else None
        if is_new_here:
            words = replace(event.words, file=str(copy)) if copy else event.words
            data = event_bytes(replace(event, words=words), self.private)
            yield NewFile(self.event_file, data, owner="an event", secret=True)
        if not (rulings := self.private / RULINGS).exists():
            old = self._stored(RULINGS, limits.TOML_BYTES, "rulings file")
            yield NewFile(rulings, old.data if old else rulings_bytes(Rulings()), owner="an event")
        if own_list and copy:
            if not is_new_here:  # The event file can't change, so the copy takes the name in it.
                copy = self.private / copy_name(event.words.file or "")
            # A list is read by its suffix, and might not be the same list under another.
            is_readable = is_new_here or copy.suffix == own_list.suffix
            if is_readable and not (copy.is_file() and copy.read_bytes() == own_list.data):
                yield NewFile(copy, own_list.data)

    def papers(
        self,
        setup: PageSetup,
        event: Event,
        sealed: WordList,
        entered: Enrolment,
        arranged: Arrangements,
        track: Track,
    ) -> Iterator[NewFile]:
        rounds, shortest = event.all_rounds, event.rules.min_length
        has_rulings = (self.private / RULINGS).exists()
        ruled = ruled_words(
            self.event_file if has_rulings or not self.source else self.source, event
        )
        judging = sealed.with_choice(ruled).judging
        players, lineup = self.path / "players", entered.lineup
        example = example_for(sealed.with_choice(ruled).printing, shortest, but=event.numbers)
        yield printout(
            players / "announcement.pdf", announcement_pdf(setup, event, arranged, example)
        )
        papers = Papers(setup, event, arranged, lineup)
        if late_papers := self.late_papers(entered.late):
            yield printout(late_papers, papers.pdf(rounds, entered.late))
        for number in track(rounds, len(rounds), "Drawing rounds"):
            spare = number - len(event.cards)
            name = f"spare-{spare}" if spare > 0 else f"round-{number}"
            yield printout(players / f"{name}.pdf", papers.pdf([number], lineup.playing))
        cards = list(map(event.card, rounds))
        figures = list(survey(cards, "", sealed.listing, shortest, 1))
        answers = (s.answers() for s in solve_cards(cards, judging, shortest, listing=False))
        lists = track(answers, len(cards), "Listing words")
        pack = judges_pdf(setup, event, figures, judging.name, lists)
        yield printout(self.private / JUDGES_PACK, pack)
        yield from entry_forms(self.private, event, lineup)

    def late_papers(self, late: Sequence[Player]) -> Path | None:
        """Named by their sheets' numbers, so that each batch has a file of its own."""
        ends = dict.fromkeys(str(player.number) for player in (*late[:1], *late[-1:]))
        return self.path / "players" / f"late-{'-'.join(ends)}.pdf" if late else None

    def _is_own(self, event_file: Path) -> bool:
        return event_file.parent.resolve() == self.private.resolve()

    def _stored(self, name: str, limit: int, what: str) -> NamedBytes | None:
        """A record from this folder, or else from beside the source."""
        places = [self.private / name, *([self.source.with_name(name)] if self.source else [])]
        path = next(filter(Path.exists, places), None)
        return loaded(path, limit, what) if path else None


def _lists(path: Path, roster: list[Entrant]) -> bool:
    try:
        with gathering_notices():  # They have been given already.
            return read_stored_roster(path).entrants == roster
    except ShukumaError:
        return False
