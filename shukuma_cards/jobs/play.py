"""Set up a game to play, or find the one to resume."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.decoding import Readable
from shukuma_cards.files.rosters import checked_name, read_roster
from shukuma_cards.files.saved_games import companion, read_saved
from shukuma_cards.files.word_lists import open_word_list
from shukuma_cards.game.names import name_key, tidy
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.play_session import PlaySession
from shukuma_cards.jobs.source import open_source
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.choosing import fresh_cards
from shukuma_cards.referee.live import SavedGame


@dataclass(frozen=True, kw_only=True)
class PlayRequest:
    choice: CardChoice = CardChoice()
    """With no card, a fresh number is drawn."""
    difficulty: str | None = None
    player: tuple[str, ...] = ()
    """Names, in turn order. Those on the roster follow."""
    players: Readable | None = None
    output: Path | None = None
    """The sheet that saves each play."""
    resume: Path | None = None
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()


class OpenGame(NamedTuple):
    session: PlaySession
    is_freshly_drawn: bool


@job
def open_game(request: PlayRequest, track: Track = untracked) -> Outcome[OpenGame]:
    resume, output, named = request.resume, request.output, bool(request.choice.cards)
    if not resume and not named and output and companion(output).exists():
        resume = output
    if resume:
        saved = read_saved(resume)
        word_list = open_word_list(request.words.over(saved.words))
        return Outcome(OpenGame(PlaySession(resume, saved, word_list, []), False))

    names = _names(request)
    source = open_source(request.choice, request.rules, request.words)
    word_list, rules = open_word_list(source.terms.words), source.terms.rules
    if named:
        card = source.only_card()
    else:
        (card,) = fresh_cards(source.seed, 1, request.difficulty, word_list.listing, 1, track)
    if len(names) > 1 and not request.rules.mode and not source.event:
        rules = replace(rules, mode="board")
    fresh = SavedGame(players=names, card=card, rules=rules, words=source.terms.words)
    path = output_path(output, f"game-{card.code.lstrip('#') or source.files[0].stem}", ".csv")
    path, saved = _place_for(path, fresh, bool(output))
    if saved is not fresh:  # An unfinished game checks its own list against its fingerprint.
        word_list = open_word_list(saved.words)
    return Outcome(OpenGame(PlaySession(path, saved, word_list, source.files), not named))


def _names(request: PlayRequest) -> tuple[str, ...]:
    names = [checked_name(tidy(name), Field("player")) for name in request.player]
    names += [entrant.name for entrant in read_roster(request.players)] if request.players else []
    if "" in names or len(set(map(name_key, names))) < len(names):
        raise ShukumaError("Two players share a name, or one has none. Give each their own.")
    return tuple(names) or ("Player 1",)


def _place_for(path: Path, fresh: SavedGame, named: bool) -> tuple[Path, SavedGame]:
    """An unfinished game with the same set-up, or else a file name that is free."""

    stem, copy = path.stem, 1
    while path.exists() or companion(path).exists():
        if path.exists() and companion(path).exists():
            saved = read_saved(path)
            words = replace(saved.words, fingerprint=fresh.words.fingerprint, file=fresh.words.file)
            if replace(saved, seconds=0, words=words) == fresh:
                return path, saved
        if named:
            raise ShukumaError(
                f"{path} holds another game. Choose a new name, or use ", Field("resume"), "."
            )
        copy += 1
        path = path.with_stem(f"{stem}-{copy}")
    return path, fresh
