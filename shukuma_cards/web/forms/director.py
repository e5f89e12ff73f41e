"""The small forms on the director's page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.events.lineup import Player
from shukuma_cards.jobs.event import EventRequest, make_event
from shukuma_cards.jobs.event_enter import EnterRequest, enter_sheets
from shukuma_cards.jobs.event_export import ExportRequest, export_event
from shukuma_cards.jobs.event_late import LateRequest, add_players
from shukuma_cards.jobs.event_players import (
    AdjustRequest,
    RenameRequest,
    WithdrawRequest,
    adjust_score,
    rename_player,
    withdraw_player,
)
from shukuma_cards.jobs.event_rounds import SpoilRequest, spoil_round
from shukuma_cards.jobs.options import ArrangementOptions, CardChoice, TableOptions
from shukuma_cards.jobs.score import ScoreRequest, score_sheets
from shukuma_cards.messages import counted, short_list
from shukuma_cards.progress import Track
from shukuma_cards.web.forms import common, competition
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice, number
from shukuma_cards.web.forms.filled import Filled, Made
from shukuma_cards.web.forms.folder import home_of

_PLAYER = Box("name", "Player", "player", hint="Their name or sheet number.", is_needed=True)
_ROUND = number("round_number", "Round", 1, 2 * limits.ROUNDS, is_needed=True)
_RESULTS = {
    "results.pdf": "Results to pin up (PDF)",
    "results.html": "Results as a web page",
    "results.xlsx": "Results as a spreadsheet",
    "slips.pdf": "A slip for each player",
    "certificates.pdf": "Certificates",
    "entered.xlsx": "All that was entered, and the log",
}


def _event(filled: Filled) -> Path:
    return filled.folder.file_named(filled["event"] or "")


def _results(filled: Filled, track: Track) -> Made:
    event, wanted = _event(filled), filled["wanted"]
    if wanted == "entered.xlsx":
        exported = export_event(ExportRequest(event=event), track)
        return Made("Saved.", exported.files, exported.notices)
    path = home_of(event) / "results" / wanted
    request = ScoreRequest(
        choice=CardChoice(cards=(str(event),)),
        output=path if path.stem == "results" else None,
        slips=path if path.stem == "slips" else None,
        certificates=path if path.stem == "certificates" else None,
        lines=bool(filled["lines"]),
        final=bool(filled["final"]),
    )
    outcome = score_sheets(request, track)
    return Made("Saved.", outcome.files, outcome.notices, advice=outcome.summary.results.advice)


def _late(filled: Filled, track: Track) -> Made:
    request = LateRequest(
        event=_event(filled),
        players=filled["players"],
        division=filled["division"] or "",
        team=filled["team"] or "",
        tables=filled.part(TableOptions),
    )
    outcome = add_players(request, track)
    newcomers, moved, playing = outcome.summary
    said = f"Added {_listed(newcomers)}. " * bool(newcomers)
    said += f"Moved {_listed(moved)}. " * bool(moved)
    said = f"{said or 'They were entered already. '}That makes {counted(playing, 'player')}."
    said += " Print these papers for the newcomers." * bool(outcome.files)
    return Made(said, outcome.files, outcome.notices)


def _listed(players: Sequence[Player]) -> str:
    groups = (", ".join(filter(None, (each.division, each.team))) for each in players)
    return short_list(
        f"{each.name} ({own})" if own else each.name
        for each, own in zip(players, groups, strict=True)
    )


def _arrange(filled: Filled, track: Track) -> Made:
    texts = {name: filled[name] or "" for name in ("date", "venue")}
    request = EventRequest(
        event=_event(filled), arrangements=filled.part(ArrangementOptions, **texts)
    )
    return Made("Changed, and the papers are made again.", (), make_event(request, track).notices)


def _enter(filled: Filled, track: Track) -> Made:
    request = EnterRequest(
        event=_event(filled),
        sheets=[filled["sheets"]],
        round_number=filled["round_number"],
        tables=filled.part(TableOptions),
    )
    outcome = enter_sheets(request, track)
    entered = outcome.summary
    said = f"Entered {counted(entered.sheets, 'sheet')} and {counted(entered.claims, 'total')}."
    said += f" {entered.unchanged:,} had been entered already." * bool(entered.unchanged)
    said += f" These replace earlier ones: {entered.replaced_in_words}." * bool(entered.replaced)
    return Made(said, (), outcome.notices)


def _withdraw(filled: Filled, track: Track) -> Made:
    undo = filled["undo"] == "yes"
    request = WithdrawRequest(event=_event(filled), name=filled["name"], undo=undo)
    outcome = withdraw_player(request, track)
    return Made(
        f"{outcome.summary.name} {'is back' if undo else 'has withdrawn'}.", (), outcome.notices
    )


def _rename(filled: Filled, track: Track) -> Made:
    request = RenameRequest(event=_event(filled), old=filled["name"], new=filled["new"])
    outcome = rename_player(request, track)
    return Made(
        f"Sheet {outcome.summary.number} is now {outcome.summary.name}.", (), outcome.notices
    )


def _adjust(filled: Filled, track: Track) -> Made:
    given = {name: filled[name] for name in ("name", "round_number", "points", "why")}
    outcome = adjust_score(AdjustRequest(event=_event(filled), **given), track)
    return Made(
        f"Adjusted round {given['round_number']} for {outcome.summary.name}.", (), outcome.notices
    )


def _spoil(filled: Filled, track: Track) -> Made:
    number, undo = filled["round_number"], filled["undo"] == "yes"
    outcome = spoil_round(SpoilRequest(event=_event(filled), round_number=number, undo=undo), track)
    fate = (
        "counts again" if undo else "does not count. The next spare card, if any, takes its place"
    )
    return Made(f"Round {number} {fate}.", (), outcome.notices)


def _form(
    title: str, button: str, make: Callable[[Filled, Track], Made], *boxes: Box, about: str = ""
) -> Form:
    groups = [Group("", [Box("event", "Event", "hidden"), *boxes])]
    groups += [common.TABLES] * any(box.kind == "list" for box in boxes)
    name = make.__name__.strip("_")
    return Form(
        name=name,
        title=title,
        about=about,
        button=button,
        groups=groups,
        make=make,
        has_preview=False,
    )


RESULTS = _form(
    "Results, slips and certificates",
    "Make it",
    _results,
    choice("wanted", "Make", _RESULTS, is_needed=True),
    Box("lines", "With every line’s verdict", "tick", when="wanted=results.pdf|results.html"),
    Box("final", "Final, not provisional", "tick", hint="Once no sheet is left to check."),
)
LATE = _form(
    "Add players",
    "Add them",
    _late,
    replace(competition.ENTRANTS, is_needed=True),
    Box("division", "Division", is_half=True),
    Box("team", "Team", is_half=True),
)
ENTER = _form(
    "Enter sheets or totals from a file",
    "Enter them",
    _enter,
    Box(
        "sheets",
        "Sheets or totals",
        "list",
        hint="Columns of Player, Start and Word; or of Player and Score.",
        is_needed=True,
    ),
    replace(_ROUND, is_needed=False, usual="As the file says"),
)
WITHDRAW = _form(
    "Withdraw a player",
    "Record it",
    _withdraw,
    _PLAYER,
    choice("undo", "Who", {"no": "Has left", "yes": "Has come back"}),
    about="They keep the rounds that they played, and are no longer missed.",
)
RENAME = _form("Correct a name", "Rename", _rename, _PLAYER, Box("new", "New name", is_needed=True))
ADJUST = _form(
    "Adjust a score",
    "Adjust it",
    _adjust,
    _PLAYER,
    replace(_ROUND, value="1"),
    number("points", "Points", -limits.POINTS, limits.POINTS, is_needed=True),
    Box("why", "Why", hint="The results show it.", is_needed=True),
    about="A minus sign takes points away, and 0 cancels the round’s adjustments.",
)
SPOIL = _form(
    "Replace a spoiled round",
    "Record it",
    _spoil,
    _ROUND,
    choice("undo", "That round", {"no": "Is spoiled", "yes": "Counts after all"}, is_half=True),
)
ARRANGE = _form(
    "Date, venue and prizes", "Change them", _arrange, *competition.OCCASION, *competition.PRIZES
)


def with_groups(form: Form, players: Sequence[Player], team_kind: str) -> Form:
    """As a page shows it: with a list of the divisions and of the teams, where there are any."""
    if form is not LATE:
        return form
    labels = {"division": "Division", "team": team_kind.title() or "Team"}
    first, *others = form.groups
    boxes = [box for box in first.boxes if box.name not in labels]
    for name, label in labels.items():
        if known := sorted({getattr(player, name) for player in players} - {""}):
            choices = {"": "As the list says"} | {each: each for each in known}
            boxes.append(choice(name, label, choices, is_half=True))
    about = "To move a player to another division or team, add them again." * bool(boxes[2:])
    return replace(form, about=about, groups=[Group("", boxes), *others])


FOR_A_MARKED_CLASS = [RESULTS, LATE, ENTER, WITHDRAW, RENAME]
FOR_A_CLASS = [*FOR_A_MARKED_CLASS, ADJUST]
FOR_AN_EVENT = [*FOR_A_CLASS, SPOIL, ARRANGE]
