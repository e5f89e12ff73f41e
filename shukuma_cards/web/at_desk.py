"""What every request to a desk has to say: which desk, and which round."""

from collections.abc import Iterable
from typing import Any

from flask import request

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Message
from shukuma_cards.web.desks import OpenDesk
from shukuma_cards.web.faults import worded
from shukuma_cards.web.forms.filled import as_text, whole_number
from shukuma_cards.web.site import is_owner, posted, site


def desk_asked() -> OpenDesk:
    return site().desks.named(request.args.get("of", ""))


def round_asked(desk: OpenDesk) -> int:
    with desk.typing() as typing:
        try:
            return whole_number(request.args.get("round", ""), 1, typing.rounds)
        except ShukumaError:
            raise ShukumaError("There is no such round. Choose one at the desk.") from None


def require_begun(desk: OpenDesk, number: int) -> None:
    """A sheet shows its board, which a typist must not see before the players do."""
    if is_owner() or desk.overview.is_class or number in desk.overview.clock().begun:
        return
    with desk.typing() as typing:
        if not typing.has_sheets(number):
            raise ShukumaError(
                f"Round {number} has not begun. Ask the director to start its clock, or to open it."
            )


def text_sent(name: str) -> str:
    return as_text(posted().get(name))


def said(text: str, notices: Iterable[Message] = ()) -> dict[str, Any]:
    return {"said": text, "notices": [worded(each) for each in notices]}
