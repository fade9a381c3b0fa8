"""What every screen has: a heading, messages, a prompt, and a bar of the keys that work now."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from casino_tui.casino.casino import Casino
from casino_tui.errors import Refused, StoreError
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import ActionBar, Heading, KeyHint, TopBar
from casino_tui.tui.common.bindings import FOCUS_KEYS, HELP_KEY, WAYS_OUT, ScreenKeys, action_of
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.common.host import Navigator, host_of
from casino_tui.tui.common.jobs import Jobs
from casino_tui.tui.common.messages import Messages, Speech, wrapped
from casino_tui.tui.common.prompt import Prompt, PromptQuestion, Shortcut
from casino_tui.tui.common.window import TooSmall, size_classes
from casino_tui.tui.keyboard import Held, Keyboard
from casino_tui.tui.keys import LAYOUT_HINT, is_foreign
from casino_tui.tui.themes import Look

T = TypeVar("T")
_TOAST_SECONDS = 10


class CasinoScreen(Screen[Any], inherit_bindings=False):
    """Fill in `BINDINGS`, `body` and `heading`. Keep what is drawn in a `var`, and set it in `show`.

    An action or an event's handler may raise `Refused`, which the screen says. Elsewhere, use `act`.
    """

    BINDINGS = [
        HELP_KEY,
        Binding("m", "lobby", "Lobby", tooltip="Straight to the lobby."),
        Binding("escape", "back", "Back", show=False, tooltip="Back one step."),
        *FOCUS_KEYS,
    ]
    HELP: ClassVar[str] = ""
    """A few sentences, above the list of keys."""
    HELD: ClassVar[Held] = Held.REPEATS
    """What holding a key does here."""
    HELD_ACTIONS: ClassVar[dict[str, Held]] = {}
    """The exceptions, by the action's name."""

    top_bar: var[Heading | None] = var(None)
    key_hints: var[tuple[KeyHint, ...]] = var(())
    speech: var[Speech] = var(Speech())

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.said: Span | None = None
        """The answer to the last key. It stands in for the `messages` until the next."""
        self.key_owners: list[Widget] = [self]
        """Whose keys the bar and the help list first. Those of any other focused widget follow."""
        self._messages, self._prompt = Messages(), Prompt()
        self._jobs = Jobs(self, self.act)

    # What a screen fills in

    def body(self) -> ComposeResult:
        yield from ()

    def heading(self) -> Heading:
        return Heading(self.title or "")

    def show(self) -> None:
        """Bring the screen's reactive state up to date. This runs on arrival, and after every input."""

    def messages(self) -> list[Span]:
        """The lines above the action bar, while there is nothing else to `say`."""
        return []

    # What only some screens need

    def help_text(self) -> str:
        """For a screen whose `HELP` depends on what it was opened for."""
        return self.HELP

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        """A binding's description, where that changes with the state."""
        return None

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        """What to say to a key that is disabled: one for which `check_action` gives None."""
        return None

    def unbound_key(self, event: events.Key) -> None:
        """Handle a key that no binding has, such as a digit that starts an amount."""

    @property
    def animating(self) -> bool:
        """While this is true, a key only calls `skip_animation`."""
        return False

    def skip_animation(self) -> None:
        """Show at once where things end up."""

    def key_is_waiting(self) -> None:
        """A key that stakes is kept waiting a moment, in case it is being held. What is said now lasts that long."""

    def leaving(self) -> None:
        """The screen is about to go, or the app to quit."""

    def message_rows(self) -> int:
        return 3 if self.has_class("-tall") else 2

    # The keys that every screen has

    def action_help(self) -> None:
        self.navigate.open_help()

    def action_lobby(self) -> None:
        self.navigate.to_lobby()

    def action_back(self) -> None:
        self.navigate.to_lobby()

    # What a screen calls

    @property
    def casino(self) -> Casino:
        return host_of(self).casino

    @property
    def look(self) -> Look:
        return host_of(self).look

    @property
    def keyboard(self) -> Keyboard:
        return host_of(self).keyboard

    @property
    def navigate(self) -> Navigator:
        return host_of(self).navigate

    @property
    def bound_keys(self) -> ScreenKeys:
        return ScreenKeys(self, self.label, self.key_owners)

    @property
    def prompt(self) -> Prompt | None:
        """The prompt, while it is open."""
        return self._prompt if self._prompt.question else None

    def ask(
        self,
        question: str,
        answer: Callable[[str], object],
        text: str = "",
        label: str = "OK",
        shortcuts: Sequence[Shortcut] = (),
        hint: str = "",
    ) -> None:
        """Open the prompt. If `answer` raises `Refused`, it asks again. A `hint` stands in for the messages."""
        self._prompt.open(PromptQuestion(question, answer, label, shortcuts, hint), text)

    def say(self, text: str, ink: str = "text") -> None:
        """In place of the `messages`, until the next key."""
        self.said = Span(text, ink)

    def lead_heading(self, title: str, detail: str = "") -> Heading:
        """A heading with the name and balance of the party's first player."""
        lead = self.casino.party.lead
        aside = Span("practice", "soft") if self.casino.practice else None
        return Heading(title, detail, lead.name, lead.balance, aside)

    def fitting(self, *choices: list[Span]) -> list[Span]:
        """The first of these messages that can be shown whole, or else the last."""
        rows, width = self.message_rows() - bool(self.prompt), self.app.size.width
        return next((lines for lines in choices if len(wrapped(lines, width)) <= rows), choices[-1])

    def work(self, channel: str, job: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """Run `job` on another thread, and `act` on its answer, unless a newer job has taken the channel."""
        self._jobs.start(channel, job, then)

    def act(self, action: Callable[[], object] | None = None) -> None:
        """Run `action`, say any refusal, and redraw. Keys and clicks get this anyway. Timers do not."""
        if action:
            with self.saying_refusals():
                action()
        if self.is_mounted and self in self.app.screen_stack:
            with self.saying_refusals():
                self.show()
                self.top_bar = self.heading()
                self._show_keys()
                self._messages.styles.height = self.message_rows()
                self.speech = Speech(tuple(self._lines_to_say()), bool(self.prompt))
            for sentence in self.casino.take_notices():
                self.notify(sentence, markup=False, timeout=_TOAST_SECONDS)

    def _show_keys(self) -> None:
        if self.animating:
            self.key_hints = (KeyHint("", "Any key", "Skip"),)
        else:
            self.key_hints = tuple(self._prompt.key_hints() or self.bound_keys.hints())

    def _lines_to_say(self) -> list[Span]:
        if self.has_class("-too-small"):
            return []
        if self.said:
            return [self.said]
        question = self._prompt.question
        return [Span(question.hint, "soft")] if question and question.hint else self.messages()

    @contextmanager
    def saying_refusals(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.navigate.open_trouble(error)
        except Refused as refusal:
            self.say(str(refusal), "lose bold")

    # What the keyboard asks

    def when_held(self, key: str) -> Held:
        if self.prompt:
            return Held.ONCE if key == "enter" else Held.REPEATS
        bound = self.active_bindings.get(key)
        action = action_of(bound.binding)[0] if bound else ""
        return self.HELD_ACTIONS.get(action, Held.ONCE if action in WAYS_OUT else self.HELD)

    def accepts(self, clicked: Widget | None) -> bool:
        if self.prompt and clicked:
            return isinstance(clicked, ActionBar) or self.prompt in clicked.ancestors
        return not self.has_class("-too-small")

    def clear_said(self) -> None:
        self.said = None

    # What Textual calls

    def compose(self) -> ComposeResult:
        # Textual's own breakpoints come with the first resize, which is a frame too late.
        self.update_classes(size_classes(self.app.size))
        self._messages.styles.height = self.message_rows()
        yield TopBar().data_bind(state=CasinoScreen.top_bar)
        yield from self.body()
        with self._messages.data_bind(state=CasinoScreen.speech):
            yield self._prompt
        yield ActionBar().data_bind(state=CasinoScreen.key_hints)
        yield TooSmall()

    async def on_event(self, event: events.Event) -> None:
        with self.saying_refusals():
            await super().on_event(event)

    def on_mount(self) -> None:
        self.bindings_updated_signal.subscribe(self, self._bindings_changed)

    def _bindings_changed(self, _: object) -> None:
        if self.is_active:
            self._show_keys()

    def on_screen_resume(self) -> None:
        self.act()

    def on_resize(self, event: events.Resize) -> None:
        self.update_classes(size_classes(event.size))
        for drawing in self.query(Drawing):
            drawing.draw_afresh()  # One that keeps its size may have been blank.
        if self is self.app.screen:
            self.act()  # What fits may have changed.

    def on_key(self, event: events.Key) -> None:
        if self.prompt:
            return
        if bound := self.active_bindings.get(event.key):
            if not bound.enabled and (reason := self.why_not(*action_of(bound.binding))):
                self.say(reason, "soft")
        elif is_foreign(event):
            self.say(LAYOUT_HINT, "gold")
        else:
            event.stop()  # Or it would meet any binding that its own effect switches on.
            self.unbound_key(event)

    def on_mouse_down(self) -> None:
        if self.animating:
            self.skip_animation()

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def _wheel_turned(self, event: events.MouseEvent) -> None:
        """Where nothing scrolled, the wheel is the up and down arrows."""
        self.on_mouse_down()
        self.keyboard.press("up" if isinstance(event, events.MouseScrollUp) else "down")

    def on_key_clicked(self, message: KeyClicked) -> None:
        self.keyboard.press(message.key)

    @on(Input.Submitted, "Prompt Input")
    def _answered(self, message: Input.Submitted) -> None:
        message.stop()
        self.act(self._prompt.submit)
