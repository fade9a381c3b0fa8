"""`casino-tui simulate craps --dice`: strategies on dice that were written down, roll by roll."""

import json
from collections.abc import Iterator, Sequence

import click

from casino_tui.cli.chosen import ChosenTable
from casino_tui.cli.dice import TOTALS_WARNING
from casino_tui.cli.simulate_output import PageFormat, side_by_side, system_keys
from casino_tui.craps.bets import BETS, needs_faces
from casino_tui.craps.rolls import Rolls
from casino_tui.craps.rules import Rules
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.lab.craps.visit import Trace, TracedRoll, trace
from casino_tui.money import Money, format_amount, format_signed, to_number
from casino_tui.words.grammar import counted
from casino_tui.words.lab.answers import aligned
from casino_tui.words.lab.systems import system_notes


def answer(
    table: ChosenTable[Rules],
    strategies: Sequence[CrapsStrategy],
    rolls: Rolls,
    balance: Money | None,
    page: PageFormat | None,
) -> str:
    """For people on a `page`, or else as JSON."""
    traces = [trace(strategy, table.rules, rolls.dice, balance) for strategy in strategies]
    bets = {name for each in traces for roll in each.rolls for name in roll.played.stakes}
    if rolls.from_totals and needs_faces(bets):
        click.echo(TOTALS_WARNING, err=True)
    if page:
        return page.joined(_lines(table, strategies, traces, rolls, page))
    table_keys = table.json_keys()
    answers = [
        _for_scripts(each) | system_keys(strategy, table.rules, each.fired) | table_keys
        for strategy, each in zip(strategies, traces, strict=True)
    ]
    return json.dumps(side_by_side(strategies, answers))


def _for_scripts(played: Trace) -> dict[str, object]:
    rolls = [
        {
            "dice": roll.played.rolls[0],
            "bets": {name: to_number(amount) for name, amount in roll.played.bets.items()},
            "net": to_number(roll.net),
        }
        for roll in played.rolls
    ]
    return {"rolls": len(rolls), "net": to_number(played.net), "trace": rolls, "stuck": played.stuck}


def _lines(
    table: ChosenTable[Rules],
    strategies: Sequence[CrapsStrategy],
    traces: Sequence[Trace],
    rolls: Rolls,
    page: PageFormat,
) -> Iterator[str]:
    given = counted(len(rolls.dice), "given roll") + (", read as totals" if rolls.from_totals else "")
    yield from page.heading(f"Craps, {table.place}, on {given}", table.notes)
    for strategy, played in zip(strategies, traces, strict=True):
        yield ""
        yield click.style(page.spelt(strategy.name), bold=True)
        yield from map(page.wrapped, system_notes(strategy, table.rules, played.fired))
        yield f"\n{'Roll':>5}  Dice      Point  {'Result':>8}  {'So far':>8}  Bets before the roll"
        yield from (_row(number, roll, page) for number, roll in enumerate(played.rolls, 1))
        if played.stuck:
            yield page.wrapped(f"It stops after {counted(len(played.rolls), 'roll')}, unable to make its next bet.")
    rows = [["Strategy", "Result", "Lowest", "Highest", "Rolls"]]
    for strategy, played in zip(strategies, traces, strict=True):
        nets = [0, *(roll.net for roll in played.rolls)]
        rows.append([strategy.name, *map(format_signed, (played.net, min(nets), max(nets))), f"{len(played.rolls):,}"])
    yield ""
    yield from map(page.spelt, aligned(rows, page.width))
    yield page.wrapped("Bets still up count at face value. One evening's dice say nothing of what a system costs.")


def _row(number: int, roll: TracedRoll, page: PageFormat) -> str:
    played = roll.played
    first, second = played.rolls[0]
    result = format_signed(played.net) if played.stake else ""
    start = (
        f"{number:>5}  {first}+{second} = {first + second:<2}  {played.marks.point or 'off':>5}  "
        f"{result:>8}  {format_signed(roll.net):>8}  "
    )
    # A no-break space keeps each bet with its amount.
    bets = ", ".join(f"{name}\xa0{format_amount(played.bets[name])}" for name in BETS if name in played.stakes)
    rules = dict.fromkeys(order.rule.partition(":")[0] for order in roll.orders if order.rule.startswith("rule"))
    by = f" ({', '.join(rules)})".replace("rule ", "rule\xa0") if rules else ""
    return page.wrapped(f"{bets or 'none'}{by}", start).replace("\xa0", " ")
