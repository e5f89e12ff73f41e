"""The results to pin up."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from shukuma_cards.game.card import Card
from shukuma_cards.look.template import Template
from shukuma_cards.referee.marking import Marking
from shukuma_cards.referee.results import Results
from shukuma_cards.referee.table import Table
from shukuma_cards.render.layout.blocks import Block, Frame, framed, gap, stack, text_lines
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.parts.figure_tables import table_blocks
from shukuma_cards.render.parts.furniture import foot, head
from shukuma_cards.render.parts.marking_grid import marking_blocks
from shukuma_cards.render.parts.names import card_name, joined, seed_note
from shukuma_cards.render.parts.paging import paged

_TABLE_TYPE = 1.25  # In body sizes, to be read from a wall.
_MOST_WALL_COLUMNS = 9  # With more, such type would break the names.


class Occasion(NamedTuple):
    """What was played, and when and where."""

    card: Card | None = None
    """None in an event."""
    name: str | None = None
    """A themed board's."""
    date: str = ""
    venue: str = ""
    seal: str = ""

    def game(self, template: Template) -> str:
        if self.name is not None or not self.card:
            return self.name or ""
        return card_name(template, self.card)

    def note(self, template: Template) -> str:
        return joined(self.date, self.venue, seed_note(template, self.card) if self.card else "")

    def names(self, setup: PageSetup) -> tuple[str, str]:
        """The title of its results, and what stands opposite."""
        results = setup.template.say("results.title")
        opposite = self.game(setup.template) if self.card else results * bool(setup.title)
        return setup.title or results, opposite


def results_tables(
    template: Template, results: Results, *, lines: bool, is_marked: bool
) -> list[Table]:
    shown = results.to_publish() if template.card.points or not is_marked else []
    return [table for table in (*shown, *[results.lines] * lines) if table and table.rows]


def results_pdf(
    setup: PageSetup,
    occasion: Occasion,
    results: Results,
    *,
    lines: bool,
    marking: Marking | None,
    absent: Sequence[str],
) -> bytes:
    frame, template = setup.frame(), setup.template
    style, lettering = frame.style, frame.style.body.sized(wall_size(frame))
    opening = list(marking_blocks(frame, marking)) if marking else []
    if absent:
        missing = style.say("results.missing", names=", ".join(absent))
        opening += [gap(style.space), *text_lines(missing, lettering, frame.width)]
    opening += text_lines(template.worded(results.caution), lettering, frame.width)
    tables = results_tables(template, results, lines=lines, is_marked=bool(marking))
    blocks = chain(opening, wall_tables(frame, tables))
    return pinned_up(setup, frame, *occasion.names(setup), occasion.note(template), blocks)


def wall_size(frame: Frame) -> float:
    return frame.style.body.size * (1 if frame.style.has_large_type else _TABLE_TYPE)


def wall_tables(frame: Frame, tables: Iterable[Table]) -> Iterator[Block]:
    for table in tables:
        yield gap(frame.style.wide_gap)
        size = wall_size(frame) if len(table.headings) <= _MOST_WALL_COLUMNS else 0
        yield from table_blocks(frame.style, table, frame.width, size)


def pinned_up(
    setup: PageSetup, frame: Frame, title: str, name: str, note: str, blocks: Iterable[Block]
) -> bytes:
    style = frame.style
    top = stack([head(frame, title, name, note, emblem=True), gap(style.space)])
    bottom = foot(frame, style.say("page.credit"))
    pages = paged(frame, top, blocks, bottom)  # Made one by one, since there may be hundreds.
    first = next(pages, None) or framed(frame, [top], bottom)
    return Handout(setup, title).add(frame, chain([first], pages)).finish()
