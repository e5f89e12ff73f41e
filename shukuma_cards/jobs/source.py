"""The cards that a request names, and the terms that they are played under."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.class_set import ClassSet
from shukuma_cards.events.event import Event
from shukuma_cards.files.boards import BoardFile, read_board
from shukuma_cards.files.event_lists import open_event_list
from shukuma_cards.files.events import read_event, ruled_words
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.numbers import (
    looks_like_numbers,
    numbers_in,
    parse_numbers,
    require_few_enough,
)
from shukuma_cards.files.reading.confinement import require_allowed
from shukuma_cards.files.records import event_in, followed
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, normal_seed
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import CardChoice, PageOptions, RuleOptions, WordOptions
from shukuma_cards.messages import About, Field, Message, quoted
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.word_list import WordList


@dataclass(frozen=True)
class Source:
    terms: Terms
    seed: str
    parts: Sequence[range | list[Card]]
    files: list[Path]
    """Those that the cards came from, and then any word list."""
    event: Event | None = None
    word_file: str | None = None
    """Where the user says that an event's own list now is."""
    boards: Sequence[BoardFile] = ()

    def word_list(self) -> WordList:
        if self.event:
            return open_event_list(self.files[0], self.terms.words, self.word_file)
        return open_word_list(self.terms.words)

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    def games(self) -> Iterator[int | Card]:
        for part in self.parts:
            yield from part

    def cards(self) -> Iterator[Card]:
        return (game if isinstance(game, Card) else deal(game, self.seed) for game in self.games())

    def page(self, asked: PageOptions) -> PageOptions:
        return as_first_printed(self.event, asked) if self.event else asked

    def only_card(self) -> Card:
        if len(self) != 1:
            in_event = Message("Add ", Field("round_number", "N"), ".")
            remedy = in_event if self.event else "Give one game number or board file."
            raise ShukumaError(f"This takes one card, not {len(self):,}. ", remedy, About("cards"))
        return next(self.cards())


def event_file_in(choice: CardChoice) -> Path | None:
    (name, *others) = choice.cards or ("",)
    if others or not (name and isinstance(name, str)):
        return None
    if name.strip("./\\") and looks_like_numbers(name):  # Even if a folder is called that.
        return None
    path = event_in(Path(name))
    return followed(path) if path.name.lower().endswith(".toml") else None


def open_source(
    choice: CardChoice,
    rules: RuleOptions,
    words: WordOptions,
    *,
    most: tuple[int, str] = (limits.CARDS_IN_SURVEY, "at a time"),
) -> Source:
    if event_file := event_file_in(choice):
        return _event_source(event_file, choice, rules, words)
    if choice.round_number:
        raise ShukumaError(
            Field("round_number"),
            " picks a round of an event. Give the event file, or leave it out.",
        )
    terms = Terms(rules.over(Rules()), words.over(WordChoice()))
    seed = normal_seed(choice.seed or "")
    parts: list[range | list[Card]] = []
    files, boards = [], []
    for named in choice.cards:
        if isinstance(named, Card):
            parts.append([named])
        elif (numbers := numbers_in(named)) is not None:
            parts += parse_numbers(numbers, *most)
        else:
            boards.append(_board(named))
            parts.append([boards[-1].card])
            files.append(Path(named))
    require_few_enough(sum(map(len, parts)), *most)
    if choice.cards and len(files) == len(choice.cards):
        no_effect(those_set(seed=seed), "on a board file")
    return Source(terms, seed, parts, files + _word_files(terms.words), boards=boards)


def _word_files(words: WordChoice) -> list[Path]:
    return [Path(words.file)] if words.file else []


def _board(name: str) -> BoardFile:
    require_allowed(Path(name))
    if name != "-" and not Path(name).exists():
        raise ShukumaError(
            f"{quoted(name, 200)} is not a game number, and there is no such board file. "
            "Write 7, 1-20 or 3,7,9-12, or check the file's name."
        )
    return read_board(Path(name))


def _event_source(path: Path, choice: CardChoice, rules: RuleOptions, words: WordOptions) -> Source:
    event = read_event(path)
    require_sealed(event, rules, replace(words, allow=(), deny=(), unfiltered=None))
    if choice.seed is not None:
        raise ShukumaError("An event has its own seed. Leave out ", Field("seed"), ".")
    rounds = [choice.round_number] if choice.round_number else range(1, len(event.cards) + 1)
    chosen = replace(words, word_file=None, words_column=(), words_worksheet=()).over(
        ruled_words(path, event)
    )
    cards = list(map(event.card, rounds))
    files = [path, *_word_files(chosen), *([Path(words.word_file)] if words.word_file else [])]
    is_marked = isinstance(event, ClassSet) and event.is_marked
    boards = [BoardFile(cards[0], is_custom=True)] * is_marked
    return Source(Terms(event.rules, chosen), "", [cards], files, event, words.word_file, boards)


def as_first_printed(event: Event, asked: PageOptions) -> PageOptions:
    """An event prints again as it did the first time, unless told otherwise."""
    stored = {each.name: value for each in fields(asked) if (value := getattr(event, each.name))}
    return PageOptions(**stored | asked.given())


def require_sealed(event: Event, rules: RuleOptions, words: WordOptions) -> None:
    # A list of the event's own is known by its fingerprint, and so may be named anywhere.
    sealed = vars(event.rules) | vars(event.words)
    sealed |= {"list_edition": event.words.edition}
    sealed |= {"word_file": event.words.file and words.word_file}
    sealed |= {"words_column": event.words.columns, "words_worksheet": event.words.worksheets}
    for name, value in (rules.given() | words.given()).items():
        if sealed[name] != value:
            raise ShukumaError("An event's rules are sealed. Leave out ", Field(name), ".")
