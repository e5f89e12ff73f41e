"""Clue puzzles, for the cards job."""

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.clue_banks import open_clue_bank
from shukuma_cards.game.deal import numbers_from
from shukuma_cards.jobs.card_request import CardsRequest, Dealt, screened
from shukuma_cards.jobs.clue_options import note_idle_on_clues, note_idle_on_own_clues
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.source import Source
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.clue_puzzle import USUAL_DIFFICULTY
from shukuma_cards.puzzles.clues import described, fresh_puzzles, loose_puzzles
from shukuma_cards.render.pages.clue_cards import CLUES_ON_CARDS
from shukuma_cards.render.pages.kinds import CardPages


def pages(key: str) -> CardPages:
    return CLUES_ON_CARDS


def dealt(request: CardsRequest, source: Source, key: str, track: Track) -> Dealt:
    if source.event:
        raise ShukumaError(
            "Clues would give away words on an event's card. Give game numbers, or leave out ",
            Field("kind" if request.kind else "clues"),
            ".",
        )
    note_idle_on_clues(request.rules, request.words, request.processes)
    if request.clues is None:
        request.words.note_nothing_to_unfilter(source.terms.words)
    else:
        note_idle_on_own_clues(request.words)
    if key == "full":
        no_effect(["key"], "on clue puzzles, whose key is always whole")
    bank = open_clue_bank(request.clues, source.word_list().printing)
    difficulty, count = request.difficulty or USUAL_DIFFICULTY, request.count or 1
    if request.choice.cards:
        cards = screened(list(source.cards()), request.skip_rude)
        making, count = loose_puzzles(cards, difficulty, bank), len(cards)
    else:
        making = fresh_puzzles(numbers_from(request.start), source.seed, count, difficulty, bank)
    puzzles = list(track(making, count, "Setting clues"))
    return Dealt([puzzle.card for puzzle in puzzles], puzzles, puzzles, map(described, puzzles))
