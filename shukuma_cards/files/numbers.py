"""Game numbers and ranges as people type them: 7, 007, #7, Game #7, 1-20, 3,7,9-12."""

import os
import re
from collections.abc import Sized

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.deal import require_game_number
from shukuma_cards.messages import Field, quoted

_RANGE = re.compile(r"#?([0-9]+)(?:\s*(?:[-–—]|\.\.)\s*#?([0-9]+))?")


def without_label(text: str) -> str:
    """A card is headed Game #007, and people copy all of that."""
    return re.sub(r"(?i)^games?\b\s*", "", text)


def numbers_in(name: str) -> str | None:
    """None if it names a file. One that is really called Game 6 comes before that game."""
    if name != "-" and looks_like_numbers(name):
        return name
    numbers = without_label(name)
    is_labelled = re.match("#?[0-9]", numbers) and looks_like_numbers(numbers)
    return numbers if is_labelled and not os.path.lexists(name) else None


def looks_like_numbers(text: str) -> bool:
    return bool(re.fullmatch(r"[-–—#,.\s0-9]*", text))


def parse_numbers(text: str, most: int, what: str) -> list[range]:
    """Ranges, so that a million numbers take no memory."""
    ranges = []
    for part in text.strip(", ").split(","):
        if not (match := _RANGE.fullmatch(part.strip())):
            raise ShukumaError(
                f"{quoted(text)} is not a game number or range. Write 7, 1-20 or 3,7,9-12."
            )
        first, last = _number(match[1]), _number(match[2] or match[1])
        if last < first:
            raise ShukumaError(f"The range {first}-{last} runs backwards. Write {last}-{first}.")
        ranges.append(range(first, last + 1))
    require_few_enough(sum(map(len, ranges)), most, what)
    return ranges


def require_few_enough(count: int, most: int, what: str) -> None:
    if count > most:
        raise ShukumaError(
            f"That is {count:,} cards, and the limit is {most:,} {what}. Ask for fewer at a time."
        )


def require_numbers_or_count(field: str, typed: Sized, count: int | None) -> None:
    if len(typed) and count:
        raise ShukumaError(
            Field("count"),
            " draws fresh numbers. Give either ",
            Field(field),
            " or ",
            Field("count"),
            ".",
        )


def _number(digits: str) -> int:
    digits = digits.lstrip("0") or "0"
    number = int(digits) if len(digits) < 20 else limits.GAME_NUMBER + 1
    require_game_number(number)
    return number
