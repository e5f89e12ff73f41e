"""Opening the word list that a choice names. Apart from its reader, which needs no NumPy."""

from functools import lru_cache
from pathlib import Path

from shukuma_cards.files.word_lists import read_words
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.lexicon import WordList


def open_word_list(choice: WordChoice) -> WordList:
    return _ours(choice) if choice.file is None else WordList(choice, read_words(Path(choice.file)))


# A program may call one job after another, and ours never changes between them.
_ours = lru_cache(maxsize=4)(WordList)
