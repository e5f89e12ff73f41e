"""What scoring knows that helps a reader of sheets to tell a name from a word."""

from collections.abc import Iterable
from functools import cache

from shukuma_cards import limits
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.game.letters import as_played, is_spellable
from shukuma_cards.game.names import name_key
from shukuma_cards.game.trace import starts_of
from shukuma_cards.jobs.source import Source
from shukuma_cards.referee.board_words import BoardWords
from shukuma_cards.words.embedded import embedded
from shukuma_cards.words.lexicon import Lexicon


def evidence_for(source: Source, lexicon: Lexicon, names: Iterable[str]) -> Evidence:
    cards = list(source.cards()) if source.event else [source.only_card()]
    entered = set(map(name_key, names))

    own = BoardWords([word for card in cards for word in card.words])

    def is_misspelt(word: str) -> bool:
        """FREIND may be a find, and POPPI a pupil, so such a word is taken to be either."""
        likely = own.likely(word)
        return bool(likely) and word not in likely and word not in lexicon

    @cache
    def is_playable(text: str) -> bool:
        word = as_played(text[: limits.WORD_LENGTH + 1])
        is_listed = is_spellable(word) and word in lexicon
        if is_misspelt(word):
            return True
        return any((is_listed or word in c.words) and starts_of(c.tiles, word) for c in cards)

    @cache
    def is_a_name(text: str) -> bool:
        word = as_played(text[: limits.WORD_LENGTH + 1])
        is_listed = is_spellable(word) and embedded(lexicon.choice.edition).is_name(word)
        return is_listed or is_misspelt(word)

    return Evidence(
        is_playable,
        is_a_name,
        lambda text: name_key(text) in entered,
        takes_turns=source.terms.rules.mode == "board",
        closed_up=own.closed_up,
        is_hidden=lambda word: any(word in card.words for card in cards),
    )
