"""What an organiser settles outside the seal, and may change up to the last moment."""

from dataclasses import dataclass

from shukuma_cards import limits
from shukuma_cards.errors import require_between
from shukuma_cards.look.template import require_short_title
from shukuma_cards.messages import Field
from shukuma_cards.usual import USUAL_PRIZES, USUAL_TEAM_BEST


@dataclass(frozen=True, kw_only=True)
class Arrangements:
    date: str = ""
    venue: str = ""
    duplex: bool = False
    prizes: int = USUAL_PRIZES
    """How many places win one."""
    division_prizes: int | None = None
    """None is as many as overall."""
    team_best: int = USUAL_TEAM_BEST
    """How many of a school's, club's or house's players count for it."""

    def __post_init__(self) -> None:
        require_short_title(self.date)
        require_short_title(self.venue)
        require_between(Field("prizes"), self.prizes, 0, limits.PLAYERS)
        require_between(Field("division_prizes"), self.prizes_in_division, 0, limits.PLAYERS)
        require_between(Field("team_best"), self.team_best, 1, limits.PLAYERS)

    @property
    def prizes_in_division(self) -> int:
        return self.prizes if self.division_prizes is None else self.division_prizes
