"""What the searches that extend many routes at once have in common.

Several boards share one frontier, which spreads the cost of each NumPy call. A cell is a tile
of one of those boards: `board * 128 + tile`.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.sizes import on_grid

BATCH = 8  # Boards in one frontier.
CHUNK = 32_768  # Routes extended at once: bounds memory, and stays in the processor's cache.
CELLS = 128
ANY_LETTER = (1 << 26) - 1
NOWHERE = CELLS - 1  # Has no letter, so it stands in for the neighbours that edge tiles lack.

# Until it has seen a block this large freed, glibc hands memory back to the system after each step
# of a search, only to ask for it again at the next.
bytes(8 << 20)


def letter_bits(boards: Sequence[str]) -> NDArray[np.uint32]:
    """For each cell, a bit for each letter that it can be."""
    cells = "".join(on_grid(board).ljust(CELLS) for board in boards)
    faces = np.frombuffer(cells.encode(), dtype=np.uint8)
    letter = np.where(faces >= ord("A"), np.uint32(1) << (faces - ord("A")), 0)
    return np.where(faces == ord(BLANK), ANY_LETTER, letter).astype(np.uint32)
