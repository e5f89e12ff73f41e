"""Set up a game to play, or find the one to resume."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.locks import locked
from shukuma_cards.files.reading.cells import checked_name
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.records import game_file_of
from shukuma_cards.files.saved_games import read_saved
from shukuma_cards.files.writing import names_from
from shukuma_cards.game.deal import normal_seed
from shukuma_cards.game.names import name_key, tidy
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import CardChoice, RuleOptions, TableOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.picking import names_in
from shukuma_cards.jobs.play_session import PlaySession
from shukuma_cards.jobs.source import open_source
from shukuma_cards.messages import Field
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.choosing import fresh_cards
from shukuma_cards.referee.live import SavedGame
from shukuma_cards.words.choice import overruled

_PATIENCE = 1  # Seconds. Whoever holds a game holds it for the whole of it.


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
    tables: TableOptions = TableOptions()


class OpenGame(NamedTuple):
    session: PlaySession
    is_freshly_drawn: bool


@job
def open_game(request: PlayRequest, track: Track = untracked) -> Outcome[OpenGame]:
    """The caller closes the session."""
    resume, output, named = request.resume, request.output, bool(request.choice.cards)
    if not resume and not named and output and game_file_of(output).exists():
        resume = output
    if resume:
        return Outcome(OpenGame(_resumed(resume, request), False))

    names = _names(request)
    source = open_source(request.choice, request.rules, request.words)
    word_list, rules = source.word_list(), source.terms.rules
    if named:
        card = source.only_card()
        no_effect(those_set(difficulty=request.difficulty), "on a card that you name")
    else:
        (card,) = fresh_cards(source.seed, 1, request.difficulty, word_list.printing, 1, track)
    if len(names) > 1 and not request.rules.mode and not source.event:
        rules = replace(rules, mode="board")
    fresh = SavedGame(players=names, card=card, rules=rules, words=word_list.choice)
    path = output_path(output, f"game-{card.code.lstrip('#') or source.files[0].stem}", ".csv")
    for sheet in [path] if output else names_from(path):
        # Looked at twice: first so as not to wait on another game, and then for certain.
        if _game_for(sheet, fresh, request.words):
            with _locked(sheet) as lock:
                if saved := _game_for(sheet, fresh, request.words):
                    # An unfinished game checks its own list against its fingerprint.
                    words = word_list if saved is fresh else open_word_list(saved.words)
                    session = PlaySession(sheet, saved, words, source.files, lock)
                    return Outcome(OpenGame(session, not named))
    raise ShukumaError(
        f"{path} holds another game. Choose a new name, or use ", Field("resume"), "."
    )


def _resumed(sheet: Path, request: PlayRequest) -> PlaySession:
    read_saved(sheet)  # A wrong name is reported as that, and not as a lock that can't be had.
    with _locked(sheet) as lock:
        saved = read_saved(sheet)
        no_effect(_at_odds_with(saved, sheet, request), "on a game that has begun")
        word_list = open_word_list(request.words.over(saved.words))
        if request.words.given() and word_list.stamped != saved.words:
            notify("The game now has other words, and its earlier turns are judged by them too.")
        return PlaySession(sheet, saved, word_list, [], lock)


def _at_odds_with(saved: SavedGame, sheet: Path, request: PlayRequest) -> list[str]:
    """Giving a game's own players and rules again is no mistake."""
    choice, rules = request.choice, request.rules.given()
    named = request.player or request.players
    other_players = bool(named) and _names(request) != saved.players
    return those_set(
        card=choice.cards,
        seed=choice.seed is not None and normal_seed(choice.seed) != saved.card.seed,
        round_number=choice.round_number,
        column=not named and request.tables.column,
        worksheet=not named and request.tables.worksheet,
        difficulty=request.difficulty,
        player=other_players and request.player,
        players=other_players and request.players,
        output=request.output and request.output.resolve() != sheet.resolve(),
        **{name: value != getattr(saved.rules, name) for name, value in rules.items()},
    )


def _locked(sheet: Path) -> ExitStack:
    remedy = "Go on with the game there, or close that one first."
    return locked(sheet, patience=_PATIENCE, remedy=remedy)


def _game_for(sheet: Path, fresh: SavedGame, asked: WordOptions) -> SavedGame | None:
    """The fresh game if the name is free, or an unfinished one with the same set-up."""
    present = sheet.exists(), game_file_of(sheet).exists()
    if not all(present):
        return None if any(present) else fresh
    saved = read_saved(sheet)
    words = replace(saved.words, fingerprint=fresh.words.fingerprint, file=fresh.words.file)
    if not asked.list_edition:  # The command that began a game goes on with it in a later release.
        fresh = replace(fresh, words=replace(fresh.words, edition=words.edition))
    if set(fresh.words.allow) <= set(words.allow):  # More may have been allowed in play.
        fresh = replace(fresh, words=overruled(fresh.words, words.allow, ()))
    return saved if replace(saved, seconds=0, words=words) == fresh else None


def _names(request: PlayRequest) -> tuple[str, ...]:
    names = [checked_name(tidy(name), Field("player")) for name in request.player]
    names += names_in(request.players, request.tables)
    if "" in names or len(set(map(name_key, names))) < len(names):
        raise ShukumaError("Two players share a name, or one has none. Give each their own.")
    return tuple(names) or ("Player 1",)
