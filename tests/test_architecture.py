"""What docs/architecture.md says of the code."""

import ast
import re
import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from support import ROOT

PACKAGE = ROOT / "shukuma_cards"
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}
LAYERS = [
    *("game", "words", "referee", "rummy", "look", "puzzles", "books", "events"),
    *("files/reading", "files/lists", "files/sheets", "files"),
    *("render/layout", "render/backends", "render/parts", "render/pages"),
    *("render/cover", "render/book", "render/html"),
    *("jobs", "web/forms", "web", "cli"),
]
FRONT_ENDS = [name for name in MODULES if name.startswith(("cli/", "web/")) or name == "api.py"]


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names)


def ours(tree):
    prefix = "shukuma_cards."
    return [n.removeprefix(prefix).replace(".", "/") for n in imports(tree) if n.startswith(prefix)]


def height(name):
    """The loose modules beside the packages, such as errors.py, are beneath them all."""
    if name in ("api.py", "__init__.py", "__main__.py"):
        return len(LAYERS)
    return next((at for at, layer in enumerate(LAYERS) if name.startswith(f"{layer}/")), -1)


def test_imports_run_one_way():
    folders = {str(PurePosixPath(name).parent) for name in MODULES}
    assert folders == {".", "render", *LAYERS}
    for name, tree in MODULES.items():
        for wanted in ours(tree):
            assert height(wanted) <= height(name), (name, wanted)
            assert not (name.startswith("rummy/") and wanted.startswith("words/")), name


def test_the_manual_lists_the_layers_in_order():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    assert re.findall(r"^\| `([\w/]+)/` \|", page, re.MULTILINE) == LAYERS


@pytest.mark.parametrize(
    ("library", "homes"),
    [
        ("click", ("cli/",)),
        ("reportlab", ("render/backends/barcode.py", "render/layout/fonts.py")),
        ("fontTools", ("render/backends/svg.py", "render/html/web_font.py")),
        ("flask", ("web/",)),
        ("waitress", ("web/server.py",)),
        ("PIL", ("render/",)),
        ("pypdfium2", ("render/backends/png.py",)),
        ("warnings", ("api.py", "notices.py", "cli/main.py")),
    ],
)
def test_each_library_has_its_home(library, homes):
    users = [
        n for n, tree in MODULES.items() if library in {i.split(".")[0] for i in imports(tree)}
    ]
    assert users and all(name.startswith(homes) for name in users), users


@pytest.mark.parametrize(
    ("command", "draws"),
    [
        ("solve 6", False),
        ("check 6 WATERED", False),
        ("score 6 found.txt", False),
        ("score 6 found.txt -o results.pdf", True),
    ],
)
def test_judging_waits_for_reportlab_only_to_draw(command, draws, tmp_path):
    (tmp_path / "found.txt").write_text("Ann\nC2 WATERED\n")
    python = [sys.executable, "-X", "importtime", "-m", "shukuma_cards"]
    ran = subprocess.run([*python, *command.split()], cwd=tmp_path, capture_output=True, check=True)
    assert (b"reportlab" in ran.stderr) == draws


def test_front_ends_only_build_requests_and_show_outcomes():
    plain_values = (
        *("game/card/", "game/answer/", "game/grid/", "game/bag/", "game/rules/"),
        "game/sizes/",
        *("referee/table/", "referee/plays/", "rummy/tiles/"),
        "events/lineup/Player",
    )
    allowed = (
        "arguments/",
        "usual/",
        "jobs/",
        "cli/",
        "errors/",
        "messages/",
        "progress/",
        "limits",
        "__version__",
    )
    # The app keeps a folder, and so has to know the names and bounds of what is in it.
    for_the_app = (
        *("web/", "resources/", "files/records/", "files/numbers/", "files/reading/confinement/"),
        *("files/reading/decoding/NamedBytes", "files/reading/decoding/Readable"),
    )
    for name in FRONT_ENDS:
        more = for_the_app if name.startswith(("web/", "cli/web.py")) else ()
        for wanted in ours(MODULES[name]):
            assert wanted.startswith(allowed + plain_values + more), (name, wanted)


def test_a_command_imports_one_job_and_other_code_imports_at_the_top():
    late = {}
    for name, tree in MODULES.items():
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            if modules := {wanted.rpartition("/")[0] for wanted in ours(function)}:
                late[name, function.name] = modules
    for (name, function), modules in late.items():
        if name in FRONT_ENDS:
            assert len(modules) == 1 and min(modules).startswith(("jobs/", "web/server")), (
                name,
                function,
            )
    assert {name for name, _ in late if name not in FRONT_ENDS} == {
        "jobs/results_files.py",
        "jobs/league.py",
        "jobs/cards.py",
        "jobs/hide.py",
        "jobs/book.py",
        *("jobs/book_themes.py", "files/clue_banks.py", "files/lexicons.py"),  # Users' lists.
    }


def test_only_the_command_line_names_flags():
    for name, tree in MODULES.items():
        texts = [
            n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and type(n.value) is str
        ]
        flags = [text for text in texts if re.search(r"(^|\s)(--[a-z]|-o\b)", text)]
        # An edition's opening comment quotes whole commands.
        assert name.startswith("cli/") or all("shukuma book" in text for text in flags), name


def test_nothing_touches_reportlabs_private_document():
    for name, tree in MODULES.items():
        used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        assert not used & {"_doc", "_canvas"}, name


def test_the_manual_names_every_job():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    jobs = {
        (name.removeprefix("jobs/"), node.name)
        for name, tree in MODULES.items()
        for node in tree.body
        if "job" in map(ast.unparse, getattr(node, "decorator_list", ()))
    }
    assert set(re.findall(r"\| `(\w+\.py)` \| `(\w+)` \|", page)) == jobs
