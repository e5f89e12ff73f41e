"""The most tiles that a rack can play, exactly."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shukuma_cards.rummy.steps import Runs, groups_in
from shukuma_cards.rummy.tiles import (
    COLOURS,
    JOKER,
    NUMBERS,
    OPENING,
    Meld,
    Tile,
    require_in_the_set,
)

_COLOURS = range(len(COLOURS))
_A_TILE = 10_000


class Move(NamedTuple):
    played: list[Tile]
    melds: list[Meld]
    """The whole table afterwards."""
    value: int = 0
    """Of an opening."""


class _Option(NamedTuple):
    """What one colour does with one number."""

    runs: Runs
    in_runs: int
    jokers: int
    in_groups: int
    jokers_owed: int
    """Jokers that the open runs can't be finished without."""


class _Step(NamedTuple):
    options: tuple[_Option, ...]
    group_jokers: int


def best_move(table: Sequence[Meld], rack: Sequence[Tile], *, opening: bool = False) -> Move:
    on_table = [tile for meld in table for tile in meld]
    require_in_the_set([*on_table, *rack])
    fixed = Counter([] if opening else on_table)
    steps = _Search(fixed, Counter(rack), opening).run()
    melds = _melds(steps)
    laid = Counter(tile for meld in melds for tile in meld) - fixed
    played = []
    for tile in rack:
        if laid[tile]:
            laid[tile] -= 1
            played.append(tile)
    if not played:
        return Move([], list(table))
    if opening:
        value = sum(n * _tiles_laid(step) for n, step in zip(NUMBERS, steps, strict=True))
        return Move(played, [*table, *melds], value)
    return Move(played, melds)


def _tiles_laid(step: _Step) -> int:
    return step.group_jokers + sum(o.in_runs + o.jokers + o.in_groups for o in step.options)


_groups_in = cache(groups_in)
_Open = tuple[Runs, ...]
_Path = tuple[_Step, "_Path"] | None


class _Search:
    def __init__(self, fixed: Counter[Tile], free: Counter[Tile], opening: bool) -> None:
        self._fixed, self._all, self._opening = fixed, fixed + free, opening
        self._options = cache(self._options_for)
        self._best = cache(self._best_from)
        self._joker_merit = self._merit(NUMBERS[-1])
        self._most_from = {
            number: sum(
                self._merit(tile.number) * copies
                for tile, copies in self._all.items()
                if tile.number >= number
            )
            for number in range(1, len(NUMBERS) + 2)
        }

    def _merit(self, number: int) -> int:
        """Tiles count first. In an opening, their value breaks ties."""
        return _A_TILE + number * self._opening

    def run(self) -> list[_Step]:
        start = (Runs(),) * len(COLOURS)
        _, path = self._best(1, start, self._all[JOKER], OPENING if self._opening else 0)
        steps = []
        while path:
            step, path = path
            steps.append(step)
        return steps

    def _best_from(self, number: int, runs: _Open, jokers: int, needed: int) -> tuple[int, _Path]:
        """The best merit from this number on, and its steps; -1 if there is no way to finish."""
        if number not in NUMBERS:
            table_joker_left = self._all[JOKER] - jokers < self._fixed[JOKER]
            return -1 if needed or table_joker_left else 0, None
        # Each choice so far, with the jokers that it spends, and those that it spends or owes.
        choices: list[tuple[tuple[_Option, ...], int, int]] = [((), 0, 0)]
        for colour, open_runs in enumerate(runs):
            choices = [
                ((*chosen, option), spent + option.jokers, committed + more)
                for chosen, spent, committed in choices
                for option in self._options(colour, number, open_runs)
                if committed + (more := option.jokers + option.jokers_owed) <= jokers
            ]
        best: tuple[int, _Path] = (-1, None)
        perfect = self._most_from[number] + jokers * self._joker_merit
        for chosen, spent, committed in choices:
            after, in_runs, _, in_groups, _ = zip(*chosen, strict=True)
            for group_jokers in range(jokers - committed + 1):
                if _groups_in(in_groups, group_jokers) is None:
                    continue
                laid = sum(in_runs) + sum(in_groups) + spent + group_jokers
                here, left = laid * self._merit(number), jokers - spent - group_jokers
                if here + self._most_from[number + 1] + left * self._joker_merit <= best[0]:
                    continue
                merit, path = self._best(number + 1, after, left, max(0, needed - laid * number))
                if merit >= 0 and here + merit > best[0]:
                    best = here + merit, (_Step(chosen, group_jokers), path)
                    if best[0] == perfect:
                        return best
        return best

    def _options_for(self, colour: int, number: int, runs: Runs) -> list[_Option]:
        """Those that lay most tiles come first, so that good moves prune the rest."""
        tile, options = Tile(colour, number), []
        ahead = [self._all[Tile(colour, number + step)] for step in (1, 2)]
        for real in range(self._all[tile], self._fixed[tile] - 1, -1):
            for jokers in range(self._all[JOKER] + 1):
                # A joker in a run could change places with a real tile in a group.
                for in_runs in [real] if jokers else range(real, -1, -1):
                    if in_runs + jokers < runs.short:
                        continue
                    after = runs.extended(in_runs + jokers)
                    if (after.ones and number + 2 not in NUMBERS) or (
                        after.twos and number + 1 not in NUMBERS
                    ):
                        continue
                    owed = max(0, after.short - ahead[0]) + max(0, after.ones - ahead[1])
                    options.append(_Option(after, in_runs, jokers, real - in_runs, owed))
        return options


def _melds(steps: Sequence[_Step]) -> list[Meld]:
    runs: list[list[Tile]] = []
    groups: list[list[Tile]] = []
    growing: list[list[list[Tile]]] = [[] for _ in _COLOURS]
    for number, step in zip(NUMBERS, steps, strict=False):
        for colour, option in enumerate(step.options):
            tiles = [Tile(colour, number)] * option.in_runs + [JOKER] * option.jokers
            going = sorted(growing[colour], key=len)[: len(tiles)]
            started: list[list[Tile]] = [[] for _ in tiles[len(going) :]]
            growing[colour] = going + started
            runs += started
            for run, tile in zip(growing[colour], tiles, strict=True):
                run.append(tile)
        counts = [option.in_groups for option in step.options]
        made: list[list[Tile]] = [[] for _ in range(groups_in(counts, step.group_jokers) or 0)]
        tiles = [Tile(colour, number) for colour in _COLOURS for _ in range(counts[colour])]
        # Dealt in turn, twins land in different groups and the groups stay level.
        for at, tile in enumerate(tiles + [JOKER] * step.group_jokers):
            made[at % len(made)].append(tile)
        groups += made
    return [tuple(meld) for meld in runs + groups]
