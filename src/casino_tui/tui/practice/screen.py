"""The practice room: pick a drill, and see how far each has come."""

from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.reactive import var
from textual.worker import get_current_worker

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.casino import edits
from casino_tui.casino.games import BLACKJACK
from casino_tui.odds.rows import Row
from casino_tui.practice.drills import OPTIONS, Drill
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.strategy import topic_of
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.practice.count_drill import CountDrillScreen
from casino_tui.tui.practice.doors import Choice, Choices, Door, DrillDoor
from casino_tui.tui.practice.drill import DrillScreen
from casino_tui.words.practice import drills as words

_DOORS, _ACROSS = len(words.TITLES), 3
_choice = partial(Binding, show=False)


class PracticeScreen(CasinoScreen):
    HELP = (
        "No coconuts are at stake here. What you miss comes back, sooner the more it costs, until you have it right "
        f"three times running. So do the hands that you misplay at the blackjack table. {words.INDEX_TABLES}"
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
        _choice("t", "step('table')", "Table", tooltip="The table whose rules the drills follow."),
        _choice("e", "edit", "Rules", tooltip="Edit that table's blackjack rules."),
        _choice("h", "step('hands')", "Hands", tooltip="Strategy on all hands, or on hard, soft or pairs only."),
        _choice("s", "standard", "Standard", tooltip="The standard that judges strategy: basic, perfect or hi-lo."),
        _choice("c", "step('system')", "Count", tooltip="The counting system. KO has no true count."),
        _choice("d", "step('pace')", "Deal pace", tooltip="How fast the running count's cards are dealt."),
    ]

    doors: var[tuple[Door, ...]] = var(())
    choices: var[tuple[Choice, ...]] = var(())

    def __init__(self, hand: tuple[Row, int] | None = None, rules: Rules | None = None) -> None:
        """With a row of the chart and an upcard, the strategy drill opens on that hand, at `rules` if given."""
        super().__init__()
        self._pupil = Pupil(self.casino, Random(self.casino.new_chance("practice").key))
        self._hand, self._rules = hand, rules
        self._cursor = 0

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
        pupil = self._pupil
        drills, setup = pupil.drills(), pupil.setup
        self.doors = tuple(
            Door(drill.name, words.detail(drill), pupil.standing(drill), place == self._cursor)
            for place, drill in enumerate(drills)
        )
        values = {f"step('{option}')": words.chosen(setup, option) for option in ("table", *OPTIONS)}
        values |= {"edit": "Edited" if edits("blackjack", drills[0].rules) else "Usual"}
        values |= {"standard": pupil.standard.title()}
        bindings = Binding.make_bindings(self.BINDINGS)
        self.choices = tuple(
            Choice(it.key, it.description, values[it.action]) for it in bindings if it.action in values
        )

    def messages(self) -> list[Span]:
        drill = self._pupil.drills()[self._cursor]
        record = words.record(self._pupil.progress(drill), self._pupil.standing(drill))
        return [Span(words.ABOUT[drill.name]), Span(record, "soft")]

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % _DOORS

    def action_other_row(self) -> None:
        self._cursor = min((self._cursor + _ACROSS) % (2 * _ACROSS), _DOORS - 1)

    def action_open(self, place: int | None = None) -> None:
        self._cursor = self._cursor if place is None else place
        drill = self._pupil.drills()[self._cursor]
        if drill.name == "strategy":
            self._search(drill)
        self.app.open((CountDrillScreen if drill.name == "running" else DrillScreen)(self._pupil, drill))

    def action_step(self, option: str) -> None:
        self._pupil.step(option)
        if option == "pace":
            self.say(f"The running count is dealt at {words.pace(self._pupil.setup)}.", "gold")
        elif option == "table":
            self._search(self._pupil.drills()[0])

    def action_edit(self) -> None:
        self.app.open_editor(BLACKJACK, self._pupil.drills()[0].rules.name)

    def action_standard(self) -> None:
        next_standard(self)

    def _arrive(self) -> None:
        drill = self._pupil.drill_for(self._hand[0], self._rules) if self._hand else self._pupil.drills()[0]
        self._search(drill)
        if self._hand:
            self.app.open(DrillScreen(self._pupil, drill, topic_of(*self._hand)))

    def _search(self, drill: Drill) -> None:
        """Look for hands missed in real play. A long backlog of grading is dropped when the room is left."""
        job = self._pupil.searcher(drill, lambda: get_current_worker().is_cancelled)
        self.work("misses", job, partial(self._pupil.take_in, drill))
