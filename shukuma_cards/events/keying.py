"""What a typist keys in: whose sheet it is, its lines, and its claimed total."""

import re

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.entries import Claim, TypedLine, figures_to_claim, require_rankable
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.game.rules import Rules
from shukuma_cards.look.template import require_short_title
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.referee.live import REF, turn_lines

_FIGURE = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})"
_NUMBERED = r"(?i)\b(?:team|player|pupil|student|table|group|pair|class|year|no\.?)$"
"""With no roster to go by, the number after such a word is part of the name."""
_EXAMPLES = {
    ("score",): ("the total", "340"),
    ("score", "words"): ("the total and then the words used", "1040 9"),
    ("longest", "score"): ("the letters in the longest word and then any total", "9 640"),
}


def is_figures(typed: str) -> bool:
    return bool(re.fullmatch(rf"{_FIGURE}(?: {_FIGURE})*", " ".join(typed.split())))


def how_to_claim(rules: Rules) -> str:
    """Once the player has been chosen."""
    what, figures = _EXAMPLES[figures_to_claim(rules)]
    return f"{what}{' alone' * figures.isdecimal()}, such as {figures}"


def how_to_name_and_claim(rules: Rules, *, has_roster: bool) -> str:
    what, figures = _EXAMPLES[figures_to_claim(rules)]
    naming, who = ("the sheet's number", "7") if has_roster else ("the name", "Ann")
    return f"{naming}, then {what}, such as {who} {figures}"


def claim_in(typed: str, rules: Rules) -> Claim:
    names, remedy = figures_to_claim(rules), f"Type {how_to_claim(rules)}."
    if not is_figures(typed) or len(typed.split()) > len(names):
        raise _no_claim(typed, how_to_claim(rules))
    figures = (int(each.replace(",", "")) for each in typed.split())
    return require_rankable(Claim(**dict(zip(names, figures, strict=False))), rules, remedy)


def claim_as_typed(claim: Claim | None, rules: Rules) -> str:
    figures = (getattr(claim, name, None) for name in figures_to_claim(rules))
    return " ".join(str(figure) for figure in figures if figure is not None)


def _no_claim(typed: str, how: str) -> ShukumaError:
    return ShukumaError(f"{quoted(typed)} is not a claim. Type {how}.")


def lines_in(typed: str, word_above: str) -> tuple[TypedLine, ...]:
    """A start alone is another find of the word above. The player's figures may follow."""
    parts: list[str] = typed.replace("/", " ").split()
    figures: list[int] = []
    while len(parts) > 1 and len(figures) < 2 and is_figures(parts[-1]):
        figures.insert(0, int(parts.pop().replace(",", "")))
    if word_above and all(REF.fullmatch(part) for part in parts):
        parts.append(word_above)
    with blaming("Not saved"):
        lines = [TypedLine.of(line) for line in turn_lines("", " ".join(parts))]
    return (TypedLine(*lines[0][:2], *figures),) if len(lines) == 1 else tuple(lines)


def player_and_figures(lineup: Lineup, typed: str, rules: Rules) -> tuple[Player, str]:
    """A name may end in a number, so the longest opening that names somebody is taken."""
    require_short_title(typed)
    parted = re.fullmatch(r"(.+?)(?: ?[:=]| [-–]) ?([0-9, ]*)", typed)
    words = typed.split()
    readings = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words), 0, -1)]
    readings = [(who, figures) for who, figures in readings if not figures or is_figures(figures)]
    if parted and not lineup.find(typed):
        readings = [(parted[1], parted[2])]
    for who, figures in readings:
        if len(found := lineup.matching(who)) == 1:
            return found[0], figures
        if found:
            choices = short_list((f"{each.number} {each.name}" for each in found), 12)
            raise ShukumaError(f"{quoted(who)} could be {choices}. Type more, or the number.")
    if not lineup.has_roster:
        for who, figures in reversed(readings):
            if not is_figures(who.lstrip("#")) and not (figures and re.search(_NUMBERED, who)):
                return lineup.admitted(who), figures
    how = how_to_name_and_claim(rules, has_roster=lineup.has_roster)
    for at in range(len(words) - 1, 0, -1):
        if len(lineup.matching(" ".join(words[:at]))) == 1:
            raise _no_claim(" ".join(words[at:]), how)
    hint = "Type the number on the sheet, or a few letters of the name."
    hint += f" For a claim, type {how}." * is_figures(typed)
    raise ShukumaError(f"Nobody is {quoted(readings[-1][0] if readings else typed)}. {hint}")
