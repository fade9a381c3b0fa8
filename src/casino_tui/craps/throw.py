"""One throw of the dice: every player's bets settled in turn, then the puck moved and the dice passed."""

from dataclasses import replace

from casino_tui.chance import Dice
from casino_tui.craps.bets import TRAVELLED_FROM
from casino_tui.craps.settle import Outcome, Result, settle
from casino_tui.craps.state import Event, Kind, Round
from casino_tui.craps.view import Changes, Memory, Seat, View
from casino_tui.table import Phase

RECENT_ROLLS = 40


def throw(before: View, dice: Dice) -> tuple[View, list[Event], list[Round]]:
    """The table after these dice, what happened on the way, and the roll as each seat's round."""
    total, turn = sum(dice), before.turn
    seven_out = before.marks.seven_out(total)
    seats = before.seats
    rounds = [
        Round(it.stakes, before.marks, (dice,), settle(before.rules, it.stakes, before.marks, dice)) for it in seats
    ]
    view = replace(
        before.seating([_after_roll(*each) for each in zip(seats, rounds, strict=True)], turn),
        phase=Phase.BETTING if before.full else Phase.PLAYING,
        recent=(*before.recent[1 - RECENT_ROLLS :], dice),
        shooter_rolls=before.shooter_rolls + 1,
    )
    events = [Event(Kind.ROLL, view, seat=turn)]
    for seat, played in enumerate(rounds):
        for outcome in played.outcomes:
            view = paid(view.turned_to(seat), outcome).turned_to(turn)
            events.append(Event(Kind(outcome.result.value), view, outcome.name, outcome=outcome, seat=seat))
    marks = view.marks.after(total, view.rules.points)
    view = replace(view, marks=marks, shooter_rolls=0 if seven_out else view.shooter_rolls)
    if view.point != before.point:
        events.append(Event(Kind.PUCK, view, seat=turn))
    if seven_out and view.others:
        view = replace(view, shooter=(view.shooter + 1) % len(seats))
        events.append(Event(Kind.SHOOTER, view, seat=view.shooter))
    return view, events, rounds


def paid(view: View, outcome: Outcome) -> View:
    """With an outcome paid or taken, and its bet moved."""
    changes: Changes = {} if outcome.stays else {outcome.name: None}
    if outcome.to:
        changes[outcome.to] = view.stakes[outcome.name]
    return view.restaked(changes, outcome.net)


def _after_roll(seat: Seat, played: Round) -> Seat:
    """What a seat remembers of a roll. Its money has not moved yet."""
    stakes = {name: it if it.seen_roll else replace(it, seen_roll=True) for name, it in seat.stakes.items()}
    return Seat(
        seat.name, seat.balance, stakes, seat.bets or seat.last_bets, seat.last_net, (), _remembered(seat, played)
    )


def _remembered(seat: Seat, played: Round) -> Memory:
    memory = seat.memory
    lost = {it.name for it in played.outcomes if it.result is Result.LOSE}
    wins = {name: win for name, win in memory.wins.items() if name not in lost}
    wins |= {it.name: it.net for it in played.outcomes if it.result is Result.WIN}
    opening = memory.opening
    if not memory.opened:
        opening = {name: bet for name, bet in seat.bets.items() if name not in TRAVELLED_FROM} | opening
    if played.marks.seven_out(sum(played.rolls[-1])):
        return Memory(wins, last_opening=opening or memory.last_opening)
    return Memory(wins, opening, memory.opened or bool(played.marks.point and seat.stakes), memory.last_opening)
