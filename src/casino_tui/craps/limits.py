"""When each bet may go up or come down, and for how much."""

from dataclasses import replace

from casino_tui.craps.bets import BETS, ODDS_BEHIND, TRAVELLED_FROM, Family, When, title
from casino_tui.craps.payout import odds_multiple, pays, times, unit, vig_up_front, winnings
from casino_tui.craps.rules import MAX_ODDS, Rules
from casino_tui.craps.view import Call, Changes, Stake, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts

_OPENS = {
    When.POINT_OFF: "only while the point is off",
    When.POINT_ON: "only while the point is on",
    When.NEW_SHOOTER: "only before a shooter's first roll",
    When.AFTER_SEVEN: "only before the first roll, or right after a 7",
}


def _now(view: View, when: When) -> bool:
    match when:
        case When.POINT_OFF | When.POINT_ON:
            return (view.point is None) == (when is When.POINT_OFF)
        case When.NEW_SHOOTER:
            return view.shooter_rolls == 0
        case When.AFTER_SEVEN:
            return not view.marks.rolled
    return when is When.ALWAYS


def why_absent(rules: Rules, name: str) -> str:
    """For a bet that the table does not offer."""
    if rules.layout != "full":
        return "This table has the pass line only. The strip and downtown tables have every bet."
    if rules.crapless:
        return "A crapless table has no don't side, lay bets or Fire bet."
    return f"{title(name)} is only at a crapless table, where {BETS[name].number} is a point."


def why_closed(view: View, name: str) -> str | None:
    """Why this spot takes no bet of any size now, or None if it does."""
    bet = BETS[name]
    if not view.rules.offers(name):
        return why_absent(view.rules, name)
    if view.rules.takes_puts(name):
        return None
    if name in TRAVELLED_FROM:
        return f"A bet gets to {title(name)} only by travelling: bet on {title(TRAVELLED_FROM[name])}."
    if bet.flat and bet.flat not in view.stakes:
        return f"Odds go behind a flat bet, and there is nothing on {title(bet.flat)}."
    return None if _now(view, bet.opens) else f"{title(name)} can be bet {_OPENS[bet.opens]}."


def why_bare(view: View, name: str) -> str | None:
    return None if name in view.stakes else f"There is nothing on {title(name)}."


def why_locked(view: View, name: str) -> str | None:
    """Why the bet on this spot cannot come down now, or None if it can."""
    if name not in view.stakes or _now(view, BETS[name].comes_down):
        return why_bare(view, name)
    since = "it has a point" if BETS[name].family is Family.LINE else "the dice have rolled"
    return f"{title(name)} cannot come down once {since}."


def least(view: View, name: str) -> Money:
    """The smallest stake that this spot takes."""
    bet = BETS[name]
    amount = view.rules.min_bet if bet.table_minimum else bet.legs * COCONUT
    while winnings(bet, amount, pays(bet, view.point)) <= 0:
        amount += COCONUT
    return amount


def most(view: View, name: str, multiple: int = MAX_ODDS) -> Money:
    """The largest stake that this spot takes. Odds have a limit of their own, which a player's `multiple` may lower."""
    bet = BETS[name]
    if not bet.flat:
        return view.rules.max_bet
    number = bet.number or view.point
    if number is None:
        return 0
    limit = view.amount(bet.flat) * min(odds_multiple(view.rules, number), multiple)
    return times(limit, 1 / pays(bet, number)) if bet.dont else limit


def check_whole(amount: Money) -> None:
    if amount <= 0 or amount % COCONUT:
        raise Refused("A bet is a positive whole number of coconuts.")


def added(view: View, amounts: dict[str, Money]) -> Changes:
    """These amounts added to their spots, all of them or `Refused`."""
    for name, amount in amounts.items():
        if reason := why_closed(view, name):
            raise Refused(reason)
        check_whole(amount)
    return made(view, {name: view.amount(name) + amount for name, amount in amounts.items()})


def made(view: View, totals: dict[str, Money]) -> Changes:
    """Each spot brought up or down to its total, all of them or `Refused`."""
    changes: Changes = {}
    for name, total in totals.items():
        if total == view.amount(name):
            continue
        if reason := (why_closed if total > view.amount(name) else why_locked)(view, name):
            raise Refused(reason)
        changes |= {name: _resized(view, name, total)} if total else taken(view, name)
    after = view.restaked(changes)
    if (cost := view.balance - after.balance) > view.balance:
        with_vig = cost > sum(total - view.amount(name) for name, total in totals.items())
        needs = f"{format_amount(cost)} {'with the vig' if with_vig else 'more'}"
        raise Refused(f"That needs {needs}, and you have {format_coconuts(view.balance)} in hand.")
    for odds in (ODDS_BEHIND[name] for name in changes if name in ODDS_BEHIND):
        if after.amount(odds) > (limit := most(after, odds)):
            raise Refused(f"The odds would be over their limit: bring {title(odds)} down to {format_amount(limit)}.")
    return changes


def _resized(view: View, name: str, total: Money) -> Stake:
    check_whole(total)
    bet, rules = BETS[name], view.rules
    old = view.stakes.get(name, Stake(0))
    if bet.table_minimum and total < rules.min_bet:
        raise Refused(f"{title(name)} needs at least the table minimum, {format_amount(rules.min_bet)}.")
    if total % (bet.legs * COCONUT):
        raise Refused(f"{title(name)} has {bet.legs} equal parts, so bet a multiple of {bet.legs}.")
    if winnings(bet, total, pays(bet, view.point)) <= 0:
        smallest = format_amount(least(view, name))
        raise Refused(f"{format_amount(total)} on {title(name)} could win nothing: bet at least {smallest}.")
    if total > (limit := most(view, name)):
        rule = f"odds behind {format_amount(view.amount(bet.flat))} stop at" if bet.flat else "the table maximum is"
        raise Refused(f"That makes {format_amount(total)}, and {rule} {format_amount(limit)}.")
    on_its_number = rules.takes_puts(name) and (bet.number or view.point)
    put = old.put + total - old.amount if on_its_number else old.put
    return replace(old, amount=total, vig=vig_up_front(rules, bet, total), put=put)


def taken(view: View, name: str) -> Changes:
    """A bet taken down with any odds behind it, or `Refused`."""
    if reason := why_locked(view, name):
        raise Refused(reason)
    return {spot: None for spot in (ODDS_BEHIND.get(name, name), name) if spot in view.stakes}


def called(view: View, name: str, call: Call) -> Stake:
    if not BETS[name].takes_calls:
        raise Refused("Only place, buy, lay, hardways and come odds can be called off or on.")
    if reason := why_bare(view, name):
        raise Refused(reason)
    return replace(view.stakes[name], call=call)


def rounding_notice(view: View, name: str) -> str:
    """Names the next amount that pays in full, if the stake on this spot loses part of a win to rounding."""
    amount, step = view.amount(name), unit(BETS[name], view.point)
    if not amount % step:
        return ""
    lower = amount // step * step
    if lower + step <= most(view, name):
        return f"Wins round down: {format_amount(lower + step)} is the next amount that pays in full."
    over = f"Wins round down: {format_amount(lower + step)} would pay in full, but is over the limit."
    return f"{over} Try {format_amount(lower)}." if lower >= least(view, name) else over
