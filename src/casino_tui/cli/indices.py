"""`casino-tui indices`: the counts at which a table's basic strategy changes."""

import csv
import json
import sys
from collections.abc import Sequence

import click
from rich.table import Table
from rich.text import Text

from casino_tui.blackjack.cards import RANKS
from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.tables import TableRequest
from casino_tui.cli.chosen import choose_table
from casino_tui.cli.counting import count_option, for_counting, top_option
from casino_tui.cli.options import json_option, table_options
from casino_tui.cli.printing import figures, show
from casino_tui.coach.counter import CardCounter
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.odds.counting.plays import IndexPlay
from casino_tui.odds.counting.ramp import usual_ramp
from casino_tui.odds.counting.systems import System
from casino_tui.words.blackjack import counting as words

_COLUMNS = ("hand", "upcard", "index", "at_or_above", "below", "gain")


@click.command()
@count_option
@top_option
@table_options
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@json_option
def indices(system: System, top: int | None, table: TableRequest, as_csv: bool, as_json: bool) -> None:
    """A count's index plays, worked out for a blackjack table."""
    if as_csv and as_json:
        raise Refused("Choose one of --csv and --json.")
    chosen = for_counting(choose_table(BLACKJACK, table))
    found = CardCounter(system, top).indices(chosen.rules)
    insurance = [found.insurance] if found.insurance else []
    if as_json:
        answer = {"insurance": found.insurance and found.insurance.index, "plays": list(map(play_row, found.plays))}
        click.echo(json.dumps({**answer, "count": system.key, "tags": system.tags, **chosen.json_keys()}))
    elif as_csv:
        writer = csv.DictWriter(sys.stdout, _COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(map(play_row, [*insurance, *found.plays]))
        sys.stdout.flush()
    else:
        about = f"{system.name}: {words.tags(system)}.\n{words.how_counted(system, chosen.rules.decks)}"
        whole = sum(play.gain for play in (*insurance, *CardCounter(system).indices(chosen.rules).plays))
        plays = _table(insurance, found.plays, whole, chosen.rules) if insurance or found.plays else "No index plays."
        show(chosen.heading("Indices"), about, plays, Text(_notes(system, chosen.rules), "dim"))


def play_row(play: IndexPlay) -> dict[str, object]:
    cells = (play.hand, RANKS[play.upcard - 1], play.index, play.at_or_above, play.below, round(play.gain, 10))
    return dict(zip(_COLUMNS, cells, strict=True))


def _table(insurance: Sequence[IndexPlay], plays: Sequence[IndexPlay], whole: float, rules: Rules) -> Table:
    """`whole` is what all the plays gain, listed or not."""
    table = figures("Hand", "Index", "At or above", "Below", "Gain", "So far", "Rank")
    so_far = 0.0
    for rank, play in enumerate((*insurance, *plays), 1 - len(insurance)):
        so_far += play.gain
        moves = (Text(move, "dim" if move is play.usual else "bold") for move in (play.at_or_above, play.below))
        gain = f"{play.gain * 1000 * rules.min_bet / COCONUT:,.2f}"
        share = f"{so_far / whole:.0%}" if whole else ""
        table.add_row(words.hand(play), words.signed(play.index), *moves, gain, share, str(rank or ""))
    return table


def _notes(system: System, rules: Rules) -> str:
    ramp = words.ramp_sentence(usual_ramp(rules, system), rules, system)
    notes = [f"Gain is what knowing a play adds to 1,000 rounds, in coconuts, with the usual ramp. {ramp}"]
    notes.append("So far is the share of what all the plays gain.")
    if rules.surrender:
        notes.append("Ask first whether to surrender. The other plays are for a hand that is not, or cannot be.")
    if rules.shuffle == "every-round":
        notes.append("This table shuffles every round, so counting gains next to nothing.")
    return "\n".join(notes)
