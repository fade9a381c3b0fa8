"""The Lab's question as it is being set up, and the rows that change it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from casino_tui.casino.games import CRAPS, GAMES, AnyGame
from casino_tui.errors import Refused, quoted
from casino_tui.lab.experiment import (
    MAX_LENGTH,
    MAX_VISIT_LENGTH,
    MAX_VISITS,
    SLOW_LENGTH,
    VISIT_LENGTH,
    Experiment,
    Visits,
    check_count,
    fresh_seed,
    parse_count,
)
from casino_tui.lab.report import PLAYS_AN_HOUR
from casino_tui.money import COCONUT, Money, format_amount, format_coconuts, parse_amount
from casino_tui.odds.counting.ramp import Spread, parse_ramp
from casino_tui.settings import TableRules
from casino_tui.tui.lab.form_list import FormRow
from casino_tui.tui.lab.games import IN_LAB
from casino_tui.words.grammar import counted
from casino_tui.words.lab.answers import duration


@dataclass(frozen=True, slots=True)
class Form:
    game: AnyGame = CRAPS
    long_run: bool = False
    balance: Money = 500 * COCONUT
    length: int = VISIT_LENGTH
    stop_win: Money = 0
    """0 for none, as with `stop_loss` and `seed`."""
    stop_loss: Money = 0
    visits: int = 100_000
    plays: int = 100_000_000
    ramp: str = ""
    """As it is typed. Empty for the count's usual one."""
    seed: int = 0

    def experiment(self, rules: TableRules, strategies: tuple[Any, ...]) -> Experiment:
        if self.ramp:
            follows, ramp = IN_LAB[self.game.name].follows_ramp, parse_ramp(self.ramp)
            strategies = tuple(it.with_ramp(ramp) if follows(it) else it for it in strategies)
        seed = self.seed or fresh_seed()
        visits = Visits(self.visits, self.balance, self.stop_win or None, self.stop_loss or None)
        if self.long_run:
            return Experiment(rules, strategies, self.plays, seed=seed)
        return Experiment(rules, strategies, self.length, visits, seed)


def has_fast_path() -> bool:
    """Found without importing it: only the lab's own process loads Numba."""
    return find_spec("numba") is not None


def first_form() -> Form:
    return Form() if has_fast_path() else Form(visits=SLOW_LENGTH // VISIT_LENGTH, plays=SLOW_LENGTH)


def ramp_row(label: str, steps: tuple[str, ...]) -> FormRow:
    def shown(typed: str) -> str:
        if not typed:
            return "Usual"
        return f"Best for {typed}" if isinstance(parse_ramp(typed), Spread) else "Your own" if ":" in typed else typed

    about = "Type minimum bets: a spread (1-12), a list (1,2,4,8), or by count (0:1,2:8)."
    return FormRow("ramp", label, about, steps, shown, lambda typed: str(parse_ramp(typed)))


def rows(form: Form, play: str, table: str, strategy: str, has_ramp: bool) -> list[FormRow]:
    """`table` and `strategy` are how the rows that the form does not hold are shown."""
    question = "What one visit does to a balance, or the edge when the balance is bottomless."
    ramps = [ramp_row("Bet ramp", ("", "1", "1,2,4", "1,2,4,8,12", "1-8", "1-12", "1-16"))] if has_ramp else []
    seed = "Type a number to meet the same cards and dice again."
    return [
        FormRow(
            "game", "Game", "Each game has its own tables and strategies.", tuple(GAMES.values()), lambda it: it.title
        ),
        FormRow("table", "Table", "With your own changes to its rules. Press e to make some.", shown=lambda _: table),
        FormRow("strategy", "Strategy", "", shown=lambda _: strategy),
        *ramps,
        FormRow("long_run", "Question", question, (False, True), lambda long: "The long run" if long else "One visit"),
        *([_count("plays", play, MAX_LENGTH, range(4, 11))] if form.long_run else _visit_rows(play)),
        FormRow("seed", "Seed", seed, (0, 1), lambda seed: str(seed or "Fresh each time"), _or_none(_parse_seed)),
    ]


def _visit_rows(play: str) -> list[FormRow]:
    amounts = tuple(each * COCONUT for each in (50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000))

    def stop(key: str, label: str, way: str) -> FormRow:
        about = f"Leave once this far {way}. Type any amount, or 0 for no limit."
        return FormRow(
            key, label, about, (0, *amounts), lambda at: f"{format_amount(at)} {way}" if at else "None", _parse_stop
        )

    def parse_length(text: str) -> int:
        hours = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,2})?) ?h(?:ours?)?", text.strip().lower())
        length = round(float(hours[1]) * PLAYS_AN_HOUR) if hours else parse_count(text)
        return check_count(f"{play}s a visit", length, MAX_VISIT_LENGTH)

    return [
        FormRow(
            "balance",
            "Balance",
            "What each visit starts with. Type any amount.",
            amounts,
            format_coconuts,
            parse_amount,
        ),
        FormRow(
            "length",
            "Length",
            f"An hour is taken as {PLAYS_AN_HOUR} {play}s. Type a number of {play}s, or hours like 3h.",
            (50, 100, 200, 400, 800, 2000, 10_000),
            lambda length: f"{counted(length, play)}, {duration(length)}",
            parse_length,
        ),
        stop("stop_win", "Stop-win", "ahead"),
        stop("stop_loss", "Stop-loss", "behind"),
        _count("visits", "visit", MAX_VISITS, range(2, 8)),
    ]


def _count(key: str, noun: str, most: int, powers: range) -> FormRow:
    return FormRow(
        key,
        "Simulate",
        f"More {noun}s give a sharper answer, and you can stop at any time. Type a number, like 5m.",
        tuple(10**power for power in powers),
        lambda count: counted(count, noun),
        lambda text: check_count(f"{noun}s", parse_count(text), most),
    )


def _or_none(parse: Callable[[str], int]) -> Callable[[str], int]:
    return lambda text: 0 if text.strip().lower() in ("", "0", "none") else parse(text)


def _parse_seed(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text.strip()):
        raise Refused(f"{quoted(text)} is not a seed: type up to 18 digits, or 0 for a fresh one each time.")
    return int(text)


_parse_stop = _or_none(parse_amount)
