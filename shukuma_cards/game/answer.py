"""A word that is on a card."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, repeat

from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.grid import NEIGHBOURS, REFS, TILE_NAMED, Route
from shukuma_cards.game.rules import word_score
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.game.trace import route_from


@dataclass(frozen=True, slots=True)
class Answer:
    word: str
    starts: tuple[str, ...]
    """Every first tile, in board order."""
    blanks: int
    """The fewest blanks that any route needs."""
    _tiles: str = field(repr=False)
    _route: Route = field(repr=False)
    """A route with the fewest blanks, or only its first tile."""

    @property
    def points(self) -> int:
        return word_score(len(self.word))

    @property
    def path(self) -> tuple[str, ...]:
        """The grid references along a route with the fewest blanks."""
        return tuple(REFS[tile] for tile in route_of(self))


def answers_of(count: int, *columns: Iterable[object]) -> list[Answer]:
    """From a column for each field. A frozen class is slow to make, and a book has thousands."""
    answers = list(map(object.__new__, repeat(Answer, count)))
    for name, column in zip(Answer.__slots__, columns, strict=True):
        deque(map(getattr(Answer, name).__set__, answers, column), maxlen=0)
    return answers


def along(tiles: str, word: str, route: Route) -> Answer:
    """For a puzzle that means this one route, whatever others there are."""
    blanks = sum(on_grid(tiles)[tile] == BLANK for tile in route) if BLANK in tiles else 0
    return Answer(word, (REFS[route[0]],), blanks, tiles, route)


def along_path(tiles: str, word: str, path: Sequence[str]) -> Answer | None:
    """None unless the references spell the word on touching tiles."""
    route, faces = tuple(TILE_NAMED[ref] for ref in path if ref in TILE_NAMED), on_grid(tiles)
    is_sound = (
        0 < len(word) == len(path) == len(set(route))
        and all(after in NEIGHBOURS[tile] for tile, after in pairwise(route))
        and all(faces[tile] in (letter, BLANK) for tile, letter in zip(route, word, strict=True))
    )
    return along(tiles, word, route) if is_sound else None


def first_ref(answer: Answer) -> str:
    """Where the answer's path begins."""
    return REFS[answer._route[0]]


def route_of(answer: Answer) -> Route:
    """Traced on demand, since few of a card's thousands of words are ever shown."""
    if len(answer._route) == len(answer.word):
        return answer._route
    return route_from(answer._tiles, answer.word, answer._route[0], answer.blanks) or ()
