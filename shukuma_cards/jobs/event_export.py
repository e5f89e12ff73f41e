"""Write all that has been entered in an event, and its log, for a spreadsheet."""

from dataclasses import dataclass
from pathlib import Path

from shukuma_cards.events.entries import listed
from shukuma_cards.events.ledger_tables import ledger_tables
from shukuma_cards.files.csv_files import csv_bytes
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.files.writing import printout, write_files
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked


@dataclass(frozen=True, kw_only=True)
class ExportRequest:
    event: Path
    output: Path | None = None


@job
def export_event(request: ExportRequest, track: Track = untracked) -> Outcome[None]:
    records = EventRecords(request.event)
    path = output_path(
        request.output or records.path.with_name("entered.xlsx"), "", ".xlsx", ".csv"
    )
    lines, *others = ledger_tables(lineup := records.lineup())
    if unfinished := [sheet for sheet, entry in lineup.entries().items() if not entry.is_finished]:
        notify(f"Only half typed: {listed(unfinished)}. The lines so far are written.")
    if path.suffix.lower() == ".xlsx":
        files = [printout(path, workbook_bytes([lines, *others]))]
    else:
        tables = {path: lines} | {
            path.with_stem(f"{path.stem}-{t.title.lower()}"): t for t in others
        }
        files = [printout(each, csv_bytes(t.headings, t.rows)) for each, t in tables.items()]
    return Outcome(None, write_files(files))
