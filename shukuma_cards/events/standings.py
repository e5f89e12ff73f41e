"""Scoring an event: each round under its own card, and then overall."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.event import Event
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.messages import Field, quoted, suggestion
from shukuma_cards.notices import notify
from shukuma_cards.referee.game import judge_lines
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.standings import Overall, Standing, overall, standings
from shukuma_cards.words.lexicon import Lexicon


@dataclass(frozen=True)
class EventStandings:
    games: dict[int, list[Standing]]
    """By round, tie-breaks included."""
    played: list[int]
    """The rounds that count and have sheets."""
    totals: list[Overall]
    divisions: dict[str, str]
    """By player."""
    missing: dict[int, list[str]]
    """By round, the players with no sheet."""

    def by_division(self) -> dict[str, list[tuple[int, Overall]]]:
        members: dict[str, list[Overall]] = {name: [] for name in self.divisions.values()}
        for total in self.totals:
            members[self.divisions[total.player]].append(total)
        return {name: ranked(group, lambda t: -t.rank) for name, group in members.items() if name}


def judge_event(
    event: Event,
    lexicon: Lexicon,
    roster: Sequence[Entrant],
    spoiled: Sequence[int],
    lines: Sequence[Line],
    only_round: int | None,
) -> EventStandings:
    counting, deciders = ([only_round], []) if only_round else _counting_rounds(event, spoiled)
    games = {}
    for number, written in sorted(_by_round(event, roster, lines).items()):
        if number in counting or number in deciders:
            referee = Referee(event.card(number), lexicon, event.rules)
            games[number] = standings(judge_lines(referee, written), event.rules)
    divisions = dict(roster) or {line.player: "" for line in lines}
    played = [number for number in counting if number in games]
    tie_breaks = [games[number] for number in deciders if number in games]
    totals = overall(list(divisions), [games[number] for number in played], event.rules, tie_breaks)
    missing = {}
    for number in counting:
        handed_in = {standing.sheet.player for standing in games.get(number, [])}
        missing[number] = [name for name in divisions if name not in handed_in]
    return EventStandings(games, played, totals, divisions, missing)


def _by_round(
    event: Event, roster: Sequence[Entrant], lines: Sequence[Line]
) -> dict[int, list[Line]]:
    """A row with no word is only the entry workbook's blank form, so it is no sheet."""
    spelt = {name_key(entrant.name): entrant.name for entrant in roster}
    by_round: dict[int, list[Line]] = {}
    for line in (line for line in lines if line.word):
        name = spelt.get(name_key(line.player)) if roster else line.player
        if name is None:
            raise ShukumaError(
                f"{line.place}: {quoted(line.player)} is not on the roster. "
                f"{suggestion(line.player, spelt.values())} Correct it, or add it to roster.csv."
            )
        number = 1 if line.round is None and len(event.numbers) == 1 else line.round
        if number is None:
            raise ShukumaError(
                f"{line.place}: this line has no round. Add a Round column, or ",
                Field("round_number", "N"),
                ".",
            )
        if number not in by_round:
            with blaming(line.place):
                event.card(number)
        by_round.setdefault(number, []).append(replace(line, player=name))
    return by_round


def _counting_rounds(event: Event, spoiled: Sequence[int]) -> tuple[list[int], list[int]]:
    """The rounds that count, and the spares left over to break ties."""
    for number in spoiled:
        with blaming("rulings.toml, spoiled"):
            event.card(number)
    sound = [number for number in range(1, len(event.numbers) + 1) if number not in spoiled]
    if len(sound) < len(event.cards):
        notify("A spoiled round has no spare card to replace it, so fewer rounds count.")
    return sound[: len(event.cards)], sound[len(event.cards) :]
