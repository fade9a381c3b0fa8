import random

import pytest

from casino_tui.blackjack.holding import Holding, Stake
from casino_tui.blackjack.options import options
from casino_tui.blackjack.payout import paytable
from casino_tui.odds.draws import HANDS
from casino_tui.odds.terms import kinds_of
from tests.support.blackjack import random_rules


@pytest.mark.parametrize("seed", range(4))
def test_hands_of_a_kind_stay_alike_after_a_split_or_a_double(seed):
    """The odds ask about one hand of each kind. A rule that breaks this needs `kinds_of` to ask more."""
    rules = random_rules(random.Random(seed), unusual=0.7)
    pays, firsts = paytable(rules), kinds_of(rules).firsts
    for facts in [(2, Stake.PAID), (1, Stake.FREE), (0, Stake.FIRST, Stake.PAID), (2, Stake.FREE, Stake.FREE)]:
        hands = {row: Holding(values, *facts) for row, values in enumerate(HANDS) if len(values) > 1}
        answers = {row: (options(rules, hand, 1), pays(hand)) for row, hand in hands.items()}
        assert all(answer == answers[firsts[row]] for row, answer in answers.items())
