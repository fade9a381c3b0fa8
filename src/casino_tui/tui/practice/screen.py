"""The practice room: pick a drill, and see how far each has come."""

from functools import partial
from random import Random

from textual.app import ComposeResult
from textual.reactive import var
from textual.worker import get_current_worker

from casino_tui.blackjack.rules import Rules
from casino_tui.casino.casino import edits
from casino_tui.odds.rows import Row
from casino_tui.practice.drills import Drill
from casino_tui.practice.pupil import Pupil
from casino_tui.practice.schedule import Standing
from casino_tui.practice.strategy import topic_of
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.standard import next_standard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.keyboard import Key
from casino_tui.tui.practice.doors import ACROSS, Choice, DrillDoor, DrillDoors, Room
from casino_tui.words.practice import drills as words

_OPTIONS = {"t": ("table", "Table"), "h": ("hands", "Hands"), "c": ("system", "Count"), "d": ("pace", "Deal pace")}


class PracticeScreen(CasinoScreen):
    HELP = (
        "No coconuts are at stake here. What you miss comes back, sooner the more it costs, until you have it right "
        f"three times running. So do the hands that you misplay at the blackjack table. {words.INDEX_TABLES}"
    )
    KEY_HELP = {
        "1-5": "Open a drill.",
        "t": "The table whose rules the drills follow.",
        "e": "Edit that table's blackjack rules.",
        "h": "Strategy on all hands, or on hard, soft or pairs only.",
        "s": "The standard that judges strategy: basic, perfect or hi-lo.",
        "c": "The counting system: Hi-Lo, KO or Omega II. KO has no true count.",
        "d": "How fast the running count's cards are dealt.",
    }

    room: var[Room | None] = var(None)

    def __init__(self, hand: tuple[Row, int] | None = None, rules: Rules | None = None) -> None:
        """With a row of the chart and an upcard, the strategy drill opens on that hand, at `rules` if given."""
        super().__init__()
        self._pupil = Pupil(self.casino, Random(self.casino.new_chance("practice").key))
        self._hand, self._rules = hand, rules
        self._drills = self._pupil.drills()
        self._cursor = 0

    def body(self) -> ComposeResult:
        yield DrillDoors().data_bind(state=PracticeScreen.room)

    def on_mount(self) -> None:
        self.act(self._arrive)

    def heading(self) -> Heading:
        return self.lead_heading("Practice", "No coconuts at stake")

    def show(self) -> None:
        self._drills, setup = self._pupil.drills(), self._pupil.setup
        doors = tuple(DrillDoor(drill.name, words.detail(drill), self._standing(drill)) for drill in self._drills)
        table, hands, *counting = (Choice(key, label, words.chosen(setup, it)) for key, (it, label) in _OPTIONS.items())
        rules = Choice("e", "Rules", "Edited" if edits("blackjack", self._drills[0].rules) else "Usual")
        standard = Choice("s", "Standard", self._pupil.standard.title())
        self.room = Room(doors, (table, rules, hands, standard, *counting), self._cursor)

    def messages(self) -> list[Span]:
        drill = self._drills[self._cursor]
        return [
            Span(words.ABOUT[drill.name]),
            Span(words.record(self._pupil.progress(drill), self._standing(drill)), "soft"),
        ]

    def keys(self) -> list[Key]:
        arrows = {"left": -1, "right": 1, "up": -ACROSS, "down": ACROSS}
        return [
            *(
                Key(str(index + 1), "Drill" * (not index), partial(self._open, index), "1-5")
                for index in range(len(self._drills))
            ),
            *(Key(key, "Choose" * (key == "left"), partial(self._move, by), "←→↑↓") for key, by in arrows.items()),
            Key("enter", "Start", lambda: self._open(self._cursor)),
            *(Key(key, label, partial(self._step, option), on_bar=False) for key, (option, label) in _OPTIONS.items()),
            Key(
                "e",
                "Rules",
                lambda: self.house.open("table_editor", "blackjack", self._pupil.setup.table),
                on_bar=False,
            ),
            Key("s", "Standard", partial(next_standard, self), on_bar=False),
        ]

    def back(self) -> None:
        if not self.house.keyboard.held:
            super().back()

    def _arrive(self) -> None:
        drill = self._pupil.drill_for(self._hand[0], self._rules) if self._hand else self._drills[0]
        self._search(drill)
        if self._hand:
            self.house.open("drill", self._pupil, drill, topic_of(*self._hand))

    def _search(self, drill: Drill) -> None:
        """Look for hands missed in real play. A long backlog of grading is dropped when the room is left."""
        job = self._pupil.searcher(drill, lambda: get_current_worker().is_cancelled)
        self.work("misses", job, partial(self._pupil.take_in, drill))

    def _standing(self, drill: Drill) -> Standing:
        progress = self._pupil.progress(drill)
        return progress.standing(drill.topics(progress))

    def _move(self, step: int) -> None:
        count = len(self._drills)
        self._cursor = (
            (self._cursor + step) % count if abs(step) == 1 else min((self._cursor + step) % (2 * ACROSS), count - 1)
        )

    def _open(self, index: int) -> None:
        self._cursor, drill = index, self._drills[index]
        if drill.name == "strategy":
            self._search(drill)
        self.house.open("count_drill" if drill.name == "running" else "drill", self._pupil, drill)

    def _step(self, option: str) -> None:
        self._pupil.step(option)
        if option == "pace":
            self.say(f"The running count is dealt at {words.pace(self._pupil.setup)}.", "gold")
        elif option == "table":
            self._search(self._pupil.drills()[0])
