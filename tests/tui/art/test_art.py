import pytest
from textual.geometry import Size

from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.cards import SIZES, draw_card
from casino_tui.tui.art.chips import stacks
from casino_tui.tui.art.dice import die_size, draw_die
from casino_tui.tui.themes import Look

LOOKS = [Look(), Look(ascii=True), Look(colour=False)]


def rows(canvas):
    return [canvas.strip(y) for y in range(canvas.height)]


def blobs(cells):
    """How many groups of touching cells there are."""
    count = 0
    while cells:
        count, edge = count + 1, [cells.pop()]
        while edge:
            x, y = edge.pop()
            near = cells & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            cells -= near
            edge += near
    return count


@pytest.mark.parametrize("size", [Size(11, 7), Size(13, 9), Size(15, 11)])
def test_a_card_has_as_many_pips_as_its_rank(size):
    for pips, rank in enumerate("23456789T", 2):
        canvas = Canvas(*size, Look())
        draw_card(canvas, 0, 0, f"{rank}H", size)
        assert "".join(row.text for row in rows(canvas)).count("♥") == pips


@pytest.mark.parametrize("look", LOOKS)
def test_every_card_looks_different_at_every_size(look):
    for size in SIZES:
        pictures = set()
        for card in (rank + suit for rank in "A23456789TJQK" for suit in "SHDC"):
            canvas = Canvas(*size, look)
            draw_card(canvas, 0, 0, card, size)
            pictures.add(tuple(row.text for row in rows(canvas)))
        assert len(pictures) == 52


def test_a_die_has_as_many_pips_as_its_face_at_every_size():
    for size in {die_size(Size(200, height)) for height in range(7, 25)}:
        for face in range(1, 7):
            canvas = Canvas(*size, Look(ascii=True))
            draw_die(canvas, 0, 0, face, size)
            assert (
                blobs({(x, y) for y, row in enumerate(rows(canvas)) for x, c in enumerate(row.text) if c == "@"})
                == face
            )


@pytest.mark.parametrize("coconuts", [1, 4, 135, 999, 1_000_000_000])
@pytest.mark.parametrize("change", [1, 3])
def test_chips_add_up(coconuts, change):
    assert sum(chip * count for chip, count in stacks(coconuts * COCONUT, 99, change)) == coconuts * COCONUT
