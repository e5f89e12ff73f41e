"""Print cards, with their answers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import require_one_of
from shukuma_cards.files.numbers import require_few_enough, require_numbers_or_count
from shukuma_cards.files.writing import require_writable, write_files
from shukuma_cards.game.card import Card
from shukuma_cards.jobs.card_request import CardKind, CardsRequest
from shukuma_cards.jobs.children import note_adult_words
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import (
    CHOICES,
    RuleOptions,
)
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.jobs.picking import names_in
from shukuma_cards.jobs.printing import (
    card_files,
    card_run,
    cards_path,
    is_web_page,
    key_wanted,
    most_cards,
    note_idle_options,
    note_nothing_printed,
)
from shukuma_cards.jobs.source import Source, open_source
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.described import Described
from shukuma_cards.puzzles.kinds import CLUES, USUAL_KIND
from shukuma_cards.render.pages.cards import CardRun
from shukuma_cards.render.pages.kinds import CardPages

__all__ = ["CardsRequest", "make_cards"]

_OTHER_FORMATS = (".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".webp", ".svg", ".html", ".docx")


class CardsReport(NamedTuple):
    cards: Sequence[Card]
    described: list[Described]
    """Empty, unless the request asks for it."""


@job
def make_cards(request: CardsRequest, track: Track = untracked) -> Outcome[CardsReport]:
    web_page = request.output if is_web_page(request.output) and not request.any_suffix else None
    if web_page:
        from shukuma_cards.jobs import play_page

        printing, page, rules = play_page.for_a_screen(
            request.printing, request.page, request.rules
        )
        request = replace(request, printing=printing, page=page, rules=rules)
    choice, printing = request.choice, request.printing
    kind = request.kind or (CLUES if request.clues else USUAL_KIND)
    require_one_of("kind of card", kind, CHOICES["card_kind"])
    require_numbers_or_count("cards", choice.cards, request.count)
    most = most_cards(on_screen=bool(web_page))
    source = open_source(choice, request.rules, request.words, most=most)
    if web_page:
        play_page.require_no_event(source)
        require_few_enough(request.count or 1, *most)
    key = key_wanted(printing, request.output, secret=source.event is not None)
    # Imported when wanted, so that no card waits for another kind.
    dealer: CardKind = import_module(f"shukuma_cards.jobs.cards_{kind}")
    run = _card_run(request, source, dealer.pages(key))
    if not request.any_suffix:
        cards_path(printing, request.output, "card")
    elif request.output and request.output.suffix.lower() in _OTHER_FORMATS:
        notify(f"{request.output} is a PDF, whatever its name. End it in .png for a picture.")
    _note_idle_options(request, kind, key)

    dealt = dealer.dealt(request, source, key, track)
    report = CardsReport(dealt.cards, list(dealt.described) if request.describes else [])
    if not request.is_printed:
        return Outcome(report)
    has_words = request.clues is None if kind == CLUES else key != "none"
    if has_words and not source.event and not any(card.words for card in dealt.cards):
        note_adult_words(request.page.template, source.terms.words)
    path = request.output or cards_path(printing, None, _file_name(source, kind, dealt.cards))
    inputs = [*source.files, *request.page.files, printing.players]
    inputs += [Path(request.clues)] if request.clues else []
    require_writable(filter(None, [path, printing.key_file]), inputs)
    count = min(len(dealt.cards), request.sample or limits.CARDS_IN_PDF)
    files = card_files(
        printing,
        None if web_page or (request.describes and not request.output) else path,
        run,
        track(islice(dealt.puzzles, count), count, "Drawing cards"),
        None if key == "none" else track(islice(dealt.keys, count), count, "Drawing answers"),
        track,
    )
    if web_page and kind == CLUES:
        puzzles = islice(dealt.puzzles, count)
        files = chain([play_page.clues_page(path, run.setup, source, puzzles)], files)
    elif web_page:
        cards = dealt.cards[:count]
        files = chain([play_page.hunts_page(path, run.setup, source, cards, track)], files)
    return Outcome(report, write_files(files, inputs))


def _note_idle_options(request: CardsRequest, kind: str, key: str) -> None:
    printing, rules = request.printing, RuleOptions() if kind == CLUES else request.rules
    if request.is_printed:
        note_idle_options(printing, request.output, key, request.page, rules)
    else:
        note_nothing_printed(printing, request.page)
    if not request.choice.cards:
        no_effect(those_set(skip_rude=request.skip_rude), "on fresh cards, which are always clean")


def _card_run(request: CardsRequest, source: Source, pages: CardPages) -> CardRun:
    setup, round_name = page_setup(source.page(request.page)), ""
    if source.event:
        source.only_card()
        round_name = source.event.round_name(setup.template, request.choice.round_number or 1)
    cards = len(source) or request.count or 1
    names = names_in(request.printing.players, request.tables)
    return card_run(request.printing, names, cards, setup, source.terms, pages, round_name)


def _file_name(source: Source, kind: str, cards: Sequence[Card]) -> str:
    first, last = cards[0].code.lstrip("#"), cards[-1].code.lstrip("#")
    one, many = ("clues", "clues") if kind == CLUES else ("card", "cards")
    if not (first and last):
        return f"{one}-{source.files[0].stem if source.files else ''}".rstrip("-")
    seed = "".join(f"{word}-" for word in re.findall(r"\w+", source.seed[:30]))
    return f"{one}-{seed}{first}" if len(cards) == 1 else f"{many}-{seed}{first}-{last}"
