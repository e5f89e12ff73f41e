"""A run of cards, and the appendix of their keys."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Field
from shukuma_cards.notices import notify
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import Block, Frame, anchor, framed, gap, reused, stack
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.pages.kinds import CardPages, HasCard
from shukuma_cards.render.parts.furniture import foot, head, name_and_date
from shukuma_cards.render.parts.names import joined, page_reference, seed_note


@dataclass(frozen=True, kw_only=True)
class CardRun:
    setup: PageSetup
    terms: Terms
    pages: CardPages
    players: Sequence[str] = ("",)
    """A copy of each card for each name; an empty name leaves the line blank."""
    per_page: int = 1
    duplex: bool = False
    round_name: str = ""
    date: str = ""
    lines: bool = True
    """False where a scoresheet comes with the card."""


def cards_pdf(
    run: CardRun, puzzles: Iterable[HasCard] | None, keys: Iterable[HasCard] | None
) -> bytes:
    """Cards, or keys, or both. When they are together, each points to the other's page."""
    setup, linked = run.setup, puzzles is not None and keys is not None
    handout = Handout(setup, setup.title or setup.template.say("page.title"))
    if puzzles is not None:
        if run.pages.stays_whole and run.per_page == 2:
            run = _halved_if_they_fit(run, puzzles := list(puzzles))
        frame = setup.frame(per_page=run.per_page)
        pages = (
            page
            for place, puzzle in enumerate(puzzles)
            for copy in card_copies(frame, run, puzzle, place, linked)
            for page in copy
        )
        handout.add(frame, pages, per_page=run.per_page)
    if keys is not None:
        if run.duplex:
            handout.start_new_sheet(landscape=run.per_page == 2)
        frame = setup.frame()
        for place, key in enumerate(keys):
            handout.add(frame, _key_pages(frame, run, key, place, linked))
    return handout.finish()


def _halved_if_they_fit(run: CardRun, puzzles: Sequence[HasCard]) -> CardRun:
    half = run.setup.frame(per_page=2)
    with suppress(ShukumaError):  # Any fault but want of room comes again on a whole sheet.
        if all(len(copy) == 1 for each in puzzles for copy in card_copies(half, run, each)):
            return run
    notify(
        "The board and its words don't fit on half a sheet, so each card has a whole one. For two "
        "to a sheet, give fewer words or a smaller ",
        Field("size"),
        ".",
    )
    return replace(run, per_page=1)


def card_head(frame: Frame, run: CardRun, puzzle: HasCard, note: str = "") -> Block:
    style = frame.style
    title, name = run.pages.names(style, puzzle, run.setup.title)
    name, note = joined(run.round_name, name), joined(note, seed_note(style, puzzle.card))
    return head(frame, title or style.say("page.title"), name, note, emblem=True)


def _own_name(frame: Frame, run: CardRun, puzzle: HasCard) -> str:
    """What tells it from the others of the run."""
    return " ".join(run.pages.names(frame.style, puzzle, "")).strip()


def card_copies(
    frame: Frame, run: CardRun, puzzle: HasCard, place: int = 0, linked: bool = False
) -> Iterator[list[Block]]:
    """The pages of each player's copy."""
    style, top = frame.style, card_head(frame, run, puzzle)
    to = page_reference(style, "page.see_answers", f"key-{place}") if linked else None
    bottom = foot(frame, style.say("page.credit"), to, numbered=run.lines)

    @cache
    def bodies(height: float) -> list[Block]:
        pages = run.pages.bodies(frame._replace(height=height), puzzle, run.terms, run.lines)
        return list(map(reused, pages) if len(run.players) > 1 else pages)

    mark = anchor(f"card-{place}", _own_name(frame, run, puzzle))
    for player in run.players:
        line = (
            name_and_date(frame, player, run.date)
            if player or style.template.card.name_line
            else gap(0)
        )
        room = frame.height - top.height - line.height - bottom.height
        yield [framed(frame, [mark, top, line, body], bottom) for body in bodies(room)]


def _key_pages(
    frame: Frame, run: CardRun, key: HasCard, place: int, linked: bool
) -> Iterator[Block]:
    style, card = frame.style, key.card
    title, name = style.say("key.title"), _own_name(frame, run, key)
    mark = anchor(f"key-{place}", f"{title}: {name}" if name else title)
    top = stack([mark, head(frame, title, name, seed_note(style, card))])
    to = page_reference(style, "page.see_card", f"card-{place}") if linked else None
    return run.pages.key_pages(frame, key, top, partial(foot, frame, to=to))
