"""The form for a book."""

from dataclasses import replace
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.files.records import EDITION_SUFFIX
from shukuma_cards.jobs.book import BookRequest, make_book
from shukuma_cards.jobs.book_report import BookReport
from shukuma_cards.jobs.options import CHOICES, RecipeOptions
from shukuma_cards.jobs.recipes import SaveRecipeRequest, save_recipe
from shukuma_cards.messages import counted
from shukuma_cards.progress import Track
from shukuma_cards.usual import USUAL_COUNT
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form, Group, choice, number
from shukuma_cards.web.forms.cards import OWN_CLUES
from shukuma_cards.web.forms.filled import Filled, Made
from shukuma_cards.web.forms.folder import stem_for
from shukuma_cards.web.forms.recipe_keys import kinds_in, puzzles_in, recipe_from

_MOST_PREVIEWED, _IN_A_SHORTENED_PREVIEW = 300, 90
_AT_A_PRINTER = "printer=kdp|lulu"
_TO_CHOOSE = "is_fixed="  # An edition's puzzles have been chosen.
_TRIMS = {x: x.upper() if x[0] == "a" else f"{x.replace('x', ' × ')} in" for x in CHOICES["trim"]}


def _make(filled: Filled, track: Track) -> Made:
    recipe = recipe_from(filled)
    is_shortened = (
        filled.is_preview and puzzles_in(recipe) > _MOST_PREVIEWED and not filled["is_fixed"]
    )
    request = BookRequest(
        recipe=recipe,
        changes=RecipeOptions(
            kind=filled["kind"],
            count=_IN_A_SHORTENED_PREVIEW if is_shortened else None,
            clues=filled.file_name("corrections"),
        ),
        difficulty=filled["difficulty"],
        output=filled.output("book").with_suffix(".pdf"),
        processes=1 if filled.is_preview else None,
    )
    outcome = make_book(request, track)
    report, files = outcome.summary, outcome.files
    said = f"{counted(report.puzzles, 'puzzle')} on {report.pages:,} pages."
    if not filled.is_preview:
        facts, advice = _facts(report), _advice(report, kinds_in(recipe))
        return Made(f"Made {said}", files, outcome.notices, facts=facts, advice=advice)
    covers = int(bool(report.cover))
    pages = {"A puzzle": report.puzzle_page, "Answers": report.answer_page}
    return Made(
        f"Shortened for this preview, to {said}" if is_shortened else said,
        [*files[1 : 1 + covers], files[0]],
        outcome.notices,
        landmarks={"Cover": 0} | {name: covers + page - 1 for name, page in pages.items()},
        is_bound=bool(report.cover or filled["duplex"]),
    )


def save(filled: Filled, track: Track) -> Made:
    """Saving again keeps the earlier recipe beside it, if they differ."""
    output = Path(f"{stem_for(filled['title'] or 'book')}-recipe.toml")
    request = SaveRecipeRequest(
        recipe=recipe_from(filled), difficulty=filled["difficulty"], output=output
    )
    outcome = save_recipe(request, track)
    return Made("Saved the recipe.", outcome.files, outcome.notices)


def _facts(report: BookReport) -> dict[str, str]:
    """What a printer's form asks for."""
    facts = {"Pages": f"{report.pages:,}", "Trim": "{:.4g} × {:.4g} in".format(*report.size)}
    if cover := report.cover:
        facts["Bleed"] = f"{report.bleed} in" if report.bleed else "None"
        facts["Spine"] = f"{cover.spine:.3f} in, on {cover.stock} paper"
        facts["Spine"] += ", too narrow for text" * (not cover.has_spine_text)
        facts["Cover"] = "{:.3f} × {:.3f} in".format(*cover.size)
    return facts


def _advice(report: BookReport, kinds: set[str]) -> list[str]:
    advice = ["Proofread the list of words. Keep the edition, which prints this book again."]
    if kinds - {"rummy"}:
        advice.append(
            "To drop a word, put it in “Don’t allow”, under “Which words count”, and make the "
            "book again."
        )
    if "clues" in kinds:
        advice.append("To correct a clue, reopen the edition, and go to “Correct a clue”.")
    if ours := " and ".join(report.model_written):
        advice.append(
            f"Our {ours} are model-written, and KDP asks publishers to declare AI-generated text."
        )
    return advice


FORM = Form(
    name="book",
    title="A book",
    about="A whole book with its cover, for KDP, Lulu or your own printer.",
    button="Make the book",
    make=_make,
    reroll=("start", "Deal other puzzles"),
    groups=[
        Group(
            "",
            [
                Box("base", "Recipe", "hidden"),
                Box("is_fixed", "Edition", "hidden"),
                Box("title", "Title", usual="Shukuma"),
                Box("author", "Author"),
                *common.only(
                    _TO_CHOOSE,
                    choice("kind", "Puzzles", common.KINDS, value="clues", is_half=True),
                    number("count", "How many", 1, limits.CARDS_IN_PDF, usual=str(USUAL_COUNT)),
                ),
                choice(
                    "printer",
                    "Printed by",
                    {"home": "You, at home", "kdp": "Amazon KDP", "lulu": "Lulu"},
                    value="kdp",
                    is_half=True,
                ),
                choice("trim", "Size", {"": "The usual"} | _TRIMS, is_half=True),
                common.TEMPLATE,
                choice(
                    "difficulty",
                    "Difficulty",
                    {"": "Easy to hard"} | {name: f"All {name}" for name in common.LEVELS},
                    is_half=True,
                    when=f"sections= {_TO_CHOOSE}",
                ),
                common.LARGE_PRINT,
            ],
        ),
        Group(
            "Correct a clue",
            [
                # Apart from the clues that the book was set from, which correct nothing.
                replace(
                    OWN_CLUES,
                    name="corrections",
                    hint="To correct a clue, give its word and the new clue, in columns headed "
                    "Word and Clue.",
                    saved_as="corrected-clues.txt",
                )
            ],
            "is_fixed kind=clues",
        ),
        Group(
            "Sections",
            [
                Box(
                    "sections",
                    "Sections",
                    "sections",
                    choices={"": "As the book"} | common.KINDS,
                    hint="If “How many” is filled in too, the sections share that out.",
                )
            ],
        ),
        Group(
            "Themes",
            [
                Box(
                    "themes",
                    "Your own lists",
                    "list",
                    hint="Each with a title above it, and an empty line after. In place of ours.",
                    reads="themes",
                    saved_as="my-words.txt",
                    when=_TO_CHOOSE,
                ),
                Box(
                    "theme",
                    "Only these titles",
                    "lines",
                    hint="One on each line.",
                    choices=common.THEMES,
                    when=_TO_CHOOSE,
                ),
                choice("size", "Board", {"": "The usual"} | common.SIZES, is_half=True),
                choice(
                    "show",
                    "Under the board",
                    {"": "The usual", "list": "The words", "clues": "Their clues"},
                    is_half=True,
                ),
            ],
            "kind=theme",
        ),
        Group(
            "The cover",
            [
                Box("subtitle", "Subtitle", usual="The number of puzzles"),
                choice(
                    "cover",
                    "Design",
                    {"": "One that suits"} | {name: name.title() for name in CHOICES["cover"]},
                    is_half=True,
                ),
                number("volume", "Volume", 1, limits.VOLUME),
                Box("cover_colour", "Colour", usual="green, or 1a5f7a", is_half=True),
                Box("cover_word", "Word to trace", is_half=True),
                Box("back_text", "Text for the back", "prose", when=_AT_A_PRINTER),
                Box("art", "Picture", "file", upload="picture"),
                Box("logo", "Logo", "file", upload="picture"),
            ],
        ),
        Group(
            "Front and back pages",
            [
                Box("introduction", "Introduction", "prose"),
                Box("dedication", "Dedication", "prose"),
                Box("belongs_to", "A page for the owner’s name", "tick"),
                Box("also_by", "Your other books", "lines", hint="One on each line."),
                Box("closing", "A few words to close", "prose"),
                Box("isbn", "ISBN", is_half=True),
                number("year", "Year", 1, 9_999, usual="This year"),
            ],
        ),
        Group(
            "Printing",
            [
                choice(
                    "stock", "Paper", {x: x.title() for x in CHOICES["stock"]}, when=_AT_A_PRINTER
                ),
                Box("duplex", "On both sides of the paper", "tick", when="printer=home"),
                common.LOWER_CASE,
                Box("game_name", "What to call the game", usual="Shukuma"),
            ],
        ),
        Group(
            "Which puzzles",
            [
                number("start", "Count up from game", 1, limits.GAME_NUMBER, is_half=False),
                common.SEED,
                Box("avoid", "Use none from these books", "files", found=EDITION_SUFFIX),
                OWN_CLUES,
            ],
            _TO_CHOOSE,
        ),
        Group("Rules", [*common.RULES, common.MODE], "kind=shukuma"),
        replace(common.WORDS_BY_LOOK, when="kind=shukuma|clues|theme"),
        common.OWN_LOOK,
    ],
)
