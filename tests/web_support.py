"""The browser app: in this process for its answers, or as a command for a real browser."""

import re
import subprocess
from contextlib import contextmanager
from html.parser import HTMLParser
from urllib.parse import urlencode

from flask.testing import FlaskClient

from shukuma_cards.web.app import create_app
from shukuma_cards.web.forms.folder import Folder
from shukuma_cards.web.guard import Guard
from shukuma_cards.web.site import Site

from event_support import EVENT
from support import COMMAND

HOME = "http://127.0.0.1:8000"
MARKUP = '<img src=x onerror=alert(1)> & "Co"'


class Visitor(FlaskClient):
    def open(self, *arguments, **named):
        return super().open(*arguments, **{"base_url": HOME, "buffered": True} | named)

    def preview(self, form, **values):
        return self.post(f"/make/{form}/preview", json=values).json

    def finish(self, answer):
        while "task" in answer:
            answer = self.get(f"/tasks/{answer['task']}").json
        return answer

    def send(self, form, **values):
        return self.finish(self.post(f"/make/{form}", json=values).json)

    def make(self, form, **values):
        answer = self.send(form, **values)
        assert "error" not in answer, answer
        return text_of(answer["made"])

    def upload(self, kind, name, data):
        return self.put(f"/uploads/{kind}", query_string={"name": name}, data=data).json

    def at_desk(self, path, *, tab="", of=EVENT, number=1, player=None, **values):
        """With values, it is a change."""
        place = {"of": of, "round": number} | ({"player": player} if player else {})
        address, headers = f"/desk{path}?{urlencode(place)}", {"X-Tab": tab}
        if values:
            return self.post(address, json=values, headers=headers)
        return self.get(address, headers=headers)


@contextmanager
def app_here():
    """Gives the owner and a typist, each with their key."""
    site = Site(Folder(), Guard(8000, ["192.168.0.9"]))
    app = create_app(site)
    app.test_client_class = Visitor
    visitors = app.test_client(), app.test_client()
    for visitor, address in zip(
        visitors, (site.guard.address, *site.guard.shared_addresses), strict=True
    ):
        visitor.key = address.partition("key=")[2]
        assert visitor.get(f"/?key={visitor.key}").status_code == 200
    try:
        yield visitors
    finally:
        site.close()


class Running:
    def __init__(self, process):
        self.process, self.lines = process, []
        for line in process.stdout:
            self.lines.append(line)
            if "Ctrl-C" in line:
                break
        self.address, *others = re.findall(r"http://\S+", "".join(self.lines))
        self.home = self.address.partition("/?")[0]
        self.shared = others and f"{self.home}/?{others[0].partition('?')[2]}"


@contextmanager
def running(*options, folder="."):
    command = [*COMMAND, "web", folder, "--port", "0", "--no-browser", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield Running(process)
        finally:
            process.terminate()
            complaints = process.communicate(timeout=60)[1]
    assert not complaints, complaints


class _Text(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces, self.tags = [], []

    def handle_data(self, data):
        self.pieces.append(data)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


def parsed(html):
    parser = _Text()
    parser.feed(html)
    return parser


def text_of(html):
    return " ".join(" ".join(parsed(html).pieces).split())
