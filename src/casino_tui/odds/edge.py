"""A blackjack table's edge in the first round of a fresh shoe."""

from casino_tui.blackjack.rules import Rules
from casino_tui.odds.analysis import analysis


def house_edge(rules: Rules) -> float:
    """What the best play loses for each unit of the first bet. It is negative where the player has the edge."""
    return analysis(rules).house_edge
