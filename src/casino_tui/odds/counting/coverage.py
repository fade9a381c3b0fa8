"""The games that counting is worked out for. Any other is refused, so that no answer is for the wrong rules."""

from functools import lru_cache

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.errors import Refused

COVERED = frozenset(
    {
        "decks",
        "dealer",
        "blackjack_pays",
        "natural_always_wins",
        "peek",
        "dealer_plays_after_bust",
        "double",
        "double_on",
        "double_after_split",
        "max_hands",
        "resplit_aces",
        "hit_split_aces",
        "surrender",
        "surrender_against_ace",
        "insurance",
        "min_bet",
        "max_bet",
        "shuffle",
        "penetration",
        "others",
        "side_bets",
    }
)
"""These may have any value. Every other setting, a new one included, must be as in plain blackjack."""


@lru_cache(16)
def why_no_counting(rules: Rules) -> str | None:
    unusual = [f"{key}={text}" for key, text in rules.differences(STRIP).items() if key not in COVERED]
    unusual += ["charms"] if rules.charms else []
    return f"Card counting is not worked out for a game with {', '.join(unusual)}." if unusual else None


def check_counting(rules: Rules) -> None:
    if reason := why_no_counting(rules):
        raise Refused(reason)
