import re
from pathlib import Path

import pytest

from shukuma_cards.jobs.book import BookRequest, make_book
from shukuma_cards.jobs.options import RecipeOptions

from support import texts


@pytest.mark.parametrize("kind", ["shukuma", "clues", "theme", "rummy"])
def test_the_report_gives_the_pages_that_a_preview_opens_at(kind):
    request = BookRequest(changes=RecipeOptions(kind=kind, count=3), output=Path("b.pdf"))
    report, pages = make_book(request).summary, texts("b.pdf")
    assert "Answers" in pages[report.answer_page - 1].splitlines()[0]
    leads_on = [bool(re.search(r"Answers? on page \d+", page)) for page in pages]
    assert report.puzzle_page == 1 + leads_on.index(True)
