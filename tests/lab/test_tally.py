import numpy as np
import pytest

from casino_tui.lab import tally
from casino_tui.lab.batch import Terms, add_run, empty_batch

TERMS = Terms(10_000, -1, 10**9, np.array([0, 10]))


def visits_ending(finals, stuck=False):
    worth = np.array([[TERMS.balance, final] for final in finals])
    return empty_batch(len(finals), TERMS)._replace(worth=worth, stuck=np.full(len(finals), stuck))


def test_an_edge_is_the_mean_and_deviation_in_minimum_bets():
    nets, edges = [500, -500, 750, -1000, 0], tally.EdgeTally(min_bet=500)
    for net in nets * 100:
        batch = empty_batch(1, TERMS)
        add_run(batch.sums, 1, net, 500)
        edges.add(batch)
    edge = edges.result()
    assert (edge.plays, edge.ev, edge.staked) == (500, -0.1, 1)
    assert edge.sd == pytest.approx(np.std(nets) / 500)
    assert [step.plays for step in edge.trail] == list(range(4, 501, 4))


def test_visits_are_counted_and_ranked():
    visits = tally.VisitTally(TERMS, min_bet=500)
    visits.add(visits_ending([0] * 10 + [20_000], stuck=True))
    visits.add(visits_ending([10_000] * 80 + [30_000] * 9))
    outcomes = visits.result()
    assert (outcomes.visits, outcomes.ruin, outcomes.ahead, outcomes.mean) == (100, 0.11, 0.1, 10_900)
    assert outcomes.percentiles == {5: 0, 25: 10_000, 50: 10_000, 75: 10_000, 95: 30_000}
    assert (outcomes.broke, outcomes.stuck) == (0.1, pytest.approx(0.01))
    assert outcomes.fan[95] == (10_000, 30_000)
    assert (outcomes.histogram.width, outcomes.histogram.shares) == (10_000, (0.1, 0.8, 0.01, 0.09))
    assert outcomes.margin(0) == pytest.approx(0.037, abs=0.001)


def test_past_a_limit_balances_are_counted_more_coarsely(monkeypatch):
    monkeypatch.setattr(tally, "MAX_DISTINCT", 200)
    visits = tally.VisitTally(TERMS, min_bet=500)
    visits.add(visits_ending(range(100_000)))
    assert visits.result().percentiles[50] == 49_000
    assert visits.result().ahead == 0.89999
