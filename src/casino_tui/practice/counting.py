"""The counting course: keeping the count, then betting by it, then playing by it."""

from dataclasses import replace

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.coach.counter import CardCounter
from casino_tui.odds.counting.systems import HI_LO
from casino_tui.practice import counts, indices, trays
from casino_tui.practice.course import CountPlan, Course, Goal, Kind, Step
from casino_tui.practice.drills import Drill

_SHORT_RUNS = 2
_FIRST_PLAYS = 6


def outline(rules: Rules) -> Course:
    return Course("counting", "course/counting", BLACKJACK, rules, (), ready=False)


def course(rules: Rules, counter: CardCounter, pace: str) -> Course:
    """It is slow the first time for a table and a count."""
    system, plan = counter.system, CountPlan(counter, counter.indices(rules), counter.ramp_at(rules))
    runs = Drill(
        f"running/{system.key}/{pace}",
        counts.RUNS,
        lambda cue: counts.ask_run(system, rules.decks, cue.topic, cue.chance, counts.PACES[pace]),
        in_order=True,
    )
    deck = Drill(f"deck/{system.key}", (), lambda cue: counts.ask_deck(system, cue.topic, cue.chance))
    tray = _tray_drills(rules, plan)
    plays = Drill(
        # Hi-Lo at strip keeps the key that it was first saved under.
        "index" if (system, rules.name) == (HI_LO, STRIP.name) else f"index/{system.key}/{rules.name}",
        tuple(indices.plays(plan.indices)),
        lambda cue: indices.ask(rules, system, plan.indices, cue.topic, cue.chance),
        in_order=True,
    )
    first, rest = (replace(plays, topics=part) for part in (plays.topics[:_FIRST_PLAYS], plays.topics[_FIRST_PLAYS:]))
    steps = (
        Step("tags", Kind.DRILL, (replace(runs, topics=counts.RUNS[:_SHORT_RUNS]),), Goal(3, 5)),
        Step("runs", Kind.DRILL, (replace(runs, topics=counts.RUNS[_SHORT_RUNS:]),), Goal(2, 4)),
        *(Step(topic, Kind.DRILL, (replace(deck, topics=(topic,)),), Goal(1, 1)) for topic in counts.AT_ONCE),
        Step("tray", Kind.DRILL, tray, Goal(2 * len(tray), 4 * len(tray))),
        Step("first plays", Kind.DRILL, (first,), Goal(6, 12)),
        Step("more plays", Kind.DRILL, (rest, rest, rest, first), Goal(12, 20)),
    )
    return replace(outline(rules), steps=tuple(step for step in steps if step.drills[0].topics), ready=True, plan=plan)


def _tray_drills(rules: Rules, plan: CountPlan) -> tuple[Drill, ...]:
    """Three questions about one tray. An unbalanced system has no true count, and so two."""
    system = plan.counter.system
    depth = Drill(
        f"depth/{rules.decks}",
        trays.trays(rules),
        lambda cue: trays.ask_depth(rules, system, plan.ramp, cue.topic, cue.chance),
    )
    true = Drill(f"true/{rules.decks}", (), lambda cue: trays.ask_true_count(cue.last, cue.chance))
    bet = Drill(f"bet/{system.key}/{rules.name}", (), lambda cue: trays.ask_bet(cue.last, cue.chance))
    return (depth, true, bet) if system.balanced else (depth, bet)
