"""The Flask app: its guard, its shared files, and what it says when something goes wrong."""

import mimetypes
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, g, jsonify, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import Forbidden, HTTPException

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.confinement import confined_to
from shukuma_cards.messages import counted
from shukuma_cards.referee.table import shown
from shukuma_cards.resources import shipped
from shukuma_cards.web import desk_routes, file_routes, make_routes, sheet_routes
from shukuma_cards.web.faults import explained, worded
from shukuma_cards.web.forms.filled import NOT_UNDERSTOOD
from shukuma_cards.web.guard import SHARED_VIEWS, Refused, shared
from shukuma_cards.web.site import Site, is_owner

_PLAY_PAGE_PARTS = Path(__file__).parent.parent / "render/html"
_A_DAY = 86_400
_MOST_FROM_A_TYPIST = 64_000
_SAID = {
    403: "The typists' key opens only the desk and the projector page.",
    404: "There is no such page or file. It may have been moved.",
    413: "That is too large to send. Upload it as a file, or make it smaller.",
}


def create_app(site: Site) -> Flask:
    # Windows' registry may call a script plain text, which a browser then refuses to run.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__, template_folder="pages")
    app.extensions["site"] = site
    app.config["MAX_CONTENT_LENGTH"] = 3 * limits.SHEET_BYTES  # A form may have three lists.
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters |= {"shown": shown, "counted": counted}
    app.jinja_env.tests["ending_in"] = str.endswith
    app.jinja_env.globals |= {"is_owner": is_owner, "folder": site.folder}
    for routes in (make_routes, file_routes, desk_routes, sheet_routes):
        app.register_blueprint(routes.blueprint)
    app.add_url_rule("/fonts/<name>.ttf", view_func=font)
    app.add_url_rule("/board/<any('board.js', 'grid.js', 'board.css'):name>", view_func=board_part)
    app.register_error_handler(Exception, _failed)
    app.after_request(lambda response: site.guard.seal(request, response))

    @app.before_request
    def admit() -> None:
        g.role = site.guard.admit(request)
        if not is_owner():
            view = app.view_functions.get(request.endpoint or "")
            if request.endpoint != "static" and view not in SHARED_VIEWS:
                raise Forbidden
            request.max_content_length = _MOST_FROM_A_TYPIST

    unconfined = app.wsgi_app

    def confined(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with confined_to(site.folder.path):
            return unconfined(environ, start)

    app.wsgi_app = confined  # type: ignore[assignment]
    return app


@shared
def font(name: str) -> Response:
    return send_from_directory(shipped("fonts"), f"{name}.ttf", max_age=_A_DAY)


@shared
def board_part(name: str) -> Response:
    """The desk draws a board just as a page to play does."""
    return send_from_directory(_PLAY_PAGE_PARTS / ("scripts" * name.endswith(".js")), name)


def _failed(error: Exception) -> ResponseReturnValue:
    if isinstance(error, Refused):
        return Response(f"{error}\n", 403, mimetype="text/plain")
    if isinstance(error, HTTPException):
        status = error.code or 400
        text, notices = _SAID.get(status, NOT_UNDERSTOOD), []
    else:
        fault = explained(error)
        text, notices = worded(fault.message), [*map(worded, fault.notices)]
        status = 422 if isinstance(error, ShukumaError) else 500
    if request.method == "GET" and "X-Tab" not in request.headers:
        return render_template("error.html", text=text), status
    return jsonify(error=text, notices=notices), status
