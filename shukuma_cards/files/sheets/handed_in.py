"""Files for an event's record, whose pages may be of sheets or of claimed totals."""

from collections.abc import Callable, Sequence

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.ledger_tables import ADJUSTMENT_HEADINGS, LOG_HEADINGS
from shukuma_cards.events.roster import TEAM_KINDS
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.sheets.claims import Claimed, claims_on
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.gathering import gathered_lines
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line

# Other tables of ours, whose figures are not claims.
_OPENINGS: dict[tuple[str, ...], str] = {
    **{("Rank", ranked.title()): "results" for ranked in ("player", *TEAM_KINDS)},
    LOG_HEADINGS: "the log",
    ADJUSTMENT_HEADINGS: "adjustments",
    ("Sheet", "Player", "Division"): "the players",
}


def read_handed_in(
    paths: Sequence[Readable],
    picks: Picks,
    evidence: Evidence,
    main_figure: str,
    is_a_player: Callable[[str], bool],
) -> tuple[list[Line], list[Claimed]]:
    claims: list[Claimed] = []

    def is_taken(page: Page) -> bool:
        if ours := _what_of_ours(page):
            page.pass_over()
            notify(f"{page.where}: left out, since it holds {ours}, and not sheets or totals.")
        elif (
            found := claims_on(page, picks, evidence._replace(is_entered=is_a_player), main_figure)
        ) is not None:
            claims.extend(found)
        return bool(ours) or found is not None

    lines = gathered_lines(paths, picks, evidence, is_taken)
    if not claims and not any(line.word for line in lines):
        raise ShukumaError(
            f"{paths[0]} has nothing to enter. For sheets, fill in columns headed Player, Start "
            "and Word; for claimed totals, Player or Sheet, and Score."
        )
    return lines, claims


def _what_of_ours(page: Page) -> str:
    _, first = next(page.lines())
    cells = tuple(first.replace(",", "\t").split("\t"))
    is_of_players = cells[-1:] == ("Withdrawn",)
    for opening, what in _OPENINGS.items():
        if cells[: len(opening)] == opening and (is_of_players or what != "the players"):
            return what
    return ""
