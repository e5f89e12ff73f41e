"""Page layout that knows no puzzle: blocks of a known height, stacked and flowed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, repeat
from operator import attrgetter
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.render.layout.pen import LEFT, RIGHT, Draw, Pen, Reference, Stroke
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type

SLACK = 0.01  # Lets a block that was sized to fit exactly survive rounding.
_PARAGRAPH_GAP = 0.6  # In ems.
_height = attrgetter("height")


class Block(NamedTuple):
    height: float
    draw: Draw
    """Draws with its top left corner at x and y."""
    keeps_with_next: bool = False
    """Stays in the same column as the next block."""
    column_heading: "Block | None" = None
    """A heading to repeat when this block opens a column."""
    word: str = ""
    """For the guide words at the top of a page."""


class Frame(NamedTuple):
    """The part of a page inside its margins."""

    style: Style
    width: float
    height: float


def _nothing(pen: Pen, x: float, y: float) -> None:
    pass


def gap(height: float) -> Block:
    return Block(height, _nothing)


def is_gap(block: Block) -> bool:
    return block.draw is _nothing


def placed(parts: Iterable[tuple[float, float, Block]]) -> Block:
    """Blocks at given offsets across and down."""
    parts = list(parts)
    height = max([down + block.height for _, down, block in parts], default=0)
    return Block(height, partial(_draw_all, parts))


def _draw_all(parts: list[tuple[float, float, Block]], pen: Pen, x: float, y: float) -> None:
    for across, down, block in parts:
        block.draw(pen, x + across, y + down)


def stack(blocks: Iterable[Block], spacing: float = 0) -> Block:
    parts, down = [], 0.0
    for block in blocks:
        parts.append((0.0, down, block))
        down += block.height + spacing if block.height else 0
    return Block(max(0, down - spacing), partial(_draw_all, parts))


def side_by_side(blocks: Iterable[Block], pitch: float) -> Block:
    return placed((at * pitch, 0, block) for at, block in enumerate(blocks))


def shifted(block: Block, across: float = 0, down: float = 0) -> Block:
    return placed([(across, down, block)])


def keep_with_next(block: Block) -> Block:
    return block._replace(keeps_with_next=True)


def reused(block: Block) -> Block:
    """The same block, stored in the file once however often it is drawn."""
    return block._replace(draw=lambda pen, x, y: pen.stamp(block.draw, x, y))


def repeated(block: Block) -> Block:
    """The same block, worked out once however often it is drawn. It is only lines and text."""
    return block._replace(draw=lambda pen, x, y: pen.repeat(block.draw, x, y))


def anchor(name: str, bookmark: str = "", level: int = 0) -> Block:
    return Block(0, lambda pen, x, y: pen.anchor(name, bookmark, level), keeps_with_next=True)


def mentioning(block: Block, word: str, clue: str = "") -> Block:
    """The same block, with its word put in the list for proofreading."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.mention(word, clue)
        block.draw(pen, x, y)

    return Block(block.height, draw)


def reference(to: Reference, lettering: Type, width: float, align: float = RIGHT) -> Block:
    return Block(
        lettering.leading,
        lambda pen, x, y: pen.refer(
            x + align * width, y + lettering.baseline(), to, lettering, align
        ),
    )


def rule(stroke: Stroke, width: float, height: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.line(stroke, (x, y + height / 2), (x + width, y + height / 2))

    return Block(height, draw)


def text_lines(text: str, lettering: Type, width: float, align: float = LEFT) -> list[Block]:
    lettering = lettering.able_to_set(text)
    height, across, down = lettering.leading, align * width, lettering.baseline()

    def block(line: str) -> Block:
        return Block(
            height, lambda pen, x, y: pen.text(x + across, y + down, line, lettering, align)
        )

    return [block(line) for line in lettering.wrap(text, width)]


def one_line(text: str, lettering: Type, align: float = LEFT, height: float = 0) -> Block:
    """Text that is known to fit, aligned on the block's left edge and level with its middle."""
    down = lettering.baseline(height)
    return Block(
        height or lettering.leading, lambda pen, x, y: pen.text(x, y + down, text, lettering, align)
    )


@lru_cache(maxsize=512)  # Most labels recur on every page.
def paragraph(text: str, lettering: Type, width: float, align: float = LEFT) -> Block:
    lines = text_lines(text, lettering, width, align)
    return lines[0] if len(lines) == 1 else stack(lines)


def prose(text: str, lettering: Type, width: float, align: float = LEFT) -> Iterator[Block]:
    """A paragraph for each line of the text, ready to flow, with no line left alone on a page."""
    for part in text.splitlines():
        if lines := text_lines(part, lettering, width, align):
            for at, line in enumerate(lines):
                yield (
                    keep_with_next(line)
                    if at in (0, len(lines) - 2) and at < len(lines) - 1
                    else line
                )
            yield gap(lettering.size * _PARAGRAPH_GAP)


def column_width(width: float, count: int, gutter: float) -> float:
    return (width - gutter * (count - 1)) / count


def columns_in(width: float, narrowest: float, gutter: float) -> int:
    return max(1, int((width + gutter) // (narrowest + gutter)))


def flow(
    blocks: Iterable[Block], height: float, first: Sequence[float] = ()
) -> Iterator[list[Block]]:
    """Pour blocks into columns of this height. The first few may have heights of their own."""
    runs = _runs(blocks)
    run = next(runs, None)
    for room in chain(first, repeat(height)):
        column: list[Block] = []
        while run and all(map(is_gap, run)):
            run = next(runs, None)
        if not run:
            return
        if run[0].column_heading:
            run = [run[0].column_heading, *run]
        while run and (needed := sum(map(_height, run))) <= room + SLACK:
            column += run
            room -= needed
            run = next(runs, None)
        if run and not column:
            # Too tall to keep together even in an empty column, so it has to be split.
            while run[0].height <= room + SLACK:
                room -= run[0].height
                column.append(run.pop(0))
            if column in ([], [run[0].column_heading]):
                raise no_room()
        yield column


def as_many_as_fit(blocks: Iterable[Block], room: float) -> list[Block]:
    fitting: list[Block] = []
    for block in blocks:
        room -= block.height
        if room < -SLACK:
            while fitting and fitting[-1].keeps_with_next:
                fitting.pop()
            break
        fitting.append(block)
    return fitting


def _runs(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    run: list[Block] = []
    for block in blocks:
        run.append(block)
        if not block.keeps_with_next:
            yield run
            run = []
    if run:
        yield run


def framed(frame: Frame, top: Sequence[Block], foot: Block) -> Block:
    """A whole page, with its foot at the bottom."""
    body = stack(top)
    if body.height + foot.height > frame.height + SLACK:
        raise no_room()
    return placed([(0, 0, body), (0, frame.height - foot.height, foot)])


def no_room() -> ShukumaError:
    return ShukumaError(
        "The page has no room for all its text. Shorten the title, seed, names or wording, or "
        "choose larger paper."
    )
