"""What is asked of the cards job, and what each kind of card gives it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.jobs.options import (
    CardChoice,
    PageOptions,
    PrintOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.printing import is_printed
from shukuma_cards.jobs.source import Source
from shukuma_cards.messages import Advice, Field, counted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.described import Described
from shukuma_cards.render.pages.kinds import CardPages, HasCard
from shukuma_cards.words.blocked import rude_line


@dataclass(frozen=True, kw_only=True)
class CardsRequest:
    choice: CardChoice = CardChoice()
    """With no cards, fresh numbers are drawn."""
    kind: str | None = None
    clues: str | None = None
    count: int | None = None
    start: int | None = None
    """Fresh numbers count up from this one, so that asking again gives the same cards."""
    sample: int | None = None
    """Only so many of the cards are printed, for a preview."""
    difficulty: str | None = None
    skip_rude: bool = False
    output: Path | None = None
    any_suffix: bool = False
    """Whether a name that ends in neither .pdf nor .png gets a PDF, or is refused."""
    describes: bool = False
    """Whether the puzzles are wanted as values, and files only if they are named."""
    page: PageOptions = PageOptions()
    printing: PrintOptions = PrintOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    tables: TableOptions = TableOptions()
    processes: int | None = None

    @property
    def is_printed(self) -> bool:
        return is_printed(self.printing, self.output, describes=self.describes)


class Dealt(NamedTuple):
    """Each but the first is made only as it is wanted."""

    cards: Sequence[Card]
    puzzles: Iterable[HasCard]
    keys: Iterable[HasCard]
    described: Iterable[Described]


class CardKind(Protocol):
    """A module here, named for its kind. Each function is told which key is wanted."""

    def pages(self, key: str) -> CardPages: ...

    def dealt(self, request: CardsRequest, source: Source, key: str, track: Track) -> Dealt: ...


def screened(cards: list[Card], skip_rude: bool) -> list[Card]:
    rude = {card: line for card in cards if (line := rude_line(card.tiles))}
    where = short_list(f"{card.code or 'the board'} ({line})" for card, line in rude.items())
    if rude and skip_rude:
        cards = [card for card in cards if card not in rude]
        if not cards:
            raise ShukumaError(
                Field("skip_rude"), f" leaves no card: {where}. Choose other numbers."
            )
        notify(f"Skipped {counted(len(rude), 'card')} with an offensive word in a line: {where}.")
    elif rude:
        advice = Advice(" ", Field("skip_rude"), " leaves such cards out.")
        notify(f"An offensive word stands in a line on {where}.", advice)
    return cards
