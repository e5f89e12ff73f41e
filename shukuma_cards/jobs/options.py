"""The parts that requests are built from. It loads nothing heavy, so a front end can too.

None means that the user did not say, so that the usual value, or a stored one, stands.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shukuma_cards.books.printers import COVERS, PRINTERS, STOCKS, TRIMS
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.game.card import Card
from shukuma_cards.game.grade import DIFFICULTIES
from shukuma_cards.game.names import storable
from shukuma_cards.game.rules import MODES, VARIATIONS, Mode, Rules, Variation
from shukuma_cards.game.sizes import SIZES
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.look.template import PAPERS, TEMPLATES
from shukuma_cards.messages import Field
from shukuma_cards.puzzles.kinds import CLUES, KINDS, USUAL_KIND
from shukuma_cards.words.choice import (
    EDITED,
    EDITIONS,
    SPELLINGS,
    VOCABULARIES,
    WordChoice,
    overruled,
)

if TYPE_CHECKING:
    from shukuma_cards.events.arrangements import Arrangements

CHOICES: Mapping[str, Collection[str]] = {
    "cover": COVERS,
    "difficulty": DIFFICULTIES,
    "key": ("top", "full", "none"),
    "kind": KINDS,
    "card_kind": (USUAL_KIND, CLUES),
    "list_edition": EDITIONS,
    "mode": MODES,
    "paper": PAPERS,
    "printer": PRINTERS,
    "size": SIZES,
    "spelling": SPELLINGS,
    "stock": STOCKS,
    "template": TEMPLATES,
    "trim": TRIMS,
    "variation": VARIATIONS,
    "vocabulary": VOCABULARIES,
}
"""By field."""


class Options:
    """Every command waits for these classes, so they generate no more methods than they need."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.given()})"

    def given(self, *among: str) -> dict[str, Any]:
        """The fields that the user set, of these or of all."""
        values = {name: getattr(self, name) for name in among} or vars(self)
        return {name: value for name, value in values.items() if value not in (None, ())}


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CardChoice(Options):
    """Which cards."""

    cards: tuple[str | Card, ...] = ()
    """Game numbers and ranges as typed, the names of board files, or one event file."""
    seed: str | None = None
    round_number: int | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RuleOptions(Options):
    """How the game is played."""

    mode: Mode | None = None
    variation: Variation | None = None
    limit: int | None = None
    min_length: int | None = None
    max_finds: int | None = None

    def over(self, base: Rules) -> Rules:
        """Another variation does not inherit the old one's limit."""
        changed = self.variation not in (None, base.variation)
        return replace(base, **{"limit": 0 if changed else base.limit, **self.given()})


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class WordOptions(Options):
    """Which words count."""

    spelling: str | None = None
    vocabulary: str | None = None
    proper_names: bool | None = None
    list_edition: str | None = None
    word_file: str | None = None
    words_column: tuple[str, ...] = ()
    words_worksheet: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    """Each may be several words, with commas between."""
    deny: tuple[str, ...] = ()
    unfiltered: bool | None = None

    def over(self, base: WordChoice) -> WordChoice:
        changes = self.given()
        allow, deny = (
            tuple(
                word for typed in changes.pop(key, ()) for word in typed.split(",") if word.strip()
            )
            for key in ("allow", "deny")
        )
        if "word_file" in changes:
            changes |= {"file": changes.pop("word_file"), "fingerprint": None}
            changes |= {"columns": None, "worksheets": None}
        for field, key in (("words_column", "columns"), ("words_worksheet", "worksheets")):
            if (names := changes.pop(field, None)) and changes.get("file", base.file):
                changes |= {key: names, "fingerprint": None}
            elif names:
                no_effect([field], "without ", Field("word_file"))
        if "list_edition" in changes:
            changes["edition"] = changes.pop("list_edition")
        choice = replace(base, **changes)
        if choice.file is not None:
            names = ["proper_names"] if choice.is_first_edition else []
            no_effect(self.given("spelling", "vocabulary", *names), "on a word list of your own")
        if (choice.edition, choice.adds_our_names) != (base.edition, base.adds_our_names):
            choice = replace(choice, fingerprint=None)
        return overruled(choice, allow, deny)

    def note_nothing_to_unfilter(self, choice: WordChoice) -> None:
        """For a job that prints only the words that it picks out."""
        vocabulary = choice.printed_vocabulary
        if self.unfiltered and vocabulary in EDITED and not (choice.allow or choice.proper_names):
            no_effect(
                ["unfiltered"], f"on the {vocabulary} vocabulary, which has no offensive words"
            )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TableOptions(Options):
    """Where to look in a sheet, roster or list that could be read in two ways."""

    column: tuple[str, ...] = ()
    """Each is a heading or a letter, and may say what it holds, as in `name=Child`."""
    worksheet: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class LookOptions(Options):
    """What a loose page and a book can both be told."""

    title: str | None = None
    large_print: bool | None = None
    template: str | None = None
    font: str | None = None
    bold_font: str | None = None

    @property
    def files(self) -> list[Path]:
        return [Path(name) for name in (self.template, self.font, self.bold_font) if name]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PageOptions(LookOptions):
    """How loose pages look."""

    paper: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PrintOptions(Options):
    """How cards and their answers are put in files."""

    key: str | None = None
    key_file: Path | None = None
    per_page: int | None = None
    players: Readable | None = None
    copies: int | None = None
    duplex: bool | None = None
    board_only: bool | None = None
    dpi: int | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RecipeOptions(LookOptions):
    """Each overrides the recipe's key of the same name."""

    kind: str | None = None
    clues: str | None = None
    themes: str | None = None
    theme: tuple[str, ...] = ()
    size: str | None = None
    show: str | None = None
    lower_case: bool | None = None
    count: int | None = None
    printer: str | None = None
    trim: str | None = None
    stock: str | None = None
    duplex: bool | None = None
    subtitle: str | None = None
    volume: int | None = None
    game_name: str | None = None
    dedication: str | None = None
    belongs_to: bool | None = None
    also_by: tuple[str, ...] = ()
    closing: str | None = None
    cover: str | None = None
    cover_colour: str | None = None
    cover_word: str | None = None
    author: str | None = None
    isbn: str | None = None
    back_text: str | None = None
    art: str | None = None
    logo: str | None = None
    seed: str | None = None
    start: int | None = None
    avoid: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SearchOptions(Options):
    """How a new event's cards are found."""

    rounds: int | None = None
    spares: int | None = None
    tolerance: str | None = None
    """As typed: 1.1, 0.1 and 10% all mean the same."""
    difficulty: str | None = None
    seed: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ArrangementOptions(Options):
    """When and where a meeting is, and what can be won there."""

    date: str | None = None
    venue: str | None = None
    duplex: bool | None = None
    prizes: int | None = None
    division_prizes: int | None = None
    team_best: int | None = None

    def over(self, base: "Arrangements") -> "Arrangements":
        changes = self.given()
        changes |= {name: storable(text) for name, text in self.given("date", "venue").items()}
        return replace(base, **changes)
