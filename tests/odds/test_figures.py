"""Values computed by other programs. Each file names its source."""

import json
from pathlib import Path

import pytest

from casino_tui.coach.appraisal import appraise
from casino_tui.coach.situation import situation
from casino_tui.odds.analysis import analysis
from casino_tui.odds.edge import house_edge
from tests.support.odds import table


def figures(kind):
    files = (Path(__file__).with_name(name) for name in ("farmer.json", "enumerated.json", "variants.json"))
    return [case for file in files for case in json.loads(file.read_text(encoding="utf-8"))[kind]]


@pytest.mark.parametrize("case", figures("hands"), ids=lambda case: f"{''.join(case['cards'])}v{case['upcard']}")
def test_a_hand(case):
    view = situation(table(case["table"], case["set"]), list(case["cards"]), case["upcard"], tuple(case["shoe"]))
    values = appraise(view, always_resplit=True).values
    assert {move: worth / view.seat.bet for move, worth in values.items()} == pytest.approx(case["ev"], abs=1e-10)


@pytest.mark.parametrize("case", figures("edges"), ids=lambda case: f"{case['table']} {case['set']}")
def test_an_edge(case):
    assert house_edge(table(case["table"], case["set"])) == pytest.approx(
        case["house_edge"], abs=case.get("within", 1e-10)
    )


def test_a_natural_that_always_wins_is_worth_the_pushes_it_saves():
    both = 2 * 24 * 96 / (312 * 311) * 2 * 23 * 95 / (310 * 309)
    assert house_edge(table()) - house_edge(table("strip", "natural_always_wins=true")) == pytest.approx(1.5 * both)


def test_the_chance_of_a_natural():
    assert analysis(table()).natural == pytest.approx(2 * 24 * 96 / (312 * 311))


def test_the_dealer_busts_as_often_as_farmer_says():
    # His table counts naturals among all hands; ours leaves them out.
    busts = analysis(table()).dealer_busts
    assert busts[5] == pytest.approx(0.42284, abs=1e-5)
    assert busts[0] * (1 - 96 / 311) == pytest.approx(0.11547, abs=1e-5)
    assert analysis(table("coconut")).dealer_busts == pytest.approx(busts)
