"""Print tile rummy puzzles, with their answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.numbers import parse_numbers, require_numbers_or_count
from shukuma_cards.files.writing import printout, require_writable, write_files
from shukuma_cards.game.deal import fresh_numbers
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import PageOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked
from shukuma_cards.render.pages.rummy_sheets import rummy_pdf
from shukuma_cards.rummy.puzzles import RummyPuzzle, difficulty_named, numbers_for, rummy_puzzle

_USUAL_COUNT = 6


@dataclass(frozen=True, kw_only=True)
class RummyCardsRequest:
    numbers: tuple[str, ...] = ()
    """Numbers and ranges as typed. With none, fresh ones are drawn."""
    count: int | None = None
    difficulty: str | None = None
    seed: str = ""
    output: Path | None = None
    only_named_files: bool = False
    """For a caller that wants the puzzles themselves: with no output, they are not printed."""
    key: str | None = None
    key_file: Path | None = None
    page: PageOptions = PageOptions()


@job
def make_rummy_cards(
    request: RummyCardsRequest, track: Track = untracked
) -> Outcome[list[RummyPuzzle]]:
    path = key_path = None
    if request.output or not request.only_named_files:
        path = output_path(request.output, "rummy", ".pdf")
    if request.key_file:
        key_path = output_path(request.key_file, "", ".pdf")
    require_writable(filter(None, [path, key_path]), request.page.files)
    if not (path or key_path):
        no_effect([*request.page.given(), *those_set(key=request.key)], "without ", Field("output"))
    elif key_path and request.key == "none":
        no_effect(["key"], "with ", Field("key_file"))
    setup = page_setup(request.page) if path or key_path else None

    numbers = _numbers(request)
    puzzles = [rummy_puzzle(n, request.seed) for n in track(numbers, len(numbers), "Making")]
    files = []
    if setup and path:
        with_keys = request.key != "none" and not key_path
        files.append(printout(path, rummy_pdf(setup, puzzles, cards=True, keys=with_keys)))
    if setup and key_path:
        files.append(printout(key_path, rummy_pdf(setup, puzzles, cards=False, keys=True)))
    return Outcome(puzzles, write_files(files, request.page.files))


def _numbers(request: RummyCardsRequest) -> Sequence[int]:
    difficulty, seed = request.difficulty, request.seed
    if not request.numbers:
        return numbers_for([difficulty] * (request.count or _USUAL_COUNT), fresh_numbers(), seed)
    require_numbers_or_count("numbers", request.numbers, request.count)
    asked = parse_numbers(",".join(request.numbers), limits.CARDS_IN_PDF, "in a PDF")
    chosen = [n for part in asked for n in part if difficulty in (None, difficulty_named(n, seed))]
    if not chosen:
        raise ShukumaError(
            f"None of these puzzles is {difficulty}. Give more, or use ", Field("count"), "."
        )
    return chosen
