"""In an event, a word that is allowed or denied is a ruling, and stands from then on."""

from pathlib import Path

from shukuma_cards.files import events
from shukuma_cards.jobs.options import WordOptions
from shukuma_cards.jobs.source import (
    Source,
)
from shukuma_cards.words.choice import WordChoice


def record_rulings(source: Source, words: WordOptions) -> Path | None:
    ruling = words.over(WordChoice())
    if source.event and (ruling.allow or ruling.deny):
        return events.record_rulings(source.files[0], ruling.allow, ruling.deny)
    return None
