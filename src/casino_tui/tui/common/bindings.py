"""A screen's bindings: what their actions share, and how the action bar and the help list them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeVar

from textual import actions
from textual.binding import ActiveBinding, Binding
from textual.screen import Screen
from textual.widget import Widget

from casino_tui.tui.common.bars import KeyHint, written

WAYS_OUT = ("help", "lobby", "back", "app.quit")
HELP_KEY = Binding("?", "help", "Help")
QUIT_KEY = Binding("ctrl+c", "app.quit", "Quit", priority=True)
FOCUS_KEYS = (Binding("tab", "app.focus_next", show=False), Binding("shift+tab", "app.focus_previous", show=False))

T = TypeVar("T")
Action = tuple[str, tuple[object, ...]]
"""Its name and its parameters, as `check_action` takes them."""


def action_of(binding: Binding) -> Action:
    return actions.parse(binding.action)[1:]


def next_in_cycle(choices: Iterable[T], now: T, step: int = 1) -> T:
    """For a key that goes round a list."""
    ring = list(choices)
    return ring[(ring.index(now) + step) % len(ring)]


def disabled_unless(allowed: object) -> bool | None:
    """For `check_action`. A disabled key leaves the bar, stays in the help, and is answered by `why_not`."""
    return True if allowed else None


class ScreenKeys:
    """`label` may replace a binding's description. The keys of the widgets in `order` come first."""

    def __init__(
        self, screen: Screen[object], label: Callable[[str, tuple[object, ...]], str | None], order: Sequence[Widget]
    ) -> None:
        self._active, self._label, self._order = screen.active_bindings.values(), label, order

    def hints(self) -> list[KeyHint]:
        hints: dict[str, KeyHint] = {}
        for binding in self._in_order(each for each in self._active if each.enabled and each.binding.show):
            name = binding.key_display or written(binding.key)
            hints.setdefault(name, KeyHint(binding.key, name, self._description(binding), binding.action in WAYS_OUT))
        return list(hints.values())

    def sentences(self) -> dict[str, str]:
        """By how each key is written. Those that work only at other times are there too."""
        keys: dict[str, str] = {}
        for binding in self._in_order(filter(self._explained, self._active)):
            sentence = binding.tooltip or f"{self._description(binding)}."
            keys.setdefault(binding.key_display or written(binding.key), sentence)
        return keys

    def _explained(self, bound: ActiveBinding) -> bool:
        binding = bound.binding
        # A stock widget describes every editing key that it has.
        described = binding.description and (binding.show or bound.node in self._order)
        return bool(binding.tooltip or described) and binding.action not in ("help", "app.quit")

    def _in_order(self, bound: Iterable[ActiveBinding]) -> list[Binding]:
        """As declared, a class's own before those that it inherits, and the ways out last."""
        places = _places(tuple(cls for widget in self._order for cls in type(widget).__mro__))
        bindings = (each.binding for each in bound)
        return sorted(bindings, key=lambda each: (each.action in WAYS_OUT, places.get(each.action, len(places))))

    def _description(self, binding: Binding) -> str:
        return self._label(*action_of(binding)) or binding.description


@cache
def _places(classes: tuple[type, ...]) -> dict[str, int]:
    declared = Binding.make_bindings(each for cls in classes for each in vars(cls).get("BINDINGS", ()))
    return {action: place for place, action in enumerate(dict.fromkeys(each.action for each in declared))}
