"""Finds as people write them: `B9 STAR 16 / 16`, `3. star (b9) ✓` or `B9 E14 STAR, C8 BOAT`."""

import re
from typing import NamedTuple

from shukuma_cards.files.reading.cells import case_of, whole_number
from shukuma_cards.game.grid import tidy_ref
from shukuma_cards.game.letters import as_played
from shukuma_cards.game.rules import word_score

_TOKEN = re.compile(
    r"(?P<r>(?<![^\W\d_])[A-Za-z] ?[0-9]{1,2}(?![0-9]))"
    r"|(?P<n>[0-9]+(?:[,.][0-9]{3}(?![0-9]))*)"
    r"|(?P<w>[*?_]*[^\W\d_](?:[^\W\d]|[*?'’\u0300-\u036f]|-(?=[^\W\d_]{2}))*)"
    r"|(?P<c>[,;])"
)
_TICKS = ("ok", "x", "v", "y", "tick", "yes", "correct")
_BESIDE_A_FIGURE = ("pt", "pts", "point", "points", "total", "score")
_BEFORE_A_START = ("at", "from", "start", "starts", "starting", "in", "on", "and", "also")


class Find(NamedTuple):
    start: str
    word: str
    points: int | None = None
    total: int | None = None


class FindPhrase(NamedTuple):
    finds: list[Find]
    case: str
    """That of its first word."""
    leads_with_start: bool
    rest: str = ""
    """What follows the finds, if it is not one."""


class _Token(NamedTuple):
    kind: str
    """r for a reference, w for a word, n for a number and c for a comma."""
    text: str
    at: int


def read_finds(text: str) -> FindPhrase | None:
    """As many as the text begins with. Words with no start need commas between them."""
    tokens = _without_padding(
        [_Token(m.lastgroup or "", m[0], m.start()) for m in _TOKEN.finditer(text)]
    )
    kinds = "".join(token.kind for token in tokens)
    leads = kinds.startswith("r")
    with_start = r"(?:rc?)+w" if leads else r"w(?:c?r)+"
    # In a list that mixes the two orders, a comma ends each find.
    forms = rf"(?:{with_start}|(?:^|(?<=c))(?:r+w|wr*)(?=n*(?:c|$)))(?:c?n){{0,2}}c*"
    finds: list[Find] = []
    end = 0
    for match in re.finditer(forms, kinds):
        if match.start() != end:
            break
        finds += _finds(tokens[end : match.end()])
        end = match.end()
    if not finds:
        return None
    first = next(token for token in tokens if token.kind == "w")
    return FindPhrase(
        finds, case_of(first.text), leads, text[tokens[end].at :] if tokens[end:] else ""
    )


def has_start(text: str) -> bool:
    return bool(re.search(r"\b[A-Ka-k]1?[0-9]\b", text))


def _without_padding(tokens: list[_Token]) -> list[_Token]:
    kept: list[_Token] = []
    has_word = False
    for at, token in enumerate(tokens):
        before = kept[-1].kind if kept else "c"
        if token.kind == "w":
            later = (
                t.kind for t in tokens[at + 1 : at + 5] if t.text.lower() not in _BEFORE_A_START
            )
            between_starts = token.text == "and" and not tokens[-1].text.islower()
            after = next(later, "")
            if between_starts and before == after == "r":
                continue
            if has_word and _is_padding(token.text, before, after, word_leads=kept[0].kind == "w"):
                continue
            has_word = True
        if not token.kind == before == "c":
            kept.append(token)
    return kept


def _is_padding(word: str, before: str, after: str, *, word_leads: bool) -> bool:
    """As in `STAR at B9, 16 points, ok`. AT and POINT can also be played."""
    lower, is_small = word.lower(), word.islower()
    if before == "r" and not word_leads:
        return False
    if lower in _TICKS:
        return not after and (before != "c" or len(word) == 1 or lower == "ok")
    if lower in _BESIDE_A_FIGURE:
        return is_small and "n" in (before, after)
    return lower in _BEFORE_A_START and word_leads and after == "r" and (before == "w" or is_small)


def _finds(tokens: list[_Token]) -> list[Find]:
    word = as_played(next(token.text for token in tokens if token.kind == "w"))
    starts = [tidy_ref(token.text) for token in tokens if token.kind == "r"] or [""]
    figures = [token.text for token in tokens if token.kind == "n"]
    if len(starts) > 1:  # One figure for several finds can't be checked line by line.
        return [Find(start, word) for start in starts]
    if len(figures) == 1 and _is_two_figures(figures[0], word):
        figures = figures[0].split(",", 1)
    points, total = (whole_number(each, "points figure") for each in [*figures, "", ""][:2])
    return [Find(starts[0], word, points, total)]


def _is_two_figures(figure: str, word: str) -> bool:
    """Points are a power of two, so 1,024 is one figure, and 128,128 is points and a total."""
    first, comma, _ = figure.partition(",")
    if not comma or len(figure) > 20 or not first.isdigit():
        return False
    return int(first) == word_score(len(word)) or int(re.sub(r"\D", "", figure)).bit_count() != 1
