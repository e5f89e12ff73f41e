"""A new kind is a row of KINDS and two modules. Here one is added that way."""

import sys
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from shukuma_cards import write_book
from shukuma_cards.puzzles.hiding import hide_words
from shukuma_cards.puzzles.kinds import KINDS, Kind, KindFacts, kind_named
from shukuma_cards.render.layout.blocks import anchor, paragraph, stack
from shukuma_cards.render.pages.kinds import BookPages, all_alike, book_pages
from shukuma_cards.render.parts.board import centred_board
from shukuma_cards.render.parts.leaf import Leaf

from support import texts


@dataclass(frozen=True)
class StoredTheme:
    number: int
    word: str


def hidden(number, word):
    return hide_words([word], str(number)), StoredTheme(number, word)


def page(frame, place, puzzles):
    card = puzzles[place][0][0]
    board = centred_board(frame, card.tiles, frame.height / 2)
    return stack(
        [anchor(f"puzzle-{place}"), board, paragraph(card.words[0], frame.style.body, frame.width)]
    )


def answer_cell(puzzle, place, frame):
    (_, (answer,)), _ = puzzle
    return paragraph(f"{answer.word} from {answer.path[0]}", frame.style.body, frame.width)


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_keeps_to_the_protocol(name):
    wanted = [each for each in (*vars(Kind), *Kind.__annotations__) if not each.startswith("_")]
    assert "restore" in wanted and all(hasattr(kind_named(name), each) for each in wanted)
    assert isinstance(book_pages(name), BookPages)


def test_a_new_kind_goes_in_a_book_and_its_edition_with_no_other_change(monkeypatch):
    words = {2: "OTTER", 3: "BADGER"}
    kind = SimpleNamespace(
        STORED=StoredTheme,
        choose=lambda difficulties, numbers, _: dict.fromkeys(islice(numbers, len(difficulties))),
        make=lambda numbers, *_: [hidden(number, words[number]) for number in numbers],
        example=lambda _: None,
        store=lambda puzzle: puzzle[1],
        restore=lambda stored, _: [hidden(each.number, each.word) for each in stored],
        words_in=lambda puzzle: puzzle[0][0].words,
    )
    pages = BookPages(
        puzzle_leaves=lambda frame, _, places, title: [
            Leaf(partial(page, frame, place), title) for place in places
        ],
        answers=all_alike(lambda _: (2, 2), lambda _: [answer_cell]),
        answer_note="key.hidden",
    )
    monkeypatch.setitem(KINDS, "animals", KindFacts("animals", uses_word_list=True))
    monkeypatch.setitem(sys.modules, "shukuma_cards.puzzles.animals", kind)
    monkeypatch.setitem(
        sys.modules, "shukuma_cards.render.pages.animals", SimpleNamespace(IN_BOOKS=pages)
    )

    write_book({"seed": "s", "sections": [{"count": 1}, {"count": 2, "kind": "animals"}]}, "a.pdf")
    book = " ".join(texts("a.pdf"))
    assert "Game #001" in book and "Puzzles 2 to 3" in book
    assert all(book.count(word) == 2 and f"{word} from" in book for word in words.values())
    words.clear()
    write_book("a.edition.toml", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
