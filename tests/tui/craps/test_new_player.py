import re

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.craps.rules import STRIP
from casino_tui.tui.craps.lesson import felt_steps, lesson_table, line_steps
from tests.support.felt import SIT, area, bets, rolls, seated, shown
from tests.support.screens import visit

STEPS = felt_steps(STRIP)


async def test_pressing_only_enter_keeps_the_minimum_on_the_line():
    async with visit(SIT, table="strip", dice="34 23 14") as v:
        assert bets(v) == {"pass": 10} and "10 is on the pass line" in v.text and "Arrows" in v.text
        await v.press("enter")
        assert "Pass line wins 10. A new 10 is on the line." in v.text
        await v.press("enter")
        assert v.text.count("The point is 5") == 1
        await v.press("enter")
        assert (bets(v), v.balance) == ({"pass": 10}, 1010)


async def test_the_line_is_not_bet_for_the_dont_side_or_once_turned_off():
    async with seated("d space", auto_pass=True, dice="11 34 34") as v:
        assert bets(v) == {"dont-pass": 10}
        await v.press("enter")
        assert bets(v) == {}
        await v.press("p space enter")
        assert bets(v) == {"pass": 10}
        await v.press("v right enter")
        assert bets(v) == {}
        await v.press("enter")
        assert bets(v) == {} and "winner" not in v.text


async def test_odds_are_a_standing_order_that_can_still_be_taken_down():
    async with seated("v down right right enter enter", auto_pass=True, dice="23 33 44") as v:
        assert bets(v) == {"pass": 10, "pass-odds": 20} and "Your odds of 20 are up." in v.text
        await v.press("p backspace k 11 enter enter")
        assert bets(v) == {"pass": 10, "come-6": 11, "come-odds-6": 25}


@pytest.mark.parametrize(
    ("keys", "balance", "odds"), [("d space", 1000, {"dont-pass-odds": 60}), ("", 15, {"pass-odds": 4})]
)
async def test_standing_odds_keep_to_the_table_and_the_balance(keys, balance, odds):
    async with seated(f"{keys} enter", auto_pass=True, standing_odds=100, balance=balance, dice="23") as v:
        assert odds.items() <= bets(v).items()


async def test_jump_keys_show_only_when_asked_for():
    async with seated() as v:
        assert shown(v, "place-6") == ["place"] and shown(v, "buy-4") == []
        await v.press("/")
        assert (shown(v, "place-6")[-1], shown(v, "buy-4")) == ("s", ["buy", "b"])
        assert "Tab Chip 5" in v.text
        await v.press("s space")
        assert shown(v, "buy-4") == []
        assert "u Press" in v.text and "w On" in v.text


async def test_the_coach_and_a_crowded_roll_speak_in_whole_sentences():
    async with seated("space enter g space f space c", dice="22 13") as v:
        await v.rested()
        await v.press("c")
        assert "Place 6 wins on the same rolls" in v.words and "…" not in v.text
        await v.press("o h space y space t t space a enter")
        assert not re.search(r"and \d+ more|…", v.text)


async def test_the_total_shows_as_it_is_typed():
    async with seated("space 25") as v:
        assert "That makes 35 on Pass line." in v.text
    async with visit("1 enter 50") as v:
        assert "Bet 55" in v.text


async def test_chips_and_all_in_at_the_pass_line_and_then_the_last_coconut():
    async with visit("1 enter right up up down", balance=870, dice="34 11") as v:
        assert "Bet 30" in v.text
        await v.press("a enter")
        assert "Doubled up! You win 870" in v.text
        await v.press("enter a enter")
        assert "That was your last coconut" in v.text
        assert v.offered["enter"] == "Leave the table" and v.offered["c"] == "Cashier" and "r" not in v.offered


async def test_the_cashier_puts_a_broke_player_back_on_the_line():
    async with seated("enter", auto_pass=True, balance=10, dice="11") as v:
        assert "That was your last coconut" in v.text
        await v.press("c enter")
        assert (bets(v), v.balance) == ({"pass": 10}, 990)


async def test_a_long_roll_is_cheered():
    async with seated("space" + " enter" * 19, dice="22" + " 33" * 19) as v:
        assert "Hot roll" not in v.text
        await v.press("enter")
        assert "Hot roll!" in v.text


async def test_the_wheel_and_quick_clicks_work_just_after_a_win():
    async with seated("f space enter", dice="22") as v:
        await v.wheel(-1, gap=0.05)
        assert v.app.screen.cursor.spot == "come"
        for _ in range(3):
            await v.click(area(v, "field").offset, gap=0.05)
        assert bets(v) == {"field": 20}


@pytest.mark.parametrize("height", [34, 36, 39])
async def test_the_large_figure_leaves_its_chances_clear(height):
    async with visit("1 enter enter", dice="22", size=(120, height)) as v:
        assert " 3 in 36 " in v.text and " 6 in 36 " in v.text


async def open_lesson(v):
    v.app.switch_screen(lesson_table(v.casino, "strip"))
    await v.settle()


async def follow(v, steps):
    """By the one key on the bar."""
    for step in steps:
        assert step.sentence in v.words
        (key,) = set(v.offered) - {"question_mark", "?", "m"}
        await v.press(key)


async def test_the_lesson_is_played_by_the_keys_on_screen_and_resumes():
    async with visit(saved=True) as v:
        await open_lesson(v)
        await v.press("enter f 5 x")
        await v.click(area(v, "field").offset)
        assert "Not yet" in v.text and (bets(v), rolls(v)) == ({}, 0)
        await v.press("up")
        await follow(v, STEPS[:7])
        assert shown(v, "pass-odds")[-1] == "+60"
    async with visit("enter", saved=True, balance=None) as v:
        await open_lesson(v)
        await follow(v, STEPS[7:-1])
        assert v.app.screen.view.balance == 18200
        await follow(v, STEPS[-1:])
        assert (v.screen, v.balance) == ("rules", 1000)


@pytest.mark.parametrize("changes", [{}, {"crapless": True, "min_bet": 500}])
async def test_the_lesson_at_a_pass_line_table_teaches_no_other_bet(changes):
    async with visit("1 l", **changes) as v:
        steps, keys = line_steps(v.casino.tables.rules(CRAPS, "coconut")), "5+enter enter r enter enter r enter enter"
        for step, key in zip(steps, keys.split(), strict=True):
            assert step.sentence in v.words and not re.search("odds|place|come bet", v.text, re.IGNORECASE)
            await v.press(key.replace("+", " "))
        assert (v.screen, v.balance) == ("rules", 1000)
        assert any("12 loses" in step.sentence for step in steps) == (not changes)


@pytest.mark.parametrize("changes", [{"crapless": True}, {"odds": 100, "min_bet": 500}])
async def test_the_lesson_at_a_full_table_follows_its_rules_and_leads_where_it_is_told(changes):
    finished = []
    async with visit(table="strip", **changes) as v:
        v.app.switch_screen(lesson_table(v.casino, "strip", finished.append))
        await v.press("escape")
        assert ("DON'T PASS" in v.text) == ("odds" in changes)
        await follow(v, felt_steps(v.casino.tables.rules(CRAPS, "strip")))
        assert finished == [False, True]


async def test_the_lesson_answers_enter_where_it_wants_a_bet():
    async with visit("1 l enter", table="strip") as v:
        assert "Not yet." in v.text and "Lesson, 1 of" in v.text


async def test_a_player_who_is_all_in_is_not_asked_for_more():
    async with visit("1 enter a") as v:
        assert "You are all in." in v.text and "Type a number" not in v.text
