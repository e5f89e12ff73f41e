"""Our display face, cut down to a page's headings so that the page can carry it."""

import base64
import io
import logging

from shukuma_cards.render.layout.fonts import DISPLAY
from shukuma_cards.resources import shipped

# Its remarks on tables that it drops would otherwise reach the user's terminal.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


def display_font_url(text: str) -> str:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO((shipped("fonts") / DISPLAY).read_bytes()), recalcTimestamp=False)
    # Names 13 and 14 are the licence, which has to travel with it.
    cutter = Subsetter(Options(layout_features=["kern"], name_IDs=[0, 1, 2, 13, 14], hinting=False))
    cutter.populate(text=text)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return f"data:font/woff;base64,{base64.b64encode(file.getvalue()).decode()}"
