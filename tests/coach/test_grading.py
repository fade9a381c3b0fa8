import random
import statistics

import pytest

from casino_tui.blackjack.facts import replay
from casino_tui.blackjack.moves import Command, Move
from casino_tui.coach import grading
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.odds.rows import Row
from tests.support.odds import at_random, dealt, rounds, table
from tests.support.repeats import first


def grade(rules, played, seat):
    return grading.grade(list(replay(rules, played)), seat)


def following(standard):
    return lambda view: advise(view, standard).best


def test_a_round_is_graded_decision_by_decision():
    rules = table()
    advice = advise(dealt(rules, "T A 6 7", Move.DECLINE).view, Standard.PERFECT)
    graded = grade(rules, dealt(rules, "T A 6 7", Move.INSURE, Move.STAND).round, 0)
    insured, stood = graded.decisions
    assert (insured.row, insured.verdicts[Standard.BASIC].best.move) == (None, Move.DECLINE)
    assert (stood.row, stood.upcard, stood.command) == (Row("hard", 16), 1, Command(Move.STAND))
    assert all(verdict.mistake and verdict.best.move is Move.SURRENDER for verdict in stood.verdicts.values())
    assert graded.expected == pytest.approx(-1000 * 0.003302680373)
    assert graded.mistakes == pytest.approx(500 * (3 * 95 / 309 - 1) + advice.values[Move.STAND] + 500)


def test_a_natural_has_no_decisions():
    graded = grade(table("coconut"), dealt(table("coconut"), "A 9 K 7").round, 0)
    assert (graded.expected, graded.mistakes, graded.decisions) == (pytest.approx(500 * 0.194192596685), 0, ())


def test_each_seat_answers_for_its_own_decisions():
    def choose(view):
        return following(Standard.PERFECT)(view) if view.turn else at_random(random.Random(len(view.hand.cards)))(view)

    rules = table()
    games = list(rounds(rules, choose, 20, balances=(1000, 1000)))
    careless, careful = (sum(grade(rules, game.round, seat).mistakes for game in games) for seat in (0, 1))
    assert careless < careful == 0


@pytest.mark.parametrize("standard", Standard)
@pytest.mark.parametrize("name", ["coconut", "downtown"])
def test_following_a_standard_makes_no_mistakes_by_it(name, standard):
    rules = table(name)
    grades = [grade(rules, game.round, 0) for game in rounds(rules, following(standard), 200)]
    assert not any(decision.verdicts[standard].mistake for graded in grades for decision in graded.decisions)
    mistakes = sum(graded.mistakes for graded in grades)
    assert mistakes == 0 if standard is Standard.PERFECT else mistakes < 0


@pytest.mark.parametrize("name", first(1, ["coconut", "strip"]))
@pytest.mark.thorough
def test_a_random_players_luck_averages_zero(name):
    rules, count = table(name), 2000
    games = list(rounds(rules, at_random(random.Random(1)), count))
    grades = [grade(rules, game.round, 0) for game in games]
    luck = [game.view.seat.net - each.expected - each.mistakes for game, each in zip(games, grades, strict=True)]
    error = statistics.stdev(luck) / count**0.5
    assert abs(statistics.mean(luck)) < 3 * error
    assert statistics.mean(each.mistakes for each in grades) < -10 * error


def test_splitting_tens_once_is_not_charged_for_splitting_them_again():
    costs = [
        grade(rules, dealt(rules, "T 6 T 7 T T", Move.SPLIT, Move.STAND, Move.STAND).round, 0).mistakes
        for rules in (table(), table("strip", "max_hands=2"))
    ]
    assert costs[0] == pytest.approx(costs[1])
    assert costs[0] < 0
