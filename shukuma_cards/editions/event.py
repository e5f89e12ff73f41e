"""An event: its secret cards, its rules, and the seal over them."""

import hashlib
from dataclasses import dataclass, replace

from shukuma_cards import limits
from shukuma_cards.editions.puzzle import Terms
from shukuma_cards.editions.template import Template
from shukuma_cards.errors import ShukumaError, require_between
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, normal_seed, require_game_number
from shukuma_cards.game.rules import Rules
from shukuma_cards.words.choice import WordChoice, plain_words

USUAL_MAX_FINDS = 3
USUAL_TOLERANCE = 1.1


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
    def terms(self) -> Terms:
        return Terms(self.rules, self.words)

    def round_name(self, template: Template, round_number: int) -> str:
        wording = "page.spare" if round_number > len(self.cards) else "page.round"
        return template.say(wording, round=round_number)

    def card(self, round_number: int) -> Card:
        """Without its seed, so that nothing made from it can give the seed away."""
        if not 1 <= round_number <= len(self.numbers):
            raise ShukumaError(
                f"This event has no round {round_number}. Choose from 1 to {len(self.numbers)}."
            )
        card = deal(self.numbers[round_number - 1], self.seed)
        return replace(card, seed="", seal=seal_of(self)[:4].upper())


def sealed_text(event: Event) -> str:
    """Seal version 1. Frozen, and set out in docs/competitions.md."""
    rules, words = event.rules, event.words
    values = {
        "salt": event.salt,
        "seed": normal_seed(event.seed),
        "cards": ",".join(map(str, event.cards)),
        "spares": ",".join(map(str, event.spares)),
        "mode": rules.mode,
        "variation": rules.variation,
        "limit": rules.limit,
        "min_length": rules.min_length,
        "max_finds": rules.max_finds,
        "list": "own" if words.file is not None else words.edition,
        "fingerprint": words.fingerprint or "",
        "spelling": words.spelling,
        "vocabulary": words.vocabulary or "full",
        "proper_names": "false" if words.proper_names is False else "true",
        "allow": ",".join(words.allow),
        "deny": ",".join(words.deny),
    }
    return "shukuma-seal/1\n" + "".join(f"{name}={value}\n" for name, value in values.items())


def seal_of(event: Event) -> str:
    return hashlib.sha256(sealed_text(event).encode()).hexdigest()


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
