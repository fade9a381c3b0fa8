"""The bankroll page's question, and the rows that change it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from casino_tui.casino.preferences import ALL_INDICES
from casino_tui.errors import Refused, quoted
from casino_tui.lab.experiment import check_count, parse_count
from casino_tui.money import COCONUT, format_amount, parse_amount
from casino_tui.odds.counting.bankroll import parse_risk
from casino_tui.odds.counting.ramp import MAX_COUNT
from casino_tui.odds.counting.systems import SYSTEMS, parse_system
from casino_tui.practice.indices import parse_indices
from casino_tui.tui.lab.form import ramp_row
from casino_tui.tui.lab.form_list import FormRow
from casino_tui.words.blackjack.counting import signed
from casino_tui.words.grammar import counted
from casino_tui.words.lab.bankroll import FASTEST_PACE, MOST_HOURS, Plans

NEVER = -MAX_COUNT


@dataclass(frozen=True, kw_only=True)
class BankrollForm(Plans):
    table: str
    count: str
    indices: int
    ramp: str
    leave_below: int = NEVER


def bankroll_rows(tables: Iterable[str]) -> list[FormRow]:
    """Those that answer from the same run come first."""
    amounts = tuple(each * COCONUT for each in (500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000))
    sitting_out = "Watch without betting while the count is lower. Type any count."
    return [
        ramp_row("Ramp", ("1", "1-4", "1-8", "1-12", "1-16", "1-20")),
        FormRow("balance", "Bankroll", "All that you can lose. Type any amount.", amounts, format_amount, parse_amount),
        FormRow("leave_below", "Sit out", sitting_out, (NEVER, -3, -2, -1, 0, 1, 2, 3), _below, _parse_below),
        FormRow(
            "risk",
            "Risk",
            "The chance of ruin to find a bankroll for.",
            (0.01, 0.02, 0.05, 0.1, 0.25),
            lambda risk: f"{risk * 100:g}%",
            parse_risk,
        ),
        FormRow(
            "hours",
            "Trip",
            "The hours of play on one trip.",
            (4, 10, 20, 50, 100),
            lambda hours: counted(hours, "hour"),
            lambda typed: check_count("hours", parse_count(typed), MOST_HOURS),
        ),
        FormRow(
            "pace",
            "Pace",
            "Rounds an hour. A full table deals fewer than an empty one.",
            (60, 80, 100, 150, 200),
            lambda pace: f"{pace:,} an hour",
            lambda typed: check_count("rounds an hour", parse_count(typed), FASTEST_PACE),
        ),
        FormRow(
            "table", "Table", "Another table needs a run of its own. Press e to edit it.", tuple(tables), str.capitalize
        ),
        FormRow(
            "count",
            "Count",
            "Or type ten tags, from the ace to the ten.",
            tuple(SYSTEMS),
            lambda count: parse_system(count).name,
            lambda typed: parse_system(typed).key,
        ),
        FormRow(
            "indices",
            "Indices",
            "How many index plays you know, beside insurance.",
            (0, 6, 18, 30, ALL_INDICES),
            lambda top: "All" if top >= ALL_INDICES else f"Top {top}",
            parse_indices,
        ),
    ]


def _below(count: int) -> str:
    return "Never" if count == NEVER else f"Below {signed(count)}"


def _parse_below(typed: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", typed.strip()) or abs(int(typed)) >= MAX_COUNT:
        raise Refused(f"{quoted(typed)} is not a count to sit out below: type a whole number, like -1.")
    return int(typed)
