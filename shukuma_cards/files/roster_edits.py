"""Writing an event's roster, and adding to one without disturbing what else it holds."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.roster import TEAM_KINDS
from shukuma_cards.files.csv_files import as_text, csv_bytes, csv_line, for_excel
from shukuma_cards.files.lists.name_columns import name_as_stored, name_columns
from shukuma_cards.files.lists.roster_pages import tables_on
from shukuma_cards.files.lists.rosters import read_stored_roster
from shukuma_cards.files.lists.team_column import team_column
from shukuma_cards.files.reading.decoding import NamedBytes, decode
from shukuma_cards.files.reading.pages import WHOLE_LINES, Page
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.files.writing import NewFile
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.notices import gathering_notices


def roster_file(
    path: Path, roster: Sequence[Entrant], old: NamedBytes | None, team_kind: str = ""
) -> NewFile:
    """The roster begins with those in the old file, in their order."""
    headings = {"division": "Division", "team": (team_kind or TEAM_KINDS[0]).title()}
    headings = {f: text for f, text in headings.items() if any(getattr(e, f) for e in roster)}
    if old:
        with gathering_notices():  # They were given when the roster was first read.
            before = read_stored_roster(old).entrants
            data = _amended(old, before, roster, headings)
        if data is not None:
            pairs = zip(before, roster, strict=False)
            overruled = any(
                was.division not in ("", now.division) or was.team not in ("", now.team)
                for was, now in pairs
            )
            return NewFile(
                path, data, carries_over=None if overruled else old.data, owner="an event"
            )
    rows = ([entrant.name, *(getattr(entrant, field) for field in headings)] for entrant in roster)
    data = csv_bytes(["Name", *headings.values()], rows)
    return NewFile(path, data, owner="an event")


def _amended(
    old: NamedBytes, before: Sequence[Entrant], roster: Sequence[Entrant], headings: dict[str, str]
) -> bytes | None:
    """None if the file is not one that we can add to, and be sure of the result."""
    if before == list(roster):
        return old.data
    try:
        text = decode(old.data).rstrip("\n") + "\n"
        table = tables_on(Page(old.name, "", text), Picks())[0]
        if table.line:
            text = _amended_table(text, table, before, roster, headings)
        else:
            text += "".join(f"{as_text(entrant.name)}\n" for entrant in roster[len(before) :])
        data = for_excel(text.replace("\n", "\r\n") if b"\r" in old.data else text)
        return (
            data
            if read_stored_roster(NamedBytes(old.name, data)).entrants == list(roster)
            else None
        )
    except (ShukumaError, csv.Error):
        return None


def _amended_table(
    text: str,
    table: Table,
    before: Sequence[Entrant],
    roster: Sequence[Entrant],
    headings: dict[str, str],
) -> str:
    """Rows that do not change are copied as they were typed."""
    delimiter = "," if table.delimiter == WHOLE_LINES else table.delimiter
    names = name_columns(table)
    width = max([len(table.columns), *(len(cells) for _, cells in table.rows)])
    places = {"division": table.found["division"][0].at} if "division" in table else {}
    if teams := team_column(table):
        places["team"] = teams.column.at
    edits: dict[int, dict[int, str]] = {}  # By line, and then column.
    for field, heading in headings.items():
        if field not in places:
            places[field], edits.setdefault(table.line, {})[width] = width, heading
            width += 1

    def cells_for(entrant: Entrant) -> dict[int, str]:
        return {at: getattr(entrant, field) for field, at in places.items()}

    pairs = zip(before, roster, strict=False)
    changed = {name_key(now.name): now for was, now in pairs if was != now}
    for row in table.rows:
        if (key := name_key(name_as_stored(table, row, names))) in changed:
            edits[row[0]] = cells_for(changed[key])

    lines, amended, first = list(io.StringIO(text)), io.StringIO(), 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        if first in edits:
            cells += [""] * (width - len(cells))
            for at, cell in edits[first].items():
                cells[at] = as_text(cell)
            csv.writer(amended, delimiter=delimiter, lineterminator="\n").writerow(cells)
        else:
            amended.writelines(lines[first - 1 : reader.line_num])
        first = reader.line_num + 1
    for entrant in roster[len(before) :]:
        parts = entrant.name.rpartition(" ")[::2] if len(names) > 1 else [entrant.name]
        filled = {column.at: part for column, part in zip(names, parts, strict=True)}
        cells = [(filled | cells_for(entrant)).get(at, "") for at in range(width)]
        amended.write(csv_line(cells, delimiter))
    return amended.getvalue()
