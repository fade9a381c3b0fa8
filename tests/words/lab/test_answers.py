from dataclasses import replace

import pytest

from casino_tui.lab.report import Edge, Histogram, Hourly, Outcomes
from casino_tui.money import COCONUT
from casino_tui.words.lab import answers as lab
from casino_tui.words.lab import charts as lab_charts


def outcomes(shares=(1.0,), **fan):
    lines = {int(name[1:]): tuple(COCONUT * each for each in line) for name, line in fan.items()}
    return Outcomes(100, 0, 0, 0, 10, {}, Histogram(0, 100 * COCONUT, shares), (0, 10), lines, 0, Hourly(0, 0), None, 0)


def test_bars_are_in_proportion_and_split_at_the_starting_balance():
    chart = lab_charts.histogram(outcomes((0.25, 0.5, 0.25)), 100 * COCONUT, 9, 2)
    assert chart.rows == ["   ██    ", "██ ██ ██ "]
    assert chart.ahead_from == 3


def test_a_towering_bar_is_cut_short_and_labelled_on_the_side_with_room():
    assert lab_charts.histogram(outcomes((0.7, 0.1, 0.1, 0.1)), 0, 20, 4).rows[0] == "▲▲▲▲ 70.0%          "
    assert lab_charts.histogram(outcomes((0.1, 0.1, 0.1, 0.7)), 0, 20, 4).rows[0] == "         70.0% ▲▲▲▲ "


def test_the_fan_opens_from_the_starting_balance():
    spread = outcomes(p5=(50, 0), p25=(50, 30), p50=(50, 50), p75=(50, 70), p95=(50, 100))
    chart = lab_charts.fan(spread, [spread], 8, 5)
    assert ["".join(row[at] for row in chart.rows) for at in (0, -1)] == ["  •  ", "░▒•▒░"]
    assert chart.axes == ["   100┤", "      │", "    50┤", "      │", "     0┤", "      └┬───┬──┬", "       0   5 10"]


@pytest.mark.parametrize("height", range(5, 30))
def test_a_balance_is_drawn_on_the_row_of_its_label(height):
    for balance in range(0, 1100, 100):
        flat = outcomes(p5=(0, 0), p25=(0, 0), p50=(balance * 100,) * 2, p75=(0, 0), p95=(109_000, 109_000))
        chart = lab_charts.fan(flat, [flat], 8, height)
        for marks, axis in zip(chart.rows, chart.axes, strict=False):
            assert "•" in marks or axis.strip() != f"{balance:,}┤"


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    assert list(map(lab.chance, (0, 1e-6, 0.004, 0.9999, 1))) == ["0.0%", "<0.01%", "0.40%", ">99.9%", "100.0%"]


def test_a_run_with_no_spread_claims_no_margin():
    assert lab.figures(Edge(1, -1, 0, 1))[:2] == ["-100 ± ?", "-100.0% ± ?"]
    assert lab.figures(Edge(100_000_000, -0.00639, 1.15, 1))[:2] == ["-0.64 ± 0.02", "-0.639% ± 0.023%"]


@pytest.mark.parametrize(
    ("gain", "margin", "told"),
    [
        (-14.05, 19.4, "-14 ± 19"),
        (-4.04, 0.62, "-4.0 ± 0.6"),
        (-4.04, 4.6, "-4 ± 5"),
        (-0.1, 45, "0 ± 45"),
        (-14_052, 9837, "-14,100 ± 9,800"),
    ],
)
def test_an_hour_has_its_margin_and_no_more_digits_than_that_bears(gain, margin, told):
    result = replace(outcomes(), hourly=Hourly(gain * COCONUT, margin * COCONUT), percentiles={5: 0, 50: 0, 95: 0})
    assert lab.figures(result)[0] == told


def test_lengths_are_told_in_time_at_the_table():
    assert list(map(lab.duration, (1, 50, 100, 250))) == ["1 minute", "30 minutes", "1 hour", "2.5 hours"]
