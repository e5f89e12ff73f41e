"""Clue puzzles as a kind: the letters on the answers' blanks spell a last word."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, repeat

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_between, require_one_of
from shukuma_cards.game.answer import Answer, along_path
from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.game.grade import DIFFICULTIES
from shukuma_cards.game.letters import fold
from shukuma_cards.messages import Field, Message, counted, for_terminals, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.choosing import EXAMPLE_SEED, clean_cards
from shukuma_cards.puzzles.clue_bank import SHORTEST_LAST_WORD, ClueBank
from shukuma_cards.puzzles.clue_puzzle import LEVELS, USUAL_DIFFICULTY, Clue, CluePuzzle, on_blanks
from shukuma_cards.puzzles.clue_setting import Setter, any_lengths, usual_lengths
from shukuma_cards.puzzles.described import Described, card_described, path_described
from shukuma_cards.puzzles.kinds import Workshop
from shukuma_cards.words.choice import plain_words
from shukuma_cards.words.clues import ANSWER_LENGTHS
from shukuma_cards.words.solution import Solution, solve_cards

_PATIENCE = 1_500  # Boards in a row that don't serve.
_EXAMPLE_GAMES = range(5, 200)  # With our clues the first serves, so each is solved alone.
_EXAMPLE_LAST_WORD = 4
_LONGER_LIST = Message(
    "Answers have to lie on a dealt board, so one puzzle takes a list of about 500 words, and "
    "a book of 100 about 2,000. For a short list on a theme, use ",
    for_terminals("`shukuma hide`, or "),
    "a book whose kind is theme.",
)


@dataclass(frozen=True)
class StoredAnswer:
    word: str
    path: str
    """With spaces between."""
    clue: str = ""

    def __post_init__(self) -> None:
        plain_words((self.word,))
        require_between(f"The length of {quoted(self.word)}", len(self.word), 1, ANSWER_LENGTHS[-1])
        require_between("A clue's length", len(self.clue), 0, limits.CLUE_LENGTH)


@dataclass(frozen=True, kw_only=True)
class StoredClues:
    number: int
    example_seed: str | None = None
    difficulty: str
    clues: tuple[StoredAnswer, ...]
    last_word: StoredAnswer

    def __post_init__(self) -> None:
        require_one_of("difficulty", self.difficulty, DIFFICULTIES)


STORED = StoredClues


def choose(
    difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
) -> dict[int, CluePuzzle]:
    bank, wanted = workshop.clue_bank(), [each or USUAL_DIFFICULTY for each in difficulties]
    setters, cards = repeat(Setter(bank)), clean_cards(numbers, workshop.seed)
    chosen = workshop.ahead(_on_boards_that_serve(cards, wanted, bank, setters))
    tracked = workshop.track(chosen, len(wanted), "Setting clues")
    return {puzzle.card.number or 0: puzzle for puzzle in tracked}


def make(
    wanted: Mapping[int, str | None], workshop: Workshop, others: Sequence[CluePuzzle]
) -> list[CluePuzzle]:
    bank = workshop.clue_bank()
    setter = Setter(bank, others)
    boards = _solved((deal(number, workshop.seed) for number in wanted), bank)
    tracked = workshop.track(boards, len(wanted), "Setting clues")
    graded = zip(tracked, wanted.values(), strict=True)
    puzzles = [_puzzle_on(on, setter, bank, level or USUAL_DIFFICULTY) for on, level in graded]
    _name_the_short(puzzles)
    return puzzles


def loose_puzzles(cards: Iterable[Card], difficulty: str, bank: ClueBank) -> Iterator[CluePuzzle]:
    """A card's puzzle is the same whichever others are printed with it."""
    puzzles = []
    for board in _solved(cards, bank):
        puzzles.append(_puzzle_on(board, Setter(bank), bank, difficulty))
        yield puzzles[-1]
    _name_the_short(puzzles)


def _name_the_short(puzzles: Iterable[CluePuzzle]) -> None:
    if short := [each.card.code or "this board" for each in puzzles if each.is_short]:
        notify(
            f"For want of long words, {short_list(short)} had to have a shorter puzzle than is "
            "usual at that difficulty."
        )


def fresh_puzzles(
    numbers: Iterator[int], seed: str, count: int, difficulty: str, bank: ClueBank
) -> Iterator[CluePuzzle]:
    cards, setters = clean_cards(numbers, seed), map(Setter, repeat(bank))
    return _on_boards_that_serve(cards, [difficulty] * count, bank, setters)


def _on_boards_that_serve(
    cards: Iterable[Card], wanted: Sequence[str], bank: ClueBank, setters: Iterator[Setter]
) -> Iterator[CluePuzzle]:
    """A setter remembers its puzzles, so as not to repeat their words."""
    boards = _solved(cards if bank.is_clued.sum() >= SHORTEST_LAST_WORD else (), bank)
    for made, (difficulty, setter) in enumerate(zip(wanted, setters, strict=False)):
        if not (puzzle := _next_puzzle(setter, boards, difficulty)):
            raise _too_few(bank, made, len(wanted), difficulty)
        yield puzzle


def _solved(cards: Iterable[Card], bank: ClueBank) -> Iterator[Solution]:
    most_blanks = max(level.most_last_blanks for level in LEVELS.values())
    return solve_cards(cards, bank.lexicon, most_blanks=most_blanks)


def _next_puzzle(setter: Setter, boards: Iterator[Solution], difficulty: str) -> CluePuzzle | None:
    lengths = usual_lengths(difficulty)
    tries = (setter.puzzle(board, difficulty, lengths) for board in islice(boards, _PATIENCE))
    return next(filter(None, tries), None)


def _puzzle_on(board: Solution, setter: Setter, bank: ClueBank, difficulty: str) -> CluePuzzle:
    if puzzle := setter.puzzle(board, difficulty, any_lengths(difficulty)):
        return puzzle
    if puzzle := setter.puzzle(board, difficulty, any_lengths(difficulty), any_mean=True):
        return puzzle
    name = f"Game {board.card.code}" if board.card.code else "This board"
    if BLANK not in board.card.tiles:
        raise ShukumaError(f"{name} has no blanks, which a clue puzzle needs. Give a game number.")
    if file := bank.file or bank.lexicon.choice.file:
        raise ShukumaError(
            f"{file} is too short for {name.lower()}: its {_usable(bank)} make no puzzle "
            f"there. Give no game, and we look for one that serves. ",
            _LONGER_LIST,
        )
    raise ShukumaError(
        f"{name} holds too few clued words for a puzzle. Choose another game, or a wider "
        "vocabulary."
    )


def _usable(bank: ClueBank) -> str:
    return counted(int(bank.is_clued.sum()), "usable word")


def _too_few(bank: ClueBank, made: int, wanted: int, difficulty: str) -> ShukumaError:
    words = _usable(bank)
    stock = f"{bank.file} is too short: its {words}" if bank.file else f"The {words} with clues"
    result = f"only {made:,} of {wanted:,} puzzles" if made else "no puzzle"
    if bank.file is None and bank.lexicon.choice.file is None:
        return ShukumaError(
            f"{stock} made {result}. Ask for fewer that are {difficulty}, or give a lower ",
            Field("start"),
            ".",
        )
    return ShukumaError(f"{stock} made {result}. ", _LONGER_LIST)


def example(workshop: Workshop) -> CluePuzzle | None:
    """A short one, on a card that is not in the book."""
    bank = workshop.clue_bank()
    cards = clean_cards(_EXAMPLE_GAMES, EXAMPLE_SEED)
    tries = (
        Setter(bank).puzzle(board, "easy", [[_EXAMPLE_LAST_WORD]])
        for card in cards
        for board in _solved([card], bank)
    )
    return next((puzzle for puzzle in tries if puzzle and _is_plain(puzzle)), None)


def _is_plain(example: CluePuzzle) -> bool:
    """The text says that the first answer's T falls on the blank, so it must have just one.

    With no letter twice in the last word, a reader sees which answer gave which.
    """
    first, last = example.clues[0].answer, example.last_word
    is_varied = len(set(last.word)) == len(last.word)
    return first.word.count(last.word[0]) == 1 and is_varied and not last.blanks


def store(puzzle: CluePuzzle) -> StoredClues:
    card, last = puzzle.card, puzzle.last_word
    return StoredClues(
        number=card.number or 0,
        example_seed=EXAMPLE_SEED if card.seed == EXAMPLE_SEED else None,
        difficulty=puzzle.difficulty,
        clues=tuple(StoredAnswer(a.word, " ".join(a.path), text) for text, a in puzzle.clues),
        last_word=StoredAnswer(last.word, " ".join(last.path)),
    )


def restore(stored: Sequence[StoredClues], workshop: Workshop) -> Iterator[CluePuzzle]:
    for each in stored:
        card = deal(each.number, each.example_seed or workshop.seed)
        clues = tuple(Clue(answer.clue, _traced(card, answer)) for answer in each.clues)
        last = _traced(card, each.last_word)
        if [on_blanks(card.tiles, clue.answer) for clue in clues] != list(last.word):
            raise _damaged(f"answers that don't spell {last.word}", card)
        yield CluePuzzle(card, each.difficulty, clues, last)


def _traced(card: Card, stored: StoredAnswer) -> Answer:
    word = fold(stored.word.strip())
    if not (answer := along_path(card.tiles, word, stored.path.split())):
        raise _damaged(f"a path that does not spell {word}", card)
    return answer


def _damaged(fault: str, card: Card) -> ShukumaError:
    return ShukumaError(
        f"The edition gives {fault} for game {card.code}. Put back the edition as it was."
    )


def words_in(puzzle: CluePuzzle) -> list[str]:
    return [answer.word for answer in puzzle.answers]


def described(puzzle: CluePuzzle) -> Described:
    return card_described("clues", puzzle.card) | {
        "difficulty": puzzle.difficulty,
        "clues": [{"clue": text} | path_described(answer) for text, answer in puzzle.clues],
        "last_word": path_described(puzzle.last_word),
    }
