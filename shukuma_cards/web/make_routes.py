"""The forms' pages, their previews, and the jobs that they start."""

import tempfile
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from shukuma_cards.errors import ShukumaError
from shukuma_cards.jobs.lists import ListRequest, show_list
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.jobs.recipes import open_recipe
from shukuma_cards.web.faults import box_at_fault, worded
from shukuma_cards.web.forms import (
    book,
    cards,
    class_set,
    competition,
    director,
    play,
    scoresheets,
    themed,
)
from shukuma_cards.web.forms.boxes import Box, Form
from shukuma_cards.web.forms.filled import Filled, Made, beside
from shukuma_cards.web.forms.folder import GAMES
from shukuma_cards.web.forms.recipe_keys import values_from
from shukuma_cards.web.guard import shared
from shukuma_cards.web.previews import Page
from shukuma_cards.web.site import is_owner, posted, site, whose_tab
from shukuma_cards.web.tasks import Cancelled, Task, Work

blueprint = Blueprint("make", __name__)

_TO_PRINT = [cards.FORM, book.FORM, themed.FORM, scoresheets.FORM, competition.FORM]
_WITH_PAGES = {form.name: form for form in (*_TO_PRINT, class_set.FORM, play.FORM)}
_FORMS = _WITH_PAGES | {form.name: form for form in director.FOR_AN_EVENT}
_RECIPE = Box("recipe", "A recipe or an edition", "list", upload="recipe")
_RECENT, _ROWS_SHOWN = 6, 200
_NARROWEST, _WIDEST = 100, 2_400  # In pixels.
_A_MOMENT = 0.25  # Seconds. Most jobs are done in one, and then need no progress bar.


@blueprint.get("/")
@shared
def home() -> ResponseReturnValue:
    if not is_owner():  # Not a redirection, which would lose the key before it is remembered.
        return render_template("score.html", desks=site().desks.listed())
    return render_template("home.html", forms=_TO_PRINT, files=site().folder.files()[:_RECENT])


@blueprint.get("/make/<name>")
def form_page(name: str) -> ResponseReturnValue:
    form, files = _WITH_PAGES.get(name) or abort(404), site().folder.files()
    games = [each for each in files if each.path.parent == GAMES and each.path.suffix == ".html"]
    return render_template("make.html", form=form, games=games, files=files, recipe_box=_RECIPE)


@blueprint.post("/make/<name>/preview")
def preview(name: str) -> ResponseReturnValue:
    form, lists = _FORMS.get(name) or abort(404), dict[str, str]()
    site().folder.scratch.mkdir(exist_ok=True)
    with (
        site().previews.latest(whose_tab() + name) as progress,
        tempfile.TemporaryDirectory(dir=site().folder.scratch) as scratch,
    ):
        filled = Filled(form, posted(), site().folder, site().folder.scratch / Path(scratch).name)
        try:
            told = _read_lists(filled, lists)
            if not form.has_preview:
                return {"lists": lists}
            if any(x.is_needed and x.name in filled and filled[x.name] is None for x in form):
                return {"lists": lists, "spreads": [], "said": "The preview follows the form."}
            filled.check()
            made = form.make(filled, progress.track)
        except Cancelled:
            return {}
        except ShukumaError as error:
            return _fault(error, filled) | {"lists": lists}
        kept, pages = site().previews.keep(made.files)
    return {
        "lists": lists,
        "said": made.said,
        "notices": [text for each in made.notices if (text := worded(each, form)) not in told],
        "pictures": url_for(".picture", name=kept, at=0).removesuffix("0.png"),
        "spreads": _spreads(pages, is_bound=made.is_bound),
        "landmarks": list(made.landmarks.items()),
    }


def _read_lists(filled: Filled, lists: dict[str, str]) -> list[str]:
    """Shows each as we read it, and returns the notices that are shown with them."""
    told = []
    for box in filled.form:
        source = box.reads and filled[box.name]
        if box.reads and source and (not isinstance(source, Path) or source.exists()):
            wanted = ListRequest(
                kind=box.reads,
                source=source,
                tables=_tables_for(box, filled),
                unfiltered=bool(filled["unfiltered"]),
            )
            with beside(box.name):
                outcome = show_list(wanted)
            told += (notices := [worded(each, filled.form) for each in outcome.notices])
            lists[box.name] = render_template(
                "reading.html", table=outcome.summary, notices=notices, most=_ROWS_SHOWN
            )
    return told


def _tables_for(box: Box, filled: Filled) -> TableOptions:
    prefix = "words_" * (box.reads == "words")
    return TableOptions(
        column=filled[f"{prefix}column"] or (), worksheet=filled[f"{prefix}worksheet"] or ()
    )


def _spreads(pages: list[Page], *, is_bound: bool) -> list[list[dict[str, Any]]]:
    """Upright pages go in pairs, as they would face each other."""
    spreads: list[list[dict[str, Any]]] = []
    has_room = False
    for at, page in enumerate(pages):
        width, height = page.size
        if not (has_room and width < height):
            spreads.append([])
        spreads[-1].append({"at": at, "page": page.number + 1, "width": width, "height": height})
        is_on_right = is_bound and page.number % 2 == 0
        has_room = width < height and len(spreads[-1]) == 1 and not is_on_right
    for spread in spreads:
        last = pages[spread[-1]["at"]].proof
        numbers = "–".join(str(each["page"]) for each in spread)
        if pages[spread[0]["at"]].proof is last and len(last.sizes) > 1:
            spread[0]["name"] = f"Page{'s' * bool(spread[1:])} {numbers} of {len(last.sizes):,}"
    return spreads


@blueprint.get("/previews/<name>/<int:at>.png")
def picture(name: str, at: int) -> Response:
    page = site().previews.page(name, at) or abort(404)
    width = min(max(request.args.get("width", _WIDEST, int), _NARROWEST), _WIDEST)
    headers = {"Cache-Control": "private, max-age=600"}
    return Response(page.proof.picture(page.number, width), mimetype="image/png", headers=headers)


@blueprint.post("/make/<name>")
def make(name: str) -> ResponseReturnValue:
    form = _FORMS.get(name) or abort(404)
    return _started(form, form.make)


@blueprint.post("/recipe")
def save_recipe() -> ResponseReturnValue:
    return _started(book.FORM, book.save)


@blueprint.get("/recipe")
def reopen_recipe() -> ResponseReturnValue:
    path = site().folder.file_named(request.args.get("file", ""))
    recipe = open_recipe(path).summary
    said = f"Opened {path.name}." + " Its puzzles stay as they were." * recipe.is_fixed
    said += " For others, save the recipe, and reopen that." * (
        "fingerprint" in recipe.keys["words"]
    )
    return {
        "values": values_from(recipe, book.FORM) | {"base": path.as_posix()},
        "said": said,
    }


def _started(form: Form, work: Work) -> ResponseReturnValue:
    filled = Filled(form, posted(), site().folder)
    try:
        filled.check()
    except ShukumaError as error:
        return _fault(error, filled)
    return task_state(site().tasks.start(Task(filled, work)))


@blueprint.get("/tasks/<name>")
def task_state(name: str) -> ResponseReturnValue:
    if not (task := site().tasks.named(name)):
        raise ShukumaError("Shukuma was closed during that job. Look in Files, or make it again.")
    task.thread.join(_A_MOMENT)
    if isinstance(task.result, ShukumaError):
        return _fault(task.result, task.filled)
    if task.result:
        return _made(task.result, task.filled.form)
    progress = task.progress
    return {"task": name, "label": progress.label, "done": progress.done, "total": progress.total}


@blueprint.post("/tasks/<name>/cancel")
def cancel(name: str) -> ResponseReturnValue:
    (site().tasks.named(name) or abort(404)).progress.is_cancelled = True
    return {}


def _made(made: Made, form: Form) -> dict[str, Any]:
    notices = [worded(each, form) for each in made.notices]
    answer = {"made": render_template("made.html", made=made, notices=notices)}
    if made.goes_on and not notices:
        answer["go"] = (
            url_for("desk.grid", of=made.desk.as_posix())
            if made.desk
            else url_for("files.opened", name=made.files[0].as_posix())
        )
    return answer


def _fault(error: ShukumaError, filled: Filled) -> dict[str, Any]:
    return {
        "error": worded(error.message, filled.form),
        "box": box_at_fault(error.message, filled),
        "notices": [worded(each, filled.form) for each in error.notices],
    }
