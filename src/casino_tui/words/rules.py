"""A table's rules page, whichever the game."""

from casino_tui.casino.games import GAMES
from casino_tui.money import MAX_AMOUNT, format_amount
from casino_tui.settings import TableRules
from casino_tui.words.games import words_for
from casino_tui.words.visit import table_blurb, table_name


def bet_limits(rules: TableRules) -> str:
    most = "and up" if rules.max_bet == MAX_AMOUNT else f"to {format_amount(rules.max_bet)}"
    return f"{format_amount(rules.min_bet)} {most}"


def edge_sentence(game: str, rules: TableRules) -> str:
    """The table's exact edge. The first time for some blackjack rules, this takes a moment."""
    house = GAMES[game].house_edge(rules)
    if house < 0:
        return f"Perfect play gains {-house:.2%} a round."
    return f"The house edge is {house:.2%} {words_for(rules).edge_of}."


def rules_aloud(game: str, rules: TableRules) -> list[str]:
    title = f"{game.capitalize()}, {table_name(game, rules)}. {table_blurb(game, rules)}"
    page = words_for(rules).rules_page(rules)
    return [title, edge_sentence(game, rules), *(f"{heading}. {text}" for heading, text in page)]
