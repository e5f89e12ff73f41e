"""An event's or a class's desk: the grid, the judges' table, the director, and the projector."""

from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.rules import HIGHEST_LIMIT, USUAL_LIMIT
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.jobs.event_overview import View
from shukuma_cards.jobs.event_rounds import ClockRequest, set_clock
from shukuma_cards.web.at_desk import desk_asked, require_begun, round_asked, said, text_sent
from shukuma_cards.web.desks import OpenDesk
from shukuma_cards.web.forms import director
from shukuma_cards.web.forms.filled import whole_number
from shukuma_cards.web.forms.folder import home_of
from shukuma_cards.web.guard import shared
from shukuma_cards.web.site import site, whose_tab

blueprint = Blueprint("desk", __name__)


@blueprint.get("/score")
@shared
def listing() -> ResponseReturnValue:
    return render_template("score.html", desks=site().desks.listed())


@blueprint.get("/desk")
@shared
def grid() -> ResponseReturnValue:
    desk = desk_asked()
    desk.others_at(whose_tab(), None)
    facts = _facts(desk)
    view: View = facts["view"]
    begun = [*facts["clock"].begun, *(each.number for each in view.rounds if each.has_sheets)]
    number = round_asked(desk) if "round" in request.args else max(begun, default=1)
    return render_template(
        "desk.html",
        round=view.rounds[min(number, len(view.rounds)) - 1],
        is_begun=number in begun or desk.overview.is_class,
        is_shared=bool(site().guard.shared_addresses),
        minutes=desk.overview.rules.minutes or USUAL_LIMIT["time"],
        **facts,
    )


@blueprint.get("/desk/standings")
@shared
def standings() -> ResponseReturnValue:
    return render_template("standings.html", **_facts(desk_asked()))


@blueprint.get("/desk/projector")
@shared
def projector() -> ResponseReturnValue:
    """It is given only what it shows, so that no change to its page can show a secret."""
    desk = desk_asked()
    view = desk.look()
    has_sheets = any(each.has_sheets for each in view.rounds)
    return render_template(
        "projector.html",
        title=desk.title,
        has_rounds=not desk.overview.is_class,
        clock=desk.overview.clock(),
        tables=view.standings if has_sheets else [],
        is_provisional=any(
            box.state in ("claimed", "begun") for _, row in view.grid for box in row
        ),
    )


@blueprint.get("/desk/director")
def direct() -> ResponseReturnValue:
    desk = desk_asked()
    forms = director.FOR_A_CLASS if desk.overview.is_class else director.FOR_AN_EVENT
    forms = director.FOR_A_MARKED_CLASS if desk.overview.is_marked else forms
    facts, home = _facts(desk), home_of(desk.path)
    view: View = facts["view"]
    players = [player for player, _ in view.grid]
    arranged = {k: v for k, v in vars(view.arranged).items() if v is not None}
    return render_template(
        "director.html",
        forms=[director.with_groups(form, players, view.team_kind) for form in forms],
        values=arranged | {"event": desk.name},
        files=sorted(x for x in site().folder.files(home) if x.path.suffix in (".pdf", ".html")),
        addresses=site().guard.shared_addresses,
        **facts,
    )


def _facts(desk: OpenDesk) -> dict[str, Any]:
    return {"desk": desk, "of": desk.name, "view": desk.look(), "clock": desk.overview.clock()}


@blueprint.post("/desk/find")
@shared
def find() -> ResponseReturnValue:
    """A player opens their sheet, and a player with figures after them is a claim."""
    desk = desk_asked()
    require_begun(desk, number := round_asked(desk))
    if not (typed := text_sent("typed")):
        raise ShukumaError("Type a sheet's number, or a few letters of a name.")
    with desk.typing() as typing:
        chosen = typing.choose(typed, number)
        sheet, figures = chosen.summary
        if not figures:
            page = url_for("sheet.page", of=desk.name, round=number, player=sheet.player.name)
            return said("", chosen.notices) | {"go": page}
        claimed = typing.claim(sheet._replace(typist=whose_tab()), figures, is_bare=False)
        text = f"{typing.whose(sheet)} claims {claimed.summary.entry.claim}."
    return said(text, [*chosen.notices, *claimed.notices])


@blueprint.post("/desk/challenge")
@shared
def challenge() -> ResponseReturnValue:
    desk = desk_asked()
    require_begun(desk, number := round_asked(desk))
    with desk.typing() as typing:
        play, card = typing.referees.challenge(text_sent("typed"), number), typing.card(number)
    verdict = render_template("challenge.html", play=play, of=desk.name)
    start = play.start if play.start in play.starts else next(iter(play.starts), "")
    return {"verdict": verdict, "tiles": on_grid(card.tiles), "word": play.word, "start": start}


@blueprint.post("/desk/rule")
def rule() -> ResponseReturnValue:
    word, allows = text_sent("word"), text_sent("ruling") == "allow"
    with desk_asked().typing() as typing:
        outcome = typing.referees.rule(word, allows=allows)
    return said(
        f"{word} {'counts' if allows else 'does not count'}, on every sheet.", outcome.notices
    )


@blueprint.post("/desk/clock")
def clock() -> ResponseReturnValue:
    desk, action = desk_asked(), text_sent("action")
    minutes = (
        whole_number(text_sent("minutes"), 1, HIGHEST_LIMIT["time"]) if action == "start" else 1
    )
    set_clock(
        ClockRequest(
            event=desk.path, action=action, round_number=round_asked(desk), minutes=minutes
        )
    )
    return said("")
