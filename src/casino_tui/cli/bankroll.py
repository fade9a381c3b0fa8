"""`casino-tui bankroll`: what counting wins at a table, and the bankroll that it takes."""

import json
from contextlib import closing
from math import isfinite

import click
from rich.table import Table
from rich.text import Text

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import choose_table
from casino_tui.cli.counting import RAMP, RAMP_HELP, count_option, for_counting, top_option
from casino_tui.cli.options import AMOUNT, Parsed, json_option, table_options
from casino_tui.cli.printing import figures, show
from casino_tui.cli.progress import progress_bar
from casino_tui.lab.experiment import every_core, parse_count
from casino_tui.lab.survey import CountSurvey
from casino_tui.money import COCONUT, Money, format_amount
from casino_tui.odds.counting.bankroll import Estimate, Outlook, outlook, parse_risk
from casino_tui.odds.counting.ramp import MAX_COUNT, Ramp, Spread, check_suits, parse_spread
from casino_tui.odds.counting.results import CountRun
from casino_tui.odds.counting.systems import System
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.lab import bankroll as words
from casino_tui.words.lab.bankroll import FASTEST_PACE, MOST_HOURS, USUAL_SPREAD, Plans

_NUMBER = Parsed("number", parse_count)
_BAR_WIDTH = 24


@click.command()
@click.option("--spread", type=Parsed("least-most", parse_spread), help="In minimum bets. Default: 1-12.")
@click.option("--balance", type=AMOUNT, help="The bankroll, in coconuts, for the chances of ruin.")
@count_option
@click.option("--ramp", "ramps", type=RAMP, multiple=True, help=f"{RAMP_HELP} Repeat it to compare.")
@click.option("--leave-below", type=click.IntRange(1 - MAX_COUNT, MAX_COUNT), help="Sit out below this count.")
@top_option
@click.option("--risk", type=Parsed("chance", parse_risk), default="5%", help="The ruin to find a bankroll for: 5%.")
@click.option("--hours", type=click.IntRange(1, MOST_HOURS), default=Plans.hours, help=f"Of a trip: {Plans.hours}.")
@click.option("--pace", type=click.IntRange(1, FASTEST_PACE), default=Plans.pace, help=f"Rounds an hour: {Plans.pace}.")
@table_options
@click.option("--rounds", type=_NUMBER, help="How many to simulate. Default: up to 240m.")
@click.option("--seed", type=int, default=1, help="Other cards. A run is kept, so asking again is quick.")
@click.option("--jobs", type=_NUMBER, help="How many cores to use. Default: all.")
@json_option
def bankroll(
    spread: Spread | None,
    balance: Money | None,
    system: System,
    ramps: tuple[Ramp | Spread, ...],
    leave_below: int | None,
    top: int | None,
    risk: float,
    hours: int,
    pace: int,
    table: TableRequest,
    rounds: int | None,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """What counting wins at a blackjack table, and the bankroll that it takes.

    Ctrl+C stops early and prints the answer so far.
    """
    chosen, plans = for_counting(choose_table(BLACKJACK, table)), Plans(balance, risk, hours, pace)
    rules, asked = chosen.rules, [bets for bets in (*ramps, spread) if bets] or [USUAL_SPREAD]
    for bets in asked:
        check_suits(bets, system)
    run = _run(CountSurvey(rules, system, top, rounds, seed, jobs or every_core()))
    outlooks = [outlook(rules, run, bets, leave_below) for bets in asked]
    if as_json:
        by_count = {it.level: {"frequency": it.frequency, "advantage": it.advantage} for it in run.by_count}
        answers = [_answer(each, plans) for each in outlooks]
        about = {"by_count": by_count, "count": system.key, "rounds": run.rounds, "seed": seed, **chosen.json_keys()}
        click.echo(json.dumps({**answers[0], **about, **({"ramps": answers} if len(answers) > 1 else {})}))
    else:
        plays = "every index play" if top is None else f"insurance and the top {top} index plays"
        played = f"\n{system.name} with {plays}, from {run.rounds:,} rounds, seed {seed}."
        show(chosen.heading("Bankroll") + Text(played, "dim"), _by_count(run, rules, system, outlooks))
        for bets, each in zip(asked, outlooks, strict=True):
            click.echo()
            show(_summary(bets, each, rules, system), _figures(each, plans))
        click.echo(f"\n{words.MARGINS}" + ("" if balance else " For the chances of ruin, add --balance."))
    if run.rounds < run.size:
        raise click.Abort


def _run(survey: CountSurvey) -> CountRun:
    run = None
    try:
        with closing(survey.reports()) as reports:
            for run in reports:
                progress_bar("Dealing", run.rounds, run.size)
    except KeyboardInterrupt:
        click.echo(f"\nStopped after {run.rounds if run else 0:,} of {survey.size:,} rounds.", err=True)
    if run is None:
        raise click.Abort
    return run


def _answer(found: Outlook, plans: Plans) -> dict[str, object]:
    def in_coconuts(estimate: Estimate) -> Estimate:
        return Estimate(*(each / COCONUT for each in estimate))

    estimates = {
        "score": found.score,
        "n0": found.n0,
        "win_an_hour": in_coconuts(found.win(plans.pace)),
        "swing_an_hour": in_coconuts(found.swing(plans.pace)),
        "bankroll": in_coconuts(found.bankroll(plans.risk)),
    }
    if plans.balance:
        estimates["ruin"] = found.ruin(plans.balance)
        estimates["trip_ruin"] = found.trip_ruin(plans.balance, plans.hours * plans.pace)
    finite = {key: [each if isfinite(each) else None for each in estimate] for key, estimate in estimates.items()}
    return {
        "ev": found.ev,
        "se": found.se,
        "sd": found.sd,
        "wins": found.wins,
        "ruin": None,
        "trip_ruin": None,
        **{key: value for key, (value, *_) in finite.items()},
        "intervals": {key: ends for key, (_, *ends) in finite.items()},
        "ramp": found.ramp.by_count(),
        "played": found.played,
    }


def _by_count(run: CountRun, rules: Rules, system: System, outlooks: list[Outlook]) -> Table:
    bets = ["Bet"] if len(outlooks) == 1 else [f"Bet {number}" for number in range(1, len(outlooks) + 1)]
    table = figures(system.count_name.capitalize(), "Advantage", *bets, "Rounds")
    table.columns[0].justify = "right"
    table.add_column("")
    rows = words.common_counts(run)
    most = max(row.frequency for row in rows)
    for row in rows:
        colour = "green" if row.advantage > 0 else "red"
        stakes = (each.ramp.bet(rules, row.level) for each in outlooks)
        table.add_row(
            signed(row.level),
            Text(f"{row.advantage:+.2%}", colour),
            *(format_amount(stake) if stake else "sit out" for stake in stakes),
            f"{row.frequency:.1%}",
            Text(("+" if row.advantage > 0 else "-") * round(_BAR_WIDTH * row.frequency / most), colour),
        )
    return table


def _summary(bets: Ramp | Spread, found: Outlook, rules: Rules, system: System) -> Text:
    title = f"The best ramp for a spread of {bets}: " if isinstance(bets, Spread) else "The ramp "
    colour = {True: "bold green", False: "bold red", None: "bold"}[found.wins]
    about = words.ramp_paragraph(found, bets, rules, system)
    return Text.assemble((f"{title}{found.ramp}", "bold"), f"\n{about}\n", (words.verdict(found), colour))


def _figures(found: Outlook, plans: Plans) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column()
    for figure in words.figures(found, plans):
        margin = f"  ({figure.margin})" if figure.margin else ""
        table.add_row(figure.title, Text.assemble((figure.value, "bold"), margin, (f"\n{figure.sentence}", "dim")))
    return table
