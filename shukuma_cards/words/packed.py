"""Answers as a few strings of bytes, to keep for later or to send between processes."""

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from shukuma_cards.game.answer import Answer, answers_of
from shukuma_cards.game.grid import REFS

END_OF_STARTS = 255


class PackedAnswers(NamedTuple):
    words: bytes
    """With spaces between."""
    starts: bytes
    """Each word's tiles, and then END_OF_STARTS."""
    blanks: bytes
    best_starts: bytes

    def unpacked(self, tiles: str) -> list[Answer]:
        words, routes = self.words.decode().split(), zip(self.best_starts)
        starts = map(_refs, self.starts.split(bytes([END_OF_STARTS])))
        return answers_of(len(words), words, starts, self.blanks, repeat(tiles), routes)


@lru_cache(maxsize=16_384)
def _refs(tiles: bytes) -> tuple[str, ...]:
    return tuple([REFS[tile] for tile in tiles])
