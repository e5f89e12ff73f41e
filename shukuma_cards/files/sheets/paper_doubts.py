"""Telling a word with no start from a name: by its capitals, the gap above it, and the card."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import case_of, is_name
from shukuma_cards.files.reading.pages import Page
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import FindPhrase
from shukuma_cards.files.sheets.paper_lines import Written
from shukuma_cards.files.sheets.paper_looks import is_a_note, is_like_a_title
from shukuma_cards.game.rules import word_score
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import PASS


def in_doubt(page: Page, line: Written, *, or_a_note: bool = False) -> ShukumaError:
    other, remedy = (
        ("a note", "a note in brackets") if or_a_note else ("a word", "the start before a word")
    )
    return ShukumaError(
        f"{page.place(line.number)}: {quoted(line.text)} could be a name or {other}. Put a colon "
        f"after a name, or {remedy}."
    )


class _Setting(NamedTuple):
    """What stands around a line."""

    word_cases: set[str]
    name_above: str
    """Empty if it had a label, since then its look tells nothing of other lines."""
    is_named: bool
    has_plays: bool
    """Since that name."""
    is_followed: bool


def settle_doubts(page: Page, written: Sequence[Written], evidence: Evidence) -> None:
    """Make each line that could be either a play, or leave it free to be a name."""
    phrases = [(line.phrase, line.is_a_play) for line in written if line.phrase]
    cases = {p.case for p, is_sure in phrases if is_sure and p.finds[0].word != PASS}
    cases = cases or {p.case for p, _ in phrases if evidence.is_only_a_word(p.finds[0].word)}
    above = _Setting(cases or {"upper", "lower"}, "", False, False, False)
    for line, below in zip(written, [*written[1:], None], strict=False):
        if line.phrase and not line.is_a_play:
            setting = above._replace(
                is_followed=bool(below and below.phrase and not below.is_after_gap)
            )
            verdict = _is_a_play(line, line.phrase, setting, evidence)
            if verdict is None:
                raise in_doubt(page, line)
            line.is_a_play, line.is_free = verdict, not verdict
            is_long = len(line.text) > 3
            if line.is_free and setting.is_named and is_long and evidence.is_only_a_word(line.text):
                notify(
                    f"{page.place(line.number)}: did not take {quoted(line.text)} for a word. If "
                    "it is one, put its start before it."
                )
        if line.labelled.get("player") or line.labelled.get("team") or line.ends_in_colon:
            above = above._replace(name_above="", is_named=True, has_plays=line.is_a_play)
        elif line.is_a_play:
            above = above._replace(has_plays=True)
        elif (
            line.is_free
            and is_name(line.text)
            and not is_a_note(line.text)
            and not (above.is_named and is_like_a_title(line.text))
        ):
            above = above._replace(name_above=line.text, is_named=True, has_plays=False)


def _is_a_play(
    line: Written, phrase: FindPhrase, setting: _Setting, evidence: Evidence
) -> bool | None:
    """None if either is as likely."""
    find, is_like_words = phrase.finds[0], phrase.case in setting.word_cases
    is_word = evidence.is_only_a_word(find.word)
    if find.start:  # Table B2 or Team A1.
        if not is_like_words and (
            is_like_a_title(line.text) or re.match("(?i)team|player|pupil", line.text)
        ):
            return False
        return is_word or is_like_words or (setting.has_plays and not line.is_after_gap)
    if len(phrase.finds) > 1:  # One, Pupil
        playable = [evidence.is_playable(each.word) for each in phrase.finds]
        if phrase.case == "title":
            return all(playable) and (is_like_words or len(playable) > 2)
        return (all(playable) and "," in line.text) or (is_like_words and any(playable))
    if find.points is not None:  # PLAYER 2 is a name, for no six-letter word scores 2.
        if 0 < find.points < word_score(len(find.word)) // 4:
            return False
        if (is_word and is_like_words) or find.points == word_score(len(find.word)):
            return True
        if not is_like_words:
            return False
    if not setting.is_named:
        is_first_name = setting.is_followed and not setting.has_plays and phrase.case == "title"
        return (
            is_like_words
            and evidence.is_playable(find.word)
            and (is_word or setting.has_plays)
            and not is_first_name
        )
    if is_a_note(line.text) and not (is_like_words and evidence.is_playable(find.word)):
        return False
    return _is_a_lone_word(line, phrase, setting, evidence)


def _is_a_lone_word(
    line: Written, phrase: FindPhrase, setting: _Setting, evidence: Evidence
) -> bool | None:
    word = phrase.finds[0].word
    is_word, is_playable = evidence.is_only_a_word(word), evidence.is_playable(word)
    is_like_words = phrase.case in setting.word_cases
    is_in_names_case = bool(setting.name_above) and phrase.case == case_of(setting.name_above)
    is_like_names = is_in_names_case and " " not in setting.name_above
    is_only_a_name = evidence.is_a_name(word) and not is_playable
    if line.is_after_gap and setting.is_followed and setting.has_plays:  # It begins a block.
        if is_like_names or is_only_a_name or not (is_word or is_like_words):
            return False
        if is_like_words and is_in_names_case and not is_word:
            return False
        return (is_word and is_like_words and not is_in_names_case) or None
    if not is_like_words:
        is_a_short_name = is_like_names and len(word) < 4  # Nearly any short word is on a card.
        return is_word and not is_a_short_name and (not setting.is_followed or None)
    if is_word or not is_in_names_case or (is_playable and not is_like_names):
        return True
    if is_only_a_name or (line.is_after_gap and setting.has_plays):
        return False
    return not (setting.is_followed and setting.has_plays) or None
