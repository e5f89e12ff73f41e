"""Which theme goes in each place of a book, and on what size of board."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from shukuma_cards.books.recipe import Recipe, Section, usual_kind, with_kinds
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.dice import Dice
from shukuma_cards.game.letters import words_within
from shukuma_cards.game.sizes import FULL, MEDIUM, SIZES, SMALL, Size
from shukuma_cards.messages import Field, counted, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import THEME
from shukuma_cards.puzzles.theme_sharing import cut_to_fit, shared_out
from shukuma_cards.usual import USUAL_COUNT
from shukuma_cards.words.families import with_plurals
from shukuma_cards.words.themes import Entry, Theme, theme_named

_FEWEST_WORDS = 4


class ToHide(NamedTuple):
    theme: Theme
    size: Size


def wants_themes(recipe: Recipe) -> bool:
    return THEME in (with_kinds(recipe).kinds or [usual_kind(recipe)])


def with_theme_counts(recipe: Recipe, stock: Sequence[Theme]) -> Recipe:
    """Unless it is counted, a book has each theme that the user gave or named."""
    if recipe.sections:
        sections = (
            replace(each, count=each.count or len(_named(recipe, each.themes or (), stock)))
            for each in recipe.sections
        )
        return replace(recipe, sections=tuple(sections))
    if recipe.count is not None:
        return recipe
    count = len(_pool(recipe, stock))
    return replace(recipe, count=count if _is_chosen(recipe) else min(count, USUAL_COUNT))


def themes_by_number(
    edition: Recipe, stock: Sequence[Theme], used_before: Collection[str], *, is_reprint: bool
) -> dict[int, ToHide]:
    """Ours are shuffled, with any that an earlier volume had at the back."""
    numbers = edition.numbers[THEME]
    sections = [section for section in edition.sections if section.kind == THEME]
    dice, pool = Dice(f"shukuma-themes/1\n{edition.seed}\n{numbers[0]}"), _pool(edition, stock)
    if not _is_chosen(edition):
        pool = sorted(dice.shuffled(pool), key=lambda theme: theme.title in used_before)
    wanted = sum(section.count for section in sections if not section.themes)
    if is_reprint and _is_chosen(edition) and 0 < wanted < len(pool):
        raise ShukumaError(
            f"These themes make {len(pool):,} puzzles, and the edition has places for {wanted:,}. "
            "For a new book, leave out the edition."
        )
    drawn = _so_many(pool, wanted, is_chosen=_is_chosen(edition)) if wanted else []
    if again := [x.title for x in drawn if x.title in used_before and not _is_chosen(edition)]:
        notify(f"For want of others, these are in an earlier volume too: {short_list(again)}.")
    remaining, placed = iter(drawn), list[ToHide]()
    for section in sections:
        size = _size(edition, section)
        for theme in _of_section(edition, section, stock, remaining):
            placed.append(
                ToHide(cut_to_fit(theme, size, f"{edition.seed} {numbers[len(placed)]}"), size)
            )
    return dict(zip(numbers, placed, strict=True))


def _of_section(
    edition: Recipe, section: Section, stock: Sequence[Theme], others: Iterator[Theme]
) -> list[Theme]:
    if not section.themes:
        return list(islice(others, section.count))
    return _so_many(_named(edition, section.themes, stock), section.count, is_chosen=True)


def _is_chosen(recipe: Recipe) -> bool:
    return bool(recipe.themes or recipe.theme)


def _is_for_children(recipe: Recipe) -> bool:
    return recipe.words.vocabulary == "children" and recipe.themes is None


def _size(recipe: Recipe, section: Section) -> Size:
    if recipe.size or not _is_for_children(recipe):
        return SIZES[recipe.size or FULL.name]
    return MEDIUM if section.difficulty == "hard" else SMALL


def _pool(recipe: Recipe, stock: Sequence[Theme]) -> list[Theme]:
    """For the sections that name none."""
    if recipe.theme:
        return _named(recipe, recipe.theme, stock)
    names = (name for section in recipe.sections for name in section.themes or ())
    taken = {theme_named(name, stock, recipe.themes).title for name in names}
    suitable = [theme for theme in stock if theme.is_for_children or not _is_for_children(recipe)]
    if recipe.themes is None:
        suitable = [each for each in suitable if len(_kept(each, recipe)) >= _FEWEST_WORDS]
    return _as_puzzles(recipe, [x for x in suitable if x.title not in taken])


def _named(recipe: Recipe, names: Sequence[str], stock: Sequence[Theme]) -> list[Theme]:
    themes = [theme_named(name, stock, recipe.themes) for name in names]
    if grown := [x.title for x in themes if _is_for_children(recipe) and not x.is_for_children]:
        notify(f"These themes were not written for children: {short_list(grown)}.")
    return _as_puzzles(recipe, themes)


def _as_puzzles(recipe: Recipe, themes: Sequence[Theme]) -> list[Theme]:
    """A user wants every word, so a long list makes several. One of ours is cut instead."""
    usable = [without_barred(theme, recipe) for theme in themes]
    if recipe.themes is None:
        return usable
    size = SIZES[recipe.size or FULL.name]
    return [part for theme in usable for part in shared_out(theme, size)]


def _kept(theme: Theme, recipe: Recipe) -> list[Entry]:
    denied = with_plurals(recipe.words.deny)
    long_enough = [each for each in theme.entries if len(each.word) >= recipe.rules.min_length]
    return [x for x in long_enough if not denied or denied.isdisjoint(words_within(x.text))]


def without_barred(theme: Theme, recipe: Recipe) -> Theme:
    """Less the words that are denied, with their plurals, or are too short to count."""
    kept = _kept(theme, recipe)
    if recipe.themes and (lost := [each.text for each in theme.entries if each not in kept]):
        notify(f"Left out of {quoted(theme.title)}, as denied or too short: {short_list(lost)}.")
    if not kept:
        raise ShukumaError(
            f"No word of {quoted(theme.title)} is left. Lower ",
            Field("min_length"),
            ", or deny fewer.",
        )
    return theme._replace(entries=tuple(kept))


def _so_many(themes: Sequence[Theme], count: int, *, is_chosen: bool) -> list[Theme]:
    if not themes:
        raise ShukumaError("No theme is left for a section. Name some, or let in shorter words.")
    if count > len(themes):
        notify(
            f"The themes make {counted(len(themes), 'puzzle')} and {count:,} are wanted, so some "
            "come again on new boards. To have each once, give more themes or a lower ",
            Field("count"),
            ".",
        )
    elif is_chosen and (unused := dict.fromkeys(quoted(x.title) for x in themes[count:])):
        notify(
            f"There is room for {count:,} of {counted(len(themes), 'themed puzzle')}, so words "
            f"of {short_list(unused, 12)} are left out. To have them all, raise ",
            Field("count"),
            ".",
        )
    return list(islice(cycle(themes), count))
