"""How blackjack's events are shown."""

from collections.abc import Sequence

from casino_tui.blackjack.payout import Result
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import Hand, View
from casino_tui.money import Money
from casino_tui.tui.table.staging import Highlight, Staging
from casino_tui.words.blackjack.play import fanfare

_SECONDS = {Kind.CARD: 0.1, Kind.HOLE: 0.1, Kind.REVEAL: 0.25, Kind.DEALER_CARD: 0.35, Kind.RESULT: 0.2}
_FLOURISH_SECONDS = 0.7


def is_special(view: View, hand: Hand) -> bool:
    """It has won by a blackjack, a bonus or a Charlie."""
    return hand.result is Result.BLACKJACK or bool(fanfare(view, hand))


def _seconds(event: Event, _events: Sequence[Event]) -> float:
    seat = event.view.seats[event.seat]
    match event.kind:
        case Kind.RESULT if seat.computer:
            return 0
        case Kind.RESULT if is_special(event.view, seat.hands[event.hand]):
            return _FLOURISH_SECONDS
        case Kind.SIDE_BET if seat.side_bets[event.hand].payline:
            return _FLOURISH_SECONDS
        case Kind.CARD if seat.computer and event.view.hole_down:
            return _SECONDS[Kind.DEALER_CARD]
        case Kind.DEALER_CARD if len(event.view.dealer) == 1:
            return _SECONDS[Kind.CARD]
    return _SECONDS.get(event.kind, 0)


def _nets(events: Sequence[Event]) -> dict[str, Money]:
    settled = (event.view for event in events if event.kind is Kind.SETTLED)
    return {seat.name: seat.net for view in settled for seat in view.people if seat.hands}


def _worths(view: View) -> dict[str, Money]:
    return {seat.name: seat.balance + seat.on_table for seat in view.people}


def _highlight(view: View, events: Sequence[Event], usual: Highlight | None) -> Highlight | None:
    """The last coconut comes first, then a bonus or a Charlie. A big win by a blackjack is called that."""
    if not _nets(events) or (usual and not usual.happy):
        return usual
    hands = sorted((hand for seat in view.people for hand in seat.hands), key=lambda hand: -hand.net)
    found = next(filter(None, (fanfare(view, hand) for hand in hands)), None)
    if found:
        return Highlight(found[0].capitalize(), found[1])
    return usual._replace(title="Blackjack") if usual and hands[0].result is Result.BLACKJACK else usual


STAGING = Staging(_seconds, _nets, _worths, _highlight)
