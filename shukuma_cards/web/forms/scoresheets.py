"""The form for scoresheets."""

from dataclasses import replace

from shukuma_cards.jobs.options import RuleOptions, TableOptions
from shukuma_cards.jobs.scoresheets import ScoresheetsRequest, make_scoresheets
from shukuma_cards.progress import Track
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group
from shukuma_cards.web.forms.filled import Filled, Made


def _make(filled: Filled, track: Track) -> Made:
    request = ScoresheetsRequest(
        choice=common.card_choice(filled),
        players=filled["players"],
        copies=1 if filled.is_preview else filled["copies"] or 1,
        sample=1 if filled.is_preview else None,
        output=filled.output("scoresheets").with_suffix(".pdf"),
        page=common.page_options(filled),
        rules=filled.part(RuleOptions),
        tables=filled.part(TableOptions),
    )
    outcome = make_scoresheets(request, track)
    return Made("" if filled.is_preview else "Made the sheets.", outcome.files, outcome.notices)


FORM = Form(
    name="scoresheets",
    title="Scoresheets",
    about="Ruled sheets for one player or a whole table.",
    button="Make the sheets",
    make=_make,
    groups=[
        Group(
            "",
            [
                replace(common.TITLE, usual="Scoresheet"),
                common.MODE,
                common.NAMES,
                common.COPIES,
                Box("cards", "Game numbers", usual="Left to write in", is_half=True),
                common.TEMPLATE,
                common.PAPER,
                common.LARGE_PRINT,
            ],
        ),
        Group("Rules", [*common.RULES, replace(common.SEED, when="cards")]),
        common.OWN_LOOK,
        common.TABLES,
    ],
)
