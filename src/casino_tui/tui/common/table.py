"""What every table has: commands that are saved and then animated, a typed bet, and a run of results."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import ClassVar, Generic, Protocol, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.games import AnyGame
from casino_tui.casino.sitting import TableView
from casino_tui.money import Money, parse_amount
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.animation import PACES, Animation, EventT, Scene
from casino_tui.tui.common.moment import MOMENT_SECONDS, Banner, Moment, moment_for
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.run import Run
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.words import betting as words
from casino_tui.words.visit import table_name

AMOUNT_KEY = Binding(
    "amount", "amount", "Add to bet", key_display="0-9", tooltip="Add to the bet: type an amount, then Enter."
)
CASHIER_KEY = Binding("c", "cashier", "Cashier", tooltip="Buy in again.")
_STARTS_AN_AMOUNT = "$+-."


ViewT = TypeVar("ViewT", bound=TableView)
CommandT = TypeVar("CommandT")
_View_co = TypeVar("_View_co", covariant=True)
_Event_co = TypeVar("_Event_co", covariant=True)
_Command_contra = TypeVar("_Command_contra", contravariant=True)


class TableSitting(Protocol[_View_co, _Command_contra, _Event_co]):
    """All that a table's screen needs of a stay at it, as `casino.sitting.Sitting` describes it."""

    @property
    def view(self) -> _View_co: ...
    @property
    def opening(self) -> Sequence[_Event_co]: ...
    @property
    def resumed(self) -> bool: ...
    def do(self, command: _Command_contra) -> Sequence[_Event_co]: ...
    def again(self) -> Sequence[_Event_co]: ...
    def reseat(self) -> Sequence[_Event_co]: ...
    def leave(self) -> None: ...


class TableScreen(CasinoScreen, Generic[ViewT, CommandT, EventT]):
    """A game's table. A subclass lists `AMOUNT_KEY` and `CASHIER_KEY` among its own bindings."""

    GAME: ClassVar[AnyGame]
    HAS_CASHIER: ClassVar[bool] = True
    HELD = Held.ONCE

    scene: var[Scene[ViewT, EventT] | None] = var(None)

    def __init__(self, sitting: TableSitting[ViewT, CommandT, EventT]) -> None:
        super().__init__()
        self.sitting = sitting
        self.runs: dict[str, Run] = {}
        """Each player's rounds since sitting down, as far as they have been shown."""
        self.last_moment: Moment | None = None
        """What the last command brought, if it was out of the ordinary."""
        opening = Scene(sitting.view, tuple(sitting.opening))
        self._animation = Animation(self, opening, lambda: self.act(self._next_frame))
        self._banner = Banner()
        self._table_name = cache(partial(table_name, self.GAME.name))  # It can read a file, which a key must not.
        self._unshown_nets: Mapping[str, Money] = {}

    # What a table fills in

    def seconds(self, event: EventT) -> float:
        """How long an event takes at normal speed. One that takes none is not stopped for."""
        raise NotImplementedError

    def nets(self, events: Sequence[EventT]) -> Mapping[str, Money]:
        """What each player won or lost, if these events brought a result."""
        raise NotImplementedError

    def worths(self, view: ViewT) -> Mapping[str, Money]:
        """What each player has, in hand and on the table."""
        raise NotImplementedError

    def bet_question(self) -> str | None:
        """What the bet prompt asks, or None while nothing can be bet."""
        raise NotImplementedError

    def add_to_bet(self, amount: Money) -> None:
        raise NotImplementedError

    def bet_shortcuts(self) -> Sequence[Shortcut]:
        return ()

    def moment(self, events: Sequence[EventT]) -> Moment | None:
        """A big win or the last coconut, if these events brought one."""
        view = self.sitting.view
        worths, nets = self.worths(view), self.nets(events)
        found = (moment_for(net, worths[name], view.rules.min_bet) for name, net in nets.items() if name in worths)
        return next(filter(None, found), None)

    def round_over(self, nets: Mapping[str, Money]) -> None:
        """A result has just come into view."""
        for name, net in nets.items():
            self.runs[name] = self.runs.get(name, Run()).after(net)

    def sent_away(self, reason: str) -> None:
        """Nobody can cover the minimum."""
        self.app.to_lobby(reason)

    # What a table calls

    @property
    def shown(self) -> Scene[ViewT, EventT]:
        return self._animation.scene

    @property
    def view(self) -> ViewT:
        """As it is shown. `sitting.view` is ahead of it during an animation."""
        return self.shown.view

    @property
    def table_name(self) -> str:
        return self._table_name(self.view.rules)

    @property
    def broke(self) -> bool:
        """A round is over, and nobody here can cover the next."""
        view = self.view
        return view.phase in (Phase.SETTLED, Phase.LEFT) and max(self.worths(view).values()) < view.rules.min_bet

    def broke_notice(self) -> Span:
        text = words.broke(self.worths(self.view), self.view.rules.min_bet)
        return Span(f"{text} {words.TO_THE_CASHIER}" if self.HAS_CASHIER else text, "gold bold")

    def play(self, command: CommandT) -> None:
        self.present(self.sitting.do(command))

    def present(self, events: Sequence[EventT]) -> None:
        """Show what a command led to."""
        view, self._unshown_nets = self.sitting.view, self.nets(events)
        if view.phase is Phase.LEFT and not self._unshown_nets:
            self.sent_away(next((event.reason for event in events if event.reason), ""))
            return
        pace, self.last_moment = PACES.get(self.casino.preferences.speed, 1), self.moment(events)
        finale = pace * MOMENT_SECONDS if self.last_moment else 0
        self._animation.start(view, events, lambda event: pace * self.seconds(event), finale)
        if self._unshown_nets:
            self.app.keyboard.guard()
        self._count_result()

    def open_bet_prompt(self, text: str = "") -> None:
        if question := self.bet_question():
            self.ask(question, self._bet_typed, text, "Add", self.bet_shortcuts())
        else:
            self.say(words.NO_MORE_BETS, "soft")

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "cashier":
            return self.HAS_CASHIER and self.broke
        if action == "amount" and not self.bet_question():
            return None
        return True

    def unbound_key(self, event: events.Key) -> None:
        char = event.character
        if char and (char.isdecimal() or char in _STARTS_AN_AMOUNT):
            self.open_bet_prompt(char)

    def on_paste(self, event: events.Paste) -> None:
        if not self.prompt:
            self.open_bet_prompt(event.text)

    def action_amount(self) -> None:
        self.open_bet_prompt()

    def action_again(self) -> None:
        self.present(self.sitting.again())

    def action_cashier(self) -> None:
        self.offer_cashier(self.casino.party.lead, lambda: self.present(self.sitting.reseat()))

    def action_back(self) -> None:
        self.app.to_rules(self.GAME)

    # What every screen is asked

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._banner

    def show(self) -> None:
        self.scene, flash = self.shown, self._animation.flash
        self._banner.state = (self.last_moment, flash) if flash is not None else None
        if self._banner.display != (flash is not None):
            self._banner.display = flash is not None

    @property
    def animating(self) -> bool:
        return self._animation.running

    def skip_animation(self) -> None:
        if self.nets(self.shown.events) or self._unshown_nets:
            self.app.keyboard.guard()
        self._animation.finish()
        self._count_result()

    def hesitating(self) -> None:
        self.say("No more bets.", "soft")

    def leaving(self) -> None:
        self._animation.finish()
        self.sitting.leave()

    def _bet_typed(self, typed: str) -> None:
        if typed.strip():
            self.add_to_bet(parse_amount(typed))

    def _next_frame(self) -> None:
        self._animation.advance()
        self._count_result()

    def _count_result(self) -> None:
        if self._unshown_nets and not self.shown.moving:
            nets, self._unshown_nets = self._unshown_nets, {}
            self.round_over(nets)
