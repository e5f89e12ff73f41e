"""Print a scoresheet for tile rummy."""

from dataclasses import dataclass
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.writing import printout, write_files
from shukuma_cards.jobs.options import PageOptions, TableOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.jobs.picking import names_in
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked
from shukuma_cards.render.pages.rummy_sheets import rummy_scoresheet_pdf
from shukuma_cards.rummy.scoring import PLAYERS


@dataclass(frozen=True, kw_only=True)
class RummyScoresheetRequest:
    players: int | Readable = PLAYERS[-1]
    """How many, or a roster."""
    copies: int = 1
    output: Path | None = None
    page: PageOptions = PageOptions()
    tables: TableOptions = TableOptions()


@job
def make_rummy_scoresheet(
    request: RummyScoresheetRequest, track: Track = untracked
) -> Outcome[None]:
    players = request.players
    names = names_in(None if isinstance(players, int) else players, request.tables)
    names = [""] * players if isinstance(players, int) else names
    if len(names) not in PLAYERS:
        raise ShukumaError("Tile rummy is for 2 to 4 players. Check ", Field("players"), ".")
    path = output_path(request.output, "rummy-scoresheet", ".pdf")
    pdf = rummy_scoresheet_pdf(page_setup(request.page), names, request.copies)
    return Outcome(None, write_files([printout(path, pdf)], [*request.page.files, players]))
