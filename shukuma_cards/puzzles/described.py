"""What the kinds share when they describe a puzzle for JSON. docs/api.md lists the keys."""

from typing import Any

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.puzzles.cards import Puzzle

Described = dict[str, Any]


def card_described(kind: str, card: Card) -> Described:
    return {"kind": kind, "number": card.number, "seed": card.seed, "board": card.rows}


def path_described(answer: Answer) -> Described:
    return {"word": answer.word, "path": list(answer.path)}


def hunt_described(puzzle: Puzzle) -> Described:
    """The published game. An event's card has no grade and no words to find."""
    graded = puzzle.grade
    return card_described("shukuma", puzzle.card) | {
        "difficulty": graded and graded.difficulty,
        "targets": graded and list(graded.targets),
        "to_find": list(map(path_described, puzzle.to_find)),
    }
