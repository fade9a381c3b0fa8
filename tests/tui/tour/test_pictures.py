import pytest

from casino_tui.tour.places import CHARMS, PLACES
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.themes import Look
from casino_tui.tui.tour.pictures import CHARM_SIZE, PLACE_SIZE, draw_charm, draw_place, pictures


def test_each_charm_and_place_has_a_picture_of_the_right_size_and_none_is_spare():
    sizes = {key: {(len(row), len(rows) / 2) for row in rows} for key, rows in pictures().items()}
    assert sizes == {key: {CHARM_SIZE} for key in CHARMS} | {key: {PLACE_SIZE} for key in PLACES}


@pytest.mark.parametrize(("keys", "size", "draw"), [(CHARMS, CHARM_SIZE, draw_charm), (PLACES, PLACE_SIZE, draw_place)])
def test_without_colour_each_picture_is_still_a_shape_of_its_own(keys, size, draw):
    shapes = set()
    for key in keys:
        canvas = Canvas(*size, Look(colour=False))
        draw(canvas, canvas.area, key)
        shape = "".join(canvas.strip(y).text for y in range(size.height))
        assert 0.1 < shape.count(" ") / len(shape) < 0.9, key
        shapes.add(shape)
    assert len(shapes) == len(keys)
