"""Making a board that hides given words along winding routes, without blanks."""

from collections.abc import Sequence
from itertools import pairwise

from shukuma_cards.errors import ShukumaError, counted, some
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.bag import left_in_bag
from shukuma_cards.game.card import Card
from shukuma_cards.game.dice import Dice
from shukuma_cards.game.grid import NEIGHBOURS, PLACES, REFS, ROWS, TILES, Route
from shukuma_cards.game.trace import best_route, starts_of
from shukuma_cards.words.blocked import rude_line

_EMPTY = " "
_PATHS_TO_TRY = 150
_SHARING_STEPS = 2_500_000
_STEPS_A_WORD = 6_000


def hide_words(words: Sequence[str], seed: str) -> Card:
    """The same words and seed always give the same card."""
    dice = Dice(f"shukuma-hide/1\n{seed}\n{' '.join(sorted(words))}")
    wanted = _needing_tiles(words)
    if sum(map(len, wanted)) <= len(TILES):
        for attempt in range(_PATHS_TO_TRY):
            board = _along_a_path(wanted, dice, winding=attempt < _PATHS_TO_TRY // 2)
            if board and (tiles := _filled(board, dice)):
                return Card(tiles, words=tuple(sorted(words)))
    sharing, left_out = _Sharing(dice), None
    while sharing.steps < _SHARING_STEPS:
        board, unplaced = sharing.attempt(wanted)
        if not unplaced and (tiles := _filled(board, dice)):
            return Card(tiles, words=tuple(sorted(words)))
        if unplaced and (left_out is None or len(unplaced) < len(left_out)):
            left_out = unplaced
    if left_out is None:
        raise ShukumaError("Every layout showed an offensive word in a line. Try another --seed.")
    lost = [word for word in words if any(_within(word, other) for other in left_out)]
    raise ShukumaError(
        f"The board has no room for {counted(len(lost), 'word')}: {some(sorted(lost), 200)}. "
        "Remove some words, or split the list between cards."
    )


def hidden_answers(card: Card) -> list[Answer]:
    answers = []
    for word in card.words:
        starts = starts_of(card.tiles, word)
        first = best_route(card.tiles, word, starts)[0]
        answers.append(Answer(word, tuple(REFS[start] for start in starts), 0, card.tiles, first))
    return answers


def _within(word: str, other: str) -> bool:
    return word in other or word[::-1] in other


def _needing_tiles(words: Sequence[str]) -> list[str]:
    """Longest first. CAT needs no tiles beside CATS, nor TAB beside BATS."""
    wanted: list[str] = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        if not any(_within(word, other) for other in wanted):
            wanted.append(word)
    return wanted


def _along_a_path(words: Sequence[str], dice: Dice, *, winding: bool) -> list[str] | None:
    """Words laid end to end, with gaps, on a path through every tile. They always fit."""
    path = _winding_path(dice)
    spare = len(TILES) - sum(map(len, words))
    board, at = [_EMPTY] * len(TILES), 0
    for word in dice.shuffled([*words, *[_EMPTY] * spare]):
        route = path[at : at + len(word)][:: dice.choice((1, -1))]
        if winding and len(word) > 3 and _is_straight(route):
            return None
        for tile, letter in zip(route, word, strict=True):
            board[tile] = letter
        at += len(word)
    return board


def _winding_path(dice: Dice) -> list[int]:
    """From a plain zigzag: join an end to one of its neighbours, and undo the loop so made."""
    path = [tile for number, row in enumerate(ROWS) for tile in row[:: -1 if number % 2 else 1]]
    for _ in range(1_500):
        if dice.below(2):
            path.reverse()
        joint = path.index(dice.choice(NEIGHBOURS[path[0]]))
        path[:joint] = path[:joint][::-1]
    return path


def _is_straight(route: Sequence[int]) -> bool:
    places = pairwise(PLACES[tile] for tile in route)
    return len({(b[0] - a[0], b[1] - a[1]) for a, b in places}) == 1


def _filled(board: list[str], dice: Dice) -> str | None:
    """The gaps filled from the bag; None if no way of doing so keeps the board clean."""
    for _ in range(12):
        bag = dice.shuffled(sorted(left_in_bag("".join(board)).elements()))
        tiles = "".join(bag.pop() if face == _EMPTY else face for face in board)
        if not rude_line(tiles):
            return tiles
    return None


class _Sharing:
    """Each word takes the route that needs fewest new tiles. Effort is counted, not timed."""

    def __init__(self, dice: Dice) -> None:
        self.dice, self.steps = dice, 0
        self._trouble: list[str] = []

    def attempt(self, words: Sequence[str]) -> tuple[list[str], list[str]]:
        board, unplaced = [_EMPTY] * len(TILES), []
        # Whatever did not fit last time goes first.
        order = sorted(self.dice.shuffled(words), key=lambda w: (w not in self._trouble, -len(w)))
        for word in order:
            route = self._route(board, word) if self.steps < 2 * _SHARING_STEPS else ()
            for tile, letter in zip(route, word, strict=False):
                board[tile] = letter
            if not route:
                unplaced.append(word)
        self._trouble = unplaced
        return board, unplaced

    def _route(self, board: list[str], word: str) -> Route:
        # fewest[n][tile] is a lower bound on the new tiles that word[n:] needs from that tile.
        impossible, fewest = len(word) + 1, [[0] * len(TILES)]
        for letter in reversed(word):
            after = fewest[0]
            row = [
                min([after[near] for near in NEIGHBOURS[tile]]) + (face == _EMPTY)
                if face in (letter, _EMPTY)
                else impossible
                for tile, face in enumerate(board)
            ]
            fewest.insert(0, row)
            self.steps += len(TILES)
        route: list[int] = []
        give_up = self.steps + _STEPS_A_WORD

        def extend(choices: Sequence[int], allowance: int) -> bool:
            if len(route) == len(word):
                return True
            self.steps += 4
            for tile in choices:
                if fewest[len(route)][tile] <= allowance and tile not in route:
                    route.append(tile)
                    around = self.dice.shuffled(NEIGHBOURS[tile]) if self.steps < give_up else ()
                    if extend(around, allowance - (board[tile] == _EMPTY)):
                        return True
                    route.pop()
            return False

        starts = self.dice.shuffled(TILES)
        for allowance in range(min(fewest[0]), min(len(word), board.count(_EMPTY)) + 1):
            give_up = self.steps + _STEPS_A_WORD
            if extend(starts, allowance):
                break
        return tuple(route)
