"""Rules in the kernel, on a stacked shoe that settles differently with it and without."""

import numpy as np
import pytest

from casino_tui.blackjack.cards import ACE, SUITS, value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP
from casino_tui.coach.counter import CardCounter
from casino_tui.lab.batch import BOTTOMLESS, Terms, empty_batch
from casino_tui.lab.blackjack import lookup
from casino_tui.lab.blackjack.layout import SUIT
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.lab.stream import pick
from casino_tui.money import COCONUT
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.plays import IndexPlay, Indices
from casino_tui.odds.counting.ramp import Ramp

# The setting, the cards in the order dealt, and what a bet of 10 wins in each round under each value.
CASES = [
    ("dealer", "T 6 8 A 4", {"s17": [10], "h17": [-10]}),
    ("dealer", "T T 7 6 5", {"s16": [10], "s17": [-10]}),
    ("blackjack_pays", "A 9 T 7", {"3:2": [15], "6:5": [12], "1:1": [10]}),
    ("natural_always_wins", "A T T A", {"true": [15], "false": [0]}),
    ("peek", "6 T 5 A 9", {"true": [-10], "false": [-20]}),
    ("peek", "T T 6 A", {"true": [-10], "false": [-5]}),
    ("dealer_plays_after_bust", "T 7 6 5 T 9 T T T 9", {"true": [-10, 10], "false": [-10, -10]}),
    ("double", "6 6 5 T 2 T", {"one-card": [20], "raise": [30]}),
    ("double_on", "5 6 4 T T T", {"9-11": [20], "10-11": [10]}),
    ("double_on", "A 6 6 T 3 T", {"any": [20], "9-11": [10]}),
    ("double_after_split", "8 6 8 T 3 T T T", {"true": [30], "false": [20]}),
    ("max_hands", "8 6 8 T 8 8 T T T T T", {"4": [40], "3": [30], "2": [20]}),
    ("resplit_aces", "A 6 A T A T T T T", {"true": [30], "false": [20]}),
    ("hit_split_aces", "A 7 A T 2 8 8", {"true": [20], "false": [0]}),
    ("surrender", "T T 6 T T", {"true": [-5], "false": [-10]}),
    ("surrender_against_ace", "T A 6 9 T", {"true": [-10], "false": [-15]}),
    ("insurance", "T A T T", {"true": [0], "false": [-10]}),
    ("others", "T T 7 6 6 T 5 T", {"0": [10], "1": [-10]}),
    ("charlie", "2 T 3 T 4 3 6", {"4": [10], "0": [-10]}),
    ("dealer_22", "T 6 T 6 T", {"push": [0], "bust": [10]}),
    ("twenty_one_wins", "T T 3 4 8 7", {"true": [10], "false": [0]}),
    ("bonuses", "6S T 7S T 8S", {"true": [30], "false": [10]}),
    ("bonuses", "6D T 7D T 8D", {"true": [20], "false": [10]}),
    ("bonuses", "6D T 7H T 8D", {"true": [15], "false": [10]}),
    ("double_any_cards", "2 6 3 T 6 T T", {"true": [20], "false": [10]}),
    ("rescue", "6 T 5 T 5", {"true": [-10], "false": [-20]}),
    ("free_doubles", "6 T 5 T 5", {"true": [-10], "false": [-20]}),
    ("free_splits", "8 9 8 T T T", {"true": [-10], "false": [-20]}),
    ("original_bets_only", "6 T 5 A 9", {"true": [-10], "false": [-20]}),
    ("min_bet", "T 9 T T", {"10": [10], "25": [25]}),
]


class SameChart(BlackjackStrategy):
    """Always insures, and plays by one chart, so that only the rules can change a result."""

    def indices(self, rules):
        return Indices(self.chart, IndexPlay(None, ACE, -10, Move.INSURE, Move.DECLINE, Move.DECLINE, 0), ())


class StripChart:
    """Made for any game: a doubled hand is rescued where it can be."""

    by_cards = False

    def play(self, hand, upcard, legal):
        rescue = hand.double and Move.SURRENDER in legal
        return Move.SURRENDER if rescue else basic_chart(STRIP).play(hand._replace(stake=Stake.FIRST), upcard, legal)


def nets(rules, cards, rounds):
    counter = None if why_no_counting(rules) else CardCounter(ramp=Ramp.listing([1]))
    table = lookup.lookup(SameChart("", "", counter, StripChart()), rules)
    order = list(range(rules.shoe_size))
    for place in range(len(order)):
        other = pick(place, place + 1)
        order[place], order[other] = order[other], order[place]
    # Each card is put where the first shuffle will take it from.
    table["cards"][order[: len(cards)]] = [value(card) + SUIT * SUITS.index(card[1:] or "H") for card in cards]
    terms = Terms(BOTTOMLESS, -1, 2 * BOTTOMLESS, np.arange(rounds + 1))
    batch = empty_batch(1, terms)
    lookup.play(table, terms, 0, batch)
    return (np.diff(batch.worth[0]) / COCONUT).tolist()


@pytest.mark.parametrize(("key", "cards", "results"), CASES)
def test_the_kernel_keeps_each_rule(key, cards, results):
    table = STRIP.changed({"peek": "false"}) if key == "original_bets_only" else STRIP
    played = {text: nets(table.changed({key: text}), cards.split(), len(each)) for text, each in results.items()}
    assert played == results
