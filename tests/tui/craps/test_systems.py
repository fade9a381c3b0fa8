"""Watching a system, following one, and saving the felt as one."""

from casino_tui.craps.rules import STRIP
from casino_tui.lab.craps.files import find_strategy, strategy_files
from casino_tui.lab.craps.visit import trace
from casino_tui.money import COCONUT
from casino_tui.tui.craps.watch import watch_table
from tests.support.felt import bets, rolls, seated, shown
from tests.support.screens import visit

INSIDE_110 = {"place-5": 25, "place-6": 30, "place-8": 30, "place-9": 25}


async def watch(v, name, balance=None):
    v.app.push_screen(watch_table(v.casino, find_strategy(name), STRIP, balance))
    await v.settle()


async def test_a_watched_system_names_the_rule_behind_each_change():
    async with visit(dice="22 33") as v:
        await watch(v, "inside-regression")
        assert "practice coconuts" in v.text and bets(v) == {}
        await v.press("enter")
        assert bets(v) == INSIDE_110 and "Rule 1 Place 5 to 25, Place 6 to 30" in v.words
        await v.press("enter 5 x")
        assert "Rule 2 Place 5 to 10" in v.words and "▲ 35" in v.text and "2 rolls" in v.text
        await v.press("r")
        assert bets(v) == {} and "0 rolls" in v.text
        await v.press("escape")
        assert (v.screen, v.balance) == ("lobby", 1000)


async def test_watching_gives_the_labs_own_result():
    async with visit() as v:
        await watch(v, "hammerlock")
        await v.press("enter " * 25)
        view = v.app.screen.view
        assert (
            view.balance + view.on_table - 1000 * COCONUT == trace(find_strategy("hammerlock"), STRIP, view.recent).net
        )


async def test_it_runs_until_paused_or_out_of_coconuts():
    async with visit(dice="34 34 34") as v:
        await watch(v, "fibonacci", 35 * COCONUT)
        await v.press("space space")
        assert rolls(v) == 1 and v.offered["space"] == "Run"
        await v.press("r space")
        await v.until("cannot pay for its next bet")
        assert rolls(v) == 2 and "enter" not in v.offered


async def test_a_followed_system_bets_only_what_is_accepted():
    async with seated("v down down", auto_pass=True, dice="22 33 44") as v:
        await v.press("right " * (list(strategy_files()).index("inside-regression") + 1) + "enter enter")
        assert bets(v) == {} and shown(v, "place-6") == ["30?"] and "Press . to accept." in v.text
        await v.press(".")
        assert bets(v) == INSIDE_110 and "full_stop" not in v.offered
        await v.press("enter")
        assert shown(v, "place-6") == ["12?"]
        await v.press("enter")
        assert bets(v) == INSIDE_110


async def test_the_felt_is_saved_as_a_file_that_plays_the_same_bets():
    async with seated("space s space h space v s", saved=True) as v:
        await v.type("My layout")
        await v.press("enter")
        assert "Saved as" in v.text
    first, second = trace(find_strategy("my-layout"), STRIP, [(1, 3), (1, 2)]).rolls
    assert {*first.played.bets, *second.played.bets} >= {"pass", "place-6"}
    assert second.played.bets["place-6"] == 12 * COCONUT
