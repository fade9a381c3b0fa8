"""Each spot on the craps felt in words: what it pays, when it wins, and whether it works now."""

from fractions import Fraction

from casino_tui.coach.craps import Swap
from casino_tui.craps.bets import BETS, FIRE_PAYS, TRAVELLED_FROM, Bet, Family, When, title
from casino_tui.craps.limits import most, why_closed
from casino_tui.craps.payout import pays, stays_up, vig_rate
from casino_tui.craps.rules import Rules
from casino_tui.craps.view import Call, View
from casino_tui.money import Money, format_amount
from casino_tui.odds.craps import edge_at, stake_edge
from casino_tui.words.grammar import a_number, listed

_WAITS_FOR = {
    When.POINT_OFF: "Bet it when the point is off.",
    When.POINT_ON: "Bet it when the point is on.",
    When.NEW_SHOOTER: "Bet it before a new shooter rolls.",
    When.AFTER_SEVEN: "Bet it right after a 7.",
}


def to_one(ratio: Fraction) -> str:
    """7 to 6."""
    return f"{ratio.numerator} to {ratio.denominator}"


def percent(share: Fraction) -> str:
    return f"{float(share):.2%}"


def spot(view: View, name: str, with_edge: bool = True, offered: Money = 0) -> tuple[str, str]:
    """Two lines of 78 cells at most: the price, the edge and the status; then when it wins.

    On a bare spot the edge is that of the `offered` stake, if there is one.
    """
    house = ""
    if with_edge:
        sized = offered and name not in view.stakes and vig_rate(BETS[name])
        cost = edge_at(view.rules, name, offered) if sized else stake_edge(view, name)
        house = f"House edge {percent(cost)}. " if cost else "No house edge. "
    paying = price(view, name)
    verb = "pay" if BETS[name].flat else "pays"
    return f"{title(name)}{f' {verb} {paying}' if paying else ''}. {house}{status(view, name)}", wins(view, name)


def price(view: View, name: str) -> str:
    """What a bet pays, or nothing for a bet whose price goes by the roll: `wins` gives those."""
    bet = BETS[name]
    if bet.flat and not (bet.number or view.point):
        return "true odds"
    if bet.family is Family.FIRE or len(ratios := {ratio for _, ratio in bet.totals}) > 1:
        return ""
    return to_one(ratios.pop() if ratios else pays(bet, view.point)) + (", less a 5% fee" if vig_rate(bet) else "")


def status(view: View, name: str) -> str:
    """Whether the bet on a spot works now, or what an empty spot is waiting for."""
    bet = BETS[name]
    if name not in view.stakes and why_closed(view, name):
        if name in TRAVELLED_FROM:
            return "Bets travel here."
        return "Goes behind a bet." if bet.flat and bet.flat not in view.stakes else _WAITS_FOR.get(bet.opens, "")
    if view.call(name) is not Call.AUTO:
        return "Called on." if view.working(name) else "Called off."
    if not view.working(name):
        return "Off until a point is set."
    return "In play." if name in view.stakes else "Plays at once."


def wins(view: View, name: str) -> str:
    bet = BETS[name]
    match bet.family:
        case Family.LINE if not bet.number and (bet.travels or not view.point):
            return _come_out(view.rules, bet)
        case Family.LINE:
            held = "It may come down at any time" if bet.dont else "It cannot come down"
            return f"{_race(bet, view.point)}. {held}."
        case Family.ODDS:
            limit = most(view, name)
            return (
                f"{_race(bet, view.point)}, with the bet in front.{f' Up to {format_amount(limit)}.' if limit else ''}"
            )
        case Family.HARD if bet.number:
            half = bet.number // 2
            return f"Wins on {half} and {half}, and stays up. Loses to a 7 or any other {bet.number}."
        case Family.FIELD:
            return f"One roll: wins on 2, 3, 4, 9, 10, 11 or 12. {field_extras(view.rules)}."
        case Family.PROP:
            return _one_roll(bet)
        case Family.HOP if bet.throw:
            return f"One roll: wins if the dice show {bet.throw[0]} and {bet.throw[1]}."
        case Family.FIRE:
            made = f" Made: {len(view.marks.made)} of {len(view.rules.points)}." if name in view.stakes else ""
            return f"{fire_pays()}.{made}"
        case Family.BONUS:
            return _bonus(view, bet)
    when = "on a win" if view.rules.vig == "on-win" else "up front"
    after = "stays up" if stays_up(view.rules, bet) else "comes down"
    return f"{_race(bet, view.point)}, and {after}.{f' The fee is paid {when}.' if vig_rate(bet) else ''}"


def field_pays(rules: Rules) -> str:
    return f"3, 4, 9, 10 and 11 pay 1 to 1; 2 pays 2 to 1; 12 pays {rules.field_12} to 1"


def field_extras(rules: Rules) -> str:
    return "2 and 12 pay double" if rules.field_12 == 2 else "2 pays double, 12 triple"


def fire_pays() -> str:
    points, prices = (listed([str(number) for number in numbers], "or") for numbers in (FIRE_PAYS, FIRE_PAYS.values()))
    return f"{points} different points made pay {prices} to 1"


def advice(swap: Swap) -> str:
    costs = f"{percent(swap.cheap_edge)}, not {percent(swap.dear_edge)}"
    return f"{title(swap.cheap)} wins on the same rolls as {title(swap.dear)}, and costs {costs}."


def _come_out(rules: Rules, bet: Bet) -> str:
    if rules.crapless:
        return "Wins on a first roll of 7. Any other number must repeat before a 7."
    if bet.dont:
        return "Wins on 2 or 3, loses on 7 or 11; 12 is a tie. Else a 7 must beat its number."
    return "Wins on 7 or 11, loses on 2, 3 or 12. Any other number must repeat before a 7."


def _race(bet: Bet, point: int | None) -> str:
    number = bet.number or point
    target = a_number(number) if number else "the point"
    return f"Wins on a 7 before {target}" if bet.dont else f"Wins on {target} before a 7"


def _one_roll(bet: Bet) -> str:
    by_ratio: dict[Fraction, list[str]] = {}
    for total, ratio in bet.totals:
        by_ratio.setdefault(ratio, []).append(str(total))
    groups = {ratio: listed(totals, "or") for ratio, totals in by_ratio.items()}
    if len(groups) == 1:
        return f"One roll: wins on {next(iter(groups.values()))}."
    # In terms of the least bet, since "27 to 4" is clear and "6.75 to 1" is not how it is paid.
    prices = (f"{totals} {f'wins {ratio * bet.legs}' if ratio else 'ties'}" for ratio, totals in groups.items())
    return f"One roll. For each {bet.legs} bet: {'; '.join(prices)}."


def _bonus(view: View, bet: Bet) -> str:
    if bet.name in view.stakes and view.marks.rolled & bet.needs:
        return f"Still needs {listed([str(total) for total in sorted(bet.needs - view.marks.rolled)])} before any 7."
    but = ", but 7," if min(bet.needs) < 7 < max(bet.needs) else ""
    return f"Wins if every total from {min(bet.needs)} to {max(bet.needs)}{but} rolls before any 7."
