"""Choosing a last word and its answers from a board. Each choice has a cost, and the least wins."""

import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.game.answer import along
from shukuma_cards.game.grid import Route
from shukuma_cards.puzzles.clue_bank import SHORTEST_LAST_WORD, ClueBank
from shukuma_cards.puzzles.clue_puzzle import LEVELS, Clue, CluePuzzle
from shukuma_cards.words.clues import gives_away
from shukuma_cards.words.families import are_akin
from shukuma_cards.words.one_blank import one_blank_routes
from shukuma_cards.words.solution import Solution
from shukuma_cards.words.sorted_words import letters_of, position

_RUN = 100  # In so many puzzles in a row, no last word comes twice, and no answer three times.
_MOST_USES = 2
_LATELY = 12  # In puzzles. A reader would still remember the clue.

_LAST_WORDS_TRIED, _ANSWERS_TRIED = 2, 8

# Costs. Chance keeps the commonest lively words off every other card.
_CHANCE = 29
_STARTS_ON_BLANK = 50
_SEEN_BEFORE, _SEEN_LATELY = 35, 200
_SHARED_TILE, _SHARED_BLANK, _SHARED_START = 7, 12, 70
_NOT_CHILDRENS = {"easy": 55, "medium": -8, "hard": -35}
_FIVE_TO_TEN_LETTERS = {
    "easy": (0, 0, 0, 0, 0, 0),
    "medium": (25, 5, 0, 0, 0, 0),
    "hard": (75, 30, 5, 0, 0, 0),
}
_LAST_WORD_BLANK, _LAST_WORD_LETTER = 12, -20
_LAST_WORD_WEIGHT = 0.6  # Against the mean of its answers.
_IMPOSSIBLE = 1_000_000


class _Option(NamedTuple):
    cost: int
    word: str
    route: Route
    blank: int
    """The tile."""
    tiles: int
    """A bit for each of the route's."""


class _Options:
    """A board's sound answers, best first, by the letter that they put on a blank."""

    def __init__(self, solution: Solution, bank: ClueBank, costs: NDArray[np.int64]) -> None:
        """There is a cost for each word on the board."""
        routes = one_blank_routes(solution, costs < _IMPOSSIBLE)
        letter = letters_of(bank.lexicon.words)[routes.word, routes.step]
        order = np.lexsort([routes.tiles[:, 0], routes.step == 0, routes.word])
        opens = np.flatnonzero(np.diff(routes.word[order], prepend=-1))
        lowest, highest = (end.reduceat(letter[order], opens) for end in (np.minimum, np.maximum))
        sound = order[opens[lowest == highest]]
        cost = costs[solution.places.searchsorted(routes.word[sound])]
        cost += _STARTS_ON_BLANK * (routes.step[sound] == 0)
        ranked = np.lexsort([cost, letter[sound]])
        self._routes, self._cost = routes.those(sound[ranked]), cost[ranked]
        self._edges = letter[sound[ranked]].searchsorted(np.arange(ord("Z") + 2))
        self._words, self.giving = bank.words, cache(self._giving)

    def least_costs(self, words: NDArray[np.uint8]) -> NDArray[np.int64]:
        """For each row of letters, if the best answers did not get in each other's way."""
        earlier = np.tril(words[:, :, None] == words[:, None, :], -1).sum(axis=2)
        at = self._edges[words] + earlier
        at[at >= self._edges[words + 1]] = len(self._cost)
        total: NDArray[np.int64] = (np.append(self._cost, _IMPOSSIBLE)[at] * (words > 0)).sum(
            axis=1
        )
        return total

    def _giving(self, letter: str) -> list[_Option]:
        first, end = self._edges[ord(letter) : ord(letter) + 2]
        span = slice(first, min(end, first + _ANSWERS_TRIED))
        rows = zip(*(part[span].tolist() for part in (self._cost, *self._routes)), strict=True)
        return [
            _Option(cost, word, route, route[step], sum([1 << tile for tile in route]))
            for cost, place, padded, step in rows
            for word in [self._words[place]]
            for route in [tuple(padded[: len(word)])]
        ]


class Setter:
    """It remembers the puzzles that it has set, so that a book does not repeat itself."""

    def __init__(self, bank: ClueBank, earlier: Iterable[CluePuzzle] = ()) -> None:
        self._bank = bank
        self._run: deque[CluePuzzle] = deque()
        # The first is by word, and the others by family.
        self._uses, self._last_words, self._ever = np.zeros((3, len(bank.words)), dtype=np.int64)
        self._noted, self._last_seen = 0, np.full(len(bank.words), -_LATELY)
        for puzzle in earlier:
            self._note(puzzle)

    def puzzle(
        self,
        solution: Solution,
        difficulty: str,
        last_lengths: Iterable[Sequence[int]],
        *,
        any_mean: bool = False,
    ) -> CluePuzzle | None:
        """With the first of these lengths of last word that the board can serve."""
        level, costs = LEVELS[difficulty], self._costs(solution, difficulty)
        least_mean = 0 if any_mean else level.least_mean_length
        options = _Options(solution, self._bank, self._answer_costs(solution, difficulty, costs))
        costs = np.where(solution.blanks <= level.most_last_blanks, costs, _IMPOSSIBLE)
        for lengths in last_lengths:
            tried = (
                (cost + sum(each.cost for each in chosen) / len(chosen), word, chosen)
                for cost, word in self._last_word_choices(solution, lengths, costs, options)
                if (chosen := self._spelling(word, options))
                and sum(len(each.word) for each in chosen) >= least_mean * len(word)
            )
            if best := min(islice(tried, _LAST_WORDS_TRIED), default=None):
                _, word, chosen = best
                card, texts = solution.card, self._bank.clues
                clues = (Clue(texts[o.word], along(card.tiles, o.word, o.route)) for o in chosen)
                puzzle = CluePuzzle(card, difficulty, tuple(clues), *solution.answers_for([word]))
                self._note(puzzle)
                return puzzle
        return None

    def _note(self, puzzle: CluePuzzle) -> None:
        self._run.append(puzzle)
        self._noted += 1
        self._count(puzzle, 1)
        if len(self._run) == _RUN:
            self._count(self._run.popleft(), -1)

    def _count(self, puzzle: CluePuzzle, change: int) -> None:
        bank = self._bank
        for answer in puzzle.answers:
            if (place := position(bank.lexicon.words, answer.word)) is not None:
                self._uses[place] += change
                if change > 0:
                    self._last_seen[place] = self._noted
                self._ever[bank.family[place]] += change > 0
                self._last_words[bank.family[place]] += change * (answer is puzzle.last_word)

    def _costs(self, solution: Solution, difficulty: str) -> NDArray[np.int64]:
        bank, places = self._bank, solution.places
        costs = bank.dullness[places] + _SEEN_BEFORE * self._ever[bank.family[places]]
        costs += (bank.lot[places] ^ zlib.crc32(solution.card.tiles.encode())) % _CHANCE
        costs += _SEEN_LATELY * (self._noted - self._last_seen[places] < _LATELY)
        costs += _NOT_CHILDRENS[difficulty] * ~bank.is_childrens[places]
        return np.where(self._uses[places] < _MOST_USES, costs, _IMPOSSIBLE)

    def _answer_costs(
        self, solution: Solution, difficulty: str, costs: NDArray[np.int64]
    ) -> NDArray[np.int64]:
        wanted = LEVELS[difficulty].lengths
        fits = _within(solution.lengths, wanted) & self._bank.is_clued[solution.places]
        by_length = np.take(_FIVE_TO_TEN_LETTERS[difficulty], solution.lengths - 5, mode="clip")
        return np.where(fits, costs + by_length, _IMPOSSIBLE)

    def _last_word_choices(
        self,
        solution: Solution,
        lengths: Sequence[int],
        costs: NDArray[np.int64],
        options: _Options,
    ) -> Iterator[tuple[float, str]]:
        """Each with its own cost, in order of what it and its answers might come to."""
        bank = self._bank
        fits = _within(solution.lengths, lengths) & (costs < _IMPOSSIBLE)
        fits &= self._last_words[bank.family[solution.places]] == 0
        places, sizes = solution.places[fits], solution.lengths[fits]
        own = costs[fits] + _LAST_WORD_BLANK * solution.blanks[fits] + _LAST_WORD_LETTER * sizes
        answers = options.least_costs(letters_of(bank.lexicon.words)[places, : max(lengths)])
        for at in np.argsort(_LAST_WORD_WEIGHT * own + answers / sizes, kind="stable").tolist():
            if answers[at] < _IMPOSSIBLE:
                yield _LAST_WORD_WEIGHT * int(own[at]), bank.words[places[at]]

    def _spelling(self, last: str, options: _Options) -> list[_Option] | None:
        """An answer for each letter. The scarcest letters choose first."""
        chosen: dict[int, _Option] = {}
        tiles, starts, blanks, words = 0, set[int](), list[int](), list[str]()

        def crowding(option: _Option) -> int:
            return (
                option.cost
                + _SHARED_TILE * (tiles & option.tiles).bit_count()
                + _SHARED_START * (option.route[0] in starts)
                + _SHARED_BLANK * blanks.count(option.blank)
            )

        for at in sorted(range(len(last)), key=lambda at: len(options.giving(last[at]))):
            ranked = sorted(options.giving(last[at]), key=crowding)
            if not (option := next((o for o in ranked if self._suits(o.word, last, words)), None)):
                return None
            chosen[at] = option._replace(cost=crowding(option))
            tiles |= option.tiles
            starts.add(option.route[0])
            blanks.append(option.blank)
            words.append(option.word)
        return [chosen[at] for at in range(len(last))]

    def _suits(self, word: str, last: str, taken: list[str]) -> bool:
        if len(word) == len(last) - 1 and any(
            last[:at] + last[at + 1 :] == word for at in range(len(last))
        ):
            return False  # RETRAIN would all but spell RESTRAIN.
        clues = self._bank.clues
        clue = clues[word]
        if are_akin(word, last) or gives_away(clue, last) or gives_away(clue, word):
            return False
        return not any(
            are_akin(word, other) or gives_away(clue, other) or gives_away(clues[other], word)
            for other in taken
        )


def _within(lengths: NDArray[np.int64], wanted: Sequence[int]) -> NDArray[np.bool_]:
    return (lengths >= wanted[0]) & (lengths <= wanted[-1])


def usual_lengths(difficulty: str) -> list[Sequence[int]]:
    return [LEVELS[difficulty].last_lengths]


def any_lengths(difficulty: str) -> Iterator[Sequence[int]]:
    """For a board that was asked for by number, and has to serve."""
    usual = LEVELS[difficulty].last_lengths
    yield usual
    yield from ([length] for length in range(usual.start - 1, SHORTEST_LAST_WORD - 1, -1))
