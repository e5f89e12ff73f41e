"""What a publisher should know of their options, their wording and their old answers."""

from collections.abc import Mapping

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.files.templates import left_in_english
from shukuma_cards.jobs.book_request import BookRequest
from shukuma_cards.jobs.book_themes import note_idle_on_themes
from shukuma_cards.jobs.clue_options import note_idle_on_clues, note_idle_on_own_clues
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.look.template import TEMPLATES, Template
from shukuma_cards.messages import Advice, Field, short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import CLUES, THEME, USUAL_KIND


def note_idle_options(request: BookRequest, recipe: Recipe, earlier: list[Recipe]) -> None:
    changes, profile = request.changes, recipe.profile
    if not profile.binding:
        no_effect(changes.given("stock", "back_text"), "at home, where there is only a front cover")
    else:
        no_effect(changes.given("duplex"), f"at {profile.name}, which always prints both sides")
    if profile.binding and len(set(profile.binding.per_page.values())) == 1:
        no_effect(changes.given("stock"), f"at {profile.name}, whose papers make the same spine")
    if changes.kind not in recipe.kinds:
        no_effect(changes.given("kind"), "on sections that name their own kind")
    if CLUES not in recipe.kinds:
        no_effect(changes.given("clues"), "on a book with no clue puzzles")
    note_idle_on_themes(recipe, changes, request.words)
    if not recipe.uses_word_list and THEME not in recipe.kinds:
        idle = request.rules.given() | request.words.given() | changes.given("lower_case")
        no_effect(idle, "on puzzles without words")
    elif USUAL_KIND not in recipe.kinds and THEME not in recipe.kinds:
        note_idle_on_clues(request.rules, request.words)
    if recipe.clues is not None and recipe.kinds == [CLUES]:
        note_idle_on_own_clues(request.words)
    if recipe.uses_word_list and recipe.clues is None:
        request.words.note_nothing_to_unfilter(recipe.words)
    for name, volume in zip(recipe.avoid, earlier, strict=True):
        if volume.seed != recipe.seed and not (THEME in recipe.kinds and THEME in volume.numbers):
            no_effect(["avoid"], f"for {name}, which has another seed and so other cards")


def note_our_wording(recipe: Recipe, template: Template) -> None:
    if recipe.template not in TEMPLATES and (left := left_in_english(template)):
        notify(
            f"{recipe.template} replaces much of our wording but not all, so the book may have "
            f"some English. Copy these from wording.toml: {short_list(left)}."
        )


def name_blocked(found: Mapping[str, list[str]]) -> None:
    for word, places in found.items():
        notify(
            f"{word} has been blocked since this edition was made, and is still among its answers "
            f"({short_list(places)}). To leave it out, add it to the edition's deny list",
            Advice(", or give ", Field("deny", word)),
            ".",
        )
