"""One name on sheets may be two people, and two spellings may be one. Neither passes unsaid."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.sheets.evidence import Signed
from shukuma_cards.game.names import name_key
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line

_IF_TWO = "If they are two people, add an initial to one."


def by_player(signed: Sequence[Signed], picks: Picks, *, takes_turns: bool) -> list[Line]:
    """The lines, with one name for each player: as it first appears, and their group if need be."""
    keys = {name: name_key(name) for name in {each.line.player for each in signed}}
    alike: dict[str, list[Signed]] = {}
    for each in signed:
        alike.setdefault(keys[each.line.player], []).append(each)
    names = {key: _names(own, picks, takes_turns) for key, own in alike.items()}
    lines = []
    for line, _, group, *_ in signed:
        own = names[keys[line.player]]
        name = own.get("") or own.get(name_key(group))
        if name:
            lines.append(line if name == line.player else replace(line, player=name))
    return lines


def _names(signed: list[Signed], picks: Picks, takes_turns: bool) -> dict[str, str]:
    """By group, if that tells two people apart. Otherwise under the empty key."""
    name = signed[0].line.player
    played = [each for each in signed if each.line.word]
    groups = {name_key(group): group for group in dict.fromkeys(x.group for x in played) if group}
    rounds: dict[int | None, list[Signed]] = {}
    for each in played:
        rounds.setdefault(each.line.round, []).append(each)
    if len(groups) > 1:
        if any(len({name_key(x.group) for x in some} - {""}) > 1 for some in rounds.values()):
            return _parted(name, groups, played)
        notify(
            f"{quoted(name)} is under {_both(groups.values())}, and counts as one player. {_IF_TWO}"
        )
    spellings = {
        x.line.player.casefold().replace("’", "'"): x.line.player for x in reversed(signed)
    }
    if len(spellings) > 1:
        notify(f"{_both(reversed(spellings.values()))} count as one player. {_IF_TWO}")
    if len(codes := {x.code.casefold(): x.code for x in played if x.code}) > 1:
        raise ShukumaError(
            f"{played[-1].line.place}: {quoted(name)} is both {_both(codes.values())}. {_IF_TWO} "
            "If not, make those cells agree."
        )
    for number, some in rounds.items():  # A line with no round may be of any.
        _require_one_sheet(
            name, some + rounds.get(None, []) * (number is not None), picks, takes_turns
        )
    return {"": name}


def _parted(name: str, groups: dict[str, str], played: list[Signed]) -> dict[str, str]:
    for each in played:
        if not each.group:
            raise ShukumaError(
                f"{each.line.place}: there is a {quoted(name)} in {_both(groups.values())}. Say "
                "which this is."
            )
    names = {key: f"{name} ({group})" for key, group in groups.items()}
    notify(f"{played[0].page.file}: scored {_both(names.values())} as different players.")
    return names


def _require_one_sheet(name: str, signed: list[Signed], picks: Picks, takes_turns: bool) -> None:
    """Of one round."""
    pages = list(dict.fromkeys(each.page for each in signed))
    files = list(dict.fromkeys(page.file for page in pages))
    if len(files) > 1:
        notify(f"{quoted(name)} is in {_both(files)}, and both count for one player. {_IF_TWO}")
    elif len(pages) > 1 and not pages[0].is_picked:
        raise ShukumaError(
            f"{files[0]}: {quoted(name)} is on worksheets {_both(page.title for page in pages)}. "
            f"{_IF_TWO} If those are rounds, call them Round 1 and Round 2. Otherwise hide one",
            picks.to_read(pages[-1].title),
            ".",
        )
    elif len(pages) == 1 and not takes_turns and len(blocks := {x.block for x in signed} - {0}) > 1:
        notify(
            f"{pages[0].where}: {quoted(name)} has finds under lines "
            f"{short_list(sorted(blocks))}, and counts as one player. {_IF_TWO}"
        )


def _both(items: Iterable[str]) -> str:
    *others, last = [quoted(item, 80) for item in items]
    return f"{short_list(others)} and {last}"
