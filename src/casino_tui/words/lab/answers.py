"""The lab's questions and answers, in words and in rows of figures."""

from collections.abc import Sequence
from math import floor, log10, sqrt
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from casino_tui.lab.experiment import Experiment
from casino_tui.lab.report import PLAYS_AN_HOUR, Edge, Hourly, Outcomes, Report
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts, format_short, format_signed
from casino_tui.words.grammar import counted, listed

SLOW_HINT = "For the fast path, install the extra casino-tui[sim]: pip install numba"
SLOW_PATH = f"Playing through the real game. {SLOW_HINT}"
COMPILING = "The first run of each game compiles it, which takes some seconds."
AMOUNT_WIDTH = 7
WHOLE_FROM = 20 * COCONUT
"""Averages this large are given in whole coconuts."""
LUCK = "That gain is luck: no system beats the dice, and in the long run this one loses."
SHOWN_PERCENTILES = (5, 50, 95)


class Headline(NamedTuple):
    title: str
    number: str
    """Digits, with no unit."""
    unit: str
    caption: str
    good: bool | None = None


def duration(plays: int) -> str:
    if plays < PLAYS_AN_HOUR:
        return counted(max(round(60 * plays / PLAYS_AN_HOUR), 1), "minute")
    hours = f"{plays / PLAYS_AN_HOUR:,.1f}".removesuffix(".0")
    return "1 hour" if hours == "1" else f"{hours} hours"


def wondering(experiment: Experiment) -> str:
    """The question as a player would put it."""
    names = [strategy.name for strategy in experiment.strategies]
    system = listed(names, "or") if len(names) <= 3 else f"each of {len(names)} strategies"
    if not experiment.visits:
        return f"In the long run, what do I win or lose with {system}?"
    balance = format_coconuts(experiment.visits.balance)
    return f"With {balance} and {duration(experiment.length)} of {system}, how often do I go broke?"


def question(experiment: Experiment) -> str:
    length, visits = counted(experiment.length, experiment.game.play), experiment.visits
    if not visits:
        return f"{length} with a bottomless balance, at a minimum of {format_amount(experiment.rules.min_bet)}."
    stops = (("up", visits.stop_win), ("down", visits.stop_loss))
    leaving = listed([f"{format_amount(amount)} {way}" for way, amount in stops if amount], "or")
    start = f"{counted(visits.count, 'visit')} of up to {length}, each with {format_coconuts(visits.balance)}"
    return f"{start}, leaving when {leaving}." if leaving else f"{start}."


def progress(experiment: Experiment, report: Report | None) -> str:
    noun = "visit" if experiment.visits else experiment.game.play
    return f"{report.done if report else 0:,} of {counted(experiment.size, noun)}"


def figures(result: Edge | Outcomes) -> list[str]:
    """A row of the `comparison`."""
    hourly = " ".join(_gain_and_margin(result.hourly))
    if isinstance(result, Outcomes):
        balances = (format_short(result.percentiles[percent], AMOUNT_WIDTH) for percent in SHOWN_PERCENTILES)
        return [hourly, *map(chance, (result.broke, result.stuck, result.ahead)), *balances]
    bet = _interval(result.ev / result.staked, result.margin / result.staked) if result.staked else "no bet settled"
    return [hourly, bet, format_amount(_swing(result))]


def comparison(experiment: Experiment, report: Report) -> list[list[str]]:
    """The headings, then a row for each strategy."""
    headings = ["Coconuts an hour", "Gain a coconut bet", "Swing an hour"]
    if experiment.visits:
        headings = ["An hour", "Broke", "Stuck", "Ahead", *(f"{percent}%" for percent in SHOWN_PERCENTILES)]
    named = zip(experiment.strategies, report.results, strict=True)
    rows = [["Strategy", *headings], *([strategy.name, *figures(result)] for strategy, result in named)]
    bankrolls = [result.bankroll if isinstance(result, Outcomes) else None for result in report.results]
    if any(bankrolls):
        cells = ("Bankroll", *(format_short(each, AMOUNT_WIDTH) if each else "?" for each in bankrolls))
        for row, cell in zip(rows, cells, strict=True):
            row.insert(len(row) - len(SHOWN_PERCENTILES), cell)
    return rows


def headlines(experiment: Experiment, result: Edge | Outcomes) -> list[Headline]:
    """The figures to remember, in the order that a player asks for them."""
    gain, margin = result.hourly
    # No bet at craps has an advantage, so a gain there is never shown as good news.
    is_sure = abs(gain) > margin and not _is_luck(experiment, result)
    good = gain > 0 if is_sure else None
    number, doubt = _gain_and_margin(result.hourly)
    hourly = Headline("Coconuts an hour", number, "", doubt, good)
    if isinstance(result, Edge):
        edge, margin = result.ev / (result.staked or 1), result.margin / (result.staked or 1)
        places = min(_places(margin), 3 if abs(edge) < 0.0999 else 2)
        per_bet = Headline("Gain a coconut bet", f"{edge * 100:+,.{places}f}", "%", _give_or_take(margin), good)
        return [hourly, per_bet, Headline("Swing an hour", format_amount(_swing(result)), "", "either way")]

    def share(title: str, of: float, good: bool, caption: str = "") -> Headline:
        number = f"{of * 100:.{2 if 0 < of < 0.01 or 0.99 < of < 1 else 1}f}"
        return Headline(title, number, "%", caption or f"± {chance(result.margin(of))}", good if of else None)

    assert experiment.visits
    broke = share("Go broke", result.broke, False, f"{chance(result.stuck)} stuck" if result.stuck else "")
    start = f"from {format_amount(experiment.visits.balance)}"
    last = Headline("Median balance", format_amount(result.percentiles[50]), "", start)
    if result.bankroll:
        last = Headline("Bankroll", format_amount(result.bankroll), "", "lasts 9 in 10")
    return [hourly, broke, share("Leave ahead", result.ahead, True), last]


def key(experiment: Experiment) -> str:
    """How to read the figures."""
    hour = f"An hour is {counted(PLAYS_AN_HOUR, experiment.game.play)}."
    if experiment.visits:
        return (
            f"{hour} Broke is ending below the table minimum, and stuck is holding more but too little for the "
            "next bet. ± is the 95% confidence interval, and 5% to 95% are percentiles of the final balance."
        )
    return f"{hour} Its swing is a standard deviation, and ± is the 95% confidence interval."


def verdict(experiment: Experiment, result: Edge | Outcomes) -> list[str]:
    """What an hour costs, with any doubt about it, and then the other findings."""
    gain, margin = result.hourly
    number, either_way = _gain_and_margin(result.hourly)
    cost = f"An hour {'gains' if gain > 0 else 'costs'} {number.lstrip('+-')} {either_way} coconuts on average"
    cost += f", and swings by {format_amount(_swing(result))}." if isinstance(result, Edge) else "."
    if _is_luck(experiment, result):
        cost += f" {LUCK}"
    elif margin >= abs(gain) or (isinstance(result, Edge) and result.plays < PLAYS_AN_HOUR):
        cost += " That could still be luck: run more."
    if isinstance(result, Edge):
        return [cost]
    stuck = f", {chance(result.stuck)} more get stuck" if result.stuck else ""
    low, high = (format_amount(result.percentiles[percent]) for percent in (5, 95))
    lasting = [f"A bankroll of {format_amount(result.bankroll)} lasts nine visits in ten."] if result.bankroll else []
    return [
        cost,
        f"{chance(result.broke)} of visits go broke{stuck}, and {chance(result.ahead)} leave ahead.",
        *lasting,
        f"Nine in ten leave with {low} to {high}.",
    ]


def average_visit(experiment: Experiment, result: Outcomes) -> str:
    length = counted(round(result.mean_length), experiment.game.play)
    return f"The average visit lasts {length}, and ends with {format_coconuts(_rough(result.mean))}."


def chance(share: float) -> str:
    """A percentage that is never rounded to "impossible" or "certain"."""
    if 0 < share < 0.00005 or 0.9995 <= share < 1:
        return "<0.01%" if share < 0.5 else ">99.9%"
    return f"{share:.2%}" if 0 < share < 0.01 else f"{share:.1%}"


def aligned(rows: Sequence[Sequence[str]], width: int, widest_gap: int = 6) -> list[str]:
    """Names to the left and figures to the right, spread out as far as the width allows."""
    names, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    gap = min(max((width - names - sum(widths)) // len(widths), 1), widest_gap)
    spare = width - sum(widths) - gap * len(widths)
    names = max(spare if gap < widest_gap else names, len(rows[0][0]))
    return [
        set_cell_size(name, names) + "".join(cell.rjust(gap + most) for cell, most in zip(cells, widths, strict=True))
        for name, *cells in rows
    ]


def _is_luck(experiment: Experiment, result: Edge | Outcomes) -> bool:
    return not experiment.game.can_be_beaten and result.hourly.gain > 0


def _swing(result: Edge) -> Money:
    return _rough(result.sd * sqrt(PLAYS_AN_HOUR) * result.min_bet)


def _gain_and_margin(hourly: Hourly) -> tuple[str, str]:
    """Like "-4.1" and "± 0.6": no more digits than the margin bears."""
    gain, margin = hourly
    if not margin:  # The run was too short to show any spread.
        return format_signed(_rough(gain)), "± ?"
    # The margin keeps two digits if it starts with a 1 or is 10 coconuts or more, and else one.
    power = max(floor(log10(margin / (10 if margin >= 10 * COCONUT else 2))), 2 if abs(gain) >= WHOLE_FROM else 0)
    gain, margin = round(gain, -power) / COCONUT, max(round(margin, -power), 10**power) / COCONUT
    digits = f",.{max(2 - power, 0)}f"
    return f"{gain:{'+' if gain else 'z'}{digits}}", f"± {margin:{digits}}"


def _interval(value: float, margin: float) -> str:
    return f"{value:+,.{_places(margin)}%} {_give_or_take(margin)}"


def _give_or_take(margin: float) -> str:
    """A run too short to show any spread says nothing about the margin."""
    return f"± {margin:,.{_places(margin)}%}" if margin else "± ?"


def _places(margin: float) -> int:
    """As many decimals of a percentage as mean something."""
    return 1 + sum(0 < margin < limit for limit in (0.01, 0.001, 0.00005))


def _rough(hundredths: float) -> Money:
    return round(round(hundredths), -2 if abs(hundredths) >= WHOLE_FROM else 0)
