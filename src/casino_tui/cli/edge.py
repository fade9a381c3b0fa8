"""`casino-tui edge`: what a table costs in the long run."""

import json
from collections import defaultdict
from fractions import Fraction
from heapq import nlargest
from pathlib import Path

import click
from rich.text import Text

from casino_tui.blackjack.cards import RANKS
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.casino.games import BLACKJACK, CRAPS, GAMES
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import ChosenTable, choose_table
from casino_tui.cli.options import json_option, table_options
from casino_tui.cli.printing import figures, show
from casino_tui.craps.bets import BETS, title
from casino_tui.errors import Refused
from casino_tui.odds.analysis import analysis
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.chart_file import read_chart, row_name
from casino_tui.odds.craps import edges, win_chance
from casino_tui.odds.rows import UPCARDS
from casino_tui.odds.side_bets import side_bet_edge
from casino_tui.words.blackjack.rules import EARLY_SURRENDER

_GOOD_EDGE, _FAIR_EDGE = 0.02, 0.06
_COSTLIEST = 10


@click.command()
@click.argument("game", type=click.Choice(sorted(GAMES), case_sensitive=False))
@click.option("--chart", type=Path, metavar="FILE", help="At blackjack: the edge against your own chart, a CSV file.")
@table_options
@json_option
def edge(game: str, chart: Path | None, table: TableRequest, as_json: bool) -> None:
    """The exact house edge of a table, of your own chart, or of each craps bet."""
    {BLACKJACK.name: _blackjack, CRAPS.name: _craps}[game](table, chart, as_json)


def _blackjack(request: TableRequest, chart: Path | None, as_json: bool) -> None:
    chosen = choose_table(BLACKJACK, request)
    if chart:
        _own_chart(chosen, chart, as_json)
    else:
        _best_play(chosen, as_json)


def _own_chart(chosen: ChosenTable[Rules], file: Path, as_json: bool) -> None:
    own, basic = read_chart(file, chosen.rules), basic_chart(chosen.rules)
    from casino_tui.odds.pricing import Pricer  # It loads NumPy, which an answer from the cache does not need.

    pricer = Pricer(chosen.rules)
    house, least, costs = pricer.edge(own), pricer.edge(basic), pricer.costs(own, basic)
    costliest = [
        (row_name(row), RANKS[upcard - 1], own.code(row, upcard), basic.code(row, upcard), costs[row, upcard])
        for row, upcard in nlargest(_COSTLIEST, costs, key=costs.__getitem__)
    ]
    if as_json:
        cells = [dict(zip(("hand", "upcard", "code", "best", "cost"), cell, strict=True)) for cell in costliest]
        click.echo(json.dumps({"house_edge": house, "chart_edge": least, "costliest": cells, **chosen.json_keys()}))
        return
    verdict = _verdict("Your chart", house).append(f"\nAgainst the table's own chart, the edge is {least:.4%}.")
    table = figures("Hand", "Against", "You play", "Better", "Costs")
    for *cell, cost in costliest:
        table.add_row(*map(str, cell), f"{cost:.4%}")
    note = Text("A cell's cost is what the edge falls by if you mend that one alone.", "dim")
    show(chosen.heading("Your chart"), verdict, *((table, note) if costliest else ()))


def _verdict(play: str, house: float) -> Text:
    return Text.assemble(
        "House edge: ",
        (f"{house:.4%}", "bold green" if house < 0 else "bold red"),
        f"\n{play} {'gains' if house < 0 else 'loses'} {abs(house) * 100:.2f} coconuts for every 100 bet,",
        " off the top of a fresh shoe.",
    )


def _best_play(chosen: ChosenTable[Rules], as_json: bool) -> None:
    rules = chosen.rules
    found = analysis(rules)
    house, natural = found.house_edge, found.natural
    busts = {RANKS[upcard - 1]: found.dealer_busts[upcard - 1] for upcard in UPCARDS}
    sides = {bet: side_bet_edge(bet, rules) for bet in SideBet if rules.side_bets}
    if as_json:
        answer = {"house_edge": house, "natural": natural, "dealer_busts": busts, **chosen.json_keys()}
        click.echo(json.dumps({**answer, "side_bets": sides} if sides else answer))
        return
    verdict = _verdict("The best play", house)
    verdict.append(f"\nA blackjack comes {natural:.2%} of the time, once in {1 / natural:.1f} hands.")
    if rules.surrender and not rules.peek:
        verdict.append(f"\n{EARLY_SURRENDER}")
    if sides:
        verdict.append(
            f"\nHouse edge on the side bets: {', '.join(f'{bet} {cost:.2%}' for bet, cost in sides.items())}."
        )
    dealer = figures("Upcard", *busts)
    dealer.add_row("Dealer busts", *(f"{chance:.0%}" for chance in busts.values()))
    note = "Given that the dealer has no blackjack." + (" A 22 is no bust here." if rules.dealer_22 == "push" else "")
    show(chosen.heading("Blackjack"), verdict, dealer, Text(note, "dim"))


def _craps(request: TableRequest, chart: Path | None, as_json: bool) -> None:
    if chart:
        raise Refused("--chart is for blackjack.")
    chosen = choose_table(CRAPS, request)
    rules = chosen.rules
    costs = edges(rules)
    chances = {name: win_chance(rules, name) for name in costs}
    if as_json:
        click.echo(json.dumps({"bets": costs, "wins": chances, **chosen.json_keys()}, default=float))
        return
    alike: dict[tuple[Fraction, Fraction, object], list[str]] = defaultdict(list)
    for name, cost in costs.items():
        alike[cost, chances[name], BETS[name].family].append(name)
    table = figures("Bet", "Wins", "House edge")
    for (cost, chance, _), names in sorted(alike.items(), key=lambda group: (group[0][0], -group[0][1])):
        colour = "green" if cost < _GOOD_EDGE else "yellow" if cost < _FAIR_EDGE else "red"
        table.add_row(_named(names), f"{float(chance):.2%}", Text(f"{float(cost):.2%}", colour))
    note = "The edge is the loss per coconut put down, with a push counting as a result."
    more = "" if rules.layout == "full" else "\nThis table has the pass line only. For every bet, add --table strip."
    show(chosen.heading("Craps"), table, Text(note + more, "dim"))


def _named(names: list[str]) -> str:
    """Bets that cost the same and win as often, on one line."""
    titles = [title(name) for name in names]
    return ", ".join(titles) if len(titles) <= 3 else f"{titles[0]}, and {len(titles) - 1} like it"
