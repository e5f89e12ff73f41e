"""Our typefaces, cut down to a page's text so that the page can carry them."""

import base64
import io
import logging
from functools import lru_cache

from shukuma_cards.resources import shipped

# Its remarks on tables that it drops would otherwise reach the user's terminal.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def font_face(family: str, weight: int, file: str, text: str) -> str:
    url = _font_url(file, "".join(sorted(set(text))))
    return f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url({url}); }}\n"


@lru_cache(maxsize=16)  # Cutting one takes longer than making a puzzle.
def _font_url(name: str, text: str) -> str:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO((shipped("fonts") / name).read_bytes()), recalcTimestamp=False)
    # Names 13 and 14 are the licence, which has to travel with it.
    cutter = Subsetter(Options(layout_features=["kern"], name_IDs=[0, 1, 2, 13, 14], hinting=False))
    cutter.populate(text=text)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return f"data:font/woff;base64,{base64.b64encode(file.getvalue()).decode()}"
