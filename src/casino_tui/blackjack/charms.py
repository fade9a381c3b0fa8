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
        "The 10s are lost, but a win on three cards or more gains half.",
        times=1.5,
        count=lambda hand: len(hand.values) > 2,
    ),
    HandCharm("Waterfall", "A win on 17 or 18 gains a bet.", adds=1, when=lambda points, dealer: points in (17, 18)),
    HandCharm(
        "Kraken", "Takes half of your win when the dealer busts.", times=0.5, when=lambda points, dealer: dealer > 21
    ),
)
CHARMS = (
    HandCharm("Hammock", "A lost double costs only half.", becomes=-0.5, count=lambda hand: bool(hand.double)),
    HandCharm(
        "Hermit Crab", "Losing on 16 or less costs only half.", becomes=-0.5, when=lambda points, dealer: points <= 16
    ),
    HandCharm(
        "Life Ring",
        "A bust of 22, 23 or 24 gets its bet back.",
        becomes=0,
        when=lambda points, dealer: 22 <= points <= 24,
    ),
    HandCharm(
        "Monkey Paw", "A tie wins, and pays 2 to 1.", becomes=2, when=lambda points, dealer: points == dealer <= 21
    ),
    HandCharm(
        "Limbo Stick",
        "Losing by one point is a win.",
        becomes=1,
        when=lambda points, dealer: points + 1 == dealer <= 21,
    ),
    HandCharm(
        "Starfish",
        "Four cards or more win unless bust, and gain a bet.",
        becomes=1,
        adds=1,
        count=lambda hand: len(hand.values) >= 4,
        when=lambda points, dealer: points <= 21,
    ),
    HandCharm(
        "Lucky Sevens", "A win gains three bets for each 7 in it.", adds=3, count=lambda hand: hand.values.count(7)
    ),
    HandCharm(
        "Centipede",
        "A win gains half a bet for each card past the second.",
        adds=0.5,
        count=lambda hand: len(hand.values) - 2,
    ),
    HandCharm(
        "Pineapple", "A win gains two bets for each ace in it.", adds=2, count=lambda hand: hand.values.count(ACE)
    ),
    HandCharm(
        "Crown",
        "A win gains half a bet for each 10, J, Q or K in it.",
        adds=0.5,
        count=lambda hand: hand.values.count(TEN),
    ),
    HandCharm(
        "Minnows",
        "A win gains a bet for each 2, 3 or 4 in it.",
        adds=1,
        count=lambda hand: sum(map(hand.values.count, (2, 3, 4))),
    ),
    HandCharm(
        "Coconut Drop", "A win gains a bet when the dealer busts.", adds=1, when=lambda points, dealer: dealer > 21
    ),
    HandCharm("Flip-Flops", "After a split, each win gains a bet.", adds=1, count=lambda hand: bool(hand.split_from)),
    HandCharm("Double Rum", "A won double pays twice.", times=2, count=lambda hand: bool(hand.double)),
    HandCharm("Sandcastle", "A win on 16 or less pays three times.", times=3, when=lambda points, dealer: points <= 16),
    HandCharm("Pearl", "A win on 21 pays twice.", times=2, when=lambda points, dealer: points == 21),
    HandCharm("Jellyfish", "A win with an ace counted as 11 pays twice.", times=2, count=lambda hand: hand.total.soft),
)
"""In the order in which they pay: those that save a hand, those that add, and those that multiply."""
BY_KEY = {charm.key: charm for charm in (*TWISTS, *CHARMS)}
