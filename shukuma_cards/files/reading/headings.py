"""What a column is for, by the words in its heading."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from shukuma_cards.files.reading.cells import Test


class Likeness(IntEnum):
    """A heading is plain if the role accounts for every word in it."""

    NONE = 0
    HINT = 1
    MENTION = 2
    NUMBERED = 3
    PLAIN_HINT = 4
    PLAIN = 5


def words_in(text: str) -> list[str]:
    """In the singular, so far as dropping an S makes them so."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])(?!First$)", " ", text)
    spaced = re.sub(
        r"['’]s\b|(?<=\be)-(?=mail)|(?<=\bco)-|(?<=\bage)[ _-](?=group)", "", spaced.casefold()
    )
    return [w.removesuffix("s") if w[3:] else w for w in re.findall(r"[^\W\d_]+|\d+|#", spaced)]


@lru_cache(maxsize=1024)
def vocabulary(text: str) -> frozenset[str]:
    return frozenset(words_in(text))


_FILLER = vocabulary(
    "a an and are did do does enter give here in is it of on or please s that the their this to "
    "type was what which will write you your"
)


@dataclass(frozen=True, eq=False)
class Role:
    """What a reader wants a column for. Each list of words is parted by spaces."""

    name: str
    holds: Test
    called: str
    hinted: str = ""
    """Words that will do if no heading has a better one, and the cells agree."""
    along_with: str = ""
    unless: str = ""
    only_if: str = ""
    """A heading that is not plain needs one of these too, or First language would be a name."""
    is_main: bool = False
    """A table is known by such columns."""
    repeats: bool = False
    guess: Test | None = None
    """How to know the column by its cells alone, where that is safe."""

    def likeness(self, heading: str) -> Likeness:
        return _likeness(self, heading[:200]) if heading else Likeness.NONE

    def is_plainly(self, heading: str) -> bool:
        return self.likeness(heading) >= Likeness.PLAIN_HINT

    def is_ruled_out(self, heading: str) -> bool:
        return not vocabulary(self.unless).isdisjoint(self.words_of(heading))

    @cached_property
    def known(self) -> frozenset[str]:
        return vocabulary(
            f"{self.called} {self.hinted} {self.along_with} {self.unless} {self.only_if}"
        )

    def words_of(self, heading: str) -> list[str]:
        """What is in brackets counts only if it is brief and to the point, as in Name (first)."""
        asides = [words_in(aside) for aside in re.findall(r"\((.*?)\)", heading)]
        words = words_in(re.sub(r"\(.*?\)|\be\.g\..*|(?<=\?).+", " ", heading))
        words += [
            word for aside in asides if len(aside) < 3 for word in aside if word in self.known
        ]
        return [part for word in words for part in self._parted(word)]

    def _parted(self, word: str) -> list[str]:
        """FIRSTNAME is two words."""
        for cut in () if word in self.known else range(2, len(word) - 1):
            if word[:cut] in self.known and word[cut:] in self.known:
                return [word[:cut], word[cut:]]
        return [word]


@lru_cache(maxsize=4096)
def _likeness(role: Role, heading: str) -> Likeness:
    words = role.words_of(heading)
    is_called = not vocabulary(role.called).isdisjoint(words)
    if role.is_ruled_out(heading) or not (is_called or vocabulary(role.hinted).intersection(words)):
        return Likeness.NONE
    # Team A, Player 1 and The Players are as likely to be names as headings.
    is_lettered = len(words) > 1 and len(words[-1]) == 1 and words[-1] not in "s#"
    numbers = [word for word in words if word.isdigit()] + words[-1:] * is_lettered
    if set(words) - role.known - _FILLER - {"#", *numbers} or words[0] == "the":
        if role.only_if and vocabulary(role.only_if).isdisjoint(words):
            return Likeness.NONE
        return Likeness.MENTION if is_called else Likeness.HINT
    if numbers:
        return Likeness.NUMBERED if is_called else Likeness.HINT
    return Likeness.PLAIN if is_called else Likeness.PLAIN_HINT


IMMATERIAL = Role(
    "immaterial",
    bool,
    "timestamp time date id uid upn uln email mail phone telephone mobile username login ip url # "
    "submitted created modified dob",
    hinted="no number num nr index",
    along_with="address stamp start completion last user student pupil birth row entry at sis "
    "adm admission candidate roll membership member order ticket parent contact home",
)
COMMONPLACE = Role(
    "commonplace",
    bool,
    "age agegroup year gender sex note comment remark address town city teacher tutor parent "
    "guardian school class form house club division rank position place paid fee role level total "
    "score definition meaning clue hint example sentence translation frequency count length topic "
    "theme",
    along_with="name group",
)
