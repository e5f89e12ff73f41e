"""What is handed in for a player's round: the lines of their sheet, or only their own total."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_between
from shukuma_cards.game.rules import Rules, word_score
from shukuma_cards.messages import counted, short_list
from shukuma_cards.referee.game import Sheet
from shukuma_cards.referee.plays import Line


class SheetId(NamedTuple):
    round: int
    player: str


class TypedLine(NamedTuple):
    start: str
    word: str
    points: int | None = None
    total: int | None = None

    @classmethod
    def of(cls, line: Line) -> "TypedLine":
        return cls(line.start, line.word, line.claimed_points, line.claimed_total)

    def __str__(self) -> str:
        return f"{self.start} {self.word}".strip()


class Claim(NamedTuple):
    score: int | None = None
    words: int | None = None
    longest: int | None = None

    def __str__(self) -> str:
        figures = zip(self, ("point", "word", "letter"), strict=True)
        return ", ".join(counted(figure, unit) for figure, unit in figures if figure is not None)


class Entry(NamedTuple):
    lines: tuple[TypedLine, ...] = ()
    is_finished: bool = True
    """False while its lines are being typed, or if the typist was cut off."""
    claim: Claim | None = None

    @property
    def is_handed_in(self) -> bool:
        return bool(self.lines or self.claim)

    @property
    def is_checked(self) -> bool:
        return bool(self.lines) and self.is_finished

    @property
    def standing_claim(self) -> Claim | None:
        """Half a sheet does not replace it, or a leader would drop out while being checked."""
        return None if self.is_checked else self.claim

    def lines_of(self, player: str) -> list[Line]:
        return [Line(player, s, word, None, points, total) for s, word, points, total in self.lines]


class Adjustment(NamedTuple):
    sheet: SheetId
    points: int
    why: str


@dataclass
class ClaimedSheet(Sheet):
    """A sheet that is known only by its player's figures."""

    claim: Claim = Claim()

    @property
    def words(self) -> int:
        return self.claim.words or 0

    @property
    def longest(self) -> int:
        return self.claim.longest or 0


def listed(sheets: Iterable[SheetId]) -> str:
    return short_list((f"{player} (round {number})" for number, player in sheets), 10)


def figures_to_claim(rules: Rules) -> tuple[str, ...]:
    """The fields of a claim that the variation goes by, the weightiest first."""
    return {"score": ("score", "words"), "longest": ("longest", "score")}.get(
        rules.variation, ("score",)
    )


def require_rankable(claim: Claim, rules: Rules, remedy: str) -> Claim:
    """The remedy has a `{}` for the name of the figure that is missing."""
    first = figures_to_claim(rules)[0]
    if getattr(claim, first) is None:
        by = "the longest word" if first == "longest" else "points"
        raise ShukumaError(f"This event goes by {by}. {remedy.format(first.title())}")
    if rules.variation == "score" and (claim.score or 0) >= rules.limit and not claim.words:
        raise ShukumaError(
            f"Those who reach {rules.limit:,} are ranked by how many words they used. "
            + remedy.format("Words")
        )
    if rules.variation == "score" and (claim.words or 0) > (claim.score or 0):
        raise ShukumaError(f"{claim} can't be right. Check which figure is which.")
    require_between("A claimed total", claim.score or 0, 0, limits.POINTS)
    require_between("The number of words", claim.words or 0, 0, limits.SHEET_ROWS)
    require_between("The letters in the longest word", claim.longest or 0, 0, limits.WORD_LENGTH)
    return claim


def why_impossible(claim: Claim, rules: Rules) -> str:
    """Nothing, if some sheet could add up to it."""
    least = word_score(rules.min_length)
    return f"every score is a multiple of {least:,}" if (claim.score or 0) % least else ""


def typed_lines(lines: Iterable[Line]) -> tuple[TypedLine, ...]:
    return tuple(map(TypedLine.of, lines))
