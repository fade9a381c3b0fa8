"""A saved file with a long record in it, for the benchmarks that need one.

Playing a million rounds would take most of an hour. So a few thousand are played and graded for real, and the file is
filled with random draws from those, with the ledger lines and the grades that each would have had. So many
repeats magnify the luck of the few, and the record rightly calls such dice and cards suspect.
"""

import random
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from casino_tui.blackjack import moves as blackjack
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS
from casino_tui.chance import Chance
from casino_tui.coach.advice import advise
from casino_tui.coach.standard import Standard
from casino_tui.craps import moves as craps
from casino_tui.money import COCONUT
from casino_tui.names import DEFAULT_NAME
from casino_tui.record.backlog import enter
from casino_tui.record.findings import Findings, examine
from casino_tui.record.past import every_round
from casino_tui.store import players, rounds
from casino_tui.store.database import Database
from casino_tui.store.rounds import Stored
from casino_tui.table import Phase

MILLION = 1_000_000
BALANCE = 10 * MILLION * COCONUT
_PLAYED = 3_000
_BATCH = 10_000
_SLIPS = 0.06
_SECONDS_A_ROUND = 20


def fill(folder: Path, count: int = MILLION, name: str = DEFAULT_NAME, *, graded: bool = True) -> None:
    """Give a new player in this folder `count` rounds: two of blackjack to one of craps."""
    chooser = random.Random(1)
    pool = _play(min(count, _PLAYED), name, chooser)
    with closing(Database(folder)) as database:
        with database.transaction():
            player = players.create(database, name).id
            players.see(database, player)
            players.book(database, player, "buy-in", BALANCE)
        start = time.time() - count * _SECONDS_A_ROUND
        for done in range(0, count, _BATCH):
            drawn = pool if count == len(pool) else chooser.choices(pool, k=min(_BATCH, count - done))
            drawn[0] = pool[0]  # So that the rules get the ids that the grades know them by.
            with database.transaction():
                kept = list(_keep(database, player, drawn, start + done * _SECONDS_A_ROUND))
                if graded:
                    enter(database, player, kept)


def _play(count: int, name: str, chooser: random.Random) -> list[tuple[Stored, Findings]]:
    with closing(Casino(None, Chance.seeded(1))) as casino:
        casino.party.admit([name], BALANCE)
        cards, dice = casino.sit(BLACKJACK, "strip"), casino.sit(CRAPS, "coconut")
        for number in range(count):
            if number % 3 == 2:
                dice.do(craps.Command(craps.Move.ROLL))
                while dice.game.view.phase is Phase.PLAYING:
                    dice.do(craps.Command(craps.Move.ROLL))
                continue
            cards.do(blackjack.Command(blackjack.Move.DEAL))
            while (view := cards.game.view).in_play:
                slip = blackjack.Command(chooser.choice(blackjack.legal_moves(view)[:2]))
                cards.do(slip if chooser.random() < _SLIPS else advise(view, Standard.BASIC).best)
        return [(past.stored, examine(past)) for past in every_round(casino.database, casino.party.lead.id) if past]


def _keep(
    database: Database, player: int, drawn: list[tuple[Stored, Findings]], start: float
) -> Iterator[tuple[Stored, Findings]]:
    balance = players.get(database, player).balance
    for index, (stored, found) in enumerate(drawn):
        balance += stored.net
        result = rounds.SeatResult(player, 0, stored.stake, stored.net, balance)
        rounds.add(database, stored.game, stored.settings, stored.play, [result])
        number, at = rounds.latest(database), start + index * _SECONDS_A_ROUND
        database.run("UPDATE rounds SET at = ? WHERE id = ?", at, number)
        staked = max(stored.stake, -stored.net)
        players.book(database, player, "stake", -staked, stored.game)
        if staked + stored.net:
            players.book(database, player, "payout", staked + stored.net, stored.game)
        misses = tuple(miss._replace(round=number) for miss in found.misses)
        yield stored._replace(id=number, at=at), found._replace(misses=misses)
