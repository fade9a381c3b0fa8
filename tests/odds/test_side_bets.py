from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from casino_tui.blackjack.side_bets import SideBet, best_payline
from casino_tui.odds.side_bets import payline_chances, side_bet_edge
from tests.support.odds import table


@pytest.mark.parametrize(("bet", "size"), [(SideBet.PAIRS, 2), (SideBet.THREE_CARDS, 3)])
@pytest.mark.parametrize("deck", ["standard", "spanish"])
def test_the_chances_are_those_of_every_deal_as_the_game_pays_it(bet, size, deck):
    ways = Counter()
    for cards in combinations_with_replacement(table("strip", f"deck={deck}").deck_cards, size):
        ways[best_payline(bet, *(*cards, "2S")[:3]), tuple(sorted(Counter(cards).values()))] += 1
    for decks in (1, 2, 6, 8):
        rules, chances = table("strip", f"deck={deck} decks={decks}"), Counter()
        for (line, copies), count in ways.items():
            chances[line] += Fraction(count * prod(comb(decks, each) for each in copies), comb(rules.shoe_size, size))
        assert payline_chances(bet, rules) == {line: chance for line, chance in chances.items() if line}


def test_the_edges_at_six_decks():
    assert [side_bet_edge(bet, table()) for bet in SideBet] == pytest.approx([0.06109324758842444, 0.0462096973662164])
