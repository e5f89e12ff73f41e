"""Writing an event's roster, and adding to one without disturbing what else it holds."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.csv_files import as_text, csv_bytes, csv_line, for_excel
from shukuma_cards.files.lists.name_columns import name_as_stored, name_columns
from shukuma_cards.files.lists.roster_pages import tables_on
from shukuma_cards.files.lists.rosters import read_stored_roster
from shukuma_cards.files.reading.decoding import NamedBytes, decode
from shukuma_cards.files.reading.pages import WHOLE_LINES, Page
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.files.writing import NewFile
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.notices import gathering_notices


def roster_file(path: Path, roster: Sequence[Entrant], old: NamedBytes | None) -> NewFile:
    """The roster begins with those in the old file, in their order."""
    if old:
        with gathering_notices():  # They were given when the roster was first read.
            before = read_stored_roster(old).entrants
            data = _amended(old, before, roster)
        if data is not None:
            pairs = zip(before, roster, strict=False)
            overruled = any(was.division not in ("", now.division) for was, now in pairs)
            return NewFile(
                path, data, carries_over=None if overruled else old.data, owner="an event"
            )
    width = 2 if any(entrant.division for entrant in roster) else 1
    data = csv_bytes(("Name", "Division")[:width], (entrant[:width] for entrant in roster))
    return NewFile(path, data, owner="an event")


def _amended(old: NamedBytes, before: list[Entrant], roster: Sequence[Entrant]) -> bytes | None:
    """None if the file is not one that we can add to, and be sure of the result."""
    if before == list(roster):
        return old.data
    try:
        text = decode(old.data).rstrip("\n") + "\n"
        table = tables_on(Page(old.name, "", text), Picks())[0]
        if table.line:
            text = _amended_table(text, table, before, roster)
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
    text: str, table: Table, before: list[Entrant], roster: Sequence[Entrant]
) -> str:
    """Rows that do not change are copied as they were typed."""
    delimiter = "," if table.delimiter == WHOLE_LINES else table.delimiter
    names = name_columns(table)
    width = max([len(table.columns), *(len(cells) for _, cells in table.rows)])
    division = table.found["division"][0].at if "division" in table else None
    divisions = {}  # By line.
    if division is None and any(entrant.division for entrant in roster):
        division, divisions[table.line] = width, "Division"
        width += 1
    pairs = zip(before, roster, strict=False)
    changed = {name_key(now.name): now.division for was, now in pairs if was != now}
    for row in table.rows:
        if (key := name_key(name_as_stored(table, row, names))) in changed:
            divisions[row[0]] = changed[key]

    lines, amended, first = list(io.StringIO(text)), io.StringIO(), 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        if first in divisions and division is not None:
            cells += [""] * (width - len(cells))
            cells[division] = as_text(divisions[first])
            csv.writer(amended, delimiter=delimiter, lineterminator="\n").writerow(cells)
        else:
            amended.writelines(lines[first - 1 : reader.line_num])
        first = reader.line_num + 1
    for name, group in roster[len(before) :]:
        parts = name.rpartition(" ")[::2] if len(names) > 1 else [name]
        filled = {column.at: part for column, part in zip(names, parts, strict=True)}
        cells = [group if at == division else filled.get(at, "") for at in range(width)]
        amended.write(csv_line(cells, delimiter))
    return amended.getvalue()
