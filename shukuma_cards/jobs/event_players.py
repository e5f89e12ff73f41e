"""The director's decisions about one player: to withdraw them, rename them, or adjust a score."""

from dataclasses import dataclass
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_between
from shukuma_cards.events.ledger import Change
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.files.reading.cells import checked_name
from shukuma_cards.files.records import ROSTER
from shukuma_cards.game.names import storable
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.messages import Field, quoted
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.standings import ranks_by_rank_sum


@dataclass(frozen=True, kw_only=True)
class WithdrawRequest:
    event: Path
    name: str
    undo: bool = False


@dataclass(frozen=True, kw_only=True)
class RenameRequest:
    event: Path
    old: str
    new: str


@dataclass(frozen=True, kw_only=True)
class AdjustRequest:
    event: Path
    name: str
    round_number: int
    points: int
    """0 cancels the player's adjustments in that round."""
    why: str


@job
def withdraw_player(request: WithdrawRequest, track: Track = untracked) -> Outcome[Player]:
    name = storable(request.name)

    def decide(lineup: Lineup) -> list[Change]:
        player = lineup.named(name)
        is_logged = lineup.ledger.account(player.name).is_withdrawn
        if request.undo and lineup.has_roster and not lineup.is_on_roster(player):
            raise ShukumaError(
                f"{quoted(player.name)} is marked as withdrawn in {ROSTER}, or was taken out of "
                "it. Put them back there."
            )
        if is_logged != request.undo:
            notify(
                f"{quoted(player.name)} {'had not' if request.undo else 'had already'} withdrawn."
            )
            return []
        return [Change("reinstate" if request.undo else "withdraw", player.name)]

    return Outcome(EventRecords(request.event).change(decide).named(name))


@job
def rename_player(request: RenameRequest, track: Track = untracked) -> Outcome[Player]:
    old, new = storable(request.old), checked_name(storable(request.new), "The new name")
    if not new:
        raise ShukumaError("The new name is blank. Give one, in quotes if it has a space.")

    def decide(lineup: Lineup) -> list[Change]:
        player, other = lineup.named(old), lineup.find(new)
        if other and other != player:
            _require_one_person(lineup, player, other, new)
        return [Change("rename", player.name, text=new)] * (player.name != new)

    return Outcome(EventRecords(request.event).change(decide).named(new))


def _require_one_person(lineup: Lineup, player: Player, other: Player, new: str) -> None:
    """A misspelling, with no roster to catch it; or a name that was changed in the roster."""
    rounds = [
        sheet.round for sheet in lineup.entries() if sheet.player in (player.name, other.name)
    ]
    if lineup.is_on_roster(player) or len(set(rounds)) < len(rounds):
        whose = "another player's name" if other.name == new else f"a name of {quoted(other.name)}"
        raise ShukumaError(f"{quoted(new)} is already {whose}. Add an initial to tell them apart.")
    notify(f"{quoted(player.name)} and {quoted(other.name)} are now one player.")


@job
def adjust_score(request: AdjustRequest, track: Track = untracked) -> Outcome[Player]:
    records, name, why = EventRecords(request.event), storable(request.name), storable(request.why)
    rules, number, points = records.event.rules, request.round_number, request.points
    records.event.require_round(number)
    require_between(Field("points"), points, -limits.POINTS, limits.POINTS)
    if not why or len(why) > limits.TITLE_LENGTH:
        raise ShukumaError(
            Field("why"),
            f" is printed in the results. Give a reason of up to {limits.TITLE_LENGTH} characters.",
        )

    def decide(lineup: Lineup) -> list[Change]:
        player = lineup.named(name)
        account = lineup.ledger.account(player.name)
        earlier = [each for each in account.adjustments if each.round == number]
        if not points and not earlier:
            raise ShukumaError(
                f"{quoted(player.name)} has no adjustment to cancel in round {number}. Give ",
                Field("points"),
                " to add, or with a minus sign to take away.",
            )
        if points and earlier:
            notify(
                f"With those before it, round {number} is now adjusted by "
                f"{points + sum(each.figure for each in earlier):+,}. ",
                Field("points", "0"),
                " cancels them all.",
            )
        if points and rules.variation == "longest":
            notify("This event goes by the longest word, so points change no place.")
        elif points and not account.entry(number).is_handed_in:
            fate = "once there is one" if ranks_by_rank_sum(rules) else "all the same"
            notify(f"{quoted(player.name)} has no sheet in round {number}. This counts {fate}.")
        return [Change("adjust", player.name, number, points, why)]

    return Outcome(records.change(decide).named(name))
