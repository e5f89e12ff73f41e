"""Which of the lines with no label, between two runs of finds, name a new player.

It takes good evidence: a colon, a place on the roster, or a name's look together with a gap
above it or the shape of the name before it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from shukuma_cards.files.lists.name_lists import name_and_note
from shukuma_cards.files.reading.cells import is_name
from shukuma_cards.files.reading.headings import vocabulary
from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.paper_doubts import in_doubt
from shukuma_cards.files.sheets.paper_lines import Written
from shukuma_cards.files.sheets.paper_looks import (
    goes_on,
    has_note_words,
    is_a_note,
    is_like_a_title,
    may_be_a_teacher,
    shape_of,
)
from shukuma_cards.game.letters import fold, is_spellable
from shukuma_cards.game.names import name_key
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify

_PARTICLES = vocabulary("and of the de del der di da du la le van von bin al")


@dataclass
class Names:
    """Those that a page has given so far."""

    page: Page
    evidence: Evidence
    last: str = ""
    keys: set[str] = field(default_factory=set)
    repeats: Counter[str] = field(default_factory=Counter)
    """How often each line with no label is on the page."""

    def add(self, name: str) -> None:
        self.last = name
        self.keys.add(name_key(name))

    def among(self, run: Sequence[Written], *, is_first: bool, is_last: bool) -> list[Written]:
        free = [line for line in run if line.is_free]
        if certain := [line for line in free if self._is_certain(line)]:
            return certain
        possible = [line for line in free if _could_be_a_name(line)]
        likely = [line for line in possible if self._looks_like_a_name(_name(line))]
        best = self._best_of([line for line in likely if not is_like_a_title(_name(line))])
        if any("team" in line.labelled for line in run):
            return best[-1:]
        if is_first:  # Above the first find, all but the last name are titles.
            return (best or likely or possible)[-1:]
        if is_last:
            return [line for line in best if line.is_after_gap and self._is_familiar(_name(line))]
        if best or (likely and is_like_a_title(self.last)):
            return self._on_good_evidence(best or likely[-1:], run)
        if likely and likely[-1].is_after_gap:
            self._note_a_guess(likely[-1])
            return likely[-1:]
        for line in possible:
            if line.is_after_gap and not goes_on(line.text):
                raise in_doubt(self.page, line, or_a_note=True)
        return []

    def _is_certain(self, line: Written) -> bool:
        return line.ends_in_colon or self.evidence.is_entered(line.text)

    def _best_of(self, lines: list[Written]) -> list[Written]:
        """A teacher, or the heading of each page, is a player only where there is no better."""
        for is_doubtful in (
            str.islower,
            may_be_a_teacher,
            has_note_words,
            lambda t: self.repeats[t] > 1,
        ):
            lines = [line for line in lines if not is_doubtful(line.text)] or lines
        return lines

    def _is_familiar(self, name: str) -> bool:
        return shape_of(name) == shape_of(self.last) or self._is_known(name)

    def _is_known(self, name: str) -> bool:
        return name_key(name) in self.keys or self.evidence.is_a_name(name.split()[0])

    def _on_good_evidence(self, names: list[Written], run: Sequence[Written]) -> list[Written]:
        first, last = _name(names[0]), names[-1]
        is_set_apart = any(x.is_after_gap or x.labelled for x in run if x.number <= names[0].number)
        if not (is_set_apart or self._is_familiar(first)) and is_spellable(fold(first)):
            raise in_doubt(self.page, names[0])
        is_alike = " " in first and shape_of(first) == shape_of(self.last)
        is_plain = is_set_apart or is_alike or self._is_known(first)
        if not is_plain or (len(names) > 1 and not last.is_after_gap):
            self._note_a_guess(last)
        return names

    def _note_a_guess(self, line: Written) -> None:
        notify(
            f"{self.page.place(line.number)}: took {quoted(line.text)} for a new player. If it is "
            "a note, put it in brackets; or if a word, put its start before it."
        )

    def _looks_like_a_name(self, text: str) -> bool:
        words = re.sub(r" \(.*\)$| [-–] \w+$", "", text).split()
        if not words or len(words) > 5 or re.search(r"^\W|[!?…]|\w{4}\.$", " ".join(words)):
            return False
        if text.isdecimal():
            return not self.last or self.last.isdecimal()
        is_given = len(words) < 3 and self.evidence.is_a_name(words[0])
        if text.islower():
            return is_given or (len(words) < 4 and (not self.last or self.last.islower()))
        is_like_the_last = words[0].casefold() == self.last.casefold().partition(" ")[0]
        is_capitalised = all(not word[0].islower() or word in _PARTICLES for word in words)
        return is_capitalised or is_given or (len(words) == 2 and is_like_the_last)


def _could_be_a_name(line: Written) -> bool:
    is_spelt = is_name(line.text) and line.text[0] not in "([" and not is_a_note(_name(line))
    return is_spelt or (line.is_after_gap and not any(map(str.isalpha, line.text)))


def _name(line: Written) -> str:
    return name_and_note(line.text)[0]
