"""Check that an event's cards are the ones announced."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.event import Event
from shukuma_cards.events.seal import seal_of
from shukuma_cards.files.event_lists import find_event_list
from shukuma_cards.files.events import read_unchecked_event
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.records import event_in, followed
from shukuma_cards.game.card import Card
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked


@dataclass(frozen=True, kw_only=True)
class VerifyRequest:
    event: Path
    seal: str
    """As it was copied from the announcement."""
    word_file: str | None = None
    """Where the event's own list now is."""


class Round(NamedTuple):
    number: int
    card: Card
    is_spare: bool


@job
def verify_event(request: VerifyRequest, track: Track = untracked) -> Outcome[list[Round] | None]:
    """The summary is None if they are not."""
    announced = re.sub(r"[\s:-]", "", request.seal).lower()
    if not re.fullmatch("[0-9a-f]{64}", announced):
        raise ShukumaError(
            "A seal is 64 digits, each 0 to 9 or a to f. Copy it from the announcement."
        )
    request = replace(request, event=followed(event_in(request.event)))
    event = read_unchecked_event(request.event)
    if seal_of(event) != announced or not _list_is_unchanged(event, request):
        return Outcome(None)
    return Outcome([Round(n, event.card(n), event.is_spare(n)) for n in event.all_rounds])


def _list_is_unchanged(event: Event, request: VerifyRequest) -> bool:
    words = event.words
    if words.file is None:
        no_effect(those_set(word_file=request.word_file), "on an event that uses our word list")
        return open_word_list(replace(words, fingerprint=None)).fingerprint == words.fingerprint
    if find_event_list(request.event, words, request.word_file):
        return True
    if request.word_file or Path(words.file).exists():
        return False
    notify(f"The word list {words.file} is not here, so only its fingerprint was checked.")
    return True
