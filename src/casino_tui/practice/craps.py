"""The craps course: the two lessons, then what the bets pay."""

from dataclasses import replace

from casino_tui.casino.games import CRAPS, FIRST_TABLE
from casino_tui.craps.rules import Rules
from casino_tui.practice import payouts
from casino_tui.practice.course import Course, Goal, Kind, Step
from casino_tui.practice.drills import Drill

_GOAL = Goal(quick=4, full=8)
_MOST_IN_A_STEP = 40
"""Coconuts staked. A step is about the prices, so its sums are easy."""
_STEPS = {
    "odds": ("Odds",),
    "place": ("Place",),
    "buy": ("Buy", "Lay"),
    "middle": ("Field", "Hard", "Any", "2, 3"),
}
"""How the names of each step's topics begin. Bets of several parts are left to the practice."""


def course(rules: Rules) -> Course:
    every = Drill("payouts", payouts.topics(rules), lambda cue: payouts.ask(rules, cue.topic, cue.chance))
    steps = [
        Step("line", Kind.LESSON, table=FIRST_TABLE, scripts=("craps/line",)),
        Step("felt", Kind.LESSON, table=rules.name, scripts=("craps",)),
    ]
    earlier: tuple[str, ...] = ()
    for name, beginnings in _STEPS.items():
        if topics := tuple(topic for topic in every.topics if topic.startswith(beginnings)):
            own = Drill(every.key, topics, lambda cue: payouts.ask(rules, cue.topic, cue.chance, _MOST_IN_A_STEP))
            steps.append(Step(name, Kind.DRILL, (own, own, own, replace(own, topics=earlier or topics)), _GOAL))
            earlier += topics
    return Course("craps", "course/craps", CRAPS, rules, (*steps, Step("payouts", Kind.PRACTICE, (every,))))
