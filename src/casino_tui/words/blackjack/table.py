"""What the blackjack table says on screen, where the cards can be seen."""

from casino_tui.blackjack.moves import most_raise
from casino_tui.blackjack.view import View
from casino_tui.money import format_short


def double_choices(view: View) -> str:
    """At a table where the player chooses how much a double adds. It fits one line."""
    bet, most = view.seat.bet, most_raise(view)
    if most <= bet:
        return f"Enter doubles with all that you can add, {format_short(most, 7)}."
    usual, full = format_short(bet, 5), format_short(most, 5)
    return f"Enter doubles: +{usual}. f doubles in full: +{full}, which is what the chart means."
