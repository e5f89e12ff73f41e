"""Long words that may be on a board, found quicker than the solver would find them.

It is the solver's search with less to remember. A route never turns straight back, nor takes a
blank twice, but it may cross itself. So each lead has still to be traced.
"""

from collections.abc import Sequence

import numpy as np

from shukuma_cards.game.grid import NEIGHBOURS, TILES
from shukuma_cards.words.frontier import ANY_LETTER, CELLS, CHUNK, NOWHERE, letter_bits
from shukuma_cards.words.trie import Trie

_MOST_ROUTES = 200_000  # For each board: ten times what is usual.
_SIDES = 5

# A move is onto a tile, and is known by that and the tiles that may follow. A route may begin
# towards any of six, so each tile has two opening moves.
_OPENINGS = [
    (tile, half) for tile in TILES for half in (NEIGHBOURS[tile][:3], NEIGHBOURS[tile][3:])
]
_STEPS = [(before, tile) for before in TILES for tile in NEIGHBOURS[before]]
_MOVES = [
    *_OPENINGS,
    *((tile, tuple(x for x in NEIGHBOURS[tile] if x != before)) for before, tile in _STEPS),
    (NOWHERE, ()),
]
_NUMBERS = {step: number for number, step in enumerate(_STEPS, len(_OPENINGS))}
_TILE = np.array([tile for tile, _ in _MOVES])
_NEXT = np.array(
    [
        [*(_NUMBERS[tile, x] for x in onward), *[len(_MOVES) - 1] * _SIDES][:_SIDES]
        for tile, onward in _MOVES
    ]
).T


def leads(boards: Sequence[str], trie: Trie, over: int) -> set[tuple[int, int, int]] | None:
    """Each as a board, a word's place in the trie's list, and the tile on which it would end.

    None if there are too many routes, as where one can go round and round a patch of one letter.
    """
    tiles = letter_bits(boards).reshape(len(boards), CELLS)
    is_blank, budget = tiles == ANY_LETTER, _MOST_ROUTES * len(boards)
    # A bit for each of a board's blanks.
    blanks = (is_blank << is_blank.cumsum(axis=1)).astype(np.uint8).take(_TILE, axis=1).ravel()
    bits, firsts = tiles.take(_TILE, axis=1).ravel(), np.arange(len(boards))[:, None] * len(_MOVES)
    onward = (_NEXT[:, None, :] + firsts).reshape(_SIDES, -1)
    bits_onward = bits.take(onward)
    bits_near = np.bitwise_or.reduce(bits_onward)

    move = (np.arange(len(_OPENINGS)) + firsts).ravel()
    move = move[bits.take(move) & trie.mask[0] != 0]
    waiting = [(1, np.zeros_like(move), move, np.zeros(len(move), dtype=np.uint8))]
    found: set[tuple[int, int, int]] = set()
    while waiting:
        length, node, move, used = waiting.pop()
        blank = blanks.take(move)
        on_letter, on_blank = (blank == 0).nonzero()[0], (blank & ~used != 0).nonzero()[0]
        node, parent = trie.children(node, bits.take(move), on_letter, on_blank)
        move, wanted = move.take(parent), trie.mask.take(node)
        used |= blank
        if (budget := budget - len(node)) < 0:
            return None
        if length > over:
            ends = (trie.word.take(node) >= 0).nonzero()[0]
            board, last = np.divmod(move.take(ends), len(_MOVES))
            words = trie.word.take(node.take(ends))
            found.update(zip(board.tolist(), words.tolist(), _TILE[last].tolist(), strict=True))
        alive = (wanted & bits_near.take(move) != 0).nonzero()[0]
        for at in range(0, len(alive), CHUNK):
            part = alive[at : at + CHUNK]
            here = move.take(part)
            fits = bits_onward.take(here, axis=1) & wanted.take(part) != 0
            ways = [side.nonzero()[0] for side in fits]
            there = [side.take(here.take(x)) for side, x in zip(onward, ways, strict=True)]
            way = part.take(np.concatenate(ways))
            routes = node.take(way), np.concatenate(there), used.take(parent.take(way))
            waiting.append((length + 1, *routes))
    return found
