"""A round as facts, and the table that they leave. No rule of play is here, so history never changes."""

from collections.abc import Iterator
from dataclasses import replace

from casino_tui.blackjack.cards import Card, Counts, value
from casino_tui.blackjack.holding import Stake
from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.payout import Reason, Result
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Event, Fact, Kind, Round, with_reason
from casino_tui.blackjack.view import Hand, Seat, View
from casino_tui.table import Phase

RAISE = "raise"
"""In place of `double`, where the player named the amount."""
FREE = "free-"
"""Before `double` or `split`, where the house put up the stake."""


def replay(rules: Rules, dealt: Round) -> Iterator[tuple[View, Command, tuple[Event, ...]]]:
    """A past round, from the deal on: each command, with the view it was made from and what it led to."""
    last_to_bet = sum(not seat.computer for seat in dealt.seats) - 1
    view = before = View(rules, dealt.seats, dealt.unseen, turn=last_to_bet)
    command, events = Command(Move.DEAL), list[Event]()
    for fact in dealt.facts:
        if fact.kind is Kind.MOVE:
            yield before, command, tuple(events)
            before, command, events = view, _command(fact), []
        view = after(view, fact)
        if event := event_of(fact, view):
            events.append(event)
    yield before, command, tuple(events)


def event_of(fact: Fact, view: View) -> Event | None:
    """What the players see of a fact, if anything. `view` is the table after it."""
    if fact.kind in (Kind.STOOD, Kind.BALANCE):
        return None
    card = fact.detail if fact.kind in (Kind.CARD, Kind.DEALER_CARD, Kind.REVEAL) else None
    return Event(fact.kind, view, fact.seat, fact.hand, card, _command(fact) if fact.kind is Kind.MOVE else None)


def after(view: View, fact: Fact) -> View:
    """The table once this fact has happened."""
    seat = view.seats[fact.seat]
    match fact.kind:
        case Kind.DEAL:
            return replace(view, seats=tuple(map(_dealt_in, view.seats)), phase=Phase.PLAYING, turn=0)
        case Kind.CARD:
            hand = seat.hands[fact.hand]
            seats = _seats(view, fact, _with_hand(seat, fact, replace(hand, cards=(*hand.cards, fact.detail))))
            view = replace(view, seats=seats, unseen=_without(view.unseen, fact.detail))
            return _turn_to(view, fact) if hand.split else view
        case Kind.DEALER_CARD | Kind.REVEAL:
            dealer, unseen = (*view.dealer, fact.detail), _without(view.unseen, fact.detail)
            return replace(view, dealer=dealer, unseen=unseen, hole_down=False, phase=Phase.PLAYING)
        case Kind.HOLE:
            return replace(view, hole_down=True)
        case Kind.SHUFFLE:
            return replace(view, unseen=tuple(map(int, fact.detail.split())), ran_dry=True)
        case Kind.PEEK:
            return _turn_to(view, fact)
        case Kind.TURN:
            return _turn_to(view, fact, Phase(fact.detail))
        case Kind.SETTLED:
            return _turn_to(view, fact, Phase.SETTLED)
        case Kind.STOOD:
            seat = _with_hand(seat, fact, replace(seat.hands[fact.hand], stood=True))
        case Kind.BALANCE:
            seat = replace(seat, balance=fact.amount)
        case Kind.MOVE:
            seat = _moved(replace(seat, balance=seat.balance - fact.amount), fact)
        case Kind.INSURANCE:
            seat = replace(seat, insurance_net=fact.amount, balance=seat.balance + seat.insurance + fact.amount)
        case Kind.SIDE_BET:
            stakes = list(seat.side_bets)
            stake = stakes[fact.hand] = replace(stakes[fact.hand], payline=fact.detail, net=fact.amount)
            seat = replace(seat, side_bets=tuple(stakes), balance=seat.balance + stake.amount + fact.amount)
        case Kind.RESULT:
            result, _, reason = fact.detail.partition(" ")
            hand = replace(seat.hands[fact.hand], result=Result(result), net=fact.amount)
            hand = replace(hand, reason=Reason(reason)) if reason else with_reason(view, hand)
            seat = _with_hand(replace(seat, balance=seat.balance + hand.bet + hand.net), fact, hand)
    return replace(view, seats=_seats(view, fact, seat))


def _dealt_in(seat: Seat) -> Seat:
    if not seat.bet:
        return seat
    hands = tuple(Hand(seat.bet, spot=spot) for spot in range(seat.spots))
    return replace(seat, hands=hands, last_bet=seat.bet, last_side_bets=seat.side_bets)


def _command(fact: Fact) -> Command:
    return Command(Move.DOUBLE, fact.amount) if fact.detail == RAISE else Command(Move(fact.detail.removeprefix(FREE)))


def _moved(seat: Seat, fact: Fact) -> Seat:
    hand, free = seat.hands[fact.hand], seat.bet if fact.detail.startswith(FREE) else 0
    match _command(fact).move:
        case Move.INSURE:
            return replace(seat, insurance=fact.amount)
        case Move.STAND:
            return _with_hand(seat, fact, replace(hand, stood=True))
        case Move.SURRENDER:
            return _with_hand(seat, fact, replace(hand, stood=True, surrendered=True))
        case Move.DOUBLE:
            hand = replace(hand, bet=hand.bet + fact.amount, free=hand.free + free)
            return _with_hand(seat, fact, replace(hand, doubled=True, free_double=bool(free)))
        case Move.SPLIT:
            kept = replace(hand, cards=hand.cards[:1], split=True)
            stake = Stake.FREE if free else Stake.PAID
            return _with_hand(
                seat, fact, kept, replace(kept, cards=hand.cards[1:], bet=fact.amount, free=free, stake=stake)
            )
    return seat


def _turn_to(view: View, fact: Fact, phase: Phase = Phase.PLAYING) -> View:
    return replace(view, phase=phase, turn=fact.seat, hand_index=fact.hand)


def _with_hand(seat: Seat, fact: Fact, *hands: Hand) -> Seat:
    return replace(seat, hands=(*seat.hands[: fact.hand], *hands, *seat.hands[fact.hand + 1 :]))


def _seats(view: View, fact: Fact, seat: Seat) -> tuple[Seat, ...]:
    return (*view.seats[: fact.seat], seat, *view.seats[fact.seat + 1 :])


def _without(unseen: Counts, card: Card) -> Counts:
    index = value(card) - 1
    return (*unseen[:index], unseen[index] - 1, *unseen[index + 1 :])
