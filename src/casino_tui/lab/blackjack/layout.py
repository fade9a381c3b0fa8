"""What the blackjack kernel reads and writes, and how cards, totals and moves are numbered there."""

from typing import NamedTuple

from casino_tui.lab.batch import Array
from casino_tui.money import Money
from casino_tui.odds.counting.plays import MAX_INDEX

# A card is its value. A total is its points, plus SOFT if an ace counts 11.
BUST, SOFT, TOTALS = 22, 32, 64
NATURAL = SOFT + 21
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)
# What is legal beyond hitting and standing, as bits.
MAY_DOUBLE, MAY_SURRENDER, MAY_SPLIT, NO_HIT = 1, 2, 4, 8
# The rows of moves: the chart's, then one for each count from just below the lowest index to the highest.
CHART, LOWEST_COUNT, HIGHEST_COUNT = 0, -MAX_INDEX - 1, MAX_INDEX
# Multiplying by a reciprocal with this many bits is quicker than dividing. The nudge makes it round down exactly.
SHIFT, NUDGE = 32, 2**19
# A steadied result is less the luck of the deal.
ROUNDS, NET_SQUARED, STEADIED, STEADIED_SQUARED = range(4)


class Lookup(NamedTuple):
    cards: Array
    """A whole shoe, in order of value: the first `size` of these."""
    size: int
    cut_card: int
    every_round: bool
    others: int
    add: Array
    """By card and total: the new total. What a loop waits for comes last in an index, where it costs least."""
    two_cards: Array
    points: Array
    """By total, with 0 for a bust."""
    dealer_add: Array
    """The same, but a total that the dealer stands on stays as it is."""
    dealer_hits: Array
    dealer_takes: Array
    """By total and the next two cards: how many of the next three are drawn."""
    may_double: Array
    """By two cards, as is `two_cards`, their total."""
    natural_pays: Money
    """For each coconut bet."""
    natural_always_wins: bool
    peek: bool
    plays_after_bust: bool
    most_raise: int
    """In first bets, or 0 where a double takes one card."""
    double_after_split: bool
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    may_surrender: Array
    """By upcard."""
    min_bet: Money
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
    """By row, what is legal, upcard and total."""


class Scratch(NamedTuple):
    shoe: Array
    """With room at the end for the discards, should it run dry."""
    picks: Array
    discards: Array
    running: Array
    """The running count, were everything before this place in the shoe seen."""
    per_point: Array
    """By place, then with the hole card unseen too: the table's `per_point` for the cards left."""
    totals: Array
    """Of each hand of a split."""
    stakes: Array
    by_count: Array
    """By count, from -MAX_COUNT: the sums from ROUNDS to STEADIED_SQUARED."""
