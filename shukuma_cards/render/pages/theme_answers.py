"""The answers to a book's themed puzzles: as many to a page as the fullest of them allows."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import groupby

from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.render.layout.blocks import Block, Frame, flow, gap, stack
from shukuma_cards.render.pages.kinds import AnswerRun
from shukuma_cards.render.parts.board import smallest_tile
from shukuma_cards.render.parts.cells import box_in_grid, cell_head
from shukuma_cards.render.parts.leaf import Cell
from shukuma_cards.render.parts.names import page_reference
from shukuma_cards.render.parts.theme_board import RouteRows, is_tangled, solved_board, tile_for
from shukuma_cards.render.parts.theme_list import answer_rows, title_of

_BOARD_SHAPES = ((3, 3), (2, 3), (2, 2), (1, 2), (1, 1))
_ROUTE_SHAPES = ((2, 3), (2, 2), (1, 3), (1, 2), (1, 1))
_FAIR_TILE = 1.85  # In small type sizes. Below it the links hardly show.
_LARGEST_LIST_TYPE = 11  # In points.
_WIDEST_ROW_GAP = 2  # In spaces.
_LONGEST_TITLE = 2  # In widths of the cell. Beyond it the number stands alone.


class ThemeAnswers:
    """A run for each stretch of like puzzles, since a small board needs less room than a full."""

    def __init__(self, puzzles: dict[int, ThemePuzzle]) -> None:
        self._puzzles, self._run = puzzles, cache(self._run_of)

    def runs(
        self, frame: Frame, places: Sequence[int], known: Sequence[int]
    ) -> Iterator[AnswerRun]:
        """Each place is planned as if it held the puzzle of the known one beside it."""

        def sort(pair: tuple[int, int]) -> int:
            puzzle = self._puzzles[pair[1]]
            return 0 if is_tangled(puzzle) else len(puzzle.card.tiles)

        for _, pairs in groupby(zip(places, known, strict=True), sort):
            own, like = zip(*pairs, strict=True)
            run = self._run(frame, frozenset(like))
            yield AnswerRun(own, run.shape, run.cells())

    def _run_of(self, frame: Frame, places: frozenset[int]) -> "_Run":
        return _Run(frame, {place: self._puzzles[place] for place in places})


class _Run:
    def __init__(self, page: Frame, puzzles: dict[int, ThemePuzzle]) -> None:
        self._page, self._puzzles = page, puzzles
        self._has_boards = not is_tangled(next(iter(puzzles.values())))
        self._parts, self.shape = cache(self._head_and_rows), cache(self._shape)
        self._routes = cache(lambda width, at: RouteRows(page._replace(width=width), puzzles[at]))
        shapes, style = _BOARD_SHAPES if self._has_boards else _ROUTE_SHAPES, page.style
        tried = [(shape, style.small.size * _FAIR_TILE) for shape in shapes]
        tried.append((shapes[-1], smallest_tile(style)))
        self._usual = next((shape for shape, tile in tried if self._fits(page, *shape, tile)), None)

    def cells(self) -> list[Cell]:
        """Large print on a small page takes several."""
        if self._usual:
            return [self._whole]
        most = max(len(self._pages(each, at, self._page)) for at, each in self._puzzles.items())
        return [partial(self._page_of, part) for part in range(most)]

    def _shape(self, frame: Frame) -> tuple[int, int]:
        """The first page is shorter, but keeps the columns of the others."""
        if not self._usual:
            return 1, int(frame == self._page)
        across, most = self._usual
        least = smallest_tile(frame.style)
        downs = (down for down in range(most, 0, -1) if self._fits(frame, across, down, least))
        return across, next(downs, 0)

    def _fits(self, frame: Frame, across: int, down: int, tile: float) -> bool:
        box = box_in_grid(frame, across, down)
        if not self._has_boards:
            return all(self._spare(at, box).height >= 0 for at in self._puzzles)
        return all(
            tile_for(box, each) >= tile and tile_for(self._spare(at, box), each) >= tile
            for at, each in self._puzzles.items()
        )

    def _head_and_rows(self, width: float, place: int) -> tuple[Block, list[Block]]:
        style, puzzle, frame = (
            self._page.style,
            self._puzzles[place],
            self._page._replace(width=width),
        )
        name = style.say("theme.answer", place=place, title=title_of(style.template, puzzle.theme))
        if style.strong.width(name) > _LONGEST_TITLE * width:
            name = style.say("book.puzzle", place=place)
        back = page_reference(style, "book.see_puzzle", f"puzzle-{place}")
        top = cell_head(frame, name, f"answer-{place}", back)
        if not self._has_boards:
            return top, self._routes(width, place).closest()
        lettering = style.body.sized(max(style.least, min(_LARGEST_LIST_TYPE, style.body.size)))
        return top, answer_rows(style, puzzle, width, lettering)

    def _spare(self, place: int, box: Frame) -> Frame:
        top, rows = self._parts(box.width, place)
        taken = top.height + sum(row.height for row in rows) + box.style.tight_gap
        return box._replace(height=box.height - taken)

    def _whole(self, puzzle: ThemePuzzle, place: int, box: Frame) -> Block:
        style, (top, rows), spare = (
            box.style,
            self._parts(box.width, place),
            self._spare(place, box),
        )
        if self._has_boards:
            return stack([top, solved_board(spare, puzzle), gap(style.tight_gap), *rows])
        rows = self._routes(box.width, place).within(room := box.height - top.height)
        spacing = min((room - stack(rows).height) / (len(rows) + 1), style.space * _WIDEST_ROW_GAP)
        return stack([top, *rows], spacing)

    def _pages(self, puzzle: ThemePuzzle, place: int, box: Frame) -> list[Block]:
        top, rows = self._parts(box.width, place)
        room = box._replace(height=box.height - top.height)
        pages = [[solved_board(room, puzzle)]] if self._has_boards else []
        return [stack([top, *page]) for page in (*pages, *flow(rows, room.height))]

    def _page_of(self, part: int, puzzle: ThemePuzzle, place: int, box: Frame) -> Block:
        return stack(self._pages(puzzle, place, box)[part : part + 1])
