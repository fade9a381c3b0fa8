"""Every input passes here. This keeps keys and clicks in order, and drops the repeats of a held key."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.widget import Widget

from casino_tui.names import JOINERS
from casino_tui.tui.keys import plain_key
from casino_tui.tui.rhythm import REPEAT_GAP, Rhythm
from casino_tui.tui.workarounds import lost_its_alt

LONGEST_PASTE = 250
"""More than any answer, so cutting a paste never makes it valid."""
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


@runtime_checkable
class Receiver(Protocol):
    """What the keyboard asks of the screen in front. Any other screen gets every input, in order."""

    @property
    def animating(self) -> bool: ...
    def skip_animation(self) -> None: ...
    def when_held(self, key: str) -> Held: ...
    def key_is_waiting(self) -> None: ...
    def accepts(self, clicked: Widget | None) -> bool: ...
    def clear_said(self) -> None: ...
    def act(self, action: Callable[[], object] | None = None) -> None: ...


class Keyboard:
    """Textual passes an input on without waiting for the last, so keys typed ahead would reach the wrong screen.

    Here each waits its turn.
    """

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting: deque[events.Event] = deque()
        self._arrived = asyncio.Event()
        self._clicked_key = ""
        """The key that the click in hand stands for. It is passed on next, before anything that is waiting."""
        self._last_clicked = ""
        self.idle = True
        """Every input so far has been dealt with."""
        self._last_put: events.Key | None = None
        self._rhythm = Rhythm()

    def put(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            before, self._last_put = self._last_put, event
            if lost_its_alt(event, before):
                return
        elif isinstance(event, events.Paste):
            event = events.Paste(_harmless(event.text.strip("\r\n")[:LONGEST_PASTE]))
        self._waiting.append(event)
        self.idle = False
        self._arrived.set()

    def press(self, key: str) -> None:
        """For a click or a turn of the wheel that stands for a key."""
        # The second half of a double click must not land on what the first half's result put in its place.
        if not (self._rhythm.guarded and key != self._last_clicked):
            self._clicked_key = self._last_clicked = key

    def guard(self) -> None:
        """A result is on show: ignore the key that brought it for a moment, and for as long as that keeps repeating."""
        self._rhythm.guard()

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
        screen, target = self._app.screen, self._under(event)
        if isinstance(event, events.Key):
            if event.key == "ctrl+z":
                self._app.action_suspend_process()
                return
            # A capital, or a letter of another layout, keeps its own name only where a binding has that.
            plain = plain_key(event)
            if plain.key == event.key or event.key not in screen.active_bindings:
                event = plain
        if not isinstance(screen, Receiver):
            await self._pass_on(event, target)
            return
        if not screen.accepts(target):
            return
        if isinstance(event, events.Key):
            self._rhythm.note(event.key, event.time)
            if not await self._passes(screen, event):
                return
        elif isinstance(event, events.Paste):
            if screen.animating:
                return
        elif isinstance(event, events.MouseEvent) and not isinstance(event, events.MouseUp):
            self._rhythm.note(f"{event.handler_name} {event.screen_offset}", event.time)
        await self._pass_on(event, target)
        if clicked := self._clicked_key:
            self._clicked_key = ""
            await self._pass_on(events.Key(clicked, None))

    async def _passes(self, screen: Receiver, event: events.Key) -> bool:
        """False if the key is used up: on finishing an animation, or by being held."""
        rhythm = self._rhythm
        if screen.animating:
            if not rhythm.held:
                screen.act(screen.skip_animation)
            return False
        if not (rhythm.guarded or rhythm.held or rhythm.maybe_held):
            return True
        rule = screen.when_held(event.key)
        if rhythm.guarded and not (rule is Held.TAPS and rhythm.maybe_held):
            return False
        if rhythm.maybe_held and rule in (Held.STAKES, Held.TAPS):
            screen.act(screen.key_is_waiting)
            repeated = await self._repeat_follows(event)
            screen.act(screen.clear_said)
            return not repeated and screen is self._receiver()
        return rule is Held.REPEATS or not rhythm.held

    async def _repeat_follows(self, event: events.Key) -> bool:
        if not self._waiting:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), REPEAT_GAP)
        after = self._waiting[0] if self._waiting else None
        same_key = isinstance(after, events.Key) and plain_key(after).key == plain_key(event).key
        return bool(after and same_key and after.time - event.time < REPEAT_GAP)

    async def _pass_on(self, event: events.Event, target: Widget | None = None) -> None:
        if (screen := self._receiver()) and not isinstance(event, events.MouseUp):
            screen.clear_said()
        await self._deliver(event)
        await self._settle(target)
        if self._app.return_code is None and (screen := self._receiver()):
            screen.act()
        if self._waiting:
            await self._settle()

    def _receiver(self) -> Receiver | None:
        screen = self._app.screen
        return screen if isinstance(screen, Receiver) else None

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
            # Once up for the input itself, and again for what its handlers posted.
            for node in 2 * start.ancestors_with_self:
                await _caught_up(node)
            before, target = now, None


def _harmless(text: str) -> str:
    """An Input would send control characters to the terminal. `TextInput.typed` turns their pictures back."""
    pictured = text.translate(CONTROL_PICTURES)
    return "".join(char if char.isprintable() or char in JOINERS else "\ufffd" for char in pictured)


async def _caught_up(node: DOMNode) -> None:
    """Until the node has handled what was sent to it before, or has closed."""
    reached = asyncio.get_running_loop().create_future()
    if node.is_running and node.post_message(events.Callback(lambda: reached.set_result(None))):
        closed = [node.task] if isinstance(node, Widget) else []
        await asyncio.wait([reached, *closed], return_when=asyncio.FIRST_COMPLETED)
