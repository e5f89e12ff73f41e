"""A user's word list: a word a line, several to a line, a table's column, or a Hunspell file."""

import re
from collections.abc import Iterator

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.decoding import Readable
from shukuma_cards.files.tables import Page, read_pages
from shukuma_cards.game.letters import fold, is_spellable
from shukuma_cards.game.names import tidy
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.messages import counted, quoted, short_list
from shukuma_cards.notices import notify

_HEADINGS = {
    "word": ("word", "words", "spelling", "spellings", "term", "entry", "lemma", "headword"),
    "other": (
        *("definition", "meaning", "clue", "hint", "note", "notes", "example", "translation"),
        *("frequency", "count", "rank", "level", "length", "points", "score", "id", "no", "number"),
        *("category", "topic", "theme", "week", "partofspeech", "pos"),
    ),
}
_BULLET = re.compile(r"^(?:[0-9]{1,4}[.)]\s*|[-•*]\s+)")


def read_words(path: Readable) -> set[str]:
    words, unspellable, too_long = set(), _Skipped(), _Skipped()
    for entry in _entries(path):
        word = fold(entry)
        if not is_spellable(word):
            unspellable.add(entry)
        elif len(word) > limits.WORD_LENGTH:
            too_long.add(entry)
        elif len(word) >= SHORTEST_WORD:
            words.add(word)
    if not words:
        raise ShukumaError(
            f"{path} has no usable words. Give a word a line, of 2 to {limits.WORD_LENGTH} "
            "letters, with no digits, spaces, hyphens or apostrophes."
        )
    unspellable.report(path, "with digits, spaces, hyphens, apostrophes or other signs")
    too_long.report(path, f"over the limit of {limits.WORD_LENGTH} letters")
    return words


def read_words_to_hide(path: Readable) -> list[str]:
    """Here every word matters, so one that can't be used is an error."""
    entries = list(dict.fromkeys(_entries(path)))
    if unusable := [
        quoted(entry)
        for entry in entries
        if not is_spellable(fold(entry))
        or not SHORTEST_WORD <= len(fold(entry)) <= limits.WORD_LENGTH
    ]:
        raise ShukumaError(
            f"{path}: can't hide {short_list(unusable, 20)}. A word is 2 to {limits.WORD_LENGTH} "
            "letters with no spaces, hyphens or digits. Respell or remove each; put # before a "
            "title."
        )
    if not entries:
        raise ShukumaError(f"{path} has no words. Give a word a line.")
    return sorted({fold(entry) for entry in entries})


class _Skipped:
    def __init__(self) -> None:
        self.count = 0
        self.examples: list[str] = []

    def add(self, entry: str) -> None:
        self.count += 1
        if len(self.examples) < 3:
            self.examples.append(quoted(entry))

    def report(self, path: Readable, why: str) -> None:
        if self.count:
            skipped = counted(self.count, "entry", "entries")
            notify(f"{path}: skipped {skipped} {why}, such as {short_list(self.examples)}.")


def _entries(path: Readable) -> Iterator[str]:
    pages = read_pages(path, limits.WORD_LIST_BYTES, "word list", limits.WORD_LIST_BYTES)
    tables = [table for page in pages if (table := _word_column(page)) is not None]
    if path.suffix.lower() == ".dic" and not tables:
        notify(f"{path} is a Hunspell dictionary: it holds stems only, without plurals or tenses.")
        tables = [_stems(page) for page in pages]
    for entries in tables or [_loose_entries(page) for page in pages]:
        yield from filter(None, entries)


def _word_column(page: Page) -> Iterator[str] | None:
    # WORD and MEANING are words too, so a row is a header only near the top, above like rows.
    opening = [line for (_, line), _ in zip(page.lines(), range(6), strict=False)]
    cells = [[cell.strip('" ') for cell in re.split("[,;\t|]", line)] for line in opening]
    for at, row in enumerate(cells):
        keys = {cell.casefold() for cell in row if cell}
        below = [cell for later in cells[at + 1 :] for cell in later if cell]
        is_table = keys & set(_HEADINGS["other"]) or not all(c.isalpha() for c in below + row)
        has_rows = below or (page.is_spreadsheet and len(keys) == 2)
        if len(keys) > 1 and keys & set(_HEADINGS["word"]) and is_table and has_rows:
            records = page.records(_HEADINGS, lambda found: "word" in found)
            return None if records is None else (record.cells["word"] for record in records)
    return None


def _stems(page: Page) -> Iterator[str]:
    for _, line in page.lines():
        if not line.strip().isdigit() and not line.startswith(("\t", "#")):
            yield re.split("[/\t]", line)[0].strip()


def _loose_entries(page: Page) -> Iterator[str]:
    for count, (_, line) in enumerate(page.lines()):
        if count == 0 and _is_heading(line, page):
            continue
        if line.isalpha():
            yield line
        elif not line.lstrip('" \t').startswith("#"):
            cells = [cell for cell in line.split(" #")[0].split("\t") if cell.strip()]
            if len(cells) > 1 and cells[0].strip(" .)").isdigit():
                del cells[0]
            for entry in re.split("[,;]", cells[0]) if cells else ():
                yield _BULLET.sub("", tidy(entry).strip('"“”')).strip()


def _is_heading(line: str, page: Page) -> bool:
    """A spreadsheet's column is headed Word. In a plain text file, WORD is a word."""
    heading = line.strip('",;\t ').casefold()
    return (heading in ("word", "words") and page.is_spreadsheet) or heading in ("word:", "words:")
