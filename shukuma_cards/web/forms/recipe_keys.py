"""Between the book's form and a recipe's keys. What the form does not show stays as it was."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.jobs.options import CHOICES, RuleOptions, WordOptions
from shukuma_cards.jobs.recipes import OpenRecipe, open_recipe
from shukuma_cards.messages import About
from shukuma_cards.web.forms import common
from shukuma_cards.web.forms.boxes import Box, Form
from shukuma_cards.web.forms.filled import Filled, as_text, whole_number

Keys = dict[str, Any]

_NO_KEY = ("base", "is_fixed", "difficulty", "template_file", "corrections")
_KEYS = {
    "printer": "for",
    "word_file": "file",
    "words_column": "columns",
    "words_worksheet": "worksheets",
    "list_edition": "edition",
}
_TABLE_OF = {each.name: "rules" for each in fields(RuleOptions)}
_TABLE_OF |= {each.name: "words" for each in fields(WordOptions)}
_SECTION_TEXTS = ("kind", "difficulty", "title", "text")


def recipe_from(filled: Filled) -> Keys:
    recipe, untouched = _base_of(filled)
    words_before = dict(recipe.get("words", {}))
    if "variation" in filled and "limit" not in filled:  # It is hidden when there is none.
        recipe.get("rules", {}).pop("limit", None)
    for box in filled.form:
        if box.name in filled and box.name not in (*_NO_KEY, *untouched):
            table = recipe.setdefault(_TABLE_OF[box.name], {}) if box.name in _TABLE_OF else recipe
            key, value = _KEYS.get(box.name, box.name), _key_value(box, filled)
            if value is not None:
                table[key] = value
            elif box.kind != "tick" or table.get(key):
                table.pop(key, None)
    words = recipe.get("words", {})
    if any(words.get(key) != words_before.get(key) for key in _KEYS.values()) or (
        "file" in words and words.get("proper_names") != words_before.get("proper_names")
    ):
        words.pop("fingerprint", None)
    return recipe


def _base_of(filled: Filled) -> tuple[Keys, set[str]]:
    """The keys that were reopened, and the boxes that still show what they did then."""
    if not filled["base"]:
        return {}, set()
    base = open_recipe(filled.folder.file_named(filled["base"])).summary
    shown = values_from(base, filled.form)
    changed = {
        name.removesuffix("_file") if name != "word_file" else name
        for name, value in shown.items()
        if str(filled.values.get(name, "")) != str(value)
    }
    # The kind may follow from other keys, and the sections from it.
    return base.keys, shown.keys() - changed - {"kind", "sections"}


def _key_value(box: Box, filled: Filled) -> Any:
    value = filled[box.name]
    match box.name:
        case "template":
            return filled["template_file"] or value
        case "vocabulary":
            return common.vocabulary_for_look(filled)
        case "proper_names":
            return common.YES_OR_NO.get(value)
        case "allow" | "deny":
            return list(common.words_in(value))
        case "sections":
            return value and [_section(at, sent) for at, sent in enumerate(value, 1)]
    if box.kind == "list":
        return filled.file_name(box.name)
    return list(value) if isinstance(value, tuple) else value


def _section(place: int, sent: Mapping[str, object]) -> Keys:
    section: Keys = {key: text for key in _SECTION_TEXTS if (text := as_text(sent.get(key)))}
    if themes := [x.strip() for x in as_text(sent.get("themes")).splitlines() if x.strip()]:
        section["themes"] = themes
    try:
        if (count := as_text(sent.get("count"))) or not themes:
            section["count"] = whole_number(count, 1, limits.CARDS_IN_PDF)
    except ShukumaError as error:
        raise ShukumaError(
            About("sections"), f"How many puzzles has section {place}? ", error.message
        ) from None
    return section


def puzzles_in(recipe: Keys) -> int:
    """As far as it says."""
    return int(recipe.get("count") or sum(x.get("count", 0) for x in recipe.get("sections", ())))


def kinds_in(recipe: Keys) -> set[str]:
    sections = recipe.get("sections") or [{}]
    return {each.get("kind") or recipe.get("kind", "") for each in sections}


def values_from(opened: OpenRecipe, form: Form) -> Keys:
    """What a browser would send for it."""
    recipe: Keys = opened.keys | {"kind": opened.kind}
    sections = recipe.get("sections", ())
    if not opened.is_fixed and all(each["kind"] == opened.kind for each in sections):
        recipe["sections"] = [each | {"kind": ""} for each in sections]  # To follow the book's.
    values: Keys = {}
    for box in form:
        table = recipe.get(_TABLE_OF[box.name], {}) if box.name in _TABLE_OF else recipe
        value = table.get(_KEYS.get(box.name, box.name))
        if box.kind == "list":
            values |= {box.name: "", f"{box.name}_file": value or ""}
        else:
            values[box.name] = _as_sent(box, value)
    if recipe["template"] not in CHOICES["template"]:
        values |= {"template": "classic", "template_file": recipe["template"]}
    values["proper_names"] = {True: "yes", False: "no", None: ""}[
        recipe["words"].get("proper_names")
    ]
    values["allow"], values["deny"] = (", ".join(recipe["words"][x]) for x in ("allow", "deny"))
    values["limit"], values["max_finds"] = (
        recipe["rules"][x] or "" for x in ("limit", "max_finds")
    )
    return values | {"is_fixed": "yes" * opened.is_fixed}


def _as_sent(box: Box, value: Any) -> Any:
    match box.kind:
        case "tick":
            return bool(value)
        case "files":
            return list(value or ())
        case "lines":
            return "\n".join(value or ())
        case "sections":
            return [
                each | {"count": each["count"] or "", "themes": "\n".join(each.get("themes", ()))}
                for each in value or ()
            ]
    return "" if value is None else value
