"""Which words count: the list options, as typed and as stored in editions and events."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_one_of
from shukuma_cards.game.letters import fold, is_spellable
from shukuma_cards.messages import Field, quoted
from shukuma_cards.phrases import Phrase

FIRST_EDITION = "en-1"
EDITIONS = (FIRST_EDITION, "en-2")
SPELLINGS = {
    "gb": "British",
    "us": "American",
    "ca": "Canadian",
    "au": "Australian",
    "any": "any",
}
EDITED = ("children", "familiar")
"""The vocabularies whose words were let in one by one, and have families."""
VOCABULARIES = (*EDITED, "everyday", "standard", "full")


def spelling_name(spelling: str) -> Phrase:
    return Phrase(SPELLINGS[spelling], f"lists.{spelling}")


def vocabulary_name(vocabulary: str) -> Phrase:
    return Phrase(vocabulary, f"lists.{vocabulary}")


def plain_words(words: tuple[str, ...]) -> tuple[str, ...]:
    """Words named one by one, so that a bad one is an error and is never skipped."""
    require_spellable(words)
    return tuple(sorted({fold(word.strip()) for word in words}))


def require_spellable(words: Sequence[str]) -> None:
    if all(words) and is_spellable("".join(words)) and max(map(len, words)) <= limits.WORD_LENGTH:
        return  # As for the thousands in a book.
    for word in words:
        if not is_spellable(fold(word.strip())) or len(word) > limits.WORD_LENGTH:
            raise ShukumaError(
                f"{quoted(word)} can't be spelt with tiles. Give one word of up to "
                f"{limits.WORD_LENGTH} letters, with no spaces, digits or hyphens."
            )


@dataclass(frozen=True, kw_only=True)
class WordChoice:
    spelling: str = "gb"
    vocabulary: str | None = None
    """None is familiar for printing, standard for listing, and full for judging."""
    proper_names: bool | None = None
    """None leaves names out of listings, and accepts them in judging."""
    allow: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()
    unfiltered: bool = False
    file: str | None = None
    """A user's own list, in place of ours."""
    columns: tuple[str, ...] | None = None
    worksheets: tuple[str, ...] | None = None
    """Where in that file the words are, if the user has had to say."""
    edition: str = EDITIONS[-1]
    fingerprint: str | None = None

    def __post_init__(self) -> None:
        require_one_of("spelling", self.spelling, SPELLINGS)
        if self.vocabulary is not None:
            require_one_of("vocabulary", self.vocabulary, VOCABULARIES)
        if self.edition not in EDITIONS:
            raise ShukumaError(
                f"This release has no word list {quoted(self.edition)}. Upgrade shukuma-cards."
            )
        if self.is_first_edition and self.vocabulary in EDITED and self.file is None:
            raise ShukumaError(
                f"Word list {self.edition} has no {self.vocabulary} vocabulary. Choose another, "
                "or give ",
                Field("list_edition", EDITIONS[-1]),
                ".",
            )
        object.__setattr__(self, "allow", plain_words(self.allow))
        object.__setattr__(self, "deny", plain_words(self.deny))

    @property
    def is_first_edition(self) -> bool:
        """Stored files name it, so what came later must not change what it lists or accepts."""
        return self.edition == FIRST_EDITION

    @property
    def printed_vocabulary(self) -> str | None:
        """The one that the program picks words from, unless the list is the user's."""
        if self.file is not None:
            return None
        return self.vocabulary or ("standard" if self.is_first_edition else "familiar")

    @property
    def well_known_vocabulary(self) -> str:
        """The one that difficulty and targets rest on."""
        if self.is_first_edition:
            return "everyday"
        return "children" if self.vocabulary == "children" else "familiar"

    @property
    def adds_our_names(self) -> bool:
        """To a user's own list."""
        return bool(self.file is not None and self.proper_names and not self.is_first_edition)

    @property
    def our_edition(self) -> str | None:
        """The one that words are taken from, if any are."""
        return self.edition if self.file is None or self.adds_our_names else None


def overruled(choice: WordChoice, allow: tuple[str, ...], deny: tuple[str, ...]) -> WordChoice:
    """A later ruling on a word replaces an earlier one."""
    allowed, denied = set(plain_words(allow)), set(plain_words(deny))
    if both := allowed & denied:
        raise ShukumaError(f"{min(both)} is both allowed and denied. Choose one.")
    return replace(
        choice,
        allow=tuple(set(choice.allow) - denied | allowed),
        deny=tuple(set(choice.deny) - allowed | denied),
    )
