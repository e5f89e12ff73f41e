from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from plain_solver import dict_trie, plain_solve

from shukuma_cards import Card, ShukumaError, deal, limits
from shukuma_cards.game.grid import NEIGHBOURS, REFS, TILE_NAMED
from shukuma_cards.game.rules import Rules
from shukuma_cards.words import solver
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.longest import longest_lengths
from shukuma_cards.words.solution import solve_card, solve_cards
from shukuma_cards.words.survey import survey
from shukuma_cards.words.word_list import WordList

LISTING = WordList(WordChoice()).listing


def assert_agrees(solution, trie):
    tiles, answers = solution.card.tiles, solution.answers()
    expected = plain_solve(tiles, trie)
    assert [a.word for a in answers] == sorted(expected, key=lambda word: (-len(word), word))
    for answer in answers:
        assert answer.starts == tuple(REFS[tile] for tile in sorted(expected[answer.word]))
        assert answer.blanks == min(expected[answer.word].values())
        route = [TILE_NAMED[ref] for ref in answer.path]
        assert len(set(route)) == len(answer.word)
        assert all(after in NEIGHBOURS[tile] for tile, after in pairwise(route))
        assert all(tiles[t] in (letter, "*") for t, letter in zip(route, answer.word, strict=True))
        assert sum(tiles[tile] == "*" for tile in route) == answer.blanks


def test_real_cards_match_the_plain_solver():
    trie = dict_trie(word.decode() for word in LISTING.words)
    for solution in solve_cards((deal(n, "oracle") for n in range(1, 21)), LISTING):
        assert_agrees(solution, trie)


@given(
    st.text("ABCZ", min_size=104, max_size=104),
    st.sets(st.integers(0, 103), max_size=6),
    st.sets(st.text("ABCZ", min_size=2, max_size=5), min_size=1, max_size=25),
)
def test_any_board_and_list_match_the_plain_solver(letters, blanks, words):
    card = Card("".join("*" if at in blanks else c for at, c in enumerate(letters)))
    lexicon = WordList(WordChoice(file="own", unfiltered=True), words).listing
    assert_agrees(solve_card(card, lexicon), dict_trie(words))


def longest_by_solving(cards, lexicon):
    return [int(each.lengths.max(initial=0)) for each in solve_cards(cards, lexicon, listing=False)]


def test_the_longest_of_all_is_the_longest_that_the_solver_finds():
    cards, judging = [deal(n, "longest") for n in range(1, 61)], WordList(WordChoice()).judging
    known = longest_by_solving(cards, WordList(WordChoice(vocabulary="children")).printing)
    assert longest_lengths(cards, known, judging) == longest_by_solving(cards, judging) != known


@given(
    st.lists(st.text("ABCDEFG", min_size=104, max_size=104), min_size=1, max_size=3),
    st.sets(st.integers(0, 103), max_size=6),
    st.sets(st.text("ABCDEFG", min_size=2, max_size=13), min_size=1, max_size=25),
    st.lists(st.text("ABCDEFG", min_size=2, max_size=11), max_size=2),
)
def test_the_longest_of_any_list_on_any_board(boards, blanks, words, own):
    first, *others = boards
    first = "".join("*" if at in blanks else c for at, c in enumerate(first))
    cards = [
        Card(first, words=tuple(own)),
        *map(Card, others),
        Card(boards[0].replace("G", "A")[:45]),
    ]
    lexicon = WordList(WordChoice(file="own"), words).judging
    assert longest_lengths(cards, [0] * len(cards), lexicon) == longest_by_solving(cards, lexicon)


def test_a_route_that_crosses_itself_is_not_the_longest():
    ring = dict(zip(("A2", "A4", "B3"), "ABC", strict=True))
    card = Card("".join(ring.get(ref, "Z") for ref in REFS))
    lexicon = WordList(WordChoice(file="own"), {"ABC", "ABCA", "ABCABCABCABC"}).judging
    assert longest_lengths([card], [0], lexicon) == [3]


def test_a_patch_of_one_letter_is_not_circled_for_ever():
    patch = ("A2", "A4", "A6", "B1", "B3", "B5", "B7", "C2", "C4", "C6")
    card = Card("".join("A" if ref in patch else "Z" for ref in REFS))
    lexicon = WordList(WordChoice(file="own"), {"A" * 10 + "Z", "A" * 30 + "Z"}).judging
    assert longest_lengths([card], [0], lexicon) == [11]


def test_small_chunks_give_the_same_words(monkeypatch):
    whole = solve_card(deal(2), LISTING).answers()
    monkeypatch.setattr(solver, "CHUNK", 100)
    monkeypatch.setattr(solver, "_UNSORTED_FINDS", 500)
    assert solve_card(deal(2), LISTING).answers() == whole


def test_an_endless_search_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_ROUTES", 1_000_000)
    lexicon = WordList(WordChoice(file="own"), {"A" * 31 + "B"}).listing
    with pytest.raises(ShukumaError, match="budget of 1,000,000"):
        solve_card(Card("A" * 104), lexicon)


def test_each_difficulty_is_about_a_third():
    shares = Counter(row.difficulty for row in survey(range(1, 601), "thirds", LISTING, 2, 1))
    assert all(165 <= shares[level] <= 235 for level in ("easy", "medium", "hard"))


def test_targets_rise_and_can_be_reached_with_twenty_findable_words():
    for solution in solve_cards(map(deal, range(1, 33)), LISTING):
        good, great, genius = grade(solution, thirds(LISTING), Rules()).targets
        assert 0 < good < great < genius
        assert genius <= sum(answer.points for answer in solution.answers(solution.findable, 20))


@pytest.mark.parametrize("most", [0, 1, 2])
def test_a_limit_on_blanks_loses_only_the_words_that_need_more(most):
    cards = [deal(number) for number in range(1, 4)]
    limited = solve_cards(cards, LISTING, most_blanks=most)
    for whole, some in zip(solve_cards(cards, LISTING), limited, strict=True):
        wanted = [(each.word, each.blanks) for each in whole.answers() if each.blanks <= most]
        assert [(each.word, each.blanks) for each in some.answers()] == wanted
