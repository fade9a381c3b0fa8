"""A craps strategy file in words: how it was read, and which of its rules did nothing."""

from casino_tui.craps.rules import MAX_ODDS, Rules
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.strategy import Change, CrapsStrategy, Timing
from casino_tui.lab.craps.wagers import Progression
from casino_tui.money import COCONUT, format_amount, format_coconuts
from casino_tui.words.grammar import counted, listed

MAX_QUOTED = 600
"""Rules are read back up to about this many characters, and the rest are counted."""

_TIMING = {Timing.ALWAYS: "", Timing.COME_OUT: " on the come-out", Timing.POINT_ON: " while the point is on"}


def system_notes(strategy: CrapsStrategy, rules: Rules, fired: int) -> list[str]:
    """How the file was read, and then any warnings."""
    uneven = program_for(strategy, rules).uneven.items()
    rounding = (f"Wins of {bet} round down: {format_amount(amount)} pays in full." for bet, amount in uneven)
    return [reading(strategy, rules), *rounding, *never_fired(strategy, fired)]


def reading(strategy: CrapsStrategy, rules: Rules) -> str:
    """One sentence, with the amounts as they come out at this table."""
    alike: dict[str, list[str]] = {}
    for progression in program_for(strategy, rules).progressions:
        alike.setdefault(_terms(progression), []).append(progression.wager.on)
    parts = [f"bet {listed(names)} {terms}" for terms, names in alike.items()]
    for number, rule in enumerate(strategy.rules, 1):
        if sum(map(len, parts)) > MAX_QUOTED:
            parts.append(f"and {counted(len(strategy.rules) - number + 1, 'more rule')}")
            break
        parts.append(f"({number}) {rule.text}")
    if strategy.risk:
        parts.append(f"no bet may put a shooter's risk above {strategy.risk:,}")
    if strategy.minimum and strategy.minimum * COCONUT != rules.min_bet:
        minimums = f"from a minimum of {strategy.minimum:,} to one of {format_amount(rules.min_bet)}"
        parts.append(f"amounts are scaled {minimums}, and rounded up to pay in full")
    return f"Read as: {'; '.join(parts)}."


def never_fired(strategy: CrapsStrategy, fired: int) -> list[str]:
    """A warning for each bet or rule that changed nothing in the whole run."""
    warnings = [f"The {wager.on} bet was never made." for wager in strategy.wagers]
    for number, rule in enumerate(strategy.rules, 1):
        line = f", on line {rule.line}," if rule.line else ""
        warnings.append(f"Rule {number}{line} never fired: {rule.name or rule.text}.")
    return [warning for bit, warning in enumerate(warnings) if not fired >> bit & 1]


def _terms(progression: Progression) -> str:
    wager = progression.wager
    terms = [f"for {format_amount(progression.amounts[0])}{_TIMING[wager.when]}"]
    if wager.skip_point:
        terms.append("but not on the point")
    if wager.at_most:
        terms.append(f"up to {wager.at_most} at once")
    if wager.odds:
        terms.append("with full odds" if wager.odds == MAX_ODDS else f"with up to {wager.odds}x odds")
    if len(progression.amounts) > 1:
        terms += [
            f"after a win {_change(progression, wager.after_win)}",
            f"after a loss {_change(progression, wager.after_loss)}",
        ]
        terms.append(f"never above {format_amount(max(progression.amounts))}")
    return ", ".join(terms)


def _change(progression: Progression, change: Change) -> str:
    by = format_coconuts(progression.by)
    of_list = " (by is an amount, not places in the list)" if len(progression.sizes) > 1 else ""
    return {
        Change.RESET: f"back to {format_amount(progression.amounts[0])}",
        Change.SAME: "the same",
        Change.PRESS: f"{by} more{of_list}",
        Change.REGRESS: f"{by} less{of_list}",
        Change.DOUBLE: "doubled",
        Change.PROGRESS: f"the next of {listed([format_amount(size) for size in progression.sizes])}, and round again",
    }[change]
