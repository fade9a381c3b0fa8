"""What someone who has never played expects of a table."""

import re
from dataclasses import replace

import pytest
from textual.geometry import Size

from casino_tui.blackjack.side_bets import PAYLINES, SideBet
from casino_tui.blackjack.view import SideStake
from casino_tui.craps.charms import BY_KEY
from casino_tui.craps.rules import STRIP
from casino_tui.tui.blackjack.hands import DealerHand, PlayerHand
from casino_tui.tui.craps.felt.layout import lay_out
from casino_tui.tui.craps.felt.lettering import letterings
from casino_tui.tui.craps.felt.widget import Felt
from casino_tui.tui.table.staging import Banner
from casino_tui.words.blackjack.play import side_bet
from tests.support.felt import area, bets, rolls, seated
from tests.support.lines import said
from tests.support.screens import visit

SIZES = [(80, 24), (120, 34), (200, 55)]


@pytest.mark.parametrize("size", SIZES)
async def test_a_click_on_a_large_number_is_a_place_bet(size):
    async with seated("space enter", dice="51", size=size) as v:
        felt = v.app.screen.query_one(Felt)
        x, y, width, height = felt.laid_out.numbers[8].translate(felt.region.offset)
        for row in range(y, y + height):
            await v.click((x + width // 2, row))
        assert set(bets(v)) == {"pass", "place-8"}
        await v.click((x, y), button=3)
        assert set(bets(v)) == {"pass"}


async def test_a_click_on_the_leg_of_a_line_bets_that_line():
    async with seated(size=(200, 55)) as v:
        await v.click((2, 20))
        await v.click((6, 20))
        assert bets(v) == {"pass": 10, "dont-pass": 10}


async def test_an_unlettered_spot_takes_a_click_only_while_it_is_in_use():
    async with seated("space enter k space enter l space p", dice="51 44") as v:
        for spot in ("buy-9", "lay-4", "come-odds-8"):
            before = bets(v)
            await v.click(area(v, spot).offset)
            assert [name for name, bet in bets(v).items() if bet != before.get(name)] == [spot.replace("buy", "place")]


@pytest.mark.parametrize(("key", "open_text"), [("/", "A letter jumps"), ("j", "↑ back"), ("5", "Add to Pass line")])
async def test_escape_closes_what_is_open_before_it_leaves_the_felt(key, open_text):
    async with seated(key) as v:
        assert open_text in v.text
        await v.press("escape")
        assert v.screen == "felt" and open_text not in v.text
        await v.press("escape")
        assert v.screen == "rules"


async def test_a_seated_player_who_is_not_at_the_table_is_told_why():
    async with visit("1 enter", players=["Ann", "Bo"]) as v:
        assert "Bo sits out. This table is for one player." in v.words
    async with visit("tab n B o enter 3 enter space escape 1 enter", table="strip") as v:
        assert "Bo sits out. Bo has 3 coconuts, and the table minimum is 10." in v.words
    async with visit("2 enter enter m tab n z enter enter space escape 2 enter", cards="T 9 6 T") as v:
        assert "z sits out. This round was dealt earlier" in v.words


async def test_everyone_is_still_seated_after_a_restart_until_they_get_up():
    async def seated_on_arrival(keys="", **options):
        async with visit(f"enter {keys}", saved=True, balance=None, **options) as v:
            return {each.name: each.balance // 100 for each in v.casino.party.members}

    async with visit(saved=True, players=["Ann", "Bo", "Cy"]):
        pass
    async with visit(saved=True, balance=50):
        pass
    assert await seated_on_arrival() == {"Ann": 50, "Bo": 1000, "Cy": 1000}
    assert list(await seated_on_arrival("tab down space escape")) == ["Ann", "Cy"]
    assert list(await seated_on_arrival()) == ["Ann", "Cy"]
    assert list(await seated_on_arrival(players=["Ann"])) == ["Ann"]


async def test_whoever_loses_their_last_coconut_is_told_with_the_result():
    async with visit("2 enter a enter enter s s", players=["Ann", "Bo"], cards="T T 9 6 T T") as v:
        assert "Ann cannot cover the minimum of 5. Press c for the cashier." in v.text
        await v.press("c 70 enter")
        assert v.app.screen.worths == {"Ann": 7000, "Bo": 100500}
    async with visit("2 enter a enter", cards="T 9 6 T") as v:
        v.casino.prefer_for_this_visit(speed="slow")
        await v.press("s")
        await v.until("That was your last coconut.")
        assert v.app.screen.query_one(Banner).display


@pytest.mark.parametrize(
    ("game", "typed"), [("craps --dice 11", "roll"), ('blackjack --cards "T 9 6 T"', "deal\nstand")]
)
def test_so_are_they_in_line_mode(game, typed):
    assert "Player cannot cover the minimum of 5." in said(f"{game} --balance 5", typed)
    assert "cannot cover" not in said(f"{game} --balance 10", typed)


async def test_in_company_a_banner_says_whose_it_is():
    async with visit("2 enter a enter enter s", players=["Zoë 李", "Bo"], cards="T T 9 6 T T") as v:
        v.casino.prefer_for_this_visit(speed="slow")
        await v.press("s")
        await v.until("ZOË 李 -1,000")


async def test_an_all_in_blackjack_is_called_one():
    async with visit("2 enter a enter", cards="A 9 K 7") as v:
        assert "Blackjack! You win" in v.text


@pytest.mark.parametrize(
    ("keys", "options"),
    [
        ("2 enter 27 enter enter s", {"cards": "K 2 9 3 2 4 2 9", "table": "strip"}),
        ("1 enter 32 enter enter", {"dice": "34"}),
    ],
)
async def test_a_first_win_is_told_in_words_once_in_a_large_window(keys, options):
    """The other time is in large figures."""
    async with visit(keys, size=(200, 55), **options) as v:
        assert len(re.findall(r"(?<![\d,])(?<!Repeat )37\b", v.text)) == 1 and "You win 37" in v.text
        await v.press("enter")
        assert "+37" in v.text and "▲ 37" in v.text


@pytest.mark.parametrize(("size", "cards"), [((200, 55), 7), ((150, 44), 6), ((120, 34), 5)])
async def test_long_hands_lie_side_by_side(size, cards):
    draws = " ".join(["2", "4", "A", "A", "A"][: cards - 2])
    dealer = " ".join([*["2", "2", "2", "2"][: cards - 3], "K" if cards > 5 else "9"])
    keys = f"2 enter enter {'h ' * (cards - 2)} s"
    async with visit(keys, size=size, table="strip", cards=f"3 3 3 3 {draws} {dealer}") as v:
        for hand in (DealerHand, PlayerHand):
            x, y, width, height = v.app.screen.query_one(hand).region
            assert max(line[x : x + width].count("╮") for line in v.text.splitlines()[y : y + height]) == cards


async def test_the_felt_speaks_of_rolls_and_its_field_says_what_wins():
    async with seated("f space enter space", dice="22", size=(200, 55)) as v:
        assert "Earlier rolls" in v.text and "round" not in v.text
        assert "wins on 2, 3, 4, 9, 10, 11 or 12" in v.text
        for size in SIZES:
            await v.resize(*size)
            assert re.search("F ?I ?E ?L ?D +wins on", v.text)


def test_a_felt_under_charms_prints_no_prices():
    rules = replace(STRIP, charms=(next(iter(BY_KEY)),))
    printed = letterings(rules, lay_out(Size(160, 45), rules))
    assert printed["field"].names == ("FIELD",) and not any(each.note for each in printed.values())


def test_no_side_bet_is_a_three_of_a_kind():
    told = [side_bet(SideStake(side, 100, line.name, 100)) for side in SideBet for line in PAYLINES[side]]
    assert any(line.endswith(": three of a kind") for line in told) and not re.search("a (suited )?three", str(told))


async def test_space_rolls_on_until_the_bet_is_decided_and_enter_rolls_once():
    async with visit("1 enter enter enter", dice="22 33 44 55 13 34") as v:
        assert rolls(v) == 2 and v.offered["space"] == "Keep rolling"
        await v.press("space")
        await v.until("You win 5")
        await v.press("space")
        await v.pilot.pause(0.2)
        assert (rolls(v), v.balance) == (5, 1005) and "space" not in v.offered


async def test_any_key_stops_the_rolling_and_does_nothing_else():
    async with visit("1 enter space", dice="22 33 13", speed="slow") as v:
        assert list(v.offered.values()) == ["Stop"]
        await v.press("m")
        assert (v.screen, rolls(v), v.offered["space"]) == ("pass_line", 1, "Keep rolling")


async def test_a_lesson_cannot_be_rolled_through():
    async with visit("1 l 5 enter space") as v:
        assert rolls(v) == 0 and "space" not in v.offered
