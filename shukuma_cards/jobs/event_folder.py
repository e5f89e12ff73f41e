"""The files in an event's folder: its papers, and the records kept beside the event file."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from shukuma_cards.events.event import Event, Rulings
from shukuma_cards.files import events
from shukuma_cards.files.entry_forms import entry_forms
from shukuma_cards.files.events import ruled_words
from shukuma_cards.files.word_lists import open_word_list
from shukuma_cards.game.names import Entrant
from shukuma_cards.progress import Track
from shukuma_cards.render.pages.event_papers import announcement_pdf, round_pdf
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.pages.judges import judges_pdf
from shukuma_cards.words.solution import solve_cards
from shukuma_cards.words.survey import survey


def records(
    event: Event, source: Path | None, stored: Path, roster: list[Entrant], given: Path | None
) -> Iterator[tuple[Path, bytes]]:
    """Whatever belongs beside the event file and is not there yet, and any new roster."""
    # A new event is always offered, so that the writer refuses it if the name is taken.
    if not source or not stored.exists():
        yield stored, events.event_bytes(event, stored.parent)
    rulings, names = stored.with_name(events.RULINGS), stored.with_name(events.ROSTER)
    if not rulings.exists():
        yield rulings, events.rulings_bytes(events.read_rulings(source) if source else Rulings())
    if roster and (not names.exists() or (given and not given.samefile(names))):
        yield names, events.roster_bytes(roster)


def papers(
    setup: PageSetup,
    event: Event,
    source: Path | None,
    folder: Path,
    names: list[str],
    track: Track,
) -> Iterator[tuple[Path, bytes]]:
    rounds, shortest = range(1, len(event.numbers) + 1), event.rules.min_length
    sealed = open_word_list(event.words)
    ruled = replace(event, words=ruled_words(source, event)) if source else event
    judging = (sealed if ruled == event else open_word_list(ruled.words)).judging
    yield folder / "players/announcement.pdf", announcement_pdf(setup, event)
    for number in track(rounds, len(rounds), "Drawing rounds"):
        spare = number - len(event.cards)
        name = f"spare-{spare}" if spare > 0 else f"round-{number}"
        yield folder / f"players/{name}.pdf", round_pdf(setup, event, number, names)
    cards = list(map(event.card, rounds))
    figures = list(survey(cards, "", sealed.listing, shortest, 1))
    answers = (s.answers() for s in solve_cards(cards, judging, shortest, listing=False))
    lists = track(answers, len(cards), "Listing words")
    yield folder / "private/judges.pdf", judges_pdf(setup, event, figures, judging.name, lists)
    yield from entry_forms(folder / "private", len(event.cards), names)
