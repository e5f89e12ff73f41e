"""The form for a competition."""

from dataclasses import replace

from shukuma_cards import limits
from shukuma_cards.files.records import EVENT
from shukuma_cards.jobs.event import EventRequest, make_event, sample_event
from shukuma_cards.jobs.options import (
    ArrangementOptions,
    RuleOptions,
    SearchOptions,
    TableOptions,
)
from shukuma_cards.messages import counted
from shukuma_cards.progress import Track
from shukuma_cards.usual import (
    USUAL_MAX_FINDS,
    USUAL_PRIZES,
    USUAL_ROUNDS,
    USUAL_TEAM_BEST,
    USUAL_TOLERANCE,
)
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice, number
from shukuma_cards.web.forms.filled import Filled, Made

ENTRANTS = Box(
    "players",
    "Players",
    "list",
    hint="One on each line; or columns headed Name, Division, and School or Club.",
    reads="entrants",
)
OCCASION = [Box("date", "Date", is_half=True), Box("venue", "Venue", is_half=True)]
PRIZES = [
    number("prizes", "Prize places", 0, limits.PLAYERS, usual=str(USUAL_PRIZES)),
    number("division_prizes", "In each division", 0, limits.PLAYERS, usual="As many"),
    number("team_best", "Count for a team", 1, limits.PLAYERS, usual=str(USUAL_TEAM_BEST)),
]


def _make(filled: Filled, track: Track) -> Made:
    request = EventRequest(
        players=filled["players"],
        search=filled.part(SearchOptions),
        arrangements=filled.part(ArrangementOptions),
        output=filled.output("competition"),
        page=common.page_options(filled),
        rules=filled.part(RuleOptions),
        words=common.word_options(filled),
        tables=filled.part(TableOptions),
    )
    if filled.is_preview:
        sample = sample_event(request, track)
        said = "A sample board. The real ones are drawn in secret, and balanced."
        return Made(said, sample.files, sample.notices)
    outcome = make_event(request, track)
    report = outcome.summary
    return Made(
        f"Made {counted(report.rounds, 'round')} for {counted(report.players, 'player')}.",
        [file for file in outcome.files if file.suffix == ".pdf"],
        outcome.notices,
        facts={"Seal": report.seal},
        advice=[
            "The announcement prints the seal, which proves afterwards that no board was changed.",
            f"Keep the folder {report.private_folder} to yourself, and make a copy of it: it "
            "holds the secret boards, and the judges’ pack shows them.",
        ],
        desk=report.private_folder / EVENT,
    )


FORM = Form(
    name="competition",
    title="A competition",
    about="Balanced, sealed rounds, with papers for every player.",
    button="Make the competition",
    make=_make,
    groups=[
        Group(
            "",
            [
                replace(common.TITLE, usual="Shukuma competition"),
                ENTRANTS,
                number("rounds", "Rounds", 1, limits.ROUNDS, value=str(USUAL_ROUNDS)),
                number("spares", "Spare cards", 0, limits.ROUNDS, value="1", usual="0"),
                replace(common.VARIATION, label="How a round ends", value="time"),
                common.LIMIT,
                *OCCASION,
            ],
        ),
        Group(
            "Printing",
            [
                common.TEMPLATE,
                common.PAPER,
                common.LARGE_PRINT,
                Box("duplex", "Blank backs, for a two-sided printer", "tick"),
            ],
        ),
        Group("Prizes", PRIZES),
        Group(
            "Rules and balance",
            [
                common.MIN_LENGTH,
                replace(common.MAX_FINDS, usual=str(USUAL_MAX_FINDS)),
                choice("difficulty", "Difficulty", {"": "Any"} | common.LEVELS, is_half=True),
                Box("tolerance", "Richest over poorest", usual=str(USUAL_TOLERANCE), is_half=True),
                Box(
                    "seed", "Seed", hint="Leave it empty for a secret one, which can’t be guessed."
                ),
            ],
        ),
        common.WORDS,
        common.OWN_LOOK,
        common.TABLES,
    ],
)
