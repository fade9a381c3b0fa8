"""The lab's questions and answers, in words and in rows of figures."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from casino_tui.lab.experiment import Experiment
from casino_tui.lab.report import PERCENTILES, Edge, Outcomes, Report
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts, format_short, format_signed
from casino_tui.words.grammar import counted, listed

SLOW_HINT = "For the fast path, install the extra casino-tui[sim]: pip install numba"
SLOW_PATH = f"Playing through the real game. {SLOW_HINT}"
AMOUNT_WIDTH = 7
PLAYS_AN_HOUR = 100

Result = Edge | Outcomes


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
    return f"{hours} hour{'s' * (hours != '1')}"


def wondering(experiment: Experiment) -> str:
    """The question as a player would put it."""
    names = [strategy.name for strategy in experiment.strategies]
    system = listed(names, "or") if len(names) <= 3 else f"each of {len(names)} strategies"
    if not experiment.visits:
        return f"In the long run, what do I win or lose with {system}?"
    balance = format_coconuts(experiment.visits.balance)
    return f"With {balance} and {duration(experiment.length)} of {system}, how often do I go broke?"


def question(experiment: Experiment) -> str:
    length, visits = counted(experiment.length, experiment.play), experiment.visits
    if not visits:
        return f"{length} with a bottomless balance, at a minimum of {format_amount(experiment.rules.min_bet)}."
    stops = (("up", visits.stop_win), ("down", visits.stop_loss))
    leaving = listed([f"{format_amount(amount)} {way}" for way, amount in stops if amount], "or")
    start = f"{counted(visits.count, 'visit')} of up to {length}, each with {format_coconuts(visits.balance)}"
    return f"{start}, leaving when {leaving}." if leaving else f"{start}."


def progress(experiment: Experiment, report: Report | None) -> str:
    noun = "visit" if experiment.visits else experiment.play
    return f"{report.done if report else 0:,} of {counted(experiment.size, noun)}"


def headings(experiment: Experiment) -> list[str]:
    if experiment.visits:
        return ["Ruin", "Ahead", "Mean", *(f"{percent}%" for percent in PERCENTILES), f"{experiment.play.title()}s"]
    return [f"Gain a {experiment.play}", "Gain a coconut bet", "Spread"]


def figures(result: Result) -> list[str]:
    """Under `headings`."""
    if isinstance(result, Outcomes):
        balances = (round(result.mean, -2), *result.percentiles.values())
        amounts = (format_short(balance, AMOUNT_WIDTH) for balance in balances)
        return [chance(result.ruin), chance(result.ahead), *amounts, f"{result.mean_length:,.0f}"]
    bet = _interval(result.ev / result.staked, result.margin / result.staked) if result.staked else "no bet settled"
    return [_interval(result.ev, result.margin), bet, f"{result.sd:,.2f}"]


def comparison(experiment: Experiment, report: Report) -> list[list[str]]:
    """The headings, then a row for each strategy."""
    rows = ([strategy.name, *figures(report.results[at])] for at, strategy in enumerate(experiment.strategies))
    return [["Strategy", *headings(experiment)], *rows]


def headlines(experiment: Experiment, result: Result) -> list[Headline]:
    """The three figures to remember."""
    if isinstance(result, Outcomes):
        assert experiment.visits
        start, median = experiment.visits.balance, result.percentiles[50]

        def share(title: str, of: float, good: bool) -> Headline:
            number = f"{of * 100:.{2 if 0 < of < 0.01 or 0.99 < of < 1 else 1}f}"
            return Headline(title, number, "%", f"± {chance(result.margin(of))}", good if of else None)

        middle = Headline("Median balance", format_amount(median), "", f"from {format_amount(start)}")
        return [share("Go broke", result.ruin, False), share("Leave ahead", result.ahead, True), middle]
    good, staked = (result.ev > 0 if abs(result.ev) > result.margin else None), result.staked or 1
    edge, margin = result.ev / staked, result.margin / staked
    places = min(_places(margin), 3 if abs(edge) < 0.0999 else 2)
    hourly = format_signed(_rough(result.ev * PLAYS_AN_HOUR * experiment.rules.min_bet))
    return [
        Headline("Gain a coconut bet", f"{edge * 100:+,.{places}f}", "%", _give_or_take(margin), good),
        Headline("Coconuts an hour", hourly, "", f"of {counted(PLAYS_AN_HOUR, experiment.play)}", good),
        Headline(f"Spread a {experiment.play}", f"{result.sd:,.2f}", "", "minimum bets"),
    ]


def key(experiment: Experiment) -> str:
    """How to read the figures."""
    if experiment.visits:
        return "Ruin is being unable to make the next bet. 5% to 95% are percentiles of the final balance."
    return (
        f"Gain a {experiment.play} and spread (standard deviation) are in minimum bets. "
        "± is the 95% confidence interval."
    )


def verdict(experiment: Experiment, result: Result) -> list[str]:
    """A sentence or two."""
    if isinstance(result, Outcomes):
        low, high = (format_amount(result.percentiles[percent]) for percent in (5, 95))
        ruin, ahead = (f"{chance(it)} ± {chance(result.margin(it))}" for it in (result.ruin, result.ahead))
        return [f"Ruin ends {ruin} of visits, and {ahead} leave ahead.", f"Nine in ten leave with {low} to {high}."]
    unit = experiment.rules.min_bet
    gain, swing = format_coconuts(_rough(abs(result.ev) * 100 * unit)), format_amount(_rough(result.sd * 10 * unit))
    doubt = ["That could still be luck: run more."] * (result.margin >= abs(result.ev) or result.plays < 100)
    way = "gain" if result.ev > 0 else "lose"
    return [f"100 {experiment.play}s {way} {gain} on average, give or take {swing}.", *doubt]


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


def _interval(value: float, margin: float) -> str:
    return f"{value:+,.{_places(margin)}%} {_give_or_take(margin)}"


def _give_or_take(margin: float) -> str:
    """A run too short to show any spread says nothing about the margin."""
    return f"± {margin:,.{_places(margin)}%}" if margin else "± ?"


def _places(margin: float) -> int:
    """As many decimals of a percentage as mean something."""
    return 1 + sum(0 < margin < limit for limit in (0.01, 0.001, 0.00005))


def _rough(hundredths: float) -> Money:
    return round(round(hundredths), -2 if abs(hundredths) >= 20 * COCONUT else 0)
