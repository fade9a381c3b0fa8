import math
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from casino_tui.blackjack.cards import count_values
from casino_tui.blackjack.game import apply
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.coach.advice import advise
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.situation import situation
from casino_tui.coach.standard import Standard
from casino_tui.money import COCONUT
from casino_tui.odds.counting.systems import KO
from casino_tui.odds.hand import hand_odds, split_odds
from casino_tui.odds.rows import Row
from casino_tui.words.blackjack import advice as words
from tests.support.odds import at_random, dealt, rounds, table

HIT, STAND = Command(Move.HIT), Command(Move.STAND)
RICH = (24, 14, 14, 14, 14, 14, 24, 24, 24, 96)


@pytest.mark.parametrize("standard", Standard)
@pytest.mark.parametrize("name", ["strip", "coconut"])
def test_the_hole_card_and_the_order_of_the_shoe_change_nothing(name, standard):
    weak, strong = (dealt(table(name), f"8 T 8 {rest}") for rest in ("6 3 T", "T T 3"))
    assert weak.hole[0] != strong.hole[0]
    first = advise(weak.view, standard)
    hand_odds.cache_clear()
    split_odds.cache_clear()
    assert advise(strong.view, standard) == first


def test_the_chart_is_never_a_mistake_under_basic():
    view = situation(table(), "T2", "3", RICH)
    basic, perfect = advise(view, Standard.BASIC), advise(view, Standard.PERFECT)
    assert (basic.best, perfect.best, basic.row) == (HIT, STAND, Row("hard", 12))
    assert basic.mistake(HIT) is None
    assert perfect.mistake(HIT) == pytest.approx(perfect.values[Move.STAND] - perfect.values[Move.HIT])


def test_nor_is_a_play_that_beats_the_chart():
    basic = advise(situation(table(), "T2", "3", RICH), Standard.BASIC)
    assert basic.mistake(STAND) is None
    assert basic.mistake(Command(Move.DOUBLE)) == pytest.approx(basic.values[Move.HIT] - basic.values[Move.DOUBLE])


@pytest.mark.parametrize("name", ["strip", "coconut"])
def test_hi_lo_follows_the_tables_own_indices(name):
    advice = advise(situation(table(name), "T2", "3", RICH), Standard.COUNT)
    assert (advice.best, advice.index.index, advice.count) == (STAND, 2, 10)


def test_eleven_is_doubled_against_an_ace_at_downtown():
    advice = advise(dealt(table("downtown"), "8 A 3 7", Move.DECLINE).view, Standard.COUNT)
    assert advice.best.move is Move.DOUBLE
    gains = [advice.values[move] / advice.appraisal.stake for move in (Move.DOUBLE, Move.HIT)]
    assert gains == pytest.approx([0.151, 0.117], abs=0.001)


def test_the_coach_goes_by_the_players_count_and_the_plays_learnt():
    view = situation(table(), "T2", "3", RICH)
    advice = advise(view, Standard.COUNT, CardCounter(KO))
    assert (advice.best, advice.count, advice.system) == (STAND, 31, KO)
    assert words.why(view, advice).startswith("The running count is +31, and here KO says stand from ")
    assert advise(view, Standard.COUNT, CardCounter(top=1)).best == HIT


def test_insurance_is_worth_what_the_tens_left_make_it():
    view = dealt(table(), "9 A 7 5").view
    advice = advise(view, Standard.PERFECT)
    assert advice.values == {Move.DECLINE: 0, Move.INSURE: pytest.approx(500 * (3 * 96 / 309 - 1))}
    assert advice.best.move is Move.DECLINE
    best = {standard: advise(replace(view, unseen=RICH), standard).best.move for standard in Standard}
    assert best == {Standard.BASIC: Move.DECLINE, Standard.PERFECT: Move.INSURE, Standard.COUNT: Move.INSURE}


@pytest.mark.parametrize(("balance", "best"), [(1000, 10), (12, 7), (6, 1)])
def test_the_raise_is_the_most_that_the_player_can_afford(balance, best):
    advice = advise(dealt(table("coconut"), "T 6 T 5", balance=balance).view, Standard.BASIC)
    assert advice.best == Command(Move.DOUBLE, best * COCONUT)
    assert advice.values[Move.DOUBLE] == pytest.approx(advice.values[Move.STAND] * (5 + best) / 5)


def test_a_small_raise_costs_what_it_leaves_out():
    advice = advise(dealt(table("coconut"), "T 6 T 5").view, Standard.PERFECT)
    each = advice.values[Move.STAND] / 5
    assert advice.mistake(Command(Move.DOUBLE, 3 * COCONUT)) == pytest.approx(7 * each)
    assert advice.mistake(Command(Move.DOUBLE)) == pytest.approx(5 * each)


def test_a_raised_hand_is_valued_at_its_whole_stake():
    game = dealt(table("coconut"), "6 6 5 5")
    before = advise(game.view, Standard.PERFECT)
    after = advise(apply(game, before.best)[0].view, Standard.PERFECT)
    assert after.best == HIT
    assert after.values[Move.HIT] == pytest.approx(before.values[Move.DOUBLE])


@pytest.mark.parametrize("standard", Standard)
def test_a_player_with_nothing_left_is_not_told_to_split_or_double(standard):
    assert advise(dealt(table(), "8 6 8 5", balance=10).view, standard).best == STAND
    assert advise(dealt(table(), "6 6 5 5", balance=10).view, standard).best == HIT


@pytest.mark.parametrize("left", ["5", "A2", "TT", "AAA222"])
def test_a_shoe_about_to_run_dry_is_reckoned_with_its_discards(left):
    view = dealt(table("strip", "decks=1"), "8 T 8 5").view
    nearly_dry = replace(view, unseen=count_values(left))
    assert advise(nearly_dry, Standard.PERFECT).values == advise(view, Standard.PERFECT).values


def test_threads_get_the_same_advice():
    views = [situation(table(), rank * 2, upcard) for rank in "269" for upcard in "A7"]
    alone = [advise(view, Standard.PERFECT) for view in views]
    hand_odds.cache_clear()
    split_odds.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda view: advise(view, Standard.PERFECT), views)) == alone


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("strip", "decks=1 penetration=0.85 resplit_aces=true"),
        ("coconut", "decks=1 penetration=0.85 max_hands=4 double_after_split=true resplit_aces=true insurance=true"),
        ("downtown", "dealer=s16 peek=false surrender=true double_on=10-11 max_hands=3"),
        ("spanish", "free_splits=true free_doubles=true charlie=5 dealer_22=push max_hands=3"),
    ],
)
def test_every_decision_at_a_full_table_gets_sound_advice(name, changes):
    generator = random.Random(1)
    anything = at_random(generator)

    def choose(view):
        command = Command(Move.SPLIT) if Move.SPLIT in legal_moves(view) else anything(view)
        for standard in Standard:
            advice = advise(view, standard)
            assert set(advice.values) == set(legal_moves(view))
            assert all(math.isfinite(worth) and abs(worth) <= 12 * view.seat.bet for worth in advice.values.values())
            assert advice.best.move in advice.values
            assert (advice.best.amount or 0) <= view.seat.balance
            assert advice.mistake(advice.best) is None
            assert 0 <= advice.bust <= 1
            assert len(words.why(view, advice)) <= 110
            assert " ".join([*words.hint(view, advice), words.mistake(view, advice, command)]).isascii()
        ends = [advice.dealer.bust, advice.dealer.natural, *dict(advice.dealer.stands).values()]
        assert Move.DECLINE in advice.values or sum(ends) == pytest.approx(1)
        return command

    games = list(rounds(table(name, changes), choose, 40, balances=(1000, 12, 23, 1000, 31)))
    assert any(len(seat.hands) > 2 for game in games for seat in game.view.seats)
    assert "decks=1" not in changes or any(game.view.ran_dry for game in games)
