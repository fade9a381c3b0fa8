"""A question, and a line to type the answer on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from casino_tui.errors import Refused
from casino_tui.tui.common.bars import KeyHint, written
from casino_tui.tui.keyboard import CONTROL_PICTURES


class Shortcut(NamedTuple):
    """One key that gives a whole answer: Shortcut("a", "All in", "870")."""

    key: str
    label: str
    answer: str


class PromptQuestion(NamedTuple):
    text: str
    answer: Callable[[str], object]
    label: str
    shortcuts: Sequence[Shortcut]
    hint: str


def start_of_number(event: events.Key, signs: str = "$+-.") -> str:
    """The key's character, if a typed number can begin with it: a digit, or one of the `signs`."""
    char = event.character or ""
    return char if char.isdecimal() or char in signs else ""


class TextInput(Input):
    """The stock Input with a steady cursor, so that nothing ticks while the casino waits."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id, select_on_focus=False)
        self.cursor_blink = False

    @property
    def typed(self) -> str:
        """The value, with any control characters as they were pasted."""
        return self.value.translate({picture: code for code, picture in CONTROL_PICTURES.items()})


class _AnswerInput(TextInput, can_focus=False):
    shortcuts: Sequence[Shortcut] = ()

    async def on_key(self, event: events.Key) -> None:
        for shortcut in self.shortcuts:
            if shortcut.key == event.key:
                event.stop().prevent_default()
                self.value = shortcut.answer
                await self.action_submit()


class Prompt(Horizontal):
    """While it is open it has every key, and the screen's own bindings are off."""

    BINDINGS = [Binding("escape", "close", "Cancel")]

    def __init__(self) -> None:
        super().__init__()
        self.question: PromptQuestion | None = None
        self._label = Static()
        self._input = _AnswerInput()
        self._focused_before: Widget | None = None

    @property
    def is_modal(self) -> bool:
        return True

    @property
    def text(self) -> str:
        return self._input.typed

    def answers_to(self, answer: Callable[[str], object]) -> bool:
        return self.question is not None and self.question.answer == answer

    def compose(self) -> ComposeResult:
        yield self._label
        yield self._input

    def key_hints(self) -> list[KeyHint]:
        """Its keys, while it is open."""
        if not self.question:
            return []
        shortcuts = (KeyHint(each.key, written(each.key), each.label) for each in self.question.shortcuts)
        return [KeyHint("enter", "Enter", self.question.label), *shortcuts, KeyHint("escape", "Esc", "Cancel", True)]

    def open(self, question: PromptQuestion, text: str = "") -> None:
        if not self.question:
            self._focused_before = self.screen.focused
        self.question, self._input.shortcuts = question, question.shortcuts
        self._label.update(Content(question.text))
        self._input.value = text
        self._input.cursor_position = len(text)
        self.display = self._input.can_focus = True
        self.screen.set_focus(self._input, scroll_visible=False)

    def action_close(self) -> None:
        self.question = None
        self.display = self._input.can_focus = False
        self.screen.set_focus(self._focused_before, scroll_visible=False)

    def submit(self) -> None:
        """If the answer is refused, the question is asked again."""
        if question := self.question:
            self.action_close()
            try:
                question.answer(self.text)
            except Refused:
                self.open(question)
                raise
