"""Totalling games of tile rummy from the racks left over."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import short_list

PLAYERS = range(2, 5)


class Total(NamedTuple):
    player: str
    games: list[int | None]
    """None for a game that the player sat out."""

    @property
    def score(self) -> int:
        return sum(filter(None, self.games))


def game_scores(left: Mapping[str, int]) -> dict[str, int]:
    """From the value left on each rack. The winner gains what the others lose."""
    if len(left) not in PLAYERS:
        raise ShukumaError(f"A game has 2 to 4 players, and this has {len(left)}. Check the names.")
    winners = [player for player, value in left.items() if not value]
    if len(winners) != 1:
        who = f"{short_list(winners)} all have" if winners else "Nobody has"
        raise ShukumaError(f"{who} an empty rack. Exactly one player goes out: write - for them.")
    return {player: -value if value else sum(left.values()) for player, value in left.items()}


def totals(games: Sequence[Mapping[str, int]]) -> list[Total]:
    players = dict.fromkeys(player for game in games for player in game)
    return [Total(player, [game.get(player) for game in games]) for player in players]
