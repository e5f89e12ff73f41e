"""The page on which puzzles are played. This is its frame, which scripts/play.js fills."""

import string
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from shukuma_cards.game.bag import ALPHABET, BLANK
from shukuma_cards.look.rule_text import cap_on_finds, what_counts
from shukuma_cards.look.template import Template
from shukuma_cards.puzzles.playable import Playable
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.html.page import document_bytes, emblem, tag, writable
from shukuma_cards.render.html.play_data import packed, progress_key, puzzle_data, shared_data
from shukuma_cards.render.html.play_look import play_style
from shukuma_cards.render.html.policy import policy_with
from shukuma_cards.render.html.script import joined_script
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.parts.names import card_name, joined, seed_note
from shukuma_cards.render.parts.theme_list import title_of, titles_under

_ALWAYS = string.ascii_letters + string.digits + string.punctuation + " …·–’"
_LONGEST_ENTRY, _LONGEST_NAME = "120", "60"


def play_html(
    setup: PageSetup, terms: Terms, puzzles: Iterable[Playable], *, is_listed: bool = True
) -> bytes:
    template = setup.template
    shared = shared_data(template, terms, is_listed=is_listed)
    blocks, names, texts = [_data(shared, id="shared")], [], list(shared["wording"].values())
    for puzzle in puzzles:
        names.append(_names(setup, puzzle))
        about = {"rules": _rules(template, terms, puzzle), "seed": seed_note(template, puzzle.card)}
        about["title"], about["name"], about["label"] = names[-1]
        data = puzzle_data(puzzle)
        blocks.append(_data(data | about, class_="puzzle", data_key=progress_key(data, shared)))
        texts += [*about.values(), *(each.text + each.clue for each in puzzle.sought)]
    title, name, _ = names[0]
    body = tag(
        "body",
        [
            _header(template, title, name, [label for *_, label in names]),
            tag("noscript", [tag("p", template.say("play.no_script"))]),
            tag("main", [_table(template), _side(template)], hidden="hidden"),
            tag("footer", [tag("p", template.say("page.credit")), tag("p", id="seed")]),
            *_dialogs(template),
        ],
        class_="children" * template.is_for_children,
    )
    phrases = _ALWAYS + "".join(shared["wording"].values())
    headings = phrases + "".join(map("".join, names))
    text = "".join([_ALWAYS, *texts, *body.itertext()])
    style = play_style(template, headings, text + text.lower())
    body.extend([*blocks, tag("script", joined_script(), type="module")])
    return document_bytes(joined(title, name), policy_with([style.encode()]), style, body)


def _data(data: object, **attributes: str) -> Element:
    return tag("script", packed(data), type="text/plain", **attributes)


def _names(setup: PageSetup, puzzle: Playable) -> tuple[str, str, str]:
    """Its title, what stands opposite, and what tells it from the others."""
    template, theme = setup.template, puzzle.theme
    own = title_of(template, theme) if theme else card_name(template, puzzle.card)
    title, name = titles_under(template, theme, setup.title) if theme else (setup.title, own)
    title = title or template.say("page.title")
    return writable(title), writable(name), writable(own or title)


def _rules(template: Template, terms: Terms, puzzle: Playable) -> str:
    """A paragraph to a line."""
    say, rules = template.say, terms.rules
    if not puzzle.is_open:
        return say("rules.link_more")
    link = "rules.link" if BLANK in puzzle.card.tiles else "theme.link"
    scoring = [say("rules.doubling"), say("play.repeats") * (rules.max_finds != 1)]
    paragraphs = [
        [say(link, shortest=rules.min_length), say("rules.link_more")],
        [*scoring, *cap_on_finds(template, rules.max_finds), say("rules.plurals")],
        what_counts(template, terms.words),
    ]
    return "\n".join(" ".join(filter(None, each)) for each in paragraphs)


def _button(text: str, name: str, kind: str = "", *, submits: bool = False) -> Element:
    return tag("button", text, id=name, class_=kind, type="submit" if submits else "button")


def _header(template: Template, title: str, name: str, labels: list[str]) -> Element:
    heading = tag(
        "h1", [*[emblem("")] * template.card.emblem, tag("span", title, id="title", dir="auto")]
    )
    opposite = tag("p", name, id="name")
    if len(labels) > 1:
        options = (tag("option", label) for label in labels)
        opposite = tag("select", options, id="chooser", aria_label=template.say("play.chooser"))
    return tag("header", [tag("div", [heading, opposite])])


def _table(template: Template) -> Element:
    """The board, and what a player needs while looking at it."""
    say = template.say
    steps = [
        tag("button", type="button", id=name, class_="step", aria_label=say(f"play.{name}"))
        for name in ("previous", "next")
    ]
    current = tag("div", [steps[0], tag("div", id="current"), steps[1]], id="stepper")
    veil = tag(
        "div", [tag("p", id="ready"), _button(say("play.start"), "start", "main")], id="veil"
    )
    field = tag(
        "input",
        id="word",
        aria_label=say("sheet.word"),
        autocomplete="off",
        autocapitalize="characters",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        maxlength=_LONGEST_ENTRY,
    )
    enter = _button(say("play.enter"), "enter", "main", submits=True)
    return tag(
        "div",
        [
            current,
            tag("div", [tag("div", id="board"), veil], id="stage"),
            tag("ul", id="rows", class_="unseen", aria_label=say("play.board")),
            tag("form", [field, enter], id="entry"),
            tag("p", id="message", role="status"),
        ],
        id="table",
    )


def _side(template: Template) -> Element:
    say = template.say
    tools = [_button(say(f"play.{name}"), name) for name in ("hint", "undo", "finish", "new_game")]
    name = tag("input", id="player", autocomplete="off", maxlength=_LONGEST_NAME)
    hand_in = [
        tag("label", [tag("span", say("page.name")), name]),
        _button(say("play.download"), "download", submits=True),
    ]
    sheet = [
        tag("h2", say("play.sheet")),
        tag("div", id="lines"),
        tag("form", hand_in, id="hand_in"),
    ]
    how = [tag("summary", [tag("h2", say("book.how_to_play"))]), tag("div", id="rules")]
    return tag(
        "div",
        [
            tag("dl", id="figures"),
            tag("div", tools, id="tools"),
            tag("p", say("play.unsaved"), id="unsaved", hidden="hidden"),
            tag("section", id="ending"),
            tag("div", id="tasks"),
            tag("section", sheet, id="sheet"),
            tag("details", how),
        ],
        id="side",
    )


def _dialogs(template: Template) -> list[Element]:
    say = template.say
    letters = ALPHABET.lower() if template.board.lower_case else ALPHABET
    keys = (tag("button", letter, type="button", value=letter.upper()) for letter in letters)
    limit = tag("input", id="limit", type="number", min="1", required="required")
    new_game = [
        tag("div", id="variations", role="radiogroup", aria_labelledby="new_game_title"),
        tag("label", [tag("span", id="limit_name"), limit], id="limit_row"),
        tag("p", say("play.clears"), id="clears"),
    ]
    return [
        _dialog(template, "blank", [tag("div", id="spelt"), tag("div", keys, id="letters")]),
        _dialog(template, "new_game", new_game, say("play.begin")),
        _dialog(template, "finish", [tag("p", say("play.finish_note"))], say("play.finish")),
    ]


def _dialog(template: Template, name: str, content: list[Element], action: str = "") -> Element:
    buttons = [_button(template.say("play.cancel"), "", "cancel")]
    buttons += [_button(action, "", "main", submits=True)] if action else []
    heading = tag("h2", template.say(f"play.{name}_title"), id=f"{name}_title")
    form = tag("form", [heading, *content, tag("div", buttons, class_="buttons")])
    return tag("dialog", [form], id=f"{name}_dialog", aria_labelledby=f"{name}_title")
