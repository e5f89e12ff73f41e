"""The 104 tiles that every deal is made from."""

from collections import Counter

BLANK = "*"
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_COPIES = {"E": 12, "AI": 9, "O": 8, "NRT*": 6, "DLSU": 4, "G": 3, "BCFHMPVWY": 2, "JKQXZ": 1}
BAG = "".join(sorted("".join(letters * copies for letters, copies in _COPIES.items())))


def beyond_bag(tiles: str) -> Counter[str]:
    return Counter(tiles) - Counter(BAG)


def left_in_bag(tiles: str) -> Counter[str]:
    return Counter(BAG) - Counter(tiles)
