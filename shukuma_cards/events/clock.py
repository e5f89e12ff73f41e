"""The clock in the hall, and which rounds have begun. Times are in seconds."""

from dataclasses import dataclass, replace

from shukuma_cards.errors import require_between
from shukuma_cards.game.rules import HIGHEST_LIMIT

LONGEST_ROUND = HIGHEST_LIMIT["time"]  # In minutes.


@dataclass(frozen=True, kw_only=True)
class Clock:
    seal: str = ""
    """Its event's, since another may take the folder."""
    round: int = 0
    """0 while it is not in use."""
    left: float = 0
    """When it was last started or paused."""
    started: float | None = None
    """Since 1970, so that it runs on while the program is closed. None while it is paused."""
    begun: tuple[int, ...] = ()
    """The rounds whose boards are no longer secret."""

    def __post_init__(self) -> None:
        require_between("The seconds left", self.left, 0, 60 * LONGEST_ROUND)
        require_between("The clock's start", self.started or 0, 0, 10**11)

    def left_at(self, now: float) -> float:
        return self.left if self.started is None else max(0, self.left - max(0, now - self.started))

    def opened(self, number: int) -> "Clock":
        return replace(self, begun=tuple(sorted({*self.begun, number})))

    def set_going(self, number: int, minutes: int, now: float) -> "Clock":
        return replace(self.opened(number), round=number, left=60 * minutes, started=now)

    def paused(self, now: float) -> "Clock":
        return replace(self, left=self.left_at(now), started=None)

    def resumed(self, now: float) -> "Clock":
        return replace(self.paused(now), started=now)

    def lengthened(self, now: float) -> "Clock":
        """By a minute."""
        left = min(self.left_at(now) + 60, 60 * LONGEST_ROUND)
        return replace(self, left=left, started=self.started and now)

    def put_away(self) -> "Clock":
        return Clock(seal=self.seal, begun=self.begun)
