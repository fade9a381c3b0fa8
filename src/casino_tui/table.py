"""What both games' tables have in common: the phases of a round, and the rules of the opening bet."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Protocol

from casino_tui.errors import Refused
from casino_tui.money import Money, format_amount, format_coconuts
from casino_tui.settings import TableRules


class Phase(StrEnum):
    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    SETTLED = "settled"
    LEFT = "left"


def check_in_hand(balance: Money, added: Money) -> None:
    if added > balance:
        raise Refused(f"That needs {format_amount(added)} more, and you have {format_coconuts(balance)} in hand.")


def check_maximum(rules: TableRules, bet: Money) -> None:
    if bet > rules.max_bet:
        raise Refused(f"That makes {format_amount(bet)}, and the table maximum is {format_amount(rules.max_bet)}.")


def too_poor(rules: TableRules, name: str, balance: Money) -> str:
    return f"{name} has {format_coconuts(balance)}, and the table minimum is {format_amount(rules.min_bet)}."


class _WithReason(Protocol):
    @property
    def reason(self) -> str: ...


def why_sent_away(events: Iterable[_WithReason]) -> str:
    """The reason that one of these events gives, if any does."""
    return next((event.reason for event in events if event.reason), "")
