"""The Tour's charms and twists at blackjack. `payout` applies those that `Rules.charms` names."""

from collections.abc import Callable
from dataclasses import dataclass

from casino_tui.blackjack.cards import ACE, TEN
from casino_tui.blackjack.holding import Holding
from casino_tui.charm import Charm


@dataclass(frozen=True, eq=False)
class HandCharm(Charm):
    game = "blackjack"

    count: Callable[[Holding], int] = lambda hand: 1
    """How many times a hand sets it off."""
    when: Callable[[int, int], bool] = lambda points, dealer: True
    """Whether it works at these totals."""


TWISTS = (
    HandCharm(
        "Shipwreck",
        "The deck has no 10s, but a win on 19 pays an extra bet.",
        adds=1,
        when=lambda points, dealer: points == 19,
    ),
    HandCharm(
        "Waterfall", "A win on 17 or 18 pays an extra bet.", adds=1, when=lambda points, dealer: points in (17, 18)
    ),
    HandCharm(
        "Kraken", "Takes half of your win when the dealer busts.", times=0.5, when=lambda points, dealer: dealer > 21
    ),
)
CHARMS = (
    HandCharm("Hammock", "A lost double costs only a quarter.", becomes=-0.25, count=lambda hand: bool(hand.double)),
    HandCharm(
        "Hermit Crab", "Losing on 15 or less gets the bet back.", becomes=0, when=lambda points, dealer: points <= 15
    ),
    HandCharm(
        "Life Ring",
        "A bust of 26 or less gets the bet back.",
        becomes=0,
        when=lambda points, dealer: 21 < points <= 26,
    ),
    HandCharm(
        "Monkey Paw", "A tie wins, and pays 3 to 1.", becomes=3, when=lambda points, dealer: points == dealer <= 21
    ),
    HandCharm(
        "Limbo Stick",
        "Losing by one point wins, and pays 2 to 1.",
        becomes=2,
        when=lambda points, dealer: points + 1 == dealer <= 21,
    ),
    HandCharm(
        "Starfish",
        "Four cards or more, if not bust, win and pay 3 to 1.",
        becomes=1,
        adds=2,
        count=lambda hand: len(hand.values) >= 4,
        when=lambda points, dealer: points <= 21,
    ),
    HandCharm(
        "Lucky Sevens",
        "Each 7 in a winning hand pays three extra bets.",
        adds=3,
        count=lambda hand: hand.values.count(7),
    ),
    HandCharm(
        "Centipede",
        "A win on three cards or more pays an extra bet.",
        adds=1,
        count=lambda hand: len(hand.values) >= 3,
    ),
    HandCharm(
        "Pineapple", "A win with an ace in it pays two extra bets.", adds=2, count=lambda hand: ACE in hand.values
    ),
    HandCharm(
        "Crown",
        "A win with any two of 10, J, Q, K pays five extra bets.",
        adds=5,
        count=lambda hand: hand.values.count(TEN) >= 2,
    ),
    HandCharm(
        "Minnows",
        "Each 2 or 3 in a winning hand pays an extra bet.",
        adds=1,
        count=lambda hand: hand.values.count(2) + hand.values.count(3),
    ),
    HandCharm(
        "Coconut Drop",
        "A win pays an extra bet when the dealer busts.",
        adds=1,
        when=lambda points, dealer: dealer > 21,
    ),
    HandCharm(
        "Flip-Flops", "After a split, each win pays two extra bets.", adds=2, count=lambda hand: bool(hand.split_from)
    ),
    HandCharm("Double Rum", "A won double pays twice.", times=2, count=lambda hand: bool(hand.double)),
    HandCharm("Sandcastle", "A win on 15 or less pays three times.", times=3, when=lambda points, dealer: points <= 15),
    HandCharm("Pearl", "A win on 21 pays three times.", times=3, when=lambda points, dealer: points == 21),
    HandCharm(
        "Jellyfish", "A win with an ace counted as 11 pays three times.", times=3, count=lambda hand: hand.total.soft
    ),
)
"""In the order in which they pay: those that save a hand, those that add, and those that multiply."""
BY_KEY = {charm.key: charm for charm in (*TWISTS, *CHARMS)}
