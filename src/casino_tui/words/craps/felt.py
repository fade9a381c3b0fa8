"""What the drawn craps table says, in the few lines that it has."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from casino_tui.craps.bets import BETS, GROUPS, NATURALS, group_step, title
from casino_tui.craps.moves import Command, Move, objection
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import Outcome
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import Call, View
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, MAX_TYPED, Money, format_amount, format_short_signed, format_signed, parse_amount
from casino_tui.words.amounts import won_or_lost
from casino_tui.words.craps import play as craps
from casino_tui.words.grammar import a_number, counted, listed

_ONE_LINE = 78
_GROUP_UNIT = 5
_CALLED = {Call.OFF: "off until you call them on", Call.ON: "on for every roll", Call.AUTO: "back to the table's rule"}


def rolled(view: View) -> str:
    """The roll in this view, which is from before the puck moved, and what it means."""
    assert view.dice
    total, meaning = sum(view.dice), ""
    if view.point:
        meaning = {7: f" A 7 came before the {view.point}.", view.point: " The point is made."}.get(total, "")
    elif total in view.rules.points:
        meaning = f" The point is {total}."
    elif "pass" in view.stakes:
        meaning = f" On a first roll, that {'wins' if total in NATURALS else 'loses'} the line."
    return f"Rolled {view.dice[0]} and {view.dice[1]}, making {total}.{meaning}"


def report(view: View, events: Sequence[Event], width: int, rows: int, cheer: str = "") -> list[tuple[str, Money]]:
    """What the roll in this view did, as fully as fits. Each line comes with the gain or loss that it tells of."""
    if view.others:
        return [(cheer + rolled(view), 0), (_company_report(events, width), 0)][:rows]
    outcomes = [event.outcome for event in events if event.outcome]
    net, after = sum(outcome.net for outcome in outcomes), events[-1].view
    head, placed = cheer + rolled(view), standing_orders(events)
    if (len(outcomes) > 1 or rows == 1) and any(outcome.decided for outcome in outcomes):
        totalled = f"{head} {won_or_lost(net)}."
        head = totalled if len(totalled) <= width else f"{cheer}Rolled {sum(view.dice or ())}. {won_or_lost(net)}."
    if rows == 1:
        return [(head, net)]
    won, lost = [it for it in outcomes if it.net > 0], [it for it in outcomes if it.net < 0]
    each = " ".join([*map(craps.result, outcomes), placed]).strip() or next_step(after)
    if len(told := textwrap.wrap(each, width)) < rows:
        return [(head, net), *((line, 0) for line in told)]
    sides = [(word, side) for word, side in (("Won", won), ("Lost", lost)) if side]
    if len(sides) + bool(placed) < rows:
        lines = [(_listed(word, side, width), side[0].net) for word, side in sides]
        return [(head, net), *lines, (placed, 0)] if placed else [(head, net), *lines]
    room = (width - len(placed)) // max(len(sides), 1) - 1
    summary = " ".join([*(_listed(word, side, room) for word, side in sides), placed]).strip()
    return [(head, net), (summary if len(summary) <= width else placed, 0)]


def _company_report(events: Sequence[Event], width: int) -> str:
    """What each player won or lost, and where the dice go."""
    after, nets = events[-1].view, Counter[int]()
    for event in events:
        if event.outcome and event.outcome.decided:
            nets[event.seat] += event.outcome.net
    dice_pass = any(event.kind is Kind.SHOOTER for event in events)
    lines = []
    for letters in (MAX_TYPED, 8, 3):
        names = [seat.name[:letters].strip() for seat in after.seats]
        told = [f"{names[seat]} {format_short_signed(net, 6) if net else 'even'}" for seat, net in sorted(nets.items())]
        results = f"{', '.join(told)}." if told else ""
        passed = f"The dice pass to {names[after.shooter]}." if dice_pass else ""
        placed = "New bets are up." if standing_orders(events) else ""
        lines += [" ".join(filter(None, parts)) for parts in ((results, passed, placed), (results, passed))]
    return next((line for line in lines if cell_len(line) <= width), results) or next_step(after)


def shooter(rolls: int) -> str:
    """How long the dice have been in the same hands."""
    return f"This shooter: {counted(rolls, 'roll')}" if rolls else "New shooter"


def joined(view: View) -> str:
    return f"{view.seats[-1].name} joins the table. Press the comma for the next player to bet."


def standing_orders(events: Sequence[Event]) -> str:
    """The bets that went up by themselves after a roll."""
    placed = [event for event in events if event.kind is Kind.BET]
    line = sum(event.amount for event in placed if event.bet == "pass")
    odds = sum(event.amount for event in placed if event.bet and BETS[event.bet].flat)
    if line and odds:
        return f"A new {format_amount(line)} is on the line, and {format_amount(odds)} on odds."
    if odds:
        return f"Your odds of {format_amount(odds)} are up."
    return f"A new {format_amount(line)} is on the line." if line else ""


def line_bet_made(view: View) -> str:
    return f"A bet of {format_amount(view.rules.min_bet)} is on the pass line (v changes that). Arrows lead to others."


def seen_on_felt(events: Sequence[Event]) -> bool:
    """Whether the chips themselves say all that there is to say of these events."""
    return len(events) <= 1 and all(event.kind in (Kind.BET, Kind.CALL) and not event.notice for event in events)


def group_question(rules: Rules) -> str:
    units = ceil(rules.min_bet / (_GROUP_UNIT * COCONUT))
    return f"Make {listed([f'{units * group_step(group)} {group}' for group in GROUPS], 'or')}:"


def parse_group(text: str) -> tuple[str, Money]:
    """Read 44 inside, inside 44 or 44i."""
    for word in re.findall("[a-z]+", text := text[:MAX_TYPED].lower()):
        for group in GROUPS:
            if group.startswith(word) and (total := text.replace(word, "", 1).strip()):
                return group, 0 if total == "0" else parse_amount(total)
    raise Refused(f"Give a total and a group, as in 44 inside. The groups are {listed(list(GROUPS))}.")


def changes(events: Sequence[Event]) -> str:
    """What the player has just done to the bets, in one line."""
    if any(event.kind is Kind.TURN for event in events):
        return f"{events[-1].view.name} bets now."
    moved = [event for event in events if event.kind in (Kind.BET, Kind.TAKE, Kind.CALL)]
    told = " ".join(filter(None, map(craps.tell, moved)))
    if len(moved) <= 1 or len(told) <= _ONE_LINE:
        return told
    if all(event.kind is Kind.CALL for event in moved):
        return f"{counted(len(moved), 'bet')} are {_CALLED[moved[-1].view.call(moved[-1].bet or '')]}."
    total = sum(event.amount for event in moved)
    if not total:
        return f"You change {counted(len(moved), 'spot')}."
    verb = f"add {format_amount(total)} to" if total >= 0 else f"take down {format_amount(-total)} from"
    return f"You {verb} {counted(len(moved), 'spot')}."


def next_step(view: View) -> str:
    """Enough for a newcomer to play the line and odds. It never says again what the point is."""
    if not view.stakes:
        start = "A come bet" if view.point else "The pass line"
        return f"Arrows move, Space drops a chip, Enter rolls. {start} is a good start."
    if "pass" not in view.stakes:
        return "Press o to add odds, the one bet with no house edge." if _odds_untried(view) else "Enter rolls."
    if not view.point:
        if view.rules.crapless:
            return "First roll: 7 wins, and any other number is the point."
        return "First roll: 7 or 11 wins; 2, 3 or 12 loses; any other number is the point."
    race = f"Roll {a_number(view.point)} before a 7 to win."
    return f"{race} Press o to add odds: no house edge." if _odds_untried(view) else race


def _odds_untried(view: View) -> bool:
    has_odds = any(BETS[name].flat for name in view.stakes)
    return view.full and not has_odds and objection(view, Command(Move.MAX_ODDS)) is None


def _listed(word: str, outcomes: Sequence[Outcome], width: int) -> str:
    """Each bet, the largest first, or only how many there are."""
    named = [f"{title(it.name)} {format_signed(it.net)}" for it in sorted(outcomes, key=lambda it: -abs(it.net))]
    start = f"{word} {format_amount(abs(sum(it.net for it in outcomes)))}"
    line = f"{start}: {', '.join(named)}."
    return line if len(line) <= width else f"{start} on {counted(len(named), 'bet')}."
