"""What each line of a typed-up paper sheet says, taken by itself."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.reading.cells import (
    BULLET,
    MOMENT,
    case_of,
    is_date,
    is_name,
    is_number,
    round_named,
    whole_number,
)
from shukuma_cards.files.reading.headings import vocabulary, words_in
from shukuma_cards.files.reading.pages import Page, is_remark
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.finds import Find, FindPhrase, has_start, read_finds
from shukuma_cards.files.sheets.paper_fields import fields_in, kind_of
from shukuma_cards.files.sheets.paper_looks import is_a_note
from shukuma_cards.files.sheets.paper_plays import read_play, unreadable
from shukuma_cards.game.names import tidy

_HEADINGS = vocabulary(
    "no # player name start grid ref reference word point pts score running total"
)
_STAMP = rf"(?i)^(?:\[{MOMENT}\] ?|{MOMENT}[ ,–-]+(?:from (?=.* to ))?(?=.*[:,]))"
_RULING = r"(?<!\S)__(?=\w+___)|_{3,}|\.{4,}|^[=~-]{2,}|[=~-]{2,}$"
_EMPHASIS = r"(?<!\S)(__|\*\*)([^\W_][^_*]*)\1(?![^\s:])"
_NUMBERING = (
    rf"^(?:\(?#?[0-9]{{1,3}}[.):]|#[0-9]{{1,3}}|{BULLET}+[ ,]|[-•]|\[[ xX]?\]|[a-z]\) |o,)[ ,]*"
    r"(?=[^0-9]|[0-9]+[A-Za-z]\b)"
)
_PLAIN = re.compile(
    r"([A-Ka-k]1?[1-9]|[A-Ka-k]10) ([A-Za-z]{2,32})(?: ([0-9]{1,9})(?: / ([0-9]{1,9}))?)?"
)
_LONGEST = 400


@dataclass
class Written:
    number: int
    text: str
    is_after_gap: bool = False
    phrase: FindPhrase | None = None
    is_a_play: bool = False
    """If not, a phrase is still in doubt, or has been found to be something else."""
    is_free: bool = False
    """With no label and no sure find, it could be a name."""
    ends_in_colon: bool = False
    labelled: dict[str, str] = field(default_factory=dict)
    """By the kind of field. A name that was left blank is empty."""
    round: int | None = None
    total: int | None = None
    is_stamped: bool = False
    """With the time, as a message is."""
    notes: list[str] = field(default_factory=list)


def written_lines(
    page: Page, lines: Iterable[tuple[int, str | Written]], evidence: Evidence
) -> list[Written]:
    """A table may have read some of them already."""
    lines = list(lines)
    gaps = [number - before > 1 for (before, _), (number, _) in pairwise(lines)]
    is_double_spaced = len(gaps) > 2 and all(gaps)
    written, is_ruled_off = [], False
    for (number, line), gap in zip(lines, [True, *gaps], strict=False):
        if isinstance(line, str) and is_remark(line):
            is_ruled_off = True
            continue
        with blaming(page.place(number)):
            written.append(read_line(number, line, evidence) if isinstance(line, str) else line)
        written[-1].is_after_gap = (
            (gap and not is_double_spaced) or is_ruled_off or written[-1].is_stamped
        )
        is_ruled_off = False
    return written


def read_line(number: int, typed: str, evidence: Evidence) -> Written:
    if plain := _PLAIN.fullmatch(typed):  # Most lines are, and a hall hands in thousands.
        start, word, *figures = plain.groups()
        points, total = (int(figure) if figure else None for figure in figures)
        phrase = FindPhrase([Find(start.upper(), word.upper(), points, total)], case_of(word), True)
        return Written(number, typed, phrase=phrase, is_a_play=True)
    if len(typed := tidy(re.sub(r"[\t;|][\t;| ]*", ", ", typed.replace('"', "")))) > _LONGEST:
        raise ShukumaError("The line is too long. Give one find a line.")
    text, stamps = re.subn(_STAMP, "", typed.replace(" ,", ",").strip(", "))
    text = re.sub(r"(?i) to (?:everyone|me|hosts?)\b.*?:", ":", text) if stamps else text
    text = re.sub(_NUMBERING, "", tidy(re.sub(_RULING, " ", re.sub(_EMPHASIS, r"\2", text)))).strip(
        ", "
    )
    written, words = Written(number, text, is_stamped=bool(stamps)), words_in(text)
    is_headings = len(words) > 1 and _HEADINGS.issuperset(words) and "word" in words
    if is_headings or is_date(text) or is_remark(text):
        return written
    if evidence.is_entered(text.removesuffix(":")):
        written.text, written.is_free = text.removesuffix(":"), True
    elif re.match(r"(?i)e\.g\.|example\b", text) and has_start(text):
        written.notes.append(text)
    elif fields := list(fields_in(text)):
        for label, value in fields:
            _read_field(written, label, value, evidence)
    else:
        _read_play(written, text, evidence)
        written.is_free = not written.is_a_play
    return written


def _read_play(written: Written, text: str, evidence: Evidence) -> None:
    if played := read_play(text, written.number, evidence):
        written.phrase, written.is_a_play = played.phrase, played.is_sure
        written.labelled |= {"player": played.player} if played.player else {}
        written.notes += played.notes


def _read_field(written: Written, label: str, value: str, evidence: Evidence) -> None:
    kind, whole = kind_of(label), f"{label}: {value}"
    if kind in ("player", "first", "last", "team", "members"):
        name, comma, more = re.split(r"(, (?=\S*[0-9]))|$", value, maxsplit=1)
        written.labelled[kind] = name
        written.labelled |= {"group": more} if comma and not is_date(more) else {}
        written.notes += [more] if comma else []
    elif kind == "round" and (number := round_named(f"{label} {value}")) is not None:
        written.round = number
        if round_named(label) is not None and value:
            written.notes.append(value)
    elif kind == "total" and is_number(value) and value.split()[0].replace(",", "").isdecimal():
        written.total = whole_number(value.split()[0].replace(",", "")[:40], "total")
    elif kind == "finds" and value:
        _read_play(written, value, evidence)
        written.is_a_play = bool(written.phrase)
        written.notes += [] if written.phrase else [whole]
    elif not kind:
        _read_unknown_field(written, label, value, evidence)
    elif kind != "finds" and not (kind == "date" and len(value.split()) < 5):
        written.labelled |= {kind: value} if kind == "group" and value else {}
        written.notes.append(whole)


def _read_unknown_field(written: Written, label: str, value: str, evidence: Evidence) -> None:
    """Its label is a name, if there are finds after it or nothing at all."""
    phrase = read_finds(value)
    finds = phrase.finds if phrase and not phrase.rest else []
    if not value:
        is_alone = written.text.rstrip(": ") == label and not is_a_note(label)
        written.text = label if is_alone else written.text
        written.is_free = written.ends_in_colon = is_alone
        written.notes += [] if is_alone else [label]
    elif is_name(label) and any(x.start or evidence.is_only_a_word(x.word) for x in finds):
        _read_play(written, value, evidence)
        if not written.phrase:
            raise unreadable(f"{label}: {value}")
        written.labelled["player"], written.is_a_play = label, True
    elif re.fullmatch(r"(?i)(player|team) ?[0-9]+", label) and is_name(value):
        written.labelled["player"] = value
    elif phrase and has_start(value):
        raise unreadable(f"{label}: {value}")
    else:
        written.notes.append(f"{label}: {value}")
