"""What the results have to say about a player, besides their figures."""

from collections.abc import Iterator

from shukuma_cards.events.entries import SheetId
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.messages import counted
from shukuma_cards.phrases import Phrase
from shukuma_cards.referee.results import NO_SHEET
from shukuma_cards.referee.standings import Overall, merit_of


def notes_on_players(judged: EventStandings) -> dict[str, list[str]]:
    """In rank order."""
    notes: dict[str, list[str]] = {total.player: [] for total in judged.totals}
    for name, player in judged.players.items():
        if player.is_withdrawn:
            notes[name].append(Phrase("Withdrawn.", "results.withdrawn"))
    for (number, name), points, why in judged.adjustments:
        signed, why = f"{points:+,}", why if why.endswith((".", "!", "?")) else f"{why}."
        english = f"Round {number}, adjusted by {signed}: {why}"
        notes[name].append(
            Phrase(english, "results.adjusted", round=number, points=signed, why=why)
        )
    for name, said in tie_breaks(judged).items():
        notes[name] += said
    return notes


def tie_breaks(judged: EventStandings) -> dict[str, list[Phrase]]:
    """For each player who was parted from another by a spare round, how they did in it."""
    said: dict[str, list[Phrase]] = {}
    for group in judged.ties:
        for name, number in _partings(judged, group, judged.tie_breaks):
            figure = figure_of(judged, SheetId(number, name))
            english = f"Tie broken by round {number}: {figure}."
            phrase = Phrase(english, "results.tie_broken", round=number, figure=figure)
            said.setdefault(name, []).append(phrase)
    return said


def _partings(
    judged: EventStandings, level: list[Overall], rounds: list[int]
) -> Iterator[tuple[str, int]]:
    if len(level) < 2 or not rounds:
        return
    by_rank: dict[int | None, list[Overall]] = {}
    for total in level:
        standing = judged.by_sheet.get(SheetId(rounds[0], total.player))
        by_rank.setdefault(standing.rank if standing else None, []).append(total)
    if len(by_rank) > 1:
        yield from ((total.player, rounds[0]) for total in level)
    for still_level in by_rank.values():
        yield from _partings(judged, still_level, rounds[1:])


def figure_of(judged: EventStandings, sheet_id: SheetId) -> Phrase:
    """The one that the variation goes by."""
    if not (standing := judged.by_sheet.get(sheet_id)):
        return NO_SHEET
    sheet = standing.sheet
    if judged.rules.variation == "longest":
        return Phrase(counted(sheet.longest, "letter"), "results.in_letters", letters=sheet.longest)
    if merit_of(sheet, judged.rules)[0] and sheet.words:
        return Phrase(counted(sheet.words, "word"), "results.in_words", words=sheet.words)
    return Phrase(counted(sheet.score, "point"), "results.in_points", points=sheet.score)
