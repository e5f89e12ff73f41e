"""The kinds of puzzle that a book can hold.

A kind is a row of KINDS, a module of its name here, and another in render/pages/.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from shukuma_cards.parallel import ahead
from shukuma_cards.progress import Track
from shukuma_cards.referee.terms import Terms

if TYPE_CHECKING:
    from shukuma_cards.game.sizes import Size
    from shukuma_cards.puzzles.clue_bank import ClueBank
    from shukuma_cards.words.lexicon import Lexicon
    from shukuma_cards.words.themes import Theme

Made = TypeVar("Made")
"""A puzzle with its answers, as the kind's pages take it."""
Stored = TypeVar("Stored")
"""The same as an edition keeps it: a dataclass of plain values, with a game `number`."""


class KindFacts(NamedTuple):
    """What is known of a kind without importing it."""

    numbers_key: str
    """The key under which an edition lists its game numbers."""
    uses_word_list: bool
    """Such kinds take their words from the word list, on the same dealt boards."""


KINDS = {
    "shukuma": KindFacts("cards", True),
    "clues": KindFacts("clue_cards", True),
    "theme": KindFacts("theme_cards", False),
    "rummy": KindFacts("rummy", False),
}
USUAL_KIND, CLUES, THEME = "shukuma", "clues", "theme"


@dataclass(frozen=True, kw_only=True)
class Workshop:
    """What all the puzzles of one book are made with."""

    seed: str
    terms: Terms
    lexicon: "Lexicon"
    judging: Callable[[], "Lexicon"]
    clue_bank: Callable[[], "ClueBank"]
    """Opened when wanted, since an edition is printed again without its clues' file."""
    themes: Mapping[int, "tuple[Theme, Size]"] = field(default_factory=dict)
    """What to hide, by number, in those themed puzzles that are not restored."""
    processes: int
    track: Track
    meanwhile: Callable[[], object] = lambda: None
    """What else the book needs, which may refuse it before it has waited for any puzzle."""

    def ahead(self, chosen: Iterable[Made]) -> Iterator[Made]:
        """The same, chosen on another core if there is one to spare."""
        with ahead(chosen, self.processes) as coming:
            self.meanwhile()
            yield from coming


class Kind(Protocol[Made, Stored]):
    STORED: type[Stored]

    def choose(
        self, difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
    ) -> Mapping[int, Made | None]:
        """One of these game numbers for each difficulty, or for None.

        Each has its puzzle, if that had to be made in order to choose it. Slow work goes through
        `Workshop.ahead`.
        """

    def make(
        self, wanted: Mapping[int, str | None], workshop: Workshop, others: Sequence[Made]
    ) -> Iterable[Made]:
        """Given each number's difficulty, and the puzzles that the book has already."""

    def example(self, workshop: Workshop) -> Made | None:
        """For the page that explains how to play."""

    def store(self, puzzle: Made) -> Stored: ...

    def restore(self, stored: Sequence[Stored], workshop: Workshop) -> Iterable[Made]:
        """The puzzles as they were, whatever has changed in the program since."""

    def words_in(self, puzzle: Made) -> Iterable[str]:
        """Every word that its pages may print."""

    def described(self, puzzle: Made) -> dict[str, Any]:
        """For JSON."""


def kind_named(name: str) -> Kind[Any, Any]:
    """Imported when wanted, so that no job waits for a kind that it does not print."""
    kind: Kind[Any, Any] = import_module(f"shukuma_cards.puzzles.{name}")
    return kind
