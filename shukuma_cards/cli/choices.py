"""From what was typed to the values that the other layers take."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from shukuma_cards.cli.options import Given
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.rules import Rules
from shukuma_cards.words.choice import WordChoice, overruled

if TYPE_CHECKING:
    from shukuma_cards.render.pages.handout import PageSetup

OUTPUT_FOLDER = Path("output")
_FILE_OPTIONS = ("file", "template", "font", "bold_font", "players", "art", "logo")


def rules_over(base: Rules, given: Given) -> Rules:
    """Another variation does not inherit the old one's limit."""
    changed = given.get("variation", base.variation) != base.variation
    return replace(base, **{"limit": 0 if changed else base.limit, **given})


def words_over(base: WordChoice, given: Given) -> WordChoice:
    options = dict(given)
    allow, deny = (
        tuple(word for typed in options.pop(key, ()) for word in typed.split(",") if word.strip())
        for key in ("allow", "deny")
    )
    if "file" in options:
        options["fingerprint"] = None
    return overruled(replace(base, **options), allow, deny)


def page_setup(given: Given) -> "PageSetup":
    from shukuma_cards.files.templates import read_template
    from shukuma_cards.render.pages.handout import PageSetup

    options = dict(given)
    template = read_template(
        options.pop("template", "classic"),
        options.pop("font", None),
        options.pop("bold_font", None),
    )
    return PageSetup(template=template, **options)


def files_named(*groups: Given) -> list[Path]:
    """Inputs, which no output may replace."""
    return [Path(group[key]) for group in groups for key in _FILE_OPTIONS if group.get(key)]


def workers(jobs: int | None) -> int:
    from shukuma_cards.parallel import usable_cores

    return jobs or usable_cores()


def output_path(given: Path | None, name: str, *suffixes: str) -> Path:
    """The first suffix is the usual one."""
    path = given or OUTPUT_FOLDER / f"{name}{suffixes[0]}"
    if path.suffix.lower() not in suffixes:
        raise ShukumaError(
            f"Can't write {path}: give a file name ending in {' or '.join(suffixes)}."
        )
    return path
