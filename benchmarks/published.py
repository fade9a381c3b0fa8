"""Published figures about Hi-Lo, which the tests and the benchmarks both compare with."""

from casino_tui.blackjack.cards import ACE, value
from casino_tui.blackjack.moves import Move
from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.coach.counter import CardCounter
from casino_tui.lab.blackjack.strategy import BlackjackStrategy
from casino_tui.odds.chart import basic_chart
from casino_tui.odds.counting.plays import IndexPlay, Indices
from casino_tui.odds.rows import Row

SIX_DECKS = STRIP.changed({"surrender": "false"})
"""S17 and DAS, dealt to 75%."""

# Hi-Lo, from Blackjack Apprenticeship's deviation charts: make the move at or above the index.
INDICES = (
    "hard 16 9 stand 4, hard 16 T stand 0, hard 15 T stand 4, hard 13 2 stand -1, hard 12 2 stand 3, "
    "hard 12 3 stand 2, hard 12 4 stand 0, hard 10 T double 4, hard 9 2 double 1, hard 9 7 double 3, "
    "hard 8 6 double 2, soft 19 4 double 3, soft 19 5 double 1, soft 17 2 double 1, pair T 4 split 6, "
    "pair T 5 split 5, pair T 6 split 4, soft 19 6 double 1, hard 11 A double 1, hard 10 A double 4"
)
SURRENDER_INDICES = (
    "hard 16 8 surrender 4, hard 16 9 surrender -1, hard 15 9 surrender 2, hard 15 T surrender 0, hard 15 A surrender 2"
)

# From a separate simulator: 300 to 400 million rounds of SIX_DECKS, with Hi-Lo and the Illustrious 18.
BY_COUNT = {
    -3: (0.0672, -0.0157),
    -2: (0.1238, -0.0108),
    -1: (0.1891, -0.0061),
    0: (0.2666, -0.0018),
    1: (0.1181, 0.0042),
    2: (0.065, 0.0091),
    3: (0.0368, 0.0148),
    4: (0.021, 0.02),
    5: (0.0119, 0.0267),
}
"""The frequency and the advantage."""
SCORES = {8: 14.2, 12: 20.1}
"""By the top of the spread. They are good to about 0.5."""

# Don Schlesinger's Illustrious 18, less insurance, and Fab 4, as given in github.com/mhluska/blackjack-simulator.
_SCHLESINGER = (
    "hard 16 T stand 0, hard 15 T stand 4, pair T 5 split 5, pair T 6 split 4, hard 10 T double 4, hard 12 3 stand 2, "
    "hard 12 2 stand 3, hard 11 A double 1, hard 9 2 double 1, hard 10 A double 4, hard 9 7 double 3, "
    "hard 16 9 stand 5, hard 13 2 stand -1, hard 12 4 stand 0, hard 12 5 stand -2, hard 12 6 stand -1, "
    "hard 13 3 stand -2, hard 14 T surrender 3, hard 15 T surrender 0, hard 15 9 surrender 2, hard 15 A surrender 1"
)


class _Published(BlackjackStrategy):
    def indices(self, rules: Rules) -> Indices:
        chart, plays = basic_chart(rules), []
        for kind, number, upcard, move, index in map(str.split, _SCHLESINGER.split(", ")):
            row = Row(kind, value(number) if kind == "pair" else int(number))
            above, below = Move(move), Move.STAND if kind == "pair" else Move.HIT
            usual = chart.move(row, value(upcard), (above, below))
            plays.append(IndexPlay(row, value(upcard), int(index), above, below, usual, 0))
        return Indices(chart, IndexPlay(None, ACE, 3, Move.INSURE, Move.DECLINE, Move.DECLINE, 0), plays)


ILLUSTRIOUS = _Published("published", "The Illustrious 18 and the Fab 4.", CardCounter())
