"""Knowing the results that `score` wrote, when they are given back to us."""

import re

from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.messages import quoted

OUR_OTHER_COLUMNS = (
    r"Division|Rank sum|Words|Found|Longest|Previous|% gain|Round \d+|Unchecked|Notes"
)
_OUR_OTHER_WORKSHEETS = (
    "Lines|Not in the list|Round|Division|Overall|Words found|Nothing handed|Teams$|Audit$"
)


def is_our_standings(table: Table) -> bool:
    headings = [column.heading for column in table.columns]
    is_ours = headings[:2] == ["Rank", "Player"] and "Score" in headings
    has_more = "Longest" in headings or any(re.fullmatch(r"Round \d+", h) for h in headings)
    return is_ours and has_more and not table.is_picked("score")


def pass_over_the_others(standings: Table, pages: list[Page]) -> None:
    """Worksheets that we wrote go quietly, and any that were added since are named."""
    for page in (page for page in pages if page is not standings.page):
        if re.match(_OUR_OTHER_WORKSHEETS, page.title):
            page.pass_over()
        else:
            page.leave_all_out(f"since {quoted(standings.page.title)} has the standings")
