"""A book's recipe. Once its cards are chosen and written into it, it is an edition."""

import re
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, pairwise

from shukuma_cards import limits
from shukuma_cards.books.printers import COVERS, PRINTERS, STOCKS, TRIMS, Printer, trim_named
from shukuma_cards.errors import ShukumaError, require_between, require_one_of
from shukuma_cards.game.deal import normal_seed, require_game_number
from shukuma_cards.game.grade import DIFFICULTIES
from shukuma_cards.game.rules import Rules
from shukuma_cards.game.sizes import SIZES
from shukuma_cards.look.template import require_short_name, require_short_title
from shukuma_cards.messages import About, counted, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import CLUES, KINDS, THEME, USUAL_KIND
from shukuma_cards.referee.terms import Terms
from shukuma_cards.usual import USUAL_COUNT
from shukuma_cards.words.choice import WordChoice

FIRST_LAYOUT = 1
SHOWN = ("list", "clues")


@dataclass(frozen=True, kw_only=True)
class Section:
    count: int = 0
    """A section that names its themes need not count them."""
    difficulty: str | None = None
    kind: str = ""
    """Empty for the recipe's own, until `with_sections` fills that in."""
    title: str | None = None
    text: str | None = None
    themes: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        require_between("A section's count", self.count, int(not self.themes), limits.CARDS_IN_PDF)
        if self.themes and self.kind not in ("", THEME):
            raise ShukumaError(f"A section of {self.kind} puzzles has no themes. Leave out one.")
        require_one_of("kind of puzzle", self.kind or USUAL_KIND, KINDS)
        require_short_title(self.title or "")
        if self.difficulty is not None:
            require_one_of("difficulty", self.difficulty, DIFFICULTIES)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    title: str = ""
    subtitle: str | None = None
    volume: int | None = None
    game_name: str | None = None
    author: str = ""
    year: int | None = None
    isbn: str = ""
    introduction: str = ""
    dedication: str | None = None
    belongs_to: bool | None = None
    also_by: tuple[str, ...] = ()
    closing: str | None = None
    back_text: str | None = None
    printer: str = "home"
    """Written `for`, which Python keeps for itself."""
    trim: str | None = None
    stock: str = STOCKS[0]
    large_print: bool = False
    duplex: bool | None = None
    """At home. A printer's book always is."""
    layout: int | None = None
    """None is the newest. An edition keeps its own, or it would outgrow its cover."""
    template: str = "classic"
    font: str | None = None
    bold_font: str | None = None
    cover: str | None = None
    cover_colour: str | None = None
    cover_word: str | None = None
    art: str | None = None
    logo: str | None = None
    kind: str | None = None
    clues: str | None = None
    """A user's table of words and clues, in place of ours."""
    themes: str | None = None
    """A user's file of titled lists, in place of ours."""
    theme: tuple[str, ...] = ()
    """The titles of those that are wanted."""
    size: str | None = None
    show: str | None = None
    lower_case: bool | None = None
    seed: str = ""
    start: int | None = None
    count: int | None = None
    avoid: tuple[str, ...] = ()
    numbers: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The game numbers of each kind that has them. Written under the kind's own key."""
    sections: tuple[Section, ...] = ()
    rules: Rules = field(default_factory=Rules)
    words: WordChoice = field(default_factory=WordChoice)

    def __post_init__(self) -> None:
        require_one_of("printer", self.printer, PRINTERS)
        require_one_of("paper stock", self.stock, STOCKS)
        if self.layout not in (None, FIRST_LAYOUT):
            raise ShukumaError(
                f"The layout can only be {FIRST_LAYOUT}. For the newest, leave it out."
            )
        if self.kind is not None:
            require_one_of("kind of puzzle", self.kind, KINDS)
        if self.size is not None:
            require_one_of("size of board", self.size, SIZES)
        if self.show is not None:
            require_one_of("way to show a theme", self.show, SHOWN)
        object.__setattr__(self, "seed", normal_seed(self.seed))
        if self.trim is not None:
            object.__setattr__(self, "trim", trim_named(self.trim))
            require_one_of("trim size", self.trim, TRIMS)
        for text in (self.title, self.subtitle or "", self.author, *self.also_by):
            require_short_title(text)
        require_short_name(self.game_name or "")
        if self.cover is not None:
            require_one_of("cover", self.cover, COVERS)
        if self.volume is not None:
            require_between("The volume", self.volume, 1, limits.VOLUME)
        if self.year is not None:
            require_between("The year", self.year, 1, 9_999)
        if self.isbn and not _is_isbn(self.isbn):
            raise ShukumaError(f"{quoted(self.isbn)} is not an ISBN. Check each of its digits.")
        for number in chain(*self.numbers.values(), [] if self.start is None else [self.start]):
            require_game_number(number)
        if any(len(set(numbers)) < len(numbers) for numbers in self.numbers.values()):
            raise ShukumaError("A game number is listed twice. Each card goes in a book once.")

    @property
    def profile(self) -> Printer:
        return PRINTERS[self.printer]

    @property
    def is_two_sided(self) -> bool:
        return bool(self.profile.binding or self.duplex)

    @property
    def trim_name(self) -> str:
        return self.trim or self.profile.trims[0]

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, self.words)

    @property
    def puzzle_count(self) -> int:
        return sum(section.count for section in self.sections)

    @property
    def kinds(self) -> list[str]:
        """In the order that they first appear."""
        return list(dict.fromkeys(section.kind for section in self.sections))

    @property
    def uses_word_list(self) -> bool:
        return any(KINDS[kind].uses_word_list for kind in self.kinds)

    def places(self) -> list[tuple[Section, range]]:
        """Each section, with the numbers that its puzzles have in the book."""
        edges = pairwise(accumulate((section.count for section in self.sections), initial=1))
        return [(s, range(*edge)) for s, edge in zip(self.sections, edges, strict=True)]

    def places_of(self, kind: str) -> list[int]:
        return [place for section, span in self.places() if section.kind == kind for place in span]

    def difficulties_of(self, kind: str) -> list[str | None]:
        return [s.difficulty for s in self.sections if s.kind == kind for _ in range(s.count)]


def with_sections(recipe: Recipe) -> Recipe:
    """The recipe with sections that add up to its count, once it is known to be printable."""
    profile = recipe.profile
    if recipe.trim_name not in profile.trims:
        raise ShukumaError(
            f"{profile.name} has no {recipe.trim_name} trim. "
            f"Choose from: {short_list(profile.trims, 9)}.",
            About("trim"),
        )
    recipe = _cards_for_clues(recipe)
    listed = {kind: len(recipe.numbers.get(kind, ())) for kind in KINDS}
    sections = recipe.sections or tuple(Section(kind=k, count=n) for k, n in listed.items() if n)
    count = recipe.count
    if count is None:
        count = sum(section.count for section in sections) or USUAL_COUNT
    require_between("The number of puzzles", count, 1, limits.CARDS_IN_PDF)
    sections = sections or tuple(Section(count=1, difficulty=level) for level in DIFFICULTIES)
    sections = with_kinds(replace(recipe, sections=sections)).sections
    written = len(recipe.sections)
    recipe = rescaled(replace(recipe, sections=sections, kind=None, count=None), count)
    if (emptied := written - len(recipe.sections)) > 0:
        left_out = counted(emptied, "section")
        notify(f"With so few puzzles, the book leaves out {left_out} of the recipe's {written}.")
    for kind, numbers in listed.items():
        places = len(recipe.places_of(kind))
        if numbers and numbers != places:
            raise ShukumaError(
                f"The recipe lists {numbers:,} {kind} numbers, but its sections hold {places:,}. "
                "Make them agree."
            )
    return recipe


def with_kinds(recipe: Recipe) -> Recipe:
    usual = usual_kind(recipe)
    kinds = (each.kind or (THEME if each.themes else usual) for each in recipe.sections)
    sections = (replace(each, kind=kind) for each, kind in zip(recipe.sections, kinds, strict=True))
    return replace(recipe, sections=tuple(sections))


def usual_kind(recipe: Recipe) -> str:
    """For sections that name none. Clues or themes are for them, unless another asks for those."""
    named = {THEME if section.themes else section.kind for section in recipe.sections}
    given = {CLUES: recipe.clues, THEME: recipe.themes or recipe.theme}
    return recipe.kind or next((k for k in given if given[k] and k not in named), USUAL_KIND)


def _cards_for_clues(recipe: Recipe) -> Recipe:
    """In a book of clue puzzles, `cards` can only mean theirs."""
    kinds = with_kinds(recipe).kinds or [usual_kind(recipe)]
    if kinds == [THEME] and USUAL_KIND in recipe.numbers:
        raise ShukumaError("Themed boards are not dealt by game number. Leave out the key 'cards'.")
    if USUAL_KIND in kinds or CLUES not in kinds or CLUES in recipe.numbers:
        return recipe
    numbers = {CLUES if kind == USUAL_KIND else kind: each for kind, each in recipe.numbers.items()}
    return replace(recipe, numbers=numbers)


def with_difficulty(recipe: Recipe, difficulty: str) -> Recipe:
    """Each section keeps its kind, title and text. Neighbours with nothing to part them join."""
    sections: list[Section] = []
    for section in (replace(each, difficulty=difficulty) for each in recipe.sections):
        if sections and replace(sections[-1], count=section.count) == section:
            section = replace(section, count=sections.pop().count + section.count)
        sections.append(section)
    return replace(recipe, sections=tuple(sections))


def rescaled(recipe: Recipe, count: int) -> Recipe:
    """The sections keep their shares. Earlier ones take what is left over."""
    whole = recipe.puzzle_count
    running = accumulate((section.count for section in recipe.sections), initial=0)
    edges = pairwise(-(-so_far * count // whole) for so_far in running)
    shares = zip(recipe.sections, edges, strict=True)
    sections = tuple(replace(s, count=end - first) for s, (first, end) in shares if end > first)
    return replace(recipe, sections=sections)


def isbn_13(isbn: str) -> str:
    """Its digits. One of the older ten is given its prefix, and a new check digit."""
    digits = re.sub("[- ]", "", isbn)
    first = digits[:12] if len(digits) == 13 else f"978{digits[:9]}"
    return f"{first}{-sum(int(each) * (3 if at % 2 else 1) for at, each in enumerate(first)) % 10}"


def _is_isbn(text: str) -> bool:
    digits = re.sub("[- ]", "", text).upper()
    if re.fullmatch("[0-9]{13}", digits):
        return isbn_13(digits) == digits
    if re.fullmatch("[0-9]{9}[0-9X]", digits):
        return sum("0123456789X".index(d) * (10 - at) for at, d in enumerate(digits)) % 11 == 0
    return False
