"""What the felt says while a system plays on it, or proposes its bets."""

from collections.abc import Iterable, Sequence

from casino_tui.craps.bets import title
from casino_tui.craps.moves import Command, Move
from casino_tui.money import format_amount
from casino_tui.words.grammar import counted

STUCK = "The system cannot pay for its next bet. Press r to start again."
PRACTICE = "These are practice coconuts. No system changes the house edge of any bet."


def change(command: Command) -> str:
    """One of a system's orders: Place 6 to 30."""
    name = title(command.bet or "pass")
    if command.move is not Move.MAKE:
        return f"{name} {command.move}"
    return f"{name} to {format_amount(command.amount)}" if command.amount else f"{name} down"


def by_rule(orders: Iterable[tuple[Command, str]]) -> list[tuple[str, str]]:
    """A heading for each rule that fired, with what it changed and then the rule's own words."""
    changes: dict[str, list[str]] = {}
    for command, rule in orders:
        changes.setdefault(rule, []).append(change(command))
    sections = []
    for rule, made in changes.items():
        heading, _, wording = rule.partition(": ")
        sections.append((heading.capitalize(), f"{', '.join(made)}{f' ({wording})' if wording else ''}"))
    return sections or [("", "No rule changes a bet before this roll.")]


def proposals(system: str, commands: Sequence[Command]) -> list[str]:
    """The same proposal in fewer and fewer words."""
    accept = "Press . to accept."
    return [
        f"{system}: {', '.join(map(change, commands))}. {accept}",
        f"{system} has {counted(len(commands), 'change')}, marked ? on the felt. {accept}",
    ]
