"""What the readers of scoresheets go by, and what they give."""

from collections.abc import Callable
from typing import NamedTuple

from shukuma_cards.files.reading.pages import Page
from shukuma_cards.referee.plays import Line


def _never(_: str) -> bool:
    return False


class Evidence(NamedTuple):
    """What the job knows that helps to tell a name from a word."""

    is_playable: Callable[[str], bool] = _never
    """Whether the word is listed, and on the card."""
    is_a_name: Callable[[str], bool] = _never
    """Whether it is listed as a name, as ROSE is."""
    is_entered: Callable[[str], bool] = _never
    """Whether it is on the roster."""
    takes_turns: bool = False
    closed_up: Callable[[str], str] = str
    """The text with each of the board's own phrases as one word."""
    is_hidden: Callable[[str], bool] = _never
    """Whether the board was made to hide these letters."""

    def is_only_a_word(self, text: str) -> bool:
        return self.is_playable(text) and not self.is_a_name(text) and not self.is_entered(text)


class Signed(NamedTuple):
    """A line, with whatever tells its player from another of the same name."""

    line: Line
    page: Page
    group: str = ""
    """A team, class or school."""
    code: str = ""
    """An ID or an e-mail address."""
    block: int = 0
    """The line of the name or the headings above it."""
