"""What is said of a table, whichever its game."""

from collections.abc import Mapping

from casino_tui.casino.games import game_of
from casino_tui.casino.tables import about, edits
from casino_tui.money import MAX_AMOUNT, format_amount
from casino_tui.settings import TableRules
from casino_tui.words.games import words_for
from casino_tui.words.grammar import counted


def table_name(rules: TableRules) -> str:
    return f"{rules.name.capitalize()} table{' (edited)' if edits(rules) else ''}"


def table_blurb(rules: TableRules) -> str:
    if changed := edits(rules):
        return f"Your own version, with {counted(len(changed), 'setting')} changed."
    return about(game_of(rules), rules.name) or "A table of your own."


def summary(rules: TableRules) -> str:
    """The rules that decide how a game plays, in one sentence."""
    return words_for(rules).summary(rules)


def limits(rules: TableRules) -> str:
    most = "" if rules.max_bet == MAX_AMOUNT else f" to {format_amount(rules.max_bet)}"
    return f"bets from {format_amount(rules.min_bet)}{most}"


def bet_limits(rules: TableRules) -> str:
    most = "and up" if rules.max_bet == MAX_AMOUNT else f"to {format_amount(rules.max_bet)}"
    return f"{format_amount(rules.min_bet)} {most}"


def edge_sentence(rules: TableRules) -> str:
    """The table's exact edge. The first time for some blackjack rules, this takes a moment."""
    house = game_of(rules).house_edge(rules)
    if house < 0:
        return f"Perfect play gains {-house:.2%} a round."
    return f"The house edge is {house:.2%} {words_for(rules).edge_of}."


def rules_aloud(rules: TableRules) -> list[str]:
    title = f"{game_of(rules).title}, {table_name(rules)}. {table_blurb(rules)}"
    page = words_for(rules).rules_page(rules)
    return [title, edge_sentence(rules), *(f"{heading}. {text}" for heading, text in page)]


def written(changes: Mapping[str, str]) -> str:
    """As `--set` takes them."""
    return ", ".join(f"{key}={text}" for key, text in changes.items())


def edits_not_applied(rules: TableRules, edits: Mapping[str, str]) -> str:
    """A sentence, if these rules lack any of the edits that were saved for their table."""
    lacking = {key: text for key, text in edits.items() if rules.settings().get(key) != text}
    return f"Your saved edits to the {rules.name} table are not applied here: {written(lacking)}." if lacking else ""
