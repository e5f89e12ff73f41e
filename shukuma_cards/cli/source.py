"""The CARDS argument: game numbers, board files, or an event's rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from shukuma_cards import limits
from shukuma_cards.cli import console
from shukuma_cards.cli.choices import files_named, rules_over, words_over
from shukuma_cards.cli.options import LOOK, Given
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.numbers import looks_like_numbers, parse_numbers, require_few_enough
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, fresh_numbers, normal_seed
from shukuma_cards.game.rules import Rules
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.choice import WordChoice

if TYPE_CHECKING:
    from shukuma_cards.events.event import Event
    from shukuma_cards.words.lexicon import Lexicon

_OUTSIDE_THE_SEAL = ("allow", "deny", "unfiltered")


@dataclass
class Source:
    terms: Terms
    seed: str = ""
    parts: list[range | list[Card]] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    """Those that the cards came from, and then any word list."""
    event: "Event | None" = None

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    def games(self) -> Iterator[int | Card]:
        for part in self.parts:
            yield from part

    def cards(self) -> Iterator[Card]:
        return (game if isinstance(game, Card) else deal(game, self.seed) for game in self.games())

    def usual_page(self) -> Given:
        return page_of(self.event) if self.event else {}

    def only_card(self) -> Card:
        if len(self) != 1:
            remedy = "Add --round N." if self.event else "Give one game number or board file."
            raise ShukumaError(f"This takes one card, not {len(self):,}. {remedy}")
        return next(self.cards())


def open_source(
    arguments: Sequence[str],
    seed: str | None,
    round_number: int | None,
    rules: Given,
    words: Given,
    *,
    most: tuple[int, str] = (limits.CARDS_IN_SURVEY, "at a time"),
) -> Source:
    if len(arguments) == 1 and arguments[0].lower().endswith(".toml"):
        return _event_source(Path(arguments[0]), seed, round_number, rules, words)
    if round_number:
        raise ShukumaError(
            "--round picks a round of an event. Give the event file, or leave it out."
        )
    terms = Terms(rules_over(Rules(), rules), words_over(WordChoice(), words))
    source = Source(terms, normal_seed(seed or ""))
    for argument in arguments:
        if argument != "-" and looks_like_numbers(argument):
            source.parts += parse_numbers(argument, *most)
        else:
            source.parts.append([_board(argument)])
            source.files.append(Path(argument))
    require_few_enough(len(source), *most)
    if seed and arguments and len(source.files) == len(arguments):
        notify("--seed has no effect on a board file.")
    source.files += files_named(words)
    return source


def _board(argument: str) -> Card:
    from shukuma_cards.files.boards import read_board

    if argument != "-" and not Path(argument).exists():
        raise ShukumaError(
            f"{quoted(argument, 200)} is not a game number, and there is no such board file. "
            "Write 7, 1-20 or 3,7,9-12, or check the file's name."
        )
    return read_board(Path(argument))


def _event_source(
    path: Path, seed: str | None, round_number: int | None, rules: Given, words: Given
) -> Source:
    from shukuma_cards.files.events import read_event, ruled_words

    event = read_event(path)
    require_sealed(event, rules, {k: v for k, v in words.items() if k not in _OUTSIDE_THE_SEAL})
    if seed is not None:
        raise ShukumaError("An event has its own seed. Leave out --seed.")
    rounds = [round_number] if round_number else range(1, len(event.cards) + 1)
    chosen = words_over(ruled_words(path, event), words)
    files = [path, *files_named({"file": chosen.file})]
    return Source(Terms(event.rules, chosen), "", [list(map(event.card, rounds))], files, event)


def page_of(event: "Event") -> Given:
    """How the event was first printed, which is how it prints again unless told otherwise."""
    return {key: value for key in ("paper", *LOOK) if (value := getattr(event, key))}


def require_sealed(event: "Event", rules: Given, words: Given) -> None:
    for stored, given in ((event.rules, rules), (event.words, words)):
        for key, value in given.items():
            if getattr(stored, key) != value:
                option = "words" if key == "file" else key.replace("_", "-")
                raise ShukumaError(f"An event's rules are sealed. Leave out --{option}.")


def record_rulings(source: Source, words: Given) -> None:
    """In an event, --allow and --deny are the judges' rulings, and stand from then on."""
    ruling = words_over(WordChoice(), words)
    if source.event and (ruling.allow or ruling.deny):
        from shukuma_cards.files import events

        path = events.record_rulings(source.files[0], ruling.allow, ruling.deny)
        console.note(f"Recorded the ruling in {path}")


def draw_fresh(
    source: Source, count: int, difficulty: str | None, lexicon: "Lexicon", jobs: int
) -> Source:
    from shukuma_cards.puzzles.choosing import by_difficulty, clean_cards

    cards = clean_cards(fresh_numbers(), source.seed)
    if difficulty:
        found = by_difficulty(cards, [difficulty] * count, lexicon, jobs if count > 50 else 1)
        cards = (deal(n, source.seed) for _, n in console.track(found, count, "Choosing cards"))
    drawn = list(islice(cards, count))
    numbers = ",".join(str(card.number) for card in drawn)
    console.say(f"Drew game{'s' * (count > 1)} {numbers}")
    return replace(source, parts=[drawn])
