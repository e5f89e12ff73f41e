"""An event's log of changes, and what stands after them. Nothing is ever taken out of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.entries import Claim, Entry, TypedLine
from shukuma_cards.game.names import name_key

Action = Literal[
    "number",
    "claim",
    "sheet",
    "begin",
    "line",
    "finish",
    "clear",
    "undo",
    "adjust",
    "withdraw",
    "reinstate",
    "rename",
    "arrange",
]


@dataclass(frozen=True, slots=True)
class Change:
    """docs/files.md says which of these each action has."""

    action: Action
    player: str = ""
    """As they were called at the time."""
    round: int = 0
    figure: int = 0
    text: str = ""
    lines: tuple[TypedLine, ...] = ()
    claim: Claim | None = None
    groups: tuple[str, str] = ("", "")
    """A division and a team."""
    arrangements: Arrangements | None = None
    id: int = 0
    at: str = ""


@dataclass(eq=False)
class Account:
    """All that the log says of one player, under any of their names."""

    name: str
    is_renamed: bool = False
    number: int = 0
    groups: tuple[str, str] = ("", "")
    is_withdrawn: bool = False
    rounds: dict[int, list[Change]] = field(default_factory=dict)
    adjustments: list[Change] = field(default_factory=list)

    def entry(self, round_number: int) -> Entry:
        lines: list[TypedLine] = []
        is_finished, claim = True, None
        for change in self._standing(round_number):
            if change.action in ("sheet", "begin", "clear"):
                lines.clear()
            if change.action in ("claim", "clear"):
                claim = change.claim
            if change.action != "claim":
                lines += change.lines
                is_finished = change.action not in ("begin", "line")
        return Entry(tuple(lines), is_finished or not lines, claim)

    def version(self, round_number: int) -> int:
        """It differs after any change to the sheet."""
        return self.rounds[round_number][-1].id if round_number in self.rounds else 0

    def to_undo(self, round_number: int) -> Change | None:
        return next((c for c in self._standing(round_number)[::-1] if c.action != "finish"), None)

    def last_from_a_file(self, like: Change) -> Change | None:
        earlier = self._standing(like.round)[::-1]
        return next((each for each in earlier if each.action == like.action and each.text), None)

    def _standing(self, round_number: int) -> list[Change]:
        changes = self.rounds.get(round_number, [])
        undone = {change.figure for change in changes if change.action == "undo"}
        return [each for each in changes if each.action != "undo" and each.id not in undone]


class Ledger:
    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self.changes: list[Change] = []
        self.arrangements = Arrangements()
        self._accounts: dict[str, Account] = {}
        self.take(changes)

    @property
    def last_id(self) -> int:
        return self.changes[-1].id if self.changes else 0

    def account(self, name: str) -> Account:
        """An empty one, for a player of whom nothing is known."""
        return self._accounts.get(name_key(name)) or Account(name)

    def accounts(self) -> Iterator[Account]:
        return iter(dict.fromkeys(self._accounts.values()))

    def take(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self.changes.append(change)
            if change.action == "arrange":
                self.arrangements = change.arrangements or Arrangements()
                continue
            if (key := name_key(change.player)) not in self._accounts:
                self._accounts[key] = Account(change.player)
            self._post(self._accounts[key], change)

    def _post(self, account: Account, change: Change) -> None:
        match change.action:
            case "number":
                account.number, account.groups = change.figure, change.groups
            case "withdraw" | "reinstate":
                account.is_withdrawn = change.action == "withdraw"
            case "rename":
                self._rename(account, change.text)
            case "adjust" if change.figure:
                account.adjustments.append(change)
            case "adjust":
                account.adjustments = [a for a in account.adjustments if a.round != change.round]
            case _:
                account.rounds.setdefault(change.round, []).append(change)

    def _rename(self, account: Account, name: str) -> None:
        """If the name is taken, the two are one player, and the sheets of both are kept."""
        kept = self._accounts.setdefault(name_key(name), account)
        kept.name, kept.is_renamed = name, True
        if kept is account:
            return
        for number, changes in account.rounds.items():
            if not kept.entry(number).is_handed_in:
                kept.rounds[number] = changes
        kept.adjustments += account.adjustments
        kept.is_withdrawn |= account.is_withdrawn
        kept.number = min(filter(None, (kept.number, account.number)), default=0)
        self._accounts = {
            k: kept if each is account else each for k, each in self._accounts.items()
        }
