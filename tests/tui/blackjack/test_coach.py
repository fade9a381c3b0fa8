import threading

import pytest

from casino_tui.odds.counting.systems import HI_LO
from casino_tui.store import count_checks
from casino_tui.tui.blackjack import coach as blackjack_coach
from tests.support.screens import visit

DEAL = "2 enter enter"


async def test_advice_before_acting():
    async with visit(f"{DEAL} c c", cards="6 6 5 T", table="strip") as v:
        await v.until("▸ Double")
        assert "Dealer busts" in v.text
        await v.press("c")
        assert "▸ Double" not in v.text


async def test_a_mistake_is_priced_and_play_goes_on():
    async with visit(f"{DEAL} c s", cards="6 6 5 T 2", table="strip") as v:
        assert "Play again" in v.text
        await v.until("✗ Stand")
        assert "On 11 against a 6, standing cost" in v.text and "and one card at twice the bet is worth" in v.words
        await v.press("enter")
        assert "standing cost" not in v.text


@pytest.mark.parametrize("players", [["Ann"], [letter * 20 for letter in "ABCDE"]])
async def test_the_reason_is_shown_whole_in_a_small_window(players):
    cards = " ".join(["6"] * len(players) + ["6"] + ["5"] * len(players) + ["T"])
    async with visit(f"2 enter c c {'enter ' * len(players)}", cards=cards, table="strip", players=players) as v:
        await v.until("▸ Double")
        assert "more than hitting." in v.words


async def test_a_mistake_names_its_player_when_the_turn_has_passed():
    async with visit(f"{DEAL} enter c s", cards="6 T 6 5 9 T", table="strip", players=["Ann", "Bo"]) as v:
        await v.until("Ann, on 11 against a 6, standing cost")


async def test_advice_is_worked_out_off_the_thread_and_dropped_when_stale(monkeypatch):
    advise, gate, threads = blackjack_coach.advise, threading.Event(), []

    def slow(*asked):
        threads.append(threading.current_thread())
        gate.wait(30)
        return advise(*asked)

    monkeypatch.setattr(blackjack_coach, "advise", slow)
    async with visit(f"{DEAL} c c", cards="6 6 5 T 9", table="strip") as v:
        await v.press("h")
        assert "▸ 20 ◂" in v.text
        gate.set()
        await v.until("▸ Stand")
        assert "Double" not in v.text
    assert threads
    assert threading.main_thread() not in threads


async def test_the_chart_lights_this_hand():
    async with visit(f"{DEAL} b", cards="T T 6 9", table="strip") as v:
        await v.until("With hard 16 against a 10: surrender.")
        assert "▸R" in v.text
        await v.press("b")
        assert v.screen == "blackjack"


async def test_the_standard_goes_round():
    async with visit(DEAL, cards="T T 6 9") as v:
        for standard in ("perfect", "hi-lo", "basic"):
            await v.press("t")
            assert v.casino.preferences.standard == standard


async def test_the_count_is_of_cards_seen_only():
    async with visit(f"{DEAL} k", cards="5 4 6 K") as v:
        assert "Running count +3" in v.text


async def reach_the_cut_card(v):
    """With the count shown and checked. One long hand is a quarter of the deck."""
    v.casino.prefer(count_check=True, show_count=True)
    await v.press(f"{DEAL} h h h h h s")
    assert "Shuffle is next" in v.text


ONE_HAND_SHOE = {"cards": "2 2 2 2 3 3 3 3 4 4 4 4 5", "decks": 1, "penetration": 0.25}


async def test_the_count_is_checked_before_a_shuffle():
    async with visit(**ONE_HAND_SHOE) as v:
        await reach_the_cut_card(v)
        await v.press("r")
        count = HI_LO.running_count(v.app.screen.view.unseen, 1)
        assert "Running" not in v.text
        await v.press("x enter")
        assert "is not a count" in v.text
        await v.type(f"{count:g}")
        await v.press("enter")
        assert f"Right: the running count was {count:+g}." in v.text


async def test_a_bet_that_is_refused_after_the_count_check_is_refused_once():
    async with visit(**ONE_HAND_SHOE) as v:
        await reach_the_cut_card(v)
        await v.press("2000 enter 0 enter")
        assert "That needs 2,000 more" in v.words
        assert not v.app.screen.prompt
        await v.press("enter")
        assert v.offered["enter"] == "Deal"


async def test_with_the_count_hidden_there_is_a_tray_and_no_number_of_cards():
    async with visit("2 enter", decks=1) as v:
        assert "cards left" not in v.text
        assert "Cut card" not in v.text
        assert "┃═" not in v.text
        await v.press("enter s r s r s r s")
        assert "┃═" in v.text
        await v.press("k")
        assert "cards left" in v.text


async def test_the_shoe_shows_the_chosen_count():
    async with visit(cards="5 7 6 K") as v:
        v.casino.prefer(count="ko")
        await v.press(f"{DEAL} k")
        assert "Running count -17" in v.text
        assert "True count" not in v.text


async def test_checks_come_at_the_chosen_interval_and_go_in_the_record():
    async with visit(cards="T 9 T 9  " * 5) as v:
        v.casino.prefer(count_check=True, count_check_every=2)
        await v.press(f"{DEAL} s r s r - 3 enter")
        assert "was -4: you were 1 high." in v.text
        await v.press("s r s enter - 8 enter")
        assert "Right" in v.text
        assert count_checks.totals(v.casino.database, v.casino.party.lead.id) == (2, 1, 1)


async def test_a_counter_is_told_the_bet_and_graded_on_it():
    async with visit(cards="T 9 T 9  T 9 T 9", table="strip") as v:
        v.casino.prefer(coach="before", standard="hi-lo", ramp="-1:1,0:3")
        await v.press("2 enter")
        await v.until("The true count is 0: your ramp says bet 30.")
        await v.press("c c enter")
        await v.until("You bet 10 at a true count of 0: your ramp says 30.")
        await v.press("s r")
        await v.rested()
        assert "ramp" not in v.text


async def test_the_chart_shows_the_indices_and_reads_them_out():
    async with visit(f"{DEAL} b i", cards="T 2 2 9", table="strip") as v:
        await v.until("By the true count, stand from +3 up.")
        assert "insure from this count" in v.text
        await v.press("right")
        assert "(1 of 18)" in v.text
        await v.press("i")
        assert "true count" not in v.text


async def test_standing_on_20_is_right_at_a_raise_table():
    async with visit("2 enter c enter s", cards="K 7 Q T") as v:
        await v.until("On 20 against a 7, standing was right. At this table you could have raised")
        assert "✓ Stand" in v.text
        assert "✗" not in v.text


async def test_a_play_that_the_course_taught_is_faulted_with_its_reason():
    async with visit("2 enter c enter p", cards="8 T 8 T 3") as v:
        await v.until("On a pair of 8s against a 10, splitting cost")
        assert "Splitting is right at strip, but here the dealer does not peek" in " ".join(v.text.split())
