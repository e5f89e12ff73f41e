"""Scoresheets typed as they were written: a name, then lines such as `B9 STAR 16 / 16`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.rosters import checked_name
from shukuma_cards.files.tables import Page, is_total, whole_number
from shukuma_cards.game.grid import tidy_ref
from shukuma_cards.game.letters import as_played
from shukuma_cards.game.names import tidy
from shukuma_cards.game.rules import word_score
from shukuma_cards.messages import quoted
from shukuma_cards.referee.plays import PASS, Line

_REF = r"[A-Z] ?[0-9]{1,2}(?![0-9])"
_STARTS = rf"(?P<starts>{_REF}(?:[ ,]+{_REF})*)"
_WORD = r"(?P<word>(?:[^\W\d]|[*?])(?:[^\W\d]|[*?'’\u0300-\u036f]|-(?=\w))*)"
_FIGURE = r"[0-9]+(?:[,.][0-9]{3})*"
_FIGURES = rf"(?:[ ,:=(-]+(?P<points>{_FIGURE})(?: ?pts)?(?:[ ,/=]+(?P<total>{_FIGURE}))?\)?)?\.?"
_PLAYS = [
    re.compile(form + _FIGURES, re.IGNORECASE)
    for form in (
        rf"{_STARTS}[ ,:.–-]*{_WORD}",
        rf"(?P<player>[^,]+), ?{_STARTS}, ?{_WORD}",
        rf"(?P<player>[^,]+), ?, ?{_WORD}",
    )
]
# These could as well be names: Table B2, Player 1, Alice.
_PLAYS_OR_NAMES = [
    re.compile(form + _FIGURES, re.IGNORECASE)
    for form in (
        rf"{_WORD}[ ,@]+(?:at |from )?{_STARTS}",
        rf"(?P<starts>\S*[0-9]\S*) {_WORD}",
        _WORD,
    )
]
_HEADER = re.compile(r"((start|(grid )?ref\w*|word|points|score|(running )?total)[ ,/]*){2,}", re.I)


@dataclass
class _Written:
    place: str
    text: str
    after_gap: bool
    play: re.Match[str] | None
    doubt: re.Match[str] | None


def read_paper(page: Page) -> Iterator[Line]:
    written = list(_written(page))
    _settle_doubts(written)
    player, round_number = page.title, None
    first_play = next((at for at, line in enumerate(written) if line.play), None)
    if first_play is None:
        return
    for at, line in enumerate(written):
        if line.play:
            player = (line.play.groupdict().get("player") or player).strip('" ')
            with blaming(line.place):
                yield from _lines(line.play, player, round_number, line.place)
        elif heading := re.fullmatch(r"round ?([0-9]{1,4}):?", line.text, re.IGNORECASE):
            round_number = int(heading[1])
        elif at > first_play and re.match(rf"{_REF}(?!.*:$)", line.text) and not line.after_gap:
            raise ShukumaError(
                f"{line.place}: can't read {quoted(line.text)}. Write a start and then one word, "
                "as in: B9 STAR 16 / 16. If this is a name, end it with a colon."
            )
        else:
            name = re.sub(r"(?i)^(name|player|team) ?: ?(?=.)", "", line.text).rstrip(": ")
            player = checked_name(name, line.place)
            if at > first_play:  # Above the first play, all but the last name are titles.
                yield Line(player, "", "", round_number, place=line.place)


def _written(page: Page) -> Iterator[_Written]:
    lines = list(page.lines())
    gaps = [number - before > 1 for (before, _), (number, _) in pairwise(lines)]
    double_spaced = len(gaps) > 2 and all(gaps)
    for (number, raw), gap in zip(lines, [True, *gaps], strict=False):
        text = tidy(re.sub("[\t;|]", ", ", raw.replace('"', ""))).strip(", ")
        text = re.sub(r"^([0-9]{1,3}[.)]|[-•]) ?(?=\D)", "", text)
        if len(text) > 400:
            raise ShukumaError(f"{page.place(number)}: the line is too long. Give one find a line.")
        if text.startswith("#") or not re.search(r"\w", text) or _HEADER.fullmatch(text):
            continue
        if is_total(text) and not text.isalpha() and "/" not in text:
            continue
        play = next(filter(None, (form.fullmatch(text) for form in _PLAYS)), None)
        doubt = next(filter(None, (form.fullmatch(text) for form in _PLAYS_OR_NAMES)), None)
        if doubt and (doubt["total"] or doubt["word"].upper() == PASS):
            play = play or doubt
        yield _Written(page.place(number), text, gap and not double_spaced, play, doubt)


def _settle_doubts(written: list[_Written]) -> None:
    """Tell a word with no start from a name, by its capitals, its figure and the gap above it."""
    plays = [line.play for line in written if line.play and line.play["word"].upper() != PASS]
    word_styles = {_style(play["word"]) for play in plays}
    name_style = None
    for line in written:
        if line.play:
            continue
        if not line.doubt or line.text.casefold().startswith("round "):
            name_style = name_style or _style(line.text)
            continue
        word, figure = line.doubt["word"], line.doubt["points"]
        style, has_start = _style(word), bool(line.doubt.groupdict().get("starts"))
        unlike_words = style not in word_styles if word_styles else style == "title"
        if has_start and (not line.after_gap or not unlike_words):
            line.play = line.doubt
        elif unlike_words or name_style is None or _too_few_points(word, figure):
            name_style = style
        elif style != name_style:
            line.play = line.doubt
        elif not line.after_gap:
            raise ShukumaError(
                f"{line.place}: {quoted(line.text)} could be a name or a word. Put a colon after "
                "a name, or the start before a word."
            )


def _too_few_points(word: str, figure: str | None) -> bool:
    """PLAYER 2 is a name, for no six-letter word scores 2."""
    return figure is not None and figure.isdigit() and 0 < int(figure) < word_score(len(word)) // 4


def _style(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "title"


def _lines(play: re.Match[str], player: str, round_number: int | None, place: str) -> list[Line]:
    word, written = as_played(play["word"]), play.groupdict().get("starts") or ""
    starts = re.findall(_REF, written, re.I) if re.fullmatch(_STARTS, written, re.I) else [written]
    points = whole_number(play["points"] or "", "points figure") if len(starts) == 1 else None
    total = whole_number(play["total"] or "", "total") if len(starts) == 1 else None
    return [Line(player, tidy_ref(s), word, round_number, points, total, place) for s in starts]
