"""The director's decisions about a round: its clock, and whether it counts."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shukuma_cards.errors import require_between, require_one_of
from shukuma_cards.events.clock import LONGEST_ROUND, Clock
from shukuma_cards.files.clocks import change_clock
from shukuma_cards.files.events import amended_rulings, read_event
from shukuma_cards.files.locks import locked
from shukuma_cards.files.records import RULINGS
from shukuma_cards.files.writing import write_files
from shukuma_cards.jobs.event_records import event_file_at
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked


@dataclass(frozen=True, kw_only=True)
class ClockRequest:
    event: Path
    action: str
    """start, pause, resume, lengthen or put_away; or open, which begins a round with no clock."""
    round_number: int = 1
    minutes: int = 1


@dataclass(frozen=True, kw_only=True)
class SpoilRequest:
    event: Path
    round_number: int
    undo: bool = False


@job
def set_clock(request: ClockRequest, track: Track = untracked) -> Outcome[None]:
    path, number, now = event_file_at(request.event), request.round_number, time.time()
    event = read_event(path)
    event.require_round(number)
    require_between(Field("minutes"), request.minutes, 1, LONGEST_ROUND)
    changes = {
        "start": partial(Clock.set_going, number=number, minutes=request.minutes, now=now),
        "open": partial(Clock.opened, number=number),
        "pause": partial(Clock.paused, now=now),
        "resume": partial(Clock.resumed, now=now),
        "lengthen": partial(Clock.lengthened, now=now),
        "put_away": partial(Clock.put_away),
    }
    require_one_of("thing that the clock does", request.action, changes)
    change_clock(path, event.seal, changes[request.action])
    return Outcome(None)


@job
def spoil_round(request: SpoilRequest, track: Track = untracked) -> Outcome[None]:
    path = event_file_at(request.event)
    read_event(path).require_round(request.round_number)
    with locked(path.with_name(RULINGS)):
        write_files([amended_rulings(path, (), (), {request.round_number: not request.undo})])
    return Outcome(None)
