"""Offensive words: valid in play, but never printed or suggested. The lists are model-labelled."""

import codecs
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress, count
from operator import itemgetter

from shukuma_cards.game.grid import REFS, STRAIGHT_LINES, TILES, Route
from shukuma_cards.game.sizes import NO_TILE, on_grid
from shukuma_cards.messages import short_list
from shukuma_cards.words.data_files import read_data

_MOST_NAMED = 20
# Every straight line both ways, each followed by a place that is off the grid.
_LINES = tuple(t for line in STRAIGHT_LINES for way in (1, -1) for t in (*line[::way], len(TILES)))
_along_lines = itemgetter(*_LINES)
# These happen to look like an inflection of a blocked word. A test holds every other word of ours
# that does so to be on the list itself, so none is blocked unread.
_INNOCENT = """ABODES ASSESS ASSESSED ASSESSES ASSESSING CHAVES CRAPED CRAPES CRAPING CRAPPIES
CRIPES CUMMINGS JAPED JAPES JAPING POUFFED POUFFES SPICED SPICES SPICING YIDES"""
# In ROT13: those that a child would notice even along a winding route.
_WORST = """NANY NAHF NEFR OVGPU OBBO PBPX PBBA PHAG QNTB QVPX QVYQB QLXR SNTTBG SHPX TBBX WVMM XVXR
ANMV AVTTN AVTTRE CNXV CRAVF CVFF CBEA CHFFL ENCR FRZRA FRK FUVG FYHG FCREZ FCVP GVGF
GJNG INTVAN JNAX JUBER"""
WORST_WORDS = tuple(codecs.decode(_WORST, "rot13").split())


def _words_in(file: str) -> frozenset[str]:
    return frozenset(codecs.decode(read_data(file).decode(), "rot13").split())


@cache
def _listed() -> frozenset[str]:
    return _words_in("blocked.rot13.txt")


@cache
def blocked_words() -> frozenset[str]:
    """The list with its regular inflections, which a user's own word list may hold."""
    listed = _listed()
    stems = [*listed, *(x[:-1] + {"E": "", "Y": "I"}.get(x[-1], x[-1] * 2) for x in listed)]
    forms = [stem + ending for ending in ("ES", "ED", "ING") for stem in stems]
    return listed.union(forms, [word + "S" for word in listed]).difference(_INNOCENT.split())


@cache
def blocked_in_format_1() -> frozenset[str]:
    """Frozen: every form that release 1.0.0 kept out of the editions that it made."""
    return _words_in("withheld-by-format-1.rot13.gz")


def masked(word: str) -> str:
    return word[0] + "-" * (len(word) - 1) if word in blocked_words() else word


def masked_in_place(places: Mapping[str, str]) -> str:
    """A masked word is hard to find in a file, so each comes with where it is."""
    return short_list((f"{masked(word)} ({place})" for word, place in places.items()), _MOST_NAMED)


def rude_line(tiles: str) -> str | None:
    """Where a blocked word stands in a straight line without blanks, as `C4 to C10`.

    Three letters catch the eye only in reading order; four or more do so in any direction.
    """
    for first, end in _spans(_in_lines(on_grid(tiles))):
        route = _LINES[first:end]
        if len(route) > 3 or route[0] < route[-1]:
            return f"{REFS[route[0]]} to {REFS[route[-1]]}"
    return None


def rude_routes(faces: Sequence[str]) -> Iterator[Route]:
    """Each straight line that spells a blocked word either way, given every place of the grid."""
    letters = _in_lines(faces)
    if not any(map(rude_spans, letters.split())):
        return iter(())
    return (_LINES[first:end] for first, end in _spans(letters))


def _in_lines(faces: Sequence[str]) -> str:
    return "".join(_along_lines([*faces, NO_TILE]))


@lru_cache(maxsize=2048)  # A board that is being laid keeps most of its lines.
def rude_spans(letters: str) -> list[tuple[int, int]]:
    return list(_spans(letters))


def _spans(letters: str) -> Iterator[tuple[int, int]]:
    blocked, stems = _listed(), _stems()
    opens = map(_openings().__contains__, zip(letters, letters[1:], letters[2:], strict=False))
    for first in compress(count(), opens):
        for end in range(first + 3, len(letters) + 1):
            if letters[first:end] not in stems:
                break
            if letters[first:end] in blocked:
                yield first, end


@cache
def _openings() -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(word[:3]) for word in _listed())


@cache
def _stems() -> frozenset[str]:
    return frozenset(word[:end] for word in _listed() for end in range(3, len(word) + 1))
