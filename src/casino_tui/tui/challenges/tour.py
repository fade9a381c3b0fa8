"""The Tour's own page: the map, the next table's terms, and personal bests."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from casino_tui.challenges.tour import Tour, TourState
from casino_tui.challenges.tour_chance import Chances, chances
from casino_tui.challenges.tour_stops import STOPS
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.challenges.route import Route
from casino_tui.tui.challenges.tour_tables import tour_table
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.confirm import ConfirmScreen
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.text import TextPage, content
from casino_tui.tui.keyboard import Held
from casino_tui.words.challenges import tour as words

_BESTS_WIDTH = 22


class TourScreen(CasinoScreen):
    HELP = (
        f"{words.IDEA} At craps, a round is a come-out roll and any point that follows it. The tour is saved as you go."
    )
    HELD = Held.ONCE
    BINDINGS = [
        Binding("enter", "play", "Play", tooltip="Sit down at this table."),
        Binding("n", "give_up", "New tour", tooltip="Give this tour up, and start another."),
    ]

    state: var[TourState | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._tour = Tour(self.casino)
        self._chances: Chances | None = None
        self._terms = TextPage(can_focus=False)
        self._bests = Static(id="bests", classes="panel")

    def body(self) -> ComposeResult:
        self._bests.border_title = "Your bests"
        yield Route().data_bind(state=TourScreen.state)
        with Horizontal():
            yield self._terms
            yield self._bests

    def on_mount(self) -> None:
        self._work_out_chances()

    def heading(self) -> Heading:
        state = self._tour.state
        detail = "Won" if state.finished else f"Table {state.tables_won + 1} of {len(STOPS)}"
        return Heading("The Tour", detail, "Tour purse", state.purse)

    def show(self) -> None:
        self.state = state = self._tour.state
        self._terms.set_sections(words.ending(state) if state.over else words.terms(state, self._chances))
        rows = (
            content([Span(label.ljust(_BESTS_WIDTH - len(value)), "soft"), Span(value, "text bold")])
            for label, value in words.bests(state.bests)
        )
        self._bests.update(Content("\n").join(rows))

    def messages(self) -> list[Span]:
        state = self._tour.state
        if state.finished:
            return [Span("You have won the Tour!", "win bold")]
        if state.lost:
            return [Span("Press Enter for a new tour.", "gold")]
        if (game := state.blackjack_game or state.craps_game) and game.view.in_play:
            return [Span(f"Your round at the {state.stop.title} is waiting. Press Enter to go on.", "gold")]
        if not state.rounds:
            return [Span(words.IDEA)]
        return [Span(f"Press Enter to sit down at the {state.stop.title}.", "gold")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        state = self._tour.state
        return action != "give_up" or (bool(state.rounds) and not state.over)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "New tour" if action == "play" and self._tour.state.over else None

    def action_play(self) -> None:
        if self._tour.state.over:
            self._start_again()
        else:
            self.app.switch_screen(tour_table(self._tour.sit(), TourScreen))

    def action_give_up(self) -> None:
        question = "Give up this tour? It counts as played."
        self.app.push_screen(ConfirmScreen(question, ("Give up", self._start_again), ("Play on", None)))

    def _start_again(self) -> None:
        self._tour.start_again()
        self._work_out_chances()

    def _work_out_chances(self) -> None:
        state, self._chances = self._tour.state, None
        if not state.over:
            self.work("chances", partial(chances, state.tables_won, state.purse, state.rounds_here), self._arrived)

    def _arrived(self, found: Chances) -> None:
        self._chances = found
