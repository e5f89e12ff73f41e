import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from shukuma_cards.rummy.solver import best_move
from shukuma_cards.rummy.tiles import JOKER, Tile, is_group, is_run, parse_table, parse_tiles

from support import json_of, refused


def value_of(meld):
    """The most that these tiles are worth as one meld, or None. Written afresh from the rules."""
    real = [tile for tile in meld if tile != JOKER]
    if len(meld) < 3 or len(set(real)) < len(real):
        return None
    values = []
    if len(meld) <= 4 and len({tile.number for tile in real}) == 1:
        values.append(len(meld) * real[0].number)
    if len({tile.colour for tile in real}) == 1:
        spans = (range(first, first + len(meld)) for first in range(1, 15 - len(meld)))
        values += [sum(span) for span in spans if all(tile.number in span for tile in real)]
    return max(values, default=None)


@cache
def melded_value(tiles):
    """The most that all these tiles are worth in melds, by trying every split; or None."""
    if not tiles:
        return 0
    first, *rest = tiles
    values = []
    for size in (2, 3, 4):
        for others in set(combinations(rest, size)):
            if (value := value_of((first, *others))) is not None:
                left = tuple(sorted((Counter(rest) - Counter(others)).elements()))
                if (more := melded_value(left)) is not None:
                    values.append(value + more)
    return max(values, default=None)


def position(dice, melds, rack_size):
    lowest = dice.choice([1, 4, 9])
    pool = [
        Tile(c, n) for c in range(dice.choice([2, 3, 4])) for n in range(lowest, lowest + 5)
    ] * 2
    pool += [JOKER] * dice.choice([0, 2, 2])
    table = []
    for _ in range(300):
        meld = dice.sample(pool, dice.choice([3, 3, 4]))
        if len(table) < melds and value_of(meld):
            table.append(tuple(meld))
            for tile in meld:
                pool.remove(tile)
    return table, dice.sample(pool, rack_size)


def assert_legal(move, table, rack):
    assert all(value_of(meld) for meld in move.melds)
    assert Counter(move.played) <= Counter(rack)
    before = Counter(tile for meld in table for tile in meld)
    assert Counter(tile for meld in move.melds for tile in meld) == before + Counter(move.played)


@pytest.mark.parametrize("seed", range(6))
def test_the_most_tiles_match_brute_force(seed):
    dice = random.Random(seed)
    for _ in range(60):
        table, rack = position(dice, dice.randint(0, 3), dice.randint(1, 5))
        on_table = [tile for meld in table for tile in meld]
        most = max(
            size
            for size in range(len(rack) + 1)
            for some in combinations(rack, size)
            if melded_value(tuple(sorted([*on_table, *some]))) is not None
        )
        move = best_move(table, rack)
        assert_legal(move, table, rack)
        assert len(move.played) == most


@pytest.mark.parametrize("seed", range(4))
def test_openings_match_brute_force(seed):
    dice = random.Random(seed)
    for _ in range(40):
        table, rack = position(dice, 1, dice.randint(3, 9))
        subsets = (some for size in range(3, 10) for some in combinations(sorted(rack), size))
        worth = [(len(some), melded_value(some) or 0) for some in subsets]
        move = best_move(table, rack, opening=True)
        assert_legal(move, table, rack)
        assert (len(move.played), move.value) == max(
            (w for w in worth if w[1] >= 30), default=(0, 0)
        )


def test_meld_checks_match_the_rules():
    tiles = parse_tiles("R1 R2 R3 R3 R5 R12 R13 K3 B3 O3 J J")
    for meld in (meld for size in (2, 3, 4, 5) for meld in combinations(tiles, size)):
        assert (is_group(meld) or is_run(meld)) == (value_of(meld) is not None)


def test_known_positions():
    assert json_of("rummy", "solve", "--table", "R4 R5 R6", "--rack", "J")[0]["played"] == ["J"]
    assert json_of("rummy", "solve", "--rack", "R12 R13 R1") == [{"played": [], "melds": []}]
    (move,) = json_of("rummy", "solve", "--table", "R4 R5 R6, K9 B9 O9", "--rack", "R7 J K1")
    assert move["played"] == ["R7", "J"]
    assert len(best_move(parse_table("R4 J R6"), parse_tiles("R5 K9 B9")).played) == 3


@pytest.mark.parametrize("opening", [False, True])
def test_the_whole_set_can_be_played(opening):
    rack = [Tile(colour, number) for colour in range(4) for number in range(1, 14)] * 2 + [
        JOKER
    ] * 2
    move = best_move([], rack, opening=opening)
    assert_legal(move, [], rack)
    assert len(move.played) == 106


@pytest.mark.parametrize(
    ("table", "rack", "name"),
    [
        ("R4 R5 R6, R4 K4 B4", "R4", "R4 appears 3"),
        ("", "J J J", "J appears 3"),
        ("R12 R13 R1", "J", "R12 R13 R1"),
        ("K9 K9 B9", "J", "K9 K9 B9"),
        ("", "G7", "G7"),
        ("", "R14", "R14"),
    ],
)
def test_a_bad_position_is_refused_by_name(table, rack, name):
    assert name in refused("rummy", "solve", "--table", table, "--rack", rack)
