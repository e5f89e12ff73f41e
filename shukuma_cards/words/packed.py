"""Answers in a twentieth of the memory, to keep for later or to send between processes."""

from functools import lru_cache
from typing import NamedTuple

from shukuma_cards.game.answer import Answer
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
        starts = map(_refs, self.starts.split(bytes([END_OF_STARTS])))
        rows = zip(self.words.decode().split(), starts, self.blanks, self.best_starts, strict=False)
        return [Answer(word, refs, blanks, tiles, (best,)) for word, refs, blanks, best in rows]


@lru_cache(maxsize=4096)
def _refs(tiles: bytes) -> tuple[str, ...]:
    return tuple([REFS[tile] for tile in tiles])
