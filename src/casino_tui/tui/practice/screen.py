"""The practice room: three courses, each a list of steps, open at the player's next."""

from dataclasses import replace
from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.worker import get_current_worker

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.preferences import ALL_INDICES
from casino_tui.odds.counting.ramp import Spread, check_suits, parse_ramp
from casino_tui.odds.counting.systems import SYSTEMS, parse_system
from casino_tui.odds.rows import Row
from casino_tui.practice.blackjack import progress_key
from casino_tui.practice.course import Course, Kind, Step
from casino_tui.practice.indices import parse_indices
from casino_tui.practice.pupil import COURSES, OPTIONS, Pupil
from casino_tui.practice.strategy import topic_of
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import action_of, next_in_cycle
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.lists import Item, ValueList
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.tui.practice.controls import Choices, draw_choices, draw_tabs
from casino_tui.tui.practice.drill import DrillScreen
from casino_tui.tui.practice.overview import draw_overview
from casino_tui.tui.practice.page import StepScreen, save_bookmark
from casino_tui.tui.practice.progress import Position, draw_stairs
from casino_tui.words.blackjack.counting import tags
from casino_tui.words.practice import courses as words
from casino_tui.words.tables import table_blurb, table_name

_choice = partial(Binding, show=False)
_CHOICES = (
    _choice("t", "table", "Table", tooltip="The table whose rules this course follows."),
    _choice("e", "edit", "Edit its rules", tooltip="Edit that table's rules."),
    _choice("h", "option('hands')", "Hands", tooltip="All hands, or hard, soft or pairs only."),
    _choice("s", "standard", "Standard", tooltip="The standard that judges you, as at the table."),
    _choice("c", "count", "System", tooltip="The next counting system."),
    _choice("o", "own_count", "Own tags", tooltip="Type a system of your own: ten tags, from the ace to the ten."),
    _choice("d", "option('pace')", "Pace", tooltip="How fast the cards are dealt."),
    _choice("r", "ramp", "Ramp", tooltip="Your bet at each count."),
    _choice("n", "indices", "Plays", tooltip="How many index plays to learn, the most valuable first."),
    _choice("a", "option('answers')", "Answers", tooltip="Choose a number among four, or type it with none shown."),
)
_COURSE_KEYS = {"blackjack": "te", "craps": "tea", "counting": "tc"}
_STEP_KEYS = {
    "practice": "hs",
    "tags": "od",
    "runs": "da",
    "singly": "a",
    "in pairs": "a",
    "tray": "ra",
    "first plays": "en",
    "more plays": "en",
}
"""A choice is offered only beside the steps that it changes, which explain its words."""


def _draw_preview(canvas: Canvas, position: Position) -> None:
    draw_overview(canvas, canvas.area.shrink((0, 1, 0, 0)), position, in_full=False)


class PracticeScreen(CasinoScreen):
    HELP = (
        "Each course is in the order in which it is best learnt, and Enter goes on where you were. Any step can be "
        "chosen, and no coconuts are at stake. What you miss comes back, and so does a hand that you misplay at the "
        "course's own table."
    )
    BINDINGS = [
        Binding("enter", "open", "Start", priority=True),
        Binding("left", "turn(-1)", "Course", key_display="←→", priority=True, tooltip="Another course. Or 1 to 3."),
        Binding("right", "turn(1)", show=False, priority=True),
        *(Binding(str(key), f"course('{name}')", show=False) for key, name in enumerate(COURSES, 1)),
        *_CHOICES,
    ]
    HELD_ACTIONS = {"open": Held.ONCE}

    tab: var[str | None] = var(None)
    position: var[Position | None] = var(None)
    choices: var[Choices] = var(())

    def __init__(self, hand: tuple[Row, int, Rules | None] | None = None) -> None:
        """With a row, an upcard and perhaps some rules, it goes straight to free practice on that hand."""
        super().__init__()
        self._pupil = Pupil(self.casino, Random(self.casino.new_chance("practice").key))
        self._list = ValueList(stepped=False, share=0.5)
        self._course, _ = self._pupil.course(self._pupil.bookmark.course if self._pupil.bookmark else COURSES[0])
        self._hand = hand
        self._waiting = False
        """A step is to be opened as soon as the course is worked out."""
        self._at_next = True
        """The cursor is to go to the next step."""

    def body(self) -> ComposeResult:
        yield Picture(draw_tabs, id="course-tabs").data_bind(state=PracticeScreen.tab)
        with Horizontal():
            with Vertical(id="course-steps"):
                yield self._list
                yield Picture(draw_stairs).data_bind(state=PracticeScreen.position)
            yield Picture(_draw_preview).data_bind(state=PracticeScreen.position)
        yield Picture(draw_choices, id="course-choices").data_bind(state=PracticeScreen.choices)

    def on_mount(self) -> None:
        self.act(self._arrive)

    def heading(self) -> Heading:
        return self.lead_heading("Practice", "No coconuts at stake")

    def show(self) -> None:
        course, standing = self._course, self._pupil.standing(self._course)
        items = []
        for step in course.steps:
            label = f"{course.number(step) or '':>2} {words.teaching(course, step).title}"
            items.append(Item(step.name, label, "✓" if step.name in standing.passed else ""))
        passed = course.count_passed(standing)
        self._list.set_items(f"{passed} of {len(course.numbered)} passed" if passed else "Start here", items)
        if self._at_next and (following := course.next_step(standing)):
            self._list.choose(following.name)
            self._at_next = not self.is_active
        self.tab, self.position = course.name, Position(course, standing, self._step)
        self.choices = tuple((it.key, it.description, self._value(it.key)) for it in _CHOICES if self._offers(it.key))

    def messages(self) -> list[Span]:
        course, step = self._course, self._step
        lines = [Span(words.teaching(course, step).sentence, "gold bold")] if step else []
        if not course.ready:
            return [*lines, Span(f"Working out the steps for the {table_name(course.rules)}…", "soft")]
        if course.chart and (missed := self._pupil.progress(progress_key(course.chart.rules)).to_review):
            return self.fitting([*lines, Span(words.to_review(missed), "soft")], lines)
        if not course.count_passed(self._pupil.standing(course)):
            return self.fitting(
                [*lines, Span(f"{table_name(course.rules)}: {table_blurb(course.rules)}", "soft")], lines
            )
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self.prompt and action in ("open", "turn"):
            return False
        return next((self._offers(it.key) for it in _CHOICES if action_of(it) == (action, parameters)), True)

    def on_option_list_option_highlighted(self) -> None:
        self.act()

    def on_option_list_option_selected(self) -> None:
        self.act(self.action_open)

    def action_turn(self, way: int) -> None:
        self.action_course(next_in_cycle(COURSES, self._course.name, way))

    def action_course(self, name: str) -> None:
        self._waiting = False
        self._load(name)

    def action_open(self) -> None:
        self._open(None if self._at_next and not self._course.ready else self._step)

    def action_table(self) -> None:
        name = self._course.name
        self._pupil.choose_table(name, next_in_cycle(self._pupil.tables(name), self._course.rules.name))
        self._load(name)

    def action_edit(self) -> None:
        chosen = partial(self._pupil.choose_table, self._course.name)
        self.navigate.open_editor(self._course.game, self._course.rules.name, chosen)

    def on_screen_resume(self) -> None:
        if self._pupil.course(self._course.name)[0].rules != self._course.rules:  # They have been edited.
            self.act(partial(self._load, self._course.name))

    def action_option(self, option: str) -> None:
        self._pupil.choose(option, next_in_cycle(OPTIONS[option], getattr(self._pupil.setup, option)))
        self.say(words.OPTIONS[option].format(pace=words.pace(self._pupil.setup.pace)), "gold")
        self._load(self._course.name)

    def action_standard(self) -> None:
        next_standard(self)
        self._load(self._course.name)

    def action_count(self) -> None:
        now = self.casino.preferences.counter.system
        self._count_with(next(iter(SYSTEMS)) if now.own else next_in_cycle(SYSTEMS, now.key))

    def action_own_count(self) -> None:
        hint = "Ten tags, from the ace to the ten. Hi-Lo is -1 1 1 1 1 1 0 0 0 -1."
        self.ask("Your tags:", self._count_with, label="Set", hint=hint)

    def action_indices(self) -> None:
        hint = "A number, or all. The most valuable come first, and insurance is always learnt."
        self.ask(
            "How many index plays?", lambda typed: self._prefer(indices=parse_indices(typed)), label="Set", hint=hint
        )

    def action_ramp(self) -> None:
        def bet_by(typed: str) -> None:
            ramp = parse_ramp(typed) if typed.strip() else None
            check_suits(ramp, self.casino.preferences.counter.system)
            self._prefer(ramp=str(ramp or ""))

        hint = "Like 1,2,4,8 or 0:1,2:4,4:8, or a spread like 1-12. Empty is the usual."
        self.ask("Your ramp, in minimum bets:", bet_by, label="Set", hint=hint)

    @property
    def _step(self) -> Step | None:
        return self._course.step(self._list.chosen)

    def _offers(self, key: str) -> bool:
        return key in _COURSE_KEYS[self._course.name] + _STEP_KEYS.get(self._list.chosen or "", "")

    def _value(self, key: str) -> str:
        chosen, setup = self.casino.preferences, self._pupil.setup
        return {
            "t": self._course.rules.name.capitalize(),
            "h": setup.hands.capitalize(),
            "s": chosen.held_to.title(),
            "c": chosen.counter.system.name,
            "d": setup.pace.replace("-", " ").capitalize(),
            "r": "Your own" if ":" in chosen.ramp else chosen.ramp or "Usual",
            "n": "All" if chosen.indices >= ALL_INDICES else f"Top {chosen.indices}",
            "a": setup.answers.capitalize(),
        }.get(key, "")

    def _count_with(self, typed: str) -> None:
        system, chosen = parse_system(typed), self.casino.preferences
        # A ramp's counts belong to one system, where a spread suits any.
        self._prefer(count=system.key, ramp=chosen.ramp if isinstance(chosen.counter.ramp, Spread) else "")
        self.say(f"{system.name}: {tags(system)}.", "gold")

    def _prefer(self, **changes: str | int) -> None:
        self.casino.prefer(**changes)
        self._load(self._course.name)

    def _arrive(self) -> None:
        self._load(self._course.name)
        if self._hand:
            row, upcard, rules = self._hand
            course = self._pupil.free_practice(rules)
            self.app.push_screen(DrillScreen(self._pupil, course, course.steps[0], topic=topic_of(row, upcard)))

    def _load(self, name: str) -> None:
        """Show what is known of a course at once. After a change of choices, its old steps stay up meanwhile."""
        outline, whole = self._pupil.course(name)
        same = (outline.key, outline.rules) == (self._course.key, self._course.rules)
        if same:
            self._course = replace(self._course, ready=False)
        else:
            self._course, self._at_next = outline, True
        self._pupil.credit(self._course)
        self.work(f"course {name}", whole, self._loaded)
        if name == "blackjack" and isinstance(rules := outline.rules, Rules):
            search = self._pupil.misses_finder(rules, lambda: get_current_worker().is_cancelled)
            self.work("misses", search, partial(self._pupil.add_misses, rules))

    def _loaded(self, course: Course) -> None:
        if course.name != self._course.name:
            return
        self._course = course
        self._pupil.credit(course)
        self.show()
        if self._waiting and self.is_active:
            self._open(self._step)

    def _go_on(self) -> None:
        self._at_next = True
        self._open(self._course.next_step(self._pupil.standing(self._course)))

    def _open(self, step: Step | None) -> None:
        """It takes the place of any step's page that is open."""
        course, on_a_page = self._course, isinstance(self.app.screen, StepScreen)
        self._waiting = not course.ready and (not step or step.kind is not Kind.LESSON)
        if self._waiting or not step:
            if on_a_page:
                self.app.pop_screen()
            return
        self._pupil.begin(course, step)
        save_bookmark(self._pupil, course)
        self._at_next = step.name not in self._pupil.standing(course).passed
        page = StepScreen(self._pupil, course, step, self._go_on)
        if on_a_page:
            self.app.switch_screen(page)
        else:
            self.app.push_screen(page)
