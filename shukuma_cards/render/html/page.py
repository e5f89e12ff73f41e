"""A page and its tables. They are built as a tree, so no user's text can become markup."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from shukuma_cards.look.template import Template
from shukuma_cards.referee.table import Table, shown
from shukuma_cards.render.html.web_font import font_face
from shukuma_cards.render.layout.fonts import DISPLAY

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
_COLOURS = ("ink", "quiet", "accent", "rule", "panel", "blank")
_EMBLEM = ((10, 5.8), (5, 14.5), (15, 14.5))
_CORNERS = ((0, -4.8), (4.2, -2.4), (4.2, 2.4), (0, 4.8), (-4.2, 2.4), (-4.2, -2.4))
_NOT_IN_HTML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def tag(name: str, content: str | Iterable[Element] = "", /, **attributes: str) -> Element:
    """`class_` is class, and `aria_label` is aria-label. An empty attribute is left out."""
    element = Element(name, {k.strip("_").replace("_", "-"): v for k, v in attributes.items() if v})
    if isinstance(content, str):
        element.text = content
    else:
        element.extend(content)
    return element


def points(places: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in places)


def table_section(template: Template, table: Table, *, is_folded: bool = False) -> Element:
    say, title = template.worded, template.worded(table.title)
    is_ranked = table.headings[0] == "Rank"
    kinds = ["figure" * is_numeric for is_numeric in table.numeric]
    kinds[0] += " rank" * is_ranked
    naming = int(is_ranked) if table.headings[0] != "Round" else 1
    headings = zip(table.headings, kinds, strict=True)
    top = tag("tr", (tag("th", say(text), scope="col", class_=kind) for text, kind in headings))
    rows = (
        tag(
            "tr",
            (
                tag("th", say(shown(cell)), scope="row")
                if at == naming
                else tag("td", say(shown(cell)), class_=kinds[at])
                for at, cell in enumerate(row)
            ),
            class_="first" * (is_ranked and row[0] == 1),
        )
        for row in table.rows
    )
    grid = tag("table", [tag("thead", [top]), tag("tbody", rows)])
    # A table that is wider than a phone scrolls, and a keyboard has to be able to reach it.
    scrolling = tag("div", [grid], class_="scroll", role="region", aria_label=title, tabindex="0")
    if is_folded:
        return tag("details", [tag("summary", [tag("h2", title)]), scrolling])
    return tag("section", [tag("h2", title), scrolling])


def page_bytes(
    template: Template, title: str, name: str, note: str, main: Iterable[Element], foot: str = ""
) -> bytes:
    heading = tag("h1", [emblem(title)]) if template.card.emblem else tag("h1", title)
    header = tag("header", [heading, tag("p", name), *[tag("p", note, class_="note")] * bool(note)])
    footer = tag("footer", (tag("p", x) for x in (foot, template.say("page.credit")) if x))
    body = tag("body", [header, tag("main", main), footer])
    displayed = "".join([title, name, *(each.text or "" for each in body.iter("h2"))])
    named = f"{title}: {name}" if name else title
    return document_bytes(named, _POLICY, _style(template, displayed), body)


def document_bytes(title: str, policy: str, style: str, body: Element) -> bytes:
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", style),
    ]
    page = tostring(tag("html", [tag("head", head), body], lang="en"), "unicode", method="html")
    text = f"<!DOCTYPE html>\n{page}\n".replace("</tr>", "</tr>\n")
    return writable(text).encode()


def writable(text: str) -> str:
    return _NOT_IN_HTML.sub("\ufffd", text)


def _style(template: Template, displayed: str) -> str:
    colours = asdict(template.colours)
    return (
        f":root {{ {' '.join(f'--{name}: {colours[name]};' for name in _COLOURS)} }}\n"
        + Path(__file__).with_suffix(".css").read_text("utf-8")
        + font_face("Display", 900, DISPLAY, displayed)
    )


def emblem(text_after: str) -> Element:
    tiles = (
        tag("polygon", points=points((x + across, y + down) for across, down in _CORNERS))
        for x, y in _EMBLEM
    )
    picture = tag("svg", tiles, viewBox="0 0 20 20", aria_hidden="true")
    picture.tail = text_after
    return picture
