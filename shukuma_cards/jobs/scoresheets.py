"""Print paper scoresheets."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.files.numbers import require_few_enough
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.writing import printout, write_files
from shukuma_cards.game.card import Card
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import (
    CardChoice,
    PageOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.jobs.picking import names_in
from shukuma_cards.jobs.source import open_source
from shukuma_cards.progress import Track, untracked
from shukuma_cards.render.pages.scoresheets import scoresheets_pdf


@dataclass(frozen=True, kw_only=True)
class ScoresheetsRequest:
    choice: CardChoice = CardChoice()
    """With no cards, the game number is left to be written in."""
    players: Readable | None = None
    copies: int = 1
    sample: int | None = None
    """Only so many of the cards have sheets, for a preview."""
    output: Path | None = None
    page: PageOptions = PageOptions()
    rules: RuleOptions = RuleOptions()
    tables: TableOptions = TableOptions()


@job
def make_scoresheets(request: ScoresheetsRequest, track: Track = untracked) -> Outcome[None]:
    source = open_source(request.choice, request.rules, WordOptions())
    if not request.choice.cards:
        no_effect(those_set(seed=request.choice.seed), "without a game number")
    path = output_path(request.output, "scoresheet", ".pdf")
    names = names_in(request.players, request.tables)
    count = max(1, len(source)) * max(1, len(names)) * request.copies
    require_few_enough(count, limits.CARDS_IN_PDF, "in a PDF")
    setup = page_setup(source.page(request.page))
    cards: list[Card | None] = [*islice(source.cards(), request.sample)] or [None]
    tracked = track(cards, len(cards), "Drawing sheets")
    pdf = scoresheets_pdf(setup, source.terms, tracked, names, request.copies)
    inputs = [*source.files, *request.page.files, request.players]
    return Outcome(None, write_files([printout(path, pdf)], inputs))
