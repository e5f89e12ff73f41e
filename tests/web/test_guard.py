"""Who gets in, and how far."""

import http.client
import os
import socket
import sys
from pathlib import Path

import pytest

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.confinement import confined_to
from shukuma_cards.jobs.book import BookRequest, make_book
from shukuma_cards.jobs.uploads import safe_name
from shukuma_cards.web import server

from event_support import EVENT, make_event
from support import names_here, ok, refused, saved
from web_support import HOME, MARKUP, parsed, running, text_of

FOR_TYPISTS = {
    *("/", "/score", "/desk", "/desk/standings", "/desk/projector", "/desk/words"),
    *("/desk/find", "/desk/challenge", "/desk/sheet", "/desk/sheet/lines", "/desk/sheet/line"),
    *("/static/app.css", "/fonts/x.ttf", "/board/grid.js"),
}


@pytest.fixture(autouse=True)
def beside_a_secret(in_an_empty_folder, monkeypatch):
    saved("secret.txt", "Hush Hush\nclassified\n")
    Path("work").mkdir()
    monkeypatch.chdir("work")


@pytest.fixture
def visitors(beside_a_secret, visitors):
    return visitors


def every_route(app):
    samples = {"filename": "app.css", "name": "x", "at": 0, "kind": "list", "action": "line"}
    for rule in app.url_map.iter_rules():
        values = samples | {"name": "grid.js"} if rule.endpoint == "board_part" else samples
        (method,) = rule.methods - {"HEAD", "OPTIONS"}
        yield method, rule.build({key: values[key] for key in rule.arguments})[1]


def test_every_route_needs_the_key_and_sets_the_policy(owner):
    stranger = owner.application.test_client()
    for method, path in every_route(owner.application):
        for query in ({}, {"key": ""}, {"key": owner.key[:-1]}, {"key": "é"}):
            answer = stranger.open(path, method=method, query_string=query)
            assert answer.status_code == 403 and "key" in answer.text, path
            assert "Set-Cookie" not in answer.headers
        policy = owner.open(path, method=method).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "*" not in policy


def test_the_typists_key_opens_only_the_desk_and_the_projector(typist):
    opened = {
        path
        for method, path in every_route(typist.application)
        if typist.open(path, method=method).status_code != 403
    }
    assert opened == FOR_TYPISTS
    saved("private-notes.pdf", "x")
    assert "private-notes" not in typist.get("/").text


def test_the_owners_key_is_no_good_from_another_computer(owner, typist):
    afar = {"environ_base": {"REMOTE_ADDR": "192.168.0.5"}, "base_url": "http://192.168.0.9:8000"}
    assert owner.get(f"/?key={owner.key}", **afar).status_code == 403
    assert typist.get(f"/?key={typist.key}", **afar).status_code == 200


def test_trying_the_typists_address_does_not_lock_the_owner_out(owner, typist):
    assert "Files" not in text_of(owner.get(f"/?key={typist.key}").text)
    assert owner.get("/files").status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test:8000"},
        {"Host": "127.0.0.1:8001"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_another_site_is_refused_even_with_the_key(owner, headers):
    address = f"/make/scoresheets?key={owner.key}"
    assert owner.get(address, headers=headers).status_code == 403
    assert owner.post(address, json={}, headers=headers).status_code == 403
    assert not list(Path().glob("*.pdf"))
    assert "made" in owner.finish(owner.post(address, json={}, headers={"Origin": HOME}).json)


def test_no_name_reaches_outside_the_folder(owner):
    names = ["../secret.txt", str(Path("../secret.txt").resolve()), "..\\secret.txt", "-", "a\0b"]
    if sys.platform != "win32":
        Path("link.txt").symlink_to("../secret.txt")
        Path("up").symlink_to("..")
        names += ["link.txt", "up/secret.txt"]
    for name in names:
        answers = [
            owner.get(f"/download/{name}", follow_redirects=True).text,
            str(owner.preview("cards", players="", players_file=name)),
            str(owner.preview("cards", cards=name)),
            str(owner.preview("class", board=name)),
            owner.get("/recipe", query_string={"file": name}).text,
        ]
        assert all("Hush" not in each and "error" in each for each in answers), name
    assert "link.txt" not in owner.get("/files").text


@pytest.mark.parametrize(
    "key",
    ["clues", "themes", "art", "logo", "font", "template", "words.file", "avoid"],
)
@pytest.mark.parametrize("name", ["../../secret.txt", "../../nothing.txt"])
def test_nor_does_an_uploaded_recipe(owner, key, name):
    value = [name] if key == "avoid" else name
    kept = owner.upload("recipe", "r.toml", f"{key} = {value!r}")["name"]
    answer = owner.get("/recipe", query_string={"file": kept}, headers={"X-Tab": ""})
    assert "outside the folder" in answer.json["error"]
    assert "outside the folder" in owner.send("book", base=kept)["error"]


def test_nor_a_template_that_a_recipe_names(owner):
    template = owner.upload("template", "t.toml", "page.font = '../../secret.txt'")["name"]
    answer = owner.send("scoresheets", template="classic", template_file=template)
    assert "outside the folder" in answer["error"]


def test_a_confined_job_writes_nothing_outside():
    with confined_to(Path()), pytest.raises(ShukumaError, match="outside"):
        make_book(BookRequest(recipe={"count": 1}, output=Path("../book.pdf")))
    assert names_here("..") == ["secret.txt", "work"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../../class.txt", "class.txt"),
        ("C:\\Users\\x\\Year 5 (new).csv", "Year 5 (new).csv"),
        ("a.txt:stream.txt", "a.txt-stream.txt"),
        (".shukuma.lock", "shukuma.lock"),
        ("NUL.txt", "my-NUL.txt"),
        ("Event.toml", "my-Event.toml"),
        ("élèves<b>.txt", "élèves-b-.txt"),
        ("..", "file"),
        ("x" * 300 + ".txt", "x" * 60 + ".txt"),
    ],
)
def test_an_uploads_name_is_made_plain(given, kept):
    assert safe_name(given) == kept


def test_nor_does_a_title_choose_where_a_file_goes(owner):
    for title in ("../../x", "con", "...", "uploads"):
        owner.make("scoresheets", title=title)
    assert names_here("..") == ["secret.txt", "work"]
    assert sorted(map(str, Path().glob("*.pdf"))) == [
        "file.pdf",
        "my-con.pdf",
        "uploads-v2.pdf",
        "x.pdf",
    ]


def test_an_upload_has_its_limit_and_replaces_nothing(owner):
    assert "64 kB" in owner.upload("board", "b.txt", b"A" * (limits.BOARD_BYTES + 1))["error"]
    assert ".xlsx" in owner.upload("list", "page.html", b"<script>")["error"]
    names = [owner.upload("list", "a.txt", data)["name"] for data in (b"one", b"two", b"one")]
    assert names == ["uploads/a.txt", "uploads/a-2.txt", "uploads/a.txt"]


def test_a_page_in_the_folder_may_run_no_script_of_its_own(owner):
    ok("card", 6, "-o", "ours.html")
    saved("theirs.html", Path("ours.html").read_bytes() + b"<script>alert(1)</script>")
    saved("older.html", "<script>alert(1)</script>")
    older = owner.get("/open/older.html").text
    assert "Download it" in older and "alert(1)" not in older
    theirs, ours = (
        owner.get(f"/open/{name}.html").headers["Content-Security-Policy"].split("; ")[1]
        for name in ("theirs", "ours")
    )
    assert theirs == ours and ours.startswith("script-src 'sha256-")
    saved("picture.svg", "<svg/>")
    assert owner.get("/open/picture.svg").status_code == 404
    assert "attachment" in owner.get("/download/picture.svg").headers["Content-Disposition"]


def test_users_text_stays_text(owner):
    make_event(roster=f"Name,Division\n{MARKUP},<b>Open\nBo,<b>Open\n")
    owner.at_desk("/find", typed="1 340")
    pages = ["", "/standings", "/projector", "/director", "/sheet"]
    answers = [owner.at_desk(page, player=MARKUP).text for page in pages]
    answers.append(owner.preview("cards", players=f"Name\n{MARKUP}\nBo")["lists"]["players"])
    answers.append(owner.send("rename", event=EVENT, name="Bo", new=f"Bo {MARKUP}")["made"])
    for html in answers:
        tags = parsed(html).tags
        assert not [each for each in tags if each[0] == "b" or "onerror" in each[1]]
        assert MARKUP in text_of(html) or ("option", {"value": MARKUP}) in tags


def test_the_command_listens_on_loopback_and_tidies_up():
    with running(folder="new folder") as app:
        assert app.address in app.lines[0] and app.address.startswith("http://127.0.0.1:")
        port = int(app.home.rpartition(":")[2])
        connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.request("GET", app.address.removeprefix(app.home))
        assert b"What shall we make" in connection.getresponse().read()
        assert "is in use" in refused("web", "--port", port)
    assert sys.platform == "win32" or not os.listdir("new folder")  # noqa: PTH208


def test_only_sharing_listens_further(monkeypatch):
    asked, create = [], socket.create_server

    def on_loopback(address):
        asked.append(address[0])
        return create(("127.0.0.1", 0))

    opened = []
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(server, "create_server", lambda *_, **__: None)
    monkeypatch.setattr(
        server.Server, "run", lambda self, opens_browser: opened.append(opens_browser)
    )
    plain, shared = ok("web").stdout, ok("web", "--share", "--no-browser").stdout
    assert asked == ["127.0.0.1", ""] and opened == [True, False]
    assert "not encrypted" in shared and "encrypted" not in plain
    keys = {line.partition("key=")[2] for line in (plain + shared).splitlines() if "key=" in line}
    assert len(keys) == 3 and min(map(len, keys)) >= 16
    assert "is a file" in refused("web", "../secret.txt")
