"""What the blackjack table says on screen, where the cards can be seen."""

from collections.abc import Sequence

from casino_tui.blackjack.betting import most_bet
from casino_tui.blackjack.moves import most_raise
from casino_tui.blackjack.side_bets import PAYLINES, SideBet
from casino_tui.blackjack.state import Event, Kind
from casino_tui.blackjack.view import View
from casino_tui.money import format_amount, format_coconuts, format_short, format_signed
from casino_tui.table import Phase
from casino_tui.words.amounts import won_or_lost
from casino_tui.words.blackjack import play

_SIDE_BET_PAYS = {
    SideBet.PAIRS: "Two cards of one rank pay {} to 1 in one suit, {} in one colour, else {}.",
    SideBet.THREE_CARDS: "To 1: flush {4}, straight {3}, trips {2}, straight flush {1}, suited trips {0}.",
}


def narration(view: View, events: Sequence[Event], moving: bool, resumed: bool) -> str:
    """The news in these events, and then where things stand."""
    # A shuffle before every round is no news.
    kinds = (Kind.LEAVE, Kind.PEEK) if view.rules.shuffle == "every-round" else (Kind.SHUFFLE, Kind.LEAVE, Kind.PEEK)
    news = [play.tell(event) or "" for event in events if event.kind in kinds]
    side = _side_results(view, events)
    if moving:
        return " ".join([*news, *side])
    if view.in_play:
        before = ["Your round resumes.", *news, *side] if resumed else [*news, *side]
        after = [] if before or view.phase is Phase.INSURANCE else [play.question(view)]
        return " ".join([*before, play.situation(view), *after])
    if view.phase is Phase.SETTLED and len(view.people) > 1:
        nets = ", ".join(f"{seat.name} {format_signed(seat.net)}" for seat in view.people if seat.hands)
        return " ".join([in_brief(view), *side, f"{nets}."] if nets else [in_brief(view)])
    return " ".join([*news, *side, in_brief(view)])


def in_brief(view: View) -> str:
    """Where things stand, in one line."""
    several = len(view.people) > 1
    if view.in_play:
        return play.situation(view)
    if view.phase is Phase.BETTING:
        who = f"{view.seat.name}: type" if several else "Type"
        then = "Enter deals." if view.turn + 1 == len(view.people) else "Enter passes it on."
        if most_bet(view) <= view.seat.bet:
            limit = "at the table maximum" if view.seat.bet >= view.rules.max_bet else "all in"
            return f"{f'{view.seat.name} is' if several else 'You are'} {limit}. {then}"
        return f"{who} a number to add to the bet. {then}"
    if several:
        return f"The dealer {play.dealer_total(view.dealer, view.rules)}."
    if not view.seat.hands:
        return "You skipped that round. Press w to skip the next too."
    return f"{won_or_lost(view.seat.net)}, and have {format_coconuts(view.seat.balance)}."


def _side_results(view: View, events: Sequence[Event]) -> list[str]:
    """Of side bets and insurance: when they are settled, and again with the round's result."""
    kinds, over = {event.kind for event in events}, view.phase is Phase.SETTLED
    told = []
    if over or Kind.SIDE_BET in kinds:
        for seat in view.people:
            who = f"{seat.name}: " if len(view.people) > 1 else ""
            told += [f"{who}{play.side_bet(stake)}." for stake in seat.side_bets if stake.net is not None]
    insured = [seat.insurance_net for seat in view.people if seat.insurance_net]
    if insured and (over or Kind.INSURANCE in kinds):
        # Everyone's goes the same way.
        amount = f" {format_amount(abs(insured[0]))}" if len(insured) == 1 else ""
        told.append(f"Insurance {'wins' if insured[0] > 0 else 'loses'}{amount}.")
    return told


def side_bet_pays(side: SideBet) -> str:
    """In one line."""
    return _SIDE_BET_PAYS[side].format(*(line.pays for line in PAYLINES[side]))


def double_choices(view: View) -> str:
    """At a table where the player chooses how much a double adds. It fits one line."""
    bet, most = view.seat.bet, most_raise(view)
    if most <= bet:
        return f"Enter doubles with all that you can add, {format_short(most, 7)}."
    usual, full = format_short(bet, 5), format_short(most, 5)
    by_chart = "" if view.rules.charms else ", which is what the chart means"
    return f"Enter doubles: +{usual}. f doubles in full: +{full}{by_chart}."
