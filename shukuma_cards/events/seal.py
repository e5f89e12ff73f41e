"""The seal, which shows that an event's cards and rules were fixed before play."""

import hashlib
from typing import TYPE_CHECKING

from shukuma_cards.game.deal import normal_seed

if TYPE_CHECKING:
    from shukuma_cards.events.event import Event


def sealed_text(event: "Event") -> str:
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


def seal_of(event: "Event") -> str:
    return hashlib.sha256(sealed_text(event).encode()).hexdigest()
