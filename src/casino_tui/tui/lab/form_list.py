"""A form of the Lab's: rows whose values are stepped with the arrows, or typed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from textual import events

from casino_tui.errors import Refused
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.lists import Item, ValueList
from casino_tui.tui.common.prompt import start_of_number
from casino_tui.tui.common.screen import CasinoScreen

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

FormT = TypeVar("FormT", bound="DataclassInstance")


class FormRow(NamedTuple):
    key: str
    """The form's field."""
    label: str
    about: str
    steps: tuple[Any, ...] = ()
    """The values that the arrows go through."""
    shown: Callable[[Any], str] = str
    parse: Callable[[str], object] | None = None


class FormList(ValueList, Generic[FormT]):
    def __init__(self, form: FormT, rows: Callable[[FormT], Sequence[FormRow]], share: float) -> None:
        super().__init__(share=share)
        self.form, self._rows_of = form, rows

    @property
    def row(self) -> FormRow:
        rows = self._rows_of(self.form)
        return next((row for row in rows if row.key == self.chosen), rows[0])

    def show_form(self, title: str) -> None:
        rows = self._rows_of(self.form)
        self.set_items(title, [Item(it.key, it.label, it.shown(getattr(self.form, it.key, None))) for it in rows])

    def step(self, step: int) -> None:
        row = self.row
        now = getattr(self.form, row.key)
        steps = row.steps if now in row.steps else sorted([*row.steps, now])
        self.form = replace(self.form, **{row.key: next_in_cycle(steps, now, step)})

    def begin_typing(self, screen: CasinoScreen, event: events.Key) -> None:
        if char := start_of_number(event):
            if not (parse := self.row.parse):
                raise Refused("This row changes with ← and →. Go down to a number to type one.")
            screen.ask(f"{self.row.label}:", partial(self._set, self.row.key, parse), char, "Set")

    def _set(self, key: str, parse: Callable[[str], object], typed: str) -> None:
        self.form = replace(self.form, **{key: parse(typed)})
