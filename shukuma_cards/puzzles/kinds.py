"""The kinds of puzzle that a book can hold.

A kind is a row of KINDS, a module of its name here, and another in render/pages/.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from shukuma_cards.progress import Track
from shukuma_cards.referee.terms import Terms

if TYPE_CHECKING:
    from shukuma_cards.words.lexicon import Lexicon

Made = TypeVar("Made", covariant=True)


class KindFacts(NamedTuple):
    """What is known of a kind without importing it."""

    numbers_key: str
    """The key under which an edition lists its game numbers."""
    has_words: bool


KINDS = {"shukuma": KindFacts("cards", True), "rummy": KindFacts("rummy", False)}
USUAL_KIND = "shukuma"


@dataclass(frozen=True, kw_only=True)
class Workshop:
    """What all the puzzles of one book are made with."""

    seed: str
    terms: Terms
    lexicon: "Lexicon"
    processes: int
    track: Track


class Kind(Protocol[Made]):
    def choose(
        self, difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
    ) -> tuple[int, ...]:
        """One of these game numbers for each difficulty. None takes any."""

    def make(self, numbers: Sequence[int], workshop: Workshop) -> Iterable[Made]: ...

    def example(self, workshop: Workshop) -> Made | None:
        """For the page that explains how to play."""


def kind_named(name: str) -> Kind[Any]:
    """Imported when wanted, so that no job waits for a kind that it does not print."""
    kind: Kind[Any] = import_module(f"shukuma_cards.puzzles.{name}")
    return kind
