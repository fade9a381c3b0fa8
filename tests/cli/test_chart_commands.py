"""A player's own chart, the steps and the page, from the command line."""

import json
import re
from dataclasses import replace

import pytest

from casino_tui.words.blackjack.card import page
from tests.support.lines import printed, run
from tests.support.odds import table

NEVER_BUST = "hand,2,3,4,5,6,7,8,9,10,A\n12-16" + ",S" * 10


def answer(line):
    return json.loads(printed(f"{line} --json"))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.csv"


def test_the_printed_chart_costs_what_the_last_step_reaches(file):
    file.write_text(printed("chart --csv --table europe"))
    found = answer(f"edge blackjack --table europe --chart {file}")
    last = answer("chart --steps --table europe")["steps"][-1]
    assert found["house_edge"] == found["chart_edge"] == pytest.approx(last["house_edge"], abs=1e-12)
    assert found["costliest"] == []


def test_edge_names_the_costliest_cells(file):
    file.write_text(NEVER_BUST)
    costs = [cell["cost"] for cell in answer(f"edge blackjack --chart {file}")["costliest"]]
    assert len(costs) == 10
    assert costs == sorted(costs, reverse=True)
    assert re.search(r"hard 12 +T +S +H +0\.\d{4}%", printed(f"edge blackjack --chart {file}"))


def test_simulate_plays_it(file):
    file.write_text(NEVER_BUST)
    exact = answer(f"edge blackjack --chart {file}")["house_edge"]
    played = answer(f"simulate blackjack --chart {file} --set shuffle=every-round --rounds 1000000 --seed 1 --jobs 1")
    assert exact > 0.03
    assert -played["ev"] == pytest.approx(exact, abs=0.004)


def test_the_steps_for_people_and_for_scripts():
    assert re.search(r"1 +Stand on 13 to 16 against a 2 to 6\. +2\.76%", printed("chart --steps"))
    assert {"hand": "pair 7", "upcard": "2", "code": "S"} in answer("chart --steps")["steps"][0]["cells"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edge blackjack --chart none.csv", "none.csv: No such file"),
        ("edge craps --chart none.csv", "--chart is for blackjack"),
        ("simulate craps --chart none.csv", "--chart is for blackjack"),
        ("chart --csv --json", "Choose one"),
        ("chart --html --steps", "Choose one"),
        ("chart --csv --count hi-lo", "casino-tui indices"),
    ],
)
def test_refusals(line, cause):
    ran = run(line)
    assert ran.status
    assert cause in ran.err


def test_the_page_stands_alone_with_the_chart_twice():
    html = printed("chart --html")
    assert html.isascii()
    assert not re.search(r"<script|<link|src=|url\(|@import", html)
    assert html.count('<th scope="row">16</th>' + '<td class="S">S</td>' * 5) == 2
    assert "late surrender" in html
    assert "surrender, or else hit" in html


def test_the_page_of_a_count_has_its_indices():
    html = printed("chart --html --count hi-lo")
    assert "H<small>S&#8805;+2</small>" in html
    assert "insure from +3 up" in html


def test_a_tables_name_stays_text():
    assert "<b>&" not in page(replace(table(), name="<b>&"), "at the <b>& table")
