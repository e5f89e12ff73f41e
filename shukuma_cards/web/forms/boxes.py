"""What a form is made of. A box is named for the field of the request that it fills."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from shukuma_cards import limits
from shukuma_cards.jobs.lists import ListKind
from shukuma_cards.progress import Track

if TYPE_CHECKING:
    from shukuma_cards.web.forms.filled import Filled, Made


class Upload(NamedTuple):
    what: str
    suffixes: tuple[str, ...]
    most_bytes: int

    @property
    def too_large(self) -> str:
        """To follow the file's name."""
        most = self.most_bytes
        size = f"{most // 1_000_000} MB" if most >= 1_000_000 else f"{most // 1_000} kB"
        return f"is over the limit of {size} for a {self.what}. Check that it is the right file."


_TABLES = (".txt", ".csv", ".tsv", ".xlsx", ".md")
UPLOAD_KINDS = {
    "list": Upload("list", _TABLES, limits.SHEET_BYTES),
    "words": Upload("word list", _TABLES, limits.WORD_LIST_BYTES),
    "board": Upload("board", _TABLES, limits.BOARD_BYTES),
    "picture": Upload(
        "picture",
        (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", ".gif"),
        limits.IMAGE_BYTES,
    ),
    "font": Upload("font", (".ttf",), limits.FONT_BYTES),
    "template": Upload("template", (".toml",), limits.TOML_BYTES),
    "recipe": Upload("recipe", (".toml",), limits.EDITION_BYTES),
}


@dataclass(frozen=True)
class Box:
    name: str
    label: str
    kind: Literal[
        "text", "prose", "lines", "number", "choice", "tick", "list", "file", "files", "hidden",
        "sections", "player",
    ] = "text"  # fmt: skip
    """A list is pasted or uploaded. `lines` gives each line apart, and `prose` gives them whole."""
    _: KW_ONLY
    hint: str = ""
    value: str = ""
    """What the form opens with."""
    usual: str = ""
    """What stands if it is left empty."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """Labels, by value. Under `lines`, they are only listed."""
    between: tuple[int, int] = (1, limits.CARDS_IN_PDF)
    when: str = ""
    """As in `kind=clues|theme format=pdf`. Otherwise it is hidden, and not sent."""
    is_needed: bool = False
    is_half: bool = False
    """Two such share a line."""
    upload: str = "list"
    reads: ListKind | None = None
    saved_as: str = ""
    """For a pasted list that a stored file has to name."""
    found: str = ""
    """The folder's files that end so are on offer."""
    stands_for: tuple[str, ...] = ()
    """Other fields that a message may name it by."""

    @property
    def takes(self) -> Upload:
        return UPLOAD_KINDS[self.upload]


@dataclass(frozen=True)
class Group:
    title: str
    """Only the first has none. The others are folded away."""
    boxes: Sequence[Box]
    when: str = ""


@dataclass(frozen=True, kw_only=True)
class Form:
    name: str
    title: str
    about: str
    button: str
    groups: Sequence[Group]
    make: Callable[["Filled", Track], "Made"]
    has_preview: bool = True
    reroll: tuple[str, str] | None = None
    """The box that takes a random number for other puzzles, and the button that gives it one."""

    def __iter__(self) -> Iterator[Box]:
        return (box for group in self.groups for box in group.boxes)

    def box_for(self, name: str) -> Box | None:
        return next((box for box in self if name in (box.name, *box.stands_for)), None)


def choice(name: str, label: str, choices: Mapping[str, str], **more: object) -> Box:
    """It opens at the first."""
    return Box(name, label, "choice", choices=choices, **more)  # type: ignore[arg-type]


def number(name: str, label: str, least: int, most: int, **more: object) -> Box:
    return Box(name, label, "number", between=(least, most), **{"is_half": True} | more)  # type: ignore[arg-type]
