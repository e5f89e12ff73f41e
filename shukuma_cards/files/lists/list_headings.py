"""What each line of a typed list is: a heading, a note to the reader, or words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from shukuma_cards import limits
from shukuma_cards.files.lists.word_lines import TITLE, is_numbered
from shukuma_cards.files.lists.written_forms import head_and_note, parted, unmarked
from shukuma_cards.files.reading.cells import mostly
from shukuma_cards.files.reading.pages import Page, is_remark
from shukuma_cards.notices import notify

_LESSON = (
    r"(?i)\b(?:week|wk|lesson|unit|list|set|group|level|year|grade|term|stage|day|theme|puzzle)"
    r"(?: ?#?[0-9]| (?:one|two|three|four|five|six|seven|eight|nine|ten|beginning|commencing)\b)"
    r"|^(?:week of|w/[bc])\b"
)
_SUBHEADING = (
    r"(?i)(?:(?:extra|super) )?(?:challenge|bonus|extension|review|revision|extras?)"
    r"(?: words?| spellings?)?"
    r"|(?:(?:tricky|sight|high.frequency|hard(?:er)?|star|topic|core|basic|key|new"
    r"|common exception|spelling|vocabulary) )?words?(?: list| bank| to find)?"
)
_FIELD = r"(?=[A-Z])(?i:name|date|class|teacher|score|due|test|parent|signed)\b[\w' ]{0,15}[:_]"
_REMARK = (
    r"\*?(?:Note|Directions|Instructions|Rule|Focus|Pattern|Example|Tip|Remember|Source)s?: "
    r"|Look, (?i:say|cover)"
)
_INSTRUCTION = r"(?i)(?:learn|find|practi[sc]e|look|write|read|please|can you|here (?:is|are))\b.* "
_DRESSED = (
    r"\[(.+)\]|\*\*([^*]+)\*\*:?|[=*~-]{2,} *(.+?) *[=*~-]{2,}|(?i:theme|title|topic) ?: *(.+)"
)
_BARE_NUMBER = r"([0-9]{1,3})[a-z]? +(?=\S)"
_LONGEST_HEADING = 120
_FEWEST_IN_LIST = 3

# In words.
_LONGEST_PHRASE, _LONGEST_TITLE, _USUAL_PHRASE = 5, 8, 2.2


class _Look(NamedTuple):
    """A heading differs in one of these from the words beneath it."""

    is_marked: bool
    is_busy: bool
    """With several words, or a word and its meaning."""
    case: str


@dataclass
class ListLine:
    number: int
    text: str
    follows_gap: bool
    role: Literal["words", "heading", "subheading", "note"] = "words"
    follows_heading: bool = False

    @cached_property
    def look(self) -> _Look:
        text = unmarked(self.text[:200])
        is_busy = bool(re.search(r"[,;|\t]|  ", self.text) or head_and_note(text)[1])
        case = "lower" if not text[:1].isupper() else "upper" if text[1:].isupper() else "title"
        return _Look(is_numbered(self.text), is_busy, case)


def is_a_lesson(title: str) -> bool:
    return bool(re.search(_LESSON, title))


def list_lines(page: Page, *, wants_titles: bool) -> list[ListLine]:
    """In a book every list has a title, so less is needed to take a line for one."""
    lines = list(_by_their_own_signs(page, wants_titles or page.file.lower().endswith(".md")))
    for above, line in pairwise(lines):
        line.follows_heading = above.role in ("heading", "subheading")
    words = [line for line in lines if line.role == "words"]
    if len(words) < 2:
        return lines
    is_eager = wants_titles and not any(line.role == "heading" for line in lines)
    if sum(line.look.is_marked for line in words) * 5 >= len(words) * 2:
        _by_their_lack_of_a_number(words)
    else:
        _by_their_neighbours(words, is_eager=is_eager)
    if not any(line.role == "heading" for line in lines):
        _by_their_place(page, words, is_eager=is_eager)
    return lines


def _by_their_own_signs(page: Page, hashes_head: bool) -> Iterator[ListLine]:
    typed = {number: _bare(line, page) for number, line in page.lines()}
    are_numbered = mostly(lambda text: bool(re.match(_BARE_NUMBER, text)), [*typed.values()])
    for number, text in typed.items():
        page.use(number)
        follows_gap = number - 1 not in typed
        text = re.sub(f"^{_BARE_NUMBER}", r"\1. ", text) if are_numbered else text
        if text.startswith("#") and not is_numbered(text):
            if hashes_head and text.strip("# "):
                yield _heading(number, text.strip("# "), follows_gap)
        elif follows_gap and re.fullmatch(r"[-=~]{3,}", typed.get(number + 1, "")):
            yield _heading(number, text, follows_gap)
        elif not is_remark(text):
            yield from _read(
                ListLine(number, re.split(" #(?![0-9])", text)[0].strip(), follows_gap)
            )


def _bare(line: str, page: Page) -> str:
    """Less the tab after a bullet, and what a spreadsheet puts round a lone cell."""
    line = re.sub(r"^(\W|[0-9]+[.)])\t", r"\1 ", line.strip(" \t\xa0,;|"))
    if page.is_spreadsheet and len(line) > 1 and line[0] == line[-1] == '"':
        return line[1:-1].replace('""', '"')
    return line


def _heading(number: int, title: str, follows_gap: bool) -> ListLine:
    title = unmarked(title).rstrip(": ")
    if re.fullmatch(_SUBHEADING, title):
        return ListLine(number, title, follows_gap, "subheading")
    is_a_note = len(title) > limits.TITLE_LENGTH or re.match(_INSTRUCTION, title)
    return ListLine(number, title, follows_gap, "note" if is_a_note else "heading")


def _read(line: ListLine) -> list[ListLine]:
    number, text, gap = line.number, line.text, line.follows_gap
    label, rest, *_ = *re.split(r":\s+|\s[-–—]\s", unmarked(text), maxsplit=1), ""
    if re.match(_REMARK, text) or (re.match(_FIELD, text) and not rest[:1].islower()):
        line.role = "note"
    elif rest and _heads_its_own_line(label, rest, line):
        return [_heading(number, label, gap), ListLine(number, rest, False)]
    elif len(text) <= _LONGEST_HEADING and (dressed := re.fullmatch(_DRESSED, text)):
        return [_heading(number, next(filter(None, dressed.groups())), gap)]
    elif _is_a_sentence(line):
        line.role = "note"
    elif text.endswith(":") or _is_a_title(line):
        return [_heading(number, text, gap)]
    return [line]


def _heads_its_own_line(label: str, rest: str, line: ListLine) -> bool:
    """`Seaside: crab, shell, gull` does, and a word with its synonyms does not."""
    has_colon = label[:1].isupper() and f"{label}:" in line.text.replace("*", "")
    if re.fullmatch(_SUBHEADING, label):
        return has_colon and not line.look.is_marked
    return _is_a_row_of_words(rest) and (has_colon or is_a_lesson(label))


def _is_a_row_of_words(text: str) -> bool:
    sizes = [len(part.split()) for part in parted(text)]
    return len(sizes) >= _FEWEST_IN_LIST and sum(sizes) <= len(sizes) * _USUAL_PHRASE


def _is_a_title(line: ListLine) -> bool:
    """Week 5 is, wherever it stands, but a shopping list may be one of the words."""
    text, (head, note) = line.text, head_and_note(line.text)
    if line.look.is_marked or len(text) > _LONGEST_HEADING:
        return False
    if is_a_lesson(head):
        return not head.islower() or line.follows_gap or bool(re.match(_LESSON, head))
    if " " not in head or len(text.split()) > _LONGEST_TITLE or _is_a_row_of_words(text):
        return False
    stands_out = line.follows_gap and re.search(TITLE, text) and not (note and head.islower())
    return bool(stands_out or re.fullmatch(_SUBHEADING, text))


def _is_a_sentence(line: ListLine) -> bool:
    text = re.sub(r" ?\([^)]{0,200}\)", "", unmarked(line.text))
    head, note = head_and_note(text)
    if re.search(r"[|\t]|\S  ", line.text) or _is_a_row_of_words(text):
        return False
    words = len(head.split())
    if note:
        return words > _LONGEST_PHRASE and not is_a_lesson(head)
    if text.endswith(":"):
        return words > 2 * _LONGEST_PHRASE
    is_ended = text.endswith(tuple(".!?")) and text[0].isupper() and not text.istitle()
    return is_ended and words > (_FEWEST_IN_LIST if line.look.is_marked else 1)


def _by_their_lack_of_a_number(words: list[ListLine]) -> None:
    """Or of a bullet, in a list whose words have one."""
    for line, below in zip(words, [*words[1:], None], strict=True):
        if not (line.look.is_marked or line.follows_heading or _is_a_row_of_words(line.text)):
            heads = below and below.look.is_marked and (line is words[0] or line.follows_gap)
            line.role = "heading" if heads else "note"


def _by_their_neighbours(words: list[ListLine], *, is_eager: bool) -> None:
    looks = [line.look for line in words]
    has_groups = sum(line.follows_gap for line in words) * 2 < len(words)
    are_busy = sum(look.is_busy for look in looks) * 5 >= len(looks) * 3
    is_shouted = looks[0].case == "upper" and sum(x.case == "upper" for x in looks) * 4 <= len(
        looks
    )
    sure, unsure = list[ListLine](), list[ListLine]()
    for at, (line, below) in enumerate(pairwise(words)):
        opens, case = not at or (line.follows_gap and has_groups), line.look.case
        if line.look.is_busy or case == "lower":
            continue
        if below.look.is_busy and (are_busy or _is_a_row_of_words(below.text)):
            sure += [line] * (not at or line.follows_gap or is_eager)
        elif line.follows_heading or len(looks) - at <= 2:
            continue
        elif (is_shouted and case == "upper" and is_eager) or (
            opens and not mostly(case.__eq__, [look.case for look in looks[at + 1 : at + 8]])
        ):
            is_apart = " " in line.text or (below.follows_gap and has_groups)
            is_a_title = not at and (is_apart or re.search(TITLE, line.text))
            (sure if is_eager or is_a_title else unsure).append(line)
    # February may open a list of spellings, but not each of several.
    groups = sum(line.follows_gap for line in words)
    for line in sure + (unsure if len(sure + unsure) >= max(2, groups - 1) else []):
        line.role, line.text = "heading", unmarked(line.text)


def _by_their_place(page: Page, words: list[ListLine], *, is_eager: bool) -> None:
    """Several groups of lines that all look alike: the first of each may be its title."""
    places = [at for at, line in enumerate(words) if line.follows_gap or not at]
    firsts = [words[at] for at in places]
    are_groups = min(end - at for at, end in pairwise([*places, len(words)])) > _FEWEST_IN_LIST
    are_titles = mostly(lambda text: " " in text and text[0].isupper(), [x.text for x in firsts])
    is_plain = not any(line.look.is_busy or line.look.is_marked for line in firsts)
    if firsts[1:] and are_groups and is_plain and (is_eager or are_titles):
        notify(f"{page.where}: took the first line of each group for its title.")
        for line in firsts:
            line.role = "heading"
