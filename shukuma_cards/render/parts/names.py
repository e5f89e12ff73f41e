"""How a page names a card, its seed and another page."""

from shukuma_cards.game.card import Card
from shukuma_cards.look.template import Template
from shukuma_cards.render.layout.pen import PAGE_NUMBER, Reference
from shukuma_cards.render.layout.style import Style

# A stand-in, to keep room for a page number that is not yet known.
WIDEST_BOOK_PAGE = 888


def card_name(style: Style | Template, card: Card) -> str:
    return style.say("page.game", code=card.code) if card.code else style.say("page.custom")


def seed_note(style: Style | Template, card: Card) -> str:
    return style.say("page.seed", seed=card.seed) if card.seed else ""


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def page_reference(style: Style, wording: str, name: str) -> Reference:
    return Reference(name, style.say(wording, page=PAGE_NUMBER))
