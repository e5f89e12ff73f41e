"""The files that scoring writes: results, slips and certificates."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.files.csv_files import csv_bytes
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.files.writing import NewFile, require_writable
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.options import PageOptions
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.source import Source
from shukuma_cards.messages import counted
from shukuma_cards.notices import notify
from shukuma_cards.referee.marking import Marking
from shukuma_cards.referee.results import Results, in_figures
from shukuma_cards.referee.showings import awards
from shukuma_cards.referee.table import Table

RESULTS_SUFFIXES = (".pdf", ".html", ".csv", ".xlsx")


def suffix_of(path: Path | None) -> str:
    return path.suffix.lower() if path else ""


def note_idle_page_options(page: PageOptions, suffixes: Collection[str]) -> None:
    if ".pdf" not in suffixes:
        for_paper = ("paper", "large_print", "font", "bold_font") if ".html" in suffixes else ()
        no_effect(page.given(*for_paper), "unless the results are written as a PDF")


class ResultsFiles(NamedTuple):
    output: Path | None
    slips: Path | None
    certificates: Path | None
    lines: bool

    @property
    def has_pages(self) -> bool:
        return bool(self.slips or self.certificates) or suffix_of(self.output) in (".pdf", ".html")

    def require_possible(self, inputs: Collection[object], page: PageOptions) -> None:
        paths = [output_path(self.output, "", *RESULTS_SUFFIXES)] if self.output else []
        paths += [output_path(each, "", ".pdf") for each in (self.slips, self.certificates) if each]
        require_writable(paths, inputs)
        note_idle_page_options(page, list(map(suffix_of, paths)))

    def made(
        self,
        results: Results,
        marking: Marking | None,
        absent: Sequence[str],
        source: Source,
        page: PageOptions,
        arranged: Arrangements,
    ) -> Iterator[NewFile]:
        if self.output and suffix_of(self.output) == ".csv":
            table = results.one_table(lines=self.lines)
            yield NewFile(self.output, csv_bytes(table.headings, table.rows))
        if self.output and suffix_of(self.output) == ".xlsx":
            yield NewFile(self.output, workbook_bytes(_worksheets(results, marking, absent)))
        if not self.has_pages:
            return

        # Most scoring prints nothing, and need not wait for reportlab.
        from shukuma_cards.jobs.page_setup import page_setup
        from shukuma_cards.render.html.results import results_html
        from shukuma_cards.render.pages.certificates import certificates_pdf
        from shukuma_cards.render.pages.results import Occasion, results_pdf
        from shukuma_cards.render.pages.slips import slips_pdf

        setup = page_setup(source.page(page))
        if source.event and not marking:
            setup = replace(setup, template=setup.template.with_points())
        occasion = Occasion(
            card=None if source.event and source.event.seal else source.only_card(),
            name=source.boards[0].title if marking else None,
            date=arranged.date,
            venue=arranged.venue,
            seal=source.event.seal if source.event else "",
        )
        if self.output and suffix_of(self.output) in (".pdf", ".html"):
            draw = results_pdf if suffix_of(self.output) == ".pdf" else results_html
            data = draw(setup, occasion, results, lines=self.lines, marking=marking, absent=absent)
            yield NewFile(self.output, data)
        played = [each for each in results.showings if each.has_played]
        if (self.slips or self.certificates) and not played:
            raise ShukumaError("Nobody has a sheet yet. Enter some before printing these.")
        if self.slips:
            yield NewFile(self.slips, slips_pdf(setup, occasion, results, source.terms.words))
        if self.certificates:
            _note_unsettled(results)
            won = awards(
                results.showings,
                results.team_showings,
                arranged.prizes,
                arranged.prizes_in_division,
            )
            yield NewFile(self.certificates, certificates_pdf(setup, occasion, won))


def _note_unsettled(results: Results) -> None:
    if results.audit and results.audit.rows:
        sheets = counted(len(results.audit.rows), "sheet")
        notify(f"The audit still has {sheets} to check, so the certificates may change.")
    parts = (part for each in results.showings for part in each.parts if not part.is_tie_break)
    if not all(typed := [part.is_checked for part in parts if part.figure is not None]):
        notify(
            f"The certificate for the longest word goes by the sheets that were typed: "
            f"{sum(typed):,} of {len(typed):,}. If another has a longer word, type that sheet, "
            "and make the certificates again."
        )
    if results.missing and results.progress:
        notify("Some sheets are missing, and count for nothing in the certificates.")


def _worksheets(results: Results, marking: Marking | None, absent: Sequence[str]) -> list[Table]:
    unlisted = Table("Not in the list", ["Word"], [[word] for word in results.unlisted])
    tables = [results.one_table(lines=False), *results.standings[1:], *results.rounds]
    tables += [results.lines, unlisted, *([marking.grid(absent)] if marking else [])]
    tables += [Table("Nothing handed in", ["Player"], [[name] for name in absent])] * bool(absent)
    if results.teams:
        tables.append(results.teams._replace(title="Teams"))
    if results.audit and results.audit.rows:
        tables.append(results.audit._replace(title="Audit"))
    return list(map(in_figures, tables))
