"""The form that sets up a class's desk."""

from dataclasses import replace

from shukuma_cards.files.records import BOARD_SUFFIX
from shukuma_cards.jobs.cards import CardsRequest, make_cards
from shukuma_cards.jobs.class_set import ClassRequest, make_class
from shukuma_cards.jobs.options import PrintOptions, RuleOptions, TableOptions
from shukuma_cards.progress import Track
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice
from shukuma_cards.web.forms.filled import Filled, Made


def _make(filled: Filled, track: Track) -> Made:
    cards, output = common.card_choice(filled), filled.output("class")
    request = ClassRequest(
        choice=cards,
        output=output,
        title=filled["title"] or "",
        players=filled["players"],
        rules=filled.part(RuleOptions),
        words=common.word_options(filled),
        tables=filled.part(TableOptions),
    )
    outcome = make_class(request, track)
    if not filled.is_preview:
        return Made("The desk is ready.", (), outcome.notices, desk=outcome.summary, goes_on=True)
    grid = CardsRequest(
        choice=cards, output=output / "b.pdf", printing=PrintOptions(board_only=True)
    )
    return Made(
        "Check that this is the board on their papers.", make_cards(grid).files, outcome.notices
    )


FORM = Form(
    name="class",
    title="Score a class",
    about="Say which card they played, and you have a desk for their sheets.",
    button="Open the desk",
    make=_make,
    groups=[
        Group(
            "",
            [
                replace(common.TITLE, usual="", hint="Such as Year 5, week 3."),
                choice("played", "They played", {"hunt": "A word hunt", "themed": "A themed card"}),
                Box(
                    "cards",
                    "Game number",
                    hint="At the top of the card.",
                    is_needed=True,
                    when="played=hunt",
                ),
                replace(
                    common.SEED,
                    hint="Only if the card says “Seed”, and then what follows that.",
                    when="played=hunt",
                ),
                Box(
                    "board",
                    "Board file",
                    "file",
                    hint="It was saved beside the card.",
                    upload="board",
                    found=BOARD_SUFFIX,
                    is_needed=True,
                    when="played=themed",
                    stands_for=("cards",),
                ),
                replace(
                    common.NAMES,
                    hint="One on each line. Or leave it, and name them as you go.",
                    reads="entrants",
                ),
            ],
        ),
        Group("Rules", common.RULES),
        common.WORDS,
        common.TABLES,
    ],
)
