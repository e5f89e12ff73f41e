"""Writing an event's roster, and adding to one without disturbing what else it holds."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.decoding import NamedBytes, decode
from shukuma_cards.files.rosters import name_in, read_roster, roster_header
from shukuma_cards.files.tables import Header, Page, Record, as_text, csv_bytes, csv_line, for_excel
from shukuma_cards.files.writing import NewFile
from shukuma_cards.game.names import Entrant, name_key


def roster_file(path: Path, roster: Sequence[Entrant], old: NamedBytes | None) -> NewFile:
    """The roster begins with those in the old file, in their order."""
    if old:
        before = read_roster(old)
        if (data := _amended(old, before, roster)) is not None:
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
        page = Page(old.name, "", text)
        if header := roster_header(page):
            text = _amended_table(text, page, header, before, roster)
        else:
            text += "".join(f"{as_text(entrant.name)}\n" for entrant in roster[len(before) :])
        data = for_excel(text.replace("\n", "\r\n") if b"\r" in old.data else text)
        return data if read_roster(NamedBytes(old.name, data)) == list(roster) else None
    except (ShukumaError, csv.Error):
        return None


def _amended_table(
    text: str, page: Page, header: Header, before: list[Entrant], roster: Sequence[Entrant]
) -> str:
    """Rows that do not change are copied as they were typed."""
    rows, columns = dict(page.rows(header.delimiter)), dict(header.columns)
    width = max(map(len, rows.values()))
    divisions = {}  # By line.
    if "division" not in columns and any(entrant.division for entrant in roster):
        columns["division"], divisions[header.line] = width, "Division"
        width += 1
    pairs = zip(before, roster, strict=False)
    changed = {name_key(now.name): now.division for was, now in pairs if was != now}
    for number, cells in rows.items():
        named = {key: cells[at] if at < len(cells) else "" for key, at in columns.items()}
        if number > header.line and (key := name_key(name_in(Record("", named, [])))) in changed:
            divisions[number] = changed[key]

    lines, amended, first = list(io.StringIO(text)), io.StringIO(), 1
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True)
    for cells in reader:
        if first in divisions:
            cells += [""] * (width - len(cells))
            cells[columns["division"]] = as_text(divisions[first])
            csv.writer(amended, delimiter=header.delimiter, lineterminator="\n").writerow(cells)
        else:
            amended.writelines(lines[first - 1 : reader.line_num])
        first = reader.line_num + 1
    for entrant in roster[len(before) :]:
        filled = {columns[key]: cell for key, cell in _cells(entrant, columns).items()}
        amended.write(csv_line([filled.get(at, "") for at in range(width)], header.delimiter))
    return amended.getvalue()


def _cells(entrant: Entrant, columns: dict[str, int]) -> dict[str, str]:
    division = {"division": entrant.division} if "division" in columns else {}
    if "first" in columns and "last" in columns:
        first, _, last = entrant.name.rpartition(" ")
        return division | {"first": first, "last": last}
    return division | {"player" if "player" in columns else "first": entrant.name}
