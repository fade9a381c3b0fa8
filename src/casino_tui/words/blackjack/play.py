"""Blackjack in words: plain ASCII that reads well aloud."""

from collections.abc import Sequence
from itertools import starmap

from casino_tui.blackjack.cards import ACE, TEN, Card, total, value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Move, insurance_cost, is_free, legal_moves
from casino_tui.blackjack.payout import BONUSES, Reason, Result
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Hand, Seat, SideStake, View
from casino_tui.money import format_amount
from casino_tui.table import Phase
from casino_tui.words.amounts import has
from casino_tui.words.betting import too_little
from casino_tui.words.blackjack.rules import pays
from casino_tui.words.blackjack.unusual import bonus_pays
from casino_tui.words.grammar import a_number, listed

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_STAKING = (Move.SPLIT, Move.DOUBLE, Move.INSURE)
_ORDINALS = ("first", "second", "third", "fourth")
_REASONS = {
    Reason.SURRENDER: "half given up",
    Reason.RESCUE: "double rescued",
    Reason.BUST: "{mine} is over 21",
    Reason.BLACKJACK: "pays {blackjack_pays}",
    Reason.BOTH_BLACKJACK: "two blackjacks",
    Reason.TWENTY_ONE: "21 always wins",
    Reason.DEALER_BLACKJACK: "dealer blackjack",
    Reason.ORIGINAL_BET_ONLY: "dealer blackjack",
    Reason.CHARLIE: "{cards}-card Charlie",
    Reason.DEALER_22: "dealer has 22",
    Reason.DEALER_BUST: "dealer busts",
    Reason.HIGHER: "{mine} beats {dealer}",
    Reason.TIE: "both have {mine}",
    Reason.LOWER: "{mine} loses to {dealer}",
    Reason.CHARM: "by a charm",
    Reason.FIVE_CARD_21: "five-card 21",
    Reason.SIX_CARD_21: "six-card 21",
    Reason.SEVEN_CARD_21: "{cards}-card 21",
    Reason.MIXED_678: "6-7-8",
    Reason.SUITED_678: "suited 6-7-8",
    Reason.SPADE_678: "spade 6-7-8",
    Reason.MIXED_777: "7-7-7",
    Reason.SUITED_777: "suited 7-7-7",
    Reason.SPADE_777: "spade 7-7-7",
}


def card_name(card: Card) -> str:
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def upcard_name(card: Card) -> str:
    return "an ace" if value(card) == ACE else a_number(value(card))


def total_name(cards: Sequence[Card]) -> str:
    points, soft = total(cards)
    return f"soft {points}" if soft and points < 21 else str(points)


def hand_total(hand: Hand) -> str:
    return "blackjack" if hand.natural else f"{total_name(hand.cards)}{', bust' if hand.bust else ''}"


def dealer_total(cards: Sequence[Card], rules: Rules) -> str:
    points = total(cards).points
    if len(cards) == 1 and rules.deck == "spanish" and value(cards[0]) == TEN:
        return f"shows a {_RANKS[cards[0][0]]}"
    if len(cards) == 1:
        return f"shows {upcard_name(cards[0])}"
    if points > 21 and not (points == 22 and rules.dealer_22 == "push"):
        return f"busts with {points}"
    return "has blackjack" if (len(cards), points) == (2, 21) else f"has {total_name(cards)}"


def reason(view: View, hand: Hand) -> str:
    """Why a hand came out as it did, in 16 characters at most."""
    assert hand.reason
    mine, dealer = hand.total.points, total(view.dealer).points
    return _REASONS[hand.reason].format(
        mine=mine, dealer=dealer, cards=len(hand.cards), blackjack_pays=pays(view.rules)
    )


def fanfare(view: View, hand: Hand) -> tuple[str, str] | None:
    """A headline and the line under it, for a bonus or a Charlie."""
    if hand.reason and hand.reason in BONUSES:
        return reason(view, hand).upper(), f"pays {bonus_pays(hand.reason)}"
    return ("CHARLIE", f"{len(hand.cards)} cards win") if hand.reason is Reason.CHARLIE else None


def result(view: View, hand: Hand) -> str:
    amount, why = format_amount(abs(hand.net)), reason(view, hand)
    loses = f"loses {amount}" if hand.net else "loses nothing"
    if hand.result is Result.BLACKJACK:
        return f"blackjack {why}, and wins {amount}"
    if hand.reason and hand.reason in BONUSES:
        return f"{why} pays {bonus_pays(hand.reason)}, and wins {amount}"
    if hand.result is Result.WIN:
        return f"wins {amount}, {why}"
    if hand.result is Result.PUSH:
        return f"a push, {why}{'. The bet comes back' if hand.bet else ''}"
    told = f"surrendered, and {loses}" if hand.result is Result.SURRENDER else f"{loses}, {why}"
    if hand.reason in (Reason.RESCUE, Reason.ORIGINAL_BET_ONLY) and (back := hand.bet + hand.net):
        return f"{told}. The added {format_amount(back)} comes back"
    return told if hand.net else f"{told}. The stake was free"


def stake(hand: Hand) -> str:
    """10, 10 free, or 10 + 10 free."""
    parts = {format_amount(hand.bet): hand.bet, f"{format_amount(hand.free)} free": hand.free}
    return " + ".join(text for text, amount in parts.items() if amount)


def is_rescue(view: View, move: Move) -> bool:
    """The surrender of a doubled hand."""
    return move is Move.SURRENDER and bool(view.hand.doubled)


def move_name(view: View, move: Move) -> str:
    """For a legal move: "double", "free double" or "rescue"."""
    if is_rescue(view, move):
        return "rescue"
    return f"free {move}" if is_free(view, move) else move.value


def whose(view: View, seat: int, hand: int, joined: str = ", ") -> str:
    """Who holds a hand: the name, the spot and the hand, each only where it is needed."""
    held = view.seats[seat]
    parts = []
    if held.hands:
        spot = held.hands[hand].spot
        if held.spots > 1:
            parts.append(f"{_ORDINALS[spot]} spot")
        if len(there := held.on_spot(spot)) > 1:
            parts.append(f"{_ORDINALS[there.index(hand)]} hand")
    which = ", ".join(parts)
    if held.computer or len(view.people) > 1:
        return f"{held.name}{joined}{which}" if which else held.name
    return which.capitalize() or "Your hand"


def side_bet(side: SideStake) -> str:
    """How it came out."""
    name, amount = side.bet.capitalize(), format_amount(abs(side.net or 0))
    article = "" if "of a kind" in side.payline else "a "
    return f"{name} wins {amount}: {article}{side.payline}" if side.payline else f"{name} loses {amount}"


def bets(seat: Seat) -> str:
    """What is down before the deal."""
    main = format_amount(seat.bet) + (f" on each of {seat.spots} spots" if seat.spots > 1 else "")
    return listed([main, *(f"{format_amount(side.amount)} on {side.bet}" for side in seat.side_bets)])


def situation(view: View) -> str:
    """The decision that is waiting."""
    if view.phase is Phase.INSURANCE:
        who = f"{view.seat.name}: " if len(view.people) > 1 else ""
        return f"{who}Insurance for {format_amount(insurance_cost(view.seat))}? It pays 2 to 1 on a dealer blackjack."
    return f"{whose(view, view.turn, view.hand_index)}: {facing(view)}."


def facing(view: View) -> str:
    return f"{total_name(view.hand.cards)} against {upcard_name(view.dealer[0])}"


def question(view: View) -> str:
    """The legal moves as a question: split first, then double."""
    order = (Move.SPLIT, Move.DOUBLE, Move.HIT, Move.STAND, Move.SURRENDER, Move.INSURE, Move.DECLINE)
    legal = legal_moves(view)
    return f"{listed([_offer(view, move) for move in order if move in legal], 'or').capitalize()}?"


def _offer(view: View, move: Move) -> str:
    if is_rescue(view, move):
        return "surrender to rescue the double"
    return f"{move} for free" if is_free(view, move) else move.value


def tell(event: Event) -> str | None:
    """What someone who cannot see the table needs to hear of this event."""
    view = event.view
    match event.kind:
        case Kind.SHUFFLE:
            return "The shoe is empty, so the discards are shuffled." if view.ran_dry else "The shoe is shuffled."
        case Kind.LEAVE:
            return f"{event.reason} That is too little to play."
        case Kind.HOLE:
            return "\n".join([*_holdings(view), f"The dealer shows the {card_name(view.dealer[0])}."])
        case Kind.BET if not view.seats[event.seat].bet:
            return f"{view.seats[event.seat].name} skips this round."
        case Kind.SIDE_BET:
            return _side_bet_of(view, view.seats[event.seat], view.seats[event.seat].side_bets[event.hand])
        case Kind.CARD if event.card and view.hole_down:
            hand = view.seats[event.seat].hands[event.hand]
            who = whose(view, event.seat, event.hand, joined="'s ")
            return f"{who} draws the {card_name(event.card)}: {hand_total(hand)}."
        case Kind.MOVE if event.command and event.command.move in _STAKING:
            seat, move = view.seats[event.seat], event.command.move
            free = " for free" if was_free(event) else ""
            return f"{seat.name} {move}s{free}, and has {format_amount(seat.on_table)} on the table."
        case Kind.PEEK:
            return "The dealer peeks: no blackjack."
        case Kind.REVEAL | Kind.DEALER_CARD if event.card and len(view.dealer) > 1:
            verb = "turns over" if event.kind is Kind.REVEAL else "draws"
            return f"The dealer {verb} the {card_name(event.card)}, and {dealer_total(view.dealer, view.rules)}."
        case Kind.INSURANCE:
            seat = view.seats[event.seat]
            net = seat.insurance_net or 0
            who = f"{seat.name}'s insurance" if len(view.people) > 1 else "Insurance"
            return f"{who} {'wins' if net > 0 else 'loses'} {format_amount(abs(net))}."
        case Kind.RESULT:
            return f"{whose(view, event.seat, event.hand)}: {result(view, view.seats[event.seat].hands[event.hand])}."
        case Kind.SETTLED:
            balances = {seat.name: seat.balance for seat in view.people}
            return " ".join([*starmap(has, balances.items()), *too_little(balances, view.rules.min_bet)])
    return None


def was_free(event: Event) -> bool:
    """Whether the house put up the stake for this move."""
    hands, move = event.view.seats[event.seat].hands, event.command and event.command.move
    if move is Move.SPLIT:
        return hands[event.hand + 1].stake is Stake.FREE
    return move is Move.DOUBLE and hands[event.hand].free_double


def table(view: View) -> list[str]:
    """Everything on the table, for a round that is resumed or looked at again."""
    hands = _holdings(view)
    if not hands:
        return [f"{seat.name} bets {bets(seat)}." for seat in view.seats if seat.bet]
    hands += [_side_bet_of(view, seat, side) for seat in view.seats for side in seat.side_bets]
    insured = (seat for seat in view.seats if seat.insurance and seat.insurance_net is None)
    hands += [f"{seat.name} has {format_amount(seat.insurance)} on insurance." for seat in insured]
    cards = listed([card_name(card) for card in view.dealer])
    dealer = f"shows the {cards}" if len(view.dealer) == 1 else f"{dealer_total(view.dealer, view.rules)}: {cards}"
    return [*hands, f"The dealer {dealer}."]


def _side_bet_of(view: View, seat: Seat, side: SideStake) -> str:
    return f"{seat.name}: {side_bet(side)}." if len(view.people) > 1 else f"{side_bet(side)}."


def _holdings(view: View) -> list[str]:
    return [_holding(view, seat, hand) for seat in view.order for hand in range(len(view.seats[seat].hands))]


def _holding(view: View, seat: int, index: int) -> str:
    hand = view.seats[seat].hands[index]
    cards = listed([card_name(card) for card in hand.cards])
    making = f"making {hand_total(hand)}" if len(hand.cards) > 1 else "waiting for a card"
    bet = f"Bet {stake(hand).replace('+', 'and')}{', surrendered' if hand.surrendered and not hand.result else ''}"
    outcome = f": {result(view, hand)}" if hand.result else ""
    return f"{whose(view, seat, index)}: {cards}, {making}. {bet}{outcome}."
