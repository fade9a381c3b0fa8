"""What the blackjack kernel reads and writes, and how cards and moves are numbered there."""

from typing import NamedTuple

from casino_tui.blackjack.payout import DEALER_BLACKJACK, DEALER_ENDS
from casino_tui.lab.batch import Array
from casino_tui.money import Money
from casino_tui.odds.counting.plays import MAX_INDEX

# A card is its value, plus SUIT times the number of its suit where suits can matter.
SUIT, CARDS = 16, 64
# The dealer's first states are the ends of a hand.
ENDS, BLACKJACK = len(DEALER_ENDS), DEALER_ENDS.index(DEALER_BLACKJACK)
# The first two leave a hand as it is.
STAND, SPLIT, SURRENDER, DOUBLE, HIT = range(5)
# What limits a hand beyond its cards, as bits.
NO_MONEY_TO_DOUBLE, NO_MONEY_TO_SPLIT, NO_ROOM_TO_SPLIT = 1, 2, 4
LIMITS = 2 * NO_ROOM_TO_SPLIT
# The rows of moves: the computer players', then the player's at each count from just below the lowest index up.
COMPUTERS, PLAYER, LOWEST_COUNT, HIGHEST_COUNT = 0, 1, -MAX_INDEX - 1, MAX_INDEX
# Multiplying by a reciprocal with this many bits is quicker than dividing. The nudge makes it round down exactly.
SHIFT, NUDGE = 32, 2**19
# An adjusted result is less the luck of the deal.
ROUNDS, NET_SQUARED, ADJUSTED, ADJUSTED_SQUARED = range(4)


class Lookup(NamedTuple):
    """Indices are ordered to keep what one table uses close together, in the processor's cache."""

    cards: Array
    """A whole shoe, in order of value and then of suit: the first `size` of these."""
    size: int
    cut_card: int
    every_round: bool
    others: int
    peek: bool
    max_hands: int
    most_raise: int
    """In first bets, or 0 where a double adds just one."""
    min_bet: Money
    dealt: Array
    """By two cards: the hand's state."""
    after: Array
    """By the next card, state and move: the new state."""
    first_to_draw: int
    """The moves from this one on take that card."""
    split_stakes: Array
    """By state: the kinds of stake on the two hands that a split makes."""
    split_hand: Array
    """By kind of stake and card: the state of such a hand."""
    paid_split: Array
    paid_double: Array
    dealer_draws: Array
    """These three are by state."""
    pays: Array
    """By state and the dealer's end: the gain on each coconut of the bet, and of what a double added."""
    dealer_dealt: Array
    dealer_after: Array
    """By the next card and the dealer's state."""
    dealer_takes: Array
    """By the next two cards and the dealer's state: how many of the next three are drawn."""
    counts: bool
    tallies: bool
    """Whether results are summed by count, which is for a flat bet of one coconut."""
    tags: Array
    """Doubled, as are the running counts, so that halves are whole."""
    first_running: int
    last_running: int
    """The running count at the start of a shoe, and at its end."""
    per_point: Array
    """By the number of cards unseen: what a point of the running count adds to the count that is played by."""
    head_start: Array
    """By two cards: roughly what holding them is worth for a bet of one coconut, to a player or to the dealer."""
    bets: Array
    """By count, from -MAX_COUNT. 0 sits out."""
    insures: Array
    """By count too."""
    moves: Array
    """By limits, state, row and upcard."""


class Scratch(NamedTuple):
    shoe: Array
    """With room at the end for the discards, should it run dry."""
    picks: Array
    discards: Array
    running: Array
    """The running count, were everything before this place in the shoe seen."""
    per_point: Array
    """By place, then with the hole card unseen too: the table's `per_point` for the cards left."""
    waiting: Array
    """The card and the state of each split hand that is still to be played, the next one last."""
    finished: Array
    """The state of each hand that has been played, and what a double adds to it."""
    by_count: Array
    """By count, from -MAX_COUNT: the sums from ROUNDS to ADJUSTED_SQUARED."""
