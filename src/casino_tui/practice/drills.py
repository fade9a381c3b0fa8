"""The drills, each set up as the player chose."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.craps import rules as craps
from casino_tui.errors import Refused, quoted
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.counting.ramp import Ramp
from casino_tui.odds.counting.systems import HI_LO, System
from casino_tui.practice import counts, indices, payouts, strategy, trays
from casino_tui.practice.question import Question
from casino_tui.practice.schedule import Progress
from casino_tui.settings import TableRules

OPTIONS = {
    "hands": tuple(strategy.HANDS),
    "pace": tuple(counts.PACES),
    "answers": ("chosen", "typed"),
}


@dataclass(frozen=True, slots=True)
class Setup:
    table: str = STRIP.name
    hands: str = "all"
    pace: str = "steady"
    answers: str = "chosen"

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if (chosen := getattr(self, option)) not in values:
                raise Refused(f"There is no {option} {quoted(chosen)}.")


class CountPlan(NamedTuple):
    """How a counter plays and bets at one table. It is slow to work out."""

    indices: Indices
    ramp: Ramp


@dataclass(frozen=True, slots=True)
class Drill:
    name: str
    key: str
    """What its progress is saved under. Drills with the same key share their progress."""
    setup: Setup
    rules: TableRules
    topics: Callable[[Progress], tuple[str, ...]]
    ask: Callable[[str, int, Random], Question]
    """From a topic and the player's level in it."""
    system: System = HI_LO
    plan: CountPlan | None = None
    in_order: bool = False
    slow: bool = False
    """Making a question takes longer than a key may."""

    @property
    def refusal(self) -> str | None:
        """Why a counting drill cannot be done at its table."""
        return why_no_counting(self.rules) if isinstance(self.rules, Rules) and self.name != "strategy" else None

    @property
    def ready(self) -> bool:
        """Whether nothing is left to work out. Until then, it has no topics."""
        return self.plan is not None or self.name not in ("index", "bet") or self.refusal is not None


def strategy_drill(setup: Setup, rules: Rules, standard: Standard, counter: CardCounter) -> Drill:
    return Drill(
        "strategy",
        f"strategy/{rules.name}",
        setup,
        rules,
        lambda progress: strategy.topics(rules, setup.hands, progress),
        lambda topic, level, chance: strategy.ask(rules, standard, topic, level, chance, counter),
        counter.system,
        slow=True,
    )


def running_drill(setup: Setup, rules: Rules, system: System) -> Drill:
    return Drill(
        "running",
        f"running/{system.key}/{setup.pace}",
        setup,
        rules,
        lambda _: counts.RUNS,
        lambda topic, _, chance: counts.ask_run(system, rules.decks, topic, chance),
        system,
        in_order=True,
    )


def deck_drill(setup: Setup, rules: Rules, system: System) -> Drill:
    return Drill(
        "deck",
        f"deck/{system.key}",
        replace(setup, pace="by-key"),
        rules,
        lambda _: tuple(counts.AT_ONCE),
        lambda topic, _, chance: counts.ask_deck(system, topic, chance),
        system,
        in_order=True,
    )


def depth_drill(setup: Setup, rules: Rules) -> Drill:
    return Drill(
        "depth",
        f"depth/{rules.decks}",
        setup,
        rules,
        lambda _: trays.trays(rules),
        lambda topic, _, chance: trays.ask_depth(rules.decks, topic, chance),
    )


def true_drill(setup: Setup, rules: Rules, chosen: System) -> Drill:
    """An unbalanced system has no true count, so Hi-Lo stands in for it."""
    system = chosen if chosen.balanced else HI_LO
    return Drill(
        "true",
        f"true/{rules.decks}",
        setup,
        rules,
        lambda _: trays.trays(rules),
        lambda topic, _, chance: trays.ask_true_count(system, rules.decks, topic, chance),
        system,
    )


def index_drill(setup: Setup, rules: Rules, system: System, plan: CountPlan | None) -> Drill:
    def ask(topic: str, _: int, chance: Random) -> Question:
        assert plan
        return indices.ask(rules, system, plan.indices, topic, chance)

    # Hi-Lo at strip keeps the key that it was first saved under.
    key = "index" if (system, rules.name) == (HI_LO, STRIP.name) else f"index/{system.key}/{rules.name}"
    topics = tuple(indices.plays(plan.indices)) if plan else ()
    return Drill("index", key, setup, rules, lambda _: topics, ask, system, plan, in_order=True)


def bet_drill(setup: Setup, rules: Rules, system: System, plan: CountPlan | None) -> Drill:
    def ask(topic: str, _: int, chance: Random) -> Question:
        assert plan
        return trays.ask_bet(rules, system, plan.ramp, topic, chance)

    topics = trays.bets(rules, system, plan.ramp) if plan else ()
    return Drill("bet", f"bet/{system.key}/{rules.name}", setup, rules, lambda _: topics, ask, system, plan)


def payout_drill(setup: Setup, rules: craps.Rules) -> Drill:
    """Strip stands in for a table that has only the pass line."""
    table = rules if rules.layout == "full" else craps.STRIP
    return Drill(
        "payouts",
        "payouts",
        setup,
        table,
        lambda _: payouts.topics(table),
        lambda topic, _, chance: payouts.ask(table, topic, chance),
    )
