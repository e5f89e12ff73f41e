"""The finds on one line of a paper sheet, and any name before them or note beside them."""

import re
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import case_of, is_name
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import FindPhrase, has_start, read_finds
from shukuma_cards.game.grid import tidy_ref
from shukuma_cards.messages import quoted
from shukuma_cards.referee.plays import PASS

_BRACKETED = r"[(\[]([^()\[\]]*)[)\]]"
_PART_OF_A_FIND = r"(?i)(?:[a-z]?[0-9]|pts|points|and|\W)+"
_TICK = r"(?i)\W*|ok|x|v|tick|yes|correct"


class Played(NamedTuple):
    phrase: FindPhrase
    is_sure: bool
    """Table B2 and Rose could as well be names."""
    player: str = ""
    notes: tuple[str, ...] = ()


def read_play(text: str, number: int, evidence: Evidence) -> Played | None:
    """A line that seems to hold a find, and can't be read, is never passed over."""
    text = evidence.closed_up(text)
    asides = [a for a in re.findall(_BRACKETED, text) if not re.fullmatch(_PART_OF_A_FIND, a)]
    bare = re.sub(_BRACKETED, lambda match: " " if match[1] in asides else match[0], text).strip()
    bare = re.sub(r"^[0-9]{1,3}[ ,]+(?=.*\b[A-Za-z][0-9])", "", bare)
    player, phrase = "", read_finds(bare)
    if not (phrase and phrase.leads_with_start) and (named := _after_a_name(bare, evidence)):
        player, phrase = named
    phrase = phrase or _with_odd_start(bare, number) or _spaced_words(bare, evidence)
    if not phrase:
        _require_no_find(bare, evidence)
        return None
    last, starts = phrase.finds[-1], {find.start for find in phrase.finds} - {""}
    is_sure = phrase.leads_with_start or len(starts) > 1 or last.total is not None
    is_sure = is_sure or bool(player) or last.word == PASS
    notes = [aside for aside in asides if not re.fullmatch(_TICK, aside)]
    if phrase.rest:
        if not (is_sure or last.start or last.points):
            _require_no_find(bare, evidence)
            return None
        _require_a_note(phrase, bare, evidence)
        notes.append(phrase.rest)
    return Played(phrase, is_sure, player, tuple(notes))


def _after_a_name(text: str, evidence: Evidence) -> tuple[str, FindPhrase] | None:
    """Pupil One, B9, STAR"""
    if (match := re.fullmatch(r"([^,]+), ?, ?(.+)", text)) and not has_start(match[1]):
        phrase = read_finds(match[2])
        return (match[1].strip(), phrase) if phrase else None
    for parting in (r" ?, ?| [-–—] ", r" (?=[A-Ka-k]1?[0-9]\b)"):
        name, *rest = re.split(parting, text, maxsplit=1)
        phrase = read_finds(rest[0]) if rest else None
        if not phrase or not is_name(name) or has_start(name):
            continue
        is_one_find = len(phrase.finds) == 1 and phrase.leads_with_start and not phrase.rest
        if "," in parting:
            is_unlike = " " in name or (name.istitle() and phrase.case != "title")
            is_listed = "," in text  # After a dash, a word may be part of the name.
            is_words = all(
                x.start or (is_listed and evidence.is_only_a_word(x.word)) for x in phrase.finds
            )
            is_a_word = evidence.is_only_a_word(name) and case_of(name) == phrase.case
            if (is_one_find or (is_unlike and is_words)) and not is_a_word:
                return name, phrase
        elif is_one_find and name.istitle() and (" " in name or evidence.is_a_name(name)):
            return name, phrase
    return None


def _with_odd_start(text: str, number: int) -> FindPhrase | None:
    """9B STAR has a start back to front, 3 STAR a number, and 89 STAR a slip for the judge."""
    match = re.fullmatch(r"(\S*[0-9]\S*?),? (.+)", text)
    phrase = read_finds(match[2]) if match else None
    if not match or not phrase or phrase.rest or len(phrase.finds) > 1 or phrase.finds[0].start:
        return None
    is_numbering = match[1].isdecimal() and int(match[1][:9]) <= number
    start = "" if is_numbering else tidy_ref(match[1])
    return phrase._replace(finds=[phrase.finds[0]._replace(start=start)])


def _spaced_words(text: str, evidence: Evidence) -> FindPhrase | None:
    words = text.split()
    is_words = all(map(evidence.is_playable, words)) and any(map(evidence.is_only_a_word, words))
    # With six blanks, nearly any short word is on the card.
    is_a_sentence = text.istitle() or any(len(word) < 3 or word == "the" for word in words)
    return read_finds(", ".join(words)) if is_words and not is_a_sentence else None


def _require_no_find(text: str, evidence: Evidence) -> None:
    if re.fullmatch(r"(?i)(?:[a-k]1?[0-9]\W*)+", text):
        raise ShukumaError(f"The start {quoted(text)} has no word. Add it, or clear it.")
    if has_start(text) and any(map(evidence.is_only_a_word, re.findall(r"[^\W\d_]{3,}", text))):
        raise unreadable(text)


def _require_a_note(phrase: FindPhrase, text: str, evidence: Evidence) -> None:
    """C2 WATER ED is no find with a note after it."""
    word, rest = phrase.finds[-1].word, phrase.rest
    more = re.findall(r"[^\W\d_]+", rest)
    if not more or has_start(rest) or evidence.is_playable(word + more[0]):
        raise unreadable(text)
    is_set_apart = re.search(r"[^\w\s] ?$", text[: text.rfind(rest)])
    is_like_a_word = case_of(rest) == phrase.case and (len(more) == 1 or phrase.case == "upper")
    if is_like_a_word and not is_set_apart:
        raise unreadable(text)


def unreadable(text: str) -> ShukumaError:
    return ShukumaError(
        f"Can't read {quoted(text)}. Write a start and then one word, as in: B9 STAR 16 / 16. "
        "End a name with a colon, and put a note in brackets."
    )
