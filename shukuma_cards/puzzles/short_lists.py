"""A user's word list may be too short for dealt boards, which were not made to hold it."""

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.grade import WORDS_FOR_TOP_TARGET
from shukuma_cards.game.rules import Rules
from shukuma_cards.messages import Message, counted, for_terminals
from shukuma_cards.notices import notify
from shukuma_cards.words.grading import calibration_cards
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import Solution, solve_cards

_FEWEST_WORDS = 3
_SAMPLE = 48
_MOST_BARE = _SAMPLE // 6  # Half of the hardest third, which leaves the rest to choose from.
_THEMES = Message(
    "To hide words on a theme, use ",
    for_terminals("`shukuma hide`, or "),
    "a book whose kind is theme.",
)


def require_enough_words(lexicon: Lexicon, rules: Rules) -> None:
    if lexicon.choice.file is None:
        return
    sample = solve_cards(calibration_cards(_SAMPLE), lexicon, rules.min_length)
    counts = sorted(map(_findable, sample))
    usual = counts[_SAMPLE // 2]
    held = f"a typical board holds {usual or 'none'} of its {counted(len(lexicon.words), 'word')}"
    if counts[_MOST_BARE] < _FEWEST_WORDS:
        raise ShukumaError(
            f"{lexicon.choice.file} is too short for a book: {held}, and some puzzles would be "
            f"all but empty. Give a longer list. ",
            _THEMES,
        )
    if usual < WORDS_FOR_TOP_TARGET:
        notify(f"{lexicon.choice.file} is short for a book: {held}. ", _THEMES)


def is_well_stocked(solution: Solution) -> bool:
    return solution.lexicon.choice.file is None or _findable(solution) >= _FEWEST_WORDS


def _findable(solution: Solution) -> int:
    return int((solution.findable & solution.long_enough).sum())
