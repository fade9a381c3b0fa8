"""What every screen has: a heading, the keys that work now, messages, and a prompt."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from textual.app import ComposeResult
from textual.events import Resize
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen

from casino_tui.casino.casino import Casino
from casino_tui.errors import Refused, StoreError
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import ActionBar, Heading, Notice, Notices, Offer, TooSmall, TopBar, wrapped
from casino_tui.tui.common.drawing import Backdrop, Drawing, too_small
from casino_tui.tui.common.field import Field
from casino_tui.tui.keyboard import Key

if TYPE_CHECKING:
    from casino_tui.tui.app import CasinoApp

T = TypeVar("T")
_WIDE, _TALL = 120, 34
_WAYS_OUT = ("?", "m", "escape", "ctrl+c")


@dataclass(frozen=True, slots=True)
class Prompt:
    question: str
    answer: Callable[[str], object]
    """Raising `Refused` asks again."""
    field: Field
    label: str = "OK"


def _refuse(refusal: Refused) -> None:
    raise refusal


class CasinoScreen(Backdrop, Screen[None]):
    """Fill in `body`, `heading` and `keys`. Keep what is drawn in a `var`, and set it in `show`."""

    HELP: ClassVar[str] = ""
    """A few sentences, above the list of keys."""
    KEY_HELP: ClassVar[dict[str, str]] = {}
    """By how the key is written: for those whose label says too little, or that work only at times."""
    NOTICES: ClassVar[bool] = True

    top: var[Heading | None] = var(None)
    offers: var[Any] = var(None)
    notice: var[Notice] = var(Notice())

    def __init__(self) -> None:
        super().__init__()
        self.prompt: Prompt | None = None
        self.said: Span | None = None

    @property
    def house(self) -> "CasinoApp":
        return cast("CasinoApp", self.app)

    @property
    def casino(self) -> Casino:
        return self.house.casino

    def body(self) -> ComposeResult:
        yield from ()

    def heading(self) -> Heading:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        """This screen's own keys that work now, the most important first."""
        return []

    def show(self) -> None:
        """Bring the screen's reactive state up to date. This runs after every key."""

    def messages(self) -> list[Span]:
        """What the notices say when the last key brought no answer."""
        return []

    def back(self) -> None:
        self.house.go("lobby")

    def leaving(self) -> None:
        """The screen is about to go, or the app to quit."""

    def returned(self) -> None:
        """A dialog in front of this screen has closed."""

    def lead_heading(self, title: str, detail: str = "") -> Heading:
        lead = self.casino.party.lead
        return Heading(
            title, detail, lead.name, lead.balance, Span("practice", "soft") if self.casino.practice else None
        )

    def ways_out(self) -> list[Key]:
        return [
            Key("?", "Help", lambda: self.house.open("help", self)),
            Key("m", "Lobby", lambda: self.house.go("lobby")),
            Key("escape", "Back", self.back, on_bar=False),
        ]

    def notice_rows(self) -> int:
        """As the stylesheet has it."""
        return 2 + self.has_class("-tall")

    def fitting(self, *choices: list[Span]) -> list[Span]:
        """The first of these messages that the notices can show whole, or else the last."""
        rows, width = self.notice_rows() - bool(self.prompt), self.app.size.width
        return next((lines for lines in choices if len(wrapped(lines, width)) <= rows), choices[-1])

    def say(self, text: str, ink: str = "text") -> None:
        """Until the next key."""
        self.said = Span(text, ink)

    def ask(self, question: str, answer: Callable[[str], object], text: str = "", label: str = "OK") -> None:
        """Open the prompt. It owns every key until Enter or Esc."""
        self.prompt = Prompt(question, answer, Field(text), label)

    def work(self, channel: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `job` off the interface's thread. If it is refused, that is shown as for a key.

        Its answer is dropped if another job took the channel since.
        """

        def attempt() -> Callable[[], object]:
            try:
                return partial(then, job())
            except Refused as refusal:
                return partial(_refuse, refusal)

        self.house.background.run(self, channel, attempt, self.act)

    def compose(self) -> ComposeResult:
        # Textual's own breakpoints come with the first resize, which is a frame too late.
        self.update_classes(self.size_classes(self.app.size))
        self.act(lambda: None)
        yield TopBar().data_bind(state=CasinoScreen.top)
        yield from self.body()
        if self.NOTICES:
            yield Notices().data_bind(state=CasinoScreen.notice)
        yield ActionBar().data_bind(state=CasinoScreen.offers)
        yield TooSmall().still()

    def on_resize(self, event: Resize) -> None:
        self.update_classes(self.size_classes(event.size))
        for drawing in self.query(Drawing):
            drawing.redraw()  # One that kept its size may have been blank.
        if self is self.app.screen:
            self.act(lambda: None)  # What fits may have changed.

    def size_classes(self, size: Size) -> dict[str, bool]:
        """For the stylesheet."""
        wide, tall = size.width >= _WIDE, size.height >= _TALL
        return {"-wide": wide, "-narrow": not wide, "-tall": tall, "-short": not tall, "-too-small": too_small(size)}

    def press(self, key: str, char: str | None = None) -> None:
        """`char` is what the key would type, if anything."""
        self.said = None
        if self.prompt and key not in ("enter", "escape"):
            self.prompt = replace(self.prompt, field=self.prompt.field.pressed(key, char))
        elif found := next((each for each in self.live_keys() if each.name == key), None):
            found.action()
        else:
            self.other_key(key, char)

    def other_key(self, key: str, char: str | None) -> None:
        """A key that is not in the list."""

    def paste(self, text: str) -> None:
        if self.prompt:
            self.prompt = replace(self.prompt, field=self.prompt.field.inserted(text))

    def clicked(self, target: str) -> None:
        if not self.prompt or target in ("enter", "escape"):
            self.press(target)

    def live_keys(self) -> list[Key]:
        if self.prompt:
            return [Key("enter", self.prompt.label, self._answer), Key("escape", "Cancel", self._cancel)]
        return [*self.keys(), *self.ways_out()]

    def act(self, action: Callable[[], object]) -> None:
        """Do something, say why if it is refused, and show how things stand."""
        try:
            try:
                action()
            except StoreError:
                raise
            except Refused as refusal:
                self.say(str(refusal), "lose bold")
            if self in self.app.screen_stack:
                self._show_all()
        except StoreError as error:
            self.house.trouble(error)

    def _show_all(self) -> None:
        self.show()
        self.top = self.heading()
        offers = [Offer(key.name, key.written, key.label) for key in self.live_keys() if key.label and key.on_bar]
        self.offers = tuple(tuple(each for each in offers if (each.name in _WAYS_OUT) == way) for way in (False, True))
        lines = (self.said,) if self.said else tuple(self.messages())
        self.notice = Notice(lines, self.prompt.question, self.prompt.field) if self.prompt else Notice(lines)

    def _answer(self) -> None:
        asked, self.prompt = self.prompt, None
        assert asked
        try:
            asked.answer(asked.field.text)
        except Refused:
            self.prompt = replace(asked, field=Field())
            raise

    def _cancel(self) -> None:
        self.prompt = None


class Dialog(CasinoScreen):
    """A screen that is opened over another, and goes back to it."""

    def back(self) -> None:
        self.house.close()

    def ways_out(self) -> list[Key]:
        help_key, lobby, back = super().ways_out()
        inside = [lobby._replace(on_bar=False)] if self.casino.party.ids else []
        return [help_key, *inside, back._replace(on_bar=True)]
