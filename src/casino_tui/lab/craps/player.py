"""Playing a strategy at the real table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from casino_tui.craps.bets import BETS
from casino_tui.craps.limits import least, most
from casino_tui.craps.moves import Command, Move, plan
from casino_tui.craps.payout import unit
from casino_tui.craps.rules import MAX_ODDS, Rules
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.errors import Refused
from casino_tui.lab.craps import machine
from casino_tui.lab.craps.machine import NEEDED, ON_TABLE, Instruction
from casino_tui.lab.craps.program import CALLS, program_for
from casino_tui.lab.craps.strategy import CrapsStrategy
from casino_tui.money import COCONUT, Money


class Order(NamedTuple):
    command: Command
    rule: str
    """The rule or bet of the file that asks for it."""


class Orders(NamedTuple):
    """What a strategy wants done before one roll."""

    orders: tuple[Order, ...]
    stuck: bool
    """The felt is bare, and the next bet cannot be paid for."""
    needed: Money
    """The worth that it takes, in hand and on the table."""
    fired: int
    """A bit for each of the strategy's labels that did something."""


class Player:
    """Ask it what to do before each roll, and show it what each roll did. It changes no game itself."""

    def __init__(self, strategy: CrapsStrategy, rules: Rules) -> None:
        self._program = program_for(strategy, rules)
        self._labels = strategy.labels
        self._registers = list(self._program.registers)
        self._wanted: Orders | None = None

    def before_roll(self, view: View) -> Orders:
        """The rules are read once a roll, so until the next one the answer stays the same."""
        self._wanted = self._wanted or self._read_rules(view)
        return self._wanted

    def saw(self, events: Iterable[Event], seat: int = 0) -> None:
        """Take in what a command led to. Only a roll matters."""
        registers, spots = self._registers, self._program.spots
        for event in events:
            if event.kind is Kind.ROLL and (dice := event.view.dice):
                self.before_roll(event.view.turned_to(seat))
                self._wanted = None
                registers[machine.LAST_POINT], registers[machine.NET] = event.view.point or 0, 0
                registers[machine.TOTAL], registers[machine.HARD] = sum(dice), dice[0] == dice[1]
                registers[machine.SEVEN_OUT] = event.view.marks.seven_out(sum(dice))
                for at in map(machine.spot_register, range(len(spots))):
                    registers[at + machine.RESULT] = registers[at + machine.DECIDED] = 0
            elif (outcome := event.outcome) and outcome.decided and event.seat == seat and outcome.name in spots:
                at = machine.spot_register(spots.index(outcome.name))
                registers[at + machine.RESULT], registers[at + machine.DECIDED] = outcome.net, outcome.stake
                registers[machine.NET] += outcome.net

    def _read_rules(self, view: View) -> Orders:
        registers, instructions = self._registers, self._program.instructions
        worth = view.balance + view.on_table
        registers[machine.POINT], registers[machine.WORTH] = view.point or 0, worth
        registers[NEEDED] = registers[machine.SHORT] = registers[machine.FIRED] = 0
        # The game is asked as if for a rich player, so that a refusal is never one for want of coconuts.
        view = replace(view, balance=machine.LARGEST)
        self._note(view)
        orders = []
        at = machine.run(instructions, 0, registers)
        while (instruction := instructions[at]).code != machine.END:
            if instruction.code == machine.REQUIRE:
                self._require(registers[instruction.a])
            elif (command := self._command(view, instruction)) and (after := self._tried(view, command)):
                view = after
                self._note(view)
                self._require(view.rules.min_bet)
                registers[machine.FIRED] |= 1 << instruction.c
                orders.append(Order(command, self._labels[instruction.c]))
            at = machine.run(instructions, at + 1, registers)
        return Orders(tuple(orders), registers[NEEDED] > worth, registers[NEEDED], registers[machine.FIRED])

    def _command(self, view: View, instruction: Instruction) -> Command | None:
        """None if there is nothing to change."""
        name = self._program.spots[instruction.to]
        if instruction.code == machine.SAY:
            call = CALLS[instruction.a]
            return Command(Move(call.value), name) if name in view.stakes and view.call(name) is not call else None
        bet, asked, measure = BETS[name], self._registers[instruction.a], instruction.b
        total = 0
        if asked > 0:
            limit = most(view, name, asked if measure == machine.TIMES_FLAT else MAX_ODDS)
            legs = bet.legs * COCONUT
            step = unit(bet, view.point) if measure == machine.PAYING_IN_FULL else legs
            total = machine.fitted(
                limit if measure == machine.TIMES_FLAT else asked, least(view, name), limit, step, legs
            )
        return Command(Move.MAKE, name, total) if total >= 0 and total != view.amount(name) else None

    def _tried(self, view: View, command: Command) -> View | None:
        """The table after a command, or None if the game, the file's risk or the balance rules it out."""
        registers = self._registers
        try:
            after = view.restaked(plan(view, command))
        except Refused:
            return None
        if after.on_table > view.on_table:
            if after.on_table > registers[machine.CEILING]:
                return None
            if after.on_table > registers[machine.WORTH]:
                registers[machine.SHORT] = min(registers[machine.SHORT] or after.on_table, after.on_table)
                return None
            registers[NEEDED] = max(registers[NEEDED], after.on_table)
        return after

    def _note(self, view: View) -> None:
        self._registers[ON_TABLE] = view.on_table
        for spot, name in enumerate(self._program.spots):
            self._registers[machine.spot_register(spot) + machine.STAKE] = view.amount(name)

    def _require(self, amount: Money) -> None:
        if not self._registers[ON_TABLE]:
            self._registers[NEEDED] = max(self._registers[NEEDED], amount)
