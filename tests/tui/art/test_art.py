from itertools import pairwise

import pytest
from textual.geometry import Region, Size

from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.art.cards import SIZES, draw_card, fan_width
from casino_tui.tui.art.chips import stacks
from casino_tui.tui.art.dice import die_size, draw_die
from casino_tui.tui.art.letters import headline, pixels
from casino_tui.tui.art.shapes import club, diamond, spade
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


@pytest.mark.parametrize("size", [Size(11, 7), Size(13, 9)])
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


def inked(canvas, area):
    """The pixels of an area, as rows in which # is anything drawn."""
    lines = [row.text[area.x : area.right] for row in rows(canvas)[area.y : area.bottom]]
    return ["".join("#" if char in half else "." for char in line) for line in lines for half in ("█▀", "█▄")]


@pytest.mark.parametrize(("size", "scale"), [(Size(31, 21), 2), (Size(23, 15), 1), (Size(15, 11), 1)])
def test_the_rank_grows_with_the_card_and_shows_under_the_next(size, scale):
    canvas = Canvas(*size, Look())
    draw_card(canvas, 0, 0, "7D", size)
    assert "#" * 5 * scale in "".join(inked(canvas, Region(2, 1, 12, 2)))
    draw_card(canvas, 0, 0, "TC", size, showing=fan_width(size, 2) - size.width)
    assert inked(canvas, Region(2, 1, 9, 4))[:7] == pixels("10")


def test_a_club_has_three_leaves_and_a_diamond_has_straight_sides():
    def widths(shape):
        return [sum(shape(x / 20, y / 20) for x in range(-20, 21)) for y in range(-20, 10, 2)]

    def narrows_and_widens(row):
        return any(max(row[:at]) > row[at] + 2 < max(row[at + 1 :]) for at in range(1, len(row) - 1))

    assert narrows_and_widens(widths(club))
    assert not narrows_and_widens(widths(spade))
    assert {later - earlier for earlier, later in pairwise(widths(diamond)[:11])} <= {2, 4}


def test_a_headline_that_does_not_fit_draws_nothing():
    canvas = Canvas(20, 4, Look())
    assert not headline(canvas, canvas.area, "BIG WIN", "gold")
    assert not "".join(row.text for row in rows(canvas)).strip()
    assert headline(canvas, canvas.area, "WIN", "gold")
