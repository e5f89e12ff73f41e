"""Every word and clue that a book prints, with its pages, for proofreading."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from shukuma_cards.game.letters import letters_in
from shukuma_cards.words.themes import first_form

PROOF_HEADINGS = ("Word", "Clue", "Pages")
_COVER = 0  # As a page number.

Form = tuple[str, str]
"""A word as it is printed, and its clue or nothing."""
Mentions = Mapping[Form, Sequence[int]]
"""Each page once, and in order."""
Row = tuple[str, str, str]


def proof_rows(inside: Mentions, on_cover: Mentions) -> list[Row]:
    """A row for each of a word's clues. Pages that have the word alone are in all its rows."""
    pages = {**inside, **{form: [_COVER, *inside.get(form, ())] for form in on_cover}}
    # A theme's word is printed as it was typed, and in capitals on tiles.
    alone: dict[str, Sequence[int]] = {}
    by_letters: defaultdict[str, list[Form]] = defaultdict(list)
    for (word, clue), numbers in pages.items():
        if not clue and word.isupper() and word.isascii() and word.isalpha():
            alone[word] = numbers
        else:
            by_letters[letters_in(first_form(word))].append((word, clue))
    rows: list[Row] = []
    for letters in sorted([*alone, *by_letters.keys() - alone.keys()]):
        if letters in by_letters:
            rows += _rows(
                letters, by_letters[letters] + [(letters, "")] * (letters in alone), pages
            )
        else:  # As nearly all are, in a book of thousands.
            rows.append((letters, "", ", ".join(map(_name_of, alone[letters]))))
    return rows


def _rows(letters: str, forms: list[Form], pages: Mentions) -> Iterator[Row]:
    bare = [form for form in forms if not form[1]]
    fuller = [form for form in forms if form[1] or form[0] != letters] or bare
    clued = {word for word, clue in fuller if clue}
    for word, clue in sorted(form for form in fuller if form[1] or form[0] not in clued):
        same = [(word, clue), *(form for form in bare if form[0] in (word, letters))]
        numbers = sorted({page for form in same for page in pages[form]})
        yield word, clue, ", ".join(map(_name_of, numbers))


@cache
def _name_of(page: int) -> str:
    return "cover" if page == _COVER else str(page)
