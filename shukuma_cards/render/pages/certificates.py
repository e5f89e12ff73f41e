"""Certificates, a page each: for places, for the longest word, and for taking part."""

from collections.abc import Iterable
from functools import lru_cache

from shukuma_cards.referee.showings import Award
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    no_room,
    paragraph,
    placed,
    reused,
    rule,
    shifted,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.pages.results import Occasion
from shukuma_cards.render.parts.board import ROW_PITCH, TILE_HEIGHT, hexagon, letter
from shukuma_cards.render.parts.names import joined
from shukuma_cards.render.parts.ornament import tile_border

_PLACES = {1: "first", 2: "second", 3: "third"}

# As shares of the page's width.
_INSET, _SIGNATURE = 0.07, 0.44
_NAME_TYPE, _AWARD_TYPE, _TITLE_TYPE, _PLAIN_TYPE = 0.085, 0.068, 0.05, 0.027
_MEDAL, _WORD_TILE, _GAP = 0.17, 0.075, 0.035

_SCOPE_TYPE = 0.04
_NAME_SHRINK = 0.7  # A name stays on one line down to this share of its size.
_EMBLEM = 0.24  # In medal widths.

_SCALES = (1, 0.85, 0.7, 0.55, 0.4, 0.25)
_MEDAL_RING, _MEDAL_LETTER, _TILE_LETTER, _TILE_FACE = 0.84, 0.5, 0.55, 0.94  # In tile widths.
_ROUNDING = 0.14  # As a share of a side.
_INNER_EDGE = 4  # In points.


def certificates_pdf(setup: PageSetup, occasion: Occasion, awards: Iterable[Award]) -> bytes:
    frame, template = setup.frame(), setup.template
    usual = template.say("page.title" if occasion.card else "event.title")
    title = setup.title or occasion.name or usual
    when = joined(occasion.date, occasion.venue)
    pages = (_certificate(frame, title, when, award) for award in awards)
    return (
        Handout(setup, joined(title, template.say("certificate.title"))).add(frame, pages).finish()
    )


def _certificate(frame: Frame, title: str, when: str, award: Award) -> Block:
    inset = frame.width * _INSET
    inner = frame._replace(width=frame.width - 2 * inset)
    border = tile_border(inner)
    layouts = (
        (_wording(inner, frame.width * scale, title, when, award), ornament)
        for ornament in (border, gap(0))
        for scale in _SCALES
    )
    text, ornament = first_that_fits(
        layouts,
        lambda each: each[0].height + each[1].height + 2 * inset <= frame.height,
        or_raise=no_room,
    )
    foot = frame.height - inset / 2 - ornament.height
    return placed(
        [(0, 0, _edges(frame)), (inset, (foot - text.height) / 2, text), (inset, foot, ornament)]
    )


@lru_cache(maxsize=2)
def _edges(frame: Frame) -> Block:
    style = frame.style

    def draw(pen: Pen, x: float, y: float) -> None:
        for inset, stroke in ((1, style.heavy_rule), (1 + _INNER_EDGE, style.rule)):
            size = frame.width - 2 * inset, frame.height - 2 * inset
            pen.box(x + inset, y + inset, *size, None, stroke)

    return reused(Block(frame.height, draw))


def _wording(frame: Frame, unit: float, title: str, when: str, award: Award) -> Block:
    style, say, showing = frame.style, frame.style.say, award.to
    space = gap(unit * _GAP)

    def line(text: str, face: Type, share: float, lines: int = 2) -> Block:
        lettering = face.sized(max(style.least, unit * share))
        lettering = lettering.fitted(text, frame.width, style.least, lines)
        return paragraph(text, lettering, frame.width, CENTRE)

    def plain(text: str) -> Block:
        return line(text, style.reading, _PLAIN_TYPE)

    name, scope = _award_name(style, award)
    score = say("certificate.score", score=showing.score) * style.template.card.points
    team, merit = map(style.template.worded, (showing.team, showing.merit))
    name_type = style.title.coloured(style.body.colour)
    is_one_line = (
        name_type.sized(unit * _NAME_TYPE * _NAME_SHRINK)
        .able_to_set(showing.player)
        .width(showing.player)
        <= frame.width
    )
    word = showing.best_word
    if award.kind == "longest":
        label, word = (
            say("results.in_letters", letters=showing.longest),
            word * (len(word) == showing.longest),
        )
    else:
        label = say("certificate.best_word") * bool(word)
    signature = stack(
        [
            shifted(
                rule(style.rule, frame.width * _SIGNATURE, style.rule_height),
                frame.width * (1 - _SIGNATURE) / 2,
            ),
            paragraph(say("certificate.signed"), style.small, frame.width, CENTRE),
        ]
    )
    return stack(
        [
            line(title, style.title, _TITLE_TYPE),
            plain(when),
            space,
            _medal(frame, unit * _MEDAL, award),
            space,
            line(name, style.title, _AWARD_TYPE, 1),
            line(scope, style.title, _SCOPE_TYPE),
            space,
            line(say("certificate.awarded"), style.aside, _PLAIN_TYPE),
            line(
                showing.player,
                name_type,
                _NAME_TYPE if is_one_line else _AWARD_TYPE,
                1 if is_one_line else 2,
            ),
            gap(space.height / 4),
            plain(joined(team, (merit or score) * bool(award.rank))),
            space,
            _word(frame, unit * _WORD_TILE, word) or plain(word),
            line(label, style.aside, _PLAIN_TYPE),
            *[space] * 3,
            signature,
        ]
    )


def _award_name(style: Style, award: Award) -> tuple[str, str]:
    """What it is for, and among whom."""
    say = style.say
    key = _PLACES.get(award.rank, "place") if award.rank else award.kind
    name = say(f"certificate.{key}", rank=award.rank)
    name = say("certificate.shared", award=name) if award.is_shared else name
    if award.kind == "team":
        return name, say("certificate.team", kind=award.to.division)
    if award.division:
        return name, say("certificate.in_division", division=award.division)
    return name, say("certificate.overall") if award.kind == "place" and award.to.division else ""


def _medal(frame: Frame, size: float, award: Award) -> Block:
    """A tile with the place on it, or else three small tiles."""
    style, face, small = frame.style, str(award.rank), size * _EMBLEM
    lettering = style.title.sized(max(style.least, size * _MEDAL_LETTER))
    lettering = lettering.fitted(face, size * _MEDAL_RING * _MEDAL_RING, style.least)
    rise = small * ROW_PITCH / 3

    def draw(pen: Pen, x: float, y: float) -> None:
        centre = (x + frame.width / 2, y + size * TILE_HEIGHT / 2)
        hexagon(pen, centre, size, style.fill("tile"), style.heavy_rule, _ROUNDING)
        hexagon(pen, centre, size * _MEDAL_RING, style.fill("blank"), style.medium_rule, _ROUNDING)
        if award.rank:
            letter(pen, *centre, face, lettering)
            return
        for across, down in ((0, -2 * rise), (-small / 2, rise), (small / 2, rise)):
            at = (centre[0] + across, centre[1] + down)
            hexagon(pen, at, small * _MEDAL_RING, style.colours["accent"], None, _ROUNDING)

    return Block(size * TILE_HEIGHT, draw)


def _word(frame: Frame, size: float, word: str) -> Block | None:
    """In a row of tiles. None if they would be too small to read."""
    style, size = frame.style, min(size, frame.width / max(1, len(word)))
    if not word or size * _TILE_LETTER < style.least:
        return None
    lettering = style.tile.sized(size * _TILE_LETTER)

    def draw(pen: Pen, x: float, y: float) -> None:
        left, level = x + (frame.width - size * (len(word) - 1)) / 2, y + size * TILE_HEIGHT / 2
        for at in range(len(word)):
            centre, fill = (left + at * size, level), style.fill("tile")
            hexagon(pen, centre, size * _TILE_FACE, fill, style.medium_rule, _ROUNDING)
        for at, face in enumerate(word):
            letter(pen, left + at * size, level, face, lettering)

    return Block(size * TILE_HEIGHT + style.narrow_gap, draw)
