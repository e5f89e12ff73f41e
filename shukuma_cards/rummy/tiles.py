"""Tiles and melds, and how they are written."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import quoted

COLOURS = {"K": "black", "B": "blue", "O": "orange", "R": "red"}
NUMBERS = range(1, 14)
COPIES = 2
OPENING = 30
JOKER_PENALTY = 30
SHORTEST_MELD = 3

_LETTERS = "".join(COLOURS)


class Tile(NamedTuple):
    colour: int
    number: int

    def __str__(self) -> str:
        return "J" if self == JOKER else f"{_LETTERS[self.colour]}{self.number}"


JOKER = Tile(len(COLOURS), 0)
Meld = tuple[Tile, ...]


def parse_tiles(text: str) -> list[Tile]:
    return [_tile(word) for word in re.split(r"[\s,;]+", text) if word]


def parse_table(text: str) -> list[Meld]:
    melds = [tuple(tiles) for part in re.split("[,;|/\n]", text) if (tiles := parse_tiles(part))]
    require_in_the_set(tile for meld in melds for tile in meld)
    for meld in melds:
        if not (is_group(meld) or is_run(meld)):
            raise ShukumaError(
                f"{quoted(written(meld), 60)} is not a meld. A group is 3 or 4 tiles of one number "
                "in different colours; a run is 3 or more in order in one colour. Put commas "
                "between melds."
            )
    return melds


def _tile(word: str) -> Tile:
    name = word.upper()
    if name in ("J", "JOKER"):
        return JOKER
    # Many sets print the orange tiles yellow.
    match = re.fullmatch("([KBOR])0?([0-9]{1,2})", name.replace("Y", "O"))
    if not match or int(match[2]) not in NUMBERS:
        raise ShukumaError(
            f"{quoted(word)} is not a tile. Write K (black), B (blue), O or Y (orange or yellow) "
            "or R (red) and a number from 1 to 13, such as R7; or J for a joker."
        )
    return Tile(_LETTERS.index(match[1]), int(match[2]))


def written(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def require_in_the_set(tiles: Iterable[Tile]) -> None:
    for tile, copies in Counter(tiles).items():
        if copies > COPIES:
            raise ShukumaError(
                f"{tile} appears {copies} times, but the set has only two. Check it."
            )


def is_group(meld: Sequence[Tile]) -> bool:
    real = [tile for tile in meld if tile != JOKER]
    return (
        SHORTEST_MELD <= len(meld) <= len(COLOURS)
        and len({tile.number for tile in real}) == 1
        and len(set(real)) == len(real)
    )


def is_run(meld: Sequence[Tile]) -> bool:
    """In any order, with jokers in the gaps or at the ends."""
    real = sorted(tile for tile in meld if tile != JOKER)
    return (
        SHORTEST_MELD <= len(meld) <= len(NUMBERS)
        and len({tile.colour for tile in real}) == 1
        and len(set(real)) == len(real)
        and real[-1].number - real[0].number < len(meld)
    )


def penalty(rack: Iterable[Tile]) -> int:
    return sum(JOKER_PENALTY if tile == JOKER else tile.number for tile in rack)
