"""Reading a template over the shipped one that it starts from."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from shukuma_cards.errors import ShukumaError, blaming, require_one_of
from shukuma_cards.files.toml_files import convert, found_from, read_toml, require_known_keys
from shukuma_cards.look.template import (
    PLACEHOLDER,
    TEMPLATES,
    BoardStyle,
    CardParts,
    Colours,
    PageStyle,
    Template,
)
from shukuma_cards.messages import Field, quoted, short_list, suggestion
from shukuma_cards.resources import shipped

_IN_EVERY_BOOK, _MOST_LEFT = ("cover", "alone", "book", "rules", "page"), 0.6
_ENDINGS = {key: key for key in ("standard", "time", "words", "score_limit", "longest")}
_ENDINGS |= {"win_heading": "heading"}


def read_template(
    name: str = TEMPLATES[0], font: str | None = None, bold_font: str | None = None
) -> Template:
    """A shipped template by name, or a file."""
    if name in TEMPLATES:
        template = _as_it_stands(_shipped(name))
    elif Path(name).suffix or "/" in name or Path(name[:60]).is_file():
        template = _from_file(Path(name))
    else:
        raise ShukumaError(
            f"There is no template {quoted(name)}. {suggestion(name, TEMPLATES)} "
            "Or give a .toml file."
        )
    if bold_font and not (font or template.page.font):
        raise ShukumaError("A bold font needs a regular one beside it. Add ", Field("font"), ".")
    page = replace(template.page, font=font, bold_font=None) if font else template.page
    return replace(template, page=replace(page, bold_font=bold_font or page.bold_font))


def left_in_english(template: Template) -> list[str]:
    """The phrases of a book that a translation lacks. None, unless it has most of them."""
    ours = [_shipped(name)["wording"] for name in (TEMPLATES[0], "children")]
    phrases = {
        f"{table}.{key}": any(text == each[table][key] for each in ours)
        for table in _IN_EVERY_BOOK
        for key, text in template.wording[table].items()
        if " " in PLACEHOLDER.sub("", text).strip()
    }
    left = [key for key, is_ours in phrases.items() if is_ours]
    return left if len(left) < len(phrases) * _MOST_LEFT else []


def _shipped(name: str) -> dict[str, Any]:
    content = read_toml(shipped("templates") / f"{name}.toml", "template")
    if name == "wording":
        return content
    return _merged(_shipped(content.pop("base", "wording")), content)


def _as_it_stands(content: dict[str, Any]) -> Template:
    """One of ours needs no checking, and the checker is slow to import."""
    parts = {"page": PageStyle, "colours": Colours, "board": BoardStyle, "card": CardParts}
    return Template(**content | {key: part(**content[key]) for key, part in parts.items()})


def _from_file(path: Path) -> Template:
    content = read_toml(path, "template")
    with blaming(path):
        base = str(content.pop("base", TEMPLATES[0]))
        require_one_of("shipped template", base, TEMPLATES)
        defaults = _shipped(base)
        _check_wording(content.get("wording", {}), defaults["wording"], "wording")
        theirs = _for_lone_readers(content.get("wording", {}))
        template = convert(_merged(defaults, content | {"wording": theirs}), Template)
    return replace(template, page=found_from(path.parent, template.page))


def _for_lone_readers(wording: dict[str, Any]) -> dict[str, Any]:
    """A template's own rules for ending hold in its books too, unless it words those apart."""
    rules = wording.get("rules", {})
    carried = {alone: rules[key] for key, alone in _ENDINGS.items() if key in rules}
    return wording | {"alone": carried | wording.get("alone", {})}


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in changes.items()
    }


def _check_wording(theirs: object, ours: dict[str, Any] | str, key: str) -> None:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        require_known_keys(theirs, ours, f"{key}.")
        for name, value in theirs.items():
            _check_wording(value, ours[name], f"{key}.{name}")
    elif isinstance(ours, str) and isinstance(theirs, str):
        known = PLACEHOLDER.findall(ours)
        for name in PLACEHOLDER.findall(theirs):
            if name not in known:
                usable = short_list(f"{{{each}}}" for each in known)
                remedy = f"It can use {usable}." if known else "Remove the braces."
                raise ShukumaError(f"{key} has no value called {quoted(name)}. {remedy}")
    else:
        raise ShukumaError(f"{key} must be {'text' if isinstance(ours, str) else 'a table'}.")
