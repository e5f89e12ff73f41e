"""The form that deals a game to play on the screen."""

from dataclasses import replace

from shukuma_cards.jobs.cards import CardsRequest, make_cards
from shukuma_cards.jobs.hide import HideRequest, make_hidden_cards
from shukuma_cards.progress import Track
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice
from shukuma_cards.web.forms.filled import Filled, Made
from shukuma_cards.web.forms.folder import GAMES


def _make(filled: Filled, track: Track) -> Made:
    kind, difficulty = filled["kind"] or "clues", filled["difficulty"]
    output = filled.output(filled["theme"] or common.KINDS[kind], GAMES).with_suffix(".html")
    if kind == "theme":
        themed = HideRequest(
            theme=filled["theme"],
            size=filled["size"],
            difficulty=difficulty,
            seed=output.stem,  # So that the same theme is a new game each time.
            output=output,
        )
        notices = make_hidden_cards(themed, track).notices
    else:
        request = CardsRequest(
            choice=common.card_choice(filled),
            kind=kind,
            # It would only sift a hunt that has been named.
            difficulty=None if filled["cards"] and kind == "shukuma" else difficulty,
            output=output,
            words=common.word_options(filled),
        )
        notices = make_cards(request, track).notices
    return Made("The game is ready.", [output], notices, goes_on=True)


FORM = Form(
    name="play",
    title="Play",
    about="Each game is one file, which also plays by itself on a phone or any computer.",
    button="Deal a game",
    make=_make,
    has_preview=False,
    groups=[
        Group(
            "",
            [
                choice("kind", "Kind", {x: common.KINDS[x] for x in ("clues", "shukuma", "theme")}),
                choice("theme", "Theme", common.THEMES, value="Seaside", when="kind=theme"),
                choice("difficulty", "Difficulty", common.LEVELS, is_half=True),
                choice(
                    "size", "Board", common.SIZES, value="medium", is_half=True, when="kind=theme"
                ),
                replace(common.SPELLING, when="kind=clues|shukuma"),
            ],
        ),
        Group(
            "A card of your choice",
            [Box("cards", "Game number"), common.SEED],
            "kind=clues|shukuma",
        ),
    ],
)
