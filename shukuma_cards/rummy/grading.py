"""Whether a position without jokers has one solution, and how hard that is to find."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations, product

from shukuma_cards.game.grade import DIFFICULTIES
from shukuma_cards.rummy.steps import Runs, groups_in
from shukuma_cards.rummy.tiles import COLOURS, NUMBERS, SHORTEST_MELD, Meld, Tile, is_group, is_run


def solutions(tiles: Sequence[Tile]) -> int:
    """Ways to meld every tile. The choice of tiles for groups settles all the rest."""
    counts = Counter(tiles)
    ways = Counter({(Runs(),) * len(COLOURS): 1})
    for number in NUMBERS:
        held = [counts[Tile(colour, number)] for colour in range(len(COLOURS))]
        after: Counter[tuple[Runs, ...]] = Counter()
        for runs, count in ways.items():
            for in_runs in product(
                *(range(r.short, h + 1) for r, h in zip(runs, held, strict=True))
            ):
                if groups_in([h - used for h, used in zip(held, in_runs, strict=True)]) is not None:
                    after[tuple(map(Runs.extended, runs, in_runs))] += count
        ways = after
    return sum(count for runs, count in ways.items() if not any(r.short for r in runs))


def holds_a_meld(rack: Sequence[Tile]) -> bool:
    return any(is_group(three) or is_run(three) for three in combinations(rack, SHORTEST_MELD))


def extends_a_meld(table: Sequence[Meld], rack: Sequence[Tile]) -> bool:
    return any(is_group((*meld, tile)) or is_run((*meld, tile)) for meld in table for tile in rack)


def fewest_broken(table: Sequence[Meld], solution: Sequence[Meld]) -> int:
    """A table meld is unbroken if its tiles end up together, however the runs are cut."""
    unbroken = 0
    for number in {meld[0].number for meld in table if is_group(meld)}:
        old, new = (
            [set(meld) for meld in melds if is_group(meld) and meld[0].number == number]
            for melds in (table, solution)
        )
        unbroken += max(sum(map(set.issubset, old, order)) for order in permutations([*new, set()]))
    for colour in range(len(COLOURS)):
        runs = [meld for meld in table if is_run(meld) and meld[0].colour == colour]
        tiles = Counter(t for meld in solution if is_run(meld) for t in meld if t.colour == colour)
        subsets = (
            subset for size in range(len(runs), -1, -1) for subset in combinations(runs, size)
        )
        unbroken += len(next(subset for subset in subsets if _can_keep(subset, tiles)))
    return len(table) - unbroken


def _can_keep(runs: Sequence[Meld], tiles: Counter[Tile]) -> bool:
    used = Counter(tile for run in runs for tile in run)
    pieces = [(min(run).number, max(run).number) for run in runs]
    pieces += [(tile.number, tile.number) for tile in (tiles - used).elements()]
    return used <= tiles and _join(sorted(pieces))


def _join(pieces: list[tuple[int, int]]) -> bool:
    """Whether these stretches of numbers, lowest first, can be joined end to end into runs."""
    if not pieces:
        return True
    (first, last), *rest = pieces
    if last - first + 1 >= SHORTEST_MELD and _join(rest):
        return True
    return any(
        _join([(first, end), *rest[:at], *rest[at + 1 :]])
        for at, (start, end) in enumerate(rest)
        if start == last + 1
    )


def difficulty_of(table: Sequence[Meld], rack: Sequence[Tile], solution: Sequence[Meld]) -> str:
    """Each meld to be broken is a step, and so is having no tile that simply extends one."""
    steps = fewest_broken(table, solution) + (not extends_a_meld(table, rack))
    return DIFFICULTIES[(steps > 2) + (steps > 4)]
