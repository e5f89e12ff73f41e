"""The answers that an edition in format 1 printed, and did not store. Frozen."""

from dataclasses import replace

from shukuma_cards.books.printed import Printed, basis_of
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.game.deal import deal
from shukuma_cards.puzzles import shukuma
from shukuma_cards.puzzles.cards import Answers
from shukuma_cards.puzzles.choosing import EXAMPLE_SEED
from shukuma_cards.puzzles.kinds import Workshop
from shukuma_cards.words.blocked import blocked_in_format_1
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.solution import Solution, solve_cards
from shukuma_cards.words.word_list import WordList

_EXAMPLE_GAMES = (1, 3, 4, 5)
_MOST_IN_A_LIST = 18


def printed_by_format_1(edition: Recipe, word_list: WordList, workshop: Workshop) -> Printed:
    """Format 1 stored no answers, so they are found again under the filter of its day."""
    lexicon = word_list.with_choice(word_list.choice, blocked_in_format_1()).listing
    workshop = replace(workshop, lexicon=lexicon)
    cards = (deal(number, EXAMPLE_SEED) for number in _EXAMPLE_GAMES)
    example, rules = shukuma.example_among(cards, workshop), edition.rules
    cards = (deal(number, edition.seed) for number in edition.numbers.get("shukuma", ()))
    puzzles = (
        shukuma.SolvedCard(each.card, grade(each, thirds(lexicon), rules), _answers(each))
        for each in solve_cards(cards, lexicon, rules.min_length)
    )
    return Printed(
        basis_of(edition),
        {"shukuma": shukuma.store(example)} if example else {},
        {"shukuma": list(map(shukuma.store, puzzles))},
    )


def _answers(solution: Solution) -> Answers:
    kinds = {"longest": None, "no_blank": solution.blanks == 0}
    return Answers((), {k: solution.answers(only, _MOST_IN_A_LIST) for k, only in kinds.items()})
