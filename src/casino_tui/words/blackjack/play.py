"""Blackjack in words: plain ASCII that reads well aloud."""

from collections.abc import Sequence

from casino_tui.blackjack.cards import ACE, Card, total, value
from casino_tui.blackjack.moves import Move, insurance_cost, legal_moves
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Hand, Result, Seat, SideStake, View
from casino_tui.money import format_amount
from casino_tui.table import Phase
from casino_tui.words.amounts import has
from casino_tui.words.blackjack.rules import pays
from casino_tui.words.grammar import a_number, listed

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_STAKING = (Move.SPLIT, Move.DOUBLE, Move.INSURE)
_ORDINALS = ("first", "second", "third", "fourth")


def card_name(card: Card) -> str:
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def upcard_name(card: Card) -> str:
    return "an ace" if value(card) == ACE else a_number(value(card))


def total_name(cards: Sequence[Card]) -> str:
    points, soft = total(cards)
    return f"soft {points}" if soft and points < 21 else str(points)


def hand_total(hand: Hand) -> str:
    return "blackjack" if hand.natural else f"{total_name(hand.cards)}{', bust' if hand.bust else ''}"


def dealer_total(cards: Sequence[Card]) -> str:
    points = total(cards).points
    if len(cards) == 1:
        return f"shows {upcard_name(cards[0])}"
    if points > 21:
        return f"busts with {points}"
    return "has blackjack" if (len(cards), points) == (2, 21) else f"has {total_name(cards)}"


def reason(view: View, hand: Hand) -> str:
    """Why a hand came out as it did, in 16 characters at most."""
    mine, dealer = hand.total.points, total(view.dealer).points
    match hand.result:
        case Result.BLACKJACK:
            return f"pays {pays(view.rules)}"
        case Result.BUST:
            return f"{mine} is over 21"
        case Result.SURRENDER:
            return "half given up"
        case Result.PUSH:
            return "two blackjacks" if hand.natural else f"both have {mine}"
        case Result.WIN:
            return "dealer busts" if dealer > 21 else f"{mine} beats {dealer}"
    return "dealer blackjack" if view.dealer_natural else f"{mine} loses to {dealer}"


def result(view: View, hand: Hand) -> str:
    amount = format_amount(abs(hand.net))
    match hand.result:
        case Result.BLACKJACK:
            return f"blackjack {reason(view, hand)}, and wins {amount}"
        case Result.PUSH:
            return f"a push, {reason(view, hand)}. The bet comes back"
        case Result.SURRENDER:
            return f"surrendered, and loses {amount}"
    return f"{'wins' if hand.net > 0 else 'loses'} {amount}, {reason(view, hand)}"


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


def side_bet(stake: SideStake) -> str:
    """How it came out."""
    name, amount = stake.bet.capitalize(), format_amount(abs(stake.net or 0))
    return f"{name} wins {amount}: a {stake.payline}" if stake.payline else f"{name} loses {amount}"


def bets(seat: Seat) -> str:
    """What is down before the deal."""
    main = format_amount(seat.bet) + (f" on each of {seat.spots} spots" if seat.spots > 1 else "")
    return listed([main, *(f"{format_amount(stake.amount)} on {stake.bet}" for stake in seat.side_bets)])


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
    return f"{listed([move.value for move in order if move in legal], 'or').capitalize()}?"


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
            return f"{seat.name} {move}s, and has {format_amount(seat.on_table)} on the table."
        case Kind.PEEK:
            return "The dealer peeks: no blackjack."
        case Kind.REVEAL | Kind.DEALER_CARD if event.card and len(view.dealer) > 1:
            verb = "turns over" if event.kind is Kind.REVEAL else "draws"
            return f"The dealer {verb} the {card_name(event.card)}, and {dealer_total(view.dealer)}."
        case Kind.INSURANCE:
            seat = view.seats[event.seat]
            net = seat.insurance_net or 0
            who = f"{seat.name}'s insurance" if len(view.people) > 1 else "Insurance"
            return f"{who} {'wins' if net > 0 else 'loses'} {format_amount(abs(net))}."
        case Kind.RESULT:
            return f"{whose(view, event.seat, event.hand)}: {result(view, view.seats[event.seat].hands[event.hand])}."
        case Kind.SETTLED:
            return " ".join(has(seat.name, seat.balance) for seat in view.people)
    return None


def table(view: View) -> list[str]:
    """Everything on the table, for a round that is resumed or looked at again."""
    hands = _holdings(view)
    if not hands:
        return [f"{seat.name} bets {bets(seat)}." for seat in view.seats if seat.bet]
    hands += [_side_bet_of(view, seat, stake) for seat in view.seats for stake in seat.side_bets]
    insured = (seat for seat in view.seats if seat.insurance and seat.insurance_net is None)
    hands += [f"{seat.name} has {format_amount(seat.insurance)} on insurance." for seat in insured]
    cards = listed([card_name(card) for card in view.dealer])
    dealer = f"shows the {cards}" if len(view.dealer) == 1 else f"{dealer_total(view.dealer)}: {cards}"
    return [*hands, f"The dealer {dealer}."]


def _side_bet_of(view: View, seat: Seat, stake: SideStake) -> str:
    return f"{seat.name}: {side_bet(stake)}." if len(view.people) > 1 else f"{side_bet(stake)}."


def _holdings(view: View) -> list[str]:
    return [_holding(view, seat, hand) for seat in view.order for hand in range(len(view.seats[seat].hands))]


def _holding(view: View, seat: int, index: int) -> str:
    hand = view.seats[seat].hands[index]
    cards = listed([card_name(card) for card in hand.cards])
    making = f"making {hand_total(hand)}" if len(hand.cards) > 1 else "waiting for a card"
    bet = f"Bet {format_amount(hand.bet)}{', surrendered' if hand.surrendered and not hand.result else ''}"
    outcome = f": {result(view, hand)}" if hand.result else ""
    return f"{whose(view, seat, index)}: {cards}, {making}. {bet}{outcome}."
