"""One player's sheet, typed line by line."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.jobs.event_desk import Desk, OpenSheet
from shukuma_cards.messages import Message
from shukuma_cards.web.at_desk import desk_asked, require_begun, round_asked, said, text_sent
from shukuma_cards.web.desks import OpenDesk
from shukuma_cards.web.faults import worded
from shukuma_cards.web.forms.filled import whole_number
from shukuma_cards.web.guard import shared
from shukuma_cards.web.site import posted, whose_tab

blueprint = Blueprint("sheet", __name__)


def _asked() -> tuple[OpenDesk, int]:
    desk = desk_asked()
    require_begun(desk, number := round_asked(desk))
    return desk, number


def _sheet(typing: Desk, number: int) -> OpenSheet:
    if not (name := request.args.get("player", "").strip()):
        abort(404)
    return typing.sheet_of(name, number)._replace(typist=whose_tab())


@blueprint.get("/desk/sheet")
@shared
def page() -> ResponseReturnValue:
    desk, number = _asked()
    with desk.typing() as typing:
        sheet, card = _sheet(typing, number), typing.card(number)
    tiles = on_grid(card.tiles)
    # The next total that is typed belongs to the round that the typist came from.
    back = request.args.get("back", number, int)
    return render_template(
        "sheet.html", desk=desk, of=desk.name, sheet=sheet, card=card, tiles=tiles, back=back
    )


@blueprint.get("/desk/words")
@shared
def words() -> ResponseReturnValue:
    desk, number = _asked()
    with desk.typing() as typing:
        return typing.referees.completions(number)


@blueprint.get("/desk/sheet/lines")
@shared
def lines() -> ResponseReturnValue:
    desk, number = _asked()
    with desk.typing() as typing:
        sheet = _sheet(typing, number)
    return _state(desk, sheet) | {
        "others": desk.others_at(whose_tab(), (number, sheet.player.name))
    }


@blueprint.post("/desk/sheet/<any(line, afresh, correct, finish, undo, clear, claim):action>")
@shared
def change(action: str) -> ResponseReturnValue:
    """The answer has the sheet as it now stands, even if the change was refused."""
    desk, number = _asked()
    with desk.typing() as typing:
        sheet = _sheet(typing, number)
        try:
            answer = said(*_done(typing, sheet, action))
        except ShukumaError as error:
            answer = {"error": worded(error.message)}
        sheet = typing.look_again(sheet)
    return _state(desk, sheet) | answer


def _done(typing: Desk, now: OpenSheet, action: str) -> tuple[str, Sequence[Message]]:
    version = posted().get("version")
    seen, typed = (
        now._replace(version=version if isinstance(version, int) else -1),
        text_sent("typed"),
    )
    if action in ("afresh", "finish"):
        seen.require_version(now.version)
    match action:
        case "line" | "afresh":
            return "", typing.add_lines(seen, typed, afresh=action == "afresh").notices
        case "correct":
            at = whole_number(text_sent("at"), 0, limits.LINES_ON_A_SHEET)
            corrected = typing.correct(seen, at, text_sent("was"), typed)
            return f"Line {at + 1} is {'corrected' if typed else 'removed'}.", corrected.notices
        case "claim":
            claimed = typing.claim(seen, typed, is_bare=False)
            return f"{typing.whose(now)} claims {claimed.summary.entry.claim}.", claimed.notices
        case "undo":
            undone = typing.undo(seen)
            what = "the last change" if undone.summary.restores else undone.summary.what
            return f"Took back {what}.", undone.notices
        case "clear":
            return "The sheet is cleared. Undo brings it back.", typing.clear(seen).notices
    finished = typing.finish(seen)
    return f"{typing.whose(now)}: {finished.summary.state}.", finished.notices


def _state(desk: OpenDesk, sheet: OpenSheet) -> dict[str, Any]:
    return {
        "version": sheet.version,
        "is_handed_in": sheet.entry.is_handed_in,
        "lines": render_template("lines.html", desk=desk, of=desk.name, sheet=sheet),
        "plays": [(play.start, play.word, play.verdict) for play in sheet.judged.plays],
    }
