from collections import Counter

import pytest

from casino_tui.blackjack.moves import Command, Move
from casino_tui.casino.games import BLACKJACK
from casino_tui.record.fairness import Count, Verdict, chi_square_tail, fairness, from_frequencies
from casino_tui.store.grades import Frequency
from casino_tui.words.record import report as words
from tests.support.casino import opened, play
from tests.support.record import graded, play_blackjack, practising, roll, throws


def rolled(dice):
    with practising(dice=dice) as casino:
        roll(casino, len(dice))
        graded(casino)
        return fairness(casino.database, 1)


def counted(dice):
    seen = Counter(("total", sum(each)) for each in dice) + Counter(("face", face) for each in dice for face in each)
    return from_frequencies(Frequency(*key, seen=count) for key, count in seen.items())


def test_loaded_dice_are_flagged_and_fair_ones_are_not():
    assert words.dice_verdict(rolled(throws(300, (1, 1, 1, 1, 1, 2)))).startswith("Suspect: in 300 rolls")
    assert words.dice_verdict(rolled(throws(300))).startswith("Looks fair: in 300 rolls")


def test_even_absurd_dice_are_too_few_to_tell_at_first():
    assert counted([(6, 6)] * 179).dice.verdict is Verdict.TOO_FEW
    assert counted([(6, 6)] * 180).dice.verdict is Verdict.SUSPECT


def test_dice_that_are_steered_to_seven_are_flagged_though_each_face_is_fair():
    dice = [
        (first, 7 - first) if index % 4 == 0 else (first, second) for index, (first, second) in enumerate(throws(400))
    ]
    assert counted(dice).dice.verdict is Verdict.SUSPECT


def test_fair_dice_are_doubted_no_more_often_than_is_claimed():
    verdicts = Counter(counted(throws(200, seed=seed)).dice.verdict for seed in range(500))
    assert verdicts[Verdict.SUSPECT] <= 2
    assert 2 <= verdicts[Verdict.ODD] <= 20


# The usual critical values of the distribution.
@pytest.mark.parametrize(("statistic", "degrees", "tail"), [(11.070, 5, 0.05), (29.588, 10, 0.001), (0, 5, 1)])
def test_the_chi_square_tail(statistic, degrees, tail):
    assert chi_square_tail(statistic, degrees) == pytest.approx(tail, rel=1e-3)


def test_a_fair_shoe_is_not_flagged():
    with practising() as casino:
        play_blackjack(casino, lambda view: Command(Move.STAND), 400, "coconut")
        graded(casino)
        found = fairness(casino.database, 1)
    assert [count.test.verdict for count in found.card_counts] == [Verdict.FAIR] * 3
    assert found.naturals.expected / 400 == pytest.approx(0.0475, abs=0.005)
    assert found.busts.expected / found.busts.trials == pytest.approx(0.296, abs=0.02)


def test_a_dealer_who_never_busts_is_flagged():
    assert from_frequencies([Frequency("dealer-bust", 6, 100, 0, 42, 24)]).cards.verdict is Verdict.SUSPECT
    assert from_frequencies([Frequency("dealer-bust", 6, 10, 0, 4.2, 2.4)]).cards.verdict is Verdict.TOO_FEW


def test_busts_count_only_where_the_dealer_had_a_hand_to_beat(home):
    with opened(home, cards="A 6 K 7  T 6 6 T T  T 6 9 T T  T K 9 A") as casino:
        play(casino.sit(BLACKJACK, "strip"), "deal; deal; hit; deal; stand; deal")
        graded(casino)
        found = fairness(casino.database, 1)
    assert [count[:2] for count in found.card_counts] == [(4, 1), (4, 1), (1, 1)]
    assert found.busts_by_upcard[6] == Count(1, 1, pytest.approx(0.42, abs=0.01), pytest.approx(0.244, abs=0.01))
