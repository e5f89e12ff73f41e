"""Total games of tile rummy from the racks left over."""

from collections.abc import Sequence
from dataclasses import dataclass

from shukuma_cards.files.lists.rummy_racks import read_racks, scored_games, typed_rack
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.picking import picking
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.rummy.scoring import Total, totals


@dataclass(frozen=True, kw_only=True)
class RummyScoreRequest:
    files: Sequence[Readable] = ()
    rack: Sequence[str] = ()
    """One more game, as a line for each player."""
    tables: TableOptions = TableOptions()


@job
def score_racks(
    request: RummyScoreRequest, track: Track = untracked
) -> Outcome[list[tuple[int, Total]]]:
    """The summary is each player's rank and total, best first."""
    with picking(request.tables) as picks:
        racks = [rack for file in request.files for rack in read_racks(file, picks)]
    racks += [typed_rack(Field("rack"), "", line) for line in request.rack]
    return Outcome(ranked(totals(scored_games(racks)), lambda total: total.score))
