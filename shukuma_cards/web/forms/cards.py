"""The form for cards."""

from dataclasses import replace

from shukuma_cards import limits
from shukuma_cards.jobs.cards import CardsRequest, make_cards
from shukuma_cards.jobs.options import CHOICES, RuleOptions, TableOptions
from shukuma_cards.messages import short_list
from shukuma_cards.progress import Track
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice, number
from shukuma_cards.web.forms.filled import Filled, Made

_IN_A_PREVIEW = 2
OWN_CLUES = Box(
    "clues",
    "Your own clues",
    "list",
    hint="Columns headed Word and Clue, in place of ours. One puzzle takes about 500.",
    reads="clues",
    saved_as="clues.txt",
    when="kind=clues",
)


def _make(filled: Filled, track: Track) -> Made:
    stem = filled.output("clues" if filled["kind"] == "clues" else "cards")
    count, is_halved = filled["count"], filled["per_page"] == "2"
    sample = (_IN_A_PREVIEW if is_halved else 1) if filled.is_preview else None
    # On a screen the vocabulary is the judge too, and a look must not make it refuse real words.
    is_judged = filled["format"] == "html" and filled["kind"] != "clues"
    vocabulary = filled["vocabulary"] if is_judged else common.vocabulary_for_look(filled)
    request = CardsRequest(
        choice=common.card_choice(filled),
        kind=filled["kind"],
        clues=filled.file_name("clues"),
        count=count and min(count, sample or count),
        start=filled["start"],
        sample=sample,
        difficulty=filled["difficulty"],
        skip_rude=bool(filled["skip_rude"]),
        output=stem.with_suffix(common.suffix_for(filled)),
        page=common.page_options(filled),
        printing=common.print_options(filled, stem),
        rules=filled.part(RuleOptions, **common.unless_usual(filled, "mode", "variation")),
        words=replace(common.word_options(filled), vocabulary=vocabulary),
        tables=filled.part(TableOptions),
        processes=1 if filled.is_preview else None,
    )
    outcome = make_cards(request, track)
    cards = outcome.summary.cards
    if filled.is_preview:
        total = max(count or 0, len(cards))
        shown = min(total, sample or total)
        said = common.cards_in_all(filled, total)
        said += common.on_pages(filled, outcome.files, total / shown)
        said = f"The first of {said}." if total > shown else f"{said}."
        return Made(said, outcome.files, outcome.notices)
    numbers = [str(card.number) for card in cards if card.number]
    is_scorable = len(numbers) == 1 and filled["kind"] == "shukuma"
    played = {"cards": "".join(numbers[:1]), "seed": cards[0].seed}
    return Made(
        f"Made {common.cards_in_all(filled, len(cards))}{common.on_pages(filled, outcome.files)}.",
        outcome.files,
        outcome.notices,
        facts={"Game numbers": short_list(numbers, 30)} if numbers else {},
        to_score=common.for_a_class(filled, **played) if is_scorable else None,
    )


FORM = Form(
    name="cards",
    title="Cards",
    about="One card or a class set, with the answers.",
    button="Make the cards",
    make=_make,
    reroll=("start", "Deal other cards"),
    groups=[
        Group(
            "",
            [
                choice("kind", "Kind", {name: common.KINDS[name] for name in CHOICES["card_kind"]}),
                number(
                    "count", "Different boards", 1, limits.CARDS_IN_PDF, value="1", when="cards="
                ),
                choice("difficulty", "Difficulty", {"": "Any"} | common.LEVELS, is_half=True),
                common.TITLE,
                common.TEMPLATE,
                common.FORMAT,
                *common.only(common.ON_PAPER, common.PAPER, common.LARGE_PRINT),
            ],
        ),
        common.CLASS_SET,
        common.answers_group(
            {"top": "The best familiar words", "full": "Every word", "none": "None"}
        ),
        Group(
            "Which cards",
            [
                Box("cards", "Game numbers", hint="Such as 7, or 1-20, in place of fresh cards."),
                number(
                    "start",
                    "Count up from game",
                    1,
                    limits.GAME_NUMBER,
                    when="cards=",
                    is_half=False,
                ),
                common.SEED,
                Box("skip_rude", "Leave out any with an offensive line", "tick", when="cards"),
                OWN_CLUES,
            ],
        ),
        Group("Rules", [*common.RULES, replace(common.MODE, when=common.ON_PAPER)], "kind=shukuma"),
        common.WORDS_BY_LOOK,
        common.OWN_LOOK,
        common.TABLES,
    ],
)
