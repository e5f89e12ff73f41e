"""Printing cards to files, as `card` and `hide` both do: class sets, key files and pictures."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.cli import console
from shukuma_cards.cli.choices import output_path
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.numbers import require_few_enough
from shukuma_cards.files.writing import require_writable, write_files
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.render.backends.png import pngs
from shukuma_cards.render.pages.bare_board import boards_pdf
from shukuma_cards.render.pages.cards import CardRun, cards_pdf
from shukuma_cards.render.pages.kinds import HasCard


@dataclass(frozen=True, kw_only=True)
class Printing:
    key_file: Path | None = None
    per_page: int = 1
    players: Path | None = None
    copies: int = 1
    duplex: bool = False
    board_only: bool = False
    dpi: int = 300

    def names(self, cards: int) -> list[str]:
        """Whom each copy of a card is for."""
        names = [""]
        if self.players:
            from shukuma_cards.files.rosters import read_roster

            names = [entrant.name for entrant in read_roster(self.players)]
        require_few_enough(cards * len(names) * self.copies, limits.CARDS_IN_PDF, "in a PDF")
        if self.board_only and (self.players or self.copies > 1 or self.per_page > 1):
            raise ShukumaError("--board-only draws just the grid. Leave out the class-set options.")
        return [name for name in names for _ in range(self.copies)]

    def usual_key(self, path: Path) -> str:
        """A picture or a bare grid is wanted for the card alone, unless a key file is named."""
        alone = self.board_only or path.suffix.lower() == ".png"
        return "none" if alone and not self.key_file else "top"

    def write(
        self,
        path: Path,
        run: CardRun,
        puzzles: Iterable[Puzzle],
        keys: Iterable[HasCard] | None,
        inputs: list[Path],
        others: Mapping[Path, bytes],
    ) -> None:
        if self.key_file and keys is None:
            raise ShukumaError("--key-file has no answers to hold. Leave out --key none.")
        makers: dict[Path, Callable[[], bytes]] = {
            path: (lambda: boards_pdf(run.setup, (puzzle.card for puzzle in puzzles)))
            if self.board_only
            else (lambda: cards_pdf(run, puzzles, None if self.key_file else keys))
        }
        paths = [path, *others]
        if self.key_file:
            paths.append(output_path(self.key_file, "", ".pdf", ".png"))
            makers[self.key_file] = lambda: cards_pdf(run, None, keys)
        require_writable(paths, inputs)

        def files() -> Iterator[tuple[Path, bytes]]:
            for target, make in makers.items():
                yield from self._as_files(target, make())
            yield from others.items()

        console.say_paths(write_files(files(), inputs))

    def _as_files(self, path: Path, pdf: bytes) -> Iterator[tuple[Path, bytes]]:
        if path.suffix.lower() == ".pdf":
            yield path, pdf
            return
        for page, picture in enumerate(pngs(pdf, self.dpi, console.track), 1):
            yield path.with_stem(f"{path.stem}-{page}") if page > 1 else path, picture
