"""The Python API. NumPy and reportlab load on first use, since every command imports this."""

import warnings
from collections.abc import Callable, Iterable
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Literal, TypeVar

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, ShukumaWarning
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.jobs.options import (
    CardChoice,
    PageOptions,
    PrintOptions,
    RuleOptions,
    WordOptions,
)
from shukuma_cards.jobs.outcome import Outcome
from shukuma_cards.referee.plays import Play

Request = TypeVar("Request")
Summary = TypeVar("Summary")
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
    from shukuma_cards.jobs.solve import SolveRequest, list_words

    request = SolveRequest(
        choice=_choice(card),
        rules=RuleOptions(min_length=min_length),
        words=WordOptions(spelling=spelling, vocabulary=vocabulary, proper_names=proper_names),
    )
    ((_, answers),) = _run(list_words, request).summary.cards
    return answers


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
    from shukuma_cards.jobs.check import CheckRequest, check_word

    request = CheckRequest(
        choice=_choice(card),
        word=word,
        at=at,
        rules=RuleOptions(min_length=min_length),
        words=WordOptions(spelling=spelling, vocabulary=vocabulary, proper_names=proper_names),
    )
    return _run(check_word, request).summary.play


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
    from shukuma_cards.jobs.cards import CardsRequest, make_cards

    chosen = (
        list(islice(cards, limits.CARDS_IN_PDF + 1)) if isinstance(cards, Iterable) else [cards]
    )
    if not 1 <= len(chosen) <= limits.CARDS_IN_PDF:
        raise ShukumaError(f"A PDF holds from 1 card to the limit of {limits.CARDS_IN_PDF:,}.")
    request = CardsRequest(
        choice=_choice(*chosen),
        output=Path(path),
        any_suffix=True,
        page=PageOptions(title=title, paper=paper, template=str(template), large_print=large_print),
        printing=PrintOptions(key=key),
        rules=RuleOptions(min_length=min_length),
        words=WordOptions(spelling=spelling, vocabulary=vocabulary),
    )
    return _run(make_cards, request).files[0]


def _choice(*cards: Card) -> CardChoice:
    for card in cards:
        if not isinstance(card, Card):
            raise TypeError(
                f"Expected a Card, not {type(card).__name__}. Make one with deal(number)."
            )
    return CardChoice(cards=cards)


def _run(job: Callable[[Request], Outcome[Summary]], request: Request) -> Outcome[Summary]:
    outcome = job(request)
    for notice in outcome.notices:
        warnings.warn(str(notice), ShukumaWarning, stacklevel=3)
    return outcome
