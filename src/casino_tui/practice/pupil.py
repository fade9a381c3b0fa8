"""One player in the practice room: their choices, their drills, and the saving of every answer."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS, PLAIN_TABLE, AnySitting, CasinoGame, RulesT
from casino_tui.coach.counter import CardCounter
from casino_tui.coach.standard import Standard
from casino_tui.odds.rows import Row
from casino_tui.practice import drills
from casino_tui.practice.drills import OPTIONS, CountPlan, Drill, Setup
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import Progress, TopicCounts
from casino_tui.practice.strategy import HANDS, topic_of_miss
from casino_tui.record.backlog import catching_up
from casino_tui.record.misses import Miss, misses
from casino_tui.settings import TableRules
from casino_tui.store import drills as saved
from casino_tui.store import rounds


class TableMisses(NamedTuple):
    """The misses in real play up to a round."""

    last_round: int
    misses: tuple[Miss, ...] = ()


class Pupil:
    def __init__(self, casino: Casino, chance: Random) -> None:
        self._casino, self._chance = casino, chance
        self._database, self._player = casino.database, casino.party.lead.id
        self._progress: dict[str, Progress] = {}
        self._plans: dict[tuple[CardCounter, TableRules], CountPlan] = {}
        for drill in self.drills():
            self.progress(drill)  # A newer version's is met at the door, and not halfway through drawing the room.

    @property
    def setup(self) -> Setup:
        return saved.load(self._database, self._player, saved.SETUP, Setup) or Setup()

    @property
    def standard(self) -> Standard:
        return self._casino.preferences.held_to

    @property
    def counter(self) -> CardCounter:
        return self._casino.preferences.counter

    def step(self, option: str) -> None:
        """Go on to the next value of one of the room's choices."""
        tables = dict.fromkeys(name for game in (BLACKJACK, CRAPS) for name in self._casino.tables(game))
        values, now = list(tables if option == "table" else OPTIONS[option]), getattr(self.setup, option)
        value = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        saved.save(self._database, self._player, saved.SETUP, replace(self.setup, **{option: value}))

    def drills(self) -> tuple[Drill, ...]:
        setup, rules, counter = self.setup, self._rules(BLACKJACK), self.counter
        system, plan = counter.system, self._plans.get((counter, rules))
        return (
            drills.strategy_drill(setup, rules, self.standard, counter),
            drills.running_drill(setup, rules, system),
            drills.true_drill(setup, rules, system),
            drills.index_drill(setup, rules, system, plan),
            drills.payout_drill(setup, self._rules(CRAPS)),
            drills.deck_drill(setup, rules, system),
            drills.depth_drill(setup, rules),
            drills.bet_drill(setup, rules, system, plan),
        )

    def planner(self, progress: Callable[[float], object] | None = None) -> Callable[[], None]:
        """A slow job, after which every drill is ready. It can run on another thread."""
        counter, rules = self.counter, self._rules(BLACKJACK)

        def work_out() -> None:
            self._plans[counter, rules] = CountPlan(counter.indices(rules, progress), counter.ramp_at(rules))

        return work_out

    def drill_for(self, row: Row, rules: Rules | None) -> Drill:
        """The strategy drill on hands of this row's kind, at these rules or else the chosen table's."""
        hands = next(name for name, kinds in HANDS.items() if kinds == (row.plain.kind,))
        setup = replace(self.setup, hands=hands)
        return drills.strategy_drill(setup, rules or self._rules(BLACKJACK), self.standard, self.counter)

    def progress(self, drill: Drill) -> Progress:
        if drill.key not in self._progress:
            self._progress[drill.key] = saved.load(self._database, self._player, drill.key, Progress) or Progress()
        return self._progress[drill.key]

    def standing(self, drill: Drill) -> TopicCounts:
        progress = self.progress(drill)
        return progress.standing(drill.topics(progress))

    def question_maker(self, drill: Drill, last: str | None = None, topic: str | None = None) -> Callable[[], Question]:
        """A job that makes the next question. It shares nothing, so it can run on another thread."""
        progress = self.progress(drill)
        chosen = topic or progress.next_topic(drill.topics(progress), self._chance, last, drill.in_order)
        chance = Random(self._chance.getrandbits(128))
        return lambda: drill.ask(chosen, progress.level(chosen), chance)

    def answer(self, drill: Drill, question: Question, answer: Answer, seconds: float | None = None) -> bool:
        """Save an answer, and say whether it was right. `seconds` is for a drill against the clock."""
        cost = question.cost(answer)
        progress = self.progress(drill).answered(question.topic, cost)
        self._save(drill, progress.timed(question.topic, seconds) if seconds and cost is None else progress)
        return cost is None

    def searcher(self, drill: Drill, stale: Callable[[], bool]) -> Callable[[], TableMisses]:
        """A slow job that finds the misses in real play that a strategy drill has not had. It stops once `stale`."""
        latest, after, standard = rounds.latest(self._database), self.progress(drill).last_round, self.standard

        def search() -> TableMisses:
            if latest <= after:
                return TableMisses(after)
            if any(stale() for _ in catching_up(self._database, self._player)):
                return TableMisses(after)
            return TableMisses(latest, tuple(misses(self._database, self._player, standard, after)))

        return search

    def take_in(self, drill: Drill, found: TableMisses) -> None:
        progress = self.progress(drill)
        if found.last_round > progress.last_round:
            new = (miss for miss in found.misses if progress.last_round < miss.round <= found.last_round)
            costs = [(topic_of_miss(miss, drill.rules), miss.cost) for miss in new]
            self._save(drill, progress.missed_in_play(costs, found.last_round))

    def _rules(self, game: CasinoGame[RulesT, AnySitting]) -> RulesT:
        """Strip stands in where the chosen table is the other game's, or has been deleted."""
        table = self.setup.table
        return self._casino.rules(game, table if table in self._casino.tables(game) else PLAIN_TABLE)

    def _save(self, drill: Drill, progress: Progress) -> None:
        saved.save(self._database, self._player, drill.key, progress)
        self._progress[drill.key] = progress
