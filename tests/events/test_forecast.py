import random
from fractions import Fraction

import pytest

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events import balance
from shukuma_cards.events.forecast import sets_expected
from shukuma_cards.progress import untracked
from shukuma_cards.words.survey import Figures

from support import ok, refused


def scattered(count):
    chance = random.Random(1).random
    for number in range(1, count + 1):
        words, points, plain = (int(10_000 * 2 ** chance()) for _ in range(3))
        yield Figures(number, words, 10 + number % 2, points, plain, "easy")


def search(monkeypatch, cards, tolerance):
    monkeypatch.setattr(balance, "survey", lambda *_: scattered(balance.most_candidates(cards)))
    found = balance.balanced_cards("x", cards, tolerance, None, None, 2, 1, untracked)
    return [row.number for row in found]


@pytest.mark.parametrize(("cards", "tolerance"), [(6, 1), (6, 1.01), (3, 1.0005), (50, 1.05)])
def test_a_hopeless_search_stops_early_and_names_a_tolerance_that_works(
    monkeypatch, cards, tolerance
):
    with pytest.raises(ShukumaError, match="Among 2,000 candidates") as caught:
        search(monkeypatch, cards, tolerance)
    (wider,) = caught.value.message.fields
    assert len(search(monkeypatch, cards, float(wider.value))) == cards


@pytest.mark.parametrize(("cards", "tolerance"), [(6, 1.035), (12, 1.07)])
def test_a_search_that_succeeds_late_finds_what_it_would_with_no_forecast(
    monkeypatch, cards, tolerance
):
    found = search(monkeypatch, cards, tolerance)
    monkeypatch.setattr(balance, "_FORECAST_AT", 0)
    assert max(found) > 2_000 and found == search(monkeypatch, cards, tolerance)


def test_small_figures_are_often_equal_so_even_no_tolerance_has_hope():
    rows = [Figures(n, 1 + n % 400, 9, 512 * (1 + n % 400), 0, "easy") for n in range(2_000)]
    assert sets_expected(rows, 6, 1, Fraction(5)) > 1


def test_real_cards_are_given_up_on_alike_by_any_number_of_processes():
    options = ("series", "--seed", "x", "--vocabulary", "children")
    said = refused(*options, "--tolerance", 1.01, "--jobs", 1)
    assert said == refused(*options, "--tolerance", 1.01, "--jobs", 2)
    assert "Among 2,000 candidates" in said and "--tolerance 1.05 would" in said
    ok(*options, "--tolerance", 1.05)
