"""Add players to an event or a class that is under way, or move some to another division."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.events.late_entry import placed
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.records import CLASS
from shukuma_cards.jobs.class_set import PupilsRequest, add_pupils
from shukuma_cards.jobs.event import EventRequest, make_event
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.picking import entrants_in
from shukuma_cards.notices import gathering_notices
from shukuma_cards.progress import Track, untracked


@dataclass(frozen=True, kw_only=True)
class LateRequest:
    event: Path
    players: Readable
    division: str = ""
    team: str = ""
    """Each is for those to whom the list gives none."""
    tables: TableOptions = TableOptions()


class Added(NamedTuple):
    newcomers: list[Player]
    moved: list[Player]
    """As they now are."""
    playing: int


@job
def add_players(request: LateRequest, track: Track = untracked) -> Outcome[Added]:
    """Its file is the newcomers' papers, if they have any of their own."""
    event, before = request.event, _lineup(request.event)
    kind = before.roster.team_kind * any(player.team for player in before)
    given = entrants_in(request.players, request.tables, kind)
    entrants = [placed(each, request.division, request.team, before) for each in given.entrants]
    given, papers = given._replace(entrants=entrants), None
    if event.name == CLASS:
        notices = add_pupils(PupilsRequest(class_file=event, players=given), track).notices
    else:
        made = make_event(EventRequest(event=event, players=given), track)
        notices, papers = made.notices, made.summary.late_papers
    after = _lineup(event)
    pairs = [(before.find(player.name), player) for player in after]
    added = Added(
        [now for was, now in pairs if not was],
        [now for was, now in pairs if was and (was.division, was.team) != (now.division, now.team)],
        len(after.playing),
    )
    return Outcome(added, [papers] if papers else [], notices)


def _lineup(event: Path) -> Lineup:
    with gathering_notices():  # The job that changes the roster gives them.
        return EventRecords(event).lineup()
