import random

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT
from casino_tui.record.result import Breakdown, trail
from casino_tui.words.record import report as words
from tests.support.casino import opened, play
from tests.support.odds import at_random
from tests.support.record import graded, play_blackjack, practising, three_rounds


@pytest.mark.parametrize("table", ["coconut", "downtown"])
def test_perfect_play_makes_no_mistakes(table):
    with practising("Ann Bo") as casino:
        play_blackjack(casino, lambda view: advise(view, Standard.PERFECT).best, 60, table)
        assert [(each.rounds, each.mistakes) for each in (graded(casino, 0), graded(casino, 1))] == [(60, 0)] * 2


@pytest.mark.parametrize(("table", "names"), [("strip", "Ann"), ("coconut", "Ann Bo")])
@pytest.mark.thorough
def test_a_random_players_losses_are_mistakes_and_not_luck(table, names):
    with practising(names) as casino:
        play_blackjack(casino, at_random(random.Random(1)), 500, table)
        found = graded(casino, seat=-1)
        assert found.net == casino.party.members[-1].balance - 10**6 * COCONUT
    assert abs(found.luck) < 3 * found.swing
    assert found.mistakes < -7 * found.swing


def test_each_game_is_expected_to_give_its_edge_as_it_stood_on_first_stakes(home):
    three_rounds(home)
    with opened(home) as casino:
        both, cards, dice = (graded(casino, game=game) for game in ("all", "blackjack", "craps"))
    # The second round is dealt without two 6s, two 5s and a king, which adds about 0.3%.
    assert (cards.net, cards.expected) == (500, pytest.approx(-2000 * 0.003302680373 + 1000 * 0.0032, abs=0.5))
    assert (dice.net, dice.expected, dice.mistakes) == (500, pytest.approx(-500 * 7 / 495), 0)
    assert both == pytest.approx(tuple(map(sum, zip(cards, dice, strict=True))))
    assert cards.mistakes == pytest.approx(-830, abs=15)


def test_only_settled_craps_bets_are_expected_to_cost(home):
    with opened(home, dice="33 22 33") as casino:
        play(casino.sit(CRAPS, "strip"), "bet pass 10; roll; bet place-8 12; bet field 10; roll")
        assert graded(casino).expected == pytest.approx(-1000 / 18)


def test_a_buy_in_is_not_a_win(home):
    three_rounds(home)
    with opened(home, balance=5000) as casino:
        casino.party.buy_in(casino.party.lead, 100 * COCONUT)
        assert graded(casino).net == 10 * COCONUT


def test_a_visits_trail_starts_from_nothing(home):
    three_rounds(home)
    with opened(home, dice="34 11") as casino:
        play(casino.sit(CRAPS, "downtown"), "bet pass 5; roll; bet pass 5; roll")
        graded(casino)

        def nets(game, after, points=100):
            return [(each.rounds, each.net) for each in trail(casino.database, 1, game, after, points)]

        assert nets("all", 0)[:4] == [(0, 0), (1, -1000), (2, 500), (3, 1000)]
        assert nets("all", 0, points=2) == [nets("all", 0)[at] for at in (0, 2, -1)]
        assert nets("blackjack", casino.arrival) == [(0, 0)]
        assert nets("all", casino.arrival) == nets("craps", casino.arrival) == [(0, 0), (1, 500), (2, 0)]


def test_the_parts_add_up_as_they_are_shown():
    found = Breakdown(3, 100, expected=-0.4, mistakes=-0.4)
    assert sum(found.parts) == found.net


@pytest.mark.parametrize(
    ("rounds", "luck", "said"),
    [
        (19, 500, "Too early to tell"),
        (99, 0, "Ordinary luck: on the same bets, 50% of players run better"),
        (99, -100, "A little unlucky: on the same bets, about 1 in 6 players run this badly."),
        (99, 200, "Quite lucky: on the same bets, about 1 in 44 players run this well."),
        (99, 9000, "Extremely lucky: on the same bets, fewer than 1 in 10,000"),
    ],
)
def test_luck_in_plain_words(rounds, luck, said):
    assert words.luck(Breakdown(rounds, luck, variance=100**2)).startswith(said)


def test_one_long_shot_is_not_called_a_miracle(home):
    with opened(home, dice="66" + " 34" * 19) as casino:
        play(casino.sit(CRAPS, "strip"), "bet twelve 100; roll" + "; roll" * 19)
        assert 0.01 < 1 - graded(casino).luckier_than < 0.1  # It is 1 in 36.
