"""A table's whole analysis, kept in memory and on disk. NumPy is loaded only when one has to be worked out."""

from dataclasses import replace
from functools import lru_cache

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.odds.cache import cached
from casino_tui.odds.values import Analysis

OUTSIDE_A_HAND = ("name", "min_bet", "max_bet", "shuffle", "penetration", "others", "side_bets")
"""The fields of the rules that have no bearing on how a hand is played or paid."""
_IRRELEVANT = (*OUTSIDE_A_HAND, "dealer_plays_after_bust", "insurance")
"""Tables that differ only in these share an analysis. Any other difference, in a new field too, gets its own."""


@lru_cache(16)
def analysis(rules: Rules) -> Analysis:
    return _analysis(essentials(rules))


def essentials(rules: Rules) -> Rules:
    """The same for all tables whose hands are played and paid alike."""
    return replace(rules, **{key: getattr(STRIP, key) for key in _IRRELEVANT})


@lru_cache(16)
def _analysis(rules: Rules) -> Analysis:
    def work_out() -> Analysis:
        from casino_tui.odds.survey import survey

        return survey(rules)

    return cached("odds", (rules,), Analysis, work_out)
