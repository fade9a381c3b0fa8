import os
import subprocess
import sys

import pytest

from casino_tui.folders import cache_folder
from casino_tui.odds import analysis as module
from casino_tui.odds import cache, survey
from casino_tui.odds.analysis import analysis
from tests.support.odds import table


@pytest.fixture
def surveys(monkeypatch):
    """The rules that had to be worked out. Each gets the strip table's answer."""
    asked, answer = [], analysis(table())
    monkeypatch.setattr(survey, "survey", lambda rules: asked.append(rules) or answer)
    restart()
    for file in files():
        file.unlink()
    yield asked
    restart()


def restart():
    analysis.cache_clear()
    module._analysis.cache_clear()


def files():
    return list((cache_folder() / "odds").glob("*"))


def test_an_analysis_outlasts_a_restart(surveys):
    first = analysis(table())
    restart()
    assert analysis(table()) == first
    assert len(surveys) == len(files()) == 1


def test_only_settings_that_change_the_odds_need_a_new_analysis(surveys):
    analysis(table())
    analysis(
        table(
            "strip",
            "min_bet=25 penetration=0.5 csm=true others=2 side_bets=false insurance=false dealer_plays_after_bust=true",
        )
    )
    assert len(surveys) == 1
    analysis(table("strip", "decks=2"))
    assert [rules.decks for rules in surveys] == [6, 2]


def test_each_unusual_setting_gets_its_own_analysis(surveys):
    plain = table("strip", "peek=false")
    tables = [plain, *(plain.changed({each.key: each.steps[1]}) for each in plain.SETTINGS if each.unusual)]
    for rules in tables:
        analysis(rules)
    assert surveys == tables


@pytest.mark.parametrize(("name", "other"), [("__version__", "0.0.1"), ("_sources", lambda: b"other rules")])
def test_other_code_does_not_read_it(surveys, monkeypatch, name, other):
    analysis(table())
    restart()
    monkeypatch.setattr(cache, name, other)
    analysis(table())
    assert len(surveys) == 2


@pytest.mark.parametrize(
    "damage", [lambda old: b"", lambda old: old[:500], lambda old: old[:-1] + bytes([old[-1] ^ 1])]
)
def test_a_damaged_file_is_replaced(surveys, damage):
    first = analysis(table())
    (file,) = files()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    restart()
    assert analysis(table()) == first
    assert len(surveys) == 2
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_harmless(surveys, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("in the way")
    monkeypatch.setenv("CASINO_TUI_HOME", str(tmp_path / "file"))
    assert analysis(table()).house_edge == pytest.approx(0.003302680373)


def test_numpy_is_loaded_only_to_work_something_out():
    script = """if True:
        import sys
        import casino_tui.coach.grading, casino_tui.words.blackjack.advice
        from casino_tui.blackjack.rules import STRIP
        from casino_tui.odds.chart import basic_chart
        print("numpy" in sys.modules, bool(basic_chart(STRIP)), "numpy" in sys.modules)
    """
    runs = [subprocess.check_output([sys.executable, "-c", script], env=os.environ, text=True) for _ in range(2)]
    assert [run.split() for run in runs] == [["False", "True", "True"], ["False", "True", "False"]]
