"""A table's rules page, whichever the game."""

from typing import Any

from casino_tui.money import format_short
from casino_tui.odds.craps import edge
from casino_tui.odds.edge import house_edge
from casino_tui.words.blackjack import rules as blackjack_rules
from casino_tui.words.craps import rules as craps_rules
from casino_tui.words.visit import table_blurb, table_name


def rules_page(game: str, rules: Any) -> list[tuple[str, str]]:
    """Headings and paragraphs."""
    return (blackjack_rules if game == "blackjack" else craps_rules).rules_page(rules)  # type: ignore[no-any-return]


def bet_limits(rules: Any) -> str:
    """In 16 characters at most."""
    return f"{format_short(rules.min_bet, 6)} to {format_short(rules.max_bet, 6)}"


def edge_sentence(game: str, rules: Any) -> str:
    """The table's exact edge. The first time for some blackjack rules, this takes a moment."""
    if game == "craps":
        return f"The house edge on the pass line is {float(edge(rules, 'pass')):.2%}."
    house = house_edge(rules)
    return (
        f"Perfect play gains {-house:.2%} a round." if house < 0 else f"The house edge is {house:.2%} with best play."
    )


def rules_aloud(game: str, rules: Any) -> list[str]:
    title = f"{game.capitalize()}, {table_name(game, rules)}. {table_blurb(game, rules)}"
    return [title, edge_sentence(game, rules), *(f"{heading}. {text}" for heading, text in rules_page(game, rules))]
