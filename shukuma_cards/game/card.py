"""A card: 104 tiles laid on the grid, and what it is known by."""

from dataclasses import dataclass

from shukuma_cards import limits
from shukuma_cards.arguments import as_int, as_text
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.bag import ALPHABET, BLANK
from shukuma_cards.game.grid import ROWS, TILES


@dataclass(frozen=True, slots=True)
class Card:
    tiles: str
    """The letters from A2 to K18, with `*` for a blank."""
    number: int | None = None
    """The game number; None for a board that was not dealt."""
    seed: str = ""
    seal: str = ""
    """The first four digits of an event's seal, which its cards carry in place of the seed."""
    words: tuple[str, ...] = ()
    """Words that count on this board, whatever the list."""

    def __post_init__(self) -> None:
        as_text("A board's tiles", self.tiles)
        if self.number is not None and type(self.number) is not int:
            object.__setattr__(self, "number", as_int("A card's number", self.number))
        if len(self.tiles) != len(TILES) or not set(self.tiles) <= set(ALPHABET + BLANK):
            raise ShukumaError(f"A board is {len(TILES)} tiles, each a capital A to Z or *.")
        if (blanks := self.tiles.count(BLANK)) > limits.BLANKS:
            raise ShukumaError(
                f"The board has {blanks} blanks, and the limit is six. Make the others letters."
            )

    @property
    def rows(self) -> list[str]:
        return [self.tiles[row[0] : row[-1] + 1] for row in ROWS]

    @property
    def code(self) -> str:
        """`#006`, or `7F3A-417` in an event; empty for a board that was not dealt."""
        if self.number is None:
            return ""
        return f"{self.seal}-{self.number:03}" if self.seal else f"#{self.number:03}"
