"""What is said under the felt."""

from contextlib import suppress
from itertools import dropwhile
from typing import TypeAlias

from casino_tui.craps.bets import title
from casino_tui.craps.moves import Command
from casino_tui.craps.state import Event
from casino_tui.craps.view import View
from casino_tui.errors import Refused
from casino_tui.money import format_amount, parse_amount
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.messages import result_line
from casino_tui.tui.common.window import MIN_SIZE
from casino_tui.tui.craps.dice import last_roll
from casino_tui.tui.table.screen import TableScreen
from casino_tui.words.craps import felt as words

CrapsTable: TypeAlias = TableScreen[View, Command, Event]


def roll_report(table: CrapsTable, rows: int = 1) -> list[Span]:
    """What the last command did to the bets, if it rolled."""
    if not (rolled := last_roll(table.shown)):
        return []
    width = max(table.app.size.width, MIN_SIZE.width) - 2
    lines = words.report(rolled, table.shown.events, width, rows, table.cheer)
    return [result_line(text, net) for text, net in lines]


def after_command(
    table: CrapsTable, card: tuple[str, str] | None, advice: Span | None, cursor_moved: bool
) -> list[Span]:
    """`card` is the spot's, if the window has no other room for it. The cursor may have moved since."""
    if cursor_moved and card and not table.broke:
        first = Span(card[0], "gold bold")
        return table.fitting([first, advice or Span(card[1], "soft")], [first, Span(card[1], "soft")], [first])
    remarks = table.panel.remarks()
    if lines := roll_report(table, table.message_rows() - len(remarks)):
        return [lines[0], advice] if advice and cursor_moved and not remarks else lines + remarks
    if table.sitting.resumed:
        first = Span("Your bets are as you left them.")
    elif card and words.seen_on_felt(table.shown.events):
        first = Span(card[0], "gold bold")
    else:
        first = Span(words.changes(table.shown.events))
    return table.fitting([first, advice or Span(words.next_step(table.view), "soft")], [first])


def more_keys(table: CrapsTable) -> list[Span]:
    """The keys that come after / on the action bar, which has no room for them."""
    later = dropwhile(lambda hint: hint.key != "slash", table.key_hints)
    keys = [f"{hint.written} {hint.label}" for hint in later if not hint.way_out][1:]
    jump = Span("A letter jumps to its spot, and again to the next. Esc closes this list.", "gold")
    return table.fitting(*([jump, Span(" · ".join(keys[:count]))] for count in range(len(keys), 0, -1)))


def typed_total(table: CrapsTable, spot: str) -> list[Span]:
    """What the amount that is being added makes."""
    with suppress(Refused):
        if typed := table.typed_bet:
            total = table.view.amount(spot) + parse_amount(typed)
            return [Span(f"That makes {format_amount(total)} on {title(spot)}.", "gold bold")]
    return []
