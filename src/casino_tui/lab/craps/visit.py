"""A strategy's visit to the real game: on the lab's dice, or on dice that were written down."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from casino_tui.chance import Chance, Dice
from casino_tui.craps.bets import BETS, Family
from casino_tui.craps.game import apply
from casino_tui.craps.limits import why_locked
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rules import Rules
from casino_tui.craps.state import Game, Round
from casino_tui.craps.view import View
from casino_tui.lab.batch import BOTTOMLESS
from casino_tui.lab.craps.player import Order, Orders, Player
from casino_tui.lab.craps.program import program_for
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.lab.standing import Standing
from casino_tui.lab.stream import pick
from casino_tui.money import Money

_ROLL = Command(Move.ROLL)


class StreamDice(Chance):
    """Rolls as the kernel does. `uses` is the position in the lab's stream."""

    def roll(self) -> tuple[Dice, Chance]:
        first, second = divmod(pick(self.uses, 36), 6)
        return (first + 1, second + 1), replace(self, uses=self.uses + 1)


class TracedRoll(NamedTuple):
    orders: tuple[Order, ...]
    """What was done before it."""
    played: Round
    net: Money
    """So far, with bets still up at face value."""


class Trace(NamedTuple):
    rolls: tuple[TracedRoll, ...]
    stuck: bool
    """It ended before the dice did, unable to make the next bet."""
    fired: int

    @property
    def net(self) -> Money:
        return self.rolls[-1].net if self.rolls else 0


def rides(view: View, name: str) -> bool:
    """Whether a player who is leaving sees this bet through: it is a contract, or a don't bet that is now favoured."""
    bet = BETS[name]
    has_number = bet.family is Family.LINE and (bet.number or (view.point and not bet.travels))
    return bool(has_number or why_locked(view, name))


def play_rolls(strategy: CrapsStrategy, rules: Rules, balance: Money, position: int) -> Iterator[Standing]:
    player, game = _sit(strategy, rules, balance, StreamDice(b"", position))
    wanted = player.before_roll(game.view)
    yield Standing(balance, wanted.stuck)
    while True:
        needed, fired = wanted.needed - (_worth(game) - balance), wanted.fired
        game, played = _turn(player, game, wanted)
        wanted = player.before_roll(game.view)
        seven_out = played.marks.seven_out(sum(played.rolls[-1]))
        yield Standing(_worth(game), wanted.stuck, played.stake, seven_out, needed, fired, partial(_played_out, game))


def trace(strategy: CrapsStrategy, rules: Rules, dice: Iterable[Dice], balance: Money | None = None) -> Trace:
    start = balance or BOTTOMLESS
    player, game = _sit(strategy, rules, start, Chance(b""))
    rolls: list[TracedRoll] = []
    fired = 0
    for thrown in dice:
        wanted = player.before_roll(game.view)
        if wanted.stuck:
            return Trace(tuple(rolls), True, fired)
        game, played = _turn(player, replace(game, chance=Chance(b"", dice=(thrown,))), wanted)
        rolls.append(TracedRoll(wanted.orders, played, _worth(game) - start))
        fired |= wanted.fired
    return Trace(tuple(rolls), False, fired)


def _sit(strategy: CrapsStrategy, rules: Rules, balance: Money, chance: Chance) -> tuple[Player, Game]:
    return Player(strategy, rules), Game(View(program_for(strategy, rules).rules, "Lab", balance), chance)


def _turn(player: Player, game: Game, wanted: Orders) -> tuple[Game, Round]:
    for order in wanted.orders:
        game, _ = apply(game, order.command)
    game, events = apply(game, _ROLL)
    player.saw(events)
    assert game.round
    return game, game.round


def _played_out(game: Game) -> Money | None:
    """The balance once the bets that ride are decided, or None if there are none."""
    riding = [name for name in game.view.stakes if rides(game.view, name)]
    if not riding:
        return None
    for name in [name for name in game.view.stakes if name not in riding]:
        game, _ = apply(game, Command(Move.MAKE, name, 0))
    while game.view.stakes:
        game, _ = apply(game, _ROLL)
    return game.view.balance


def _worth(game: Game) -> Money:
    return game.view.balance + game.view.on_table
