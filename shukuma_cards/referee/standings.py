"""Who won: ranks in one game, and over the rounds of an event."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from shukuma_cards import limits
from shukuma_cards.game.names import name_key
from shukuma_cards.game.rules import Rules
from shukuma_cards.referee.game import Sheet
from shukuma_cards.referee.ranks import ranked


@dataclass(frozen=True)
class Standing:
    sheet: Sheet
    rank: int | None
    """None when ranking by gain and the player has no previous score."""
    previous: int | None = None
    gain: float | None = None
    """In per cent."""


@dataclass(frozen=True)
class Overall:
    player: str
    rank: int
    rounds: tuple[Standing | None, ...]
    """None where the sheet is missing."""
    rank_sum: int

    @property
    def sheets(self) -> list[Sheet]:
        return [standing.sheet for standing in self.rounds if standing]

    @property
    def score(self) -> int:
        return sum(sheet.score for sheet in self.sheets)


def merit_of(sheet: Sheet, rules: Rules) -> tuple[int, int]:
    if rules.variation == "longest":
        return 0, sheet.longest
    if rules.variation == "score" and sheet.score >= rules.limit:
        # An adjustment may lift a claim over the limit, when nobody has counted its words.
        return 1, -(sheet.words or limits.SHEET_ROWS)
    return 0, sheet.score


def standings(sheets: Sequence[Sheet], rules: Rules) -> list[Standing]:
    return [Standing(sheet, rank) for rank, sheet in ranked(sheets, lambda s: merit_of(s, rules))]


def standings_by_gain(
    sheets: Sequence[Sheet], previous: Mapping[str, int], absent: Collection[str] = ()
) -> list[Standing]:
    by_key = {name_key(name): score for name, score in previous.items()}
    before = {sheet.player: by_key.get(name_key(sheet.player)) for sheet in sheets}
    gains = {
        sheet.player: Fraction(100 * (sheet.score - old), old)
        for sheet in sheets
        if (old := before[sheet.player])
    }
    rated = ranked(
        [s for s in sheets if s.player in gains],
        lambda s: (s.player not in absent, gains[s.player]),
    )
    return [
        Standing(sheet, rank, before[sheet.player], float(gains[sheet.player]))
        for rank, sheet in rated
    ] + [Standing(s, None, before[s.player]) for s in sheets if s.player not in gains]


def ranks_by_rank_sum(rules: Rules) -> bool:
    return rules.variation in ("score", "longest")


def overall(
    players: Sequence[str],
    rounds: Sequence[Sequence[Standing]],
    rules: Rules,
    tie_breaks: Sequence[Sequence[Standing]] = (),
) -> list[Overall]:
    """A missing sheet ranks last in its round, below every sheet handed in."""

    def by_player(games: Sequence[Sequence[Standing]]) -> list[dict[str, Standing]]:
        return [{standing.sheet.player: standing for standing in game} for game in games]

    def ranks(player: str, games: list[dict[str, Standing]]) -> list[int]:
        return [game[player].rank or 0 if player in game else len(game) + 1 for game in games]

    played, deciders = by_player(rounds), by_player(tie_breaks)

    def merit(player: str) -> tuple[int, ...]:
        score = sum(game[player].sheet.score for game in played if player in game)
        first = -sum(ranks(player, played)) if ranks_by_rank_sum(rules) else score
        has_a_sheet = any(player in game for game in (*played, *deciders))
        return has_a_sheet, first, *(-rank for rank in ranks(player, deciders))

    return [
        Overall(player, rank, tuple(g.get(player) for g in played), sum(ranks(player, played)))
        for rank, player in ranked(players, merit)
    ]
