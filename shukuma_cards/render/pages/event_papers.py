"""What each of an event's players is given for a round: a card, and a scoresheet."""

from collections.abc import Sequence
from typing import NamedTuple

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.event import Event
from shukuma_cards.events.lineup import Lineup, Player
from shukuma_cards.events.roster import TEAM_KINDS
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.render.layout.blocks import Block, Frame, stack
from shukuma_cards.render.pages.cards import CardRun, card_copies, card_head
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.pages.key_page import hunt_pages
from shukuma_cards.render.pages.scoresheets import player_sheets
from shukuma_cards.render.parts.furniture import fields
from shukuma_cards.render.parts.names import joined

_NAME_FIELD, _NUMBER_FIELD = 0.74, 0.26  # As shares of the width.


def event_title(setup: PageSetup) -> str:
    return setup.title or setup.template.say("event.title")


class Papers(NamedTuple):
    setup: PageSetup
    event: Event
    arranged: Arrangements
    lineup: Lineup

    def pdf(self, rounds: Sequence[int], players: Sequence[Player]) -> bytes:
        """With no players, one master copy."""
        names = [self.event.round_name(self.setup.template, number) for number in rounds]
        title = event_title(self.setup) + f": {names[0]}" * (len(names) == 1)
        handout, frame = Handout(self.setup, title), self.setup.frame()
        players = players or [Player("")]
        groups = self._groups()
        fields_of = [self._whose(frame, player, groups) for player in players]
        for place, (number, name) in enumerate(zip(rounds, names, strict=True)):
            puzzle, terms = Puzzle(self.event.card(number)), self.event.terms
            run = CardRun(
                setup=self.setup,
                terms=terms,
                pages=hunt_pages(),
                players=[player.name for player in players],
                round_name=name,
                date=self.arranged.date,
                lines=False,
            )
            top = card_head(frame, run, puzzle, joined(frame.style.say("sheet.title"), run.date))
            for who, card in zip(fields_of, card_copies(frame, run, puzzle, place), strict=True):
                for pages in (card, player_sheets(frame, terms, stack([top, who]), in_event=True)):
                    handout.add(frame, pages)
                    if self.arranged.duplex:
                        handout.start_new_sheet()
        return handout.finish()

    def _groups(self) -> dict[str, str]:
        """The wording for each that the event has. With no roster, it may have either."""
        kind = self.lineup.roster.team_kind or TEAM_KINDS[0]
        labels = {"division": "results.division", "team": f"results.{kind}"}
        return {
            field: key
            for field, key in labels.items()
            if not self.lineup.has_roster or any(getattr(each, field) for each in self.lineup)
        }

    def _whose(self, frame: Frame, player: Player, groups: dict[str, str]) -> Block:
        style = frame.style
        rows = [
            [
                (style.say("page.name"), player.name, _NAME_FIELD),
                (style.say("sheet.sheet_number"), str(player.number or ""), _NUMBER_FIELD),
            ],
            [(style.say(key), getattr(player, f), 1 / len(groups)) for f, key in groups.items()],
        ]
        return stack(fields(style, frame.width, row) for row in rows if row)
