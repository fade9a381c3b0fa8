"""TEMPORARY: the base of tables that have no bindings yet."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.reactive import var

from casino_tui.casino.sitting import Sitting
from casino_tui.money import Money, parse_amount
from casino_tui.table import Phase
from casino_tui.tui.common.animation import PACES, Animation, Scene
from casino_tui.tui.common.hesitation import Hesitation
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.common.run import Run
from casino_tui.tui.keyboard import Key

_OPEN_PROMPT = "$+-."
_MAY_REPEAT = ("left", "right", "up", "down", "space", "backspace", "z")


def screen_for(sitting: Sitting[Any, Any, Any, Any]) -> str:
    if sitting.NAME == "craps":
        return "felt" if sitting.game.view.full else "pass_line"
    return sitting.NAME


class TableScreen(CasinoScreen):
    """Fill in `seconds`, `nets`, `bet_question` and `add_to_bet`, besides what any screen needs."""

    scene: var[Scene[Any, Any]] = var(Scene(None))

    def __init__(self, sitting: Sitting[Any, Any, Any, Any]) -> None:
        super().__init__()
        self.sitting = sitting
        self.runs: dict[str, Run] = {}
        """Each player's rounds since sitting down, as far as they have been shown."""
        self._animation = Animation(self, Scene(sitting.game.view, sitting.opening), lambda: self.act(self._next_frame))
        self._kind = screen_for(sitting)
        self._unshown: Sequence[Any] = ()
        self._hesitation = Hesitation(self)

    @property
    def shown(self) -> Scene[Any, Any]:
        return self._animation.scene

    def seconds(self, event: Any) -> float:
        """How long an event takes at normal speed. One that takes none is not stopped for."""
        raise NotImplementedError

    def nets(self, events: Sequence[Any]) -> dict[str, Money]:
        """What each player won or lost, if these events brought a result."""
        raise NotImplementedError

    def bet_question(self) -> str | None:
        """What the bet prompt asks, or None while nothing can be bet."""
        raise NotImplementedError

    def add_to_bet(self, amount: Money) -> None:
        raise NotImplementedError

    def play(self, command: Any) -> None:
        self.present(self.sitting.do(command))

    def again(self) -> None:
        self.present(self.sitting.again())

    def present(self, events: Sequence[Any]) -> None:
        view = self.sitting.game.view
        if view.phase is Phase.LEFT and not self.nets(events):
            self.house.go("lobby", events)
            return
        if screen_for(self.sitting) != self._kind:
            # A resumed round is over, and the table that was asked for has the other layout.
            self.house.go(screen_for(self.sitting), self.sitting)
            return
        pace = PACES.get(self.casino.preferences.speed, 1)
        self._unshown = events
        self._animation.start(view, events, lambda event: pace * self.seconds(event))
        self._guard_result()
        self._tally()

    def staking(self, action: Callable[[], object]) -> Callable[[], None]:
        """For a key that puts money in play, which a held one must never do."""

        def careful() -> None:
            if self.house.keyboard.maybe_held and self.house.keyboard.key[:5] != "mouse":
                self._hesitation.before(action)
                self.say("No more bets.", "soft")
            else:
                action()

        return careful

    def press(self, key: str, char: str | None = None) -> None:
        if self.ready_for(key):
            super().press(key, char)

    def ready_for(self, key: str) -> bool:
        """False if this key or click is used up: on finishing an animation, or by being held."""
        keyboard = self.house.keyboard
        self._hesitation.end(go_ahead=not keyboard.held)
        if self.shown.moving:
            if not keyboard.held:
                self._animation.finish()
                self._guard_result()
                self._tally()
            return False
        repeating = keyboard.held and keyboard.key[:5] != "mouse" and key not in _MAY_REPEAT
        return not keyboard.guarded and not (repeating and (not self.prompt or key == "enter"))

    def other_key(self, key: str, char: str | None) -> None:
        if char and (char.isdecimal() or char in _OPEN_PROMPT):
            self.open_bet_prompt(char)

    def paste(self, text: str) -> None:
        if not self.shown.moving:
            if not self.prompt:
                self.open_bet_prompt()
            super().paste(text)

    def open_bet_prompt(self, text: str = "") -> None:
        if question := self.bet_question():
            self.ask(question, lambda typed: self.add_to_bet(parse_amount(typed)) if typed else None, text, "Add")
        else:
            self.say("No more bets: this round is in play.", "soft")

    def amount_key(self, label: str = "Add to bet") -> Key:
        return Key("amount", label, self.open_bet_prompt, shown="0-9")

    def live_keys(self) -> list[Key]:
        return [Key("any", "Skip", lambda: None, shown="Any key")] if self.shown.moving else super().live_keys()

    def show(self) -> None:
        self.scene = self.shown

    def back(self) -> None:
        self.house.go("rules", self.sitting.NAME)

    def leaving(self) -> None:
        self._hesitation.end(go_ahead=False)
        self._animation.finish()
        if screen_for(self.sitting) == self._kind:
            self.sitting.leave()

    def _next_frame(self) -> None:
        self._animation.advance()
        self._tally()

    def _guard_result(self) -> None:
        if self.nets(self._unshown):
            self.house.keyboard.guard()

    def _tally(self) -> None:
        if not self.shown.moving:
            for name, net in self.nets(self._unshown).items():
                self.runs[name] = self.runs.get(name, Run()).after(net)
            self._unshown = ()
