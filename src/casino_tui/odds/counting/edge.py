"""The house edge of a shoe that is partly dealt. NumPy is loaded by the first question, not by the import."""

from collections.abc import Sequence
from functools import lru_cache

from casino_tui.blackjack.cards import Counts
from casino_tui.blackjack.rules import Rules
from casino_tui.odds.edge import house_edge

_FEWEST_CARDS = 16
"""A round from fewer may well run into the discards, so some of those are reckoned in."""


def shoe_edge(rules: Rules, unseen: Counts) -> float:
    """What perfect play loses for each unit of the first bet. It is exact for a full shoe, and close for any other.

    An edge is that of an endless shoe with the same mix of cards, and a term in one over the number of cards.
    """
    full, left = rules.full_shoe, sum(unseen)
    if unseen == full:
        return house_edge(rules)
    size = max(left, _FEWEST_CARDS)
    reshuffled = (size - left) / max(rules.shoe_size - left, 1)
    shares = [(held + (whole - held) * reshuffled) / size for held, whole in zip(unseen, full, strict=True)]
    return _endless_edge(rules, shares) + _size_term(rules) / size


@lru_cache(16)
def _size_term(rules: Rules) -> float:
    shares = [held / rules.shoe_size for held in rules.full_shoe]
    return (house_edge(rules) - _endless_edge(rules, shares)) * rules.shoe_size


def _endless_edge(rules: Rules, shares: Sequence[float]) -> float:
    import numpy as np

    from casino_tui.odds.counting.endless import EndlessShoes

    return -float(EndlessShoes(rules, np.array([shares])).gains()[0])
