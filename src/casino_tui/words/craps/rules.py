"""The craps rules page, written from a table's settings."""

from collections.abc import Callable
from fractions import Fraction

from casino_tui.craps.bets import BETS, TRUE_ODDS
from casino_tui.craps.payout import times
from casino_tui.craps.rules import Rules
from casino_tui.money import format_amount
from casino_tui.words.craps.spots import field_pays, fire_pays, to_one
from casino_tui.words.grammar import listed

_COME_OUT = "7 or 11 wins at once, and 2, 3 or 12 loses. Any other number becomes the point."
_CRAPLESS_COME_OUT = "7 wins at once, and nothing loses. Any other number becomes the point, even 2, 3, 11 or 12."
_COME = "A pass bet made with the point on. It travels to a number of its own."
_POINT = "Keep rolling. The point again wins 1 to 1, a 7 loses, and other numbers change nothing."


def odds_limit(rules: Rules) -> str:
    """As it is printed on the felt: 3-4-5x odds."""
    return f"{rules.odds}x odds"


def summary(rules: Rules) -> str:
    """The game in one sentence."""
    kind = "Crapless" if rules.crapless else "Craps"
    if rules.layout == "pass-line":
        return f"{kind} with the pass line only."
    vig = "on a win" if rules.vig == "on-win" else "up front"
    parts = [odds_limit(rules), f"a field 12 paying {rules.field_12} to 1", f"vig {vig}"]
    if rules.put_bets:
        parts.append("put bets")
    if not rules.hardways_on_come_out:
        parts.append("hardways off on a come-out")
    return f"{kind} with {listed(parts)}."


def rules_page(rules: Rules) -> list[tuple[str, str]]:
    limits = f"{format_amount(rules.min_bet)} to {format_amount(rules.max_bet)}"
    come_out = _CRAPLESS_COME_OUT if rules.crapless else _COME_OUT
    if rules.layout != "full":
        return [
            ("The aim", "You roll two dice, and bet that they will pass: one bet, one round."),
            ("Betting", f"From {limits}. The minimum is bet for you, and each number you type adds to it."),
            ("First roll", f"This is the come-out. {come_out}"),
            ("The point", _POINT),
        ]
    callable_too = "They and hardways" if rules.crapless else "They, lays and hardways"
    page = [
        ("Start here", "Bet the pass line and roll two dice. Once there is a point, add odds. The rest can wait."),
        ("Pass line", f"On the first roll, the come-out, {come_out}"),
        ("The point", _POINT),
        ("Odds", _odds(rules)),
        ("Example", _example(rules)),
        ("Don't pass", "The pass line in reverse, but 12 on the come-out is a tie. Its odds pay less than they risk."),
        ("Come", _COME if rules.crapless else f"{_COME} Don't come is its reverse."),
        ("Put bets", "Bet pass with the point on, or straight on a come number. They take odds, and cannot come down."),
        ("Place", _place(rules)),
        ("Buy" if rules.crapless else "Buy, lay", _buy_and_lay(rules)),
        ("Field", f"One roll: {field_pays(rules)}."),
        ("Hardways", _hardways(rules)),
        ("Props", "Any 7, any craps, 2, 3, 11, 12, hi-lo, horns, world, C and E and hops: one roll, and dear."),
        ("Fire", f"Bet before a shooter's first roll. {fire_pays()}."),
        ("All, Tall", _bonuses()),
        ("Off, on", f"Place, buy and come odds rest on a come-out. {callable_too} can be called off or on."),
        ("Limits", f"From {limits}; odds, hardways, props and side bets from 1. Wins round down to whole coconuts."),
    ]
    absent = {"Don't pass": rules.crapless, "Fire": rules.crapless, "Put bets": not rules.put_bets}
    return [(heading, text) for heading, text in page if not absent.get(heading)]


def _by_number(rules: Rules, price: Callable[[int], Fraction]) -> str:
    return ", ".join(f"{to_one(price(low))} on {low} and {14 - low}" for low in rules.points if low < 7)


def _odds(rules: Rules) -> str:
    by_point = f"{'1, 2, ' if rules.crapless else ''}3, 4 and 5 times the bet, in that order"
    limit = {"3-4-5": by_point, "1": "the size of the bet"}.get(rules.odds, f"{rules.odds} times the bet")
    prices = _by_number(rules, lambda number: TRUE_ODDS[number])
    return f"More behind your bet once it has a point, with no house edge. They pay {prices}. Up to {limit}."


def _example(rules: Rules) -> str:
    bet, odds_win = format_amount(rules.min_bet), format_amount(times(rules.min_bet, TRUE_ODDS[4]))
    return (
        f"You bet {bet} on the line, roll a 4, and add {bet} in odds. Another 4 wins {bet} for the line and "
        f"{odds_win} for the odds. A 7 first loses both."
    )


def _place(rules: Rules) -> str:
    prices = _by_number(rules, lambda number: BETS[f"place-{number}"].pays)
    return f"Your number before a 7 pays {prices}, and the bet stays up. Big 6 and 8 pay only 1 to 1."


def _buy_and_lay(rules: Rules) -> str:
    when = "when you win" if rules.vig == "on-win" else "up front, and returned if you take the bet down"
    against = "" if rules.crapless else ", or the 7 against it,"
    return f"Back a number{against} at true odds for a 5% fee, the vig. It is paid {when}."


def _hardways(rules: Rules) -> str:
    prices = f"{to_one(BETS['hard-4'].pays)} on 4 and 10, {to_one(BETS['hard-6'].pays)} on 6 and 8"
    come_out = "work" if rules.hardways_on_come_out else "rest"
    return f"A pair before a 7 or the same total any other way: {prices}. They {come_out} on a come-out."


def _bonuses() -> str:
    half, whole = to_one(BETS["small"].pays), to_one(BETS["all"].pays)
    return f"Every total before any 7: 2 to 6 (Small) or 8 to 12 (Tall) pays {half}, and both (All) pays {whole}."


def play_name(rules: Rules) -> str:
    """A full table has no rounds: each roll is kept by itself."""
    return "roll" if rules.layout == "full" else "round"
