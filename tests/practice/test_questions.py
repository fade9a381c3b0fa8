from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import floor
from random import Random

import pytest

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import COCONUT_TABLE, DOWNTOWN, STRIP
from casino_tui.coach.counting import HI_LO, KO, OMEGA_II, index_play
from casino_tui.coach.standard import Standard
from casino_tui.craps import rules as craps
from casino_tui.money import COCONUT
from casino_tui.odds.rows import ROWS, UPCARDS, Row, row_of
from casino_tui.practice import counts, drills, indices, payouts, strategy
from casino_tui.practice.hands import deal
from casino_tui.practice.question import CHOICES, choices
from casino_tui.practice.schedule import Progress

CRAPLESS = replace(craps.STRIP, crapless=True)


@pytest.mark.parametrize("rules", [STRIP, COCONUT_TABLE, replace(DOWNTOWN, decks=1, penetration=0.85)])
@pytest.mark.parametrize("drawn", [False, True])
def test_every_cell_of_the_chart_can_be_dealt(rules, drawn):
    chance = Random(1)
    for row in ROWS:
        for upcard in UPCARDS:
            view = deal(rules, row, upcard, chance, drawn, used=drawn)
            assert (row_of(view.hand.cards, Move.SPLIT in legal_moves(view)), value(view.dealer[0])) == (row, upcard)
            assert max(Counter([*view.hand.cards, *view.dealer]).values()) <= rules.decks


@pytest.mark.parametrize(("hands", "count"), [("all", 280), ("hard", 100), ("soft", 80), ("pairs", 100)])
def test_the_hands_asked_are_those_chosen(hands, count):
    topics = strategy.topics(hands, Progress())
    assert len(topics) == count
    assert hands == "all" or {strategy.CELLS[topic][0].kind for topic in topics} == {hands.removesuffix("s")}


def test_an_obvious_hand_is_asked_once_it_has_been_missed_in_play():
    topic = strategy.topic_of(Row("hard", 19), 6)
    assert topic not in strategy.topics("hard", Progress())
    assert topic in strategy.topics("hard", Progress().missed_in_play([(topic, 1.2)], 1))


@pytest.mark.parametrize(
    ("rules", "topic", "right"),
    [
        (STRIP, "hard 16 v 10", Move.SURRENDER),
        (DOWNTOWN, "hard 16 v 10", Move.HIT),
        (STRIP, "pair 8 v 6", Move.SPLIT),
        (STRIP, "soft 18 v 4", Move.DOUBLE),
    ],
)
def test_the_right_play_is_the_tables_own(rules, topic, right):
    question = strategy.ask(rules, Standard.BASIC, topic, 0, Random(1))
    assert (question.right, question.cost(right), question.count) == (right, None, None)
    assert all(question.cost(move) > 0 for move in question.choices if move is not right)


def test_a_miss_costs_what_it_gives_up():
    question = strategy.ask(STRIP, Standard.BASIC, "pair 10 v 6", 0, Random(1))
    assert question.cost(Move.SURRENDER) == pytest.approx(0.703 + 0.5, abs=0.005)


def test_the_standard_decides_the_answer():
    def answers(standard):
        asked = (strategy.ask(STRIP, standard, "hard 12 v 4", 0, Random(seed)) for seed in range(14))
        return [(sorted(map(value, each.view.hand.cards)), each.count, each.right) for each in asked]

    assert {right for *_, right in answers(Standard.BASIC)} == {Move.STAND}
    assert {(cards == [2, 10], right) for cards, _, right in answers(Standard.PERFECT)} == {
        (True, Move.HIT),
        (False, Move.STAND),
    }
    assert {(count < 0, right) for _, count, right in answers(Standard.HI_LO)} == {
        (True, Move.HIT),
        (False, Move.STAND),
    }


@pytest.mark.parametrize(("rules", "plays"), [(STRIP, 22), (DOWNTOWN, 18), (replace(STRIP, double_on="10-11"), 20)])
def test_the_index_drill_agrees_with_the_coach_on_both_sides_of_each_index(rules, plays):
    chance = Random(1)
    assert len(indices.topics(rules)) == plays
    for topic in indices.topics(rules):
        asked = [indices.ask(rules, topic, chance) for _ in range(14)]
        assert len({question.right for question in asked}) == 2
        for each in asked:
            advice = index_play(each.view.hand.cards, value(each.view.dealer[0]), each.count, each.choices)
            assert advice == (each.right, each.play)


def test_a_table_or_system_that_cannot_be_drilled_has_a_stand_in():
    setup = drills.Setup(table="coconut", system="ko")
    assert drills.index_drill(setup, COCONUT_TABLE).rules == STRIP
    assert drills.payout_drill(setup, craps.COCONUT_TABLE).rules == craps.STRIP
    assert drills.true_drill(setup, STRIP).ask("52", 0, Random(1)).system is HI_LO


# Tags from lifesagambol.com/card-counting-systems.html, for A 2 3 4 5 6 7 8 9 T.
@pytest.mark.parametrize(
    ("system", "tags"),
    [(HI_LO, "-1 1 1 1 1 1 0 0 0 -1"), (KO, "-1 1 1 1 1 1 1 0 0 -1"), (OMEGA_II, "0 1 1 2 2 2 1 0 -1 -2")],
)
@pytest.mark.parametrize("decks", [1, 6])
def test_a_run_ends_at_its_start_plus_its_tags(system, tags, decks):
    for seed, topic in enumerate(counts.RUNS * 3):
        run = counts.ask_run(system, decks, topic, Random(seed))
        assert len(run.cards) == int(topic)
        assert run.right == run.counts[-1] == run.start + sum(int(tags.split()[value(card) - 1]) for card in run.cards)


@pytest.mark.parametrize("decks", range(1, 9))
@pytest.mark.parametrize("penetration", [0.25, 0.85])
def test_the_true_count_is_the_running_count_over_the_decks_left(decks, penetration):
    trays = counts.trays(replace(STRIP, decks=decks, penetration=penetration))
    assert trays
    for seed, topic in enumerate(trays * 5):
        tray = counts.ask_tray(HI_LO, decks, topic, Random(seed))
        assert tray.right == floor(tray.running / (decks - Fraction(int(topic), 52)))
        assert 0 < abs(tray.running) <= tray.discards


def test_the_right_answers_place_gives_nothing_away():
    chance = Random(1)
    offered = [choices(10, (3, 11, 20, 10), chance) for _ in range(1000)]
    assert all(list(each) == sorted(set(each)) and len(each) == CHOICES for each in offered)
    places = Counter(each.index(10) for each in offered)
    assert all(200 < places[place] < 300 for place in range(CHOICES))


@pytest.mark.parametrize(
    ("rules", "topic", "paid"),
    [
        (craps.STRIP, "Place 6, 8", lambda stake, roll: stake * 7 // 6),
        (craps.STRIP, "Odds 5, 9", lambda stake, roll: stake * 3 // 2),
        (craps.STRIP, "Lay odds 6, 8", lambda stake, roll: stake * 5 // 6),
        (craps.STRIP, "Buy 4, 10", lambda stake, roll: 2 * stake - max(stake // 20, 1)),
        (craps.DOWNTOWN, "Buy 4, 10", lambda stake, roll: 2 * stake),
        (craps.STRIP, "Lay 4, 10", lambda stake, roll: stake // 2 - max(stake // 40, 1)),
        (craps.DOWNTOWN, "Field", lambda stake, roll: stake * {2: 2, 12: 3}.get(roll, 1)),
        (CRAPLESS, "Place 3, 11", lambda stake, roll: stake * 11 // 4),
        (CRAPLESS, "Odds 2, 12", lambda stake, roll: stake * 6),
        (craps.STRIP, "Hi-lo", lambda stake, roll: stake // 2 * 29),
        (craps.STRIP, "Horn", lambda stake, roll: stake // 4 * (27 if roll in (2, 12) else 12)),
    ],
)
def test_payouts_are_those_of_the_table(rules, topic, paid):
    for seed in range(30):
        question = payouts.ask(rules, topic, Random(seed))
        assert question.right == paid(question.stake.amount // COCONUT, sum(question.dice)) * COCONUT


@pytest.mark.parametrize("rules", [craps.STRIP, CRAPLESS])
def test_every_payout_is_offered_among_whole_positive_amounts(rules):
    for seed, topic in enumerate(payouts.topics(rules) * 20):
        question = payouts.ask(rules, topic, Random(seed))
        assert rules.offers(question.bet.name) and question.point in rules.points
        assert question.right in question.choices and len(set(question.choices)) == CHOICES
        assert all(amount > 0 and amount % COCONUT == 0 for amount in question.choices)
