"""Naming a game as it was understood."""

from collections.abc import Mapping

from casino_tui.blackjack import rules as blackjack
from casino_tui.craps import rules as craps
from casino_tui.money import MAX_AMOUNT, format_amount
from casino_tui.settings import TableRules
from casino_tui.words.blackjack.rules import summary as blackjack_summary
from casino_tui.words.grammar import listed


def summary(rules: TableRules) -> str:
    """The rules that decide how a game plays, in one sentence."""
    if isinstance(rules, blackjack.Rules):
        return blackjack_summary(rules)
    assert isinstance(rules, craps.Rules)
    kind = "Crapless" if rules.crapless else "Craps"
    if rules.layout == "pass-line":
        return f"{kind} with the pass line only."
    vig = "on a win" if rules.vig == "on-win" else "up front"
    parts = [f"{rules.odds}x odds", f"a field 12 paying {rules.field_12} to 1", f"vig {vig}"]
    if rules.put_bets:
        parts.append("put bets")
    if not rules.hardways_on_come_out:
        parts.append("hardways off on a come-out")
    return f"{kind} with {listed(parts)}."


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
