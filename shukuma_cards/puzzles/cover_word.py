"""Choosing the answer that a book's cover traces."""

from collections.abc import Iterable
from heapq import nsmallest
from itertools import pairwise

from shukuma_cards.game.answer import Answer, route_of
from shukuma_cards.game.grid import PLACES
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.data_files import read_data
from shukuma_cards.words.themes import our_themes

Candidate = tuple[int, Answer]
"""With its puzzle's place in the book."""

_LENGTHS = range(6, 9)
_MOST_TRACED = 60
_BEST_ROWS, _BEST_COLUMNS = 2, 7  # From the route's first to its last.


def cover_word(candidates: Iterable[Candidate], wanted: str = "") -> Candidate | None:
    """At best an inviting word that reads rightwards. A children's theme has the next best."""
    text = read_data("cover-words.txt").decode()
    inviting, blocked = set(text.partition("\n")[2].split()), blocked_words()
    harmless = {word for theme in our_themes() if theme.is_for_children for word in theme.words}

    def faults(candidate: Candidate) -> int:
        word = candidate[1].word
        appeal = 0 if word in inviting else 3 if word in harmless else 6
        return appeal + (len(word) not in _LENGTHS) + 4 * (len(word) < 5)

    usable = (
        each
        for each in candidates
        if (each[1].word == wanted if wanted else each[1].word not in blocked)
    )
    best = nsmallest(_MOST_TRACED, usable, key=faults)
    return min(best, key=lambda each: 4 * faults(each) + _awkwardness(each[1]), default=None)


def _awkwardness(answer: Answer) -> int:
    rows, columns = zip(*(PLACES[tile] for tile in route_of(answer)), strict=True)
    backwards = sum(max(0, here - there) for here, there in pairwise(columns))
    down, across = max(rows) - min(rows), max(columns) - min(columns)
    # At a glance tiles are read along their rows, so a route that dips and climbs is jumbled.
    slopes = [there - here for here, there in pairwise(rows) if there != here]
    dips = sum(one != other for one, other in pairwise(slopes))
    shape = 2 * abs(down - _BEST_ROWS) + abs(across - _BEST_COLUMNS)
    return int(4 * backwards + 4 * dips + shape)
