"""The way in: sit down, and apply a command to get the next game and what happened."""

from dataclasses import replace

from casino_tui.chance import Chance
from casino_tui.craps.bets import BETS
from casino_tui.craps.limits import rounding_notice
from casino_tui.craps.moves import Command, Move, plan
from casino_tui.craps.rules import Rules
from casino_tui.craps.settle import Outcome, settle
from casino_tui.craps.state import Event, Game, Kind, Round
from casino_tui.craps.view import Changes, Stake, View
from casino_tui.money import Money
from casino_tui.table import Phase, too_poor

RECENT_ROLLS = 40
UNDO_STEPS = 30

Step = tuple[Game, tuple[Event, ...]]


def sit(rules: Rules, name: str, balance: Money, after: Game | Chance) -> Step:
    """Open a full table with an empty felt, or a pass-line round with the minimum bet. It follows on from `after`."""
    view = View(rules, name, balance)
    if isinstance(after, Game) and (after.view.rules, after.view.name) == (rules, name):
        last = after.view
        view = replace(view, recent=last.recent, last_bets=last.last_bets, last_net=last.last_net)
        if not view.full and not last.point:
            view = replace(view, marks=last.marks, shooter_rolls=last.shooter_rolls)
    if not view.full and balance >= rules.min_bet:
        view = view.restaked({"pass": Stake(rules.min_bet)})
    return send_away_if_poor(Game(view, after if isinstance(after, Chance) else after.chance))


def again(game: Game) -> Step:
    """The next round at a pass-line table. Anywhere else, nothing."""
    view = game.view
    return sit(view.rules, view.name, view.balance, game) if view.phase is Phase.SETTLED else (game, ())


def resume(game: Game, name: str, balance: Money) -> Game:
    """A round in play, with its player's name and balance as they are now."""
    # An undo could put back a bet that another balance does not cover.
    undo = game.view.undo if balance == game.view.balance else ()
    return replace(game, view=replace(game.view, name=name, balance=balance, undo=undo))


def leave(game: Game) -> Step:
    """Get up. A round in play waits, all of it. Otherwise the bets come back and the phase is `left`."""
    view = game.view
    if view.in_play and (view.point or any(stake.seen_roll for stake in view.stakes.values())):
        return game, ()
    view, events = _restake(replace(view, undo=()), dict.fromkeys(view.stakes))
    return replace(game, view=replace(view, phase=Phase.LEFT)), events


def send_away_if_poor(game: Game) -> Step:
    """The end of the visit, for a player who is below the minimum with nothing on the felt."""
    view = game.view
    if view.phase is not Phase.BETTING or view.stakes or view.balance >= view.rules.min_bet:
        return game, ()
    view = replace(view, phase=Phase.LEFT, undo=())
    return replace(game, view=view), (Event(Kind.LEAVE, view, reason=too_poor(view.rules, view.name, view.balance)),)


def apply(game: Game, command: Command) -> Step:
    """Make a move, or raise `Refused`."""
    view, move = game.view, command.move
    changes = plan(view, command)
    if move is Move.UNDO:
        view = replace(view, undo=view.undo[:-1])
    elif view.full and any(view.stakes.get(name) != stake for name, stake in changes.items()):
        view = replace(view, undo=_remember(view, changes))
    view, events = _restake(view, changes)
    rolls = move is Move.ROLL or (move is Move.REPEAT and not view.full)
    game, later = (_roll if rolls else send_away_if_poor)(replace(game, view=view))
    return game, (*events, *later)


def _remember(view: View, changes: Changes) -> tuple[Changes, ...]:
    steps = (*view.undo, {name: view.stakes.get(name) for name in changes})
    # Past the limit the oldest two steps become one, so that undo still reaches the last roll.
    return steps if len(steps) <= UNDO_STEPS else (steps[1] | steps[0], *steps[2:])


def _restake(view: View, changes: Changes) -> tuple[View, tuple[Event, ...]]:
    def order(name: str) -> tuple[bool, bool]:
        """Money comes off before any goes on. Odds come off before their flat bet, and go on after it."""
        stake = changes[name]
        grows = stake is not None and stake.amount > view.amount(name)
        return grows, grows == bool(BETS[name].flat)

    events = []
    for name in sorted(changes, key=order):
        before, view = view, view.restaked({name: changes[name]})
        amount = view.amount(name) - before.amount(name)
        if name not in view.stakes:
            events += [Event(Kind.TAKE, view, name, amount)] if amount else []
        elif amount or not view.full:
            events.append(Event(Kind.BET, view, name, amount, notice=rounding_notice(view, name)))
        else:
            events.append(Event(Kind.CALL, view, name))
    return view, tuple(events)


def _roll(game: Game) -> Step:
    before = game.view
    dice, chance = game.chance.roll()
    view = replace(
        before,
        phase=Phase.BETTING if before.full else Phase.PLAYING,
        stakes={name: it if it.seen_roll else replace(it, seen_roll=True) for name, it in before.stakes.items()},
        recent=(*before.recent[1 - RECENT_ROLLS :], dice),
        shooter_rolls=before.shooter_rolls + 1,
        last_bets=before.bets or before.last_bets,
        undo=(),
    )
    events = [Event(Kind.ROLL, view)]
    outcomes = settle(view.rules, view.stakes, view.marks, dice)
    for outcome in outcomes:
        view = view.restaked(_moved(view, outcome), outcome.net)
        events.append(Event(Kind(outcome.result.value), view, outcome.name, outcome=outcome))
    seven_out = before.marks.seven_out(sum(dice))
    view = replace(
        view, marks=view.marks.after(sum(dice), view.rules.points), shooter_rolls=0 if seven_out else view.shooter_rolls
    )
    if view.point != before.point:
        events.append(Event(Kind.PUCK, view))
    opened = game.round if game.round and before.phase is Phase.PLAYING else Round(before.stakes, before.marks)
    played = replace(opened, rolls=(*opened.rolls, dice), outcomes=outcomes)
    if not view.full and not outcomes:
        return Game(view, chance, played), tuple(events)
    view = replace(view, phase=Phase.BETTING if view.full else Phase.SETTLED, last_net=played.net)
    game, left = send_away_if_poor(Game(view, chance, played))
    return game, (*events, *left, Event(Kind.SETTLED, game.view))


def _moved(view: View, outcome: Outcome) -> Changes:
    if outcome.to:
        return {outcome.name: None, outcome.to: view.stakes[outcome.name]}
    return {} if outcome.stays else {outcome.name: None}
