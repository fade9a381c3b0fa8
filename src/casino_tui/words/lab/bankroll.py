"""What a counter can expect from a game, in figures and in plain sentences."""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor, inf, log10
from typing import NamedTuple

from casino_tui.blackjack.rules import Rules
from casino_tui.lab.report import PLAYS_AN_HOUR
from casino_tui.money import COCONUT, Money, format_amount
from casino_tui.odds.counting.bankroll import Estimate, Outlook
from casino_tui.odds.counting.ramp import Ramp, Spread
from casino_tui.odds.counting.results import AtCount, CountRun
from casino_tui.odds.counting.systems import System
from casino_tui.words.blackjack.counting import ramp_sentence
from casino_tui.words.grammar import counted
from casino_tui.words.lab.answers import chance

USUAL_SPREAD = Spread(1, 12)
MOST_HOURS, FASTEST_PACE = 100_000, 1000
MARGINS = "Each range is a 95% confidence interval."
_SHOWN = 0.002
"""A count that comes up less often than this is left off the chart."""
_GOOD_SCORE, _FAIR_SCORE = 50, 20


@dataclass(frozen=True)
class Plans:
    """What the player brings, and means to do."""

    balance: Money | None
    risk: float = 0.05
    hours: int = 20
    """Of a trip."""
    pace: int = PLAYS_AN_HOUR
    """Rounds an hour."""


class BankrollFigure(NamedTuple):
    key: str
    title: str
    value: str
    margin: str
    """The range that it very likely lies in, or nothing where that would not show."""
    sentence: str


def verdict(outlook: Outlook) -> str:
    if outlook.wins is None:
        return "This game is too close to even to call: it may win a little, or lose a little."
    if not outlook.wins:
        return "This is a losing game, even counted: played for long enough, it takes any bankroll."
    gain = outlook.ev / (outlook.mean_bet * outlook.played)
    return f"This is a winning game: counted like this, it gains {gain:.2%} of what you bet."


def figures(outlook: Outlook, plans: Plans) -> list[BankrollFigure]:
    """Keyed win, swing, score, n0, ruin, trip and bankroll. Those of ruin need a balance."""
    found = [*_hourly(outlook, plans), _score(outlook), _n0(outlook, plans)]
    if plans.balance:
        found += _ruin(outlook, plans, plans.balance)
    needed, risk = outlook.bankroll(plans.risk), f"{plans.risk * 100:g}%"
    sentence = f"With {_amount(needed.value)} coconuts, the chance of ever losing them all is {risk}."
    if needed.value == inf:
        sentence = f"No bankroll is enough for {_loser(outlook)}."
    return [*found, _figure("bankroll", f"Bankroll for {risk} ruin", needed, _amount, sentence)]


def bets(outlook: Outlook) -> str:
    mean = f"The average bet is {_amount(outlook.mean_bet * outlook.min_bet)}"
    if outlook.played < 0.9995:
        mean += f", in the {chance(outlook.played)} of rounds that you play"
    if outlook.always_ahead and outlook.wins:
        return f"{mean}. This table favours you at any count: a bigger flat bet beats a spread."
    return f"{mean}."


def ramp_paragraph(outlook: Outlook, asked: Ramp | Spread, rules: Rules, system: System) -> str:
    """What is bet at each count, and on average."""
    sentences = [ramp_sentence(outlook.ramp, rules, system)]
    if asked.most * rules.min_bet > rules.max_bet:
        sentences.append(f"The table maximum holds the top bet to {format_amount(rules.max_bet)}.")
    return " ".join([*sentences, bets(outlook)])


def common_counts(run: CountRun) -> list[AtCount]:
    """Those worth a line or a bar, with no gap between them."""
    common = [row.level for row in run.by_count if row.frequency >= _SHOWN] or [row.level for row in run.by_count]
    return [row for row in run.by_count if common[0] <= row.level <= common[-1]]


def _loser(outlook: Outlook) -> str:
    return "a game that loses" if outlook.wins is False else "a game that has shown no gain"


def _hourly(outlook: Outlook, plans: Plans) -> list[BankrollFigure]:
    win, swing = outlook.win(plans.pace), outlook.swing(plans.pace)
    way = "wins" if win.value > 0 else "loses"
    average = f"An hour of {counted(plans.pace, 'round')} {way} {_amount(abs(win.value))} coconuts on average."
    usual = f"Two hours in three end between {_signed(win.value - swing.value)} and {_signed(win.value + swing.value)}."
    return [
        _figure("win", "Win an hour", win, _signed, average),
        _figure("swing", "Swing an hour", swing, _amount, usual),
    ]


def _score(outlook: Outlook) -> BankrollFigure:
    score = outlook.score
    rating = "good" if score.value >= _GOOD_SCORE else "fair" if score.value >= _FAIR_SCORE else "thin"
    sentence = f"What 100 rounds win with 10,000 coconuts and bets sized to suit: a {rating} game. 50 is good."
    if not score.value:
        sentence = f"{_loser(outlook).capitalize()} scores nothing."
    return _figure("score", "SCORE", score, lambda value: f"{value:,.{1 if value < 1000 else 0}f}", sentence)


def _n0(outlook: Outlook, plans: Plans) -> BankrollFigure:
    n0 = outlook.n0
    sentence = f"Skill never outweighs luck in {_loser(outlook)}."
    if n0.value < inf:
        hours = counted(max(int(_rough(n0.value / plans.pace)), 1), "hour")
        sentence = f"After so many rounds, or {hours}, five players in six are ahead."
    return _figure("n0", "N0", n0, lambda value: f"{_rough(value):,.0f}" if value < inf else "never", sentence)


def _ruin(outlook: Outlook, plans: Plans, balance: Money) -> list[BankrollFigure]:
    ever, trip = outlook.ruin(balance), outlook.trip_ruin(balance, plans.hours * plans.pace)
    whole, hours = f"all {format_amount(balance)} coconuts", counted(plans.hours, "hour")
    lifetime = f"The chance of ever losing {whole}, if you never lower your bets."
    return [
        _figure("ruin", "Lifetime ruin", ever, _risk, lifetime),
        _figure("trip", f"Ruin in {hours}", trip, _risk, f"The chance of losing them on a trip of {hours}."),
    ]


def _figure(key: str, title: str, estimate: Estimate, written: Callable[[float], str], sentence: str) -> BankrollFigure:
    value, low, high = map(written, estimate)
    return BankrollFigure(key, title, value, "" if low == high else f"{low} to {high}", sentence)


def _risk(share: float) -> str:
    """Ruin is never impossible."""
    return chance(max(share, 1e-9))


def _amount(hundredths: float) -> str:
    """Coconuts, to three figures or to the hundredth."""
    if hundredths == inf:
        return "no amount"
    amount = _rough(hundredths / COCONUT)
    return f"{amount:,.{2 if amount < 10 else 1 if amount < 100 else 0}f}"


def _signed(hundredths: float) -> str:
    return f"{'-' if hundredths < 0 else '+'}{_amount(abs(hundredths))}"


def _rough(number: float) -> float:
    return round(number, 2 - floor(log10(number))) if number else 0
