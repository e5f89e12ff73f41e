"""All that has been entered in an event, as tables to export."""

from shukuma_cards.events.ledger import Change
from shukuma_cards.events.lineup import Lineup
from shukuma_cards.referee.table import Cell, Table

ADJUSTMENT_HEADINGS = ("Round", "Player", "Points", "Why")
LOG_HEADINGS = ("Change", "Time", "Action", "Player", "Round", "Detail")
_LONGEST_CELL = 32_000  # Excel holds little more.


def ledger_tables(lineup: Lineup) -> list[Table]:
    """The first two can be entered again as they are."""
    lines: list[list[Cell]] = []
    totals: list[list[Cell]] = []
    for sheet, entry in sorted(lineup.entries().items(), key=lambda each: each[0].round):
        lines += [[*sheet, *line] for line in entry.lines]
        totals += [[*sheet, *entry.claim]] if entry.claim else []
    adjustments = [(*sheet, points, why) for sheet, points, why in lineup.adjustments()]
    players = [
        (each.number, each.name, each.division, each.team, "yes" * each.is_withdrawn)
        for each in lineup
    ]
    team = (lineup.roster.team_kind or "team").title()
    log = [
        (each.id, each.at, each.action, each.player, each.round or None, _detail_of(each))
        for each in lineup.ledger.changes
    ]
    return [
        Table("Lines", ("Round", "Player", "Start", "Word", "Points", "Total"), lines),
        Table("Totals", ("Round", "Player", "Score", "Words", "Longest"), totals),
        Table("Adjustments", ADJUSTMENT_HEADINGS, adjustments),
        Table("Players", ("Sheet", "Player", "Division", team, "Withdrawn"), players),
        Table("Log", LOG_HEADINGS, log),
    ]


def _detail_of(change: Change) -> str:
    match change.action:
        case "number":
            return ", ".join([f"sheet {change.figure}", *filter(None, change.groups)])
        case "undo":
            return f"change {change.figure}"
        case "rename":
            return f"to {change.text}"
        case "adjust":
            return f"by {change.figure:+}: {change.text}"
        case "arrange":
            return ", ".join(f"{name}={value}" for name, value in vars(change.arrangements).items())
    what = str(change.claim) if change.claim else ", ".join(map(str, change.lines))
    return what[:_LONGEST_CELL] + f" (from {change.text})" * bool(change.text)
