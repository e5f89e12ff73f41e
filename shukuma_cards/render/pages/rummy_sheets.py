"""Tile rummy on loose sheets: puzzles with their keys, and scoresheets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    framed,
    gap,
    no_room,
    paragraph,
    placed,
    prose,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.parts.cells import cell_head, grid_of
from shukuma_cards.render.parts.furniture import fields, foot, head
from shukuma_cards.render.parts.names import page_reference
from shukuma_cards.render.parts.paging import paged
from shukuma_cards.render.parts.ruled import Column, rows_in, ruled
from shukuma_cards.render.parts.rummy_positions import (
    cells_in,
    finished_table,
    legend,
    position_to_solve,
    puzzle_name,
    puzzles_down,
)
from shukuma_cards.rummy.puzzles import RummyPuzzle

# The scoresheet, in points.
_GAME_COLUMN_PAD, _GAP_BETWEEN_NAMES = 14, 8

_ROW_SHARE = 0.75  # Of the rows that would fit at the usual pitch.
_FEWEST_ROWS = 2  # One game, and the total.


class _Grid(NamedTuple):
    above: Block
    room: Frame
    across: int
    down: int


def rummy_pdf(
    setup: PageSetup, puzzles: Sequence[RummyPuzzle], *, cards: bool, keys: bool
) -> bytes:
    frame = setup.frame()
    style, width, say = frame.style, frame.width, frame.style.say
    title = setup.title or say("rummy.title")
    handout = Handout(setup, title)

    def heading(at: int, is_key: bool, box: Frame) -> Block:
        here, there = (f"key-{at}", f"card-{at}")[:: 1 if is_key else -1]
        to = page_reference(style, "page.see_card" if is_key else "page.see_answers", there)
        return cell_head(box, puzzle_name(style, puzzles[at]), here, to if cards and keys else None)

    def cell(at: int, is_key: bool, box: Frame) -> Block:
        top, draw = heading(at, is_key, box), finished_table if is_key else position_to_solve
        return stack([top, draw(box._replace(height=box.height - top.height), puzzles[at])])

    longest = max(range(len(puzzles)), key=lambda at: len(puzzle_name(style, puzzles[at])))
    if cards:
        writing = say("rummy.writing") * style.template.card.lines
        rules = [
            *prose(f"{say('rummy.task')} {say('rummy.melds')} {writing}", style.text, width),
            legend(style, width),
        ]
        cells = [partial(cell, at, False) for at in range(len(puzzles))]
        head_height = heading(longest, False, frame).height
        handout.add(
            frame,
            _pages(
                frame, head(frame, title, emblem=True), rules, cells, head_height, with_rack=True
            ),
        )
    if keys:
        note = [*prose(say("rummy.key"), style.small, width)]
        cells = [partial(cell, at, True) for at in range(len(puzzles))]
        head_height = heading(longest, True, frame._replace(width=width / 2 - style.space)).height
        top = head(frame, say("key.title"), say("rummy.section"), emblem=True)
        handout.add(frame, _pages(frame, top, note, cells, head_height, with_rack=False))
    return handout.finish()


def _pages(
    frame: Frame,
    top: Block,
    notes: list[Block],
    cells: Sequence[Callable[[Frame], Block]],
    heading: float,
    *,
    with_rack: bool,
) -> Iterator[Block]:
    """The notes head every page; or, if they would leave no room, they have pages of their own."""
    top, bottom = stack([top, gap(frame.style.small_gap)]), foot(frame, "")

    def grid_under(above: Block) -> _Grid:
        room = frame._replace(height=frame.height - above.height - bottom.height)
        across, down = cells_in(room, heading, with_rack=with_rack)
        return _Grid(above, room, across, (with_rack and puzzles_down(room, heading)) or down)

    above, room, across, down = first_that_fits(
        map(grid_under, (stack([top, *notes]), top)), lambda grid: grid.down > 0, or_raise=no_room
    )
    if above is top:
        yield from paged(frame, top, notes, bottom)
    for first in range(0, len(cells), across * down):
        grid = grid_of(room, across, down, cells[first : first + across * down])
        yield framed(frame, [above, grid], bottom)


def rummy_scoresheet_pdf(setup: PageSetup, players: Sequence[str], copies: int) -> bytes:
    frame = setup.frame()
    style, say, width = frame.style, frame.style.say, frame.width
    title = setup.title or say("rummy.title")
    widest_label = max(style.label.width(say(key)) for key in ("rummy.game", "sheet.total"))
    game_width = widest_label + _GAME_COLUMN_PAD
    player_width = column_width(width - game_width, len(players), 0)
    names = [
        fields(
            style, player_width - _GAP_BETWEEN_NAMES, [("" if name else say("page.name"), name, 1)]
        )
        for name in players
    ]
    tallest = max(name.height for name in names)
    top = stack(
        [
            head(frame, title, say("sheet.title"), emblem=True),
            paragraph(say("rummy.scoring"), style.text, width),
            placed(
                (game_width + at * player_width, tallest - name.height, name)
                for at, name in enumerate(names)
            ),
            gap(1),
        ],
        style.small_gap,
    )
    height = frame.height - top.height
    rows = int(rows_in(style, height) * _ROW_SHARE)
    if rows < _FEWEST_ROWS:
        raise no_room()
    columns = [
        Column(say("rummy.game"), game_width),
        *[Column(say("sheet.score"), 0, 1)] * len(players),
    ]
    filled = [*([str(game)] for game in range(1, rows)), [say("sheet.total")]]
    page = framed(frame, [top, ruled(style, width, height, columns, rows, filled)], gap(0))
    return Handout(setup, title).add(frame, [page] * copies).finish()
