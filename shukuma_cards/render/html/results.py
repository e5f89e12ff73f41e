"""Results to publish."""

from collections.abc import Sequence

from shukuma_cards.phrases import heading
from shukuma_cards.referee.marking import Marking
from shukuma_cards.referee.results import Results
from shukuma_cards.referee.showings import longest_words
from shukuma_cards.referee.table import Table
from shukuma_cards.render.html.page import page_bytes, table_section, tag
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.pages.results import Occasion, results_tables
from shukuma_cards.words.blocked import masked


def results_html(
    setup: PageSetup,
    occasion: Occasion,
    results: Results,
    *,
    lines: bool,
    marking: Marking | None,
    absent: Sequence[str],
) -> bytes:
    template, details = setup.template, [*results.rounds, results.lines]
    tables = results_tables(template, results, lines=lines, is_marked=bool(marking))
    if marking and not template.card.points:
        found = [(pupil.name, pupil.found) for pupil in marking.pupils]
        tables.insert(0, Table(heading("Found"), (heading("Player"), heading("Found")), found))
    main = [tag("p", template.worded(results.caution), class_="caution")] * bool(results.caution)
    main += [table_section(template, table) for table in tables if table not in details]
    if absent:
        main.append(tag("p", template.say("results.missing", names=", ".join(absent))))
    if not marking and (finders := longest_words(results.showings)):
        rows = [(each.player, masked(each.words[0])) for each in finders]
        longest = Table(heading("Longest word"), (heading("Player"), heading("Word")), rows)
        main.append(table_section(template, longest))
    main += [table_section(template, table, is_folded=True) for table in tables if table in details]
    seal = occasion.seal and template.say("results.seal", seal=occasion.seal)
    return page_bytes(template, *occasion.names(setup), occasion.note(template), main, seal)
