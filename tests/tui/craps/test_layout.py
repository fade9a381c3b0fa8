from dataclasses import replace
from itertools import combinations

import pytest
from textual.geometry import Region, Size

from casino_tui.craps.bets import BETS
from casino_tui.craps.rules import STRIP
from casino_tui.craps.settle import Result
from casino_tui.money import COCONUT
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.craps.felt.center import DRAWERS
from casino_tui.tui.craps.felt.contents import BARE, Contents
from casino_tui.tui.craps.felt.cursor import ARROWS, JUMPS, Cursor
from casino_tui.tui.craps.felt.layout import lay_out
from casino_tui.tui.craps.felt.lettering import letterings
from casino_tui.tui.craps.felt.spots import draw_spot
from casino_tui.tui.themes import Look
from tests.support.craps import Table

CRAPLESS = replace(STRIP, crapless=True)
TABLES = pytest.mark.parametrize("rules", [STRIP, CRAPLESS], ids=["strip", "crapless"])
SIZES = [Size(*size) for size in ((80, 17), (100, 22), (80, 50), (120, 26), (120, 30), (140, 35), (184, 50), (260, 18))]


def drawers(size, rules):
    return ["", *(tab for tab in DRAWERS if tab in lay_out(size, rules).spots)]


def stepped(cursor, size, way, rules=STRIP):
    return cursor.stepped(cursor.layout(size, rules), way)


@TABLES
def test_nothing_overlaps_or_leaves_the_felt_at_any_size(rules):
    for size in (Size(width, height) for width in range(80, 270, 13) for height in range(17, 72, 3)):
        for drawer in drawers(size, rules):
            layout = lay_out(size, rules, drawer)
            areas = [
                *layout.spots.values(),
                *(it for n, it in layout.numbers.items() if n not in layout.over_number),
                layout.dice,
                layout.rolls,
            ]
            cells = {(x, y) for area in areas for y in area.line_range for x in (area.x, area.right - 1)}
            assert all(area.width >= 5 and area.height and area in size.region for area in areas), size
            assert layout.dice.height >= 5
            assert len(cells) == 2 * sum(area.height for area in areas), size
    assert not any(one.overlaps(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize("size", SIZES)
@TABLES
def test_the_arrows_reach_every_bet(size, rules):
    reached, edge = {"pass"}, ["pass"]
    while edge:
        spot = edge.pop()
        ahead = {stepped(Cursor(spot), size, way, rules).spot for way in ARROWS.values()} - reached
        reached |= ahead
        edge += ahead
    assert reached == set(filter(rules.offers, BETS))


@pytest.mark.parametrize("size", SIZES[:6])
def test_crossing_the_bands_and_back_keeps_the_column(size):
    cursor = Cursor("place-8")
    for arrow in ("down", "down", "up", "up"):
        cursor = stepped(cursor, size, ARROWS[arrow])
    assert cursor.spot == "place-8"
    assert stepped(cursor, size, ARROWS["left"]).spot == "place-6"


def test_a_letter_goes_to_a_spot_that_takes_a_bet_and_then_on():
    view = Table("bet pass 10; 22").view
    assert Cursor().jumped(Table().view, "p", again=True).spot == "pass"
    assert Cursor().jumped(view, "p", again=False).spot == "pass-odds"
    assert Cursor("come").jumped(view, "k", again=False).spot == "come"
    assert Cursor("come").jumped(view, "k", again=True).spot == "dont-come"
    assert {spot for spots in JUMPS.values() for spot in spots} <= set(BETS)


@pytest.mark.parametrize("size", SIZES)
@TABLES
def test_no_spot_draws_outside_itself(size, rules):
    most = 10**9 * COCONUT
    faces = [BARE, Contents(most), Contents(999_999 * COCONUT, "off"), Contents(most, "", Result.WIN, 999 * most)]
    faces += [Contents(result=Result.LOSE, net=-999 * COCONUT), Contents(result=Result.PUSH)]
    for drawer in drawers(size, rules):
        layout = lay_out(size, rules, drawer)
        for name, area in layout.spots.items():
            inside = Region(2, 1, *area.size)
            canvas, blank = (Canvas(area.width + 4, area.height + 2, Look()) for _ in range(2))
            for index, face in enumerate(faces):
                draw_spot(canvas, inside, letterings(rules, layout)[name], face, index % 2 == bool(drawer))
            canvas.fill(inside, "felt")
            assert all(canvas.strip(y).text == blank.strip(y).text for y in range(canvas.height)), name
