"""The Tour's tables, in order, and the good play that their goals were set for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from casino_tui.blackjack import rules as blackjack
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import TRUE_ODDS
from casino_tui.craps.payout import odds_multiple
from casino_tui.money import COCONUT, Money

FIRST_PURSE: Money = 100 * COCONUT


@dataclass(frozen=True, slots=True, eq=False)
class Stop:
    title: str
    rules: blackjack.Rules | craps.Rules
    goal: Money
    rounds: int
    """At craps, a round lasts until the puck is off after a roll."""
    twist: str
    tip: str
    """The good bet, in a sentence."""
    card_tip: str = ""
    """At blackjack: how to play the cards here, in one line."""
    results: Mapping[float, float] = field(default_factory=dict)
    """At blackjack: how often a round by the chart wins each number of first bets. `benchmarks.tour` measures them."""


def _limits(low: int, high: int) -> dict[str, str]:
    return {"min_bet": str(low), "max_bet": str(high)}


STOPS = (
    Stop(
        "Beach Hut",
        CRAPS.tables["coconut"].changed(_limits(5, 100)),
        goal=115 * COCONUT,
        rounds=5,
        twist="The hut shuts after five rounds, so the smallest bet is too slow.",
        tip="Bet what you still need to reach the goal.",
    ),
    Stop(
        "Tiki Bar",
        BLACKJACK.tables["coconut"].changed(_limits(5, 20)),
        goal=155 * COCONUT,
        rounds=15,
        twist="A double can add two more bets, and you may still draw after it.",
        tip="Bet high.",
        card_tip="Against 2 to 8, double in full (d, then f) on 9 to 11 and on 18 to 20.",
        results={-3: 0.0837, -2: 0.0051, -1: 0.3883, 0: 0.0873, 1: 0.1932, 1.5: 0.0474, 2: 0.0068, 3: 0.1883},
    ),
    Stop(
        "Harbour",
        craps.STRIP.changed(_limits(5, 10) | {"odds": "20"}),
        goal=190 * COCONUT,
        rounds=6,
        twist="Bets stop at 10, but odds go to 20 times the line, and have no house edge.",
        tip="Keep the line at 5, and put enough odds behind it to reach the goal.",
    ),
    Stop(
        "Lighthouse",
        blackjack.STRIP.changed(_limits(10, 100) | {"decks": "1", "peek": "false", "side_bets": "false"}),
        goal=220 * COCONUT,
        rounds=8,
        twist="The dealer does not peek, and you may surrender before a blackjack shows.",
        tip="Bet what you still need.",
        card_tip="Surrender 12 to 17 against an ace, and 15 or 16 against a ten.",
        results={
            -4: 0.0003,
            -3: 0.0016,
            -2: 0.0377,
            -1: 0.3757,
            -0.5: 0.084,
            0: 0.0805,
            1: 0.3156,
            1.5: 0.0464,
            2: 0.0556,
            3: 0.002,
            4: 0.0006,
            5: 0.0001,
        },
    ),
    Stop(
        "Volcano",
        craps.STRIP.changed(_limits(5, 25) | {"odds": "20", "crapless": "true"}),
        goal=255 * COCONUT,
        rounds=6,
        twist="Crapless: 2, 3, 11 and 12 are points too, which makes the line a poor bet.",
        tip="Keep the line at 5, and reach the goal with odds. On 2 or 12 they pay 6 to 1, so a few will do.",
    ),
    Stop(
        "Palm Palace",
        BLACKJACK.tables["coconut"].changed(_limits(10, 40) | {"dealer": "s16", "peek": "true"}),
        goal=400 * COCONUT,
        rounds=15,
        twist="The dealer stands on 16, so your 17 wins, and doubles add two bets again.",
        tip="Bet high.",
        card_tip="Always double in full on 10, 11, 19 and 20, and always hit 12 to 14.",
        results={-3: 0.0903, -2: 0.0045, -1: 0.3671, 0: 0.0968, 1: 0.1687, 1.5: 0.0474, 2: 0.0062, 3: 0.2191},
    ),
)


def good_bet(stop: Stop, purse: Money) -> Money:
    """What is still needed, within the limits and with enough kept back to double. With odds to take, the minimum."""
    rules = stop.rules
    if isinstance(rules, craps.Rules):
        most = rules.min_bet if rules.layout == "full" else purse
    else:
        most = purse // (1 + blackjack.MAX_RAISE if rules.double == "raise" else 2)
    return max(min(_whole(stop.goal - purse), most // COCONUT * COCONUT, rules.max_bet), rules.min_bet)


def good_odds(stop: Stop, purse: Money, point: int) -> Money:
    """Behind a minimum bet on the pass line: enough to reach the goal if the point is made."""
    rules = stop.rules
    assert isinstance(rules, craps.Rules)
    if rules.layout != "full":
        return 0
    wanted = _whole(ceil(_whole(stop.goal - purse - rules.min_bet) / TRUE_ODDS[point]))
    most = min(rules.min_bet * odds_multiple(rules, point), (purse - rules.min_bet) // COCONUT * COCONUT)
    return max(min(wanted, most), 0)


def _whole(amount: Money) -> Money:
    return ceil(amount / COCONUT) * COCONUT
