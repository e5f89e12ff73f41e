"""Every word and clue that a book prints, with its pages, for proofreading."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from shukuma_cards.game.letters import letters_in
from shukuma_cards.words.themes import first_form

PROOF_HEADINGS = ("Word", "Clue", "Pages")
_COVER = 0  # As a page number.

Mentions = Mapping[tuple[str, str], Sequence[int]]


def proof_rows(inside: Mentions, on_cover: Mentions) -> list[tuple[str, str, str]]:
    """A row for each of a word's clues. Pages that have the word alone are in all its rows."""
    pages: dict[tuple[str, str], Sequence[int]] = dict(inside)
    for form in on_cover:
        pages[form] = [_COVER, *pages.get(form, ())]

    # A theme's word is printed as it was typed, and in capitals on tiles.
    by_letters: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for word, clue in pages:
        is_plain = word.isupper() and word.isascii() and word.isalpha()
        by_letters[word if is_plain else letters_in(first_form(word))].append((word, clue))
    rows = []
    for letters in sorted(by_letters):
        if (forms := by_letters[letters]) == [(letters, "")]:  # As nearly all of thousands are.
            rows.append((letters, "", _listed(pages[forms[0]])))
            continue
        bare = [form for form in forms if not form[1]]
        fuller = [form for form in forms if form[1] or form[0] != letters] or bare
        clued = {word for word, clue in fuller if clue}
        for word, clue in sorted(form for form in fuller if form[1] or form[0] not in clued):
            same = [(word, clue), *(form for form in bare if form[0] in (word, letters))]
            rows.append((word, clue, _listed([page for form in same for page in pages[form]])))
    return rows


def _listed(pages: Sequence[int]) -> str:
    return ", ".join(map(_name_of, sorted(set(pages)) if len(pages) > 1 else pages))


@cache
def _name_of(page: int) -> str:
    return "cover" if page == _COVER else str(page)
