"""`casino-tui stats`: a player's result, with luck told apart from skill."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import click
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from casino_tui.casino import preferences
from casino_tui.cli.options import json_option
from casino_tui.cli.player_record import player_option, with_record_of
from casino_tui.cli.printing import figures, show
from casino_tui.cli.progress import progress_bar
from casino_tui.money import COCONUT, to_number
from casino_tui.odds.counting.systems import System
from casino_tui.record.accuracy import Accuracy, accuracy, accuracy_by_game
from casino_tui.record.backlog import catching_up
from casino_tui.record.fairness import Count, Fairness, fairness
from casino_tui.record.past import how_many
from casino_tui.record.result import Breakdown, result
from casino_tui.store import count_checks, grades
from casino_tui.store import rounds as saved_rounds
from casino_tui.store.count_checks import CheckTotals
from casino_tui.store.database import Database
from casino_tui.store.players import Player
from casino_tui.store.rounds import ALL, SCOPES
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.record import report as words
from casino_tui.words.tables import table_name

_CHECKED_ROUNDS = 100_000
"""The latest of those that are graded already are checked again, for damage since."""
_COUNT_LABELS = {"round": "Rounds", "roll": "Rolls", "round or roll": "Rounds and rolls"}
_CARD_KEYS = ("naturals", "dealer_naturals", "dealer_busts")


class Stats(NamedTuple):
    name: str
    results: Mapping[str, Breakdown]
    skill: Accuracy
    skill_by_game: list[Accuracy]
    fair: Fairness
    unreadable: int
    system: System
    checks: CheckTotals


@click.command()
@player_option
@json_option
def stats(name: str | None, as_json: bool) -> None:
    """A player's result, with luck told apart from skill."""
    found = with_record_of(name, lambda database, who: grades.reading(database, who.id, lambda: _read(database, who)))
    name, whole = found.name, found.results[ALL]
    if as_json:
        click.echo(json.dumps(_document(found)))
        return
    if whole.rounds:
        title = Text.assemble((name, "bold"), f": {words.played(whole.rounds, whole.rolls)}, in coconuts")
        skill = [part for each in found.skill_by_game for part in _skill(each, found)]
        notes = filter(None, (words.fine_points(whole, found.skill), words.count_checks(found.checks)))
        show(title, _parts(found), Text(words.luck(whole)), *skill, *notes, *_fairness(found.fair))
    elif not found.unreadable:
        click.echo(f"{name} has played no rounds yet. Run casino-tui and take a seat: the record keeps itself.")
    if found.unreadable:
        click.echo(f"\n{words.unreadable(found.unreadable)}")


def _read(database: Database, player: Player) -> Stats:
    _catch_up(database, player.id)
    results = {scope: result(database, player.id, scope) for scope in SCOPES}
    chosen = preferences.load(database, player.id)
    standard = chosen.held_to
    return Stats(
        player.name,
        results,
        accuracy(database, player.id, standard),
        accuracy_by_game(database, player.id, standard),
        fairness(database, player.id),
        max(results[ALL].unreadable, saved_rounds.damaged(database, player.id, _CHECKED_ROUNDS)),
        chosen.counter.system,
        count_checks.totals(database, player.id),
    )


def _catch_up(database: Database, player: int) -> None:
    played = how_many(database, player)[ALL]
    for done in catching_up(database, player):
        progress_bar("Grading new rounds", done, played)
        if done >= played:
            break  # A bot in another window may play faster than this grades.


def _parts(found: Stats) -> Table:
    results = found.results
    played = {game.capitalize(): each for game, each in results.items() if game != ALL and each.rounds}
    columns = {name: (each.rounds, *each.parts, each.net) for name, each in played.items()}
    if len(columns) > 1:
        columns["Both"] = (results[ALL].rounds, *results[ALL].parts, results[ALL].net)
    table = figures("", *columns)
    rounds, *amounts = zip(*columns.values(), strict=True)
    table.add_row(_COUNT_LABELS[words.unit(results[ALL])], *(f"{count:,}" for count in rounds))
    for label, row in zip(words.parts(results[ALL], found.skill), amounts, strict=True):
        cells = (Text(words.exact(amount), "green" if amount > 0 else "red" if amount else "") for amount in row)
        table.add_row(label, *cells, style="bold" if label == "Net" else "")
    return table


def _skill(skill: Accuracy, found: Stats) -> Iterator[RenderableType]:
    one_of_several = len(found.skill_by_game) > 1
    table_title = f"{table_name(skill.rules)}. " if one_of_several and skill.rules else ""
    yield Text.assemble(
        (table_title, "bold"), f"{words.skill(skill, found.system)} {words.insurance(skill.insurance)}".rstrip()
    )
    if skill.raises.misses:
        yield Text(words.raises(skill.raises))
    if skill.costliest:
        table = figures("Costliest mistakes", "The right play", "Missed", "Cost")
        for weak in skill.costliest:
            missed = f"{weak.score.misses:,} of {weak.score.decisions:,}"
            table.add_row(words.weak_hand(weak), words.weak_lesson(weak), missed, coconuts(weak.score.cost))
        yield table


def _fairness(fair: Fairness) -> Iterator[RenderableType]:
    if fair.rolls:
        sevens = f"\nSevens: {words.beside_fair(fair.totals[7])}."
        yield Text.assemble(("Dice. ", "bold"), words.dice_verdict(fair), sevens)
    if fair.naturals.trials:
        counts = zip(words.CARD_COUNTS, fair.card_counts, strict=True)
        lines = (f"\n{label}: {words.beside_fair(count)}." for label, count in counts)
        yield Text.assemble(("Cards. ", "bold"), words.cards_verdict(fair), *lines)


def _document(found: Stats) -> dict[str, object]:
    fair = found.fair
    totals = {total: count.seen for total, count in fair.totals.items()}
    counts = {key: _count(count) for key, count in zip(_CARD_KEYS, fair.card_counts, strict=True)}
    by_game = [
        {"table": each.rules.name, "settings": each.rules.settings(), **_strategy(each)}
        for each in found.skill_by_game
        if each.rules
    ]
    return {
        "player": found.name,
        **_result(found.results[ALL]),
        "unreadable": found.unreadable,
        "games": {game: _result(each) for game, each in found.results.items() if game != ALL},
        "strategy": _strategy(found.skill),
        "strategy_by_table": by_game,
        "raises": _raises(found.skill),
        "count_checks": found.checks._asdict(),
        "dice": {"verdict": fair.dice.verdict, "p": fair.dice.chance, "rolls": fair.rolls, "totals": totals},
        "cards": {"verdict": fair.cards.verdict, "p": fair.cards.chance} | counts,
    }


def _strategy(skill: Accuracy) -> dict[str, object]:
    weakest = [
        {"hand": it.row.name, "upcard": it.upcard, "misses": it.score.misses, "cost": it.score.cost / COCONUT}
        for it in skill.costliest
    ]
    overall = skill.overall
    return {
        "standard": skill.standard,
        "decisions": overall.decisions,
        "misses": overall.misses,
        "cost": overall.cost / COCONUT,
        "costliest": weakest,
        "raises": _raises(skill),
    }


def _raises(skill: Accuracy) -> dict[str, float]:
    return {"misses": skill.raises.misses, "cost": skill.raises.cost / COCONUT}


def _result(each: Breakdown) -> dict[str, object]:
    amounts = {"expected": each.expected, "mistakes": each.mistakes, "luck": each.luck, "luck_sd": each.swing}
    in_coconuts = {key: amount / COCONUT for key, amount in amounts.items()}
    return {"rounds": each.rounds, "net": to_number(each.net), **in_coconuts, "luckier_than": each.luckier_than}


def _count(count: Count) -> dict[str, float]:
    return {"trials": count.trials, "seen": count.seen, "expected": count.expected}
