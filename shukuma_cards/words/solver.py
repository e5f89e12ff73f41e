"""Every word on a board, found by extending a whole frontier of routes one tile at a time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.grid import NEIGHBOURS, TILES
from shukuma_cards.words.frontier import ANY_LETTER, CELLS, CHUNK, NOWHERE, letter_bits
from shukuma_cards.words.trie import Trie

_UNSORTED_FINDS = 1_000_000

# A find is one integer, so that one sort orders finds by board, word, start and blanks.
_START_SHIFT, _WORD_SHIFT, _BOARD_SHIFT = 3, 10, 40
# A route's used tiles are 104 bits: `low`, and the top of `high`. Its start and its count of
# blanks take the bottom of `high`, just as they lie in a find.
_ORIGIN = (1 << _WORD_SHIFT) - 1
_BLANK_COUNT = (1 << _START_SHIFT) - 1
_LOW = np.array([1 << tile if tile < 64 else 0 for tile in range(CELLS)], dtype=np.uint64)
_HIGH = np.array(
    [1 << (tile - 40) if 64 <= tile < len(TILES) else 0 for tile in range(CELLS)], dtype=np.uint64
)
_AROUND = np.full((6, CELLS), NOWHERE, dtype=np.intp)
for _tile, _others in enumerate(NEIGHBOURS):
    _AROUND[: len(_others), _tile] = _others


class Finds(NamedTuple):
    """One board's finds, by word and then start, each with the fewest blanks from that start."""

    word: NDArray[np.int64]
    start: NDArray[np.int64]
    blanks: NDArray[np.int64]


class _Routes(NamedTuple):
    node: NDArray[np.intp]
    cell: NDArray[np.intp]
    low: NDArray[np.uint64]
    high: NDArray[np.uint64]


def find_words(boards: Sequence[str], trie: Trie, most_blanks: int | None = None) -> list[Finds]:
    keys = _Search(boards, trie, most_blanks).run()
    edges = keys.searchsorted(np.arange(1, len(boards)) << _BOARD_SHIFT)
    return [
        Finds(
            (part & ((1 << _BOARD_SHIFT) - 1)) >> _WORD_SHIFT, part >> _START_SHIFT & 127, part & 7
        )
        for part in np.split(keys, edges)
    ]


class _Search:
    def __init__(self, boards: Sequence[str], trie: Trie, most_blanks: int | None) -> None:
        self.trie, self.most_blanks = trie, most_blanks
        self.budget = limits.SOLVER_ROUTES * len(boards)
        self.finds: list[NDArray[np.int64]] = [np.zeros(0, dtype=np.int64)]
        self.unsorted = 0
        self.bits = letter_bits(boards)
        self.around = np.hstack([_AROUND + board * CELLS for board in range(len(boards))])
        self.bits_around = self.bits[self.around]
        self.bits_near = np.bitwise_or.reduce(self.bits_around)
        self.low, self.high = np.tile(_LOW, len(boards)), np.tile(_HIGH, len(boards))

    def run(self) -> NDArray[np.int64]:
        cell = np.flatnonzero(self.bits & self.trie.mask[0])
        start = (cell % CELLS << _START_SHIFT).astype(np.uint64)
        root = np.zeros(len(cell), dtype=np.intp)
        waiting = self._land(_Routes(root, cell, self.low[cell], self.high[cell] | start))
        while waiting:
            waiting += self._land(self._step(waiting.pop()))
        return self._sorted_finds()

    def _step(self, routes: _Routes) -> _Routes:
        """Move to each unused neighbour that could carry the next letter."""
        wanted = self.trie.mask.take(routes.node)
        fits = (self.bits_around.take(routes.cell, axis=1) & wanted) != 0
        ways = [side.nonzero()[0] for side in fits]
        cell = np.concatenate(
            [side.take(routes.cell.take(way)) for side, way in zip(self.around, ways, strict=True)]
        )
        way = np.concatenate(ways)
        low, high = routes.low.take(way), routes.high.take(way)
        new_low, new_high = self.low.take(cell), self.high.take(cell)
        free = (((low & new_low) | (high & new_high)) == 0).nonzero()[0]
        low |= new_low
        high |= new_high
        node = routes.node.take(way.take(free))
        return _Routes(node, cell.take(free), low.take(free), high.take(free))

    def _land(self, routes: _Routes) -> list[_Routes]:
        """Read the letter of each route's last tile. Note words; return routes that can go on."""
        trie = self.trie
        bit = self.bits.take(routes.cell)
        is_blank = bit == ANY_LETTER
        lettered, blank = (~is_blank).nonzero()[0], is_blank.nonzero()[0]
        routes.high[blank] += np.uint64(1)
        if self.most_blanks is not None:
            blank = blank[routes.high[blank] & _BLANK_COUNT <= self.most_blanks]

        node, way = trie.children(routes.node, bit, lettered, blank)
        cell = routes.cell.take(way)
        self._spend(len(node))

        word = trie.word.take(node)
        ends = (word >= 0).nonzero()[0]
        origin = routes.high.take(way.take(ends)).view(np.int64) & _ORIGIN
        board = cell.take(ends) >> 7 << _BOARD_SHIFT
        self._note(board | word.take(ends).astype(np.int64) << _WORD_SHIFT | origin)

        alive = ((trie.mask.take(node) & self.bits_near.take(cell)) != 0).nonzero()[0]
        parts = (alive[at : at + CHUNK] for at in range(0, len(alive), CHUNK))
        return [
            _Routes(node.take(part), cell.take(part), routes.low.take(by), routes.high.take(by))
            for part in parts
            for by in [way.take(part)]
        ]

    def _spend(self, routes: int) -> None:
        self.budget -= routes
        if self.budget < 0:
            raise ShukumaError(
                f"The search passed its budget of {limits.SOLVER_ROUTES:,} routes. "
                "Use a board with more varied letters, or a list with fewer repetitive words."
            )

    def _note(self, finds: NDArray[np.int64]) -> None:
        self.finds.append(finds)
        self.unsorted += len(finds)
        if self.unsorted > _UNSORTED_FINDS:
            self.finds, self.unsorted = [self._sorted_finds()], 0

    def _sorted_finds(self) -> NDArray[np.int64]:
        keys = np.concatenate(self.finds)
        keys.sort()
        fewest_blanks = np.ones(len(keys), dtype=bool)
        fewest_blanks[1:] = (keys[1:] ^ keys[:-1]) >> _START_SHIFT != 0
        return keys[fewest_blanks]
