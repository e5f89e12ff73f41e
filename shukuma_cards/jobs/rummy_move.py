"""Find the move that plays most tiles."""

from dataclasses import dataclass
from typing import NamedTuple

from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.progress import Track, untracked
from shukuma_cards.rummy.solver import Move, best_move
from shukuma_cards.rummy.tiles import Tile, parse_table, parse_tiles


@dataclass(frozen=True, kw_only=True)
class MoveRequest:
    rack: str
    table: str = ""
    opening: bool = False


class BestMove(NamedTuple):
    rack: list[Tile]
    move: Move


@job
def find_move(request: MoveRequest, track: Track = untracked) -> Outcome[BestMove]:
    rack = parse_tiles(request.rack)
    return Outcome(
        BestMove(rack, best_move(parse_table(request.table), rack, opening=request.opening))
    )
