"""A class's card, scored as an event of one round that has nothing secret and no seal."""

from dataclasses import dataclass

from shukuma_cards.events.event import Event
from shukuma_cards.game.card import Card


@dataclass(frozen=True, kw_only=True)
class ClassSet(Event):
    seed: str = ""
    salt: str = ""
    cards: tuple[int, ...] = (1,)
    board: Card
    is_marked: bool = False
    """Whether the board hides its words, which are then marked as found or missed."""

    def card(self, round_number: int) -> Card:
        self.require_round(round_number)
        return self.board
