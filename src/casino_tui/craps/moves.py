"""What a player may do. One check answers both "may I?" and "do it"."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from casino_tui.craps.bets import BETS, GROUPS, ODDS_BEHIND, TRAVELLED_FROM, group_step, group_units, title
from casino_tui.craps.limits import (
    added,
    called,
    check_whole,
    least,
    made,
    most,
    why_bare,
    why_closed,
    why_locked,
)
from casino_tui.craps.names import parse_target
from casino_tui.craps.payout import rounded_up, unit
from casino_tui.craps.view import Call, Changes, Stake, View, works
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount
from casino_tui.table import Phase


class Move(StrEnum):
    BET = "bet"
    TAKE = "take"
    """All of a bet, or with an amount, part of it."""
    ROLL = "roll"
    CLEAR = "clear"
    """Back to the minimum; at a full table, down with every bet that may come down."""
    REPEAT = "repeat"
    """The last bet and a roll; at a full table, the last bets back up and no roll."""
    OFF = "off"
    ON = "on"
    AUTO = "auto"
    MAX_ODDS = "max-odds"
    PRESS = "press"
    UNDO = "undo"
    INSIDE = "inside"
    ACROSS = "across"
    MAKE = "make"
    """A bet brought up or down to an amount."""
    POWER = "power"
    """A bet's last win added to it."""
    LAYOUT = "layout"
    """The bets as they first were for the last shooter."""
    NEXT = "next"
    """The next player bets."""


@dataclass(frozen=True, slots=True)
class Command:
    move: Move
    bet: str | None = None
    """The spot, or a group. `max-odds` takes a flat bet or its odds. With none, it and the calls go for all."""
    amount: Money | None = None
    """What `bet` adds, `take` removes or `make` leaves, or the chip that `inside` and `across` put on each number."""
    seat: int | None = None
    """Whose bet it is, if not that of the player whose turn it is."""


_PASS_LINE_MOVES = {
    Phase.BETTING: (Move.BET, Move.ROLL, Move.CLEAR, Move.REPEAT),
    Phase.PLAYING: (Move.ROLL,),
}
_OUT_OF_PHASE = {
    Phase.PLAYING: "The point is on, and the bet stands: roll the dice.",
    Phase.SETTLED: "This round is over.",
    Phase.LEFT: "Nobody is left at the table.",
}
_ON_A_STAKE = (Move.TAKE, Move.OFF, Move.ON, Move.AUTO, Move.PRESS, Move.POWER)
_WITH_AMOUNT = (Move.BET, Move.MAKE, Move.TAKE, Move.INSIDE, Move.ACROSS)


def chip_adds(view: View, name: str, chip: Money) -> Money:
    """What one chip adds on a spot: enough for the minimum and to pay in full, within the limit if there is room."""
    bet, now = BETS[name], view.amount(name)
    step = unit(bet, view.point)
    if bet.legs > 1:
        chip = max(chip // step * step, step)
    total = rounded_up(max(now + chip, least(view, name)), step)
    limit = most(view, name)
    for capped in (min(total, limit // step * step), min(total, limit)):
        if capped > now and capped >= least(view, name) and not capped % (bet.legs * COCONUT):
            return capped - now
    return total - now


def next_call(view: View, name: str) -> Move:
    """For a single key: first the opposite of the table's rule, then the other call, then back to the rule."""
    usually_on = works(view.rules, BETS[name], Call.AUTO, view.point)
    turn = (Move.AUTO, Move.OFF, Move.ON) if usually_on else (Move.AUTO, Move.ON, Move.OFF)
    return turn[(turn.index(Move(view.call(name).value)) + 1) % len(turn)]


def legal_moves(view: View) -> tuple[Move, ...]:
    """The moves that some command could make now."""
    return tuple(move for move in _moves(view) if any(objection(view, it) is None for it in _tries(view, move)))


def objection(view: View, command: Command) -> str | None:
    """Why this command would be refused, or None if it would not."""
    try:
        plan(view, command)
    except Refused as refusal:
        return str(refusal)
    return None


def plan(view: View, command: Command) -> Changes:
    """The stakes that a command changes, before any roll, or `Refused`."""
    move = command.move
    if command.seat is not None:
        view = view.turned_to(command.seat)
    if move not in _moves(view):
        raise Refused(_OUT_OF_PHASE.get(view.phase, f"This table has the pass line only, and no use for {move}."))
    if command.amount is not None and move not in _WITH_AMOUNT:
        raise Refused(f"{move.capitalize()} takes no amount.")
    if command.bet is not None and move not in (*_ON_A_STAKE, Move.BET, Move.MAKE, Move.MAX_ODDS):
        raise Refused(f"{move.capitalize()} takes no bet name.")
    return _PLANS[move](view, command)


def _moves(view: View) -> tuple[Move, ...]:
    return tuple(Move) if view.full and view.phase is Phase.BETTING else _PASS_LINE_MOVES.get(view.phase, ())


def _tries(view: View, move: Move) -> Iterable[Command]:
    if move is Move.BET:
        spots = (name for name in BETS if view.balance >= COCONUT and not why_closed(view, name))
        return (Command(move, it, max(least(view, it) - view.amount(it), BETS[it].legs * COCONUT)) for it in spots)
    if move is Move.MAKE:
        ups = (Command(move, it.bet, view.amount(it.bet or "") + (it.amount or 0)) for it in _tries(view, Move.BET))
        return chain((Command(move, name, 0) for name in view.stakes), ups)
    return (Command(move, name) for name in view.stakes) if move in _ON_A_STAKE else (Command(move),)


def _target(view: View, command: Command) -> str:
    if command.bet is not None:
        return parse_target(command.bet)
    if view.full:
        amount = " 12" if command.move in (Move.BET, Move.MAKE) else ""
        raise Refused(f"Say which bet, as in: {command.move} place-6{amount}.")
    return "pass"


def _standing(view: View, command: Command) -> list[str]:
    """The spot that is named, or those of a group that have a bet. There is at least one."""
    target = _target(view, command)
    if target not in GROUPS:
        if reason := why_bare(view, target):
            raise Refused(reason)
        return [target]
    if spots := [name for name in group_units(target) if name in view.stakes]:
        return spots
    raise Refused(f"There are no place bets {target}.")


def _shares(view: View, command: Command) -> dict[str, Money]:
    """The command's amount by spot: a group's total is shared out as the dealers do."""
    target, total = _target(view, command), command.amount
    if total is None:
        raise Refused(f"Say how much {'to add to the bet' if command.move is Move.BET else 'the bet is to be'}.")
    if target not in GROUPS:
        return {target: total}
    step = group_step(target) * COCONUT
    units, rest = divmod(total, step)
    if rest:
        nearest = max(units + (2 * rest > step), 1) * step
        raise Refused(f"{target.capitalize()} goes in {format_amount(step)}s: the nearest is {format_amount(nearest)}.")
    return {name: units * each * COCONUT for name, each in group_units(target).items()}


def _take(view: View, command: Command) -> Changes:
    spots = _standing(view, command)
    if command.amount is None:
        return made(view, dict.fromkeys(spots, 0))
    check_whole(command.amount)
    parts = _shares(view, command)
    for name, part in parts.items():
        if part > view.amount(name):
            raise Refused(why_bare(view, name) or f"There is only {format_amount(view.amount(name))} on {title(name)}.")
    return made(view, {name: view.amount(name) - part for name, part in parts.items()})


def _clear(view: View, command: Command) -> Changes:
    if not view.full:
        return {"pass": Stake(view.rules.min_bet)}
    if changes := dict.fromkeys(name for name in view.stakes if not why_locked(view, name)):
        return changes
    raise Refused("There is nothing on the felt that can come down.")


def _repeat(view: View, command: Command) -> Changes:
    if not view.last_bets:
        raise Refused("There is no last bet to repeat yet.")
    if not view.full:
        return added(view.restaked({"pass": None}), {"pass": view.last_bet})
    spots = (name for name in view.last_bets if name not in TRAVELLED_FROM and not why_closed(view, name))
    short = {name: min(view.last_bets[name], most(view, name)) - view.amount(name) for name in spots}
    if changes := added(view, {name: amount for name, amount in short.items() if amount > 0}):
        return changes
    raise Refused("Each of the last bets is still up, or cannot be made now.")


def _call(view: View, command: Command) -> Changes:
    if command.bet is None:
        spots = [name for name in view.stakes if BETS[name].takes_calls]
    else:
        target = _target(view, command)
        spots = _standing(view, command) if target in GROUPS else [target]
    if not spots:
        raise Refused("There is no place, buy, lay, hardway or come odds bet to call.")
    return {name: called(view, name, Call(command.move.value)) for name in spots}


def _max_odds(view: View, command: Command) -> Changes:
    if command.bet is None:
        spots = [odds for flat, odds in ODDS_BEHIND.items() if flat in view.stakes and not why_closed(view, odds)]
    else:
        if (name := _target(view, command)) in GROUPS:
            raise Refused("Place bets take no odds.")
        spots = [ODDS_BEHIND.get(name, name)]
        if reason := why_closed(view, spots[0]) if BETS[spots[0]].flat else f"{title(name)} takes no odds.":
            raise Refused(reason)
    if not spots:
        raise Refused("Odds go behind a pass, come or don't bet that has a point.")
    changes: Changes = {}
    for name in spots:
        table, now, step = view.restaked(changes), view.amount(name), unit(BETS[name], view.point)
        limit = min(most(view, name), now + table.balance // COCONUT * COCONUT)
        # Odds have no house edge only where they pay in full, so the odd coconuts go on last.
        total = limit // step * step if limit // step * step > now else limit
        if total > now and total >= least(view, name):
            changes |= added(table, {name: total - now})
    if changes:
        return changes
    if all(view.amount(name) == most(view, name) for name in spots):
        raise Refused("The odds are already at the maximum.")
    raise Refused("There is not enough in hand for more odds.")


def _press(view: View, command: Command) -> Changes:
    return added(view, {name: chip_adds(view, name, view.amount(name)) for name in _standing(view, command)})


def _power(view: View, command: Command) -> Changes:
    spots = _standing(view, command)
    wins = {name: view.memory.wins[name] for name in spots if name in view.memory.wins}
    if not wins:
        raise Refused(f"There is no win on {title(spots[0]) if len(spots) == 1 else 'those bets'} to add.")
    steps = {name: unit(BETS[name], view.point) for name in wins}
    # A chip on a bet of several legs would round down.
    chips = {name: rounded_up(win, steps[name]) if BETS[name].legs > 1 else win for name, win in wins.items()}
    return added(view, {name: chip_adds(view, name, chip) for name, chip in chips.items()})


def _layout(view: View, command: Command) -> Changes:
    if not (opening := view.memory.last_opening):
        raise Refused("There is no last shooter's layout to put back yet.")
    totals = {name: min(amount, most(view, name)) for name, amount in opening.items() if not why_closed(view, name)}
    if changes := made(view, {name: total for name, total in totals.items() if not _held(view, name, total)}):
        return changes
    raise Refused("Each of the last shooter's first bets is up already, or cannot be made now.")


def _held(view: View, name: str, total: Money) -> bool:
    return total < view.amount(name) and bool(why_locked(view, name))


def _next(view: View, command: Command) -> Changes:
    if not view.others:
        raise Refused("Nobody else is at the table.")
    return {}


def _undo(view: View, command: Command) -> Changes:
    if not view.undo:
        raise Refused("There is nothing to undo since the last roll.")
    return view.undo[-1]


def _place_several(view: View, command: Command) -> Changes:
    """A chip on each number, but for a point that the pass line already covers."""
    chip = COCONUT if command.amount is None else command.amount
    check_whole(chip)
    covered = view.point if "pass" in view.stakes else None
    spots = [f"place-{n}" for n in GROUPS[command.move] if n != covered]
    return added(view, {name: chip_adds(view, name, chip) for name in spots})


_PLANS: dict[Move, Callable[[View, Command], Changes]] = {
    Move.BET: lambda view, command: added(view, _shares(view, command)),
    Move.MAKE: lambda view, command: made(view, _shares(view, command)),
    Move.TAKE: _take,
    Move.ROLL: lambda view, command: {},
    Move.CLEAR: _clear,
    Move.REPEAT: _repeat,
    Move.OFF: _call,
    Move.ON: _call,
    Move.AUTO: _call,
    Move.MAX_ODDS: _max_odds,
    Move.PRESS: _press,
    Move.POWER: _power,
    Move.LAYOUT: _layout,
    Move.NEXT: _next,
    Move.UNDO: _undo,
    Move.INSIDE: _place_several,
    Move.ACROSS: _place_several,
}
