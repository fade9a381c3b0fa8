"""What a strategy's keys mean, roll by roll, at the real table."""

from itertools import islice

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.chance import Chance
from casino_tui.craps.rolls import parse_list
from casino_tui.craps.rules import STRIP
from casino_tui.errors import Refused
from casino_tui.lab.craps import visit
from casino_tui.lab.craps.files import find_strategy
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.wagers import MAX_AMOUNTS
from casino_tui.money import COCONUT
from tests.support.lab import strategy_from


@pytest.fixture
def play(tmp_path, monkeypatch):
    """The standings after each of these rolls, for a built-in strategy or the lines of one bet."""

    def standings(strategy, rolls, rules=STRIP, balance=1000):
        found = strategy_from(tmp_path, f"[[bet]]\n{strategy}") if "=" in strategy else find_strategy(strategy)
        dice = parse_list(rolls).dice
        monkeypatch.setattr(visit, "StreamDice", lambda *_: Chance(b"", dice=dice))
        return list(islice(visit.play_rolls(found, rules, balance * COCONUT, 0), 1, len(dice) + 1))

    return standings


@pytest.mark.parametrize(
    ("strategy", "rolls", "gains"),
    [
        ("pass-odds", "22 22", [0, 70]),
        ("dont-pass-odds", "22 34", [0, 40]),
        ("iron-cross", "12 22 23 33 66 34", [0, 0, 18, 36, 56, -22]),
        ("place-6-8", "22 33 22 34 55 44 34", [0, 14, 14, 14, 14, 28, 4]),
        ("press-6-8", "22 33 33 34 22 33", [0, 14, 42, -6, -6, 8]),
        ("martingale", "11 11 11 34 34", [-10, -30, -70, 10, 20]),
        ("three-point-molly", "22 23 33 44 34", [0, 0, 0, 0, -150]),
        ("three-point-dolly", "22 23 33 44 34", [0, 0, 0, 0, 150]),
        ('on = "pass"\nodds = 2', "33 33", [0, 34]),
        ('on = "field"\nunits = [1, 3, 2]\nafter_win = "progress"', "12 12 12 12 33 12", [10, 40, 60, 70, 40, 50]),
        ('on = "place-6"\namount = 30\nafter_win = "regress"\nby = 18', "22 33 33 33", [0, 35, 49, 63]),
        ('on = "field"\nafter_loss = "double"\nlimit = 3', "33 33 33 33", [-10, -30, -60, -90]),
        ('on = "field"\nafter_loss = "press"\nafter_win = "same"', "33 12 12", [-10, 10, 30]),
        ('on = "place-6"\nskip_point = true', "33 33 22 33", [0, 0, 0, 14]),
        ('on = "any-craps"\namount = 1\nwhen = "come-out"', "11 22 11", [7, 6, 6]),
    ],
)
def test_the_gain_after_each_roll(play, strategy, rolls, gains):
    assert [standing.worth / COCONUT - 1000 for standing in play(strategy, rolls)] == gains


def test_a_martingale_is_stuck_once_it_cannot_double(play):
    standings = play("martingale", "11 11", CRAPS.tables["coconut"], balance=30)
    assert [(standing.worth, standing.stuck) for standing in standings] == [(2500, False), (1500, True)]


def test_odds_that_cannot_be_paid_for_are_left_off(play):
    assert play("pass-odds", "22 22", balance=20)[-1].worth == 30 * COCONUT


def test_a_progression_stops_at_the_table_maximum_or_its_last_amount(tmp_path):
    (doubling,) = program_for(find_strategy("martingale"), CRAPS.tables["downtown"]).progressions
    assert [amount // COCONUT for amount in doubling.amounts] == [5, 10, 20, 40, 80, 160, 320, 640, 1000]
    (pressing,) = program_for(
        strategy_from(tmp_path, '[[bet]]\non = "pass"\nafter_loss = "press"'), CRAPS.tables["coconut"]
    ).progressions
    assert (len(pressing.amounts), pressing.after_loss[-1]) == (MAX_AMOUNTS, MAX_AMOUNTS - 1)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('on = "place-6"\namount = 6', "place-6.*amount: .*minimum, 10. Try amount = 12"),
        ('on = "pass"\namount = 6000', "amount: .*maximum is 5,000"),
        ('on = "horn"\namount = 4\nafter_win = "press"\nby = 1', "by: .*multiple of 4"),
    ],
)
def test_amounts_that_the_table_does_not_take_are_refused(tmp_path, lines, message):
    with pytest.raises(Refused, match=message):
        program_for(strategy_from(tmp_path, f"[[bet]]\n{lines}"), STRIP)
