"""10,000 rounds of blackjack through the real screens, saved as they go: do memory or key latency grow?

The last 100 rounds of each thousand are timed, with pauses so that Textual's limit on frames a second is not what is
measured. The second thousand is compared with the last, each against a bare Textual app at that time.
`--quick` plays 1,000 rounds, which is too few to judge memory by: the caches of cards are still filling.
"""

import re
import statistics
from contextlib import ExitStack

import psutil

from benchmarks.screens import BARE, QUICK, RICH, casino, timed
from benchmarks.terminal import Terminal

ROUNDS, STRETCH, TIMED = (1_000, 200, 20) if QUICK else (10_000, 1_000, 100)


def main():
    with ExitStack() as stack:
        bare, table = stack.enter_context(Terminal(*BARE)), casino(stack, *RICH)
        table.until("Main Selection Area")
        table.send("2")
        table.until("Sit down")
        table.send("enter enter s")
        table.until("Play again")
        process, memory, latency = psutil.Process(table.process.pid), [], []
        for stretch in range(1, ROUNDS // STRETCH + 1):
            ours, theirs = [], []
            for count in range(STRETCH):
                if count < STRETCH - TIMED:
                    for key in "rs":
                        timed(table, key, rest=0)
                else:
                    ours += [timed(table, key, rest=0.03) for key in "rs"]
                    theirs.append(timed(bare, "a", rest=0.03))
                table.forget()
            memory.append(process.memory_info().rss / 1e6)
            latency.append([statistics.median(filter(None, each)) for each in (ours, theirs)])
            print(f"round {stretch * STRETCH:6,}: {memory[-1]:.1f} MB, key {latency[-1][0]:.1f} ms", flush=True)
        table.send("m 3")
        table.ended()
        print(re.findall(r"[0-9,]+ rounds of blackjack", table.output.decode(errors="replace"))[-1])
    print(f"memory after round {STRETCH:,}: {memory[-1] / memory[0] - 1:+.1%} (target under 10%)")
    early, late = (ours / theirs for ours, theirs in (latency[1], latency[-1]))
    print(f"key latency: {early:.2f}x bare early, {late:.2f}x late")


if __name__ == "__main__":
    main()
