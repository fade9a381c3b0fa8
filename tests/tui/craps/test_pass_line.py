import pytest

from tests.support.screens import visit


@pytest.mark.parametrize(("dice", "shown"), [("34", "You win 15, and have 1,015"), ("11", "You lose 15, and have 985")])
async def test_a_come_out_can_decide_it(dice, shown):
    async with visit("1 enter 10 enter enter", dice=dice) as v:
        assert shown in v.text
        await v.press("enter")
        assert "Bet 5" in v.text


async def test_a_point_is_marked_and_made_and_the_bet_repeated():
    async with visit("1 enter 10 enter", dice="22 65 31 45") as v:
        assert "OFF" in v.text
        await v.press("enter")
        assert " ON " in v.text
        assert "The point is 4" in v.text
        await v.press("5")
        assert "No more bets" in v.text
        await v.press("enter enter")
        assert "WIN +15" in v.text
        assert "Rolls 4 11 4" in v.words
        await v.press("r")
        assert "Bet 15" in v.text
        assert "The point is 9" in v.text


async def test_a_round_in_play_waits():
    async with visit("1 enter enter escape", dice="22 34") as v:
        assert "comes first" in v.text
        await v.press("enter enter")
        assert "LOSE -5" in v.text


async def test_a_waiting_round_is_finished_before_the_other_layout_opens():
    async with visit("1 enter enter m 1 right enter", dice="22 34") as v:
        assert v.screen == "pass_line"
        await v.press("enter enter")
        assert (v.screen, v.balance) == ("felt", 985) and "on table 10" in v.text
