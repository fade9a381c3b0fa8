from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import floor
from random import Random

import pytest

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.moves import Move, legal_moves
from casino_tui.blackjack.rules import STRIP
from casino_tui.casino.games import CRAPS
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.craps import rules as craps
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.odds.counting.ramp import parse_ramp, usual_ramp
from casino_tui.odds.counting.systems import HALVES, HI_LO, KO, OMEGA_II
from casino_tui.odds.rows import ROWS, UPCARDS, Row, row_for, row_of
from casino_tui.practice import counts, indices, payouts, strategy, trays
from casino_tui.practice.hands import deal
from casino_tui.practice.question import CHOICES, Question, choices
from tests.support.blackjack import rules_of

CRAPLESS = replace(craps.STRIP, crapless=True)
COCONUT_TABLE, DOWNTOWN = rules_of("coconut"), rules_of("downtown")


@pytest.mark.parametrize("rules", [STRIP, COCONUT_TABLE, replace(DOWNTOWN, decks=1, penetration=0.85)])
@pytest.mark.parametrize("drawn", [False, True])
def test_every_cell_of_the_chart_can_be_dealt(rules, drawn):
    chance = Random(1)
    for row in ROWS:
        for upcard in UPCARDS:
            view = deal(rules, row, upcard, chance, drawn, used=drawn)
            assert (row_of(view.hand.cards, Move.SPLIT in legal_moves(view)), value(view.dealer[0])) == (row, upcard)
            assert max(Counter([*view.hand.cards, *view.dealer]).values()) <= rules.decks


@pytest.mark.parametrize(
    "table", ["spanish", "free-bet", "free-bet rescue=true charlie=4 decks=1 max_hands=2", "strip"]
)
def test_a_free_or_doubled_hand_is_dealt_as_one_where_the_table_has_it(table):
    rules, dealt = rules_of(table), set()
    for row in {row for row, _ in strategy.CELLS.values() if row != row.plain}:
        view = deal(rules, row, 6, Random(1))
        dealt.add(asked := row_for(view.hand.holding, legal_moves(view)))
        assert asked in (row, row.plain)
        assert len(legal_moves(view)) > 1
    assert {strategy.CELLS[topic][0] for topic in strategy.usual_topics(rules, "all")} <= dealt | set(ROWS)
    assert (Row("doubled", 16) in dealt, Row("free pair", 8) in dealt) == (rules.rescue, table == "free-bet")


@pytest.mark.parametrize(
    ("table", "topic", "right"),
    [
        ("spanish", "doubled 16 v 10", Move.SURRENDER),
        ("spanish", "doubled 16 v 5", Move.STAND),
        ("spanish", "hard 14 v 2", Move.HIT),
        ("free-bet", "hard 9 v 10", Move.DOUBLE),
        ("free-bet", "free hard 17 v 9", Move.HIT),
    ],
)
def test_an_unusual_table_is_drilled_by_its_own_chart_even_for_a_counter(table, topic, right):
    question = strategy.ask(rules_of(table), Standard.COUNT, topic, 0, Random(1))
    assert (question.right, question.count) == (right, None)


@pytest.mark.parametrize(("hands", "count"), [("all", 280), ("hard", 100), ("soft", 80), ("pairs", 100)])
def test_the_hands_asked_are_those_chosen(hands, count):
    topics = strategy.usual_topics(STRIP, hands)
    assert len(topics) == count
    assert hands == "all" or {strategy.CELLS[topic][0].kind for topic in topics} == {hands.removesuffix("s")}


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
    assert {(count < 0, right) for _, count, right in answers(Standard.COUNT)} == {
        (True, Move.HIT),
        (False, Move.STAND),
    }


@pytest.mark.parametrize(("rules", "system"), [(STRIP, HI_LO), (DOWNTOWN, KO), (COCONUT_TABLE, HI_LO)])
def test_the_index_drill_agrees_with_the_coach_on_both_sides_of_each_index(rules, system):
    chance, learnt = Random(1), CardCounter(system, 18).indices(rules)
    assert len(indices.plays(learnt)) == 18 + rules.insurance
    for topic, play in indices.plays(learnt).items():
        asked = [indices.ask(rules, system, learnt, topic, chance) for _ in range(14)]
        assert {question.right for question in asked} == {play.at_or_above, play.below}, topic
        for each in asked:
            assert learnt.decide(each.view.hand.cards, play.upcard, each.count, each.choices).move is each.right


def test_index_progress_is_saved_under_the_released_topics():
    topics = indices.plays(CardCounter().indices(STRIP))
    assert {"insurance v 1 insure", "16 v 10 stand", "T,T v 5 split", "15 v 9 surrender"} <= topics.keys()


def test_downtown_doubles_11_against_an_ace_below_the_borrowed_index():
    learnt = CardCounter().indices(DOWNTOWN)
    asked = [indices.ask(DOWNTOWN, HI_LO, learnt, "11 v 1 double", Random(seed)) for seed in range(12)]
    assert any(each.right is Move.DOUBLE and each.count < 1 for each in asked)


@pytest.mark.parametrize(("system", "whole"), [(HI_LO, 0), (KO, 4), (HALVES, 0)])
def test_a_deck_counts_to_the_whole_less_what_is_held_back(system, whole):
    for seed in range(10):
        deck = counts.ask_deck(system, "in pairs", Random(seed))
        assert len({*deck.cards, *deck.held_back}) == 52 and len(deck.cards) % 2 == 0
        assert deck.right == whole - sum(map(system.tag, deck.held_back)) and deck.right in deck.choices


def trays_asked(rules, system, ramp, times):
    for seed, topic in enumerate(trays.trays(rules) * times):
        depth = trays.ask_depth(rules, system, ramp, topic, Random(seed))
        yield depth, trays.ask_true_count(depth, Random(seed)), trays.ask_bet(depth, Random(seed))


def test_the_bet_is_the_ramps_for_the_true_count():
    ramp, bets = parse_ramp("-1:0,0:1,2:4,4:8"), {0: range(-9, 0), 10: (0, 1), 40: (2, 3), 80: range(4, 9)}
    asked = [bet for *_, bet in trays_asked(STRIP, HI_LO, ramp, 5)]
    assert {bet.right // COCONUT for bet in asked} == bets.keys()
    for bet in asked:
        assert floor(bet.tray.running / bet.tray.decks_left) in bets[bet.right // COCONUT]
        assert bet.right in bet.choices and len(set(bet.choices)) == CHOICES


def test_an_unbalanced_count_bets_by_its_running_count():
    ramp = usual_ramp(STRIP, KO)
    for *_, bet in trays_asked(STRIP, KO, ramp, 3):
        assert bet.right == ramp.bets(bet.tray.running) * STRIP.min_bet


@pytest.mark.parametrize(("typed", "number"), [("+3", 3), ("−1½", -1.5), ("2,5", 2.5), ("1,200", 1200), (".75", 0.75)])
def test_a_typed_answer_is_read(typed, number):
    assert Question("", (), 0).read(typed) == number


def test_any_typed_answer_is_a_number_or_a_refusal():
    chance, refused = Random(1), 0
    for _ in range(2000):
        typed = "".join(chance.choices("0123456789+-., ½e∞\n٣", k=chance.choice((0, 1, 2, 4, 8, 500))))
        try:
            assert abs(Question("", (), 0).read(typed)) < 10**10
        except Refused:
            refused += 1
    assert 0 < refused < 2000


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
    rules = replace(STRIP, decks=decks, penetration=penetration)
    asked = list(trays_asked(rules, HI_LO, usual_ramp(rules, HI_LO), 5))
    assert asked
    for depth, true, _ in asked:
        assert depth.right == decks - Fraction(int(depth.topic), 52) and len(set(depth.choices)) == CHOICES
        assert true.right == floor(true.tray.running / depth.right)
        assert 0 < abs(true.tray.running) <= true.tray.discards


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
        (CRAPS.tables["downtown"], "Buy 4, 10", lambda stake, roll: 2 * stake),
        (craps.STRIP, "Lay 4, 10", lambda stake, roll: stake // 2 - max(stake // 40, 1)),
        (CRAPS.tables["downtown"], "Field", lambda stake, roll: stake * {2: 2, 12: 3}.get(roll, 1)),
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
