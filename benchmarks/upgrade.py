"""The time and memory of upgrading a file of format 1 that holds 1,000,000 rounds, with the backup made before it.

The file is the tests' format 1 file, with its rounds copied over and over. A fifth of them are for five players.
"""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from casino_tui.folders import HOME_VARIABLE
from casino_tui.store.database import FILE_NAME

RELEASED = Path(__file__).parents[1] / "tests" / "store" / "version-1-rich.db"


def lengthen(path: Path, rounds: int) -> None:
    with closing(sqlite3.connect(path)) as file, file:
        while (count := file.execute("SELECT max(id) FROM rounds").fetchone()[0]) < rounds:
            more = (count, min(count, rounds - count))
            file.execute("INSERT INTO rounds SELECT id + ?1, at, rules, play FROM rounds WHERE id <= ?2", more)
            file.execute(
                "INSERT INTO results SELECT player, round + ?1, seat, game, stake, net, balance"
                " FROM results WHERE round <= ?2",
                more,
            )


def main() -> None:
    for rounds in map(int, sys.argv[1:] or (100_000, 1_000_000)):
        with tempfile.TemporaryDirectory() as folder:
            lengthen(path := Path(shutil.copy(RELEASED, Path(folder, FILE_NAME))), rounds)
            before, started = path.stat().st_size, time.perf_counter()
            command = [sys.executable, "-m", "casino_tui", "play", "--json"]
            subprocess.run(
                command, input=b"", capture_output=True, check=True, env=os.environ | {HOME_VARIABLE: folder}
            )
            seconds, memory = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
            sizes = f"{before / 1e6:,.0f} MB to {path.stat().st_size / 1e6:,.0f} MB"
            print(f"{rounds:,} rounds: {seconds:.1f} s, at most {memory / 1e3:.0f} MB of memory; from {sizes}")


if __name__ == "__main__":
    main()
