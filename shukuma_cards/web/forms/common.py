"""Boxes that several forms share, and the parts of requests that they make."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from shukuma_cards import limits
from shukuma_cards.files.numbers import parse_numbers, require_few_enough, without_label
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.jobs.lists import ListRequest, show_list
from shukuma_cards.jobs.options import (
    CHOICES,
    CardChoice,
    PageOptions,
    PrintOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.printing import most_cards
from shukuma_cards.jobs.proofs import open_proof
from shukuma_cards.jobs.themes import list_themes
from shukuma_cards.messages import counted
from shukuma_cards.web.forms.boxes import Box, Group, choice, number
from shukuma_cards.web.forms.filled import Filled, beside

LEVELS = {name: name.title() for name in CHOICES["difficulty"]}
KINDS = {
    "shukuma": "Word hunt",
    "clues": "Clue puzzle",
    "theme": "Themed puzzle",
    "rummy": "Tile rummy",
}
SIZES = {"full": "Full (104 tiles)", "medium": "Medium (67 tiles)", "small": "Small (45 tiles)"}
THEMES = {
    each.title: each.title + " (for children too)" * each.is_for_children
    for each in sorted(list_themes().summary)
}
YES_OR_NO = {"yes": True, "no": False}
ON_PAPER = "format=pdf|png"

TITLE = Box("title", "Title", usual="SHUKUMA")
SEED = Box("seed", "Name of your set", hint="Any word or phrase gives you boards of your own.")
PAPER = choice("paper", "Paper", {"a4": "A4", "letter": "US Letter", "a5": "A5"}, is_half=True)
TEMPLATE = choice(
    "template",
    "Look",
    {
        "classic": "Classic",
        "colour": "Colour",
        "ink-saving": "Ink-saving",
        "children": "Children’s",
    },
    is_half=True,
)
LARGE_PRINT = Box("large_print", "Large print", "tick")
LOWER_CASE = Box("lower_case", "Small letters on the tiles", "tick")
NAMES = Box(
    "players",
    "Names",
    "list",
    hint="One on each line, or pasted from a spreadsheet. Each gets a copy of every board.",
    reads="names",
)
COPIES = number("copies", "Copies of each", 1, limits.CARDS_IN_PDF, usual="1")
FORMAT = choice(
    "format",
    "Save as",
    {"pdf": "PDF, to print", "html": "Web page, to play", "png": "Pictures (PNG)"},
    is_half=True,
)
VARIATION = choice(
    "variation",
    "How the game ends",
    {
        "standard": "When you like",
        "time": "At a time limit",
        "words": "At a number of words",
        "score": "At a score",
        "longest": "Longest word, in a time limit",
    },
)
LIMIT = number(
    "limit",
    "Limit",
    1,
    10**9,
    hint="Just the figure. Left empty, it is 20 minutes, 20 words or 1,000 points.",
    when="variation=time|words|score|longest",
    is_half=False,
)
MODE = choice(
    "mode", "Players", {"puzzle": "Have a sheet each", "board": "Take turns at one board"}
)
MIN_LENGTH = number("min_length", "Shortest word", SHORTEST_WORD, limits.WORD_LENGTH, usual="2")
MAX_FINDS = number("max_finds", "Finds of one word", 0, 104, usual="No cap")
RULES = [VARIATION, LIMIT, MIN_LENGTH, MAX_FINDS]
SPELLING = choice(
    "spelling",
    "Spelling",
    {"gb": "British", "us": "American", "ca": "Canadian", "au": "Australian", "any": "Any"},
    is_half=True,
)
UNFILTERED = Box("unfiltered", "Show words that may offend", "tick")
WORDS = Group(
    "Which words count",
    [
        SPELLING,
        choice(
            "vocabulary",
            "Vocabulary",
            {"": "The usual"} | {name: name.title() for name in CHOICES["vocabulary"]},
            is_half=True,
        ),
        choice(
            "proper_names",
            "Names and places",
            {
                "": "Count, but are not printed",
                "yes": "Count, and are printed",
                "no": "Don’t count",
            },
        ),
        Box("allow", "Also allow", hint="Words, with commas between."),
        Box("deny", "Don’t allow"),
        Box(
            "word_file",
            "Your own word list",
            "list",
            hint="In place of ours. It takes thousands of words.",
            upload="words",
            reads="words",
            saved_as="word-list.txt",
        ),
        Box("words_column", "Its column", "lines", when="word_file", is_half=True),
        Box("words_worksheet", "Its worksheet", "lines", when="word_file", is_half=True),
        choice(
            "list_edition",
            "Edition of our list",
            {"": "The newest"} | {name: name for name in CHOICES["list_edition"]},
        ),
        UNFILTERED,
    ],
)
WORDS_BY_LOOK = replace(
    WORDS,
    boxes=[
        replace(box, choices={**box.choices, "": "To suit the look"})
        if box.name == "vocabulary"
        else box
        for box in WORDS.boxes
    ],
)
OWN_LOOK = Group(
    "Your own font or template",
    [
        Box("font", "Font", "file", upload="font", hint="A TrueType (.ttf) file."),
        Box("bold_font", "Bold font", "file", upload="font"),
        Box("template_file", "Template", "file", upload="template", hint="In place of the look."),
    ],
)
TABLES = Group(
    "If a list is read wrongly",
    [
        Box("column", "Column to read", "lines", hint="Its heading or its letter."),
        Box("worksheet", "Worksheet to read", "lines"),
    ],
)
CLASS_SET = Group(
    "Names and copies",
    [
        NAMES,
        COPIES,
        choice("per_page", "To a sheet", {"1": "One card", "2": "Two cards"}, is_half=True),
    ],
    ON_PAPER,
)


def answers_group(keys: dict[str, str]) -> Group:
    boxes = [
        choice("key", "Answers", keys),
        Box("key_file", "In a file of their own", "tick", when="key=top|full"),
        Box("duplex", "Keep them off the back of a card", "tick", when="key=top|full key_file="),
        number("dpi", "Dots per inch", 30, 2400, usual="300", when="format=png"),
    ]
    return Group("Answers", boxes, ON_PAPER)


def only(when: str, *boxes: Box) -> Iterable[Box]:
    return (replace(box, when=f"{box.when} {when}".strip()) for box in boxes)


def unless_usual(filled: Filled, *names: str) -> dict[str, Any]:
    """A list that was left at its first choice was not set, and a job tells the two apart."""
    boxes = (box for name in names if (box := filled.form.box_for(name)))
    return {box.name: None for box in boxes if filled[box.name] == next(iter(box.choices))}


def card_choice(filled: Filled) -> CardChoice:
    most = most_cards(on_screen=filled["format"] == "html")  # A preview is a PDF, and a short one.
    with beside("count"):
        require_few_enough(filled["count"] or 0, *most)
    typed = without_label(filled["cards"] or "")
    if typed:  # Anything else would be taken for the name of a file.
        with beside("cards"):
            parse_numbers(typed, *most)
    return CardChoice(cards=tuple(filter(None, [typed or filled["board"]])), seed=filled["seed"])


def page_options(filled: Filled) -> PageOptions:
    return filled.part(PageOptions, template=filled["template_file"] or filled["template"])


def word_options(filled: Filled) -> WordOptions:
    return filled.part(
        WordOptions,
        proper_names=YES_OR_NO.get(filled["proper_names"]),
        word_file=filled.file_name("word_file"),
        allow=words_in(filled["allow"]),
        deny=words_in(filled["deny"]),
        **unless_usual(filled, "spelling"),
    )


def vocabulary_for_look(filled: Filled) -> str | None:
    """Whoever chooses the children's look expects children's words, unless they say otherwise."""
    own = ("base", "template_file", "word_file", "clues")
    is_open = "vocabulary" in filled and not any(filled[name] for name in own)
    is_open = is_open and filled["list_edition"] != "en-1"  # Which has no such vocabulary.
    chosen: str | None = filled["vocabulary"]
    return chosen or ("children" if is_open and filled["template"] == "children" else None)


def words_in(typed: str | None) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;]+", typed or ""))


def suffix_for(filled: Filled) -> str:
    return ".pdf" if filled.is_preview else f".{filled['format'] or 'pdf'}"


def print_options(filled: Filled, stem: Path) -> PrintOptions:
    answers = stem.with_name(f"{stem.name}-answers{suffix_for(filled)}")
    return filled.part(
        PrintOptions,
        key_file=filled["key_file"] and answers,
        per_page=2 if filled["per_page"] == "2" else None,
        **{"dpi": None, "copies": min(2, filled["copies"] or 1)} if filled.is_preview else {},
    )


def cards_in_all(filled: Filled, boards: int) -> str:
    """Such as `3 cards`, or `3 boards × 25 names`."""
    factors = []
    if names := filled["players"]:
        wanted = ListRequest(kind="names", source=names, tables=filled.part(TableOptions))
        factors.append(counted(len(show_list(wanted).summary.rows), "name"))
    if (filled["copies"] or 1) > 1:
        factors.append(f"{filled['copies']:,} copies")
    return " × ".join([counted(boards, "board" if factors else "card"), *factors])


def on_pages(filled: Filled, files: Iterable[Path], times: float = 1) -> str:
    """To end a sentence. A preview has only some of the boards, and at most two copies."""
    if filled["format"] not in (None, "pdf") or (filled.is_preview and (filled["copies"] or 1) > 2):
        return ""
    pages = sum(len(open_proof(x).summary.sizes) for x in files if x.suffix == ".pdf")
    return f", on {'about ' * (times != 1)}{counted(round(pages * times), 'page')}"


def for_a_class(filled: Filled, **card: str) -> dict[str, Any]:
    """What a class that plays this card has in common with it."""
    names = {box.name for box in (TITLE, NAMES, *RULES, *WORDS.boxes, *TABLES.boxes)}
    return {
        k: v for k, v in filled.values.items() if k.removesuffix("_file") in names or k in names
    } | card
