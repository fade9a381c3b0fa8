"""The bets that the screen makes for a player who wants them: the pass line, and odds."""

from collections.abc import Iterable, Sequence

from casino_tui.craps.bets import BETS, ODDS_BEHIND, Family
from casino_tui.craps.limits import least, most, why_closed
from casino_tui.craps.moves import Command, Move, objection
from casino_tui.craps.payout import unit
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View


def line_bet(view: View) -> Command | None:
    """The minimum on the pass line at a come-out, unless the player is on the don't side."""
    dont_side = any(BETS[name].dont and BETS[name].family is Family.LINE for name in (*view.stakes, *view.last_bets))
    if view.point or "pass" in view.stakes or dont_side:
        return None
    bet = Command(Move.BET, "pass", view.rules.min_bet, seat=view.turn)
    return None if objection(view, bet) else bet


def given_a_number(events: Sequence[Event], seat: int) -> Iterable[str]:
    """The flat bets that this roll may have given a number. Odds that were taken down from the others stay down."""
    for event in events:
        if event.outcome and event.outcome.to and event.seat == seat:
            yield event.outcome.to
        elif event.kind is Kind.PUCK:
            yield from ("pass", "dont-pass")


def odds_bet(view: View, flat: str, multiple: int) -> Command | None:
    """Odds of this multiple, in an amount that pays in full, as far as the table and the player's coconuts allow."""
    name = ODDS_BEHIND[flat]
    if not multiple or why_closed(view, name):
        return None
    step, now = unit(BETS[name], view.point), view.amount(name)
    wanted = -(-most(view, name, multiple) // step) * step
    total = min(wanted, most(view, name), now + view.balance) // step * step
    return Command(Move.BET, name, total - now, seat=view.turn) if total > now and total >= least(view, name) else None
