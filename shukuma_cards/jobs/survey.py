"""Compare cards: a row of figures for each."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass

from shukuma_cards import limits
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.source import open_source
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track, untracked
from shukuma_cards.words.survey import Figures, survey

COLUMNS = Figures._fields


@dataclass(frozen=True, kw_only=True)
class SurveyRequest:
    choice: CardChoice
    difficulty: str | None = None
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    processes: int | None = None


@job
def survey_cards(
    request: SurveyRequest, track: Track = untracked
) -> Outcome[Generator[Figures, None, None]]:
    """The rows are made as they are taken. Closing them stops the workers."""
    most = (limits.CARDS_IN_SURVEY, "in a survey")
    source = open_source(request.choice, request.rules, request.words, most=most)
    lexicon, shortest = source.word_list().listing, source.terms.rules.min_length
    processes = request.processes or usable_cores()

    def rows() -> Generator[Figures, None, None]:
        with closing(survey(source.games(), source.seed, lexicon, shortest, processes)) as figures:
            for row in track(figures, len(source), "Surveying"):
                if request.difficulty in (None, row.difficulty):
                    yield row

    return Outcome(rows())
