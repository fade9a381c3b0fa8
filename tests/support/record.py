"""Players with rounds behind them."""

import random
from contextlib import closing, contextmanager
from dataclasses import replace

from casino_tui.blackjack.moves import Command, Move
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.chance import Chance
from casino_tui.craps import moves as craps
from casino_tui.money import COCONUT
from casino_tui.record.backlog import catch_up
from casino_tui.record.result import result
from tests.support.casino import opened, play


@contextmanager
def practising(names="Ann", dice=()):
    with closing(Casino(None, replace(Chance.seeded(1), dice=tuple(dice)))) as casino:
        casino.party.admit(names.split(), 10**6 * COCONUT)
        yield casino


def play_blackjack(casino, choose, count, table="strip"):
    sitting = casino.sit(BLACKJACK, table)
    for _ in range(count):
        for _ in casino.party.ids:
            sitting.do(Command(Move.DEAL))
        while sitting.view.in_play:
            sitting.do(choose(sitting.view))


def roll(casino, count):
    sitting = casino.sit(CRAPS, "strip")
    for _ in range(count):
        sitting.do(craps.Command(craps.Move.ROLL))


def throws(count, weights=(1,) * 6, seed=1):
    faces = random.Random(seed).choices(range(1, 7), weights, k=2 * count)
    return list(zip(faces[::2], faces[1::2], strict=True))


def graded(casino, seat=0, game="all"):
    catch_up(casino.database, casino.party.ids[seat])
    return result(casino.database, casino.party.ids[seat], game)


def three_rounds(home, name="Ann"):
    """Standing on 11 against a 6 loses 10, a natural wins 15, and a point of 4 is made for 5."""
    with opened(home, name, cards="6S 6H 5D KC 5C  AS 9H KD 7C", dice="13 56 22") as casino:
        play(casino.sit(BLACKJACK, "strip"), "deal; stand; deal")
        play(casino.sit(CRAPS, "coconut"), "roll; roll; roll")
