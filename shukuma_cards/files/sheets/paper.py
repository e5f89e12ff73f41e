"""Scoresheets typed as they were written: whose each find is."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.name_lists import name_and_note
from shukuma_cards.files.reading.cells import checked_name
from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.paper_doubts import settle_doubts
from shukuma_cards.files.sheets.paper_lines import Written
from shukuma_cards.files.sheets.paper_names import Names
from shukuma_cards.referee.plays import PASS, Line

_NOT_WANTED = "not a name or a find"


class Paper:
    """Reads runs of plays, and the heads between them: the lines that say who plays next."""

    def __init__(
        self, page: Page, evidence: Evidence, owner: str, round_number: int | None
    ) -> None:
        self.page, self.evidence = page, evidence
        self.owner = owner
        """Who has the finds on a page with no names."""
        self.names = Names(page, evidence)
        self._round, self._group, self._block = round_number, "", 0

    def read(self, written: Sequence[Written]) -> Iterator[Signed]:
        settle_doubts(self.page, written, self.evidence)
        if not any(line.is_a_play for line in written):
            return
        _claim_totals(written)
        self.names.repeats.update(line.text for line in written if line.is_free)
        runs = [list(run) for _, run in groupby(written, lambda line: line.is_a_play)]
        unsigned = None
        for at, run in enumerate(runs):
            if run[0].is_a_play:
                for line in run:
                    yield from self._plays(line)
                    unsigned = unsigned or (None if self.names.last else line)
            else:
                yield from self._head(run, is_first=not at, is_last=at == len(runs) - 1)
            if unsigned and self.names.last:
                raise ShukumaError(
                    f"{self.page.place(unsigned.number)}: this find has no name above it. Put each "
                    "player's name above their finds."
                )

    def _plays(self, line: Written) -> Iterator[Signed]:
        assert line.phrase
        self._account_for([line])
        if name := line.labelled.get("player"):
            self._begin(name, line)
        self._round = self._round if line.round is None else line.round
        player, place = self.names.last or self.owner, self.page.place(line.number)
        for start, word, points, total in line.phrase.finds:
            yield self._signed(Line(player, start, word, self._round, points, total, place))

    def _signed(self, line: Line) -> Signed:
        return Signed(line, self.page, group=self._group, block=self._block)

    def _begin(self, typed: str, line: Written, group: str = "") -> Signed:
        place = self.page.place(line.number)
        name, note = (typed, "") if self.evidence.is_entered(typed) else name_and_note(typed)
        is_continued = note.startswith("cont")
        self.page.use(line.number)
        if note and not is_continued:
            self.page.leave_out(line.number, note, _NOT_WANTED)
        self.names.add(checked_name(name, place))
        self._group = group
        self._block = 0 if is_continued or line.is_a_play or line.is_stamped else line.number
        return self._signed(Line(name, "", "", self._round, place=place))

    def _account_for(self, lines: Sequence[Written]) -> None:
        for line in lines:
            self.page.use(line.number)
            for note in [line.text] if line.is_free or line.total is not None else line.notes:
                self.page.leave_out(line.number, note, _NOT_WANTED)

    def _head(self, run: list[Written], *, is_first: bool, is_last: bool) -> Iterator[Signed]:
        signatures = [at for at, line in enumerate(run) if line.labelled.get("player")]
        if len(signatures) > 1:  # Somebody found nothing.
            for left, right in pairwise([0, *signatures[1:], len(run)]):
                yield from self._head(run[left:right], is_first=False, is_last=True)
            return
        self._round = next((x.round for x in reversed(run) if x.round is not None), self._round)
        labelled = {kind: line for line in run for kind in line.labelled}
        fields = {kind: value for line in run for kind, value in line.labelled.items() if value}
        first, last, whole, team, group = (
            fields.get(k, "") for k in ("first", "last", "player", "team", "group")
        )
        own = f"{first or whole} {last}".strip() if last else whole or first
        free = [] if own else self.names.among(run, is_first=is_first, is_last=is_last)
        used = {line.number for line in free}
        self._account_for([line for line in run if line.number not in used])
        if "members" in fields and (own or team or free):
            self.page.leave_out(labelled["members"].number, fields["members"], _NOT_WANTED)
        if free:
            yield from [self._begin(line.text, line, team or group) for line in free]
        elif name := own or team or fields.get("members"):
            yield self._begin(name, next(iter(labelled.values())), (own and team) or group)
        elif "player" in labelled and self.names.last and not is_last:
            place = self.page.place(labelled["player"].number)
            raise ShukumaError(f"{place}: the name is blank. Fill it in.")


def _claim_totals(written: Sequence[Written]) -> None:
    """A total beneath a player's finds is checked, as a running total is."""
    for above, line in pairwise(written):
        if line.total is not None and above.is_a_play and above.phrase:
            *earlier, last = above.phrase.finds
            if last.total in (None, line.total) and (last.start or last.word != PASS):
                finds = [*earlier, last._replace(total=line.total)]
                above.phrase, line.total = above.phrase._replace(finds=finds), None
