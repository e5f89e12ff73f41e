"""Print the board game: its tiles, a mat and the rules."""

from dataclasses import dataclass
from pathlib import Path

from shukuma_cards.files.writing import printout, write_files
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs.options import PageOptions, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.pages.board_game import tiles_pdf
from shukuma_cards.words.choice import WordChoice


@dataclass(frozen=True, kw_only=True)
class BoardGameRequest:
    tile_size: int
    """In millimetres."""
    output: Path | None = None
    page: PageOptions = PageOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()


@job
def make_board_game(request: BoardGameRequest, track: Track = untracked) -> Outcome[None]:
    path = output_path(request.output, "tiles", ".pdf")
    terms = Terms(request.rules.over(Rules(mode="board")), request.words.over(WordChoice()))
    pdf = tiles_pdf(page_setup(request.page), terms, request.tile_size)
    return Outcome(None, write_files([printout(path, pdf)], request.page.files))
