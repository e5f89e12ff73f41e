"""Labelled fields on a paper sheet, as in `Name: Pupil One   Date: 5 Jan`."""

import re
from collections.abc import Iterator

from shukuma_cards.files.lists.name_columns import FIRST, LAST, PLAYER, TEAM, lists_members
from shukuma_cards.files.reading.headings import vocabulary, words_in
from shukuma_cards.files.sheets.finds import has_start
from shukuma_cards.game.rules import word_score

GROUPS = "class form school house club"
_FIELDS = vocabulary(
    f"{GROUPS} date day time game card puzzle board seed page sheet year age grade room table "
    "division teacher judge scorer marker marked checked signed signature initials score total "
    "subtotal sum points note comment nb ps best longest previous gain begun started example eg "
    "week venue event title difficulty start rank place bonus round used"
)
_FINDS = vocabulary("word answer find found my the i list")
_LITTLE = vocabulary("by of no number name")
_NAME = r"(?:(?:first|last|full|team|player|pupil|your|my) )?name(?: is)?|surname"
_BEFORE_A_FIGURE = "date|game|page|round|sheet|week|age|total|score|seed|card"
_FIGURE_AND_MORE = rf"(?i)(?:{_BEFORE_A_FIGURE}) #?[0-9].* [^\W\d]{{3}}"
_NEXT_LABEL = (
    r"(?i)[ ,;]+(?=(?:(?:first|last|team|running|previous|marked|checked) )?[^\W\d]+ ?:"
    rf"|date\b[ ,]*(?:\S*[0-9]|$)"
    rf"|(?:(?<=\S )|(?<=, ))(?:{_BEFORE_A_FIGURE}|class|year|room|table)\b[ ,#]*\S*[0-9])"
)


def fields_in(text: str) -> Iterator[tuple[str, str]]:
    """Each label and its value. None, unless the line begins with a label."""
    pair = _label_and_value(text)
    while pair:
        label, value = pair
        value, *rest = re.split(_NEXT_LABEL, f" {value}", maxsplit=1)
        yield label, value.strip(" ,:")
        pair = _label_and_value(rest[0]) or _first_word_and_rest(rest[0]) if rest else None


def kind_of(label: str) -> str:
    """What the field gives. `other` is nothing that we want, and an unknown label gives ""."""
    words = words_in(label)
    for role in (FIRST, LAST, TEAM, PLAYER):
        if role.is_plainly(re.sub("(?i)^my ", "", label)):
            return "members" if lists_members(label) else role.name
    if words and _FINDS.issuperset(words):
        return "finds"
    if words[:1] == ["round"]:
        return "round"
    if len(words) == 1 and words[0] in vocabulary(GROUPS):
        return "group"
    if words in (["date"], ["time"]):
        return "date"
    if words and {"total", "score", "final", "grand", "my"}.issuperset(words):
        return "total"
    # Table 3 may be who is playing, and so may Ann Page.
    is_known = not _FIELDS.isdisjoint(words) and (_FIELDS | _FINDS | _LITTLE).issuperset(words)
    return "other" if is_known or words[:1] == ["page"] else ""


def _label_and_value(text: str) -> tuple[str, str] | None:
    if _is_a_label_played(text):
        return None
    if match := re.fullmatch(rf"(?i)({_NAME})(?:[ ,=–-]+(.*))?", text):
        return match[1], match[2] or ""
    match = re.fullmatch(r"([^:,]{1,60}?) ?:[ ,]*(.*)", text) or re.fullmatch("(.{1,200}):()", text)
    # In `Round 2 Name: Pupil One` the colon belongs to the second field.
    if match and not _is_a_find(*match.groups()) and not re.match(_FIGURE_AND_MORE, match[1]):
        return match[1], match[2]
    match = re.fullmatch(r"(\w+)(?:( ?[,=] ?| [-–] )| #?(?=[0-9]))(.*)", text)
    if not match or has_start(match[3]):
        return None
    label, parting, value = match.groups()
    if parting:  # As the cells of a row are.
        is_a_field = kind_of(label) not in ("", "finds") and not text.isupper()
    else:
        is_a_field = bool(re.fullmatch(f"(?i){_BEFORE_A_FIGURE}", label))
    return (label, value) if is_a_field else None


def _is_a_label_played(text: str) -> bool:
    """NAME and DATE are words too, and then have a start or their own points after them."""
    match = re.fullmatch(
        r"([A-Za-z]+)(?:[ ,]+([A-Ka-k]1?[0-9])\b.*| ([0-9]{1,9})( ?/ ?[0-9]+)?)?", text
    )
    if not match:
        return False
    word, start, points, total = match.groups()
    if start or total:
        return bool(start) or word.upper() != "PAGE"
    is_a_total = word.upper() in ("TOTAL", "SCORE")
    is_scored = not points or (int(points) == word_score(len(word)) and not is_a_total)
    return is_scored and not word.istitle()


def _first_word_and_rest(text: str) -> tuple[str, str]:
    label, _, value = text.replace(",", " ", 1).partition(" ")
    return label, value


def _is_a_find(label: str, value: str) -> bool:
    """`C2: WATERED` and `WATERED: C2` are, and `Room: B2` is not."""
    if re.fullmatch(r"(?i)[a-z][0-9]{1,2}", label):
        return bool(value)
    is_starts = re.fullmatch(r"(?i)(?:[a-k][0-9]{1,2}\b\W*)+[0-9 /]*", value)
    return bool(is_starts) and (label.isupper() or label.islower() or not kind_of(label))
