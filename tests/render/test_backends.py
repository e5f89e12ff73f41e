import io

import pytest
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from shukuma_cards import deal
from shukuma_cards.files.templates import read_template
from shukuma_cards.render.backends.pdf import PdfPen
from shukuma_cards.render.layout.pen import Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.board import board

STYLE = Style(read_template())
PROTOCOL = [name for name in vars(Pen) if not name.startswith("_")]


@pytest.mark.parametrize(
    "name",
    [
        *("document.objectcounter", "document.numberToId", "document.idToObject"),
        *("document.idToObjectNumberAndVersion", "document.fontMapping", "document.delayedFonts"),
        *("pdfdoc.PDFFile", "pdfdoc.PDFImageXObject", "pdfdoc.BasicFonts", "pdfdoc.format"),
        *("font.splitString", "font.getSubsetInternalName", "font.addObjects"),
        *("font.face.charToGlyph", "font.face.charWidths", "font.face.table", "font.face.name"),
    ],
)
def test_reportlab_still_has_the_private_name(name):
    first, *rest = name.split(".")
    found = {"document": pdfdoc.PDFDocument(), "pdfdoc": pdfdoc, "font": STYLE.body.font.ttf}[first]
    for part in rest:
        assert part in dir(found)
        found = getattr(found, part)


def test_other_users_of_reportlab_keep_their_dates(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert b"D:19700102" in Canvas(io.BytesIO()).getpdfdata()


def test_a_board_needs_only_the_pen_protocol():
    class Letters:
        def __init__(self):
            self.drawn = ""

        def text(self, x, y, text, lettering, align=0):
            self.drawn += text

        def stamp(self, draw, x, y):
            draw(self, x, y)

        def __getattr__(self, name):
            assert name in PROTOCOL
            return lambda *_, **__: None

    board(STYLE, deal(6).tiles, 20).draw(pen := Letters(), 0, 0)
    assert pen.drawn == deal(6).tiles
    assert all(hasattr(PdfPen, name) for name in PROTOCOL)
