"""A past round of blackjack in words."""

from collections.abc import Mapping, Sequence

from casino_tui.blackjack.cards import Card, total
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.payout import Reason
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Hand, View
from casino_tui.coach.departure import departure
from casino_tui.coach.grading import Decision
from casino_tui.coach.standard import Standard
from casino_tui.money import format_amount, format_signed
from casino_tui.odds.counting.systems import System
from casino_tui.record.past import PastBlackjack
from casino_tui.words.blackjack.advice import advised, coconuts, mistake, not_as_taught, order, recorded, standard_name
from casino_tui.words.blackjack.play import card_name, reason, tell, total_name, was_free, whose


def held(cards: Sequence[Card], suits: Mapping[str, str] | None = None) -> str:
    """AS 7D (soft 18)."""
    shown = (card[0].replace("T", "10") + suits[card[1]] for card in cards) if suits else cards
    return f"{' '.join(shown)} ({total_name(cards)})"


def details(past: PastBlackjack, suits: Mapping[str, str] | None = None) -> dict[str, str]:
    hands = past.seat.hands
    return {
        "hands": " | ".join(held(hand.cards, suits) for hand in hands),
        "dealer": held(past.end.dealer, suits),
        "moves": " | ".join((order if suits else recorded)(*made) for made in past.moves),
        "outcome": " | ".join(str(hand.result) for hand in hands),
    }


def gist(past: PastBlackjack) -> str:
    hands = past.seat.hands
    if len(hands) == 1:
        return _gist_of_hand(past.end, hands[0])
    spots = f"{past.seat.spots} spots" if past.seat.spots > 1 else "Split"
    return f"{spots}: {', '.join(map(_outcome, hands))}"


def story(past: PastBlackjack, suits: Mapping[str, str] | None = None) -> str:
    told = details(past, suits)
    moves = f"; {told['moves'].replace(' |', ',')}" if told["moves"] else ""
    side = "".join(f"; {stake.bet} {format_signed(stake.net or 0)}" for stake in past.seat.side_bets)
    return f"{told['hands']} against {told['dealer']}{moves}: {' | '.join(map(_outcome, past.seat.hands))}{side}"


def step(event: Event) -> str:
    """What one event of a blackjack round was, in a few words. Nothing for one that is not worth a pause."""
    view = event.view
    if event.kind is Kind.SIDE_BET:
        seat = view.seats[event.seat]
        name = seat.side_bets[event.hand].bet.capitalize()
        return f"{seat.name}: {name}" if len(view.people) > 1 else f"{name} side bet"
    who = whose(view, event.seat, event.hand).replace("Your hand", "You") if view.seats[event.seat].hands else ""
    match event.kind:
        case Kind.CARD | Kind.RESULT:
            return who
        case Kind.DEALER_CARD:
            return "Dealer"
        case Kind.HOLE:
            return "Dealer, face down"
        case Kind.REVEAL:
            return "Dealer turns over"
        case Kind.PEEK:
            return "Dealer peeks"
        case Kind.SHUFFLE:
            return "Discards shuffled"
        case Kind.MOVE if event.command:
            move, amount = event.command.move, event.command.amount
            if move is Move.SURRENDER and view.seats[event.seat].hands[event.hand].doubled:
                return f"{who}: rescue"
            by = f" by {format_amount(amount)}" if amount else ""
            return f"{who}: {'free ' if was_free(event) else ''}{move}{by}"
        case Kind.INSURANCE:
            return f"Insurance: {format_signed(view.seats[event.seat].insurance_net or 0)}"
    return ""


def caption(event: Event) -> str:
    """The same event as a sentence."""
    if event.kind is Kind.MOVE:
        return f"{step(event)}."
    if event.kind is Kind.HOLE:
        return "The dealer's second card goes face down."
    dealt = f"{step(event)}: the {card_name(event.card)}." if event.card else ""
    return tell(event) or dealt


def judged(decision: Decision, standard: Standard, system: System, taught_at: Rules) -> str:
    """It can take a second, where the move was right at another table."""
    view, made, verdict = decision.view, decision.command, decision.verdicts[standard]
    source, advice = standard_name(standard, system), verdict.advice
    if not verdict.cost:
        return f"Right, by {source}."
    if verdict.missed_raise:
        return mistake(view, advice, made)
    says = "say" if source.endswith("indices") else "says"
    departed = departure(view, advice, taught_at, made.move)
    why_not = f" {not_as_taught(view, departed)}" if departed else ""
    return f"That cost {coconuts(verdict.cost)} coconuts: {source} {says} {advised(view, advice)}.{why_not}"


def _outcome(hand: Hand) -> str:
    return "rescue" if hand.reason is Reason.RESCUE else str(hand.result)


def _gist_of_hand(view: View, hand: Hand) -> str:
    result, why = str(hand.result).capitalize(), reason(view, hand)
    match hand.reason:
        case Reason.BLACKJACK | Reason.BUST | Reason.SURRENDER:
            return result
        case Reason.BOTH_BLACKJACK | Reason.DEALER_BLACKJACK | Reason.ORIGINAL_BET_ONLY | Reason.RESCUE:
            return why.capitalize()
        case Reason.HIGHER | Reason.TIE | Reason.LOWER:
            return f"{result}, {hand.total.points} v {total(view.dealer).points}"
    return f"{result}, {why}"
