"""The five drills, each set up as the player chose."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from casino_tui.blackjack.rules import STRIP, Rules
from casino_tui.coach.counting import HI_LO, SYSTEMS, indices_suit
from casino_tui.coach.standard import Standard
from casino_tui.craps import rules as craps
from casino_tui.errors import Refused, quoted
from casino_tui.practice import counts, indices, payouts, strategy
from casino_tui.practice.question import Question
from casino_tui.practice.schedule import Progress
from casino_tui.settings import TableRules

OPTIONS = {
    "hands": tuple(strategy.HANDS),
    "system": tuple(SYSTEMS),
    "pace": tuple(counts.PACES),
}


@dataclass(frozen=True, slots=True)
class Setup:
    table: str = STRIP.name
    hands: str = "all"
    system: str = HI_LO.key
    pace: str = "steady"

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if (chosen := getattr(self, option)) not in values:
                raise Refused(f"There is no {option} {quoted(chosen)}.")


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
    in_order: bool = False
    slow: bool = False
    """Making a question takes longer than a key may."""


def strategy_drill(setup: Setup, rules: Rules, standard: Standard) -> Drill:
    return Drill(
        "strategy",
        f"strategy/{rules.name}",
        setup,
        rules,
        lambda progress: strategy.topics(setup.hands, progress),
        lambda topic, level, chance: strategy.ask(rules, standard, topic, level, chance),
        slow=True,
    )


def running_drill(setup: Setup, rules: Rules) -> Drill:
    return Drill(
        "running",
        f"running/{setup.system}/{setup.pace}",
        setup,
        rules,
        lambda _: counts.RUNS,
        lambda topic, _, chance: counts.ask_run(SYSTEMS[setup.system], rules.decks, topic, chance),
        in_order=True,
    )


def true_drill(setup: Setup, rules: Rules) -> Drill:
    """KO has no true count, so Hi-Lo stands in for it."""
    system = SYSTEMS[setup.system] if SYSTEMS[setup.system].balanced else HI_LO
    return Drill(
        "true",
        f"true/{rules.decks}",
        replace(setup, system=system.key),
        rules,
        lambda _: counts.trays(rules),
        lambda topic, _, chance: counts.ask_tray(system, rules.decks, topic, chance),
    )


def index_drill(setup: Setup, rules: Rules) -> Drill:
    """Strip stands in for a table that the indices do not suit."""
    table = rules if indices_suit(rules) else STRIP
    return Drill(
        "index",
        "index",
        setup,
        table,
        lambda _: indices.topics(table),
        lambda topic, _, chance: indices.ask(table, topic, chance),
    )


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
