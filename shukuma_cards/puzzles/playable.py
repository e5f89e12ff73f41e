"""A puzzle to play on a screen, with all that judging it there takes, as plain values."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.grade import WORDS_FOR_TOP_TARGET, Grade
from shukuma_cards.game.rules import Rules
from shukuma_cards.puzzles.clue_puzzle import CluePuzzle
from shukuma_cards.puzzles.keys import three_to_find
from shukuma_cards.puzzles.kinds import CLUES, USUAL_KIND
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.words.blocked import blocked_in_format_1, blocked_words
from shukuma_cards.words.families import family_of
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import Solution, solve_card, solve_cards
from shukuma_cards.words.themes import Theme, lengths_in
from shukuma_cards.words.word_list import WordList

_MOST_MISSED = 40  # In each list. The page shows the first few that its player lacks.


class Sought(NamedTuple):
    """A word that the puzzle asks for."""

    answer: Answer
    text: str = ""
    """As a theme's list has it."""
    clue: str = ""

    @property
    def lengths(self) -> list[int]:
        """Of each word in it, as a crossword gives them."""
        parts = [length for word in lengths_in(self.text) for length in word]
        whole = len(self.answer.word)
        return parts if sum(parts) == whole else [whole]


class Accepted(NamedTuple):
    """A word on the board that the judge accepts."""

    word: str
    partners: frozenset[str]
    """Its singulars and plurals, one letter away."""
    is_well_known: bool
    is_masked: bool
    is_a_reading: bool
    """Whether a word with `*` for its blanks may be taken to mean it."""


class Playable(NamedTuple):
    kind: str
    card: Card
    difficulty: str | None
    sought: Sequence[Sought]
    """In a clue puzzle, the last word comes last."""
    accepted: Sequence[Accepted]
    """In alphabetical order."""
    is_open: bool
    """Whether words that it does not ask for count too."""
    targets: Sequence[tuple[int, int, int]] = ()
    """At a limit of one word, of two, and so on. The last serves for every other game."""
    missed: Sequence[Sequence[Sequence[str]]] = ()
    """The best with no blank, and with one. Each is a word, and then its family on the board."""
    theme: Theme | None = None


def playable_hunts(cards: Sequence[Card], word_list: WordList, rules: Rules) -> Iterator[Playable]:
    scale = thirds(word_list.printing)
    shown = solve_cards(cards, word_list.printing, rules.min_length)
    judged = solve_cards(cards, word_list.judging, listing=False)
    limits = range(1, WORDS_FOR_TOP_TARGET + 1)
    by_limit = [replace(rules, variation="words", limit=limit) for limit in limits]
    for solution, whole in zip(shown, judged, strict=True):
        grades: list[Grade] = [grade(solution, scale, each) for each in by_limit]
        to_find, accepted = three_to_find(solution), _all_accepted(whole)
        yield Playable(
            USUAL_KIND,
            solution.card,
            grades[0].difficulty,
            [Sought(answer) for answer in to_find],
            accepted,
            is_open=True,
            targets=[each.targets for each in grades],
            missed=_best_words(solution, to_find, accepted),
        )


def playable_clues(puzzle: CluePuzzle, judging: Lexicon) -> Playable:
    sought = [Sought(clue.answer, clue=clue.text) for clue in puzzle.clues]
    sought.append(Sought(puzzle.last_word))
    accepted = _only(puzzle.answers, judging)
    return Playable(CLUES, puzzle.card, puzzle.difficulty, sought, accepted, is_open=False)


def playable_theme(puzzle: ThemePuzzle, judging: Lexicon, *, is_open: bool) -> Playable:
    card, theme, pairs = (
        puzzle.card,
        puzzle.theme,
        zip(puzzle.theme.entries, puzzle.answers, strict=True),
    )
    sought = [Sought(answer, entry.text, entry.clue) for entry, answer in pairs]
    if is_open:
        accepted = _all_accepted(solve_card(card, judging, listing=False))
    else:
        accepted = _only(puzzle.answers, judging)
    return Playable("theme", card, puzzle.difficulty, sought, accepted, is_open, theme=theme)


def _all_accepted(solution: Solution) -> list[Accepted]:
    words = map(bytes.decode, solution.lexicon.words[solution.places].tolist())
    return _accepted(zip(words, solution.well_known.tolist(), strict=True), solution.lexicon)


def _only(answers: Iterable[Answer], judging: Lexicon) -> list[Accepted]:
    return _accepted(sorted({(answer.word, True) for answer in answers}), judging)


def _accepted(words: Iterable[tuple[str, bool]], judging: Lexicon) -> list[Accepted]:
    blocked = blocked_words()
    unread = blocked_in_format_1() if judging.choice.is_first_edition else blocked
    return [
        Accepted(word, judging.plural_partners(word), is_known, word in blocked, word not in unread)
        for word, is_known in words
    ]


def _best_words(
    solution: Solution, to_find: Sequence[Answer], accepted: Sequence[Accepted]
) -> list[list[list[str]]]:
    kin: dict[str, list[str]] = {}
    for each in accepted:
        kin.setdefault(family_of(each.word), []).append(each.word)
    taken, lists = {family_of(answer.word) for answer in to_find}, []
    for blanks in (0, 1):
        best = []
        for answer in solution.best(solution.findable & (solution.blanks == blanks), _MOST_MISSED):
            if (family := family_of(answer.word)) not in taken:
                taken.add(family)
                best.append([answer.word, *(w for w in kin.get(family, ()) if w != answer.word)])
        # Shuffled within each length, or the few that are shown would all begin with A.
        lists.append(sorted(best, key=lambda each: (-len(each[0]), crc32(each[0].encode()))))
    return lists
