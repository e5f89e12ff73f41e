"""What the play page's script is told. scripts/unpacking.js reads it."""

import base64
import hashlib
import json
from collections.abc import Sequence
from typing import Any

from shukuma_cards.game.answer import route_of
from shukuma_cards.game.rules import HIGHEST_LIMIT, USUAL_LIMIT
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.look.template import PLACEHOLDER, Template
from shukuma_cards.puzzles.playable import Accepted, Playable, Sought
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.html.script import joined_script

_KEY_DIGITS = 16


def packed(data: object) -> str:
    """So that a page's source shows no answer, and no text can end its element."""
    return base64.b64encode(json.dumps(data, separators=(",", ":")).encode()).decode()


def script_wording(template: Template) -> dict[str, str]:
    """The phrases that the script names or picks among, with their values still to fill in."""
    script, picked = joined_script(), ("play", "verdicts", "card")
    return {
        key: template.say(key, **{each: f"{{{each}}}" for each in PLACEHOLDER.findall(text)})
        for table, phrases in template.wording.items()
        for name, text in phrases.items()
        if f'"{(key := f"{table}.{name}")}"' in script or table in picked
    }


def shared_data(template: Template, terms: Terms, *, is_listed: bool) -> dict[str, Any]:
    rules = terms.rules
    return {
        "wording": script_wording(template),
        "rules": {
            "variation": rules.variation,
            "limit": rules.limit,
            "minLength": rules.min_length,
            "maxFinds": rules.max_finds,
        },
        "usualLimits": USUAL_LIMIT,
        "highestLimits": HIGHEST_LIMIT,
        "parts": vars(template.card),
        "lowerCase": template.board.lower_case,
        "isListed": is_listed,
    }


def puzzle_data(puzzle: Playable) -> dict[str, Any]:
    return {
        "kind": puzzle.kind,
        "tiles": on_grid(puzzle.card.tiles),
        "difficulty": puzzle.difficulty,
        "isOpen": puzzle.is_open,
        "sought": list(map(_sought, puzzle.sought)),
        "words": _words(puzzle.accepted),
        "irregular": {
            each.word: sorted(others)
            for each in puzzle.accepted
            if (others := each.partners - {each.word + "S", each.word.removesuffix("S")})
        },
        "targets": puzzle.targets,
        "missed": puzzle.missed,
    }


def progress_key(data: dict[str, Any], shared: dict[str, Any]) -> str:
    """Progress follows a puzzle into another file, but not to other rules or words."""
    facts = [data["tiles"], data["sought"], data["words"], shared["rules"], shared["isListed"]]
    return hashlib.sha256(packed(facts).encode()).hexdigest()[:_KEY_DIGITS]


def _sought(sought: Sought) -> dict[str, Any]:
    return {
        "word": sought.answer.word,
        "route": route_of(sought.answer),
        "text": sought.text,
        "clue": sought.clue,
        "lengths": sought.lengths,
    }


def _words(accepted: Sequence[Accepted]) -> str:
    """Each is how many letters it shares with the one before, the rest, and then its marks."""
    pieces, before = [], ""
    for each in accepted:
        shared = len(before)
        while not each.word.startswith(before[:shared]):
            shared -= 1
        facts = {
            "s": each.word + "S" in each.partners,
            "p": bool(each.partners),
            "k": each.is_well_known,
            "m": each.is_masked,
            "u": not each.is_a_reading,
        }
        pieces.append(f"{shared}{each.word[shared:]}{''.join(filter(facts.get, facts))}")
        before = each.word
    return "".join(pieces)
