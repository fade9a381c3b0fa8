"""The real tables, on the Tour's terms."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic

from textual.binding import Binding

from casino_tui.blackjack import moves as blackjack_moves
from casino_tui.blackjack import state as blackjack_state
from casino_tui.blackjack import view as blackjack_view
from casino_tui.challenges.tour import BlackjackStop, CrapsStop
from casino_tui.craps import moves as craps_moves
from casino_tui.craps import state as craps_state
from casino_tui.craps import view as craps_view
from casino_tui.money import Money, format_amount
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.screen import BlackjackScreen
from casino_tui.tui.common.animation import EventT
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.moment import Moment
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.table import CommandT, TableScreen, ViewT
from casino_tui.tui.craps.felt.cursor import Cursor
from casino_tui.tui.craps.felt.screen import FeltScreen
from casino_tui.tui.craps.pass_line_screen import PassLineScreen
from casino_tui.words.challenges import tour as words

_ONWARD = Binding("enter", "onward", "To the map", tooltip="Once play here is over, go back to the map.")
_WHEN_OVER = ("onward", "help", "lobby", "back")
_NOT_ON_TOUR = ("spots", "skip", "side_bet", "coach")
_LINE = ("pass", "pass-odds")
"""The cursor follows the puck between these, so that a typed amount goes where the tip says."""


# Textual matches a stylesheet along a screen's first base that is a widget, which has to be the game's own screen.
if TYPE_CHECKING:
    _Table = TableScreen
else:
    _Table = Generic


class TourTable(_Table[ViewT, CommandT, EventT]):
    """It goes before a game's own screen among the bases."""

    HAS_CASHIER = False

    def for_stop(self, stay: BlackjackStop | CrapsStop, page: Callable[[], CasinoScreen]) -> CasinoScreen:
        """`page` makes the screen to go back to."""
        self._stay, self._page, self._shown_state = stay, page, stay.tour.state
        return self

    @property
    def _over(self) -> bool:
        return self._stay.over and not self.shown.moving

    @property
    def _purse(self) -> Money:
        """With the bets on the table."""
        return sum(self.worths(self.view).values())

    def tip(self) -> str:
        """The good play now, if there is anything to say."""
        raise NotImplementedError

    def heading(self) -> Heading:
        stop, purse = self._stay.stop, self._purse
        if not self.shown.moving and not self._stay.over:
            self._shown_state = self._stay.tour.state  # It waits for the cards and dice.
        progress = words.progress(self._shown_state, stop, self.view.phase is Phase.SETTLED and not self._stay.over)
        return Heading(stop.title, progress, words.to_go(stop, purse), purse)

    def messages(self) -> list[Span]:
        told, state = super().messages(), self._stay.tour.state
        if not self._over:
            tip = "" if self._stay.over or self.shown.moving or self.prompt else self.tip()
            return self.fitting([*told[:1], Span(tip, "gold")], told) if tip else told
        result = Span(words.result(state, self._stay.stop), "lose bold" if state.lost else "win bold")
        return self.fitting([*told[:1], result], [result])

    def moment(self, events: Sequence[EventT]) -> Moment | None:
        state = self._stay.tour.state
        if not self._stay.over:
            return None
        if state.lost:
            return Moment("Tour over", f"{state.tables_won} won", happy=False)
        return Moment("Tour won" if state.finished else "Table won", format_amount(state.purse))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self._over:
            return action in _WHEN_OVER
        return action not in ("onward", *_NOT_ON_TOUR) and super().check_action(action, parameters)

    def bet_question(self) -> str | None:
        return None if self._stay.over else super().bet_question()

    def sent_away(self, reason: str) -> None:
        self.action_back()

    def action_onward(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        self.app.go(self._page())


class TourBlackjackScreen(
    TourTable[blackjack_view.View, blackjack_moves.Command, blackjack_state.Event], BlackjackScreen
):
    BINDINGS = [_ONWARD, *BlackjackScreen.BINDINGS]
    HAS_COACH = HAS_PLAYERS = False

    def tip(self) -> str:
        if self.view.phase is Phase.BETTING:
            return words.bet_tip(self._stay.stop, self._purse, self.view.seat.bet)
        return self._stay.stop.card_tip if self.check_action("move", (blackjack_moves.Move.DOUBLE,)) else ""


class TourPassLineScreen(TourTable[craps_view.View, craps_moves.Command, craps_state.Event], PassLineScreen):
    BINDINGS = [_ONWARD, *PassLineScreen.BINDINGS]

    def tip(self) -> str:
        view = self.view
        return words.bet_tip(self._stay.stop, self._purse, view.on_table) if view.phase is Phase.BETTING else ""


class TourFeltScreen(TourTable[craps_view.View, craps_moves.Command, craps_state.Event], FeltScreen):
    BINDINGS = [_ONWARD, *FeltScreen.BINDINGS]
    HAS_COMPANY = False

    def on_mount(self) -> None:
        if self.view.point:
            self.cursor = Cursor("pass-odds")

    def tip(self) -> str:
        view = self.view
        if not view.point or self.cursor.spot != "pass-odds" or self.more_keys:
            return ""
        only_the_minimum = view.bets == {"pass": view.rules.min_bet}
        return words.odds_tip(self._stay.stop, self._purse, view.point) if only_the_minimum else ""

    def present(self, events: Sequence[craps_state.Event]) -> None:
        self.HAS_STANDING_BETS = not self._stay.over
        if self.cursor.spot in _LINE and any(event.kind is craps_state.Kind.PUCK for event in events):
            self.cursor = Cursor("pass-odds" if self.sitting.view.point else "pass")
        super().present(events)


def screen_for(stay: BlackjackStop | CrapsStop, page: Callable[[], CasinoScreen]) -> CasinoScreen:
    if isinstance(stay, BlackjackStop):
        return TourBlackjackScreen(stay).for_stop(stay, page)
    return (TourFeltScreen if stay.view.full else TourPassLineScreen)(stay).for_stop(stay, page)
