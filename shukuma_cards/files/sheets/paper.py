"""Scoresheets typed as they were written: whose each find is.

A line begins a new player's finds only on good evidence: a label or a colon, a place on the
roster, or a name's look together with a gap above it or the shape of the name before it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.name_lists import name_and_note
from shukuma_cards.files.reading.cells import checked_name, is_name
from shukuma_cards.files.reading.headings import words_in
from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.paper_doubts import (
    GOES_ON,
    in_doubt,
    is_a_note,
    is_like_a_title,
    names_a_group,
    settle_doubts,
    shape_of,
)
from shukuma_cards.files.sheets.paper_lines import Written
from shukuma_cards.game.names import name_key
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line

_NOT_WANTED = "not a name or a find"
_PARTICLES = (
    "and",
    "of",
    "the",
    "de",
    "del",
    "der",
    "di",
    "da",
    "du",
    "la",
    "le",
    "van",
    "von",
    "bin",
    "al",
)


class Paper:
    """Reads runs of plays, and the heads between them: the lines that say who plays next."""

    def __init__(
        self, page: Page, evidence: Evidence, owner: str, round_number: int | None
    ) -> None:
        self.page, self.evidence = page, evidence
        self.player = owner
        """At first, the one who has the finds that have no name above them."""
        self._round, self._group, self._block = round_number, "", 0
        self._named: set[str] = set()

    @property
    def has_names(self) -> bool:
        return bool(self._named)

    def read(self, written: Sequence[Written]) -> Iterator[Signed]:
        settle_doubts(self.page, written, self.evidence)
        if not any(line.is_a_play for line in written):
            return
        _claim_totals(written)
        runs = [list(run) for _, run in groupby(written, lambda line: line.is_a_play)]
        repeats = Counter(line.text for line in written if line.is_free)
        unsigned = None
        for at, run in enumerate(runs):
            if run[0].is_a_play:
                for line in run:
                    yield from self._plays(line)
                    unsigned = unsigned or (None if self._named else line)
                continue
            signed = list(self._head(run, repeats, is_first=not at, is_last=at == len(runs) - 1))
            if signed and unsigned:
                raise ShukumaError(
                    f"{self.page.place(unsigned.number)}: this find has no name above it. Put each "
                    "player's name above their finds."
                )
            yield from signed

    def _plays(self, line: Written) -> Iterator[Signed]:
        assert line.phrase
        self._account_for([line])
        if name := line.labelled.get("player"):
            self._begin(name, line)
        self._round = self._round if line.round is None else line.round
        for start, word, points, total in line.phrase.finds:
            place = self.page.place(line.number)
            yield self._signed(Line(self.player, start, word, self._round, points, total, place))

    def _signed(self, line: Line) -> Signed:
        return Signed(line, self.page, group=self._group, block=self._block)

    def _begin(self, typed: str, line: Written, group: str = "") -> Signed:
        place, (name, note) = self.page.place(line.number), name_and_note(typed)
        self.page.use(line.number)
        goes_on = line.is_a_play or line.is_stamped or note.startswith("cont")
        if note and not note.startswith("cont"):
            self.page.leave_out(line.number, note, _NOT_WANTED)
        self.player, self._group = checked_name(name, place), group
        self._block = 0 if goes_on else line.number
        self._named.add(name_key(name))
        return self._signed(Line(name, "", "", self._round, place=place))

    def _account_for(self, lines: Sequence[Written]) -> None:
        for line in lines:
            self.page.use(line.number)
            for note in [line.text] if line.is_free or line.total is not None else line.notes:
                self.page.leave_out(line.number, note, _NOT_WANTED)

    def _head(
        self, run: list[Written], repeats: Counter[str], *, is_first: bool, is_last: bool
    ) -> Iterator[Signed]:
        signatures = [at for at, line in enumerate(run) if line.labelled.get("player")]
        if len(signatures) > 1:  # Somebody found nothing.
            for left, right in pairwise([0, *signatures[1:], len(run)]):
                yield from self._head(run[left:right], repeats, is_first=False, is_last=True)
            return
        self._round = next((x.round for x in reversed(run) if x.round is not None), self._round)
        fields = {kind: value for line in run for kind, value in line.labelled.items() if value}
        first, last, whole = (fields.get(kind, "") for kind in ("first", "last", "player"))
        own = f"{first or whole} {last}".strip() if last else whole or first
        free = [] if own else self._names_among(run, repeats, is_first, is_last)
        self._account_for([line for line in run if line not in free])
        group, team = fields.get("group", ""), fields.get("team", "")
        labelled = [line for line in run if line.labelled]
        if free:
            yield from [self._begin(line.text, line, team or group) for line in free]
        elif name := own or team or fields.get("members"):
            yield self._begin(name, labelled[0], (own and team) or group)
        elif (
            self._named
            and not is_last
            and (blank := [x for x in labelled if "player" in x.labelled])
        ):
            raise ShukumaError(
                f"{self.page.place(blank[0].number)}: the name is blank. Fill it in."
            )
        for line in labelled if "members" in fields and (own or team or free) else ():
            if "members" in line.labelled:
                self.page.leave_out(line.number, line.text, _NOT_WANTED)

    def _names_among(
        self, run: list[Written], repeats: Counter[str], is_first: bool, is_last: bool
    ) -> list[Written]:
        """Of the lines with no label."""
        free = [line for line in run if line.is_free]
        if entered := [line for line in free if self.evidence.is_entered(line.text)]:
            return entered
        possible = [
            x
            for x in free
            if is_name(x.text) and x.text[0] not in "([" and not is_a_note(name_and_note(x.text)[0])
        ]
        likely = [line for line in possible if self._looks_like_a_name(line.text)]
        # A title, a class or the heading of each page is a name only where there is no better.
        strong = [line for line in likely if self._is_plainly_a_name(name_and_note(line.text)[0])]
        strong = [line for line in strong if repeats[line.text] == 1] or strong
        strong = [line for line in strong if not line.text.islower()] or strong
        if any("team" in line.labelled for line in run):
            return strong[-1:]
        if is_first:
            return (strong or likely or possible)[-1:]
        if is_last:
            return [
                x for x in strong if x.is_after_gap and shape_of(x.text) == shape_of(self.player)
            ]
        if strong or (likely and is_like_a_title(self.player)):
            return self._on_good_evidence(strong or likely[-1:], run)
        if likely and (
            likely[-1].is_after_gap or re.match(r"(?i)(mrs?|ms|miss)\b", likely[-1].text)
        ):
            self._note_a_guess(likely[-1])
            return likely[-1:]
        for line in possible:
            if line.is_after_gap and GOES_ON.isdisjoint(words_in(line.text)):
                raise in_doubt(self.page, line, or_a_note=True)
        return []

    def _on_good_evidence(self, names: list[Written], run: list[Written]) -> list[Written]:
        first, last = name_and_note(names[0].text)[0], names[-1]
        is_set_apart = any(x.is_after_gap or x.labelled for x in run if x.number <= names[0].number)
        is_known = name_key(first) in self._named or self.evidence.is_a_name(first.split()[0])
        is_alike = shape_of(first) == shape_of(self.player)
        if not (is_set_apart or is_known or is_alike or shape_of(first) == (True, "title")):
            raise in_doubt(self.page, names[0])
        is_plain = is_set_apart or is_known or (is_alike and " " in first)
        if not is_plain or (len(names) > 1 and not last.is_after_gap):
            self._note_a_guess(last)
        return names

    def _note_a_guess(self, line: Written) -> None:
        notify(
            f"{self.page.place(line.number)}: took {quoted(line.text)} for a new player. If it is "
            "a note, put it in brackets; or if a word, put its start before it."
        )

    def _is_plainly_a_name(self, text: str) -> bool:
        """Ann Good is, and Oak Class and Good Effort are not."""
        first = text.partition(" ")[0]
        is_given = self.evidence.is_a_name(first) and not is_like_a_title(first)
        return not is_like_a_title(text) or (is_given and not names_a_group(text))

    def _looks_like_a_name(self, text: str) -> bool:
        words = re.sub(r" \(.*\)$", "", name_and_note(text)[0]).split()
        if not words or len(words) > 5 or re.search(r"^\W|[!?…]|\w{4}\.$", " ".join(words)):
            return False
        if text.islower():
            is_usual = not self._named or self.player.islower()
            return len(words) < 4 and (
                is_usual or (len(words) < 3 and self.evidence.is_a_name(words[0]))
            )
        is_like_the_last = words[0].casefold() == self.player.casefold().partition(" ")[0]
        is_capitalised = all(not word[0].islower() or word in _PARTICLES for word in words)
        return is_capitalised or (
            len(words) == 2 and (is_like_the_last or self.evidence.is_a_name(words[0]))
        )


def _claim_totals(written: Sequence[Written]) -> None:
    """A total beneath a player's finds is checked, as a running total is."""
    for above, line in pairwise(written):
        if line.total is not None and above.is_a_play and above.phrase:
            *earlier, last = above.phrase.finds
            if last.total in (None, line.total) and (last.start or last.word != "PASS"):
                above.phrase = above.phrase._replace(
                    finds=[*earlier, last._replace(total=line.total)]
                )
                line.total = None
