"""What saving costs: for each command, and once the file is long: 1,000,000 rounds, or as many as are named.

Commands go through the casino's door to a file in the system's temporary folder (set TMPDIR to try another disk). What
saving adds is a command's time there, less that of the same command on the game alone. The empty and the long file take
turns, so that a busy moment falls on both. A launch is the real program, from its start to its first answer,
and a first frame is the full-screen app in a real terminal.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.big_file import BALANCE, MILLION, fill
from benchmarks.terminal import CASINO, Terminal
from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack import moves as cards
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import GAMES
from casino_tui.craps import game as craps
from casino_tui.craps import moves as dice
from casino_tui.folders import HOME_VARIABLE
from casino_tui.money import COCONUT
from casino_tui.names import DEFAULT_NAME
from casino_tui.table import Phase

COMMANDS = 3_000
LAUNCHES = 15


def command_times(home: Path, game: str) -> Iterator[tuple[float, float]]:
    """Random play at the strip table: each command's milliseconds with saving, and without."""
    pick = random.Random(1)
    with closing(Casino(home)) as casino:
        casino.party.admit([DEFAULT_NAME], BALANCE)
        sitting = casino.sit(GAMES[game], "strip")
        for _ in range(COMMANDS):
            if sitting.game.view.phase is Phase.SETTLED:
                sitting.again()
            command, apply = _next_command(pick, game, sitting.game.view)
            started = time.perf_counter()
            apply(sitting.game, command)
            applied = time.perf_counter()
            sitting.do(command)
            yield (time.perf_counter() - applied) * 1000, (applied - started) * 1000


def _next_command(pick: random.Random, game: str, view: Any) -> tuple[Any, Any]:
    if game == "blackjack":
        return cards.Command(pick.choice(cards.legal_moves(view)) if view.in_play else cards.Move.DEAL), blackjack.apply
    bet = dice.Command(dice.Move.BET, pick.choice(["pass", "come", "field", "place-6", "place-8"]), 12 * COCONUT)
    return dice.Command(dice.Move.ROLL) if pick.random() < 0.5 or dice.objection(view, bet) else bet, craps.apply


def waiting_time(home: Path) -> tuple[float, float]:
    """The median milliseconds of a roll that waits for the disk, and of one that does not, taken in turns."""
    times: dict[str, list[float]] = {"EXTRA": [], "NORMAL": []}
    with closing(Casino(home)) as casino:
        casino.party.admit([DEFAULT_NAME], BALANCE)
        sitting = casino.sit(GAMES["craps"], "strip")
        for _ in range(COMMANDS // 10):
            for setting, taken in times.items():
                casino.database.run(f"PRAGMA synchronous = {setting}")
                started = time.perf_counter()
                sitting.do(dice.Command(dice.Move.ROLL))
                taken.append((time.perf_counter() - started) * 1000)
    return statistics.median(times["EXTRA"]), statistics.median(times["NORMAL"])


def launch_time(home: Path) -> float:
    command = [sys.executable, "-m", "casino_tui", "play", "blackjack", "--json"]
    environment = os.environ | {HOME_VARIABLE: str(home)}
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as child:
        assert child.stdout and child.stdout.readline()
        return (time.perf_counter() - started) * 1000


def first_frame_time(home: Path) -> float:
    with Terminal(CASINO, **{HOME_VARIABLE: str(home)}) as terminal:
        return terminal.written("Quit") * 1000


def _compare(what: str, pairs: list[tuple[float, float]]) -> None:
    empty, long = map(statistics.median, zip(*pairs, strict=True))
    print(f"{what}: {empty:.3g} ms empty, {long:.3g} ms with the long file: {long / empty - 1:+.1%} (target +10%)")


def leaving_time(home: Path) -> float:
    """From the command to leave, after a round, to the end of the process: the backup is in it."""
    command = [sys.executable, "-m", "casino_tui", "play", "craps", "--table", "strip", "--json"]
    environment = os.environ | {HOME_VARIABLE: str(home)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, bufsize=0) as child:
        assert child.stdin and child.stdout and child.stdout.readline()
        child.stdin.write(b"roll\n")
        assert child.stdout.readline()
        started = time.perf_counter()
        child.stdin.close()
        child.wait()
        return (time.perf_counter() - started) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty, long = Path(folder, "empty"), Path(folder, "long")
        waiting, not_waiting = waiting_time(Path(folder, "rolls"))
        print(f"Waiting for the disk adds {waiting - not_waiting:.2f} ms to a roll of {not_waiting:.2f} ms.")
        fill(middling := Path(folder, "middling"), 10_000)
        leaving = statistics.median(leaving_time(middling) for _ in range(LAUNCHES))
        print(f"Leaving takes {leaving:.0f} ms with 10,000 rounds stored, the backup included.")
        fill(long, int(sys.argv[1]) if sys.argv[1:] else MILLION)
        print(f"The long file is {sum(each.stat().st_size for each in long.glob('casino.db*')) / 1e6:,.0f} MB.")
        _compare("Launch", [(launch_time(empty), launch_time(long)) for _ in range(LAUNCHES)])
        _compare("First frame", [(first_frame_time(empty), first_frame_time(long)) for _ in range(LAUNCHES)])
        for game in ("blackjack", "craps"):
            turns = list(zip(command_times(empty, game), command_times(long, game), strict=True))
            added = [saved - alone for (saved, alone), _ in turns]
            median, p99 = statistics.median(added), statistics.quantiles(added, n=100)[-1]
            print(f"Saving adds {median:.2f} ms to a {game} command at the median, and {p99:.1f} ms at p99")
            _compare(f"A {game} command", [(first[0], second[0]) for first, second in turns])


if __name__ == "__main__":
    main()
