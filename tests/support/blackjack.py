"""Playing blackjack from a short script, in whole coconuts."""

from contextlib import suppress
from dataclasses import replace

import pytest

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.betting import most_bet, most_side_bet, most_spots
from casino_tui.blackjack.cards import parse_cards
from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise
from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.side_bets import SideBet
from casino_tui.casino.games import BLACKJACK
from casino_tui.chance import Chance
from casino_tui.coach.computers import apply_with_computers
from casino_tui.errors import Refused
from casino_tui.money import COCONUT
from casino_tui.table import Phase

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")


def rules_of(table):
    """A table's name, then any changes: "strip decks=1 peek=false"."""
    name, *changes = table.split()
    return BLACKJACK.tables[name].changed({key: text for key, _, text in (each.partition("=") for each in changes)})


def random_rules(pick, unusual=0.4):
    """Any mix of settings that is a game. Each unusual setting is drawn only with the chance given."""
    limits = {"min_bet": pick.choice(["1", "5", "11"]), "max_bet": pick.choice(["11", "60", "5000"])}
    decks = {"decks": pick.choice("1111223468")}
    usual = {each.key: pick.choice(each.steps) for each in Rules.SETTINGS if not each.unusual}
    rules = BLACKJACK.plain.changed(usual | limits | decks)
    rest = [each for each in Rules.SETTINGS if each.unusual and pick.random() < unusual]
    for each in pick.sample(rest, len(rest)):
        with suppress(Refused):
            rules = rules.changed({each.key: pick.choice(each.steps[1:])})
    return rules


def command(text):
    move, _, amount = text.partition(" ")
    if move == "spots" and amount:
        return Command(Move.SPOTS, spots=int(amount))
    if " " in amount:
        side, amount = amount.split()
        return Command(Move(move), int(amount) * COCONUT, SideBet(side))
    return Command(Move(move), int(amount) * COCONUT if amount else None)


def random_command(pick, view):
    """A legal one, which splits when it can so that long rounds are common."""
    legal = legal_moves(view)
    move = Move.SPLIT if Move.SPLIT in legal else pick.choice(legal)
    if move is Move.SPOTS:
        affordable = view.seat.spots + view.seat.balance // view.seat.bet
        return Command(move, spots=pick.randint(1, min(most_spots(view), affordable)))
    if move is Move.BET and view.rules.side_bets and pick.random() < 0.7:
        side = pick.choice(list(SideBet))
        if room := min(view.seat.balance, most_side_bet(view.rules) - view.seat.on_side(side)) // COCONUT:
            return Command(move, pick.randint(1, min(room, 5)) * COCONUT, side)
    if move is Move.BET:
        room = min(most_bet(view) - view.seat.bet, 20 * COCONUT)
    elif move is Move.DOUBLE and view.rules.double == "raise":
        room = most_raise(view)
    else:
        return Command(move)
    return Command(move, pick.randint(1, room // COCONUT) * COCONUT)


class Table:
    """Cards are in the order dealt. A script has commands between semicolons, with `!` before one to be refused."""

    def __init__(self, cards="", script="", table="strip", balances=(1000,)):
        self.start = {name: round(balance * COCONUT) for name, balance in zip(NAMES, balances, strict=False)}
        chance = replace(Chance.seeded(1), cards=parse_cards(cards))
        self.game, self.events = blackjack.sit(rules_of(table), list(self.start.items()), chance)
        self.play(script)

    def play(self, script):
        for step in script.split("; ") if script else ():
            if step.startswith("!"):
                self.refusal(step[1:])
                continue
            self.game, events = blackjack.again(self.game) if step == "again" else self._apply(step)
            self.events += events
        return self

    def refusal(self, step):
        with pytest.raises(Refused) as refusal:
            self._apply(step)
        return str(refusal.value)

    def _apply(self, step):
        return apply_with_computers(self.game, command(step))

    @property
    def view(self):
        return self.game.view

    @property
    def nets(self):
        """What each player has won, once the round is over."""
        assert self.view.phase is Phase.SETTLED
        return [(seat.balance - self.start[seat.name]) / COCONUT for seat in self.view.people]

    @property
    def legal(self):
        return " ".join(legal_moves(self.view))

    @property
    def hands(self):
        """Every hand's ranks, in seat order."""
        return ["".join(card[0] for card in hand.cards) for seat in self.view.seats for hand in seat.hands]

    @property
    def dealer(self):
        return "".join(card[0] for card in self.view.dealer)
