"""What a player may do. One check answers both "may I?" and "do it"."""

from dataclasses import dataclass
from enum import StrEnum

from casino_tui.blackjack import betting, options
from casino_tui.blackjack.cards import value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.rules import MAX_RAISE
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.blackjack.view import Seat, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts
from casino_tui.table import Phase


class Move(StrEnum):
    BET = "bet"
    CLEAR = "clear"
    DEAL = "deal"
    REPEAT = "repeat"
    SPOTS = "spots"
    SKIP = "skip"
    INSURE = "insure"
    DECLINE = "decline"
    HIT = "hit"
    STAND = "stand"
    SPLIT = "split"
    DOUBLE = "double"
    SURRENDER = "surrender"


@dataclass(frozen=True, slots=True)
class Command:
    move: Move
    amount: Money | None = None
    """What `bet` adds, what `clear` takes back if not everything, or what `double` adds at a raise table."""
    side: SideBet | None = None
    """The side bet that `bet` or `clear` is for."""
    spots: int | None = None
    """How many to play. With none, `spots` takes one more, or goes back to one if it cannot."""


_MOVES = {
    Phase.BETTING: (Move.BET, Move.CLEAR, Move.DEAL, Move.REPEAT, Move.SPOTS, Move.SKIP),
    Phase.INSURANCE: (Move.INSURE, Move.DECLINE),
    Phase.PLAYING: (Move.HIT, Move.STAND, Move.SPLIT, Move.DOUBLE, Move.SURRENDER),
}
_OUT_OF_PHASE = {
    Phase.BETTING: "The cards have not been dealt yet.",
    Phase.INSURANCE: "Insurance comes first: take it or decline it.",
    Phase.PLAYING: "A hand is in play: hit or stand.",
    Phase.SETTLED: "This round is over.",
    Phase.LEFT: "Nobody is left at the table.",
}


def legal_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in _MOVES.get(view.phase, ()) if objection(view, move) is None)


def objection(view: View, move: Move) -> str | None:
    """Why the player whose turn it is may not make this move, or None if they may."""
    if move not in _MOVES.get(view.phase, ()):
        if move in _MOVES[Phase.INSURANCE] and view.phase is Phase.PLAYING:
            return "Insurance is not on offer now."
        return _OUT_OF_PHASE[view.phase]
    match move:
        case Move.BET:
            return _no_more(view)
        case Move.REPEAT:
            return _no_repeat(view)
        case Move.SPOTS:
            return _no_other_spots(view)
        case Move.SKIP:
            return _no_skip(view)
        case Move.INSURE:
            return _short(view, insurance_cost(view.seat), "Insurance")
        case Move.HIT:
            return options.why_no_hit(view.rules, view.hand.holding)
        case Move.SPLIT:
            return options.why_no_split(view.rules, view.hand.holding, len(view.spot_hands)) or _no_stake(view, move)
        case Move.DOUBLE:
            return options.why_no_double(view.rules, view.hand.holding) or _no_stake(view, move)
        case Move.SURRENDER:
            return options.why_no_surrender(view.rules, view.hand.holding, value(view.dealer[0]))
    return None


def is_free(view: View, move: Move) -> bool:
    """Whether the house would put up the stake for this move, if it is a legal one."""
    if move not in (Move.DOUBLE, Move.SPLIT):
        return False
    stake = options.double_stake if move is Move.DOUBLE else options.split_stake
    return stake(view.rules, view.hand.holding) is Stake.FREE


def insurance_cost(seat: Seat) -> Money:
    return seat.bet // 2 * seat.spots


def most_raise(view: View) -> Money:
    """The most that a double can add: whole coconuts, within the rule and the balance."""
    if view.rules.double == "one-card":
        return view.seat.bet
    return min(MAX_RAISE * view.seat.bet, view.seat.balance // COCONUT * COCONUT)


def double_cost(view: View, amount: Money | None) -> Money:
    """What a double adds, when asked for with this amount or with none."""
    bet = view.seat.bet
    if amount is not None and view.rules.double == "one-card":
        raise Refused("A double at this table adds the first bet again, and takes no amount.")
    added = bet if amount is None else amount
    if not COCONUT <= added <= MAX_RAISE * bet:
        raise Refused(f"A double here adds from 1 to {format_amount(MAX_RAISE * bet)}, for three times the first bet.")
    if short := _short(view, added, "That double"):
        raise Refused(f"{short} You can add 1 to {format_amount(most_raise(view))}.")
    return added


def _short(view: View, cost: Money, what: str) -> str | None:
    if cost <= view.seat.balance:
        return None
    return f"{what} costs {format_amount(cost)}, and you have {format_coconuts(view.seat.balance)} in hand."


def _no_more(view: View) -> str | None:
    if view.seat.bet >= view.rules.max_bet:
        return f"The bet is at the table maximum of {format_amount(view.rules.max_bet)}."
    if view.seat.balance < COCONUT * view.seat.spots:
        return f"You have {format_coconuts(view.seat.balance)} in hand, so nothing more can be bet."
    return None


def _no_repeat(view: View) -> str | None:
    if not any(seat.last_bet for seat in view.people):
        return "There is no last bet to repeat yet."
    for seat in view.people[view.turn :]:
        try:
            betting.repeated(view.rules, seat)
        except Refused as refusal:
            return f"{seat.name} cannot repeat the last bet. {refusal}"
    return None


def _no_other_spots(view: View) -> str | None:
    if view.seat.spots > 1:
        return None
    return _short(view, view.seat.bet, "Another spot") if betting.most_spots(view) > 1 else "Every seat is taken."


def _no_skip(view: View) -> str | None:
    if any(seat.bet for index, seat in enumerate(view.seats) if index != view.turn):
        return None
    return "You can skip a round only while someone else plays it."


def _no_stake(view: View, move: Move) -> str | None:
    least = COCONUT if move is Move.DOUBLE and view.rules.double == "raise" else view.seat.bet
    return None if is_free(view, move) else _short(view, least, f"A {move}")
