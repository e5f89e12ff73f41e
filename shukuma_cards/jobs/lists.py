"""Show a user's list as we read it."""

import re
from dataclasses import dataclass
from typing import Literal

from shukuma_cards import limits
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.lists.clue_tables import read_clues
from shukuma_cards.files.lists.rosters import read_event_entrants, read_roster
from shukuma_cards.files.lists.themes import read_themes
from shukuma_cards.files.lists.word_lists import read_words
from shukuma_cards.files.reading.decoding import Readable, loaded
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.game.letters import letters_in
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.messages import counted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.table import Table
from shukuma_cards.words.blocked import masked
from shukuma_cards.words.choice import WordChoice

_SHORTENED = r"(?i)(?:n['’]t|['’](?:s|d|m|ll|re|ve))\b"
ListKind = Literal["names", "entrants", "hidden", "themes", "clues", "words"]


@dataclass(frozen=True, kw_only=True)
class ListRequest:
    kind: ListKind
    source: Readable
    tables: TableOptions = TableOptions()
    unfiltered: bool = False


@job
def show_list(request: ListRequest, track: Track = untracked) -> Outcome[Table]:
    """The table's title counts what was read."""
    source, tables = request.source, request.tables
    picks = Picks(tables.column, tables.worksheet, "words_" * (request.kind == "words"))
    match request.kind:
        case "names":
            names = [(each.name,) for each in read_roster(source, picks)]
            return Outcome(Table(counted(len(names), "name"), ("Name",), names))
        case "entrants":
            return Outcome(_entrants(source, picks))
        case "clues":
            clues = read_clues(source, unfiltered=request.unfiltered).by_word
            return Outcome(Table(counted(len(clues), "clue"), ("Word", "Clue"), [*clues.items()]))
        case "words":
            file = loaded(source, limits.WORD_LIST_BYTES, "word list")
            words = [(masked(word),) for word in sorted(read_words(file, picks).words)]
            return Outcome(Table(counted(len(words), "word"), ("Word",), words))
    return Outcome(_themes(request, picks))


def _entrants(source: Readable, picks: Picks) -> Table:
    roster = read_event_entrants(source, picks)
    headings = ("Name", "Division", roster.team_kind.title())
    used = [at for at in range(len(headings)) if any(each[at] for each in roster.entrants)]
    rows = [[each[at] for at in used] for each in roster.entrants]
    return Table(counted(len(rows), "player"), [headings[at] for at in used], rows)


def _themes(request: ListRequest, picks: Picks) -> Table:
    is_for_a_book = request.kind == "themes"
    themes = read_themes(
        request.source,
        picks if not is_for_a_book else None,
        wants_titles=is_for_a_book,
        unfiltered=request.unfiltered,
    )
    _note_strangers([entry.text for theme in themes for entry in theme.entries])
    title = counted(sum(len(theme.entries) for theme in themes), "word")
    title += f" in {counted(len(themes), 'list')}" * (len(themes) > 1)
    rows = [(theme.title, ", ".join(entry.text for entry in theme.entries)) for theme in themes]
    if any(theme.title for theme in themes):
        return Table(title, ("Title", "Words"), rows)
    return Table(title, ("Words",), [row[1:] for row in rows])


def _note_strangers(texts: list[str]) -> None:
    """A list that has been read back to its maker looks as if its spelling had been checked."""
    known = open_word_list(WordChoice(spelling="any")).judging

    def is_known(text: str) -> bool:
        parts = map(letters_in, re.split(r"[\s/-]+", re.sub(_SHORTENED, "", text)))
        return letters_in(text) in known or all(len(x) < 2 or x in known for x in parts)

    if strangers := [text for text in dict.fromkeys(texts) if not is_known(text)]:
        notify(f"Check the spelling of what is not in our dictionary: {short_list(strangers, 12)}.")
