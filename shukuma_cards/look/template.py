"""A template: how pages look, and what they say. docs/templates.md explains each key."""

import re
from dataclasses import asdict, dataclass, replace

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_between, require_one_of
from shukuma_cards.game.names import tidy
from shukuma_cards.messages import quoted
from shukuma_cards.phrases import Phrase

TEMPLATES = ("classic", "ink-saving", "colour", "children")
TYPEFACES = ("classic", "children")
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0), "a5": (419.53, 595.28)}
"""Width and height in points."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_GAME = re.compile(r"\b(?:Shukuma|SHUKUMA)\b")
_CREDITS = ("page.credit", "book.credit", "book.credits", "book.based_on")
"""These name the published game, whatever a book calls it."""


def require_short_title(text: str) -> None:
    if len(text) > limits.TITLE_LENGTH:
        raise ShukumaError(
            f"{quoted(text)} has {len(text):,} characters, and the limit for a title is "
            f"{limits.TITLE_LENGTH}. Shorten it."
        )


def require_short_name(game: str) -> None:
    if game and not tidy(game):
        raise ShukumaError("The game's name is blank. Give one, or leave it out for Shukuma.")
    if len(game) > limits.GAME_NAME_LENGTH:
        raise ShukumaError(
            f"{quoted(game)} is over the limit of {limits.GAME_NAME_LENGTH} characters for a "
            "game's name. Shorten it."
        )


@dataclass(frozen=True, kw_only=True)
class PageStyle:
    margin_mm: float
    text_size: float
    typefaces: str
    font: str | None = None
    bold_font: str | None = None
    game_name: str | None = None

    def __post_init__(self) -> None:
        require_short_name(self.game_name or "")
        require_between("margin_mm", self.margin_mm, 8, 30)
        require_between("text_size", self.text_size, 7, 20)
        require_one_of("set of typefaces", self.typefaces, TYPEFACES)


@dataclass(frozen=True, kw_only=True)
class Colours:
    ink: str
    quiet: str
    accent: str
    rule: str
    panel: str
    tile: str
    edge: str
    blank: str
    cover: str
    cover_tile: str
    cover_accent: str
    rummy_black: str
    rummy_blue: str
    rummy_orange: str
    rummy_red: str

    def __post_init__(self) -> None:
        for key, value in asdict(self).items():
            if not re.fullmatch("#[0-9a-fA-F]{6}", value):
                raise ShukumaError(f'{key} is {quoted(value)}. Write a colour such as "#1a5f7a".')


@dataclass(frozen=True, kw_only=True)
class BoardStyle:
    line_width: float
    rounding: float
    spacing: float
    references: bool
    references_in_books: bool
    bold: bool
    letter_scale: float
    lower_case: bool

    def __post_init__(self) -> None:
        require_between("line_width", self.line_width, 0.25, 3)
        require_between("rounding", self.rounding, 0, 0.5)
        require_between("spacing", self.spacing, 0, 0.2)
        require_between("letter_scale", self.letter_scale, 1, 1.3)


@dataclass(frozen=True, kw_only=True)
class CardParts:
    emblem: bool
    name_line: bool
    rules: bool
    ladder: bool
    difficulty: bool
    targets: bool
    to_find: bool
    lines: bool
    points: bool
    example: bool


@dataclass(frozen=True, kw_only=True)
class Template:
    page: PageStyle
    colours: Colours
    board: BoardStyle
    card: CardParts
    wording: dict[str, dict[str, str]]

    def in_lower_case(self, wanted: bool | None) -> "Template":
        return (
            self if wanted is None else replace(self, board=replace(self.board, lower_case=wanted))
        )

    def with_points(self) -> "Template":
        """For an event, which they decide, even where a template for children leaves them out."""
        return replace(self, card=replace(self.card, points=True))

    @property
    def is_for_children(self) -> bool:
        return self.page.typefaces == "children"

    def for_game(self, name: str | None) -> "Template":
        return replace(self, page=replace(self.page, game_name=name)) if name else self

    def renamed(self, text: str) -> str:
        """With the game's new name, unless the text has both on purpose."""
        name = self.page.game_name
        if not name or re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text):
            return text
        return _GAME.sub(lambda found: name.upper() if found[0].isupper() else name, text)

    def say(self, key: str, **values: object) -> str:
        """One pass over our placeholders, so that braces in a user's title stay as typed."""
        table, _, name = key.partition(".")
        text = self.wording[table][name]
        pieces = PLACEHOLDER.split(text) if "{" in text else [text]
        if self.page.game_name and key not in _CREDITS:
            pieces[::2] = map(self.renamed, pieces[::2])
        for at in range(1, len(pieces), 2):
            pieces[at] = self.worded(values[pieces[at]])
        return "".join(pieces)

    def worded(self, value: object) -> str:
        if not isinstance(value, Phrase):
            return f"{value:,}" if isinstance(value, int) else str(value)
        if value.key:
            return self.say(value.key, **value.values)
        return " ".join(map(self.worded, value.values.values()))
