"""The way in: sit down, and apply a command to get the next game and what happened."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.chance import Chance
from casino_tui.craps.bets import BETS
from casino_tui.craps.limits import rounding_notice, why_locked
from casino_tui.craps.moves import Command, Move, plan
from casino_tui.craps.rules import MAX_PLAYERS, Rules
from casino_tui.craps.state import Event, Game, Kind
from casino_tui.craps.throw import throw
from casino_tui.craps.view import Changes, Memory, Seat, Stake, View
from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.table import Phase, too_poor

UNDO_STEPS = 30

Step = tuple[Game, tuple[Event, ...]]


def sit(rules: Rules, name: str, balance: Money, after: Game | Chance) -> Step:
    """Open a full table with an empty felt, or a pass-line round with the minimum bet. It follows on from `after`."""
    view = View(rules, name, balance)
    if isinstance(after, Game) and (after.view.rules, after.view.seats[0].name) == (rules, name):
        last = after.view.turned_to(0)
        view = replace(view, recent=last.recent, last_bets=last.last_bets, last_net=last.last_net)
        if view.full:
            view = replace(view, memory=Memory(last_opening=last.memory.last_opening))
        elif not last.point:
            view = replace(view, marks=last.marks, shooter_rolls=last.shooter_rolls)
    if not view.full and balance >= rules.min_bet:
        view = view.restaked({"pass": Stake(rules.min_bet)})
    return send_away_if_poor(Game(view, after if isinstance(after, Chance) else after.chance))


def again(game: Game) -> Step:
    """The next round at a pass-line table. Anywhere else, nothing."""
    view = game.view
    return sit(view.rules, view.name, view.balance, game) if view.phase is Phase.SETTLED else (game, ())


def resume(game: Game, players: Sequence[tuple[str, Money]]) -> Game:
    """A round in play, with its players' names and balances as they are now."""
    seats = [
        # An undo could put back a bet that another balance does not cover.
        replace(seat, name=name, balance=balance, undo=seat.undo if balance == seat.balance else ())
        for seat, (name, balance) in zip(game.view.seats, players, strict=True)
    ]
    return replace(game, view=game.view.seating(seats, game.view.turn))


def join(game: Game, name: str, balance: Money) -> Game:
    """Another player takes the next seat."""
    view = game.view
    if not view.full:
        raise Refused("This table is for one player. Friends share the dice at a full table, such as strip.")
    if len(view.seats) >= MAX_PLAYERS:
        raise Refused(f"The table takes {MAX_PLAYERS} players at most.")
    phase = Phase.BETTING if view.phase is Phase.LEFT else view.phase  # Whoever had run out may stay for a friend.
    return replace(game, view=replace(view, phase=phase, others=(*view.others, Seat(name, balance))))


def clear_seat(game: Game, seat: int) -> Step:
    """Take down every bet of a player who wants to go, or refuse."""
    own = game.view.turned_to(seat)
    if reason := next(filter(None, (why_locked(own, name) for name in own.stakes)), None):
        raise Refused(f"{own.name} has to see a bet through: {reason}")
    view, events = _restake(game.view, seat, dict.fromkeys(own.stakes))
    return replace(game, view=view), events


def unseat(game: Game, seat: int) -> Game:
    """Without a player who has no bets. Their turn to bet or to shoot goes to the next."""
    view = game.view
    seats = [each for place, each in enumerate(view.seats) if place != seat]
    turn, shooter = ((place - 1 if place > seat else place) % len(seats) for place in (view.turn, view.shooter))
    return replace(game, view=replace(view.seating(seats, turn), shooter=shooter))


def leave(game: Game) -> Step:
    """Get up. A round in play waits, all of it. Otherwise the bets come back and the phase is `left`."""
    view = game.view
    if view.in_play and (view.point or any(stake.seen_roll for seat in view.seats for stake in seat.stakes.values())):
        return game, ()
    events: list[Event] = []
    for place, seat in enumerate(view.seats):
        view, taken = _restake(view, place, dict.fromkeys(seat.stakes))
        events += taken
    return replace(game, view=_closed(view)), tuple(events)


def send_away_if_poor(game: Game) -> Step:
    """The end of the visit, once every player is below the minimum with nothing on the felt."""
    view = game.view
    if view.phase is not Phase.BETTING or any(it.stakes or it.balance >= view.rules.min_bet for it in view.seats):
        return game, ()
    view = _closed(view)
    reason = " ".join(too_poor(view.rules, seat.name, seat.balance) for seat in view.seats)
    return replace(game, view=view), (Event(Kind.LEAVE, view, reason=reason),)


def _closed(view: View) -> View:
    return replace(view.seating([replace(seat, undo=()) for seat in view.seats], view.turn), phase=Phase.LEFT)


def apply(game: Game, command: Command) -> Step:
    """Make a move, or raise `Refused`."""
    view, move = game.view, command.move
    changes = plan(view, command)
    if move is Move.NEXT:
        view = view.turned_to((view.turn + 1) % len(view.seats))
        return replace(game, view=view), (Event(Kind.TURN, view, seat=view.turn),)
    own = view if command.seat is None else view.turned_to(command.seat)
    if move is Move.UNDO:
        own = replace(own, undo=own.undo[:-1])
    elif view.full and any(own.stakes.get(name) != stake for name, stake in changes.items()):
        own = replace(own, undo=_remember(own, changes))
    view, events = _restake(own.turned_to(view.turn), own.turn, changes)
    rolls = move is Move.ROLL or (move is Move.REPEAT and not view.full)
    game, later = (_roll if rolls else send_away_if_poor)(replace(game, view=view))
    return game, (*events, *later)


def _remember(view: View, changes: Changes) -> tuple[Changes, ...]:
    steps = (*view.undo, {name: view.stakes.get(name) for name in changes})
    # Past the limit the oldest two steps become one, so that undo still reaches the last roll.
    return steps if len(steps) <= UNDO_STEPS else (steps[1] | steps[0], *steps[2:])


def _restake(table: View, seat: int, changes: Changes) -> tuple[View, tuple[Event, ...]]:
    view = table.turned_to(seat)

    def order(name: str) -> tuple[bool, bool]:
        """Money comes off before any goes on. Odds come off before their flat bet, and go on after it."""
        stake = changes[name]
        grows = stake is not None and stake.amount > view.amount(name)
        return grows, grows == bool(BETS[name].flat)

    events = []
    for name in sorted(changes, key=order):
        before, view = view, view.restaked({name: changes[name]})
        amount = view.amount(name) - before.amount(name)
        shown = view.turned_to(table.turn)
        if name not in view.stakes:
            events += [Event(Kind.TAKE, shown, name, amount, seat=seat)] if amount else []
        elif amount or not view.full:
            events.append(Event(Kind.BET, shown, name, amount, notice=rounding_notice(view, name), seat=seat))
        else:
            events.append(Event(Kind.CALL, shown, name, seat=seat))
    return view.turned_to(table.turn), tuple(events)


def _roll(game: Game) -> Step:
    dice, chance = game.chance.roll()
    view, events, rounds = throw(game.view, dice)
    if game.round and game.view.phase is Phase.PLAYING:
        rounds = [replace(game.round, rolls=(*game.round.rolls, dice), outcomes=rounds[0].outcomes)]
    played = rounds[view.turn]
    if not view.full and not played.outcomes:
        return Game(view, chance, played), tuple(events)
    theirs = (*rounds[: view.turn], *rounds[view.turn + 1 :])
    others = tuple(replace(seat, last_net=own.net) for seat, own in zip(view.others, theirs, strict=True))
    view = replace(view, phase=Phase.BETTING if view.full else Phase.SETTLED, last_net=played.net, others=others)
    game, left = send_away_if_poor(Game(view, chance, played))
    return game, (*events, *left, Event(Kind.SETTLED, game.view, seat=view.turn, rounds=tuple(rounds)))
