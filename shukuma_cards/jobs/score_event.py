"""The results of an event: from what has been entered in it, or from sheets that are given."""

from collections.abc import Callable, Collection, Mapping

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.entries import Entry, SheetId, typed_lines
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.events.report import event_results
from shukuma_cards.events.standings import judge_event
from shukuma_cards.files.events import read_rulings
from shukuma_cards.files.records import ROSTER
from shukuma_cards.jobs.source import Source
from shukuma_cards.messages import as_typed, counted, for_terminals, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.results import Results
from shukuma_cards.words.lexicon import Lexicon


def score_event(
    source: Source,
    lexicon: Lexicon,
    lineup: Lineup,
    written: list[Line] | None,
    only_round: int | None,
    arranged: Arrangements,
    previous: Callable[[Collection[str]], Mapping[str, int] | None],
    *,
    is_final: bool,
) -> Results:
    event, path = source.event, source.files[0]
    assert event
    entries = lineup.entries()
    enter = f"shukuma event enter {as_typed(path)}"
    if written is not None:
        given = _given(source, lineup, written)
        if left := [s for s in entries if s not in given and only_round in (None, s.round)]:
            notify(
                f"Only these files are scored, without {counted(len(left), 'sheet')} entered in "
                f"the event. To score all together, first run: {enter} FILE"
            )
        entries = given
    elif not any(only_round in (None, sheet.round) for sheet in entries):
        which = f" for round {only_round}" if only_round else ""
        notify(
            f"Nothing has been entered{which}.",
            for_terminals(f" Give the sheets, or first run: {enter}"),
        )
    _note_those_off_the_roster(lineup, entries)
    spoiled = read_rulings(path).spoiled
    judged = judge_event(event, lexicon, lineup, spoiled, entries, only_round)
    before, kind = previous(judged.players), lineup.roster.team_kind
    return event_results(
        event, judged, source.terms.words, arranged, kind, before, spoiled, is_final=is_final
    )


def _given(source: Source, lineup: Lineup, written: list[Line]) -> dict[SheetId, Entry]:
    assert source.event
    for name in () if lineup.has_roster else dict.fromkeys(line.player for line in written):
        lineup.admitted(name)
    sheets = lineup.sheets_in(source.event, written)
    return {sheet: Entry(typed_lines(lines)) for sheet, lines in sheets.items()}


def _note_those_off_the_roster(lineup: Lineup, entries: Mapping[SheetId, Entry]) -> None:
    played = {sheet.player for sheet in entries}
    gone = [each for each in lineup if each.is_withdrawn and not each.is_listed]
    if names := [quoted(each.name) for each in gone if each.name in played]:
        notify(
            f"There are sheets for {short_list(names, 20)}, so they are scored all the same, as "
            "withdrawn.",
            for_terminals(f" If you changed a name in {ROSTER}, use `shukuma event rename` too."),
        )
