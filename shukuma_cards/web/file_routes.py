"""Earlier work, to open or download; and uploads."""

import re
from itertools import groupby
from pathlib import Path, PurePath

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import NamedBytes
from shukuma_cards.files.records import BOARD_SUFFIX, EDITION_SUFFIX
from shukuma_cards.jobs.proofs import policy_of_page
from shukuma_cards.jobs.uploads import UploadRequest, keep_upload, safe_name
from shukuma_cards.messages import quoted
from shukuma_cards.web.forms.boxes import UPLOAD_KINDS
from shukuma_cards.web.forms.folder import UPLOADS
from shukuma_cards.web.site import site

blueprint = Blueprint("files", __name__)

_SHOWN = {".pdf": "application/pdf", ".png": "image/png", ".html": "text/html"}
# By how its name ends; the first that fits.
_KINDS = {
    EDITION_SUFFIX: "Edition",
    "recipe.toml": "Recipe",
    BOARD_SUFFIX: "Board file",
    "-cover.pdf": "Cover",
    "-words.csv": "Words to proofread",
    "judges.pdf": "Secret: the judges’ pack",
    "event.toml": "Secret: the boards",
    ".sqlite": "All that was entered",
    ".toml": "Settings",
    ".pdf": "PDF",
    ".png": "Picture",
    ".svg": "Picture",
    ".html": "Web page",
    ".csv": "Spreadsheet",
    ".xlsx": "Spreadsheet",
}
# What an event's papers are for, by their folder and name.
_PURPOSES = {
    r"players/announcement\.pdf": "Post it before play",
    r"players/round-(\d+)\.pdf": "Hand out at the start of round {}",
    r"players/spare-\d+\.pdf": "Only if a round is spoiled, or to break a tie",
    r"players/late-[\d-]+\.pdf": "For latecomers. It holds every round, so hand out one at a time",
    r"results/results\.pdf": "Results to pin up",
    r"results/results\.html": "Results to publish as a web page",
    r"results/slips\.pdf": "A slip for each player, to take home",
    r"results/certificates\.pdf": "For the prize-giving",
}


@blueprint.app_template_filter()
def kind_of_file(path: Path) -> str:
    for pattern, purpose in _PURPOSES.items():
        if match := re.fullmatch(pattern, f"{path.parent.name}/{path.name}"):
            return purpose.format(*match.groups())
    return next((kind for end, kind in _KINDS.items() if path.name.lower().endswith(end)), "Text")


@blueprint.app_template_test()
def openable(path: Path) -> bool:
    return path.suffix.lower() in _SHOWN


@blueprint.get("/files")
def listing() -> ResponseReturnValue:
    files = site().folder.files()
    order = list(dict.fromkeys(each.path.parent for each in files))
    files.sort(key=lambda each: (each.path.parent != Path(), order.index(each.path.parent)))
    groups = [(place, list(some)) for place, some in groupby(files, lambda each: each.path.parent)]
    return render_template("files.html", groups=groups)


@blueprint.get("/download/<path:name>")
def download(name: str) -> Response:
    return send_file(_kept(name), "application/octet-stream", as_attachment=True)


@blueprint.get("/open/<path:name>")
def opened(name: str) -> Response:
    path = _kept(name)
    response = send_file(path, _SHOWN.get(path.suffix.lower()) or abort(404))
    if path.suffix.lower() == ".html":  # No script runs but ours, whoever made the page.
        response.headers["Content-Security-Policy"] = policy_of_page(path)
    return response


def _kept(name: str) -> Path:
    try:
        return site().folder.path / site().folder.file_named(name)
    except ShukumaError:
        abort(404)


@blueprint.put("/uploads/<kind>")
def upload(kind: str) -> ResponseReturnValue:
    takes, name = UPLOAD_KINDS.get(kind) or abort(404), safe_name(request.args.get("name", ""))
    if PurePath(name).suffix.lower() not in takes.suffixes:
        endings = ", ".join(takes.suffixes)
        raise ShukumaError(f"{quoted(name)} can't be read as a {takes.what}. Save it as: {endings}")
    if (request.content_length or 0) > takes.most_bytes:
        raise ShukumaError(f"{quoted(name)} {takes.too_large}")
    request.max_content_length = takes.most_bytes
    file = NamedBytes(name, request.get_data())
    return {"name": keep_upload(UploadRequest(file=file, folder=UPLOADS)).summary.as_posix()}
