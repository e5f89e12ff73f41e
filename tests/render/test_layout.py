import pytest
from hypothesis import given
from hypothesis import strategies as st

from shukuma_cards import ShukumaError
from shukuma_cards.files.templates import read_template
from shukuma_cards.render.layout.blocks import Block, flow
from shukuma_cards.render.layout.style import Style

from support import squeezed

TYPE = Style(read_template()).title


@given(st.text("Wil. ", max_size=200), st.floats(30, 500), st.floats(7, 20))
def test_fitted_text_is_whole_and_within_its_width(text, width, least):
    lettering = TYPE.fitted(text, width, least)
    lines = lettering.wrap(text, width)
    assert squeezed("".join(lines)) == squeezed(text)
    assert all(lettering.width(line) <= width for line in lines) and lettering.size >= round(
        least, 2
    )


@given(st.lists(st.tuples(st.integers(1, 100), st.booleans()), max_size=30))
def test_flow_keeps_every_block_in_order_and_overfills_no_column(shapes):
    blocks = [Block(height, print, keep, word=str(at)) for at, (height, keep) in enumerate(shapes)]
    columns = list(flow(blocks, 100))
    assert [block for column in columns for block in column] == blocks
    assert all(0 < sum(block.height for block in column) <= 100 for column in columns)


def test_a_block_taller_than_the_page_is_an_error():
    with pytest.raises(ShukumaError, match="no room"):
        list(flow([Block(101, print)], 100))
