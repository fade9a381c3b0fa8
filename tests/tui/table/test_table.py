"""Animations, bursts and held keys, which every table handles alike."""

from casino_tui.store import games
from tests.support.screens import visit

WIN = "T 9 T 9  T 9 T 9"


async def test_a_key_finishes_an_animation_and_is_used_up():
    async with visit("2 enter enter h", cards="T 9 2 9 T", speed="slow") as v:
        assert "▸ 12 ◂" in v.text


async def test_the_balance_waits_for_the_cards():
    async with visit("2 enter enter space s", cards="T 2 T 2 2 2 2 2 2 2 2", speed="slow") as v:
        assert v.balance == 1005
        assert "995 coconuts" in v.text
        assert "WIN" not in v.text
        await v.press("space")
        assert "1,005 coconuts" in v.text


async def test_an_animation_ends_by_itself_and_leaves_no_timer():
    async with visit("1 enter enter", dice="34", speed="fast") as v:
        await v.until("Play again")
        await v.settle()
        running = [timer for node in (v.app, *v.app.screen.walk_children(with_self=True)) for timer in node._timers]
        assert not [timer for timer in running if timer._active.is_set() and timer._task and not timer._task.done()]


async def test_a_held_enter_never_wipes_a_result_or_bets_again():
    async with visit("1 enter", dice="34 34 34") as v:
        await v.hold("enter", repeats=100)
        assert "You win 5, and have 1,005" in v.text
        await v.press("enter")
        assert "Bet 5" in v.text


async def test_a_held_repeat_key_plays_one_round():
    async with visit("1 enter enter", dice="34 34 34 34") as v:
        await v.hold("r", repeats=100)
        assert v.balance == 1010


async def test_an_enter_held_from_the_lobby_stakes_nothing():
    async with visit("2", cards=WIN) as v:
        await v.hold("enter")
        await v.pilot.pause(0.2)
        assert not v.app.screen.view.in_play


async def test_two_quick_taps_of_enter_still_deal():
    async with visit("2 enter", cards=WIN) as v:
        await v.press("enter", gap=0.3)
        await v.until("▸ 20 ◂")


async def test_the_key_that_settled_a_round_is_ignored_for_a_moment():
    async with visit("1 enter enter", dice="34") as v:
        await v.press("enter", gap=0.5)
        assert "You win" in v.text
        await v.press("enter", gap=0.2)
        assert "You win" not in v.text


async def test_a_burst_follows_the_screens_that_it_opens():
    async with visit(balance=None, cards=WIN) as v:
        await v.press("1000 enter 2 enter 20 enter enter s ? escape", gap=0.001)
        assert "You win 25, and have 1,025" in v.text
        assert len(v.app.screen_stack) == 2


async def test_a_failed_save_means_the_move_did_not_happen(monkeypatch):
    async with visit("2 enter enter", cards="T 9 2 9 5") as v:
        with monkeypatch.context() as patch:
            patch.setattr(games, "save", lambda database, *_: database.run("DELETE FROM nowhere"))
            await v.press("h")
            assert "did not happen" in v.words
            assert "--practice" in v.text
        await v.press("enter")
        assert "▸ 12 ◂" in v.text
        await v.press("h")
        assert "▸ 17 ◂" in v.text


async def test_a_small_window_says_so_and_loses_nothing():
    async with visit("2 enter enter", cards=WIN) as v:
        before = v.text
        await v.resize(79, 24)
        assert "79x24" in v.text
        await v.press("h m")
        await v.resize(10, 3)
        await v.resize(80, 24)
        assert v.text == before
