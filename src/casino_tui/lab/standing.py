"""What a player of the real games reports on sitting down, and after each round or roll."""

from collections.abc import Callable
from typing import NamedTuple

from casino_tui.money import Money


class Standing(NamedTuple):
    worth: Money
    """In hand and on the table."""
    stuck: bool
    """Nothing is on the table, and the next bet cannot be made."""
    staked: Money = 0
    """The round's first bet, or the stakes that the roll settled."""
    run_over: bool = True
    """The round, or the shooter's turn, has ended."""
    needed: Money = 0
    """At craps: the starting balance that this roll's bets took."""
    fired: int = 0
    """At craps: a bit for each rule that did something before this roll."""
    play_out: Callable[[], Money | None] = lambda: None
    """The balance after leaving now, if there are bets that have to be seen through first."""
