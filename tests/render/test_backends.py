import io

import pypdfium2
import pytest
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from shukuma_cards import deal
from shukuma_cards.files.templates import read_template
from shukuma_cards.render.backends.pdf import Pdf
from shukuma_cards.render.backends.pdf_catalog import Metadata
from shukuma_cards.render.backends.pdf_pen import PdfPen
from shukuma_cards.render.layout.fonts import SANS, shipped_font
from shukuma_cards.render.layout.pen import Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import type_of
from shukuma_cards.render.parts.board import board

STYLE = Style(read_template())
PROTOCOL = [name for name in vars(Pen) if not name.startswith("_")]


@pytest.mark.parametrize(
    "name",
    [
        *("charToGlyph", "charWidths", "defaultWidth", "table", "get_table", "makeSubset", "name"),
        *("flags", "bbox", "ascent", "descent", "capHeight", "italicAngle", "stemV"),
    ],
)
def test_reportlab_still_has_the_undocumented_name(name):
    assert hasattr(STYLE.body.font.face, name)


def test_other_users_of_reportlab_keep_their_dates(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert b"D:19700102" in Canvas(io.BytesIO()).getpdfdata()


@pytest.mark.parametrize(
    "text", ["Café “déjà” – €5 · (a\\b)", "Żółć Ελλάδα Москва", "№ ‡ Ģğ ǅ Ḃ ẞ ₹ ⅓ ~"]
)
def test_any_character_of_a_font_is_printed_and_read_back(text):
    pdf, lettering = Pdf(Metadata(text)), type_of(shipped_font(SANS), 20, (0, 0, 0))
    letters = text.replace(" ", "")
    with pdf.page(600, 100) as pen:
        pen.text(10, 50, text, lettering)
    for letter in letters:
        with pdf.page(40, 40) as pen:
            pen.text(5, 30, letter, lettering)
    read = pypdfium2.PdfDocument(data := pdf.finish())
    assert read[0].get_textpage().get_text_bounded() == read.get_metadata_value("Title") == text
    shapes = {page.render(2).to_pil().tobytes() for page in list(read)[1:]}
    assert len(shapes) == len(set(letters))
    assert data.count(b"/FontFile2") <= 2
    # Each is the glyph that reportlab's own PDFs have for it.
    registerFont(TTFont("sans", io.BytesIO(lettering.font.data)))
    canvas = Canvas(io.BytesIO(), (600, 100))
    canvas.setFont("sans", 20)
    canvas.drawString(10, 50, text)
    ours, theirs = read[0], pypdfium2.PdfDocument(canvas.getpdfdata())[0]
    assert ours.render(2).to_pil().tobytes() == theirs.render(2).to_pil().tobytes()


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
