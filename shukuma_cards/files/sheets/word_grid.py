"""A marking grid: a row for each pupil, a column for each word, and a start in each cell."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.name_columns import has_name
from shukuma_cards.files.reading.cells import Row, is_name, is_ref, is_yes_or_no, mostly
from shukuma_cards.files.reading.columns import Column, cast, columns_of
from shukuma_cards.files.reading.headers import Form
from shukuma_cards.files.reading.pages import ALIGNED, Page
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.table_cells import word_headed
from shukuma_cards.files.sheets.table_form import WORD, Slot
from shukuma_cards.game.letters import is_spellable, words_within
from shukuma_cards.messages import quoted

_HEADER_WITHIN, _OPENING, _WIDEST = 8, 70, 1_000
_TOO_MANY_FOR_A_NAME = 3  # Of the hidden words. Rose Green may be a pupil.


def word_grid(
    page: Page, form: Form, picks: Picks, evidence: Evidence
) -> tuple[Table, list[Slot]] | None:
    for delimiter in page.delimiters:
        rows: list[Row] = []
        with suppress(ShukumaError):  # Another reader will say what is wrong.
            rows = list(islice(page.rows(delimiter), _OPENING))
        for at, (line, cells) in enumerate(rows[:_HEADER_WITHIN]):
            if sum(map(bool, cells)) < 2 or any(map(is_ref, cells[:_WIDEST])):
                continue
            columns = columns_of(cells[:_WIDEST], rows[at + 1 :])
            _require_words_across(page.place(line), columns, form, evidence)
            words = [column for column in columns if _is_a_words(column, form, evidence)]
            others = [column for column in columns if column not in words]
            if len(words) < 2 or any(_has_finds(c, words[0], evidence) for c in others):
                continue
            casting = cast([_unless(c, words) for c in columns], form.roles, picks)
            casting.columns = columns
            if not has_name(casting.found):
                names = [c for c in others if c.at < words[0].at and mostly(is_name, c.sample)]
                is_marked = any(mostly(_is_a_mark, word.sample) for word in words)
                if not names or (names[0].heading and not is_marked):
                    continue
                casting.found["player"] = names[:1]
            below = list(islice(page.rows(delimiter), at + 1, None))
            if delimiter == ALIGNED and any(len(row[1]) != len(cells) for row in below):
                raise ShukumaError(
                    f"{page.place(line)}: spaces can't show which cells of this grid are empty. "
                    "Put a dash in each, or part the cells with commas."
                )
            table = Table(page, delimiter, line, casting, below, picks)
            return table, [Slot(word, (word,), is_in_a_grid=True) for word in words]
    return None


def require_no_headings(lines: Sequence[Signed], evidence: Evidence) -> None:
    """A grid that we could not part into cells leaves its headings as a player's name."""
    for name, page in {each.line.player: each.page for each in lines}.items():
        words = filter(evidence.is_hidden, words_within(name.replace(",", " ")))
        if len(list(words)) >= _TOO_MANY_FOR_A_NAME and not evidence.is_entered(name):
            raise ShukumaError(
                f"{page.where}: {quoted(name)} looks like a grid's headings, and not a name. Type "
                "the grid in a spreadsheet, with a Name column and a column for each word."
            )


def _unless(column: Column, words: Sequence[Column]) -> Column:
    """SCHOOL may be a word to find, and then is nobody's school."""
    return Column(column.at, "", ()) if column in words else column


def _is_a_mark(cell: str) -> bool:
    return is_ref(cell) or is_yes_or_no(cell) or cell in ("0", "1", "/", "√")


def _is_a_words(column: Column, form: Form, evidence: Evidence) -> bool:
    word, is_marked = word_headed(column.heading), mostly(_is_a_mark, column.sample)
    if not (word[1:] and is_spellable(word)):
        return False
    is_known = form.knows(column.heading)
    if evidence.is_hidden(word):
        return not is_known or is_marked or not column.sample
    if is_known or any(role.likeness(column.heading) for role in form.roles):
        return False
    return mostly(is_ref, column.sample) or (is_marked and evidence.is_playable(word))


def _has_finds(column: Column, first_word: Column, evidence: Evidence) -> bool:
    """Then the words are in the cells. To the left, though, a pupil's name may be a word."""
    if WORD.is_plainly(column.heading):
        return mostly(WORD.holds, column.sample)
    could_be = column.at > first_word.at and not column.heading
    return could_be and mostly(evidence.is_playable, column.sample)


def _require_words_across(
    place: str, columns: Sequence[Column], form: Form, evidence: Evidence
) -> None:
    def is_a_word(cell: str) -> bool:
        word = word_headed(cell)
        return evidence.is_hidden(word) or evidence.is_only_a_word(word)

    def is_a_pupil(heading: str) -> bool:
        is_a_heading = form.knows(heading) or any(r.is_plainly(heading) for r in form.roles)
        return (
            is_name(heading) and not is_a_heading and not evidence.is_hidden(word_headed(heading))
        )

    first, *rest = (column for column in columns if column.heading or column.sample)
    pupils = [c for c in rest if is_a_pupil(c.heading) and mostly(_is_a_mark, c.sample)]
    if (
        len(pupils) > 1
        and len(first.sample) > 1
        and mostly(is_a_word, first.sample, 0.8)
        and not any(mostly(is_a_word, c.sample) for c in rest)
    ):
        raise ShukumaError(
            f"{place}: this grid has a column for each pupil. Turn it round, with a row for "
            "each pupil, a column for each word, and a start such as B9 in each cell."
        )
