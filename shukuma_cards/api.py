"""The Python API. NumPy and reportlab load on first use, since every command imports this."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_one_of
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import SHORTEST_WORD, Rules
from shukuma_cards.referee.plays import Play
from shukuma_cards.words.choice import WordChoice

if TYPE_CHECKING:
    from shukuma_cards.words.lexicon import WordList

Spelling = Literal["gb", "us", "ca", "au", "any"]
Vocabulary = Literal["everyday", "standard", "full"]


def solve(
    card: Card,
    *,
    spelling: Spelling = "gb",
    vocabulary: Vocabulary = "standard",
    proper_names: bool = False,
    min_length: int = SHORTEST_WORD,
) -> list[Answer]:
    """Every word on the card, longest first and then alphabetical, less offensive ones."""
    from shukuma_cards.words.solution import solve_card

    _require_card(card)
    words = _word_list(
        WordChoice(spelling=spelling, vocabulary=vocabulary, proper_names=proper_names)
    )
    return solve_card(card, words.listing, Rules(min_length=min_length).min_length).answers()


def judge(
    card: Card,
    word: str,
    *,
    at: str = "",
    spelling: Spelling = "gb",
    vocabulary: Vocabulary = "full",
    proper_names: bool = True,
    min_length: int = SHORTEST_WORD,
) -> Play:
    """The verdict on one word, optionally from a given start."""
    from shukuma_cards.referee.game import judge_word

    _require_card(card)
    words = _word_list(
        WordChoice(spelling=spelling, vocabulary=vocabulary, proper_names=proper_names)
    )
    return judge_word(card, words.judging, Rules(min_length=min_length), word, at)


def write_pdf(
    cards: Card | Iterable[Card],
    path: str | PathLike[str],
    *,
    title: str = "",
    paper: Literal["a4", "letter", "a5"] = "a4",
    key: Literal["top", "full", "none"] = "top",
    template: str | PathLike[str] = "classic",
    large_print: bool = False,
    spelling: Spelling = "gb",
    vocabulary: Vocabulary = "standard",
    min_length: int = SHORTEST_WORD,
) -> Path:
    """Write the cards and then their answers, as `shukuma card` does."""
    from shukuma_cards.files.templates import read_template
    from shukuma_cards.files.writing import write_files
    from shukuma_cards.puzzles.cards import KEYS
    from shukuma_cards.puzzles.solving import keys_for, puzzles_for
    from shukuma_cards.referee.terms import Terms
    from shukuma_cards.render.pages.cards import CardRun, cards_pdf
    from shukuma_cards.render.pages.handout import PageSetup
    from shukuma_cards.render.pages.key_page import on_cards

    require_one_of("kind of key", key, KEYS)
    chosen = (
        list(islice(cards, limits.CARDS_IN_PDF + 1)) if isinstance(cards, Iterable) else [cards]
    )
    if not 1 <= len(chosen) <= limits.CARDS_IN_PDF:
        raise ShukumaError(f"A PDF holds from 1 card to the limit of {limits.CARDS_IN_PDF:,}.")
    for card in chosen:
        _require_card(card)
    rules, words = (
        Rules(min_length=min_length),
        WordChoice(spelling=spelling, vocabulary=vocabulary),
    )
    look = read_template(str(template))
    setup = PageSetup(template=look, paper=paper, large_print=large_print, title=title)
    run = CardRun(setup=setup, terms=Terms(rules, words), pages=on_cards(full_keys=key == "full"))
    lexicon = _word_list(words).listing
    keys = None if key == "none" else keys_for(chosen, lexicon, rules, full=key == "full")
    pdf = cards_pdf(run, puzzles_for(chosen, lexicon, rules), keys)
    return write_files({Path(path): pdf}, [Path(template)])[0]


def _require_card(card: object) -> None:
    if not isinstance(card, Card):
        raise TypeError(f"Expected a Card, not {type(card).__name__}. Make one with deal(number).")


@lru_cache(maxsize=4)
def _word_list(choice: WordChoice) -> "WordList":
    from shukuma_cards.words.lexicon import WordList

    return WordList(choice)
