"""What the next roll would pay one bet, worked out from the rules, so that it holds under the Tour's charms."""

from dataclasses import replace
from itertools import groupby

from casino_tui.craps.bets import BETS
from casino_tui.craps.view import Call, Stake, View
from casino_tui.money import Money, format_amount
from casino_tui.odds.craps import Swing, next_roll
from casino_tui.words.craps.spots import status


def next_pays(view: View, name: str, amount: Money) -> list[str]:
    """Wins 20 on 2; 10 on 3, 4. Loses on 7. Any shorter form follows."""
    alone = replace(view, stakes={name: Stake(amount, call=Call.ON)})
    swings = next_roll(alone) if view.point or not BETS[name].flat else {}
    winners = sorted((total for total in swings if swings[total].high > 0), key=lambda total: -swings[total].high)
    wins = [f"{_win(swing)} on {_totals(list(same))}" for swing, same in groupby(winners, swings.__getitem__)]
    losers = [total for total, swing in swings.items() if swing.low < 0]
    if not wins:
        return [status(view, name)]
    winning = f"Wins {'; '.join(wins)}." if view.working(name) else f"{status(view, name)} Then wins {'; '.join(wins)}."
    return [f"{winning} Loses on {_totals(losers)}.", winning] if losers else [winning]


def _win(swing: Swing) -> str:
    """It may depend on how the total is made."""
    low, high = map(format_amount, swing)
    return high if low == high else f"{low} to {high}" if swing.low > 0 else f"up to {high}"


def _totals(totals: list[int]) -> str:
    return ", ".join(map(str, totals))
