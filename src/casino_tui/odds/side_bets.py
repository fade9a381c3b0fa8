"""The exact odds of blackjack's side bets, off the top of a fresh shoe."""

from fractions import Fraction
from math import comb

from casino_tui.blackjack import side_bets
from casino_tui.blackjack.cards import SUITS
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import Payline, SideBet


def payline_chances(bet: SideBet, rules: Rules) -> dict[Payline, Fraction]:
    """The chance that each line is the best one made."""
    decks, cards, suits = rules.decks, rules.shoe_size, len(SUITS)
    ranks = {card[0] for card in rules.deck_cards}
    if bet is SideBet.PAIRS:
        ways = {side_bets.PERFECT_PAIR: decks - 1, side_bets.COLOURED_PAIR: decks, side_bets.MIXED_PAIR: 2 * decks}
        return {line: Fraction(count, cards - 1) for line, count in ways.items()}
    straights = sum(straight <= ranks for straight in side_bets.STRAIGHTS)
    suited_threes = len(rules.deck_cards) * comb(decks, 3)
    straight_flushes = straights * suits * decks**3
    ways = {
        side_bets.SUITED_THREE: suited_threes,
        side_bets.STRAIGHT_FLUSH: straight_flushes,
        side_bets.THREE_OF_A_KIND: len(ranks) * comb(suits * decks, 3) - suited_threes,
        side_bets.STRAIGHT: straights * (suits * decks) ** 3 - straight_flushes,
        side_bets.FLUSH: suits * comb(len(ranks) * decks, 3) - straight_flushes - suited_threes,
    }
    return {line: Fraction(count, comb(cards, 3)) for line, count in ways.items()}


def side_bet_edge(bet: SideBet, rules: Rules) -> float:
    """What the bet loses for each coconut staked."""
    return float(1 - sum(chance * (line.pays + 1) for line, chance in payline_chances(bet, rules).items()))
