"""Playing craps from a short script, in whole coconuts."""

import pytest

from casino_tui.casino.games import CRAPS
from casino_tui.chance import Chance
from casino_tui.craps import game as craps
from casino_tui.craps.bets import BETS
from casino_tui.craps.limits import why_closed
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.rolls import parse_list
from casino_tui.craps.rules import Rules
from casino_tui.errors import Refused
from casino_tui.money import COCONUT


def rules_of(table):
    """A table's name, then any changes: "strip min_bet=1 odds=2"."""
    name, *changes = table.split()
    return CRAPS.tables[name].changed(dict(change.split("=") for change in changes))


def random_rules(pick, layout):
    changes = {setting.key: pick.choice(setting.steps) for setting in Rules.SETTINGS}
    limits = {"min_bet": pick.choice(["1", "5", "10"]), "max_bet": pick.choice(["10", "50", "5000"])}
    return CRAPS.plain.changed(changes | limits | {"layout": layout})


def command(text):
    move, *words = text.split()
    amount = int(words.pop()) * COCONUT if words and words[-1].lstrip("-").isdigit() else None
    return Command(Move(move), words[0] if words else None, amount)


class Table:
    """A script has steps between semicolons: a command, `!` and a command that must be refused, or dice to roll."""

    def __init__(self, script="", table="strip", balance=1000):
        self.start = round(balance * COCONUT)
        self.game, self.events = craps.sit(rules_of(table), "Ann", self.start, Chance.seeded(1))
        self.play(script)

    def play(self, script):
        for step in filter(None, map(str.strip, script.split(";"))):
            if step.startswith("!"):
                self.refusal(step[1:])
            elif step[0].isdigit():
                for dice in parse_list(step).dice:
                    self.game = craps.again(self.game)[0]
                    self.game = craps.Game(self.view, Chance(self.game.chance.key, dice=(dice,)), self.game.round)
                    self.play("roll")
            else:
                self.game, self.events = craps.apply(craps.again(self.game)[0], command(step))
        return self

    def refusal(self, step):
        with pytest.raises(Refused) as refusal:
            craps.apply(self.game, command(step))
        return str(refusal.value)

    @property
    def view(self):
        return self.game.view

    @property
    def net(self):
        return (self.view.balance + self.view.on_table - self.start) / COCONUT

    @property
    def bets(self):
        return {name: amount / COCONUT for name, amount in self.view.bets.items()}

    @property
    def kinds(self):
        return [event.kind.value for event in self.events]


def covered(table="strip"):
    """A table with the point on, and a bet on nearly every spot."""
    played = Table("bet pass 60; bet dont-pass 60; bet fire 5; bet all 5; bet tall 5; bet small 5; 22", table, 10**6)
    for dice in ("23", "33", "44", "45", "55"):
        played.play(f"bet come 60; bet dont-come 60; {dice}")
    return played.play(";".join(f"bet {name} 60" for name in BETS if not why_closed(played.view, name)))
