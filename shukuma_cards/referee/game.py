"""A game in progress: whose turn held what, and so what each new line is worth."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, zip_longest

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import TILE_NAMED, Route, tidy_ref
from shukuma_cards.game.letters import as_played
from shukuma_cards.game.names import tidy
from shukuma_cards.game.rules import Rules, find_score
from shukuma_cards.game.trace import best_route
from shukuma_cards.messages import counted
from shukuma_cards.phrases import Phrase, sentences
from shukuma_cards.referee.plays import Line, Play
from shukuma_cards.referee.referee import Referee, Refusal
from shukuma_cards.words.lexicon import Lexicon


@dataclass
class Sheet:
    """One player's judged lines."""

    player: str
    plays: list[Play] = field(default_factory=list)
    score: int = 0
    finds: dict[str, list[str]] = field(default_factory=dict)
    """The starts of each accepted word."""
    turn_word: str = ""
    turn_finds: int = 0
    claimed: int = 0
    """The running total by the player's own figures, so that one slip is reported once."""

    @property
    def words(self) -> int:
        return len(self.finds)

    @property
    def longest(self) -> int:
        return max(map(len, self.finds), default=0)


class Game:
    def __init__(self, referee: Referee, players: Iterable[str] = ()) -> None:
        self.referee, self.rules = referee, referee.rules
        self.sheets = {player: Sheet(player) for player in players}
        self._on_table: set[str] = set()
        self._last_player = ""

    def play(self, line: Line) -> Play | None:
        """Judge a line and enter it on its player's sheet. A pass makes no play."""
        if line.player not in self.sheets:
            self.sheets[line.player] = Sheet(line.player)
        sheet = self.sheets[line.player]
        if not line.word:
            return None
        word = "" if line.is_pass else self._meaning(sheet, line)
        interrupted = self.rules.mode == "board" and line.player != self._last_player
        if word != sheet.turn_word or interrupted:
            sheet.turn_word, sheet.turn_finds = word, 0
        self._last_player = line.player
        if line.is_pass:
            return None

        refusal = self._refusal(sheet, line.start, word)
        points = 0
        if not refusal:
            sheet.turn_finds += 1
            sheet.finds.setdefault(word, []).append(line.start)
            self._on_table.add(word)
            points = find_score(len(word), sheet.turn_finds)
            sheet.score += points
        verdict, reason = refusal or ("ok", "")
        starts, slip = self.referee.starts(word), _check_arithmetic(sheet, line, points)
        play = Play(line.start, word, verdict, points, sheet.score, starts, reason, slip)
        sheet.plays.append(play)
        return play

    def has_reached_limit(self, sheet: Sheet) -> bool:
        reached = {"words": sheet.words, "score": sheet.score}.get(self.rules.variation)
        return reached is not None and reached >= self.rules.limit

    def _meaning(self, sheet: Sheet, line: Line) -> str:
        """A blank written as `*` is the letter that serves the player best."""
        if BLANK not in line.word:
            return line.word if line.word.isalpha() else self.referee.own_words.closed_up(line.word)
        starts = self.referee.starts(line.word)
        if not starts or (line.start and line.start not in starts):
            return line.word
        readings = self.referee.readings(line.word)
        if sheet.turn_word in readings:
            return sheet.turn_word
        fresh = (word for word in readings if not self._refusal(sheet, line.start, word))
        return next(chain(fresh, readings), line.word)

    def _refusal(self, sheet: Sheet, start: str, word: str) -> Refusal | None:
        rules = self.rules
        if self.has_reached_limit(sheet) and (
            rules.variation == "score" or word not in sheet.finds
        ):
            unit = "point" if rules.variation == "score" else "word"
            english = f"The limit of {counted(rules.limit, unit)} was already reached."
            return "over_limit", Phrase(english, "reasons.over_limit", limit=rules.limit)
        if refusal := self.referee.refusal(start, word):
            return refusal
        if reason := self._repetition(sheet, start, word):
            return "already_played", reason
        played = self._on_table if rules.mode == "board" else sheet.finds
        if any(partner in played for partner in self.referee.plural_partners(word)):
            english = "Its singular or plural, one letter away, was played first."
            return "plural", Phrase(english, "reasons.plural")
        return None

    def _repetition(self, sheet: Sheet, start: str, word: str) -> str:
        in_this_turn = word == sheet.turn_word and sheet.turn_finds > 0
        if self.rules.mode == "board" and word in self._on_table and not in_this_turn:
            return Phrase("It was played in an earlier turn.", "reasons.earlier_turn")
        used = sheet.finds.get(word, [])
        if used and not start:
            return Phrase("A further find of a word needs its start.", "reasons.repeat_needs_start")
        if start in used:
            return Phrase(f"It was already played from {start}.", "reasons.same_start", start=start)
        if len(used) >= len(self.referee.starts(word)):
            return Phrase("It has no further start.", "reasons.no_further_start")
        if 0 < self.rules.max_finds <= len(used):
            english = f"A word scores at most {counted(self.rules.max_finds, 'time')}."
            return Phrase(english, "reasons.too_many_finds", finds=self.rules.max_finds)
        return ""


def _check_arithmetic(sheet: Sheet, line: Line, points: int) -> str:
    slips = []
    if line.claimed_points not in (None, points):
        english = f"Claimed {line.claimed_points:,} points, but it scores {points:,}."
        slips.append(Phrase(english, "reasons.points", claimed=line.claimed_points, right=points))
    sheet.claimed += points if line.claimed_points is None else line.claimed_points
    if line.claimed_total is not None:
        if line.claimed_total not in (sheet.claimed, sheet.score):
            claimed, right = line.claimed_total, sheet.score
            english = f"Claimed a total of {claimed:,}, but it is {right:,}."
            slips.append(Phrase(english, "reasons.total", claimed=claimed, right=right))
        sheet.claimed = line.claimed_total
    return sentences(*slips) if slips else ""


def judge_word(card: Card, lexicon: Lexicon, rules: Rules, word: str, at: str) -> Play:
    """A challenge. With no start given, the question is only whether the word is good."""
    referee, word = Referee(card, lexicon, rules), as_played(tidy(word))
    word = referee.own_words.closed_up(word)
    if not word:
        raise ShukumaError("There is no word to judge. Give one, such as STAR.")
    start = tidy_ref(tidy(at)) or next(iter(referee.starts(word)), "A2")
    play = Game(referee).play(Line("", start, word))
    assert play  # A line with a start is never a pass.
    return play if at else replace(play, start="")


def judge_lines(referee: Referee, lines: list[Line]) -> list[Sheet]:
    """Each player's sheet, in the order that the players first appear."""
    game = Game(referee, (line.player for line in lines))
    written = [line for line in lines if line.word]
    for line in _round_the_table(written) if referee.rules.mode == "board" else written:
        game.play(line)
    return list(game.sheets.values())


def _round_the_table(lines: list[Line]) -> Iterable[Line]:
    """Interleaved players are in order already. One block a player is dealt out turn by turn."""
    blocks = [list(block) for _, block in groupby(lines, lambda line: line.player)]
    if len(blocks) > len({line.player for line in lines}):
        return lines
    rounds = zip_longest(*map(_turns, blocks))
    return [line for turns in rounds for turn in turns for line in turn or ()]


def _turns(block: list[Line]) -> Iterator[list[Line]]:
    for (is_pass, _), group in groupby(block, lambda line: (line.is_pass, line.word)):
        lines = list(group)
        yield from [[line] for line in lines] if is_pass else [lines]


def route_played(card: Card, play: Play) -> Route:
    """From the start that was written, if the word can be traced from there."""
    starts = [play.start] if play.start in play.starts else play.starts
    return best_route(card.tiles, play.word, [TILE_NAMED[start] for start in starts])
