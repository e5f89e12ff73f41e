"""Every word and clue that a book prints, with its pages, for proofreading."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from shukuma_cards.game.letters import letters_in
from shukuma_cards.words.themes import first_form

PROOF_HEADINGS = ("Word", "Clue", "Pages")
_COVER = 0  # As a page number.

Mentions = Mapping[tuple[str, str], Iterable[int]]


def proof_rows(inside: Mentions, on_cover: Mentions) -> list[tuple[str, str, str]]:
    """A row for each of a word's clues. Pages that have the word alone are in all its rows."""
    pages = {form: set(numbers) for form, numbers in inside.items()}
    for form in on_cover:
        pages.setdefault(form, set()).add(_COVER)

    # A theme's word is printed as it was typed, and in capitals on tiles.
    by_letters: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for word, clue in pages:
        is_plain = word.isupper() and word.isascii() and word.isalpha()
        by_letters[word if is_plain else letters_in(first_form(word))].append((word, clue))
    rows = []
    for letters, forms in sorted(by_letters.items()):
        if forms == [(letters, "")]:  # As nearly all are, in a book of thousands.
            rows.append((letters, "", _listed(pages[letters, ""])))
            continue
        bare = [form for form in forms if not form[1]]
        fuller = [form for form in forms if form[1] or form[0] != letters] or bare
        clued = {word for word, clue in fuller if clue}
        for word, clue in sorted(form for form in fuller if form[1] or form[0] not in clued):
            same = [(word, clue), *(form for form in bare if form[0] in (word, letters))]
            rows.append((word, clue, _listed(set[int]().union(*map(pages.__getitem__, same)))))
    return rows


def _listed(pages: set[int]) -> str:
    return ", ".join([str(page or "cover") for page in sorted(pages)])
