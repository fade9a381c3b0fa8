"""The real tables, on the Tour's terms."""

from collections.abc import Callable, Sequence

from textual.binding import Binding

from casino_tui.blackjack.moves import Move
from casino_tui.challenges.tour import BlackjackStop, CrapsStop
from casino_tui.craps.state import Event, Kind
from casino_tui.money import Money, format_amount
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.craps.pass_line_screen import PassLineScreen
from casino_tui.tui.table.moment import Moment
from casino_tui.tui.table.screen import Panel, TableT
from casino_tui.words.challenges import tour as words

_LINE = ("pass", "pass-odds")
"""The cursor follows the puck between these, so that a typed amount goes where the tip says."""


class TourPanel(Panel[TableT]):
    BINDINGS = [Binding("enter", "onward", "To the map", tooltip="Once play here is over, go back to the map.")]

    def __init__(self, sitting: BlackjackStop | CrapsStop, page: Callable[[], CasinoScreen]) -> None:
        """`page` makes the screen to go back to."""
        super().__init__()
        self.sitting, self.stop, self._page, self._shown_state = sitting, sitting.stop, page, sitting.tour.state

    @property
    def purse(self) -> Money:
        """With the bets on the table."""
        return sum(self.table.worths.values())

    def tip(self) -> str:
        """The good play now, if there is anything to say."""
        raise NotImplementedError

    def heading(self, usual: Heading) -> Heading:
        over = self.sitting.over
        if not self.table.shown.moving and not over:
            self._shown_state = self.sitting.tour.state  # It waits for the cards and dice.
        progress = words.progress(self._shown_state, self.stop, self.table.view.phase is Phase.SETTLED and not over)
        return Heading(self.stop.title, progress, words.to_go(self.stop, self.purse), self.purse)

    def messages(self, usual: list[Span]) -> list[Span]:
        table, state = self.table, self.sitting.tour.state
        if table.shown.moving or table.prompt:
            return usual
        if self.sitting.over:
            result = Span(words.result(state, self.stop), "lose bold" if state.lost else "win bold")
            return table.fitting([*usual[:1], result], [result])
        return table.fitting([*usual[:1], Span(tip, "gold")], usual) if (tip := self.tip()) else usual

    def moment(self, usual: Moment | None) -> Moment | None:
        state = self.sitting.tour.state
        if not self.sitting.over:
            return None
        if state.lost:
            return Moment("Tour over", f"{state.tables_won} won", happy=False)
        return Moment("Tour won" if state.finished else "Table won", format_amount(state.purse))

    def back(self) -> None:
        self.app.switch_screen(self._page())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "onward" or (self.sitting.over and not self.table.shown.moving)

    def action_onward(self) -> None:
        self.back()


class _BlackjackTips(TourPanel[BlackjackScreen]):
    def tip(self) -> str:
        if self.table.view.phase is Phase.BETTING:
            return words.bet_tip(self.stop, self.purse, self.table.view.seat.bet)
        return self.stop.card_tip if self.table.check_action("move", (Move.DOUBLE,)) else ""


class _PassLineTips(TourPanel[PassLineScreen]):
    def tip(self) -> str:
        view = self.table.view
        return words.bet_tip(self.stop, self.purse, view.on_table) if view.phase is Phase.BETTING else ""


class _FeltTips(TourPanel[FeltScreen]):
    def on_mount(self) -> None:
        self._follow_the_puck()

    def tip(self) -> str:
        view = self.table.view
        if not view.point or self.table.cursor.spot != "pass-odds" or self.table.more_keys:
            return ""
        return words.odds_tip(self.stop, self.purse, view.point) if view.bets == {"pass": view.rules.min_bet} else ""

    def present(self, events: Sequence[Event]) -> None:
        if self.table.cursor.spot in _LINE and any(event.kind is Kind.PUCK for event in events):
            self._follow_the_puck()
        super().present(events)

    def _follow_the_puck(self) -> None:
        self.table.point_at("pass-odds" if self.table.sitting.view.point else "pass")


def tour_table(sitting: BlackjackStop | CrapsStop, page: Callable[[], CasinoScreen]) -> CasinoScreen:
    if isinstance(sitting, BlackjackStop):
        return BlackjackScreen(sitting, _BlackjackTips(sitting, page), id="tour_blackjack")
    if sitting.view.full:
        return FeltScreen(sitting, _FeltTips(sitting, page), id="tour_felt")
    return PassLineScreen(sitting, _PassLineTips(sitting, page), id="tour_pass_line")
