"""What the drawn craps table says, in the few lines that it has."""

import textwrap
from collections.abc import Sequence

from casino_tui.craps.bets import title
from casino_tui.craps.moves import Command, Move, objection
from casino_tui.craps.settle import Outcome
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.money import Money, format_amount, format_signed
from casino_tui.table import Phase
from casino_tui.words.amounts import won_or_lost
from casino_tui.words.craps import play as craps
from casino_tui.words.grammar import counted

_ONE_LINE = 78


def report(rolled: View, events: Sequence[Event], width: int, rows: int) -> list[tuple[str, Money]]:
    """What a roll did, as fully as fits. Each line comes with the gain or loss that it tells of."""
    assert rolled.dice
    outcomes = [event.outcome for event in events if event.outcome]
    net = sum(outcome.net for outcome in outcomes)
    head = craps.rolled(rolled.dice, rolled.point)
    if any(outcome.decided for outcome in outcomes):
        head += f" {won_or_lost(net)}."
    if events[-1].view.phase is Phase.LEFT:
        return [(head, net), ("That leaves too little to play here.", 0)]
    told = textwrap.wrap(" ".join(map(craps.result, outcomes)) or next_step(events[-1].view), width)
    won, lost = [it for it in outcomes if it.net > 0], [it for it in outcomes if it.net < 0]
    if len(told) < rows or not (won or lost):
        return [(head, net), *((line, 0) for line in told)][-rows:]
    if won and lost and rows < 3:
        gains = _listed("Won", won, width // 2)
        return [(head, net), (f"{gains} {_listed('Lost', lost, width - len(gains) - 1)}", 0)]
    sides = (("Won", won), ("Lost", lost))
    return [(head, net), *((_listed(word, side, width), side[0].net) for word, side in sides if side)]


def changes(events: Sequence[Event]) -> str:
    """What the player has just done to the bets, in one line."""
    moved = [event for event in events if event.kind in (Kind.BET, Kind.TAKE, Kind.CALL)]
    told = " ".join(filter(None, map(craps.tell, moved)))
    if len(moved) <= 1 or len(told) <= _ONE_LINE:
        return told
    total = sum(event.amount for event in moved)
    verb = f"add {format_amount(total)} to" if total >= 0 else f"take down {format_amount(-total)} from"
    return f"You {verb} {counted(len(moved), 'spot')}."


def next_step(view: View) -> str:
    """Enough for a newcomer to play the line and odds."""
    if not view.stakes and not view.point:
        return "Arrows move, Space drops a chip, Enter rolls. The pass line is a good start."
    if objection(view, Command(Move.MAX_ODDS)) is None:
        return "Press o to add odds, the one bet with no house edge."
    return craps.situation(view)


def _listed(word: str, outcomes: Sequence[Outcome], width: int) -> str:
    """The largest first, and a count of those that do not fit."""
    named = [f"{title(it.name)} {format_signed(it.net)}" for it in sorted(outcomes, key=lambda it: -abs(it.net))]
    start = f"{word} {format_amount(abs(sum(it.net for it in outcomes)))}"
    for count in range(len(named), 0, -1):
        more = f" and {len(named) - count} more" if count < len(named) else ""
        if len(line := f"{start}: {', '.join(named[:count])}{more}.") <= width:
            return line
    return f"{start} on {counted(len(named), 'bet')}."
