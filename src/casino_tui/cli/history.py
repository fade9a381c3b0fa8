"""`casino-tui history`: every round, in the order played. It streams, so any length takes the same memory."""

import codecs
import csv
import json
import re
import sys
from collections.abc import Iterable
from typing import Any

import click

from casino_tui.cli.options import json_option
from casino_tui.cli.whose import player_option, record_of
from casino_tui.errors import Refused
from casino_tui.money import format_signed, to_number
from casino_tui.record.past import Past, every_round
from casino_tui.words.record.rounds import details, story, when

_COLUMNS = ("round", "time", "player", "game", "table", "stake", "net", "balance")
_DETAILS = ("outcome", "hands", "dealer", "moves", "dice", "bets")
_NOT_A_WORD = re.compile(r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I)


@click.command()
@player_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@json_option
def history(name: str | None, as_csv: bool, as_json: bool) -> None:
    """Every round or roll, in the order played."""
    if as_csv and as_json:
        raise Refused("Choose one of --csv and --json.")
    with record_of(name) as (database, player):
        (_csv if as_csv else _json if as_json else _lines)(player.name, enumerate(every_round(database, player.id), 1))
    sys.stdout.flush()  # Here click takes a closed pipe quietly. On the way out, Python would complain of it.


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date begin."""
    # Where a semicolon is the separator, it starts a new cell.
    return "'" * bool(_NOT_A_WORD.match(name)) + re.sub(r";(?=\W)", ";'", name)


def _row(number: int, past: Past) -> dict[str, Any]:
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


def _csv(name: str, rounds: Iterable[tuple[int, Past]]) -> None:
    # Bytes, so that neither the terminal's encoding nor Windows' line ends get into the file.
    out = codecs.getwriter("utf-8")(sys.stdout.buffer)
    if not name.isascii():
        out.write("\ufeff")  # Excel reads UTF-8 only after this mark. Other readers are better off without it.
    writer = csv.DictWriter(out, (*_COLUMNS, *_DETAILS))
    writer.writeheader()
    player = {"player": as_text(name)}
    writer.writerows(_row(*each) | player for each in rounds)


def _json(name: str, rounds: Iterable[tuple[int, Past]]) -> None:
    sys.stdout.write(f'{{"player": {json.dumps(name)}, "rounds": [')
    for number, past in rounds:
        sys.stdout.write(f"{',' * (number > 1)}\n{json.dumps(_row(number, past))}")
    sys.stdout.write("\n]}\n")


def _lines(name: str, rounds: Iterable[tuple[int, Past]]) -> None:
    number = 0
    for number, past in rounds:
        if number == 1:
            print(f"{'Round':>7}  {'When':<16}  {'Game':<9}  {'Table':<8}  {'Net':>8}  What happened")
        place, net = f"{past.stored.game:<9}  {past.rules.name:<8}", format_signed(past.stored.net)
        print(f"{number:>7}  {when(past):%Y-%m-%d %H:%M}  {place}  {net:>8}  {story(past)}")
    if not number:
        print(f"{name} has played no rounds yet.")
