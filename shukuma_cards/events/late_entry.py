"""What to tell an organiser who enters players in an event that may have some already."""

from collections.abc import Sequence

from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.messages import for_terminals, quoted, short_list
from shukuma_cards.notices import notify


def placed(entrant: Entrant, division: str, team: str, lineup: Lineup) -> Entrant:
    """In these, unless the list says otherwise, as `Tom Late, Junior` does with no headings."""
    name, *others = map(str.strip, entrant.name.split(","))
    divisions = {name_key(player.division) for player in lineup if player.division}
    teams = {name_key(player.team) for player in lineup if player.team}
    is_row = all(name_key(each) in divisions | teams for each in others)
    if name and is_row and not lineup.find(entrant.name):
        division = next((each for each in others if name_key(each) in divisions), division)
        team = next((each for each in others if name_key(each) in teams), team)
        entrant = entrant._replace(name=name)
    return Entrant(entrant.name, entrant.division or division, entrant.team or team)


def as_on_roster(given: Sequence[Entrant], lineup: Lineup) -> list[Entrant]:
    """A file that names everybody may have been made before a withdrawal or a change of name."""
    on_roster = {lineup.find(each.name): each.name for each in lineup.roster.entrants}
    marked = {lineup.find(each.name) for each in lineup.roster.absent} - on_roster.keys()
    found = [(entrant, lineup.find(entrant.name)) for entrant in given]
    if again := [quoted(entrant.name) for entrant, player in found if player in marked]:
        notify(f"Did not enter {short_list(again, 20)}. To do so, clear the mark in roster.csv.")
    named = {player for _, player in found}
    names_everybody = len(named - {None}) > 1  # Or was meant to.
    if names_everybody and (others := [each.name for each in lineup.playing if each not in named]):
        notify(
            f"Kept {short_list(others)}.",
            for_terminals(" To withdraw a player, use `shukuma event withdraw`."),
        )
    _note_new_groups(given, lineup)
    for entrant, player in found:
        if player and player not in marked:
            _note_differences(entrant, player, lineup)
    return [
        entrant._replace(name=on_roster.get(player, entrant.name))
        for entrant, player in found
        if player not in marked
    ]


def _note_new_groups(given: Sequence[Entrant], lineup: Lineup) -> None:
    """Juniors for Junior would make a division of one, with prizes of its own."""
    for field, what in (("division", "division"), ("team", lineup.roster.team_kind)):
        known = dict.fromkeys(filter(None, (getattr(player, field) for player in lineup)))
        for group in dict.fromkeys(filter(None, (getattr(entrant, field) for entrant in given))):
            if known and name_key(group) not in map(name_key, known):
                notify(
                    f"{quoted(group)} is a new {what}, beside {short_list(map(quoted, known))}. "
                    "If that is a slip, add those players again with the right one."
                )


def _note_differences(entrant: Entrant, player: Player, lineup: Lineup) -> None:
    name = quoted(entrant.name)
    if name_key(entrant.name) != name_key(player.name):
        notify(
            f"{name} is an earlier name of {quoted(player.name)}. For a newcomer, add an initial."
        )
    if lineup.ledger.account(player.name).is_withdrawn:
        notify(
            f"{name} has withdrawn.",
            for_terminals(" To bring them back, see `shukuma event withdraw`."),
        )
    for was, now in ((player.division, entrant.division), (player.team, entrant.team)):
        if was and now and name_key(was) != name_key(now):
            notify(
                f"{name} was entered already, and moves from {quoted(was)} to {quoted(now)}. If "
                f"they are two people, add this one again in {quoted(was)}, and the other with an "
                "initial."
            )


def note_left_out_of_groups(newcomers: Sequence[Player], lineup: Lineup) -> None:
    for field, what in (("division", "division"), ("team", lineup.roster.team_kind)):
        lacking = [quoted(player.name) for player in newcomers if not getattr(player, field)]
        if lacking and any(getattr(player, field) for player in lineup):
            notify(
                f"With no {what}, and so in no {what}'s table: {short_list(lacking, 20)}. To give "
                f"one, add them again with their {what}."
            )
