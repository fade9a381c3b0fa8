"""Between tables: the route, and the choice of a charm and of the next table."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.charm import Charm
from casino_tui.tour.places import CRAPS, STOPS, Place
from casino_tui.tour.run import Run
from casino_tui.tour.sittings import sit
from casino_tui.tour.tour import Tour
from casino_tui.tour.worth import Review, review
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.confirm import ConfirmScreen
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.tui.tour.charms import CHARMS_KEY, CharmRow, CharmsScreen, HeldCharms
from casino_tui.tui.tour.ending import EndingScreen
from casino_tui.tui.tour.gauges import spare_span
from casino_tui.tui.tour.map import Choosing, Offers, RouteMap
from casino_tui.tui.tour.table import tour_table
from casino_tui.words import tour as words


class RouteScreen(CasinoScreen):
    """No offer starts out picked, so that a spare Enter from the table chooses nothing."""

    HELP = (
        f"{words.IDEA} The route shows each table's game, and the purse that it takes to win there."
        f"\n{words.CRAPS_IN_BRIEF}"
    )
    HELD = Held.ONCE
    BINDINGS = [
        Binding("1", "take(0)", "Choose", key_display="1-3", tooltip="Take that charm."),
        Binding("1", "go_to(0)", "Choose", key_display="1-2", tooltip="Go to that table."),
        *(Binding(str(index + 1), f"take({index})", show=False) for index in (1, 2)),
        Binding("2", "go_to(1)", show=False),
        Binding("left", "point(-1)", "Move", key_display="←→", tooltip="Move among the offers. Enter takes one."),
        Binding("right", "point(1)", show=False),
        Binding("enter", "take_pointed", "Choose"),
        CHARMS_KEY,
        Binding("g", "give_up", "Give up", tooltip="End this tour. It asks first."),
    ]

    run: var[Run | None] = var(None)
    choosing: var[Choosing | None] = var(None)
    held_charms: var[HeldCharms | None] = var(None)

    def __init__(self, tour: Tour, run: Run) -> None:
        super().__init__(id="tour_route")
        self._tour, self._run, self._route = tour, run, partial(route_or_ending, tour)
        self._cursor = 0 if run.place else None
        self._review = ""

    @property
    def _offers(self) -> tuple[Charm | Place, ...]:
        return (self._run.place,) if self._run.place else self._run.offers

    @property
    def _choosing_charm(self) -> bool:
        return isinstance(self._offers[0], Charm)

    def body(self) -> ComposeResult:
        yield RouteMap().data_bind(state=RouteScreen.run)
        yield Offers().data_bind(state=RouteScreen.choosing)
        yield CharmRow().data_bind(state=RouteScreen.held_charms)

    def on_mount(self) -> None:
        if self._run.last_play.rounds and not self._run.play.rounds:
            self.work("review", partial(review, self._run), self._reviewed)

    def _reviewed(self, found: Review) -> None:
        self._review = words.review(found)

    def heading(self) -> Heading:
        run = self._run
        return Heading("The Tour", self._task_name(), "Purse", run.purse, spare_span(run.spare))

    def _task_name(self) -> str:
        if self._run.place:
            return f"Table {self._run.stop} of {STOPS}"
        return "Choose a charm" if self._choosing_charm else "Choose a table"

    def show(self) -> None:
        self.run = run = self._run
        self.set_class(run.place is run.boss, "-at-the-boss")
        self.choosing = Choosing(run, self._offers, self._cursor, self._tour.shelf)
        self.held_charms = HeldCharms(run.working or tuple(it for it in run.charms if it.game == self._offers[0].game))

    def messages(self) -> list[Span]:
        run = self._run
        if self._choosing_charm and self._offers[0].game == CRAPS:
            task = Span("Choose a charm for every craps table to come. New to craps? Press ?", "gold bold")
        elif self._choosing_charm:
            task = Span("Choose a charm for every blackjack table to come.", "gold bold")
        else:
            sentence = "Press Enter to sit down." if run.place else f"Choose where to play {self._offers[0].game}."
            task = Span(sentence, "gold bold")
        if run.carried_over and self._choosing_charm and not run.last_play.rounds:
            return self.fitting([Span(words.CARRIED_OVER), task], [Span(words.CARRIED_OVER)])
        looks_back = self._review and (self._choosing_charm or not run.visits[-1].won)
        return self.fitting([Span(self._review), task], [Span(self._review)]) if looks_back else [task]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "take":
                return self._choosing_charm
            case "go_to":
                return not self._choosing_charm and not self._run.place
            case "point":
                return not self._run.place
            case "take_pointed":
                return disabled_unless(self._cursor is not None)
            case "charms":
                return bool(self._run.charms)
        return True

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Choose by its number, or move to it with the arrows first." if action == "take_pointed" else None

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Sit down" if action == "take_pointed" and self._run.place else None

    def action_point(self, step: int) -> None:
        self._cursor = 0 if self._cursor is None else (self._cursor + step) % len(self._offers)

    def action_take_pointed(self) -> None:
        if self._choosing_charm:
            self.action_take(self._cursor or 0)
        else:
            self.action_go_to(self._cursor or 0)

    def action_take(self, index: int) -> None:
        self._tour.choose(index + 1)
        self._run = self._tour.playing()
        self._cursor = 0 if self._run.place else None

    def action_go_to(self, index: int) -> None:
        if not self._run.place:
            self._tour.choose(index + 1)
        self.app.switch_screen(tour_table(sit(self._tour), self._route))

    def action_charms(self) -> None:
        self.app.push_screen(CharmsScreen(self._run.charms, self._offers[0].game, self._run.place))

    def action_give_up(self) -> None:
        question = "Give up this tour? You cannot go back to it."
        self.app.push_screen(ConfirmScreen(question, ("Give up", self._give_up), ("Play on", None)))

    def action_back(self) -> None:
        self.navigate.to_room("tour")

    def _give_up(self) -> None:
        self._tour.give_up()
        self.app.switch_screen(self._route())


def route_or_ending(tour: Tour) -> CasinoScreen:
    """For a tour that has been begun."""
    assert tour.run
    return (
        EndingScreen(tour, tour.run, partial(route_or_ending, tour)) if tour.run.over else RouteScreen(tour, tour.run)
    )
