"""An event: its secret cards, its rules, and the seal over them."""

from dataclasses import dataclass, replace

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_between
from shukuma_cards.events.seal import seal_of
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, require_game_number
from shukuma_cards.game.rules import Rules
from shukuma_cards.look.template import Template
from shukuma_cards.messages import About
from shukuma_cards.referee.terms import Terms
from shukuma_cards.usual import USUAL_TOLERANCE
from shukuma_cards.words.choice import WordChoice, plain_words


@dataclass(frozen=True, kw_only=True)
class Event:
    title: str = ""
    seed: str
    salt: str
    seal: str = ""
    cards: tuple[int, ...]
    spares: tuple[int, ...] = ()
    tolerance: float = USUAL_TOLERANCE
    paper: str = "a4"
    large_print: bool = False
    template: str = "classic"
    font: str | None = None
    bold_font: str | None = None
    rules: Rules
    words: WordChoice

    def __post_init__(self) -> None:
        require_between("The number of rounds", len(self.cards), 1, limits.ROUNDS)
        require_between("The number of spare cards", len(self.spares), 0, limits.ROUNDS)
        require_between("The tolerance", self.tolerance, 1, 1_000)
        for number in self.numbers:
            require_game_number(number)

    @property
    def numbers(self) -> tuple[int, ...]:
        """By round. The spares are numbered on from the last round."""
        return self.cards + self.spares

    @property
    def all_rounds(self) -> range:
        """The spares too."""
        return range(1, len(self.numbers) + 1)

    def is_spare(self, round_number: int) -> bool:
        return round_number > len(self.cards)

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, self.words)

    def round_name(self, template: Template, round_number: int) -> str:
        wording = "page.spare" if self.is_spare(round_number) else "page.round"
        return template.say(wording, round=round_number)

    def require_round(self, round_number: int) -> None:
        if not 1 <= round_number <= len(self.numbers):
            raise ShukumaError(
                f"This event has no round {round_number}. Choose from 1 to {len(self.numbers)}.",
                About("round_number"),
            )

    def card(self, round_number: int) -> Card:
        """Without its seed, so that nothing made from it can give the seed away."""
        self.require_round(round_number)
        card = deal(self.numbers[round_number - 1], self.seed)
        return replace(card, seed="", seal=seal_of(self)[:4].upper())


@dataclass(frozen=True, kw_only=True)
class Rulings:
    """What the judges decide during the event, outside the seal."""

    allow: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()
    spoiled: tuple[int, ...] = ()
    """Rounds that do not count. The spares take their places, in order."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "allow", plain_words(self.allow))
        object.__setattr__(self, "deny", plain_words(self.deny))
