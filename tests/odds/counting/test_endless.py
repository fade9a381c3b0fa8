import random

import numpy as np
import pytest

from casino_tui.blackjack import payout
from casino_tui.blackjack.holding import Holding
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.casino.games import BLACKJACK
from casino_tui.odds import states
from casino_tui.odds.counting.endless import EndlessShoes
from casino_tui.odds.edge import house_edge
from tests.support.blackjack import random_rules
from tests.support.repeats import first


def fresh(rules):
    return EndlessShoes(rules, np.array([rules.full_shoe]) / rules.shoe_size)


def best(shoes, hand, upcard):
    values = shoes.values(hand)
    return max(values, key=lambda move: values[move][0, upcard - 1])


GAMES = [BLACKJACK.tables["free-bet"], BLACKJACK.tables["spanish"], *(random_rules(random.Random(n)) for n in range(8))]


@pytest.mark.parametrize("rules", first(2, GAMES))
def test_an_endless_shoe_is_where_ever_more_decks_lead(rules):
    four, eight = (house_edge(rules.changed({"decks": decks})) for decks in "48")
    assert -fresh(rules).gains()[0] == pytest.approx(2 * eight - four, abs=0.0004)


def test_the_best_moves_are_the_familiar_ones():
    shoes = fresh(STRIP)
    hands = {(10, 6): Move.SURRENDER, (8, 8): Move.SPLIT, (10, 2): Move.HIT, (1, 8): Move.STAND, (4, 3, 9): Move.HIT}
    assert {hand: best(shoes, Holding(hand), 9) for hand in hands} == hands
    assert best(shoes, Holding((6, 5)), 9) is Move.DOUBLE


def test_a_pay_rule_that_it_has_never_heard_of_is_priced_and_played_for(monkeypatch):
    def a_bet_for_each_seven(rules):
        def pays(hand):
            times = 1 + hand.values.count(7)
            return tuple(
                it._replace(on_stake=it.on_stake * times, on_double=it.on_double * times) if it.on_stake > 0 else it
                for it in plain(hand)
            )

        plain = payout.paytable(rules)
        return pays

    plain = fresh(STRIP)
    monkeypatch.setattr(states, "paytable", a_bet_for_each_seven)
    lucky = fresh(STRIP.changed({"min_bet": "7"}))
    assert lucky.gains()[0] - plain.gains()[0] == pytest.approx(0.1, abs=0.02)
    assert (best(plain, Holding((7, 9)), 10), best(lucky, Holding((7, 9)), 10)) == (Move.SURRENDER, Move.STAND)
