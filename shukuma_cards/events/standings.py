"""Scoring an event: each round under its own card, and then overall."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from shukuma_cards.errors import blaming
from shukuma_cards.events.entries import Adjustment, ClaimedSheet, Entry, SheetId
from shukuma_cards.events.event import Event
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.game.rules import Rules
from shukuma_cards.notices import notify
from shukuma_cards.referee.game import Sheet, judge_lines
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.standings import (
    Overall,
    Standing,
    overall,
    ranks_by_rank_sum,
    standings,
    standings_by_gain,
)
from shukuma_cards.words.lexicon import Lexicon


@dataclass(frozen=True)
class EventStandings:
    rules: Rules
    players: dict[str, Player]
    entries: dict[SheetId, Entry]
    """Of the rounds that count or break ties."""
    adjustments: list[Adjustment]
    games: dict[int, list[Standing]]
    """By round, tie-breaks included."""
    counting: list[int]
    totals: list[Overall]

    @cached_property
    def played(self) -> list[int]:
        """The rounds that count and have sheets."""
        return [number for number in self.counting if number in self.games]

    @cached_property
    def tie_breaks(self) -> list[int]:
        return [number for number in self.games if number not in self.counting]

    @cached_property
    def by_sheet(self) -> dict[SheetId, Standing]:
        return {SheetId(n, s.sheet.player): s for n, game in self.games.items() for s in game}

    @cached_property
    def unchecked(self) -> set[SheetId]:
        return {sheet for sheet, entry in self.entries.items() if not entry.is_checked}

    @cached_property
    def unchecked_rounds(self) -> set[int]:
        return {sheet.round for sheet in self.unchecked}

    @cached_property
    def missing(self) -> dict[int, list[str]]:
        """By round, those who are still playing and have no sheet."""
        playing = [name for name, player in self.players.items() if not player.is_withdrawn]
        return {n: [x for x in playing if (n, x) not in self.entries] for n in self.counting}

    @cached_property
    def by_division(self) -> dict[str, list[tuple[int, Overall]]]:
        members: dict[str, list[Overall]] = {each.division: [] for each in self.players.values()}
        for total in self.totals:
            members[self.players[total.player].division].append(total)
        return {name: ranked(group, lambda t: -t.rank) for name, group in members.items() if name}

    @cached_property
    def division_ranks(self) -> dict[str, int]:
        return {
            total.player: rank for places in self.by_division.values() for rank, total in places
        }

    @cached_property
    def ties(self) -> list[list[Overall]]:
        """Those who are level before any tie-break."""
        level: dict[int, list[Overall]] = {}
        for total in self.totals:
            figure = total.rank_sum if ranks_by_rank_sum(self.rules) else total.score
            level.setdefault(figure, []).append(total)
        return [group for group in level.values() if len(group) > 1]

    @cached_property
    def unplaced(self) -> set[str]:
        """Those with no sheet in any round, and no points from the director."""
        return self.players.keys() - {sheet.player for sheet in self.by_sheet}

    def has_played(self, player: str) -> bool:
        return any((number, player) in self.entries for number in self.games)

    def by_gain(self, previous: Mapping[str, int]) -> list[Standing]:
        return standings_by_gain(
            [_all_rounds(total) for total in self.totals], previous, self.unplaced
        )


def _all_rounds(total: Overall) -> Sheet:
    finds = {word: starts for sheet in total.sheets for word, starts in sheet.finds.items()}
    return Sheet(total.player, score=total.score, finds=finds)


def judge_event(
    event: Event,
    lexicon: Lexicon,
    lineup: Lineup,
    spoiled: Sequence[int],
    entries: Mapping[SheetId, Entry],
    only_round: int | None = None,
    judge: Callable[[SheetId, Entry], Sheet] | None = None,
) -> EventStandings:
    """A caller that asks often gives a `judge` that remembers."""
    counting, deciders = ([only_round], []) if only_round else counting_rounds(event, spoiled)
    adjustments = [each for each in lineup.adjustments() if each.sheet.round in counting + deciders]
    concerned = {sheet.player for sheet in (*entries, *(each.sheet for each in adjustments))}
    players = {each.name: each for each in lineup if each.is_listed or each.name in concerned}
    entries = {sheet: e for sheet, e in entries.items() if sheet.round in counting + deciders}
    games = {}
    for number in sorted(counting + deciders):
        referee = Referee(event.card(number), lexicon, event.rules)
        sheets = {
            sheet.player: judge(sheet, e) if judge else judged_sheet(referee, sheet.player, e)
            for sheet, e in entries.items()
            if sheet.round == number
        }
        _adjust(sheets, [each for each in adjustments if each.sheet.round == number], event.rules)
        if sheets:
            games[number] = standings(list(sheets.values()), event.rules)
    played, tie_breaks = ([games[n] for n in some if n in games] for some in (counting, deciders))
    totals = overall(list(players), played, event.rules, tie_breaks)
    return EventStandings(event.rules, players, entries, adjustments, games, counting, totals)


def judged_sheet(referee: Referee, player: str, entry: Entry) -> Sheet:
    if claim := entry.standing_claim:
        return ClaimedSheet(player, score=claim.score or 0, claim=claim)
    return judge_lines(referee, entry.lines_of(player))[0]


def _adjust(sheets: dict[str, Sheet], adjustments: list[Adjustment], rules: Rules) -> None:
    """Points count even if the sheet was lost. A place in the round needs a sheet."""
    for (_, player), points, _ in adjustments:
        if player in sheets or not ranks_by_rank_sum(rules):
            sheets.setdefault(player, Sheet(player)).score += points


def counting_rounds(event: Event, spoiled: Sequence[int]) -> tuple[list[int], list[int]]:
    """The rounds that count, and the spares left over to break ties."""
    for number in spoiled:
        with blaming("rulings.toml, spoiled"):
            event.require_round(number)
    sound = [number for number in event.all_rounds if number not in spoiled]
    if len(sound) < len(event.cards):
        notify("A spoiled round has no spare card to replace it, so fewer rounds count.")
    return sound[: len(event.cards)], sound[len(event.cards) :]
