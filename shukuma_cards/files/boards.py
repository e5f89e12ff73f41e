"""Board files: an official card, or tiles on a table, as somebody typed them."""

import re
import textwrap
from collections import Counter

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.reading.decoding import Readable, name_of
from shukuma_cards.files.reading.pages import open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.game.bag import ALPHABET, BLANK, beyond_bag, left_in_bag
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import REFS, ROW_NAMES, ROWS, TILES
from shukuma_cards.game.names import tidy
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.words.choice import plain_words

_SEPARATORS = re.compile(r"""[\s,;|"']+""")
_BLANKS = str.maketrans("?_∗＊", BLANK * 4)
_FACES = frozenset(ALPHABET + BLANK)

_Lines = list[tuple[int, str]]


def read_board(path: Readable) -> Card:
    with open_pages(path, limits.BOARD_BYTES, "board file", Picks()) as pages:
        lines = list(pages[0].lines()) if pages else []
        with blaming(name_of(path)):
            card, custom = _parse(lines)
        # A board is whole or refused, so whatever else stands on its page is a title or a label.
        for number, _ in lines:
            pages[0].use(number)
        for page in pages[1:]:
            page.leave_all_out("since a board file holds one board")
    if not custom and (extra := beyond_bag(card.tiles)):
        notify(
            f"{name_of(path)}: the tiles differ from the bag. Extra: {_tally(extra)}. Missing: "
            f"{_tally(left_in_bag(card.tiles))}. Check them, or add the line '# custom tiles'."
        )
    return card


def board_text(card: Card) -> str:
    """A board file for a card that has no number."""
    lines = ["# custom tiles"]
    lines += [f"# words: {line}" for line in textwrap.wrap(" ".join(card.words), 70)]
    lines += [" " * (10 - len(row)) + " ".join(row) for row in card.rows]
    return "\n".join(lines) + "\n"


def _parse(lines: _Lines) -> tuple[Card, bool]:
    custom, rows = False, []
    words: list[str] = []
    for number, line in lines:
        content, _, comment = line.partition("#")
        comment = tidy(comment).strip(',;" ')
        custom |= comment.casefold().startswith("custom tiles")
        if listed := re.match(r"words\s*:(.*)", comment, re.IGNORECASE):
            with blaming(f"line {number}"):
                words += plain_words(tuple(filter(None, _SEPARATORS.split(listed[1]))))
        # Column numbers and ruled lines hold no tiles.
        if re.search(r"[^\W\d]|[*?]", content):
            rows.append((number, tidy(content).translate(_BLANKS)))
    return Card(_tiles(rows), words=tuple(dict.fromkeys(words))), custom


def _tiles(lines: _Lines) -> str:
    for number, line in lines:
        if len(faces := _faces(line)) == len(TILES) and len(lines) < len(ROWS):
            return _checked(number, faces, 0)
    if len(lines) < len(ROWS):
        joined = "".join(_faces(line) for _, line in lines)
        if len(joined) == len(TILES) and _FACES.issuperset(joined):
            return joined
        rows = sum(len(_faces(line)) in range(8, 14) for _, line in lines)
        found = f"{rows} rows" if rows > 1 else f"{len(joined)} tiles"
        raise ShukumaError(
            f"A board is 11 rows of 9 and 10 tiles, or one string of 104, but this has {found}."
        )

    # Titles and notes may stand above and below, so take the eleven lines most like a board.
    windows = [lines[top : top + len(ROWS)] for top in range(len(lines) - len(ROWS) + 1)]
    fits = [
        sum(_is_row(_row(line, row), row) for row, (_, line) in enumerate(window))
        for window in windows
    ]
    window = windows[len(fits) - 1 - fits[::-1].index(max(fits))]
    if fits.count(len(ROWS)) > 1 or any(
        _looks_like_tiles(line) for number, line in lines if (number, line) not in window
    ):
        raise ShukumaError(
            "There are more than 11 rows of tiles. Keep one board, and put # before any title."
        )
    tiles = ""
    for row, (number, line) in enumerate(window):
        faces = _row(line, row)
        if len(faces) != len(ROWS[row]):
            raise ShukumaError(
                f"line {number}: row {ROW_NAMES[row]} has {len(faces)} tiles and needs "
                f"{len(ROWS[row])}. Check it against the card."
            )
        tiles += _checked(number, faces, ROWS[row][0])
    # With row letters, a row that lacks a tile would pass for a whole one without its letter.
    labelled = [_faces(line) != _row(line, row) for row, (_, line) in enumerate(window)]
    if any(labelled) and not all(labelled):
        lettered = sum(labelled) > len(ROWS) / 2
        row = labelled.index(not lettered)
        raise ShukumaError(
            f"line {window[row][0]}: row {ROW_NAMES[row]} has "
            f"{len(ROWS[row]) + (-1 if lettered else 1)} tiles and needs {len(ROWS[row])}. "
            "Check it, and give a row letter to every row or to none."
        )
    return tiles


def _faces(line: str) -> str:
    return "".join(c.upper() if c.isascii() else c for c in _SEPARATORS.sub("", line))


def _row(line: str, row: int) -> str:
    """The tiles of a row, without its letter at either end."""
    name, size, faces = ROW_NAMES[row], len(ROWS[row]), _faces(line)
    if marked := re.match(rf"(ROW)?{name}[:.)]", faces):
        return faces[marked.end() :]
    if faces.startswith(name) and len(faces) > size:
        return faces[1:-1] if len(faces) == size + 2 and faces.endswith(name) else faces[1:]
    return faces


def _is_row(faces: str, row: int) -> bool:
    return len(faces) == len(ROWS[row]) and _FACES.issuperset(faces)


def _looks_like_tiles(line: str) -> bool:
    cells = [cell for cell in _SEPARATORS.split(line) if cell]
    if len(cells) == 1:
        return BLANK in line and len(line) in (9, 10)
    return len(cells) >= 9 and all(len(cell) == 1 for cell in cells)


def _checked(number: int, faces: str, first_tile: int) -> str:
    for tile, face in enumerate(faces, first_tile):
        if face not in _FACES:
            meant = {"0": "the letter O", "1": "the letter I"}.get(face, "a letter from A to Z")
            raise ShukumaError(
                f"line {number}: {quoted(face)} at {REFS[tile]} (row {REFS[tile][0]}) is not a "
                f"tile. Type {meant}, or * for a blank."
            )
    return faces


def _tally(tiles: Counter[str]) -> str:
    return ", ".join(f"{count} {face}" for face, count in sorted(tiles.items()))
