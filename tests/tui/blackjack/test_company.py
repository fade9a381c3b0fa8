"""Computer players, spots, skipping and side bets, on screen."""

import pytest

from tests.support.screens import visit

SIT = "2 enter"


async def test_every_card_at_a_full_table_is_drawn_in_a_small_window():
    async with visit(f"{SIT} enter", cards="T 9 8 7 5 6  K Q J T 4 T", others=4) as v:
        names, tops, ranks = v.text.splitlines()[-8:-5]
        assert names.split() == ["Mango", "20", "Papaya", "19", "Guava", "18", "Lychee", "17"]
        assert tops.count("╭") == 8
        assert ranks.replace("│", " ").split() == ["10", "K", "9", "Q", "8", "J", "7", "10"]
        assert "▸ 9 ◂" in v.text


async def test_a_round_is_skipped_for_nothing_while_others_play():
    async with visit(f"{SIT} 20 enter", others=2) as v:
        assert "w Skip" in v.text
        await v.press("w")
        assert "You skipped that round." in v.text
        await v.press("w enter")
        assert (v.balance, v.offered["enter"]) == (1000, "Deal")
    async with visit(f"{SIT} w") as v:
        assert "Skip" not in v.text
        assert v.offered["enter"] == "Deal"


async def test_spots_go_round_and_each_is_played():
    async with visit(f"{SIT} o o", cards="T T T 9  K 9 8 T") as v:
        assert "each of 3 spots" in v.text
        await v.press("o o a")
        assert v.app.screen.view.seat.first_stake == 1000_00
        await v.press("x o enter s s s")
        assert [word in v.text for word in ("WIN +5", "PUSH", "LOSE -5")] == [True] * 3


async def test_more_hands_than_can_be_drawn_are_listed():
    cards = "8 8 8 6  8 8 8 T  " + "8 8 T T T T " * 2
    async with visit(f"{SIT} o o enter p p p s s s s p p p", cards=cards, table="strip") as v:
        assert "Spot 3" in v.text
        assert v.text.count("18") >= 5
        assert "▸18◂" in v.text


async def test_side_bets_show_their_edges_and_are_paid_at_the_deal():
    async with visit(SIT, cards="8H 9H 8H T", table="strip") as v:
        assert "edge 6.11%" in v.text
        assert "edge 4.62%" in v.text
        await v.press("p 4 enter f 101 enter")
        assert "100 at most" in v.words
        await v.press("escape")
        await v.click("edge 4.62%")
        await v.press("enter")
        assert "Pairs wins 100: a perfect pair. 21+3 wins 25: a flush." in v.words
        await v.press("s enter p")
        assert "x" not in v.offered


@pytest.mark.parametrize("keys", ["p x", "p 0 enter", "x"])
async def test_a_side_bet_is_taken_back(keys):
    async with visit(f"{SIT} p 4 enter {keys}", table="strip") as v:
        assert not v.app.screen.view.seat.side_bets
        assert "990 coconuts" in v.text


async def test_one_key_deals_to_everyone():
    async with visit(f"{SIT} 20 enter space", players=["Ann", "Bo", "Cy"], cards="T T T 9 9 9 9 9") as v:
        assert [seat.hands[0].bet for seat in v.app.screen.view.seats] == [25_00, 5_00, 5_00]
