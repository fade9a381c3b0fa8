import re

import psutil
import pytest

from casino_tui.lab.craps.files import own_folder
from casino_tui.tui.lab import form as lab_form
from tests.support.lab import is_gone
from tests.support.screens import visit

TO_BALANCE = "l down down down down"
FEW_VISITS = f"{TO_BALANCE} down 20 enter down down down 12 enter"
FINISHED = "Run again"
slowly = pytest.mark.usefixtures("slow_child")


@pytest.fixture
def slow_child(monkeypatch):
    """It plays through the real game: there is nothing to compile, and time to stop it."""
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


async def until_gone(v, pid):
    for _ in range(1500):
        if is_gone(pid):
            return
        await v.pilot.pause(0.02)
    pytest.fail("The child is still running.")


async def test_enter_at_once_answers_a_question_about_the_iron_cross():
    async with visit("l") as v:
        assert "With 500 coconuts and 2 hours of" in v.words
        await v.press("enter")
        await v.until("✓ 100,000 visits of up to 200 rolls", seconds=300)
        broke, stuck = re.search(r"iron-cross +\S+ ± \S+ +([\d.]+)% +([\d.]+)%", v.text).groups()
        assert 31 < float(broke) + float(stuck) < 34
        assert all(
            part in v.text
            for part in ("Coconuts an hour", "Go broke", "Leave ahead", "95%", "Final balance", "Balance by roll")
        )
        assert v.balance == 1000


async def test_values_are_stepped_or_typed():
    async with visit(f"{TO_BALANCE} right down 3 h enter down 250 enter down right") as v:
        assert all(part in v.text for part in ("1,000 coconuts", "300 rolls, 3 hours", "250 ahead", "50 behind"))
        await v.press("up right")
        assert "300 ahead" in v.text
        await v.press("0 enter")
        assert "Stop-win ◂ None" in v.words


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("l 5", "changes with ← and →"),
        (f"{TO_BALANCE} 1 . 5 enter", "not a whole number"),
        (f"{TO_BALANCE} down 9 b enter", "100,000,000 rolls a visit"),
        ("l up 1 x enter", "not a seed"),
        ("l down left enter", "needs the full layout"),
        ("l tab space enter", "No strategy is ticked"),
        ("l o x enter", "There is no file"),
    ],
)
async def test_a_mistake_is_named_and_nothing_runs(keys, cause):
    async with visit(keys) as v:
        assert (v.screen, cause in v.words) == ("lab", True)


@slowly
async def test_strategies_are_compared_and_a_seed_repeats_the_answer():
    async with visit(f"{FEW_VISITS} down 7 enter tab down space enter") as v:
        await v.until(FINISHED)
        first = v.text
        assert all(part in first for part in (" iron-cross ", " martingale ", "Final balance · iron-cross", "seed 7"))
        await v.press("down")
        assert "Final balance · martingale" in v.text
        await v.press("escape enter")
        await v.until(FINISHED)
        assert v.text == first


@slowly
async def test_the_long_run_is_played_at_the_players_edited_table():
    async with visit("l right down down right down 1 , 9 enter down right down 300 enter", min_bet=25) as v:
        assert "Bet ramp 1,9" in v.words
        await v.press("enter")
        await v.until(FINISHED)
        assert all(part in v.text for part in ("(edited)", "300 rounds", "minimum of 25", "hi-lo", "95% interval"))


@slowly
async def test_stopping_keeps_what_is_done():
    async with visit("l enter") as v:
        await v.until("Go broke")
        assert "pip install numba" in v.words
        await v.press("escape")
        await until_gone(v, v.app.screen.simulation.job.pid)
        assert re.search("Stopped after [1-9][0-9]* of 100,000 visits", v.text)
        assert "Final balance" in v.text
        await v.press("escape")
        assert v.screen == "lab"


@slowly
@pytest.mark.parametrize("key", ["m", "escape", "ctrl+q"])
async def test_the_child_dies_with_the_screen(key):
    async with visit("l enter") as v:
        pid = v.app.screen.simulation.job.pid
        await v.press(key)
        if key != "ctrl+q":
            await until_gone(v, pid)
    assert is_gone(pid)


@slowly
async def test_a_failed_run_says_so_and_can_be_run_again():
    async with visit(f"{FEW_VISITS} enter") as v:
        psutil.Process(v.app.screen.simulation.job.pid).kill()
        await v.until("ended early")
        await v.press("r")
        await v.until("✓ 12 visits")


async def test_a_count_is_refused_at_a_table_that_cannot_be_counted():
    async with visit("l right down down right enter", table="free-bet") as v:
        assert v.screen == "lab" and "counting is not worked out" in v.words


async def test_the_players_own_files_are_listed_and_a_bad_one_says_why(tmp_path):
    own_folder().mkdir(parents=True)
    (own_folder() / "typo.toml").write_text('[[bet]]\non = "feild"')
    (elsewhere := tmp_path / "my system.toml").write_text('name = "[b]Mine"\n[[bet]]\non = "field"')
    async with visit("l tab end space") as v:
        assert "! typo" in v.text
        assert 'typo.toml: bet 1: on: There is no bet "feild". Did you mean field?' in v.words
        (own_folder() / "typo.toml").write_text('[[bet]]\non = "field"')
        await v.press("? escape")
        assert "[✓] typo" in v.text
        await v.press("o")
        await v.paste(f"'{elsewhere}'")
        await v.press("enter")
        assert "[✓] [b]Mine" in v.text


async def test_without_numba_the_question_is_smaller_and_the_fast_path_is_named(monkeypatch):
    monkeypatch.setattr(lab_form, "find_spec", lambda name: None)
    async with visit("l") as v:
        assert "Simulate 100 visits" in v.words
        assert "pip install numba" in v.words


@slowly
@pytest.mark.thorough
async def test_a_tiny_window_does_not_stop_a_run():
    async with visit("l enter") as v:
        await v.until("Final balance")
        for size in ((1, 1), (8, 24), (80, 24)):
            await v.resize(*size)
        assert "Final balance" in v.text and v.offered["s"] == "Stop"


@slowly
async def test_an_answer_says_how_the_file_was_read_and_which_rule_never_fired(tmp_path):
    (file := tmp_path / "idle.toml").write_text(
        '[[bet]]\non = "pass"\n[[rule]]\nwhen = "hits >= 99"\ndo = "bet field 10"'
    )
    async with visit(f"{FEW_VISITS} o") as v:
        await v.paste(str(file))
        await v.press("enter enter")
        await v.until(FINISHED)
        assert "An hour" in v.text and "never fired" in v.text
        await v.press("i")
        assert "Read as: bet pass for 10" in v.words and "Rule 1, on line 3, never fired" in v.words
        await v.press("escape w")
        assert v.screen == "watch"


async def test_one_key_watches_a_system_on_the_felt_and_stakes_nothing():
    async with visit("l w enter enter") as v:
        assert v.screen == "watch" and "iron-cross" in v.text
        await v.press("escape")
        assert (v.screen, v.balance) == ("lab", 1000)
