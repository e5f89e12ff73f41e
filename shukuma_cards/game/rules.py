"""Points, and the rules that players agree before a game."""

from dataclasses import dataclass
from typing import Literal, get_args

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_between, require_one_of
from shukuma_cards.game.grid import TILES
from shukuma_cards.messages import Field, Message

Mode = Literal["puzzle", "board"]
Variation = Literal["standard", "time", "words", "score", "longest"]
MODES: tuple[Mode, ...] = get_args(Mode)
VARIATIONS: tuple[Variation, ...] = get_args(Variation)

SHORTEST_WORD = 2  # Letters must join, so one alone is no word.
USUAL_LIMIT = {"standard": 0, "time": 20, "words": 20, "score": 1_000, "longest": 20}
HIGHEST_LIMIT = {"time": 10_080, "words": 1_000, "score": 1_000_000_000, "longest": 10_080}


def word_score(length: int, finds: int = 1) -> int:
    """Each letter doubles the score, and so does each find after the first."""
    return 1 << (length + finds - 1)


def find_score(length: int, find: int) -> int:
    """What one line adds to its turn: STAR's finds read 16, 16, 32, 64."""
    return word_score(length, max(1, find - 1))


@dataclass(frozen=True, kw_only=True)
class Rules:
    mode: Mode = "puzzle"
    variation: Variation = "standard"
    limit: int = 0
    """Minutes, words or points, by variation. 0 takes the variation's usual limit."""
    min_length: int = SHORTEST_WORD
    max_finds: int = 0
    """How often one player may score one word. 0 is no cap."""

    def __post_init__(self) -> None:
        require_one_of("mode", self.mode, MODES)
        require_one_of("variation", self.variation, VARIATIONS)
        require_between("The shortest word", self.min_length, SHORTEST_WORD, limits.WORD_LENGTH)
        require_between("The cap on finds", self.max_finds, 0, len(TILES))
        if not self.limit:
            object.__setattr__(self, "limit", USUAL_LIMIT[self.variation])
        elif self.variation == "standard":
            raise ShukumaError(
                "The standard game has no limit. Add ",
                Field("variation", "time"),
                ", words, score or longest.",
            )
        else:
            highest = HIGHEST_LIMIT[self.variation]
            what = Message(f"The {self.variation} variation's ", Field("limit"))
            require_between(what, self.limit, 1, highest)

    @property
    def minutes(self) -> int | None:
        return self.limit if self.variation in ("time", "longest") else None
