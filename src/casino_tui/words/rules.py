"""A table's rules page, whichever the game."""

from casino_tui.blackjack.rules import Rules as BlackjackRules
from casino_tui.craps.rules import Rules as CrapsRules
from casino_tui.money import MAX_AMOUNT, format_amount
from casino_tui.odds.craps import edge
from casino_tui.odds.edge import house_edge
from casino_tui.settings import TableRules
from casino_tui.words.blackjack import rules as blackjack_rules
from casino_tui.words.craps import rules as craps_rules
from casino_tui.words.visit import table_blurb, table_name


def rules_page(game: str, rules: TableRules) -> list[tuple[str, str]]:
    """Headings and paragraphs."""
    if isinstance(rules, BlackjackRules):
        return blackjack_rules.rules_page(rules)
    assert isinstance(rules, CrapsRules)
    return craps_rules.rules_page(rules)


def bet_limits(rules: TableRules) -> str:
    most = "and up" if rules.max_bet == MAX_AMOUNT else f"to {format_amount(rules.max_bet)}"
    return f"{format_amount(rules.min_bet)} {most}"


def edge_sentence(game: str, rules: TableRules) -> str:
    """The table's exact edge. The first time for some blackjack rules, this takes a moment."""
    if isinstance(rules, CrapsRules):
        return f"The house edge on the pass line is {float(edge(rules, 'pass')):.2%}."
    assert isinstance(rules, BlackjackRules)
    house = house_edge(rules)
    return (
        f"Perfect play gains {-house:.2%} a round." if house < 0 else f"The house edge is {house:.2%} with best play."
    )


def rules_aloud(game: str, rules: TableRules) -> list[str]:
    title = f"{game.capitalize()}, {table_name(game, rules)}. {table_blurb(game, rules)}"
    return [title, edge_sentence(game, rules), *(f"{heading}. {text}" for heading, text in rules_page(game, rules))]
