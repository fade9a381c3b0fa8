"""`casino-tui history`: every round, in the order played. It streams, so any length takes the same memory."""

import codecs
import csv
import json
import re
import sys
from collections.abc import Iterator
from functools import lru_cache, singledispatch

import click

from casino_tui.blackjack.rules import Rules
from casino_tui.casino import preferences
from casino_tui.casino.preferences import Preferences
from casino_tui.cli.options import json_option
from casino_tui.cli.player_record import player_option, with_record_of
from casino_tui.coach.standard import Standard
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, format_signed, to_number
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.record.findings import grade_past
from casino_tui.record.past import Past, PastBlackjack, every_round
from casino_tui.store.database import Database
from casino_tui.store.players import Player
from casino_tui.store.rounds import settings_played
from casino_tui.words.blackjack.advice import recorded
from casino_tui.words.record.report import unreadable
from casino_tui.words.record.rounds import details, story, when

_COLUMNS = ("round", "time", "player", "game", "table", "stake", "net", "balance")
_DETAILS = ("outcome", "hands", "dealer", "moves", "dice", "bets")
_COACHING = ("rules", "running_count", "true_count", "best", "cost", "perfect", "perfect_cost", "standard", "system")
_NOT_A_WORD = re.compile(r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I)


class _Readable:
    """Each round with its number. One that cannot be read keeps its number, and is skipped and counted."""

    def __init__(self, rounds: Iterator[Past | None]) -> None:
        self._rounds = rounds
        self.skipped = 0

    def __iter__(self) -> Iterator[tuple[int, Past]]:
        for number, past in enumerate(self._rounds, 1):
            if past:
                yield number, past
            else:
                self.skipped += 1


@click.command()
@player_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@json_option
def history(name: str | None, as_csv: bool, as_json: bool) -> None:
    """Every round or roll, in the order played."""
    if as_csv and as_json:
        raise Refused("Choose one of --csv and --json.")

    def job(database: Database, player: Player) -> int:
        rounds = _Readable(every_round(database, player.id))
        if as_csv:
            _csv(player.name, rounds, preferences.load(database, player.id), settings_played(database, player.id))
        else:
            (_json if as_json else _lines)(player.name, rounds)
        return rounds.skipped

    if skipped := with_record_of(name, job):
        click.echo(unreadable(skipped), err=as_csv or as_json)


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date begin."""
    # Where a semicolon is the separator, it starts a new cell.
    text = re.sub(r";(?=\W)", ";'", name)
    return f"'{text}" if _NOT_A_WORD.match(name) else text


def _row(number: int, past: Past) -> dict[str, object]:
    stored = past.stored
    return {
        "round": number,
        "time": when(past).isoformat(" ", "seconds"),
        "game": stored.game,
        "table": past.rules.name,
        "stake": to_number(stored.stake),
        "net": to_number(stored.net),
        "balance": to_number(stored.balance),
    } | details(past)


@lru_cache(32)
def _game(rules: Rules) -> str:
    """The rule string, and the unusual settings that it has no word for."""
    said, settings = rules.read_rule_string(rules.rule_string), rules.settings()
    unsaid = [f"{each.key}={settings[each.key]}" for each in rules.unusual if said[each.key] != settings[each.key]]
    return " ".join([rules.rule_string, *unsaid])


@singledispatch
def _coaching(past: Past, chosen: Preferences) -> dict[str, object]:
    """The columns that only a game with decisions fills."""
    return {}


@_coaching.register
def _blackjack_coaching(past: PastBlackjack, chosen: Preferences) -> dict[str, object]:
    """The count before the deal, and what the player's standard and perfect play said of each decision."""
    system, unseen = chosen.counter.system, past.steps[0][0].unseen
    decisions = grade_past(past, chosen.counter).decisions

    def judged(standard: Standard) -> tuple[str, float]:
        verdicts = [decision.verdicts[standard] for decision in decisions]
        best = (recorded(decision.view, decision.verdicts[standard].best) for decision in decisions)
        return " | ".join(best), round(sum(it.cost for it in verdicts) / COCONUT, 4)

    counts: tuple[object, object] = ("", "")
    if not why_no_counting(past.rules):
        counts = f"{system.running_count(unseen, past.rules.decks):g}", system.count(unseen) if system.balanced else ""
    cells = (_game(past.rules), *counts, *judged(chosen.held_to), *judged(Standard.PERFECT))
    return dict(zip(_COACHING, (*cells, chosen.standard, as_text(system.key)), strict=True))


def _csv(name: str, rounds: _Readable, chosen: Preferences, settings: list[str]) -> None:
    # Bytes, so that neither the terminal's encoding nor Windows' line ends get into the file.
    out = codecs.getwriter("utf-8")(sys.stdout.buffer)
    if not all(f"{name}{each}".isascii() for each in settings):  # The settings hold each table's name.
        out.write("\ufeff")  # Excel reads UTF-8 only after this mark. Other readers are better off without it.
    writer = csv.DictWriter(out, (*_COLUMNS, *_DETAILS, *_COACHING))
    writer.writeheader()
    for number, past in rounds:
        names = {"player": as_text(name), "table": as_text(past.rules.name)}
        writer.writerow(_row(number, past) | names | _coaching(past, chosen))


def _json(name: str, rounds: _Readable) -> None:
    sys.stdout.write(f'{{"player": {json.dumps(name)}, "rounds": [')
    comma = ""
    for number, past in rounds:
        sys.stdout.write(f"{comma}\n{json.dumps(_row(number, past))}")
        comma = ","
    sys.stdout.write(f'\n], "unreadable": {rounds.skipped}}}\n')


def _lines(name: str, rounds: _Readable) -> None:
    begun = False
    for number, past in rounds:
        if not begun:
            begun = True
            print(f"{'Round':>7}  {'When':<16}  {'Game':<9}  {'Table':<8}  {'Net':>8}  What happened")
        place, net = f"{past.stored.game:<9}  {past.rules.name:<8}", format_signed(past.stored.net)
        print(f"{number:>7}  {when(past):%Y-%m-%d %H:%M}  {place}  {net:>8}  {story(past)}")
    if not begun and not rounds.skipped:
        print(f"{name} has played no rounds yet.")
