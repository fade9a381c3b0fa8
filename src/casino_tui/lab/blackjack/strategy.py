"""The ways the lab plays blackjack: by the chart, or as a card counter."""

import re
from dataclasses import dataclass, replace
from typing import Self

from casino_tui.blackjack.rules import Rules
from casino_tui.coach.counter import CardCounter
from casino_tui.errors import Refused, quoted
from casino_tui.odds.chart import Chart, basic_chart
from casino_tui.odds.counting.coverage import check_counting
from casino_tui.odds.counting.plays import Indices
from casino_tui.odds.counting.ramp import Ramp, Spread
from casino_tui.odds.counting.systems import SYSTEMS, named_system, parse_system
from casino_tui.settings import suggestion

ONE_SPOT = "The lab plays one spot, and makes no side bets."
NO_SIDE_BETS = f"{ONE_SPOT} For their exact edges, use: casino-tui edge blackjack --table strip"
_FLAT = Ramp.listing([1])


@dataclass(frozen=True, slots=True)
class BlackjackStrategy:
    name: str
    about: str
    counter: CardCounter | None = None
    chart: Chart | None = None
    """What one who does not count plays by, if not the table's own."""

    @property
    def counts(self) -> bool:
        return self.counter is not None

    def check(self, rules: Rules) -> None:
        if self.counter:
            check_counting(rules)

    def indices(self, rules: Rules) -> Indices:
        return self.counter.indices(rules) if self.counter else Indices(self.chart or basic_chart(rules), None, ())

    def ramp_at(self, rules: Rules) -> Ramp:
        return self.counter.ramp_at(rules) if self.counter else _FLAT

    def with_ramp(self, ramp: Ramp | Spread | None) -> Self:
        """Only a counter's bets follow a ramp."""
        return replace(self, counter=self.counter and replace(self.counter, ramp=ramp))


def counting(counter: CardCounter) -> BlackjackStrategy:
    system = counter.system
    name, count = ("your count", "your own tags") if system.own else (system.key, f"the {system.name} count")
    return BlackjackStrategy(name, f"Bets by {count}, with its index plays for the table.", counter)


BASIC = BlackjackStrategy("basic", "The table's own chart, at the minimum bet, without insurance.")
STRATEGIES = {BASIC.name: BASIC} | {key: counting(CardCounter(system)) for key, system in SYSTEMS.items()}
HI_LO = STRATEGIES["hi-lo"]


def find_strategy(name: str) -> BlackjackStrategy:
    """`basic`, a count's name, or ten tags."""
    wanted = re.sub(r"[\s_-]", "", name.lower())
    if wanted == BASIC.name:
        return BASIC
    if re.fullmatch(r"(perfect)?pairs|21\+3|sidebets?|[0-9]?spots[0-9]?", wanted):
        raise Refused(NO_SIDE_BETS)
    if named_system(name) or not wanted[:1].isalpha():
        system = parse_system(name)
        return STRATEGIES.get(system.key) or replace(counting(CardCounter(system)), name=system.key)
    raise Refused(f"There is no blackjack strategy {quoted(name)}. {suggestion(wanted, STRATEGIES)}")
