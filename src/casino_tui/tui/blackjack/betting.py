"""What can be bet at the blackjack table. After a result, that means in the next round."""

from casino_tui.blackjack import betting
from casino_tui.blackjack.moves import Move, objection
from casino_tui.blackjack.view import Seat, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, format_amount
from casino_tui.table import Phase
from casino_tui.tui.table.chips import OpeningBet
from casino_tui.words.betting import broke


def opening_bet(view: View) -> OpeningBet | None:
    rules = view.rules
    if view.phase is Phase.BETTING:
        return OpeningBet(view.seat.bet, betting.most_bet(view))
    if view.in_play or not (seats := _next_seats(view)):
        return None
    return OpeningBet(rules.min_bet, min(seats[0].balance // seats[0].spots // COCONUT * COCONUT, rules.max_bet))


def why_no_repeat(view: View) -> str | None:
    if view.phase is not Phase.SETTLED:
        return objection(view, Move.REPEAT)
    if not (seats := _next_seats(view)):
        return broke({seat.name: seat.balance for seat in view.people}, view.rules.min_bet)
    for seat in seats:
        try:
            betting.repeated(view.rules, seat)
        except Refused:
            return f"{seat.name} has {format_amount(seat.balance)}, which is too little to repeat the last bet."
    return None if any(seat.last_bet for seat in seats) else "There is no last bet to repeat yet."


def _next_seats(view: View) -> list[Seat]:
    """After a result, those who can play on, with nothing bet yet."""
    least = view.rules.min_bet
    return [
        Seat(
            seat.name,
            seat.balance,
            0,
            last_bet=seat.last_bet,
            spots=min(seat.spots, seat.balance // least),
            last_side_bets=seat.last_side_bets,
        )
        for seat in view.people
        if seat.balance >= least
    ]
