"""Every clue that we ship."""

import re
from collections import Counter

from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.clues import gives_away, our_clues
from shukuma_cards.words.families import family_of
from shukuma_cards.words.word_list import WordList

from support import ROOT

CLUES = our_clues().by_word
ANY = WordList(WordChoice(spelling="any"))


def tokens(clue):
    return re.findall("[A-Z]+", clue.upper())


def test_they_are_for_familiar_words_and_for_all_of_the_childrens():
    children = WordList(WordChoice(spelling="any", vocabulary="children")).printing.words
    assert len(CLUES) >= 4_000 and all(len(word) >= 5 and word in ANY.printing for word in CLUES)
    assert {word.decode() for word in children.tolist() if len(word) >= 5} <= CLUES.keys()


def test_each_is_short_and_tidy():
    tidy = r"[A-Z0-9_“][A-Za-z0-9_ ,.:;?!()’“”…&%-]{2,39}"
    assert [clue for clue in CLUES.values() if not re.fullmatch(tidy, clue) or "  " in clue] == []
    assert all(clue.count("“") == clue.count("”") for clue in CLUES.values())


def test_none_gives_its_answer_away():
    assert gives_away("She runs fast", "RUNNING") and gives_away("By the hearth", "HEART")
    for word, clue in CLUES.items():
        assert not gives_away(clue, word), word
        for part in (part for part in tokens(clue) if len(part) > 3):
            rests = {word.removeprefix(part), word.removesuffix(part)} - {word}
            is_half = any(len(rest) > 2 and rest in ANY.printing for rest in rests)
            assert not (is_half or part[:5] == word[:5] or family_of(part) == word), word


def test_no_word_or_clue_comes_twice():
    lines = (ROOT / "shukuma_cards/words/data/clues.txt").read_text("utf-8").splitlines()[1:]
    assert [line.split()[0].rstrip("*") for line in lines] == sorted(CLUES)
    counts = Counter(re.sub(r"\W", "", clue.upper()) for clue in CLUES.values())
    assert [clue for clue, count in counts.items() if count > 1] == []


def test_they_read_in_britain_and_america_and_offend_nobody():
    british, american = (WordList(WordChoice(spelling=each)).judging for each in ("gb", "us"))
    used = {part for clue in CLUES.values() for part in tokens(clue) if len(part) > 2}
    assert [word for word in used if (word in british) != (word in american)] == []
    assert not used & blocked_words()
