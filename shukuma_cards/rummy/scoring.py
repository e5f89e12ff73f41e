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
    """From the value left on each rack. The winner gains what the others lose.

    With nobody out, the lowest rack wins, and its value is taken off every other. Equal lowest
    racks share the gain, and drop any odd points.
    """
    if len(left) not in PLAYERS:
        raise ShukumaError(f"A game has 2 to 4 players, and this has {len(left)}. Check the names.")
    lowest = min(left.values())
    winners = [player for player, value in left.items() if value == lowest]
    if not lowest and len(winners) > 1:
        raise ShukumaError(
            f"{short_list(winners)} all have an empty rack, but only one player can go out. "
            "Give the others' tiles."
        )
    gain = sum(value - lowest for value in left.values()) // len(winners)
    return {player: lowest - value or gain for player, value in left.items()}


def totals(games: Sequence[Mapping[str, int]]) -> list[Total]:
    players = dict.fromkeys(player for game in games for player in game)
    return [Total(player, [game.get(player) for game in games]) for player in players]
