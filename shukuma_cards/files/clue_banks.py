"""Opening the clues that a request names."""

from collections.abc import Collection
from pathlib import Path

from shukuma_cards.puzzles.clue_bank import ClueBank
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.clues import Clues, our_clues
from shukuma_cards.words.lexicon import Lexicon


def open_clue_bank(file: str | None, printing: Lexicon) -> ClueBank:
    clues = our_clues() if file is None else open_clues(Path(file), printing.choice)
    return ClueBank(clues, printing)


def open_clues(file: Path, choice: WordChoice, known: Collection[tuple[str, str]] = ()) -> Clues:
    from shukuma_cards.files.lists.clue_tables import read_clues  # Slow, and seldom wanted.

    return read_clues(file, unfiltered=choice.unfiltered, known=known)
