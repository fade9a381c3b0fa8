"""What the next roll would pay one bet, worked out from the rules, so that it holds under the Tour's charms."""

from collections import defaultdict
from dataclasses import replace

from casino_tui.craps.bets import BETS
from casino_tui.craps.view import Call, Stake, View
from casino_tui.money import Money, format_amount
from casino_tui.odds.craps import next_roll
from casino_tui.words.craps.spots import status


def next_pays(view: View, name: str, amount: Money) -> list[str]:
    """A bet of 12 wins 14 on 6, and loses on 7. Any shorter form follows."""
    alone = replace(view, stakes={name: Stake(amount, call=Call.ON)})
    swings = next_roll(alone) if view.point or not BETS[name].flat else {}
    winners, losers = defaultdict[str, list[str]](list), []
    for total, (low, high) in swings.items():
        hardway = low < 0 < high
        if high > 0:
            pay = f"{format_amount(low)} to {format_amount(high)}" if 0 < low < high else format_amount(high)
            winners[pay].append(f"hard {total}" if hardway else str(total))
        if low < 0:
            losers.append(f"easy {total}" if hardway else str(total))
    if not winners:
        return [status(view, name)]
    start = "A" if view.working(name) else "Once there is a point, a"
    wins = "; ".join(f"{pay} on {', '.join(totals)}" for pay, totals in winners.items())
    winning = f"{start} bet of {format_amount(amount)} wins {wins}"
    return [f"{winning}, and loses on {', '.join(losers)}.", f"{winning}."] if losers else [f"{winning}."]
