"""The real tables, on the Tour's terms: the goal, the charms, and the counting up of a win."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.blackjack.moves import Command, Move
from casino_tui.blackjack.payout import Result as HandResult
from casino_tui.charm import Charm
from casino_tui.craps.bets import BETS, title
from casino_tui.craps.moves import chip_adds
from casino_tui.craps.settle import Result as BetResult
from casino_tui.money import Money, format_amount, format_signed
from casino_tui.table import Phase
from casino_tui.tour.places import LEAST_BET, STOPS
from casino_tui.tour.reach import best_round
from casino_tui.tour.sittings import BlackjackStop, CrapsStop, Paid, paid
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.common.animation import Scene
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.craps.felt.center import DRAWERS
from casino_tui.tui.craps.felt.messages import roll_report
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.table.screen import Panel, TableT
from casino_tui.tui.table.staging import Highlight
from casino_tui.tui.tour.charms import CHARMS_KEY, CharmRow, CharmsScreen, HeldCharms
from casino_tui.tui.tour.gauges import CharmPayout, GoalBar, GoalProgress, Postcard, spare_span, twist_of
from casino_tui.words import tour as words
from casino_tui.words.craps.felt import next_step
from casino_tui.words.craps.pays import next_pays

_FELT_KEYS = "Enter rolls. The arrows show what other bets pay, and Space makes one."
_CHARM_SECONDS = 0.6
_BIG_WIN = 6 * LEAST_BET
_BIG_SHARE = 0.4
"""A big win is also this share of the way to the table's goal, so that it stays rare as the charms mount up."""


class TourPanel(Panel[TableT]):
    HELP = (
        "Reach the goal before the table shuts. Your charms change what hands and bets pay, so the usual play "
        "may not be the best. Every move is saved: Esc goes to the route, and the table waits."
    )
    BINDINGS = [Binding("enter", "onward", "Go on", tooltip="Once play here is over, go on."), CHARMS_KEY]

    held_charms: var[HeldCharms | None] = var(None)
    goal_progress: var[GoalProgress | None] = var(None)

    def __init__(self, sitting: BlackjackStop | CrapsStop, route: Callable[[], CasinoScreen]) -> None:
        """`route` makes the screen to go back to."""
        super().__init__()
        self.sitting, self.place, self.payout, self._route = sitting, sitting.place, CharmPayout(), route
        self._paid = Paid(0, ())
        """The last result, with all its hands or bets together."""
        self._results: dict[int, Paid] = {}
        """Each of those, by the index of its event."""

    def compose(self) -> ComposeResult:
        yield CharmRow().data_bind(state=TourPanel.held_charms)
        yield GoalBar(classes="row").data_bind(state=TourPanel.goal_progress)

    def counted(self, scene: Scene[Any, Any]) -> Paid:
        """As much of the last result as has been shown."""
        usual, extras = self._paid
        pause = self.table.pause
        return Paid(0, ()) if scene.moving else Paid(usual, extras if pause is None else extras[: pause + 1])

    def revealed(self, scene: Scene[Any, Any]) -> Scene[Any, Any]:
        told = dict(self.counted(scene).extras)
        for index, result in self._results.items():
            untold = sum(extra for charm, extra in result.extras if charm not in told)
            if untold and index < len(scene.events):
                scene = self.less(scene, index, untold)
        return scene

    def less(self, scene: Scene[Any, Any], index: int, amount: Money) -> Scene[Any, Any]:
        """As if the result in this event had paid so much less."""
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        return self.sitting.over and not self.table.shown.moving and self.table.pause is None

    @property
    def reminder(self) -> Span:
        """The twist and each charm take a round in turn, since a small window shows only a lone charm's line."""
        run = self.sitting.run
        unread = run.working if len(run.working) > 1 else ()
        lines = [f"{self.place.name}: {self.place.twist}", *(f"{charm.name}: {charm.line}" for charm in unread)]
        return Span(lines[(run.rounds - self.sitting.rounds_left) % len(lines)], "soft")

    def present(self, events: Sequence[Any]) -> None:
        self._results = {index: result for index, event in enumerate(events) if (result := paid(event))}
        results, extras = self._results.values(), Counter[Charm]()
        for result in results:
            extras.update(dict(result.extras))
        in_order = tuple((charm, extras[charm]) for charm in self.sitting.run.working if extras[charm])
        self._paid = Paid(sum(result.usual for result in results), in_order)
        super().present(events)

    def pauses(self) -> list[float]:
        return [_CHARM_SECONDS] * len(self._paid.extras)

    def highlight(self, usual: Highlight | None) -> Highlight | None:
        run, visit, net = self.sitting.run, self.sitting.visit, _net(self._paid)
        if visit and not visit.won:
            short = f"{format_amount(visit.goal - visit.purse)} short"
            return Highlight("Missed" if run.spare else "Tour over", short, happy=False)
        if visit:
            return Highlight("Tour won!" if self.place.boss else "Table won", format_amount(visit.purse))
        big = net >= max(_BIG_WIN, _BIG_SHARE * (run.goal - run.brought))
        return Highlight("Big win", format_signed(net)) if big else None

    def show(self) -> None:
        run, counted = self.sitting.run, self.counted(self.table.shown)
        self.held_charms = HeldCharms(run.working, dict(counted.extras))
        self.payout.state = (*counted.extras[-1], _net(counted)) if counted.extras else None
        self.table.set_class(bool(counted.extras), "-paying").set_class(self.table.pause is not None, "-counting")
        if not self.table.shown.moving:  # It waits for the cards and the dice.
            self.goal_progress = GoalProgress(run, sum(self.table.worths.values()), self.sitting.rounds_left)

    def heading(self, usual: Heading) -> Heading:
        run, visit = self.sitting.run, self.sitting.visit
        spare = run.spare and not (self.finished and visit and not visit.won)
        return Heading(self.place.name, f"Table {run.stop} of {STOPS}", aside=spare_span(spare))

    def messages(self, usual: list[Span]) -> list[Span]:
        table, counted, run = self.table, self.counted(self.table.shown), self.sitting.tour.run
        if table.shown.moving or table.prompt:
            return usual
        sums = [Span(words.sum_of(counted), "gold bold")] if counted.extras else []
        if table.pause is not None:
            return sums
        if self.finished and run:
            result = Span(words.result(run), "win bold" if run.visits[-1].won else "lose bold")
            return table.fitting([*sums, result], [result])
        return self.account(usual, sums)

    def account(self, usual: list[Span], sums: list[Span]) -> list[Span]:
        """What is said while play goes on. `sums` has what the charms have just added, if anything."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.sitting.over if action == "onward" else True

    def action_charms(self) -> None:
        self.app.push_screen(CharmsScreen(self.sitting.run.charms, self.place.game, self.place))

    def action_onward(self) -> None:
        self.back()

    def back(self) -> None:
        self.app.switch_screen(self._route())


class _BlackjackPanel(TourPanel[BlackjackScreen]):
    BINDINGS = [
        Binding("enter", "onward", "Go on", tooltip="Deal the next hand, with the same bet."),
        Binding("b", "change_bet", "Change bet", tooltip="Choose the bet for the next hand."),
    ]

    def on_mount(self) -> None:
        self.table.mount(Postcard(classes="side").showing(self.place), before="Shoe")
        self.table.mount(self.payout.add_class("side"), before="CoachCorner")
        # Whether the goal is still in reach may be asked after any hand, and is slow the first time.
        self.table.work("reach", partial(best_round, self.table.view.rules))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        settled = self.table.view.phase is Phase.SETTLED
        if action == "change_bet":
            return settled and not self.sitting.over
        repeats = action == "onward" and settled and self.table.check_action("repeat", ())
        return repeats or super().check_action(action, parameters)

    def less(self, scene: Scene[Any, Any], index: int, amount: Money) -> Scene[Any, Any]:
        seat, number = scene.view.seat, scene.events[index].hand
        hands, net = list(seat.hands), seat.hands[number].net - amount
        result = hands[number].result if net > 0 else HandResult.LOSE if net else HandResult.PUSH
        hands[number] = replace(hands[number], net=net, result=result)
        seat = replace(seat, hands=tuple(hands), balance=seat.balance - amount)
        return replace(scene, view=replace(scene.view, seats=(seat,)))

    def account(self, usual: list[Span], sums: list[Span]) -> list[Span]:
        if self.table.view.phase is Phase.BETTING:
            terms = Span(words.terms(self.sitting.run, self.place, self.sitting.rounds_left))
            return [Span(twist_of(self.place), "gold"), terms]
        return self.table.fitting([*usual[:1], *(sums or [self.reminder])], sums or usual)

    def label(self, action: str) -> str | None:
        return "Next hand" if action == "onward" and not self.sitting.over else None

    def action_change_bet(self) -> None:
        self.play(None)

    def action_onward(self) -> None:
        if self.sitting.over:
            self.back()
        else:
            self.play(Command(Move.REPEAT))


class _CrapsPanel(TourPanel[FeltScreen]):
    """The felt's own words quote the usual pays and give advice, so this has others."""

    HELP = f"{TourPanel.HELP}\n{words.CRAPS_IN_BRIEF}"
    _played_at = ""
    """Where the cursor was for the last command."""

    def on_mount(self) -> None:
        self.table.mount(self.payout)

    def present(self, events: Sequence[Any]) -> None:
        self._played_at = self.table.cursor.spot
        super().present(events)

    def less(self, scene: Scene[Any, Any], index: int, amount: Money) -> Scene[Any, Any]:
        events, net = list(scene.events), scene.events[index].outcome.net - amount
        result = BetResult.WIN if net > 0 else BetResult.LOSE if net else BetResult.PUSH
        events[index] = replace(events[index], outcome=replace(events[index].outcome, net=net, result=result))
        return replace(scene, events=tuple(events), view=replace(scene.view, balance=scene.view.balance - amount))

    def account(self, usual: list[Span], sums: list[Span]) -> list[Span]:
        table, view, spot = self.table, self.table.view, self.table.cursor.spot
        if table.more_keys:
            return usual
        if spot == self._played_at and (rolled := roll_report(table)):
            race = Span(f"The pass line wins if {view.point} comes again before a 7.")
            aside = race if view.point and "pass" in view.stakes else self.reminder
            return table.fitting([*rolled, *(sums or [aside])], sums or rolled)
        if spot not in self.place.open_bets:
            return [Span(f"{title(spot)} is not open here.", "soft")]
        if not view.recent and not self._played_at and spot == "pass" and spot in view.stakes:
            opening = [Span(next_step(view)), Span(_FELT_KEYS, "soft")]
            return table.fitting([Span(twist_of(self.place), "gold"), *opening], opening)
        return self._spot_card(spot)

    def _spot_card(self, spot: str) -> list[Span]:
        table, view, limit = self.table, self.table.view, self.place.felt_limit
        room = f"You can bet {format_amount(limit - view.on_table)} more on the table."
        full = f"You have the table's limit of {format_amount(limit)} down."
        name = Span(f"{title(spot)}. {room if view.on_table < limit else full}", "gold bold")
        amount = view.amount(spot) or chip_adds(view, spot, table.felt.chip if table.felt else 0) or LEAST_BET
        pays = [Span(sentence) for sentence in next_pays(view, spot, amount)]
        return table.fitting(*([name, each] for each in pays), pays[-1:])


def tour_table(sitting: BlackjackStop | CrapsStop, route: Callable[[], CasinoScreen]) -> CasinoScreen:
    if isinstance(sitting, BlackjackStop):
        return BlackjackScreen(sitting, _BlackjackPanel(sitting, route), id="tour_blackjack")
    felt = FeltScreen(sitting, _CrapsPanel(sitting, route), id="tour_craps")
    felt.lit, felt.shut, felt.shows_edges = sitting.open_bets, frozenset({*BETS, *DRAWERS}) - sitting.open_bets, False
    return felt


def _net(result: Paid) -> Money:
    return result.usual + sum(extra for _, extra in result.extras)
