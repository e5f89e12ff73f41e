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

Made = TypeVar("Made")
"""A puzzle with its answers, as the kind's pages take it."""
Stored = TypeVar("Stored")
"""The same as an edition keeps it: a dataclass of plain values, with a game `number`."""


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


class Kind(Protocol[Made, Stored]):
    STORED: type[Stored]

    def choose(
        self, difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
    ) -> tuple[int, ...]:
        """One of these game numbers for each difficulty. None takes any."""

    def make(self, numbers: Sequence[int], workshop: Workshop) -> Iterable[Made]: ...

    def example(self, workshop: Workshop) -> Made | None:
        """For the page that explains how to play."""

    def store(self, puzzle: Made) -> Stored: ...

    def restore(self, stored: Sequence[Stored], workshop: Workshop) -> Iterable[Made]:
        """The puzzles as they were, whatever has changed in the program since."""

    def words_in(self, puzzle: Made) -> Iterable[str]:
        """Every word that its pages may print."""


def kind_named(name: str) -> Kind[Any, Any]:
    """Imported when wanted, so that no job waits for a kind that it does not print."""
    kind: Kind[Any, Any] = import_module(f"shukuma_cards.puzzles.{name}")
    return kind
