"""Who is in an event: the roster, as the log has numbered, renamed and withdrawn its players."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.entries import Adjustment, Entry, SheetId
from shukuma_cards.events.event import Event
from shukuma_cards.events.ledger import Change, Ledger
from shukuma_cards.events.roster import Roster, require_room_for
from shukuma_cards.game.letters import fold
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.messages import Field, for_terminals, quoted, short_list, suggestion
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line


class Player(NamedTuple):
    name: str
    division: str = ""
    team: str = ""
    number: int = 0
    """The one on their scoresheets."""
    is_withdrawn: bool = False
    is_listed: bool = True
    """Those who are not are in the results only if they have a sheet."""


class Lineup:
    def __init__(self, roster: Roster, ledger: Ledger) -> None:
        self.roster, self.ledger = roster, ledger
        self._players: dict[str, Player] = {}
        self._last_number = max((account.number for account in ledger.accounts()), default=0)
        for entrant in roster.entrants:
            if twin := self.find(entrant.name):
                notify(
                    f"{quoted(twin.name)} is on the roster under two names, and is one player. If "
                    "they are two people, add an initial to the newcomer."
                )
            self._add(entrant)
        for entrant in roster.absent:
            self._add(entrant, has_left=True)
        for account in ledger.accounts():
            self._add(
                Entrant(account.name, *account.groups), has_left=self.has_roster, is_listed=False
            )

    def __iter__(self) -> Iterator[Player]:
        return iter(self._players.values())

    @property
    def has_roster(self) -> bool:
        return bool(self.roster.entrants or self.roster.absent)

    @property
    def playing(self) -> list[Player]:
        return [player for player in self if not player.is_withdrawn]

    def _add(self, entrant: Entrant, *, has_left: bool = False, is_listed: bool = True) -> Player:
        account = self.ledger.account(entrant.name)
        if (key := name_key(account.name)) not in self._players:
            self._last_number += not account.number
            self._players[key] = Player(
                account.name if account.is_renamed else entrant.name,
                entrant.division,
                entrant.team,
                account.number or self._last_number,
                has_left or account.is_withdrawn,
                (is_listed and not has_left) or account.is_withdrawn,
            )
        return self._players[key]

    def is_on_roster(self, player: Player) -> bool:
        return any(self.find(entrant.name) == player for entrant in self.roster.entrants)

    def every_name(self) -> list[str]:
        """Old ones too."""
        logged = (change.player for change in self.ledger.changes if change.action == "rename")
        return [*(player.name for player in self), *logged]

    def numbering(self) -> list[Change]:
        """What the log lacks. Once there, it outlives the sorting or loss of a roster's rows."""
        return [
            Change("number", each.name, figure=each.number, groups=(each.division, each.team))
            for each in self
            for account in [self.ledger.account(each.name)]
            if not account.number or account.groups != (each.division, each.team)
        ]

    def find(self, name: str) -> Player | None:
        """Under any name that they have had."""
        return self._players.get(name_key(self.ledger.account(name).name))

    def with_number(self, typed: str) -> Player | None:
        match = re.fullmatch(r"#? ?([0-9]{1,6})", typed)
        return next((each for each in self if match and each.number == int(match[1])), None)

    def named(self, name: str) -> Player:
        """By their whole name, or their sheet's number."""
        if player := self.find(name) or self.with_number(name):
            return player
        remedy = self._nearest(name) if self._players else "It has no roster, and no sheets yet."
        raise ShukumaError(f"{quoted(name)} is not in this event. {remedy}")

    def admitted(self, name: str) -> Player:
        """With no roster, anybody who hands in a sheet is playing."""
        if player := self.find(name):
            return player
        if self.has_roster:
            raise ShukumaError(
                f"{quoted(name)} is not on the roster. {self._nearest(name)} Correct it, or add "
                "the player",
                for_terminals(" to roster.csv"),
                ", even if they have since withdrawn.",
            )
        require_room_for(len(self._players) + 1)
        return self._add(Entrant(name))

    def _nearest(self, name: str) -> str:
        if len(found := self.matching(name)) == 1:
            return f"Did you mean {quoted(found[0].name)}?"
        return suggestion(name, [player.name for player in self])

    def matching(self, typed: str) -> list[Player]:
        """By a whole name, a sheet's number, or the first letters of any words in a name."""
        wanted, whole = _words(typed), self.find(typed)
        # Spaces are nothing to a name, but `Team 2 0` is a claim of 0, and not Team 20.
        if whole and (_words(whole.name) == wanted or not re.search("[0-9] [0-9]", typed)):
            return [whole]
        if re.fullmatch("#? ?[0-9]+", typed):
            return list(filter(None, [self.with_number(typed)]))
        if not wanted or not self.has_roster or re.match("#? ?[0-9]+ [0-9]", typed):
            return []
        found = [each for each in self if _begin(wanted, _words(each.name))]
        if not found and len(wanted) == 1:
            found = [each for each in self if wanted[0] in fold(each.name)]
        return [each for each in found if not each.is_withdrawn] or found

    def meant_by(self, name: str) -> Player | None:
        """In a file, where only whole words of a name will do, and must fit just one player."""
        if player := self.find(name) or self.with_number(name):
            return player
        wanted = set(_words(name)) if self.has_roster else set()
        found = [each for each in self if wanted and wanted <= set(_words(each.name))]
        return found[0] if len(found) == 1 else None

    def entries(self) -> dict[SheetId, Entry]:
        return {
            SheetId(number, player.name): entry
            for player in self
            for account in [self.ledger.account(player.name)]
            for number in account.rounds
            if (entry := account.entry(number)).is_handed_in
        }

    def adjustments(self) -> list[Adjustment]:
        made = (
            Adjustment(SheetId(change.round, player.name), change.figure, change.text)
            for player in self
            for change in self.ledger.account(player.name).adjustments
        )
        return sorted(made, key=lambda each: each.sheet.round)

    def sheet_for(self, event: Event, name: str, number: int | None, place: str) -> SheetId:
        """Whose a line or a claim from a file is, and of which round."""
        with blaming(place):
            player = self.admitted(name)
            if number is None and len(event.numbers) > 1:
                raise ShukumaError(
                    "this line has no round. Add a Round column, or ",
                    Field("round_number", "N"),
                    ".",
                )
            number = 1 if number is None else number
            event.require_round(number)
        return SheetId(number, player.name)

    def sheets_in(self, event: Event, lines: Iterable[Line]) -> dict[SheetId, list[Line]]:
        """A row with no word is only the entry workbook's blank form, so it is no sheet."""
        owners: dict[tuple[str, int | None], SheetId] = {}
        sheets: dict[SheetId, list[Line]] = {}
        for line in (line for line in lines if line.word):
            if (key := (line.player, line.round)) not in owners:
                owners[key] = self.sheet_for(event, *key, line.place)
            sheets.setdefault(owners[key], []).append(line)
        spellings = {(sheet, name_key(name)) for (name, _), sheet in owners.items()}
        if len(spellings) > len(sheets):
            doubled = [sheet for sheet, _ in spellings]
            names = sorted({quoted(each.player) for each in sheets if doubled.count(each) > 1})
            notify(f"One round has lines under two names of {short_list(names)}. Both count.")
        return sheets


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub("['’]", "", fold(name)))


def _begin(wanted: list[str], words: list[str]) -> bool:
    """Each begins a different word. A number must be whole, so that Team 1 is not Team 12."""
    for part in sorted(wanted, key=len, reverse=True):
        fits = [w for w in words if w == part or (w.startswith(part) and not part.isdigit())]
        if not fits:
            return False
        words.remove(min(fits, key=len))
    return True
