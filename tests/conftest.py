import pytest
from hypothesis import HealthCheck, settings

from browser_support import chromium, new_page, page  # noqa: F401
from web_support import app_here

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def visitors(in_an_empty_folder):
    with app_here() as both:
        yield both


@pytest.fixture
def owner(visitors):
    return visitors[0]


@pytest.fixture
def typist(visitors):
    return visitors[1]
