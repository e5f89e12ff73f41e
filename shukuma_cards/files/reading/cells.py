"""What a cell holds, by its look: a grid reference, a word, a name, a number or a date."""

import re
from collections.abc import Callable, Sequence

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Field, quoted

Row = tuple[int, list[str]]
Test = Callable[[str], bool]

DASHES = ("-", "–", "—")
FORMULA_SIGNS = ("=", "+", "-", "@")
BULLET = r"[-–•*·>▪◦●☐□\uf0a7\uf0b7]"
NUMBERING = rf"^(?:\(?#?[0-9]{{1,4}}[.):](?: *(?=\D)|$)|{BULLET}\s+|[a-z][.)] |o (?=[A-Z]))"
LABEL = r"[^\W\d][\w ]{0,20}:(?: |$)"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|(?:oct|nov|dec)(?:ober|ember)?)\b\.?"
)
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?"
_DATE = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
    rf"(?:[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,4}}"
    rf"|(?:{_DAY}[ -](?:of )?{_MONTH}|{_MONTH}[ -]{_DAY})(?:[ ,-]+[0-9]{{2,4}})?)"
)
_TIME = r"[0-9]{1,2}:[0-9]{2}[0-9:.]*(?: ?[ap]m)?(?: ?[a-z]{1,4}\b)?(?:[+-][0-9:]+)?"
MOMENT = rf"(?:{_DATE}(?:[ ,T]+{_TIME})?|{_TIME}(?:,? {_DATE})?)"
_FIGURE = r"\+?([0-9]{1,45}|[0-9]{1,3}(?:[,. '’][0-9]{3}){1,15})(?:[.,]0{1,2})?(?: ?p(?:oin)?ts?)?"
_ROUNDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
_LONGEST_JUDGED = 400


def _like(pattern: str) -> Test:
    """Compiled on first use, since most commands read no table."""
    pattern = f"(?i){pattern}"
    return lambda cell: len(cell) <= _LONGEST_JUDGED and bool(re.fullmatch(pattern, cell))


is_ref = _like(r"[A-K][ -]?[01]?[0-9](?:(?:[\s,;/&]|and)+[A-K][01]?[0-9])*")
is_date = _like(MOMENT)
is_number = _like(r"[-+]?[0-9][0-9,. '’]*(?:e[-+][0-9]+| ?(?:%|p(?:oin)?ts?))?")
is_address = _like(r"[^\s@]+@[^\s@]+\.\w+|https?://\S+|[+(0][0-9 ()-]{8,}")
is_word = _like(r"[*?_]*[^\W\d_](?:[^\W\d]|[*?'’\u0300-\u036f-])*\.?")
is_total = _like(r"(grand |sub ?)?(totals?|sum)\b[\s\d:=,.]*")
is_error = _like(r"#(?:N/A|NV|[A-Z]{3,8}[!?]|DIV/0!|¡[A-Z]{3,8}!)|Err:5[0-9]{2}")
is_no_score = _like(r"abs|absent|n/a|ill|dnp|did not play|\?+")
is_bullet = _like(BULLET)
is_yes_or_no = _like("y|yes|n|no|true|false|x|[✓✔☑✅✗✘❌]")


def is_name(cell: str) -> bool:
    """Whether it could be. Codes such as 5B and sentences could not."""
    cell = re.sub(r" <\S+@\S+>$", "", cell[:_LONGEST_JUDGED])
    words = cell.split()
    return (
        len(words) <= 7
        and any(map(_is_part_of_a_name, words))
        and not re.search("[:@=]", cell)
        and not (is_date(cell) or is_yes_or_no(cell) or is_error(cell))
    )


def _is_part_of_a_name(word: str) -> bool:
    is_spelt = any(map(str.isalpha, word)) and not any(map(str.isdigit, word))
    return is_spelt and (len(word) > 1 or not word.isascii())


def is_data(cell: str) -> bool:
    """What a heading seldom is."""
    return is_ref(cell) or is_number(cell) or is_date(cell) or is_address(cell)


def mostly(test: Test, cells: Sequence[str], share: float = 0.5) -> bool:
    return bool(cells) and sum(map(test, cells)) >= share * len(cells)


def is_numbering(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and all(c.strip("#.)") == str(n) for n, c in enumerate(cells, 1))


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "title"


def column_letter(at: int) -> str:
    return (column_letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)


def whole_number(text: str, what: str) -> int | None:
    """As spreadsheets write it in any country: 1024, 1,024, 1.024, 1 024 or 1024.00."""
    if not text or text in DASHES:
        return None
    if match := re.fullmatch(_FIGURE, text, re.IGNORECASE):
        return int(re.sub("[^0-9]", "", match[1]))
    raise ShukumaError(f"The {what} {quoted(text)} is not a whole number. Correct or clear it.")


def round_named(text: str) -> int | None:
    """In Round 2, R2, round two, 2nd round or Round 2 (Tuesday)."""
    words = "|".join(_ROUNDS + _ORDINALS)
    number = rf"([0-9]{{1,4}}|{words})(?:st|nd|rd|th)?"
    forms = rf"(?:\bround|\brnd|\brd|^r)[ _.:#-]*{number}\b|\b{number} round\b"
    if not (match := re.search(forms, text[:80].casefold())):
        return None
    written = match[1] or match[2]
    if written.isdigit():
        return int(written)
    return (_ROUNDS if written in _ROUNDS else _ORDINALS).index(written) + 1


def round_in_cell(text: str) -> int | None:
    """Under the heading Round, where a number is enough."""
    return round_named(f"round {text}") or round_named(text) or whole_number(text, "round")


def is_only_a_round(text: str) -> bool:
    """Round 2 or Round 2 (5 Jan), and not a sentence that speaks of one."""
    words = re.findall(r"[^\W_]+", re.sub(rf"(?i){MOMENT}", "", text[:200]))
    return round_named(text) is not None and len(words) <= 2


def checked_name(name: str, place: str | Field) -> str:
    if len(name) > limits.TITLE_LENGTH:
        raise ShukumaError(
            place,
            f": the name {quoted(name)} is over the limit of {limits.TITLE_LENGTH} "
            "characters. Shorten it.",
        )
    return name
