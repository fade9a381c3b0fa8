"""Chips, the running total and the highlights, at the blackjack table."""

import pytest

from casino_tui.money import COCONUT
from casino_tui.tui.table.staging import highlight_for
from tests.support.screens import visit

SIT, WIN = "2 enter", "T 9 T 9  T 9 T 9"


def bet(v):
    return v.app.screen.view.seat.bet / COCONUT


def chip(v, value):
    """Where that chip lies."""
    y, line = next((y, line) for y, line in enumerate(v.text.splitlines()) if "↓ Take" in line)
    return line.index(f"{value} ", line.index("Take")), y


async def test_the_total_shows_as_it_is_typed():
    async with visit(f"{SIT} 50") as v:
        assert "5 + 50 makes a bet of 55." in v.text
        assert v.app.screen.chips.betting.total == 55 * COCONUT
        await v.press("escape")
        assert v.app.screen.chips.betting.total == 5 * COCONUT


@pytest.mark.parametrize("keys", ["a", "870 a"])
async def test_one_key_goes_all_in(keys):
    async with visit(f"{SIT} {keys[:-1]}", balance=870) as v:
        assert "a All in" in v.text
        await v.press("a")
        assert bet(v) == 870
        assert "You are all in. Enter deals." in v.text
        await v.press("up")
        assert "You are all in." in v.text


async def test_all_in_stops_at_the_table_maximum():
    async with visit(f"{SIT} a", balance=9000, table="strip") as v:
        assert "a Maximum" in v.text
        assert bet(v) == 5000


async def test_keys_put_chips_on_and_take_them_off():
    async with visit(f"{SIT} up up right up left down") as v:
        assert bet(v) == 35
        await v.press("right right down down")
        assert bet(v) == 5
        assert "at the table minimum" in v.text


async def test_chips_are_clicked_on_and_off():
    async with visit(SIT) as v:
        for value, button in ((25, 1), (25, 1), (100, 1), (25, 3)):
            await v.click(chip(v, value), button, gap=0.05)
        assert bet(v) == 130


async def test_the_wheel_and_quick_clicks_work_just_after_a_win():
    async with visit(f"{SIT} enter s", cards=WIN) as v:
        await v.wheel(-2, gap=0.02)
        assert bet(v) == 15
        await v.press("enter s")
        await v.click("Play again", gap=0.05)
        await v.click(chip(v, 25), gap=0.05)
        assert bet(v) == 30


@pytest.mark.parametrize(
    ("net", "worth", "title"),
    [
        (5, 1005, None),
        (10, 20, None),
        (200, 1200, None),
        (250, 1250, "Big win"),
        (870, 1740, "Doubled up"),
        (-870, 5, None),
        (-870, 4, "Cleaned out"),
    ],
)
def test_a_highlight_is_in_proportion_to_what_the_player_had(net, worth, title):
    found = highlight_for(net * COCONUT, worth * COCONUT, 5 * COCONUT)
    assert (found and found.title) == title


@pytest.mark.parametrize(("cards", "title"), [(WIN, "DOUBLED UP"), ("T T 9 T", "CLEANED OUT")])
async def test_a_highlight_has_a_banner_that_a_key_takes_down(cards, title):
    async with visit(f"{SIT} a enter", cards=cards, ascii=True) as v:
        v.casino.prefer_for_this_visit(speed="slow")
        await v.press("s")
        await v.until(title)
        await v.press("enter")
        assert title not in v.text
        assert "Dealer has" in v.text
