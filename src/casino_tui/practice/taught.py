"""The blackjack table whose chart a player has been taught, for the coach at any other."""

from contextlib import suppress

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK
from casino_tui.practice.bookmark import bookmark
from casino_tui.store.faults import TooNew


def taught_at(casino: Casino) -> Rules:
    """That of their course, while it is there to be had. The lesson teaches `strip`."""
    with suppress(TooNew):
        name = place.taught_at if (place := bookmark(casino)) else None
        if name and (rules := casino.tables.rules(BLACKJACK, name)).name == name:
            return rules
    return STRIP
