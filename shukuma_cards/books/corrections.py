"""New clues for an edition's answers. Each puzzle keeps its board and its words."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from shukuma_cards.books.printed import Printed
from shukuma_cards.game.letters import fold
from shukuma_cards.messages import short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.clue_puzzle import Clue, CluePuzzle
from shukuma_cards.puzzles.kinds import CLUES, THEME
from shukuma_cards.words.clues import Clues

Key = TypeVar("Key")

_MOST_SLIPS = 10  # Any more words that the book lacks, and the file is a whole stock of clues.


def clues_in(printed: Printed) -> set[tuple[str, str]]:
    """With their words. They are no corrections, though the list for proofreading has them all."""
    clued = [*printed.puzzles.get(CLUES, ()), *filter(None, [printed.examples.get(CLUES)])]
    themed = (word for each in printed.puzzles.get(THEME, ()) for word in each.words)
    pairs = {(fold(answer.word), answer.clue) for each in clued for answer in each.clues}
    return pairs | {(fold(word.text), word.clue) for word in themed}


def corrected(puzzles: Mapping[Key, Any], corrections: Clues) -> dict[Key, Any]:
    def reworded(puzzle: CluePuzzle) -> CluePuzzle:
        new = corrections.by_word
        return puzzle._replace(
            clues=tuple(Clue(new.get(a.word, text), a) for text, a in puzzle.clues)
        )

    return {key: reworded(x) if isinstance(x, CluePuzzle) else x for key, x in puzzles.items()}


def note_corrections(puzzles: Iterable[Any], corrections: Clues) -> None:
    answers = {a.word for each in puzzles if isinstance(each, CluePuzzle) for _, a in each.clues}
    used, unused = (
        sorted(corrections.by_word.keys() & answers),
        corrections.by_word.keys() - answers,
    )
    said = f"has new clues for {short_list(used)}" if used else "changes no clue"
    notify(f"{corrections.file} {said}.")
    if len(unused) > _MOST_SLIPS:
        notify("An edition keeps its answers. For puzzles from your own words, make a new book.")
    elif unused:
        notify(f"No clue in the book is for {short_list(sorted(unused))}. Check the spelling.")
