import codecs
import csv

import pytest

from shukuma_cards.words.blocked import rude_line
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.lexicon import WordList

from support import CASES

OURS = WordList(WordChoice())
BLOCKED = codecs.decode((CASES / "blocked-words.rot13.txt").read_text(), "rot13").upper().split()


def test_the_shipped_edition_never_changes():
    assert OURS.fingerprint == "8684cd9b123ba126a99b02e4ca2d6f92b1c344ade01b8fab72d4dcf66e258f50"


@pytest.mark.parametrize(
    ("spelling", "present", "absent"),
    [
        ("gb", "COLOUR REALISE REALIZE", "COLOR"),
        ("us", "COLOR AXE GREY", "COLOUR"),
        ("ca", "COLOUR REALIZE AIRPLANE", "REALISE AEROPLANE"),
        ("au", "COLOUR REALISE AEROPLANE", "COLOR REALIZE AIRPLANE"),
        ("any", "COLOUR COLOR", "CS KB CSC DKL"),
    ],
)
def test_spellings(spelling, present, absent):
    lexicon = WordList(WordChoice(spelling=spelling)).judging
    assert all(word in lexicon for word in present.split())
    assert not any(word in lexicon for word in absent.split())


def test_vocabularies_nest():
    everyday, standard, full = (
        set(WordList(WordChoice(vocabulary=name)).listing.words.tolist())
        for name in ("everyday", "standard", "full")
    )
    assert everyday < standard < full
    assert 40_000 < len(everyday) < 50_000 < len(standard) < 110_000 < len(full)


def test_names_are_judged_but_not_listed():
    assert "LONDON" in OURS.judging and "LONDON" not in OURS.listing


def test_plural_pairs():
    with (CASES / "plural-pairs.tsv").open() as file:
        pairs = list(csv.DictReader(file, delimiter="\t"))
    partners = OURS.judging.plural_partners
    wrong = [
        pair
        for pair in pairs
        if {pair["other"] in partners(pair["word"]), pair["word"] in partners(pair["other"])}
        != {pair["barred"] == "yes"}
    ]
    assert len(pairs) > 20 and wrong == []


def test_blocked_words_are_never_listed_from_any_list():
    everything = WordChoice(spelling="any", vocabulary="full", proper_names=True)
    own = WordList(
        WordChoice(file="own"), {*BLOCKED, *(w + "S" for w in BLOCKED if len(w) < 5), "STAR"}
    )
    listing = WordList(everything).listing
    assert not any(word in listing for word in BLOCKED)
    assert all(word in listing for word in ("CLASS", "GRAPE", "COCKTAIL", "ASSESS"))
    assert own.listing.words.tolist() == [b"STAR"]
    assert all(word in own.judging for word in BLOCKED)


def test_rude_lines():
    three, four = (next(word for word in BLOCKED if len(word) == n) for n in (3, 4))
    assert rude_line(three.ljust(104, "Q")) == "A2 to A6"
    assert rude_line(four[::-1].ljust(104, "Q")) == "A8 to A2"
    assert rude_line(("*" + three[1:]).ljust(104, "Q")) is None
    assert rude_line("Q" * 104) is None
