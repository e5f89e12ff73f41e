"""Total games of tile rummy from the racks left over."""

from collections.abc import Sequence
from dataclasses import dataclass

from shukuma_cards.files.decoding import Readable
from shukuma_cards.files.rummy_racks import read_racks, scored_games, typed_rack
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.rummy.scoring import Total, totals


@dataclass(frozen=True, kw_only=True)
class RummyScoreRequest:
    files: Sequence[Readable] = ()
    rack: Sequence[str] = ()
    """One more game, as a line for each player."""


@job
def score_racks(
    request: RummyScoreRequest, track: Track = untracked
) -> Outcome[list[tuple[int, Total]]]:
    """The summary is each player's rank and total, best first."""
    racks = [rack for file in request.files for rack in read_racks(file)]
    racks += [typed_rack(Field("rack"), "", line) for line in request.rack]
    return Outcome(ranked(totals(scored_games(racks)), lambda total: total.score))
