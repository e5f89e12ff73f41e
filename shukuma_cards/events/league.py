"""Adding up several meetings, or a class's weeks."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import name_key
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.phrases import Phrase, heading
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.referee.table import Cell, Table

_ALIKE = 0.85
_MOST_COMPARED = 500


class Result(NamedTuple):
    score: int
    rank: int | None


class Meeting(NamedTuple):
    name: str
    results: dict[str, Result]
    """Of those who came."""


class Member(NamedTuple):
    name: str
    results: list[Result | None]
    """By meeting."""
    counted: list[int]
    """Which meetings."""
    score: int
    rank_sum: int

    @property
    def attended(self) -> int:
        return len(self.results) - self.results.count(None)

    @property
    def best_rank(self) -> int | None:
        return min((each.rank for each in self.results if each and each.rank), default=None)

    @property
    def progress(self) -> float | None:
        """From their first score to their latest, in per cent."""
        scores = [each.score for each in self.results if each]
        if len(scores) < 2 or scores[0] <= 0:
            return None
        return round(100 * (scores[-1] - scores[0]) / scores[0], 1)


@dataclass(frozen=True)
class League:
    meetings: Sequence[Meeting]
    best: int | None = None
    by_places: bool = False

    @cached_property
    def places(self) -> list[tuple[int, Member]]:
        names = {name_key(name): name for each in self.meetings for name in each.results}
        if len(names) > limits.PLAYERS:
            raise ShukumaError(f"A league has at most {limits.PLAYERS:,} players. Split it.")
        by_key = [{name_key(n): r for n, r in each.results.items()} for each in self.meetings]
        members = [self._member(name, [m.get(key) for m in by_key]) for key, name in names.items()]
        return ranked(members, lambda each: -each.rank_sum if self.by_places else each.score)

    def _member(self, name: str, results: list[Result | None]) -> Member:
        """As in an event, somebody who was not there ranks below all who were."""
        pairs = zip(results, self.meetings, strict=True)
        ranks = [(result and result.rank) or len(meeting.results) + 1 for result, meeting in pairs]
        scores = [result.score if result else 0 for result in results]
        merits = [-rank for rank in ranks] if self.by_places else scores
        order = sorted(range(len(results)), key=lambda at: (-merits[at], not results[at]))
        counted = sorted(order[: self.best])
        totals = (sum(figures[at] for at in counted) for figures in (scores, ranks))
        return Member(name, results, counted, *totals)

    @property
    def middle_scores(self) -> list[float]:
        return [median(each.score for each in m.results.values()) for m in self.meetings]

    def note_near_namesakes(self) -> None:
        """Two spellings that never meet may be one person, whose points would be split."""
        partial = [each for _, each in self.places if None in each.results][:_MOST_COMPARED]
        pairs = []
        for at, one in enumerate(partial):
            apart = {
                other.name.casefold(): other.name
                for other in partial[at + 1 :]
                if not any(a and b for a, b in zip(one.results, other.results, strict=True))
            }
            words = set(one.name.casefold().replace(",", " ").split())
            alike = [x for x in apart if words <= set(x.split()) or words >= set(x.split())][:1]
            for other in alike or get_close_matches(one.name.casefold(), apart, 1, _ALIKE):
                pairs.append(f"{quoted(one.name)} and {quoted(apart[other])}")
        if pairs:
            notify(
                f"Counted as two players: {short_list(pairs)}. If they are one, spell them alike."
            )

    def tables(self) -> list[Table]:
        """The standings, and then each meeting's points and places."""
        title = Phrase("League table", "league.table")
        if self.best and self.best < len(self.meetings):
            english = f"League table: each player's best {self.best}"
            title = Phrase(english, "league.best", best=self.best)
        headings = [heading("Rank"), heading("Player"), *[heading("Rank sum")] * self.by_places]
        headings += [Phrase("Points", "league.points"), Phrase("Attended", "league.attended")]
        headings += [
            Phrase("Best place", "league.best_place"),
            Phrase("% progress", "league.progress"),
        ]
        rows: list[list[Cell]] = [
            [
                rank,
                x.name,
                *[x.rank_sum] * self.by_places,
                x.score,
                x.attended,
                x.best_rank,
                x.progress,
            ]
            for rank, x in self.places
        ]
        return [
            Table(title, headings, rows),
            self._by_meeting(Phrase("Points at each meeting", "league.by_meeting"), "score"),
            self._by_meeting(Phrase("Places at each meeting", "league.places"), "rank"),
        ]

    def _by_meeting(self, title: str, figure: str) -> Table:
        headings = [heading("Rank"), heading("Player"), *(each.name for each in self.meetings)]
        rows = [
            [rank, member.name, *(each and getattr(each, figure) for each in member.results)]
            for rank, member in self.places
        ]
        return Table(title, headings, rows)

    def one_table(self) -> Table:
        """For a CSV."""
        table, scores, ranks = self.tables()
        more = [f"{m.name} {what}" for what in ("points", "place") for m in self.meetings]
        rows = zip(table.rows, scores.rows, ranks.rows, strict=True)
        return Table(
            table.title, [*table.headings, *more], [[*a, *b[2:], *c[2:]] for a, b, c in rows]
        )

    def json(self) -> dict[str, Any]:
        return {
            "meetings": [meeting.name for meeting in self.meetings],
            "players": [
                {
                    "player": member.name,
                    "rank": rank,
                    "score": member.score,
                    "rank_sum": member.rank_sum,
                    "attended": member.attended,
                    "progress": member.progress,
                    "scores": [each and each.score for each in member.results],
                    "ranks": [each and each.rank for each in member.results],
                    "counted": [at in member.counted for at in range(len(self.meetings))],
                }
                for rank, member in self.places
            ],
        }
