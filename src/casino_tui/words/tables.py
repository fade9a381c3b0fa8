"""Naming a game as it was understood."""

from collections.abc import Mapping

from casino_tui.money import MAX_AMOUNT, format_amount
from casino_tui.settings import TableRules
from casino_tui.words.games import words_for


def summary(rules: TableRules) -> str:
    """The rules that decide how a game plays, in one sentence."""
    return words_for(rules).summary(rules)


def limits(rules: TableRules) -> str:
    most = "" if rules.max_bet == MAX_AMOUNT else f" to {format_amount(rules.max_bet)}"
    return f"bets from {format_amount(rules.min_bet)}{most}"


def written(changes: Mapping[str, str]) -> str:
    """As `--set` takes them."""
    return ", ".join(f"{key}={text}" for key, text in changes.items())


def edits_not_applied(rules: TableRules, edits: Mapping[str, str]) -> str:
    """A sentence, if these rules lack any of the edits that were saved for their table."""
    lacking = {key: text for key, text in edits.items() if rules.settings().get(key) != text}
    return f"Your saved edits to the {rules.name} table are not applied here: {written(lacking)}." if lacking else ""
