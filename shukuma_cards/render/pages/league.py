"""A league's tables, and a chart of each player's progress."""

from collections.abc import Iterator

from shukuma_cards.events.league import League
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    columns_in,
    gap,
    keep_with_next,
    paragraph,
    placed,
    stack,
)
from shukuma_cards.render.layout.pen import LEFT, RIGHT, Pen
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.pages.results import pinned_up, wall_tables
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.progress_chart import Chart, charts

# In ems.
_NARROWEST_CHART, _CHART_HEIGHT = 12, 5
_SIDE, _DOT = 0.4, 0.22


def league_names(setup: PageSetup) -> tuple[str, str]:
    usual = setup.template.say("league.title")
    return setup.title or usual, usual * bool(setup.title)


def league_pdf(setup: PageSetup, league: League) -> bytes:
    frame = setup.frame()
    standings, *by_meeting = league.tables()
    blocks = [*wall_tables(frame, [standings]), *_charts(frame, league)]
    blocks += wall_tables(frame, by_meeting)
    return pinned_up(setup, frame, *league_names(setup), "", blocks)


def _charts(frame: Frame, league: League) -> Iterator[Block]:
    style, em = frame.style, frame.style.body.size
    across = columns_in(frame.width, em * _NARROWEST_CHART, style.wide_gap)
    cell = frame._replace(width=column_width(frame.width, across, style.wide_gap))
    yield gap(style.wide_gap)
    yield subhead(style, style.say("league.chart"), frame.width)
    yield keep_with_next(paragraph(style.say("league.chart_note"), style.small, frame.width))
    drawn = [
        _chart(cell, x) for x in charts(league, cell.width - 2 * em * _SIDE, em * _CHART_HEIGHT)
    ]
    for first in range(0, len(drawn), across):
        row = drawn[first : first + across]
        foot, pitch = max(each.height for each in row), cell.width + style.wide_gap
        level = ((at * pitch, style.space + foot - x.height, x) for at, x in enumerate(row))
        yield placed(level)


def _chart(frame: Frame, chart: Chart) -> Block:
    style, em, lettering = frame.style, frame.style.body.size, frame.style.small
    top, height = style.narrow_gap, em * _CHART_HEIGHT

    def draw(pen: Pen, x: float, y: float) -> None:
        left, y = x + em * _SIDE, y + top
        pen.line(style.rule, (x, y + height), (x + frame.width, y + height))
        for stroke, line in ((style.cut, chart.middle), (style.heavy_rule, chart.line)):
            if len(line) > 1:
                pen.line(stroke, *((left + across, y + down) for across, down in line))
        for across, down in chart.line:
            pen.circle(left + across, y + down, em * _DOT, style.colours["accent"])

    name = paragraph(f"{chart.rank}. {chart.member.name}", style.strong, frame.width)
    ends = ((chart.first, LEFT), (chart.latest, RIGHT))
    scores = placed((0, 0, paragraph(text, lettering, frame.width, align)) for text, align in ends)
    return stack([name, Block(top + height + em * _DOT, draw), scores])
