import json
from collections import Counter

import pytest

from shukuma_cards import ShukumaError, deal
from shukuma_cards.game.bag import BAG
from shukuma_cards.game.grid import NEIGHBOURS, REFS, TILE_NAMED
from shukuma_cards.game.rules import find_score, word_score
from shukuma_cards.game.trace import starts_of

from support import CASES


@pytest.mark.parametrize("case", json.loads((CASES / "deals.json").read_text("utf-8")))
def test_the_deal_is_frozen(case):
    assert deal(case["number"], case["seed"]).tiles == case["tiles"]


def test_every_deal_is_the_whole_bag():
    assert len(BAG) == 104
    assert Counter(BAG)["E"] == 12
    assert all(sorted(deal(number).tiles) == sorted(BAG) for number in range(1, 50))


@pytest.mark.parametrize("number", [0, -1, 1_000_000_000, 1.5, True, "7"])
def test_a_bad_number_is_refused(number):
    with pytest.raises(ShukumaError, match="999,999,999"):
        deal(number)


def test_references_and_neighbours():
    def around(ref):
        return [REFS[tile] for tile in NEIGHBOURS[TILE_NAMED[ref]]]

    assert (REFS[0], REFS[9], REFS[-1]) == ("A2", "B1", "K18")
    assert "A1" not in REFS and "B2" not in REFS
    assert around("B9") == ["A8", "A10", "B7", "B11", "C8", "C10"]
    assert around("B1") == ["A2", "B3", "C2"]


def test_points():
    assert word_score(16) == 65_536
    assert [find_score(4, find) for find in (1, 2, 3, 4)] == [16, 16, 32, 64]


def test_no_tile_is_used_twice_and_a_palindrome_starts_at_each_end():
    tiles = "LEVEL".ljust(104, "X")
    assert starts_of(tiles, "LEVEL") == (0, 4)
    assert starts_of("LEV".ljust(104, "X"), "LEVEL") == ()
