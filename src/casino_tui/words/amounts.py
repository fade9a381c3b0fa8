"""What both games say about a player's coconuts."""

from casino_tui.money import Money, format_amount, format_coconuts


def has(name: str, balance: Money) -> str:
    return f"{name} has {format_coconuts(balance)}."


def won_or_lost(net: Money) -> str:
    """You win 15, You lose 10 or You break even."""
    return f"You {'win' if net > 0 else 'lose'} {format_amount(abs(net))}" if net else "You break even"


def up_or_down(net: Money) -> str:
    return f"{'up' if net > 0 else 'down'} {format_amount(abs(net))}" if net else "even"
