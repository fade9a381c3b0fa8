"""Kill the real program 1,000 times in the middle of play, and see what it comes back to.

Each time, `casino-tui play --json` is sent random legal commands, and is killed at a seeded moment within a few
commands' time of the last being sent. The file as it stood at launch is copied, and the same commands are played on the
copy in this process. The killed file must match the copy after the last command answered or after the next: every
card of the shoe, the generator, the ledger and the record. Then the next launch must show that same table.
"""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from casino_tui.casino.blackjack import BlackjackSitting
from casino_tui.casino.casino import Casino
from casino_tui.casino.craps import CrapsSitting
from casino_tui.casino.games import GAMES
from casino_tui.chance import Chance
from casino_tui.cli.lines.halls import sit_down
from casino_tui.cli.lines.room import answer_line
from casino_tui.folders import HOME_VARIABLE
from casino_tui.money import COCONUT
from casino_tui.store.database import FILE_NAME

KILLS = 1_000
BALANCE = 1_000_000 * COCONUT
_SPOTS = ("pass", "dont-pass", "come", "pass-odds", "place-6", "buy-4", "lay-9", "field", "hard-8", "fire", "small")
_KEPT = (
    "SELECT id, name, balance FROM players",
    "SELECT id, player, kind, game, amount FROM ledger",
    "SELECT id, rules, play FROM rounds",
    "SELECT * FROM results",
    "SELECT * FROM games",
    "SELECT * FROM open_seats",
)


class Table(NamedTuple):
    game: str
    name: str
    players: tuple[str, ...] = ("Ann",)
    edits: tuple[tuple[str, str], ...] = ()


TABLES = {
    "blackjack": Table("blackjack", "coconut"),
    "blackjack for three": Table("blackjack", "downtown", ("Ann", "Bob", "Cy")),
    "blackjack in company": Table("blackjack", "europe", ("Ann", "Bob"), (("others", "2"), ("csm", "true"))),
    "pass-line craps": Table("craps", "coconut"),
    "full craps": Table("craps", "downtown"),
}


class Lost(Exception):
    """The casino came back to something that it should not have."""


def random_line(pick: random.Random, state: dict[str, Any]) -> str:
    """A command for the table that this answer shows. Some of the bets will be refused."""
    if "roll" in state["legal"] and state["table"] != "coconut":
        bets = [f"{verb} {name}" for name in state["players"][0]["bets"] for verb in ("take", "off")]
        return pick.choice(["roll", f"bet {pick.choice(_SPOTS)} {pick.randint(5, 40)}", pick.choice(["roll", *bets])])
    move: str = "split" if "split" in state["legal"] else pick.choice(state["legal"])
    if move == "spots":
        return f"spots {pick.randint(1, 3)}"
    side = pick.choice(["", "pairs ", "21+3 "]) if state["table"] == "europe" else ""
    return f"bet {side}{pick.randint(1, 20)}" if move == "bet" else move


def unbalanced(home: Path) -> list[Any]:
    """Players whose ledger does not sum to their balance, or whose results and stakes do not explain it."""
    with closing(sqlite3.connect(home / FILE_NAME)) as file:
        return file.execute(
            "SELECT name FROM players WHERE balance != (SELECT total(amount) FROM ledger WHERE player = players.id)"
            # Insurance that is lost at the peek is in no result until its round is over.
            " OR id NOT IN (SELECT player FROM open_seats WHERE game = 'blackjack')"
            " AND balance != (SELECT total(amount) FROM ledger WHERE player = players.id AND kind = 'buy-in')"
            " + (SELECT total(net) FROM results WHERE player = players.id)"
            " - (SELECT total(staked) FROM open_seats WHERE player = players.id)"
        ).fetchall()


def kill_once(home: Path, table: Table, pick: random.Random) -> str:
    """Play, kill and check. The answer says when the kill came, as the file tells it."""
    if not home.exists():
        # Seeded here, since --seed would save nothing.
        with closing(Casino(home)) as casino:
            casino.party.admit(table.players, BALANCE)
            sitting: Any = BlackjackSitting if table.game == "blackjack" else CrapsSitting
            rules = casino.tables.rules(GAMES[table.game], table.name).changed(dict(table.edits))
            casino.tables.edit(rules)
            sitting(casino.database, casino.party, rules, lambda: Chance.seeded(pick.getrandbits(64)))
    copy = _copy(home, "twin")
    sent, shown = _play_until_killed(home, table, pick)
    with closing(Casino(copy)) as casino:
        casino.party.admit(table.players)
        room, allowed = sit_down(casino, GAMES[table.game], table.name).room, []
        for number, line in enumerate(["look", *sent]):
            answer_line(room, line, coaching=False)
            if number < len(shown) and not _shows(shown[number], room.state()):
                raise Lost(f"{line!r} showed {shown[number]}, and not {room.state()}")
            if number >= len(shown) - 1:
                allowed.append(_kept(copy))
    # Looked at in a copy, so that it is the next launch that meets what the kill left behind.
    found = _kept(killed := _copy(home, "killed"))
    if found not in allowed:
        raise Lost(f"after {sent}, with {len(shown) - 1} answered, the file holds another state")
    if names := unbalanced(killed):
        raise Lost(f"the ledger of {names} does not sum to the balance")
    if len(allowed) == 1:
        return "after the answer"
    if allowed[0] == allowed[1]:
        return "in a command that changed nothing"
    return "before the save" if found == allowed[0] else "between the save and the answer"


def _play_until_killed(home: Path, table: Table, pick: random.Random) -> tuple[list[str], list[dict[str, Any]]]:
    players = [word for name in table.players for word in ("--player", name)]
    command = [sys.executable, "-m", "casino_tui", "play", table.game, "--table", table.name, "--json", *players]
    environment = os.environ | {HOME_VARIABLE: str(home)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as child:
        assert child.stdin and child.stdout
        sent: list[str] = []
        shown, quickest = [], 0.01
        try:
            for _ in range(pick.randint(2, 12)):
                started = time.perf_counter()
                shown.append(json.loads(child.stdout.readline()))
                quickest = min(quickest, time.perf_counter() - started) if shown[-1]["ok"] else quickest
                sent.append(random_line(pick, shown[-1]))
                os.write(child.stdin.fileno(), f"{sent[-1]}\n".encode())
            time.sleep(pick.uniform(0, 1.5) * quickest)
        finally:
            child.kill()
        return sent, shown + [json.loads(line) for line in child.stdout if line.endswith(b"\n")]


def _shows(answer: dict[str, Any], state: dict[str, Any]) -> bool:
    return all(answer[key] == value for key, value in json.loads(json.dumps(state)).items())


def _copy(home: Path, suffix: str) -> Path:
    copy = home.with_name(f"{home.name}-{suffix}")
    shutil.rmtree(copy, ignore_errors=True)
    return Path(shutil.copytree(home, copy))


def _kept(home: Path) -> list[Any]:
    """Everything in the file but the times of day."""
    with closing(Casino(home)) as casino:
        return [casino.database.rows(sql) for sql in _KEPT]


def main(kills: int) -> None:
    pick, moments, lost = random.Random(1), Counter[str](), 0
    with tempfile.TemporaryDirectory() as folder:
        for name, table in TABLES.items():
            for _ in range(kills // len(TABLES)):
                try:
                    moments[kill_once(Path(folder, name), table, pick)] += 1
                except Lost as loss:
                    lost += 1
                    print(f"{name}: {loss}")
    print(f"{kills:,} kills over {', '.join(TABLES)}: {lost} lost anything (target 0)")
    for moment, count in moments.most_common():
        print(f"{count:6,} came {moment}")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else KILLS)
