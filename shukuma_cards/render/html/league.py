"""A league to publish."""

from xml.etree.ElementTree import Element

from shukuma_cards.events.league import League
from shukuma_cards.render.html.page import page_bytes, points, table_section, tag
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.pages.league import league_names
from shukuma_cards.render.parts.progress_chart import Chart, charts

# In the chart's own units.
_WIDTH, _HEIGHT, _SIDE, _BASELINE = 124, 52, 4, 11


def league_html(setup: PageSetup, league: League) -> bytes:
    template = setup.template
    standings, *by_meeting = (table_section(template, table) for table in league.tables())
    progress = [
        tag("h2", template.say("league.chart")),
        tag("p", template.say("league.chart_note"), class_="note"),
        tag("div", map(_figure, charts(league, _WIDTH, _HEIGHT)), class_="charts"),
    ]
    main = [standings, tag("section", progress), *by_meeting]
    return page_bytes(template, *league_names(setup), "", main)


def _figure(chart: Chart) -> Element:
    axis = [(-_SIDE, _HEIGHT), (_WIDTH + _SIDE, _HEIGHT)]
    shapes = [
        tag("polyline", points=points(axis), class_="axis"),
        tag("polyline", points=points(chart.middle), class_="middle"),
        tag("polyline", points=points(chart.line)),
        *(tag("circle", cx=f"{x:.1f}", cy=f"{y:.1f}", r="2.2") for x, y in chart.line),
        tag("text", chart.first, x=str(-_SIDE), y=str(_HEIGHT + _BASELINE)),
        tag("text", chart.latest, x=str(_WIDTH + _SIDE), y=str(_HEIGHT + _BASELINE), class_="end"),
    ]
    picture = tag(
        "svg",
        shapes,
        viewBox=f"{-_SIDE} {-_SIDE} {_WIDTH + 2 * _SIDE} {_HEIGHT + 2 * _SIDE + _BASELINE}",
        role="img",
        aria_label="; ".join(f"{each.score:,}" if each else "–" for each in chart.member.results),
    )
    return tag("figure", [tag("figcaption", f"{chart.rank}. {chart.member.name}"), picture])
