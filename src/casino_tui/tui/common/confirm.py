"""A question to answer with yes or no, over the screen that asks it."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Button, Static

from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Column
from casino_tui.tui.common.screen import Dialog
from casino_tui.tui.keyboard import Held

Reply = tuple[str, Callable[[], object] | None]
"""A button's label, and what it does."""


class ConfirmScreen(Dialog):
    """Enter says no, unless the focus is moved first, so that a hasty key does no harm."""

    NOTICES = False
    AUTO_FOCUS = "#no"
    HELD = Held.STAKES
    BINDINGS = [
        Binding("y", "answer('yes')", "Yes"),
        Binding("n", "answer('no')", "No"),
        Binding("left,right", "app.focus_next", "Choose", key_display="←→"),
    ]

    def __init__(self, question: str, yes: Reply, no: Reply) -> None:
        super().__init__()
        self._heading = self.app.screen.heading()
        self._question = question
        self._choices = {"yes": yes, "no": no}

    def heading(self) -> Heading:
        return self._heading

    def body(self) -> ComposeResult:
        with Column(classes="centred"), Vertical(classes="panel"):
            yield Static(Content(self._question))
            with Horizontal():
                for name, (label, _) in self._choices.items():
                    yield Button(Content(f"{name[0]}  {label}"), id=name)

    def render_lines(self, crop: Region) -> list[Strip]:
        return Widget.render_lines(self, crop)  # The screen behind shows through.

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self.action_answer(message.button.id or "no")

    def action_answer(self, name: str) -> None:
        self.app.close_dialog()
        self.app.screen.act(self._choices[name][1])
