"""The one gate for input. It keeps keys and clicks in order, and knows a held key from a pressed one."""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol, TypeVar

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.widget import Widget

from casino_tui.names import JOINERS
from casino_tui.tui.keys import plain_key

T = TypeVar("T")

REPEAT_GAP = 0.11
"""A held key's repeats come this close together, in seconds."""
FIRST_REPEAT = (0.2, 0.7)
"""Its first repeat comes this long after the press."""
RESULT_GUARD = 0.6
"""How long the key that brought up a result is ignored."""
LONGEST_PASTE = 250
"""More than any answer, so cutting a paste never makes it valid."""
_LONGEST_HOLD = 0.1
"""Painting waits no longer for an action, which may itself be waiting for a repaint."""
CONTROL_PICTURES = {code: ord("␀") + code for code in range(ord(" "))}


class Held(Enum):
    """What holding a key down does to its action."""

    REPEATS = auto()
    ONCE = auto()
    """The quick repeats are ignored."""
    STAKES = auto()
    """Every repeat is ignored. The first looks like a second press, so that waits to see whether more follow."""
    TAPS = auto()
    """As STAKES, for a key that is tapped again and again: the guard after a result lets a tap through."""


class Receiver(Protocol):
    """What the gate asks of the screen in front."""

    @property
    def animating(self) -> bool: ...
    def skip_animation(self) -> None: ...
    def when_held(self, key: str) -> Held: ...
    def hesitating(self) -> None: ...
    def accepts(self, clicked: Widget | None) -> bool: ...
    def clear_said(self) -> None: ...
    def act(self, action: Callable[[], object] | None = None) -> None: ...


class Keyboard:
    """Textual passes an input on without waiting for the last, so keys typed ahead would reach the wrong screen.

    Here each waits its turn. A terminal never says that a key was let go, so a held key is known by its rhythm.
    """

    def __init__(
        self, app: App[None], screen: Callable[[], Receiver], deliver: Callable[[events.Event], Awaitable[None]]
    ) -> None:
        self._app, self._screen, self._deliver = app, screen, deliver
        self._waiting: deque[events.Event] = deque()
        self._arrived = asyncio.Event()
        self._clicked_key = ""
        self._last_clicked = ""
        self.idle = True
        """Every input so far has been dealt with."""
        self.passing = False
        """An input is on its way, and the screen has not been brought up to date."""
        self._key = ""
        self._held = False
        """The latest key is repeating."""
        self._maybe_held = False
        """It came when a first repeat would. Only the next moment can tell."""
        self._at = -math.inf
        self._guarded_until = -math.inf

    def put(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            if (key := plain_key(event)) is None:
                return
            if key.key == "ctrl+z":
                self._app.action_suspend_process()
                return
            event = key
        elif isinstance(event, events.Paste):
            event = events.Paste(_harmless(event.text.strip("\r\n")[:LONGEST_PASTE]))
        self._waiting.append(event)
        self.idle = False
        self._arrived.set()

    def press(self, key: str) -> None:
        """For a click or a turn of the wheel that stands for a key."""
        # The second half of a double click must not land on what the first half's result put in its place.
        if not (self._guarded and key != self._last_clicked):
            self._clicked_key = self._last_clicked = key

    def guard(self) -> None:
        """A result is on show: ignore the key that brought it for a moment, and for as long as that keeps repeating."""
        self._guarded_until = self._at + RESULT_GUARD

    @property
    def _guarded(self) -> bool:
        return self._at <= self._guarded_until

    async def run(self) -> None:
        while True:
            await self._arrived.wait()
            while self._waiting and self._app.return_code is None:
                await self._take(self._waiting.popleft())
            self._arrived.clear()
            self.idle = True

    async def _take(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q"):
            await self._app.action_quit()
            return
        if not self._app.screen.is_mounted:
            await self._settle()
        screen, target = self._screen(), self._under(event)
        if not screen.accepts(target):
            return
        if isinstance(event, events.Key):
            self._note(event.key, event.time)
            if not await self._passes(screen, event):
                return
        elif isinstance(event, events.Paste):
            if screen.animating:
                return
        elif isinstance(event, events.MouseEvent) and not isinstance(event, events.MouseUp):
            self._note(f"{event.handler_name} {event.screen_offset}", event.time)
        await self._pass_on(event, target)
        if clicked := self._clicked_key:
            self._clicked_key = ""
            await self._pass_on(events.Key(clicked, None))

    async def _passes(self, screen: Receiver, event: events.Key) -> bool:
        """False if the key is used up: on finishing an animation, or by being held."""
        if screen.animating:
            if not self._held:
                screen.act(screen.skip_animation)
            return False
        rule = screen.when_held(event.key)
        if self._guarded and not (rule is Held.TAPS and self._maybe_held):
            return False
        if self._maybe_held and rule in (Held.STAKES, Held.TAPS):
            screen.act(screen.hesitating)
            repeated = await self._repeat_follows(event)
            screen.act(screen.clear_said)
            return not repeated and screen is self._screen()
        return rule is Held.REPEATS or not self._held

    async def _repeat_follows(self, event: events.Key) -> bool:
        if not self._waiting:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), REPEAT_GAP)
        after = self._waiting[0] if self._waiting else None
        return isinstance(after, events.Key) and after.key == event.key and after.time - event.time < REPEAT_GAP

    def _note(self, key: str, at: float) -> None:
        gap = at - self._at if key == self._key else math.inf
        self._held = gap < REPEAT_GAP and (self._held or self._maybe_held)
        self._maybe_held = FIRST_REPEAT[0] <= gap <= FIRST_REPEAT[1]
        if key != self._key:
            self._guarded_until = -math.inf
        elif self._guarded and gap < REPEAT_GAP:
            self._guarded_until = max(self._guarded_until, at)
        self._key, self._at = key, at

    async def _pass_on(self, event: events.Event, target: Widget | None = None) -> None:
        if not isinstance(event, events.MouseUp):
            self._screen().clear_said()
        app = self._app
        screen, focused, self.passing = app.screen, app.focused, True
        overdue = asyncio.get_running_loop().call_later(_LONGEST_HOLD, self._let_paint)
        await self._deliver(event)
        # A priority binding has had its key already, and only a widget or a new screen could have more to do.
        dealt_with = not (event.is_forwarded or focused or app.focused) and app.screen is screen
        if not dealt_with:
            await self._settle(target)
        if app.return_code is not None:
            return
        self._screen().act()
        if not dealt_with:
            # A stock widget that has changed asks for its repaint through its own queue.
            for widget in [each for each in app.screen.walk_children(Widget) if each.message_queue_size]:
                await _Echo(widget).returned()
        overdue.cancel()
        self._let_paint()
        if self._waiting:
            await self._settle()

    def _let_paint(self) -> None:
        self.passing = False
        if self._app.screen_stack:
            self._app.screen.check_idle()

    def _under(self, event: events.Event) -> Widget | None:
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                return self._app.mouse_captured or self._app.screen.get_widget_at(*event.screen_offset)[0]
        return None

    async def _settle(self, target: Widget | None = None) -> None:
        """Until the input has bubbled up to the app, and so has any message that its action sent."""
        app, before = self._app, None
        while app.return_code is None and before != (now := (app.screen, app.focused)):
            start = target or app.focused or app.screen
            # A second pass is for a widget's message or a new screen. At a table there is usually neither.
            passes = 1 if before is None and start is app.screen and start.is_mounted else 2
            for node in passes * start.ancestors_with_self:
                await _Echo(node).returned()
            before, target = now, None


def _harmless(text: str) -> str:
    """An Input would send control characters to the terminal. `TextInput.typed` turns their pictures back."""
    pictured = text.translate(CONTROL_PICTURES)
    return "".join(char if char.isprintable() or char in JOINERS else "\ufffd" for char in pictured)


class _Echo:
    """A callback sent through a node's queue. `call_later` would inspect its signature each time, at 0.2 ms."""

    def __init__(self, node: DOMNode) -> None:
        self._node = node
        self._heard = asyncio.get_running_loop().create_future()

    async def returned(self) -> None:
        """Until the node has handled what was sent to it before, or has closed."""
        if self._node.is_running and self._node.post_message(events.Callback(self._hear)):
            closed = [self._node.task] if isinstance(self._node, Widget) else []
            await asyncio.wait([self._heard, *closed], return_when=asyncio.FIRST_COMPLETED)

    def _hear(self) -> None:
        self._heard.set_result(None)


def next_in_cycle(choices: Iterable[T], now: T, step: int = 1) -> T:
    """For a key that goes round a list."""
    ring = list(choices)
    return ring[(ring.index(now) + step) % len(ring)]
