"""The form for a themed card."""

from dataclasses import replace

from shukuma_cards.files.records import BOARD_SUFFIX
from shukuma_cards.jobs.hide import HideRequest, make_hidden_cards
from shukuma_cards.jobs.options import RuleOptions, TableOptions
from shukuma_cards.progress import Track
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice
from shukuma_cards.web.forms.filled import Filled, Made


def _make(filled: Filled, track: Track) -> Made:
    stem = filled.output(filled["theme"] or "my words")
    request = HideRequest(
        words_to_hide=filled["words_to_hide"],
        theme=filled["theme"],
        size=filled["size"],
        difficulty=filled["difficulty"],
        lower_case=filled["lower_case"],
        show=filled["show"],
        seed=filled["seed"] or "",
        output=stem.with_suffix(common.suffix_for(filled)),
        page=common.page_options(filled),
        printing=common.print_options(filled, stem),
        rules=filled.part(RuleOptions, **common.unless_usual(filled, "variation")),
        words=common.word_options(filled),
        tables=filled.part(TableOptions),
    )
    outcome = make_hidden_cards(request, track)
    cards = common.cards_in_all(filled, len(outcome.summary))
    cards += common.on_pages(filled, outcome.files)
    if filled.is_preview:
        said = f"Your words make {cards}." if outcome.summary[1:] else ""
        return Made(said, outcome.files, outcome.notices)
    boards = [file.as_posix() for file in outcome.files if file.name.endswith(BOARD_SUFFIX)]
    board = "" if boards[1:] else boards[0]  # Only the teacher knows which was played.
    return Made(
        f"Made {cards}.",
        outcome.files,
        outcome.notices,
        advice=["Keep the board file if you mean to mark what comes back."],
        to_score=common.for_a_class(filled, played="themed", board=board),
    )


FORM = Form(
    name="themed",
    title="A themed card",
    about="Hide a spelling list, a topic, or one of our themes.",
    button="Make the card",
    make=_make,
    reroll=("seed", "Hide them again"),
    groups=[
        Group(
            "",
            [
                choice("source", "Hide", {"ours": "One of our themes", "own": "My own words"}),
                choice("theme", "Theme", common.THEMES, value="Seaside", when="source=ours"),
                Box(
                    "words_to_hide",
                    "Your words",
                    "list",
                    hint="One on each line, or with commas between. A long list makes more cards.",
                    reads="hidden",
                    is_needed=True,
                    when="source=own",
                ),
                replace(common.TITLE, usual="The list’s own"),
                choice("size", "Board", common.SIZES, value="medium", is_half=True),
                choice("difficulty", "Difficulty", common.LEVELS, value="medium", is_half=True),
                common.TEMPLATE,
                common.FORMAT,
                *common.only(common.ON_PAPER, common.PAPER, common.LARGE_PRINT),
                common.LOWER_CASE,
            ],
        ),
        common.CLASS_SET,
        common.answers_group({"top": "Every word, traced", "none": "None"}),
        Group(
            "The list and its layout",
            [
                choice(
                    "show",
                    "Under the board",
                    {
                        "": "The words, or any column headed Clue",
                        "list": "The words",
                        "clues": "What stands beside each word",
                        "count": "Only how many there are",
                    },
                ),
                Box("seed", "Layout", hint="Another word or number gives another board."),
                common.UNFILTERED,
            ],
        ),
        Group("Play for points", [*common.RULES, common.SPELLING]),
        common.OWN_LOOK,
        common.TABLES,
    ],
)
