"""Showing, one after another, events that have already happened and are already saved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, NamedTuple, Protocol, TypeVar, cast

from textual.message_pump import MessagePump
from textual.timer import Timer

from casino_tui.casino.sitting import TableView

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT", bound="GameEvent")

PACES = {"instant": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
FRAME_SECONDS = 1 / 30
_FLASHES = 8


class GameEvent(Protocol):
    @property
    def view(self) -> TableView:
        """The table just after it."""

    @property
    def reason(self) -> str:
        """Why a player was sent away, if one was."""


@dataclass(frozen=True, slots=True)
class Scene(Generic[ViewT, EventT]):
    """The table as it is being shown, which during an animation is behind the game."""

    view: ViewT
    events: tuple[EventT, ...] = ()
    """Those of the last command that have been reached."""
    progress: float = 1
    """How far through its motion the last of them is."""
    moving: bool = False

    @property
    def event(self) -> EventT | None:
        """The one in motion."""
        return self.events[-1] if self.moving else None


class _Frame(NamedTuple, Generic[ViewT, EventT]):
    scene: Scene[ViewT, EventT]
    seconds: float = 0
    flash: int | None = None
    pause: int | None = None


class Animation(Generic[ViewT, EventT]):
    """It runs on one-shot timers, so keys are never kept waiting and nothing ticks when it is over."""

    def __init__(self, owner: MessagePump, scene: Scene[ViewT, EventT], next_frame: Callable[[], object]) -> None:
        self.scene = self._last = scene
        self.flash: int | None = None
        """While a banner ends the animation, how many times its lights have changed."""
        self.pause: int | None = None
        """During one of the `pauses`, its index."""
        self._owner, self._next_frame = owner, next_frame
        self._frames: Iterator[_Frame[ViewT, EventT]] = iter(())
        self._timer: Timer | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def start(
        self,
        view: ViewT,
        events: Sequence[EventT],
        seconds: Callable[[EventT], float],
        banner: float = 0,
        pauses: Sequence[float] = (),
    ) -> None:
        """`view` is where the events end up. That last scene is then held for each pause, and for the `banner`."""
        self._last = Scene(view, tuple(events))
        flashes = (_Frame(self._last, banner / _FLASHES, flash) for flash in range(_FLASHES if banner else 0))
        paused = (_Frame(self._last, length, pause=index) for index, length in enumerate(pauses) if length)
        self._frames = chain(self._motion(tuple(events), seconds), paused, flashes)
        self.advance()

    def advance(self) -> None:
        if self._timer:
            self._timer.stop()
        self.scene, wait, self.flash, self.pause = next(self._frames, _Frame(self._last))
        self._timer = self._owner.set_timer(wait, self._next_frame) if wait else None

    def finish(self) -> None:
        self._frames = iter(())
        self.advance()

    def _motion(
        self, events: tuple[EventT, ...], seconds: Callable[[EventT], float]
    ) -> Iterator[_Frame[ViewT, EventT]]:
        for count, event in enumerate(events, 1):
            if length := seconds(event):
                steps = max(int(length / FRAME_SECONDS), 1)
                view = cast(ViewT, event.view)  # A type variable's bound cannot name another.
                for step in range(1, steps + 1):
                    yield _Frame(Scene(view, events[:count], step / steps, moving=True), length / steps)
