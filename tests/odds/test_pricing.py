"""The edge of a fixed chart, against figures worked out apart and against the game itself."""

import random
from collections import Counter
from itertools import product

import pytest

from casino_tui.blackjack.cards import count_values, value
from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise
from casino_tui.blackjack.rules import Rules
from casino_tui.odds import survey
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.odds.edge import house_edge
from casino_tui.odds.pricing import Pricer
from casino_tui.odds.rows import UPCARDS, Row
from tests.odds.test_brute_force import mean_net
from tests.support.odds import dealt, table


def with_rows(chart, rows):
    return Chart(chart.rules, {**chart.grid, **{row: tuple(codes.split()) for row, codes in rows.items()}})


def test_it_agrees_with_an_exhaustive_enumeration_by_another_program():
    rules = table("downtown", "max_hands=2")
    own = with_rows(basic_chart(rules), {Row("hard", 16): "S " * 10, Row("pair", 10): "S S P P P S S S S S"})
    assert Pricer(rules).edge(own) == pytest.approx(0.010146779863, abs=1e-11)


@pytest.mark.parametrize("name", ["strip", "coconut", "free-bet", "spanish"])
def test_a_tables_chart_gives_up_a_little_to_play_by_the_exact_cards(name):
    rules = table(name)
    assert 0 < Pricer(rules).edge(basic_chart(rules)) - house_edge(rules) < 0.0002


def test_a_cells_cost_is_what_mending_it_alone_gains():
    basic, pricer = basic_chart(table()), Pricer(table())
    own = basic.changed({(Row("hard", 11), 6): "S", (Row("hard", 11), 7): "H", (Row("pair", 8), 6): "S"})
    costs = pricer.costs(own, basic)
    assert len(costs) == 3
    for cell, cost in costs.items():
        assert cost == pytest.approx(pricer.edge(own) - Pricer(table()).edge(own.changed({cell: basic.code(*cell)})))


def by_the_game(chart, ranks):
    """The house edge over every order of a tiny shoe."""

    def choose(view):
        move = chart.play(view.hand.holding, value(view.dealer[0]), legal_moves(view))
        return Command(move, most_raise(view) if move is Move.DOUBLE and chart.rules.double == "raise" else None)

    gain = 0
    for deal in product(sorted(set(ranks)), repeat=4):
        left, chance = Counter(ranks), 1
        for rank in deal:
            chance, left = chance * left[rank] / left.total(), left - Counter(rank)
        if chance:
            game = dealt(chart.rules, " ".join([*deal, *"TTTT"]))
            view = game.view
            gain += chance * (mean_net(game, choose(view), choose, left) if view.in_play else view.seat.net)
    return -gain / chart.rules.min_bet


@pytest.mark.parametrize(
    ("name", "changes", "ranks", "splits"),
    [
        ("strip", "", "88888", {"pair": "Rp"}),
        ("strip", "peek=false resplit_aces=true", "AAAA", {"pair": "P"}),
        ("coconut", "double_after_split=true max_hands=3", "7777", {"pair": "P"}),
        ("strip", "double_any_cards=true rescue=true charlie=4", "4444", {"pair": "P"}),
        ("strip", "free_splits=true", "88888", {"pair": "P", "free pair": "P"}),
        (
            "strip",
            "free_splits=true free_doubles=true rescue=true max_hands=3",
            "55555",
            {"pair": "P", "free pair": "Ds"},
        ),
    ],
)
def test_a_chart_of_any_codes_is_priced_as_the_game_pays_it(monkeypatch, name, changes, ranks, splits):
    rules, pick, ranks = table(name, f"{changes} insurance=false"), random.Random(changes), ranks + "T" * 13
    codes = ["H", "S", "Dh", "Ds", "Rh", "Rs", "S3", "H3Ds4"]
    own = Chart(rules, {row: tuple(pick.choices(codes, k=10)) for row in basic_chart(rules).rows})
    own = own.changed({(Row(kind, value(ranks[0])), up): code for kind, code in splits.items() for up in UPCARDS})
    # Hands that keep hitting would run the shoe dry.
    own = own.changed({(row, up): "Rs" for row, up in own.cells if row.number > 17 or row == Row("pair", 10)})
    paid = by_the_game(own, ranks)
    monkeypatch.setattr(Rules, "full_shoe", count_values(ranks))
    monkeypatch.setattr(survey, "ONE_CARD", survey.ONE_CARD * count_values(set(ranks)))
    assert Pricer(rules).edge(own) == pytest.approx(paid, abs=1e-9)
