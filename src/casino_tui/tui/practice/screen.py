"""The practice room: pick a drill, and see how far each has come."""

from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.reactive import var
from textual.worker import get_current_worker

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.games import BLACKJACK
from casino_tui.casino.preferences import ALL_INDICES
from casino_tui.odds.counting.ramp import Spread, check_suits, parse_ramp
from casino_tui.odds.counting.systems import SYSTEMS, parse_system
from casino_tui.odds.rows import Row
from casino_tui.practice.drills import OPTIONS, Drill
from casino_tui.practice.indices import parse_indices
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.strategy import topic_of
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import next_in_cycle
from casino_tui.tui.practice.doors import ACROSS, Choices, DoorState, DrillDoor, RoomChoice
from casino_tui.tui.practice.drill import DrillScreen
from casino_tui.words.blackjack.counting import tags
from casino_tui.words.practice import drills as words

_DOORS = len(words.TITLES)
_choice = partial(Binding, show=False)


class PracticeScreen(CasinoScreen):
    HELP = (
        "No coconuts are at stake here. What you miss comes back, sooner the more it costs, until you have it right "
        "three times running. So do the hands that you misplay at the blackjack table, under that table's rules. "
        "The standard, count, indices and ramp are those that the coach and the record use too."
    )
    BINDINGS = [
        *(
            Binding(str(n + 1), f"open({n})", "Drill", key_display=f"1-{_DOORS}", tooltip="Open a drill.")
            for n in range(_DOORS)
        ),
        Binding("left", "move(-1)", "Choose", key_display="←→↑↓"),
        Binding("right", "move(1)", show=False),
        Binding("up,down", "other_row", show=False),
        Binding("enter", "open", "Start"),
        Binding("e", "edit", "Rules", tooltip="Edit the chosen table's blackjack rules."),
        Binding("o", "own_count", "Own tags", tooltip="Type a count of your own: ten tags, from the ace to the ten."),
        _choice("t", "step('table')", "Table", tooltip="The table whose rules the drills follow."),
        _choice("h", "step('hands')", "Hands", tooltip="Strategy on all hands, or on hard, soft or pairs only."),
        _choice("s", "standard", "Standard", tooltip="The standard that judges strategy: basic, perfect or hi-lo."),
        _choice("a", "step('answers')", "Answers", tooltip="Choose a number among four, or type it with none shown."),
        _choice("c", "count", "Count", tooltip="The next counting system."),
        _choice("n", "indices", "Indices", tooltip="How many index plays to learn, the most valuable first."),
        _choice("r", "ramp", "Ramp", tooltip="Your bet at each count."),
        _choice("d", "step('pace')", "Pace", tooltip="How fast the running count's cards are dealt."),
    ]

    doors: var[tuple[DoorState, ...]] = var(())
    choices: var[tuple[RoomChoice, ...]] = var(())

    def __init__(self, hand: tuple[Row, int] | None = None, rules: Rules | None = None) -> None:
        """With a row of the chart and an upcard, the strategy drill opens on that hand, at `rules` if given."""
        super().__init__()
        self._pupil = Pupil(self.casino, Random(self.casino.new_chance("practice").key))
        self._hand, self._rules = hand, rules
        self._drills, self._cursor = self._pupil.drills(), 0

    def body(self) -> ComposeResult:
        with Grid(id="drill-doors"):
            for place in range(_DOORS):
                yield DrillDoor(place).data_bind(state=PracticeScreen.doors)
        yield Choices().data_bind(state=PracticeScreen.choices)

    def on_mount(self) -> None:
        self.act(self._arrive)

    def heading(self) -> Heading:
        return self.lead_heading("Practice", "No coconuts at stake")

    def show(self) -> None:
        pupil, preferences = self._pupil, self.casino.preferences
        self._drills, setup = pupil.drills(), pupil.setup
        self.doors = tuple(
            DoorState(drill.name, words.detail(drill), pupil.standing(drill), place == self._cursor)
            for place, drill in enumerate(self._drills)
        )
        values = {f"step('{option}')": words.chosen(setup, option) for option in ("table", *OPTIONS)} | {
            "standard": pupil.standard.title(),
            "count": pupil.counter.system.name,
            "indices": "All" if preferences.indices >= ALL_INDICES else f"Top {preferences.indices}",
            "ramp": "Your own" if ":" in preferences.ramp else preferences.ramp or "Usual",
        }
        bindings = Binding.make_bindings(self.BINDINGS)
        self.choices = tuple(
            RoomChoice(it.key, it.description, values[it.action]) for it in bindings if it.action in values
        )

    def messages(self) -> list[Span]:
        drill = self._drills[self._cursor]
        if drill.refusal:
            return [Span(words.about(drill), "gold")]
        record = words.record(self._pupil.progress(drill), self._pupil.standing(drill))
        return [Span(words.ABOUT[drill.name]), Span(record, "soft")]

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % _DOORS

    def action_other_row(self) -> None:
        self._cursor = (self._cursor + ACROSS) % _DOORS

    def action_open(self, place: int | None = None) -> None:
        self._cursor = self._cursor if place is None else place
        drill = self._pupil.drills()[self._cursor]
        if drill.refusal:
            return  # The notices say why.
        if drill.name == "strategy":
            self._search(drill)
        self.app.push_screen(DrillScreen(self._pupil, drill))

    def action_step(self, option: str) -> None:
        self._pupil.step(option)
        if option == "pace":
            self.say(f"The running count is dealt at {words.pace(self._pupil.setup)}.", "gold")
        elif option == "table":
            self._search(self._pupil.drills()[0])
            self._plan()

    def on_screen_resume(self) -> None:
        self._plan()

    def action_count(self) -> None:
        now = self._pupil.counter.system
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
            check_suits(ramp, self._pupil.counter.system)
            self._prefer(ramp=str(ramp or ""))

        hint = "Like 1,2,4,8 or 0:1,2:4,4:8, or a spread like 1-12. Empty is the usual."
        self.ask("Your ramp, in minimum bets:", bet_by, label="Set", hint=hint)

    def action_edit(self) -> None:
        self.navigate.open_editor(BLACKJACK, self._pupil.drills()[0].rules.name)

    def action_standard(self) -> None:
        next_standard(self)

    def _count_with(self, typed: str) -> None:
        system = parse_system(typed)
        # A ramp's counts belong to one system, where a spread suits any.
        spread = isinstance(self._pupil.counter.ramp, Spread)
        self._prefer(count=system.key, ramp=self.casino.preferences.ramp if spread else "")
        self.say(f"{system.name}: {tags(system)}.", "gold")

    def _prefer(self, **changes: str | int) -> None:
        self.casino.prefer(this_visit_only=False, **changes)
        self._plan()

    def _plan(self) -> None:
        """A drill that has been begun shows how far it has come, which needs its topics."""
        if any(self._pupil.progress(drill).asked and not drill.ready for drill in self._pupil.drills()):
            self.work("plan", self._pupil.planner(), lambda _: None)

    def _arrive(self) -> None:
        drill = self._pupil.drill_for(self._hand[0], self._rules) if self._hand else self._pupil.drills()[0]
        self._search(drill)
        if self._hand:
            self.app.push_screen(DrillScreen(self._pupil, drill, topic_of(*self._hand)))

    def _search(self, drill: Drill) -> None:
        """Look for hands missed in real play. A long backlog of grading is dropped when the room is left."""
        job = self._pupil.searcher(drill, lambda: get_current_worker().is_cancelled)
        self.work("misses", job, partial(self._pupil.take_in, drill))


def at_next_step() -> PracticeScreen:
    return PracticeScreen()


def at_hand(row: Row, upcard: int, rules: Rules | None) -> PracticeScreen:
    return PracticeScreen((row, upcard), rules)
