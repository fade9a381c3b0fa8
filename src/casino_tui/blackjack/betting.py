"""What a player may put down before the deal: the bet, the spots that it is on, and side bets."""

from dataclasses import replace

from casino_tui.blackjack.rules import MAX_SEATS, MAX_SPOTS, Rules
from casino_tui.blackjack.side_bets import MAX_MINIMUMS, SideBet
from casino_tui.blackjack.view import Seat, SideStake, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount
from casino_tui.table import check_in_hand, check_maximum


def most_bet(view: View) -> Money:
    """The largest bet that the player whose turn it is can have on each of their spots."""
    seat = view.seat
    return min(view.rules.max_bet, seat.bet + seat.balance // seat.spots // COCONUT * COCONUT)


def most_spots(view: View) -> int:
    """How many spots there are seats for. Computer players give theirs up."""
    return min(MAX_SPOTS, MAX_SEATS - sum(seat.spots for seat in view.people) + view.seat.spots)


def most_side_bet(rules: Rules) -> Money:
    return MAX_MINIMUMS * rules.min_bet


def with_bet(rules: Rules, seat: Seat, bet: Money) -> Seat:
    return _paid_for(rules, seat, replace(seat, bet=bet))


def with_spots(view: View, spots: int | None) -> Seat:
    if spots is None:
        room = view.seat.spots < most_spots(view) and view.seat.bet <= view.seat.balance
        spots = view.seat.spots + 1 if room else 1
    if not 1 <= spots <= MAX_SPOTS:
        raise Refused(f"A player takes 1 to {MAX_SPOTS} spots.")
    if spots > most_spots(view):
        raise Refused(f"The table has {MAX_SEATS} seats, and the other players leave you {most_spots(view)}.")
    return _paid_for(view.rules, view.seat, replace(view.seat, spots=spots))


def with_side_bet(rules: Rules, seat: Seat, bet: SideBet, amount: Money) -> Seat:
    """With exactly this much on a side bet. 0 takes it back."""
    if not rules.side_bets:
        raise Refused("This table has no side bets.")
    amounts = {each: amount if each is bet else seat.on_side(each) for each in SideBet}
    stakes = tuple(SideStake(each, staked) for each, staked in amounts.items() if staked)
    return _paid_for(rules, seat, replace(seat, side_bets=stakes))


def cleared(rules: Rules, seat: Seat) -> Seat:
    return _paid_for(rules, seat, replace(seat, bet=rules.min_bet, side_bets=()))


def skipping(rules: Rules, seat: Seat) -> Seat:
    return _paid_for(rules, seat, replace(seat, bet=0, side_bets=()))


def repeated(rules: Rules, seat: Seat) -> Seat:
    """With the bets of the player's last round, if there was one."""
    if not seat.last_bet:
        return seat
    side_bets = seat.last_side_bets if rules.side_bets else ()
    return _paid_for(rules, seat, replace(seat, bet=max(seat.last_bet, rules.min_bet), side_bets=side_bets))


def _paid_for(rules: Rules, seat: Seat, wanted: Seat) -> Seat:
    added = wanted.waiting - seat.waiting
    check_in_hand(seat.balance, added)
    check_maximum(rules, wanted.bet)
    for stake in wanted.side_bets:
        if stake.amount > most_side_bet(rules):
            most = format_amount(most_side_bet(rules))
            raise Refused(f"That makes {format_amount(stake.amount)} on {stake.bet}, and a side bet is {most} at most.")
    return replace(wanted, balance=seat.balance - added)
