import re

import pytest

from casino_tui.lab.survey import CountSurvey
from casino_tui.odds.counting.results import AtCount, CountRun
from casino_tui.tui.lab import bankroll_screen
from tests.support.lab import is_gone
from tests.support.screens import visit
from tests.tui.test_sizes import CORNERS, sweep

# A half percent to the house off the top, and a half percent more for each count.
SHARES = {-3: 0.08, -2: 0.12, -1: 0.2, 0: 0.28, 1: 0.12, 2: 0.08, 3: 0.05, 4: 0.04, 5: 0.03}
RUN = CountRun(10**9, 10**9, tuple(AtCount(at, share, (at - 1) * 0.005, 1.3) for at, share in SHARES.items()))
OPEN = "l right b"


@pytest.fixture
def kept(monkeypatch):
    """No process may start."""
    monkeypatch.setattr(CountSurvey, "kept", lambda survey: RUN)
    monkeypatch.setattr(bankroll_screen, "Job", None)


def figure(v, title):
    return re.search(rf"{title} +(\S+)", v.text)[1]


async def test_the_ramp_the_bankroll_and_sitting_out_answer_from_the_same_run(kept):
    async with visit(OPEN, table="strip") as v:
        assert "dealt to 75%" in v.text
        assert "winning game" in v.text and "Edge % -2.0 -1.5 -1.0 -0.5 +0.0 +0.5" in v.words
        ruin = float(figure(v, "Lifetime ruin").rstrip("%"))
        await v.press("down 20000 enter")
        assert float(figure(v, "Lifetime ruin").rstrip("%")) < ruin
        await v.press("up 1 , 1 enter")
        # The mean count is 0.06, so an hour at 10 loses 1,000 x 0.94 x 0.5%.
        assert "losing game" in v.text and figure(v, "Win an hour") == "-4.70"
        await v.press("down down 2 enter")
        assert "Bet out out out out out 10 10" in v.words and figure(v, "Win an hour") == "+2.10"
        await v.press("i")
        assert "five players in six are ahead" in v.words


async def test_one_key_takes_the_ramp_to_the_table(kept):
    async with visit(OPEN, table="strip") as v:
        await v.type("0:2,3:9")
        await v.press("enter t")
        assert v.screen == "blackjack" and v.casino.preferences.counter.ramp.bets(3) == 9
        await v.until("20")
        await v.rested()
        assert "ramp" in v.text


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("1 , 2 enter up up right", "KO is unbalanced"), ("down down 99 enter", "sit"), ("down down 1 x enter", "whole")],
)
async def test_a_question_with_no_answer_says_why(kept, keys, cause):
    async with visit(f"{OPEN} {keys}") as v:
        assert cause in " ".join(v.text.splitlines()[-3:-1]) and "t" not in v.offered


async def test_a_table_that_cannot_be_counted_is_refused_by_its_setting(kept):
    async with visit(OPEN, table="spanish") as v:
        assert "deck=spanish" in v.words and "Win an hour" not in v.text


@pytest.mark.thorough
async def test_without_numba_it_says_what_it_needs(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    async with visit(OPEN) as v:
        await v.until("pip install numba")
        assert "t" not in v.offered


@pytest.mark.thorough
async def test_a_real_run_grows_and_dies_with_the_page():
    async with visit(OPEN, table="strip") as v:
        await v.until("Win an hour", seconds=300)
        child = v.app.screen.simulation.job
        await v.press("escape")
        assert v.screen == "lab" and is_gone(child.pid)


@pytest.mark.thorough
async def test_no_size_cuts_or_overprints(kept, monkeypatch):
    assert await sweep(monkeypatch, OPEN, {"table": "strip"}, CORNERS) == ""
