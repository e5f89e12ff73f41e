"""What a kind of puzzle supplies, to be printed in a book or on loose cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from shukuma_cards.game.card import Card
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import Block, Frame
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.leaf import Cell, Leaf, Puzzles
from shukuma_cards.render.parts.names import card_name

if TYPE_CHECKING:
    from shukuma_cards.render.parts.featured import Featured


class Hints(NamedTuple):
    note: str
    """The wording that opens them."""
    height: Callable[[Frame], float]
    cell: Cell


class AnswerRun(NamedTuple):
    """Answers that are laid out alike."""

    places: Sequence[int]
    shape: Callable[[Frame], tuple[int, int]]
    """How many fit across and down."""
    cells: Sequence[Cell]
    """Those that one puzzle's answers fill."""


Answering = Callable[[Frame, Sequence[int]], Iterable[AnswerRun]]


def all_alike(
    shape: Callable[[Frame], tuple[int, int]], cells: Callable[[Frame], Sequence[Cell]]
) -> Answering:
    return lambda frame, places: [AnswerRun(places, shape, cells(frame))]


@dataclass(frozen=True, kw_only=True)
class BookPages:
    """A kind's module has one of these, named IN_BOOKS."""

    puzzle_leaves: Callable[[Frame, Terms, range, str], list[Leaf]]
    """Given the places to fill, and the running head."""
    answers: Answering
    """Given the size of a page, and the places."""
    answer_note: str
    """The wording that opens its answers."""
    hints: Hints | None = None
    back: str = "book.back"
    """The wording for the back cover of a book that opens with this kind."""
    hook: str = "cover.hook"
    """The wording that heads it."""
    featured: "Callable[[Style, Puzzles, str], Featured | None]" = lambda style, puzzles, word: None
    """What the cover shows of these, given any word that it must trace."""
    subtitle: str = ""
    """The wording for a book that holds this kind, if the usual one would be untrue."""
    subtitle_when_alone: str = ""
    emblem: Callable[[Frame], Block] | None = None
    """For the title page of a book that holds only this kind, in place of the game's name."""
    section_name: str = ""
    """The wording that leads its sections' titles."""
    is_named_when_alone: bool = True
    section_text: Callable[[Style, str], str] = lambda style, difficulty: ""
    section_rules: Callable[[Frame], Sequence[Block]] = lambda frame: ()
    how_to: tuple[str, Callable[[Frame, Terms, Any], list[Leaf]]] | None = None
    """The wording of its title, which is its anchor too; and its pages, given a worked example."""
    starts_on_left: Callable[[Frame], bool] = lambda frame: False
    is_logged: bool = False
    """Whether its puzzles have lines in the score log."""
    title_at: Callable[[Style, int], str] | None = None
    """For the contents, if its puzzles have titles."""
    fitted_to: "Callable[[Puzzles, Terms], BookPages] | None" = None
    """For a kind whose puzzles are made before the book is planned."""


def book_pages(kind: str) -> BookPages:
    pages: BookPages = import_module(f"shukuma_cards.render.pages.{kind}").IN_BOOKS
    return pages


class HasCard(Protocol):
    @property
    def card(self) -> Card: ...


def _by_game(style: Style, puzzle: HasCard, title: str) -> tuple[str, str]:
    return title, card_name(style, puzzle.card)


class CardPages(NamedTuple):
    bodies: Callable[[Frame, Any, Terms, bool], Iterable[Block]]
    """Each page of a puzzle, given whether it may have lines to write on."""
    key_pages: Callable[[Frame, Any, Block, Callable[[str], Block]], Iterator[Block]]
    """Given the key, the head of each page, and what makes a foot from a note."""
    names: Callable[[Style, Any, str], tuple[str, str]] = _by_game
    """Given the user's title: the page's, and what stands opposite."""
    stays_whole: bool = False
    """Whether a puzzle that outgrows half a sheet takes a whole one, and is not cut in two."""
