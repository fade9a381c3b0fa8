"""One player in the courses: their choices, their place in each course, and the saving of every answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, CRAPS, PLAIN_TABLE
from casino_tui.errors import Refused, quoted
from casino_tui.odds.counting.coverage import why_no_counting
from casino_tui.practice import blackjack, counting, craps
from casino_tui.practice.bookmark import BOOKMARK, Bookmark, bookmark
from casino_tui.practice.counts import PACES
from casino_tui.practice.course import Course, Goal, Kind, Standing, Step
from casino_tui.practice.drills import Cue, Drill
from casino_tui.practice.question import Answer, Question
from casino_tui.practice.schedule import MASTERED, Progress
from casino_tui.practice.strategy import HANDS, topic_of
from casino_tui.record.backlog import catching_up
from casino_tui.record.misses import Miss, misses
from casino_tui.store import drills as saved
from casino_tui.store import rounds

COURSES = ("blackjack", "craps", "counting")
OPTIONS = {"hands": tuple(HANDS), "pace": tuple(PACES), "answers": ("chosen", "typed")}
_DRILLS = ("strategy", "payouts", "running", "deck", "depth", "true", "bet", "index")
"""How the keys of saved progress begin."""


@dataclass(frozen=True, slots=True)
class Setup:
    table: str = PLAIN_TABLE
    """For a course that has none of its own in `tables`."""
    hands: str = "all"
    pace: str = "steady"
    answers: str = "chosen"
    tables: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if (chosen := getattr(self, option)) not in values:
                raise Refused(f"There is no {option} {quoted(chosen)}.")


class TableMisses(NamedTuple):
    """The misses in real play up to a round."""

    last_round: int
    misses: tuple[Miss, ...] = ()


class Pupil:
    def __init__(self, casino: Casino, chance: Random) -> None:
        self._casino, self._chance = casino, chance
        self._database, self._player = casino.database, casino.party.lead.id
        # All is read now, so that a newer version's is met at the door, and not halfway through drawing the room.
        keys, load = saved.keys(self._database, self._player), partial(saved.load, self._database, self._player)
        self.setup = load(saved.SETUP, Setup) or Setup()
        self.bookmark = bookmark(casino)
        self._standings = {key: load(key, Standing) for key in keys if key.startswith("course/")}
        self._progress = {key: load(key, Progress) for key in keys if key.startswith(_DRILLS)}

    # Choices

    def choose(self, option: str, value: object) -> None:
        setup = replace(self.setup, **{option: value})  # type: ignore[arg-type]
        saved.save(self._database, self._player, saved.SETUP, setup)
        self.setup = setup

    def choose_table(self, course: str, table: str) -> None:
        self.choose("tables", self.setup.tables | {course: table})

    def tables(self, course: str) -> list[str]:
        """Those at which a course can be taken."""
        return [
            name
            for name in self._casino.tables.of(CRAPS if course == "craps" else BLACKJACK)
            if self._suits(course, name)
        ]

    def table(self, course: str) -> str:
        """Strip stands in for a table that has been deleted, or no longer suits."""
        table = self.setup.tables.get(course, self.setup.table)
        return table if self._suits(course, table) else PLAIN_TABLE

    def _suits(self, course: str, table: str) -> bool:
        if course == "craps":
            rules = self._casino.tables.rules(CRAPS, table)
            return rules.name == table and rules.layout == "full"
        cards = self._casino.tables.rules(BLACKJACK, table)
        return cards.name == table and not (course == "counting" and why_no_counting(cards))

    # Courses

    def course(self, name: str) -> tuple[Course, Callable[[], Course]]:
        """As much of a course as is known at once, and a slow job for the whole, which can run on another thread."""
        table, setup, chosen = self.table(name), self.setup, self._casino.preferences
        if name == "craps":
            dice = self._casino.tables.rules(CRAPS, table) if self._suits(name, table) else CRAPS.plain
            whole = craps.course(dice)
            return whole, lambda: whole
        rules = self._casino.tables.rules(BLACKJACK, table) if self._suits(name, table) else BLACKJACK.plain
        if name == "counting":
            return counting.outline(rules), partial(counting.course, rules, chosen.counter, setup.pace)
        standing = self.standing(outline := blackjack.outline(rules))

        def priced() -> Course:
            course = blackjack.course(rules, setup.hands, chosen.held_to, chosen.counter)
            course.house_edge(standing)  # The answer is kept, so that drawing the room need not wait for it.
            return course

        return outline, priced

    def free_practice(self, rules: Rules | None) -> Course:
        """Blackjack's, as a course of that one step, at these rules or else at the course's own."""
        rules, chosen = rules or self._casino.tables.rules(BLACKJACK, self.table("blackjack")), self._casino.preferences
        step = blackjack.practice(rules, self.setup.hands, chosen.held_to, chosen.counter)
        return replace(blackjack.outline(rules), steps=(step,))

    def standing(self, course: Course) -> Standing:
        return self._standings.get(course.key) or Standing()

    def credit(self, course: Course) -> None:
        """Pass the lessons that have been finished and, once, the steps that the player has already mastered."""
        lessons = self._casino.preferences.lessons
        # A lesson that is finished is saved at 0, to start again.
        known = [step for step in course.steps if any(lessons.get(script) == 0 for script in step.scripts)]
        if course.ready and not self.standing(course).credited:
            known += filter(self._has_mastered, course.steps)
            self._save_standing(course, replace(self.standing(course), credited=True))
        self._pass(course, known)

    def goal(self, course: Course, step: Step) -> Goal | None:
        """A step that is passed can be practised with no end."""
        return None if step.kind is Kind.DRILL and step.name in self.standing(course).passed else step.goal

    def begin(self, course: Course, step: Step) -> None:
        self._save_standing(course, replace(self.standing(course), at=step.name))

    def finish(self, course: Course, step: Step) -> None:
        """The exam covers every step, and so passes them all."""
        self._pass(course, course.steps[: course.steps.index(step) + 1] if step.kind is Kind.EXAM else [step])

    def save_bookmark(self, course: Course, next_title: str) -> None:
        standing, before = self.standing(course), self.bookmark
        taught = any(step.block and step.name in standing.passed for step in course.steps)
        taught_at = course.rules.name if taught else before.taught_at if before else None
        now = Bookmark(course.name, course.count_passed(standing), len(course.numbered), next_title, taught_at)
        if now != before:
            saved.save(self._database, self._player, BOOKMARK, now)
            self.bookmark = now

    def _has_mastered(self, step: Step) -> bool:
        """As many of its topics as a quick pass asks, with none to go over."""
        if step.kind is not Kind.DRILL or not step.goal:
            return False
        topics, progress = step.drills[0].topics, self.progress(step.drills[0].key)
        mastered = sum(progress.level(topic) == MASTERED for topic in topics)
        return mastered >= min(len(topics), step.goal.quick) and not progress.missed(topics)

    def _pass(self, course: Course, steps: Sequence[Step]) -> None:
        standing = self.standing(course)
        passed = dict.fromkeys([*standing.passed, *(step.name for step in steps)])
        self._save_standing(course, replace(standing, passed=tuple(passed)))

    def _save_standing(self, course: Course, standing: Standing) -> None:
        if standing != self.standing(course):
            saved.save(self._database, self._player, course.key, standing)
            self._standings[course.key] = standing

    # Questions

    def progress(self, key: str) -> Progress:
        return self._progress.get(key) or Progress()

    def turns(self, course: Course, step: Step) -> Iterator[Drill]:
        """The drill of each question, for ever. Those that go over other steps keep to the ones that are passed."""
        earlier, passed = course.steps[: course.steps.index(step)] if step.block else (), self.standing(course).passed
        skipped = (each.block for each in earlier if each.block and each.name not in passed)
        untaught = {topic_of(*cell) for block in skipped for cell in block.cells}
        for lap in count():
            drills, fixed = list(step.drills), 0 if lap else 1
            if step.shuffled:
                drills[fixed:] = self._chance.sample(drills[fixed:], len(drills) - fixed)
            for drill in drills:
                topics = self.progress(drill.key).missed(drill.topics) if drill.only_missed else drill.topics
                if drill is step.drills[0] or not drill.topics:
                    yield drill
                elif taught := tuple(topic for topic in topics if topic not in untaught):
                    yield replace(drill, topics=taught)

    def question_maker(self, drill: Drill, last: Question | None = None, topic: str = "") -> Callable[[], Question]:
        """A job that makes the next question. It shares nothing, so it can run on another thread."""
        progress = self.progress(drill.key)
        if drill.topics and not topic:
            topic = progress.next_topic(drill.topics, self._chance, last.topic if last else None, drill.in_order)
        return partial(drill.ask, Cue(topic, progress.level(topic), Random(self._chance.getrandbits(128)), last))

    def answer(self, drill: Drill, question: Question, answer: Answer, seconds: float | None = None) -> bool:
        """Save an answer, and say whether it was right. `seconds` is for a drill against the clock."""
        cost = question.cost(answer)
        progress = self.progress(drill.key).answered(question.topic, cost)
        self._save(drill.key, progress.timed(question.topic, seconds) if seconds and cost is None else progress)
        return cost is None

    def misses_finder(self, rules: Rules, stale: Callable[[], bool]) -> Callable[[], TableMisses]:
        """A slow job that finds the new misses in real play under these rules. It stops once `stale`."""
        latest, after = rounds.latest(self._database), self.progress(blackjack.progress_key(rules)).last_round
        standard = self._casino.preferences.held_to

        def search() -> TableMisses:
            if latest <= after or any(stale() for _ in catching_up(self._database, self._player)):
                return TableMisses(after)
            return TableMisses(latest, tuple(misses(self._database, self._player, standard, after, table=rules)))

        return search

    def add_misses(self, rules: Rules, found: TableMisses) -> None:
        key = blackjack.progress_key(rules)
        progress = self.progress(key)
        if found.last_round > progress.last_round:
            new = (miss for miss in found.misses if progress.last_round < miss.round <= found.last_round)
            costs = [(topic_of(miss.row, miss.upcard), miss.cost) for miss in new]
            self._save(key, progress.missed_in_play(costs, found.last_round))

    def _save(self, key: str, progress: Progress) -> None:
        saved.save(self._database, self._player, key, progress)
        self._progress[key] = progress
