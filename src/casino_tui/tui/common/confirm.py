"""A question to answer with yes or no, over the screen that asks it."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held

Reply = tuple[str, Callable[[], object] | None]
"""A button's label, and what it does."""


class ConfirmScreen(Dialog):
    """Enter says no, unless the focus is moved first, so that a hasty key does no harm."""

    AUTO_FOCUS = "#no"
    HELD = Held.STAKES
    BINDINGS = [
        Binding("y", "answer('yes')", "Yes"),
        Binding("n", "answer('no')", "No"),
        Binding("left,right", "app.focus_next", "Choose", key_display="←→"),
    ]

    def __init__(self, question: str, yes: Reply, no: Reply) -> None:
        super().__init__()
        assert isinstance(self.app.screen, CasinoScreen)
        self._asker = self.app.screen
        self._question = question
        self._choices = {"yes": yes, "no": no}

    def heading(self) -> Heading:
        return self._asker.heading()

    def body(self) -> ComposeResult:
        with Vertical(classes="panel"):
            yield Static(Content(self._question))
            with Horizontal():
                for name, (label, _) in self._choices.items():
                    yield Button(Content(f"{name[0]}  {label}"), id=name)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.action_answer(message.button.id or "no")

    def action_answer(self, name: str) -> None:
        self.dismiss()
        self._asker.act(self._choices[name][1])
