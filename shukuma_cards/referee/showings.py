"""How each player did, for their slip, and the awards that follow from that."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from shukuma_cards.referee.plays import Play
from shukuma_cards.referee.standings import Standing
from shukuma_cards.words.blocked import masked


class Part(NamedTuple):
    """A round, or the only game."""

    title: str
    figure: str | None
    """What it was worth. None where the sheet is missing."""
    plays: Sequence[Play] = ()
    is_checked: bool = True
    claimed: int | None = None
    """The player's own total, if the lines made another."""
    is_tie_break: bool = False


class Showing(NamedTuple):
    player: str
    rank: int | None
    score: int
    parts: Sequence[Part]
    has_played: bool = True
    division: str = ""
    division_rank: int | None = None
    team: str = ""
    notes: Sequence[str] = ()
    merit: str = ""
    """What their place rests on, if not their score."""

    @property
    def words(self) -> list[str]:
        """Those that counted: the longest first, and then by the points that they made."""
        points: dict[str, int] = {}
        plays = (play for part in self.parts if not part.is_tie_break for play in part.plays)
        for play in (play for play in plays if play.verdict == "ok"):
            points[play.word] = points.get(play.word, 0) + play.points
        return sorted(points, key=lambda word: (-len(word), -points[word]))

    @property
    def best_word(self) -> str:
        """That is fit to take home."""
        return next((word for word in self.words if masked(word) == word), "")

    @property
    def longest(self) -> int:
        return len(next(iter(self.words), ""))


class Award(NamedTuple):
    kind: Literal["place", "team", "longest", "taking_part"]
    to: Showing
    rank: int = 0
    division: str = ""
    is_shared: bool = False


def game_showings(standings: Sequence[Standing]) -> list[Showing]:
    return [
        Showing(sheet.player, each.rank, sheet.score, [Part("", "", sheet.plays)])
        for each in standings
        for sheet in [each.sheet]
    ]


def longest_words(showings: Sequence[Showing]) -> list[Showing]:
    lengths = [each.longest for each in showings]
    most = max(lengths, default=0)
    return [each for each, length in zip(showings, lengths, strict=True) if length == most > 0]


def awards(
    showings: Sequence[Showing], teams: Sequence[Showing], prizes: int, division_prizes: int
) -> Iterator[Award]:
    """Places, then the longest word, and then one for everybody who played."""
    played = [each for each in showings if each.has_played]
    yield from _places([(each.rank, each) for each in played], prizes, "")
    for division in dict.fromkeys(each.division for each in played if each.division):
        members = [(each.division_rank, each) for each in played if each.division == division]
        yield from _places(members, division_prizes, division)
    places = _places([(each.rank, each) for each in teams], prizes, "")
    yield from (award._replace(kind="team") for award in places)
    finders = longest_words(played)
    yield from (Award("longest", each, is_shared=len(finders) > 1) for each in finders)
    for each in sorted(played, key=lambda each: each.player.casefold()):
        yield Award("taking_part", each)


def _places(ranked: list[tuple[int | None, Showing]], prizes: int, division: str) -> list[Award]:
    ranks = [rank for rank, _ in ranked]
    winners = [
        Award("place", each, rank, division, ranks.count(rank) > 1)
        for rank, each in ranked
        if rank and rank <= prizes
    ]
    return sorted(winners, key=lambda award: award.rank)
