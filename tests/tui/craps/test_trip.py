"""The tables and calls of a real casino, and company."""

import random

import pytest

from casino_tui.craps.bets import GROUPS
from casino_tui.errors import Refused
from casino_tui.words.craps.felt import parse_group
from tests.support.felt import SIT, bets, seated, shown
from tests.support.screens import visit

FIVE = ("Ann", "Al", "Bob", "Cy", "Dee")


async def test_crapless_has_ten_boxes_and_no_dont_side():
    async with seated("space enter n space n n space d", crapless=True, dice="66 11") as v:
        assert "no don't side" in v.text and "DON'T" not in v.text
        assert bets(v) == {"pass": 10, "place-2": 10, "place-3": 12}
        await v.press("enter")
        assert shown(v, "place-2")[-1] == "+55"


async def test_put_bets_horn_high_and_hi_lo():
    async with seated("enter space o", put_bets=True, dice="22 66") as v:
        await v.click("HI-LO")
        await v.click("HORN HI")
        await v.click("HIGH 12")
        assert bets(v) == {"pass": 10, "pass-odds": 30, "hi-lo": 4, "horn-high-12": 5}
        await v.press("enter")
        assert "You win 115" in v.text


async def test_make_part_take_groups_and_power():
    async with seated("enter #", dice="22 33") as v:
        await v.type("45 inside")
        await v.press("enter")
        assert "the nearest is 44" in v.text
        await v.type("110i")
        await v.press("enter s = 60 enter - 12 enter e = 0 enter")
        assert bets(v) == {"place-5": 25, "place-6": 48, "place-9": 25}
        await v.press("enter s *")
        assert bets(v)["place-6"] == 108


async def test_all_bets_go_off_on_and_back():
    async with seated("enter i", dice="22") as v:
        for word in (["off"], ["on"], []):
            await v.press("!")
            assert shown(v, "place-6") == shown(v, "place-8") == ["12", *word]


async def test_one_key_puts_back_the_last_shooters_first_layout():
    async with seated("space enter i enter s u enter <", dice="22 33 34") as v:
        assert bets(v)["place-6"] == 12 and len(bets(v)) == 5


@pytest.mark.parametrize(
    ("table", "keys", "edge"), [("downtown", "b 5", "16.67%"), ("strip", "l 10", "6.67%"), ("strip", "b b 10", "4.00%")]
)
async def test_the_edge_is_the_stakes_own(table, keys, edge):
    async with seated(f"{keys} enter", table=table, size=(120, 40)) as v:
        await v.until(f"House edge {edge}")


async def test_five_share_the_dice_each_with_an_initial():
    async with visit(SIT, players=FIVE, table="strip", dice="22 33 34") as v:
        assert shown(v, "pass")[-5:] == ["A10", "L10", "B10", "C10", "D10"]
        await v.press("enter s space , space space , , , , enter")
        assert "Ann +14, Al +21." in v.text
        await v.click("Dee")
        assert v.app.screen.view.name == "Dee" and shown(v, "place-6") == ["A12L18"]
        await v.press("enter")
        assert "Ann -22, Al -28, Bob -10, Cy -10, Dee -10. The dice pass to Al." in v.text


async def test_a_bare_spot_is_priced_at_what_would_be_bet():
    async with seated("b") as v:
        await v.until("House edge 3.33%")


async def test_a_friend_who_runs_out_is_offered_the_cashier():
    async with seated("f 20 enter , s space , enter", players=FIVE[:2], balance=20, dice="23") as v:
        assert "Ann cannot cover the minimum" in v.text
        await v.press("c enter f space")
        assert (bets(v), v.balance) == ({"field": 10}, 990)
        assert v.app.screen.view.others[0].bets == {"place-6": 1200}


async def test_a_friend_joins_and_leaves():
    async with seated("@", auto_pass=True) as v:
        await v.type("[b]Bo")
        await v.press("enter ,")
        assert "[b]Bo bets now." in v.text and bets(v) == {"pass": 10}
        await v.press("@")
        await v.type("[b]bo")
        await v.press("enter")
        assert v.app.screen.view.others == () and "comma" not in v.offered


def test_any_text_is_a_group_and_a_total_or_is_refused():
    pick, read = random.Random(1), 0
    for _ in range(2000):
        text = "".join(
            pick.choices(["44", "0", " ", "inside", "o", "A", "k", "-", "é", "9" * 50, "\0"], k=pick.randrange(5))
        )
        try:
            group, total = parse_group(text)
        except Refused:
            continue
        read += 1
        assert group in GROUPS and total >= 0
    assert read and parse_group("Across 64") == parse_group("64a") == ("across", 6400)
