import pytest

from benchmarks.tour import GOOD, STYLES, play_round, play_tour
from casino_tui.blackjack.rules import Rules
from casino_tui.challenges.tour import Bests, Tour, TourState
from casino_tui.challenges.tour_chance import chances
from casino_tui.challenges.tour_stops import FIRST_PURSE, STOPS
from casino_tui.errors import Refused
from casino_tui.odds.edge import house_edge
from tests.support.casino import balances, opened, sql
from tests.support.craps import command
from tests.support.record import practising

HARBOUR = 2


def play(table, script):
    for line in script.split("; "):
        table.do(command(line))


def at(casino, tables_won, purse):
    tour = Tour(casino)
    tour.save(TourState(tables_won, purse * 100))
    return tour


def test_reaching_the_goal_wins_the_table_and_carries_the_purse_on(home):
    with opened(home, dice="34") as casino:
        play(table := Tour(casino).sit(), "bet 12; roll")
        with pytest.raises(Refused, match="over"):
            play(table, "roll")
    with opened(home) as casino:
        tour = Tour(casino)
        assert (tour.state.tables_won, tour.state.bests) == (1, Bests(0, 0, 1, 117_00))
        assert tour.sit().view.seat.balance + 5_00 == tour.state.purse == 117_00
        assert (balances(casino), sql(home, "SELECT count(*) FROM rounds")) == ({"Ann": 1000}, [(0,)])


@pytest.mark.parametrize(("script", "purse"), [("; ".join(["roll"] * 5), 75_00), ("bet 92; roll", 3_00)])
def test_it_is_lost_when_the_rounds_or_the_purse_run_out(home, script, purse):
    with opened(home, dice="11 " * 5) as casino:
        play((tour := Tour(casino)).sit(), script)
        assert (tour.state.lost, tour.state.purse, tour.state.bests.tours) == (True, purse, 1)
        with pytest.raises(Refused, match="over"):
            tour.sit()
        tour.start_again()
        assert tour.state == TourState(bests=tour.state.bests)
        assert tour.state.bests.tours == 1


def test_a_craps_round_lasts_until_the_puck_is_off_and_resumes(home):
    with opened(home, dice="22 33 34 11") as casino:
        play(table := at(casino, HARBOUR, 160).sit(), "bet pass 5; roll; bet pass-odds 20; roll")
    with opened(home) as casino:
        back = (tour := Tour(casino)).sit()
        assert (back.resumed, back.view, tour.state.rounds_here) == (True, table.view, 0)
        play(back, "roll; roll")
        assert (tour.state.rounds_here, tour.state.purse) == (2, 135_00)


@pytest.mark.parametrize(("purse", "won"), [(175, True), (174, False)])
def test_in_mid_round_a_contract_bet_does_not_count_towards_the_goal(home, purse, won):
    with opened(home, dice="22 11") as casino:
        play(table := at(casino, HARBOUR, purse).sit(), "bet pass 5; roll; bet field 10; roll")
        assert table.over == won


def test_giving_up_counts_as_a_tour(home):
    with opened(home, dice="11") as casino:
        tour = Tour(casino)
        tour.start_again()
        play(tour.sit(), "roll")
        tour.start_again()
        assert (tour.state.bests.tours, tour.state.purse) == (1, FIRST_PURSE)


@pytest.mark.parametrize("stop", [stop for stop in STOPS if isinstance(stop.rules, Rules)], ids=lambda stop: stop.title)
def test_the_measured_results_still_fit_the_exact_edge(stop):
    mean = sum(bets * share for bets, share in stop.results.items())
    assert (sum(stop.results.values()), mean) == pytest.approx((1, -house_edge(stop.rules)), abs=0.004)


def test_a_single_bet_has_the_pass_lines_chance():
    assert chances(0, FIRST_PURSE, STOPS[0].rounds - 1).table == pytest.approx(244 / 495)


def test_good_play_is_told_one_in_four():
    assert chances(0, FIRST_PURSE, 0).tour == pytest.approx(0.25, abs=0.02)


@pytest.mark.thorough
def test_good_play_does_about_as_it_is_told_and_careless_play_far_worse():
    def finished(style):
        with practising() as casino:
            tour = Tour(casino)
            for _ in range(80):
                play_tour(tour, style)
                tour.start_again()
            return tour.state.bests.finished

    good, careless = finished(GOOD), finished(STYLES["Good bets, hitting to 17"])
    assert 12 <= good <= 28
    assert careless < good / 2


def test_every_table_resumes_after_every_round(home):
    for tables_won in range(len(STOPS)):
        with opened(home, dice="22 34") as casino:
            tour = at(casino, tables_won, 50)
            play_round(tour.sit(), GOOD._replace(bet=lambda stop, purse: stop.rules.min_bet, odds=lambda *_: 0))
            view = tour.sit().view
        with opened(home) as casino:
            back = Tour(casino)
            assert (back.state, back.state.rounds_here) == (tour.state, 1)
            assert back.sit().view == view


def test_exactly_the_goal_wins_the_table():
    goal = STOPS[0].goal
    assert [TourState().after_round(purse).tables_won for purse in (goal - 1, goal)] == [0, 1]
