"""Showing, one after another, events that have already happened and are already saved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.message_pump import MessagePump
from textual.timer import Timer

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")

PACES = {"instant": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
FRAME_SECONDS = 1 / 30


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


class Animation:
    """It runs on one-shot timers, so keys are never kept waiting and nothing ticks when it is over."""

    def __init__(self, owner: MessagePump, view: Any, next_frame: Callable[[], object]) -> None:
        self.scene: Scene[Any, Any] = Scene(view)
        self._owner = owner
        self._next_frame = next_frame
        self._frames: Iterator[tuple[Scene[Any, Any], float]] = iter(())
        self._last = self.scene
        self._timer: Timer | None = None

    def start(self, view: Any, events: Sequence[Any], seconds: Callable[[Any], float]) -> None:
        """`view` is where the events end up."""
        self._last = Scene(view, tuple(events))
        self._frames = _frames(tuple(events), seconds)
        self.advance()

    def advance(self) -> None:
        self._stop_timer()
        self.scene, wait = next(self._frames, (self._last, 0))
        if self.scene.moving:
            self._timer = self._owner.set_timer(wait, self._next_frame)

    def finish(self) -> None:
        self._frames = iter(())
        self.advance()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None


def _frames(events: tuple[Any, ...], seconds: Callable[[Any], float]) -> Iterator[tuple[Scene[Any, Any], float]]:
    for count, event in enumerate(events, 1):
        if length := seconds(event):
            steps = max(int(length / FRAME_SECONDS), 1)
            for step in range(1, steps + 1):
                yield Scene(event.view, events[:count], step / steps, moving=True), length / steps
