"""All that one running app holds."""

from typing import Any

from flask import current_app, g, request
from werkzeug.exceptions import BadRequest

from shukuma_cards.web.desks import Desks
from shukuma_cards.web.forms.folder import Folder
from shukuma_cards.web.guard import Guard
from shukuma_cards.web.previews import Previews
from shukuma_cards.web.tasks import Tasks


class Site:
    def __init__(self, folder: Folder, guard: Guard) -> None:
        self.folder, self.guard = folder, guard
        self.tasks, self.previews, self.desks = Tasks(), Previews(), Desks(folder)

    def close(self) -> None:
        self.tasks.close()
        self.folder.close()


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def is_owner() -> bool:
    return bool(g.get("role") == "owner")


def posted() -> dict[str, Any]:
    if not isinstance(values := request.get_json(), dict):
        raise BadRequest
    return values


def whose_tab() -> str:
    """Each of a browser's tabs names itself, so that two typists can be told apart."""
    return request.headers.get("X-Tab", "")[:40]
