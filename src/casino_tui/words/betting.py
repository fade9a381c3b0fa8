"""What both games' tables say about making a bet, and about running out."""

from collections.abc import Mapping, Sequence

from casino_tui.money import Money, format_amount, format_coconuts
from casino_tui.settings import TableRules
from casino_tui.words.grammar import listed

NO_MORE_BETS = "No more bets: this round is in play."


def makes(bet: Money, added: Money) -> str:
    return f"{format_amount(bet)} + {format_amount(added)} makes a bet of {format_amount(bet + added)}."


def too_much(total: Money, most: Money) -> str:
    return f"That makes {format_amount(total)}, and your most is {format_amount(most)}. Press a to bet that."


def at_the_limit(bet: Money, rules: TableRules, upper: bool) -> str:
    if not upper:
        return f"The bet is at the table minimum of {format_amount(rules.min_bet)}."
    if bet >= rules.max_bet:
        return f"The bet is at the table maximum of {format_amount(rules.max_bet)}."
    return "You are all in."


def absent(reasons: Mapping[str, str]) -> str:
    names = list(reasons)
    return f"{listed(names)} {'sit' if names[1:] else 'sits'} out. {' '.join(dict.fromkeys(reasons.values()))}"


def run_out(names: Sequence[str], min_bet: Money) -> str:
    return f"{listed(names)} cannot cover the minimum of {format_amount(min_bet)}."


def too_little(worths: Mapping[str, Money], min_bet: Money) -> list[str]:
    """To say with a result, and not wait for the next round."""
    short = [name for name, worth in worths.items() if worth < min_bet]
    return [run_out(short, min_bet)] if short else []


def broke(worths: Mapping[str, Money], min_bet: Money) -> str:
    if len(worths) > 1:
        return f"Nobody can cover the minimum of {format_amount(min_bet)}."
    if left := sum(worths.values()):
        return f"{format_coconuts(left)} left, and the minimum is {format_amount(min_bet)}."
    return "That was your last coconut."
