"""A Tour by the keys that are on screen. Nothing is saved on the way out, so leaving is as a kill."""

import re

from benchmarks.tour import GOOD
from casino_tui.challenges.tour import Tour, TourState
from casino_tui.challenges.tour_stops import STOPS
from casino_tui.chance import Chance
from tests.support.screens import visit


async def press_offered(v, *labels):
    key = next(key for label in labels for key, offered in v.offered.items() if offered.startswith(label))
    await v.press(key)


async def play_one_key(v):
    """Good play, with the amounts typed."""
    screen, state = v.app.screen, Tour(v.casino).state
    view, stop = screen.view, state.stop
    if "Stand" in v.offered.values() or "Decline" in v.offered.values():
        await press_offered(v, GOOD.decide(view).move.capitalize())
        if screen.prompt:
            await press_offered(v, "Full", "Double")
    elif "Play again" in v.offered.values():
        await press_offered(v, "Play again")
    else:
        if v.screen == "tour_felt" and view.point and not view.amount("pass-odds") and "o" in v.offered:
            await v.press("o")
        elif v.screen != "tour_felt" and view.phase == "betting":
            more = (GOOD.bet(stop, state.purse) - stop.rules.min_bet) // 100
            await v.press(f"{more} enter" if more else "")
        await press_offered(v, "Deal", "Roll")


async def test_each_table_of_the_tour_is_played_to_its_end_and_resumes():
    for tables_won, stop in enumerate(STOPS):
        async with visit(saved=True) as v:
            v.casino._chance = Chance.seeded(tables_won)
            Tour(v.casino).save(TourState(tables_won, stop.goal - 30_00, rounds_here=stop.rounds - 3))
            await v.press("t")
            await v.until("of the time")
            assert stop.twist[:30] in v.words
            await press_offered(v, "Play")
            assert f"Goal {stop.goal // 100}: 30 to go" in v.text
            await play_one_key(v)
            left = Tour(v.casino).state
        async with visit("t", saved=True) as v:
            assert Tour(v.casino).state == left
            if left.tables_won == tables_won:
                await press_offered(v, "Play")
                while "To the map" not in v.offered.values():
                    await play_one_key(v)
                assert re.search("Goal reached|ran out", v.words)
                await press_offered(v, "To the map")
            state = Tour(v.casino).state
            assert (v.screen, state.lost or state.tables_won == tables_won + 1, v.balance) == ("tour", True, 1000)


async def test_a_lost_tour_offers_no_cashier_and_a_new_one_starts_with_100():
    async with visit("t enter a enter", dice="11") as v:
        assert ("The purse ran out" in v.words, [*v.offered.values()]) == (True, ["To the map", "Help", "Lobby"])
        await v.press("c 5 enter")
        assert "won 0 of the 6 tables" in v.words
        await v.press("enter")
        assert all(words in v.words for words in ("Turn 100 into", "0 of 1"))


async def test_giving_a_tour_up_asks_first():
    async with visit("t enter enter escape n enter", dice="11") as v:
        assert "Turn 95 into" in v.words
        await v.press("n y")
        assert "Turn 100 into" in v.words


async def follow_the_tip(v):
    total, typed = re.search(r"tip here is (?:a bet of )?(\d+).*?: type (\d+) and press Enter", v.words).groups()
    await v.press(f"{typed} enter")
    assert "tip here" not in v.words
    return int(total) * 100


async def test_the_tour_says_what_to_type_for_the_good_bet_and_its_heading_adds_up():
    async with visit("t enter", dice="22") as v:
        assert ("15 to go 100 coconuts" in v.words, "c" in v.offered) == (True, False)
        assert await follow_the_tip(v) == v.app.screen.view.on_table == 15_00
        await v.press("enter escape")
        assert "Your round at the Beach Hut is waiting" in v.words
    async with visit(cards="9S 7D 5H 8C") as v:
        Tour(v.casino).save(TourState(1, 115_00))
        await v.press("t enter")
        assert await follow_the_tip(v) == v.app.screen.view.seat.bet == 20_00
        await v.press("enter")
        assert STOPS[1].card_tip in v.words


async def test_the_tip_for_odds_can_be_followed_round_after_round():
    async with visit(dice="22,34,23") as v:
        Tour(v.casino).save(TourState(2, 155_00))
        await v.press("t enter")
        for _ in range(2):
            await v.press("enter")
            odds = await follow_the_tip(v)
            assert v.app.screen.view.bets == {"pass": 5_00, "pass-odds": odds}
            await v.press("enter")


async def test_a_purse_that_never_grew_is_no_best():
    async with visit("t enter enter escape", dice="11") as v:
        assert "Best purse -" in v.words
