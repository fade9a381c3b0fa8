from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from casino_tui.tui.art.canvas import Canvas, clip, wrap
from casino_tui.tui.ascii import to_ascii
from casino_tui.tui.themes import Look

TEXT = st.text("ab [/]李한é\u0301♠\x1b\n😀", max_size=14)


@given(st.lists(st.tuples(st.integers(-5, 14), TEXT), max_size=6))
def test_a_row_is_always_as_wide_as_the_canvas(writings):
    canvas = Canvas(12, 1, Look())
    for x, text in writings:
        canvas.text(x, 0, text)
    row = canvas.strip(0).text
    assert cell_len(row) == len(to_ascii(row)) == 12
    assert row.isprintable()
    assert to_ascii(row).isascii()


@given(st.text("ab 李", max_size=40), st.integers(3, 12))
def test_wrapping_and_clipping_fit_and_wrapping_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(cell_len(line) <= width for line in [*lines, clip(text, width)])
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_pasted_picture_is_clipped():
    canvas, picture = Canvas(4, 1, Look()), Canvas(3, 2, Look())
    picture.text(0, 1, "abc")
    for x in (-2, 3, 9):
        canvas.paste(x, -1, picture)
    assert canvas.strip(0).text == "c  a"
