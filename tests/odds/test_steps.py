"""The steps from the dealer's play to the chart, and their words."""

import random
import re
from itertools import pairwise

import pytest

from casino_tui.casino.games import BLACKJACK
from casino_tui.odds import pricing
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.pricing import Pricer
from casino_tui.odds.rows import Row
from casino_tui.odds.steps import MOST_STEPS, steps_for
from casino_tui.words.blackjack.steps import reason, rule, title
from tests.support.blackjack import random_rules
from tests.support.odds import table


def gains(found):
    return [before - after for before, after in pairwise([found.start, *(step.house_edge for step in found.steps)])]


def assert_sound(rules):
    found = steps_for(rules)
    assert len({step.key for step in found.steps}) == len(found.steps) <= MOST_STEPS
    assert found.chart_after(len(found.steps)).grid == basic_chart(rules).grid
    for count in (0, 3, len(found.steps)):
        edge = found.steps[count - 1].house_edge if count else found.start
        assert Pricer(rules).edge(found.chart_after(count)) == pytest.approx(edge, abs=1e-12)
    assert min(gains(found)) > -1e-5
    for step in found.steps:
        assert re.fullmatch(r"[A-Z][^.]{10,135}\.", rule(step, rules))
        assert re.fullmatch(r"[A-Z].{40,230}\.", reason(step, rules))
        assert len(title(step, rules)) <= 24


@pytest.mark.parametrize("name", BLACKJACK.tables)
def test_they_lead_to_the_chart_at_every_table(name):
    assert_sound(table(name))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 4))])
def test_and_under_any_mix_of_settings(seed):
    assert_sound(random_rules(random.Random(seed)))


@pytest.mark.parametrize("name", ["strip", "downtown", "europe"])
def test_the_first_six_give_back_most(name):
    each = gains(steps_for(table(name)))
    assert sum(each[:6]) > 0.8 * sum(each)
    assert each[:6] == sorted(each[:6], reverse=True)


def test_the_first_steps_at_strip():
    found = steps_for(table())
    assert found.start == pytest.approx(0.056756475871)  # By an exhaustive enumeration with another program.
    assert [rule(step, table()) for step in found.steps[:5]] == [
        "Stand on 13 to 16 against a 2 to 6.",
        "Double 11 against anything but an ace.",
        "Double 10 against a 2 to 9.",
        "Always split aces and 8s.",
        "Never stand on soft 17.",
    ]
    assert [found.chart_after(count).code(Row("pair", 8), 6) for count in (0, 1, 4)] == ["H", "S", "P"]


@pytest.mark.parametrize(
    ("name", "said", "because"),
    [
        ("coconut", "Raise on 11 against anything but an ace, then hit.", "up to two more bets"),
        ("free-bet", "Always split any pair but 5s and 10s.", "the house puts up the second bet"),
        ("spanish", "Rescue a double that ends on 16 or less against an 8, 9, 10 or ace.", "get the second one back"),
        ("strip", "Surrender 16 against a 9, 10 or ace.", "Two 8s are better split."),
        ("strip dealer=s16", "Hit soft 17 against anything but a 6.", "cannot bust it. For every 100"),
    ],
)
def test_the_words_are_the_tables_own(name, said, because):
    rules = table(name)
    assert because in {rule(step, rules): reason(step, rules) for step in steps_for(rules).steps}[said]


def test_they_are_kept_on_disk_for_every_table_that_plays_alike(monkeypatch):
    steps_for.cache_clear()
    first = steps_for(table())
    monkeypatch.delattr(pricing, "Pricer")
    assert steps_for(table("strip", "min_bet=25")).steps == first.steps
