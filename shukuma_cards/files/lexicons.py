"""Opening the word list that a choice names. Apart from its reader, which needs no NumPy."""

import csv
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import NamedBytes, loaded
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.word_list import WordList


def open_word_list(choice: WordChoice) -> WordList:
    return _ours(choice) if choice.file is None else own_word_list(choice, load_list(choice.file))


def load_list(name: str) -> NamedBytes:
    return loaded(Path(name), limits.WORD_LIST_BYTES, "word list")


def own_word_list(choice: WordChoice, file: NamedBytes) -> WordList:
    """With a fingerprint, it is read in whichever way gives that."""
    # Slow to import, and most jobs use our own list.
    from shukuma_cards.files.lists.word_lists import read_words
    from shukuma_cards.files.lists.words_in_format_1 import words_in_format_1

    picks = Picks(choice.columns or (), choice.worksheets or (), "words_")
    try:
        with gathering_notices() as notices:
            words, rude = read_words(file, picks)
            picks.require_met()
            word_list = WordList(choice, words, rude)
    except ShukumaError:
        with suppress(ShukumaError, csv.Error):
            if choice.fingerprint:
                return WordList(choice, words_in_format_1(file))
        raise
    for notice in notices:
        notify(notice)
    return word_list


# A program may call one job after another, and ours never changes between them.
_ours = lru_cache(maxsize=4)(WordList)
