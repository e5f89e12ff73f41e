"""Options that have no effect on clue puzzles."""

from shukuma_cards.jobs.no_effect import asks_for_workers, no_effect
from shukuma_cards.jobs.options import RuleOptions, WordOptions


def note_idle_on_clues(
    rules: RuleOptions, words: WordOptions, processes: int | None = None
) -> None:
    idle = [*rules.given(), *words.given("proper_names", "allow"), *asks_for_workers(processes)]
    no_effect(idle, "on clue puzzles")


def note_idle_on_own_clues(words: WordOptions) -> None:
    idle = words.given("vocabulary", "spelling", "word_file")
    no_effect(idle, "on the answers to your own clues, but only on the last words")
