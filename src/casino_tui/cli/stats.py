"""`casino-tui stats`: a player's result, with luck told apart from skill."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import click
from rich.console import Console, RenderableType
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from casino_tui.casino import preferences
from casino_tui.cli.options import json_option
from casino_tui.cli.printing import figures, show
from casino_tui.cli.whose import player_option, record_of
from casino_tui.money import COCONUT, to_number
from casino_tui.record.accuracy import Accuracy, accuracy
from casino_tui.record.backlog import catching_up
from casino_tui.record.fairness import Count, Fairness, fairness
from casino_tui.record.past import how_many
from casino_tui.record.result import Result, result
from casino_tui.store.database import Database
from casino_tui.store.rounds import ALL, SCOPES
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.grammar import counted
from casino_tui.words.record import report as words

_LONG_BACKLOG = 500
_CARD_KEYS = ("naturals", "dealer_naturals", "dealer_busts")


@click.command()
@player_option
@json_option
def stats(name: str | None, as_json: bool) -> None:
    """A player's result, with luck told apart from skill."""
    with record_of(name) as (database, player):
        _catch_up(database, player.id)
        results = {scope: result(database, player.id, scope) for scope in SCOPES}
        skill = accuracy(database, player.id, preferences.load(database, player.id).held_to)
        fair = fairness(database, player.id)
    if as_json:
        click.echo(json.dumps({"player": player.name} | _document(results, skill, fair)))
    elif not results[ALL].rounds:
        click.echo(f"{player.name} has played no rounds yet. Run casino-tui and take a seat: the record keeps itself.")
    else:
        title = Text.assemble((player.name, "bold"), f": {counted(results[ALL].rounds, 'round')}, in coconuts")
        show(title, _parts(results), Text(words.luck(results[ALL])), *_skill(skill), *_fairness(fair))


def _catch_up(database: Database, player: int) -> None:
    console = Console(stderr=True)
    graded, played = result(database, player).rounds, how_many(database, player)[ALL]
    quiet = played - graded < _LONG_BACKLOG or not console.is_terminal
    with Progress(console=console, transient=True, disable=quiet) as progress:
        task = progress.add_task(f"Grading {played - graded:,} new rounds", total=played - graded)
        for done in catching_up(database, player):
            progress.update(task, completed=done - graded)
            if done >= played:
                break  # A bot in another window may play faster than this grades.


def _parts(results: Mapping[str, Result]) -> Table:
    played = {game.capitalize(): each for game, each in results.items() if game != ALL and each.rounds}
    columns = {name: (each.rounds, *each.parts, each.net) for name, each in played.items()}
    if len(columns) > 1:
        columns["Both"] = (results[ALL].rounds, *results[ALL].parts, results[ALL].net)
    table = figures("", *columns)
    rounds, *amounts = zip(*columns.values(), strict=True)
    table.add_row("Rounds", *(f"{count:,}" for count in rounds))
    for label, row in zip(words.PARTS, amounts, strict=True):
        cells = (Text(words.exact(amount), "green" if amount > 0 else "red" if amount else "") for amount in row)
        table.add_row(label, *cells, style="bold" if label == "Net" else "")
    return table


def _skill(skill: Accuracy) -> Iterator[RenderableType]:
    if skill.overall.decisions:
        yield Text(f"{words.skill(skill)} {words.insurance(skill.insurance)}".rstrip())
    if skill.costliest:
        table = figures("Costliest mistakes", "The right play", "Missed", "Cost")
        for leak in skill.costliest:
            missed = f"{leak.score.misses:,} of {leak.score.decisions:,}"
            table.add_row(words.leak_hand(leak), words.leak_lesson(leak), missed, coconuts(leak.score.cost))
        yield table


def _fairness(fair: Fairness) -> Iterator[RenderableType]:
    if fair.rolls:
        sevens = f"\nSevens: {words.beside_fair(fair.totals[7])}."
        yield Text.assemble(("Dice. ", "bold"), words.dice_verdict(fair), sevens)
    if fair.naturals.trials:
        counts = zip(words.CARD_COUNTS, fair.card_counts, strict=True)
        lines = (f"\n{label}: {words.beside_fair(count)}." for label, count in counts)
        yield Text.assemble(("Cards. ", "bold"), words.cards_verdict(fair), *lines)


def _document(results: Mapping[str, Result], skill: Accuracy, fair: Fairness) -> dict[str, Any]:
    leaks = [
        {"hand": it.row.name, "upcard": it.upcard, "misses": it.score.misses, "cost": it.score.cost / COCONUT}
        for it in skill.costliest
    ]
    overall, totals = skill.overall, {total: count.seen for total, count in fair.totals.items()}
    counts = {key: _count(count) for key, count in zip(_CARD_KEYS, fair.card_counts, strict=True)}
    return _result(results[ALL]) | {
        "games": {game: _result(each) for game, each in results.items() if game != ALL},
        "strategy": {"standard": skill.standard, "decisions": overall.decisions, "misses": overall.misses}
        | {"costliest": leaks},
        "dice": {"verdict": fair.dice.verdict, "p": fair.dice.chance, "rolls": fair.rolls, "totals": totals},
        "cards": {"verdict": fair.cards.verdict, "p": fair.cards.chance} | counts,
    }


def _result(each: Result) -> dict[str, Any]:
    amounts = {"expected": each.expected, "mistakes": each.mistakes, "luck": each.luck, "luck_sd": each.swing}
    return (
        {"rounds": each.rounds, "net": to_number(each.net)}
        | {key: amount / COCONUT for key, amount in amounts.items()}
        | {"luckier_than": each.luckier_than}
    )


def _count(count: Count) -> dict[str, float]:
    return {"trials": count.trials, "seen": count.seen, "expected": count.expected}
