"""The rules and the word list together."""

from typing import NamedTuple

from shukuma_cards.game.rules import Rules
from shukuma_cards.words.choice import WordChoice


class Terms(NamedTuple):
    """All that the players agree before they begin."""

    rules: Rules
    words: WordChoice
