"""How many lines to write on a card needs, and finding room for them."""

from collections.abc import Iterator, Sequence

from shukuma_cards.game.grade import WORDS_FOR_TOP_TARGET
from shukuma_cards.game.rules import Rules
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    flow,
    gap,
    shifted,
    stack,
)
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.ruled import ruling_for

_LEAST_LINES, _LINES_WITHOUT_POINTS = 4, 12
_FEWEST_LINES_WORTH_RULING = 2


def lines_needed(style: Style, rules: Rules, *, has_targets: bool) -> int:
    if not style.template.card.lines:
        return 0
    if rules.variation == "words":
        return rules.limit
    usual = WORDS_FOR_TOP_TARGET if style.template.card.points else _LINES_WITHOUT_POINTS
    return usual if has_targets else _LEAST_LINES


def with_lines(frame: Frame, blocks: Sequence[Block], needed: int) -> Iterator[Block]:
    """Pages of these, with lines to write on wherever there is room, until there are enough."""
    style, room, lined = frame.style, frame.height - frame.style.space, bool(needed)
    for page in flow(blocks, frame.height):
        spare = frame.height - stack(page).height - style.space
        ruling = ruling_for(style, frame.width, spare, needed)
        if (
            lined
            and ruling.lines_in(spare)
            >= min(needed, _FEWEST_LINES_WORTH_RULING * ruling.across)
            > 0
        ):
            page += [gap(style.space), ruling.filling(spare)]
            needed -= ruling.lines_in(spare)
        yield stack(page)
    while needed > 0:
        ruling = ruling_for(style, frame.width, room, needed)
        needed -= ruling.lines_in(room) or needed
        yield shifted(ruling.filling(room), down=style.space)
