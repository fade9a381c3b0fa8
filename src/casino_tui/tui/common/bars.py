"""The rails above and below every screen."""

from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region
from textual.keys import key_to_character

from casino_tui.money import COCONUT, Money, format_amount, format_short
from casino_tui.tui.art.canvas import Canvas, Span, clip, first_fit, line_width
from casino_tui.tui.common.drawing import Drawing, KeyClicked

_WRITTEN = {"escape": "Esc", "backspace": "Bksp", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn"}
_WRITTEN |= {"left": "←", "right": "→", "up": "↑", "down": "↓", "space": "Space", "tab": "Tab", "enter": "Enter"}
_NET_WIDTH = 9


class Heading(NamedTuple):
    title: str
    detail: str = ""
    player: str = ""
    balance: Money | None = None
    aside: Span | None = None
    """After the balance."""


class KeyHint(NamedTuple):
    """A key, as the action bar shows it."""

    key: str
    """As a binding names it."""
    written: str
    """As a player knows it."""
    label: str
    way_out: bool = False
    """Help, back and the like, which go on the right."""


def written(key: str) -> str:
    """A binding's key, as a player knows it."""
    return _WRITTEN.get(key) or key_to_character(key) or key.title()


def net_span(net: Money) -> Span:
    """Up or down, by sign as well as by colour."""
    if not net:
        return Span("even", "soft")
    return Span(f"{'▲' if net > 0 else '▼'} {format_short(abs(net), _NET_WIDTH)}", "win" if net > 0 else "lose")


class TopBar(Drawing[Heading]):
    GROUND = "rail"

    def draw(self, canvas: Canvas, state: Heading) -> None:
        money = [Span(format_amount(state.balance), "gold bold")] if state.balance is not None else []
        aside = [Span("  "), state.aside] if state.aside else []
        x = canvas.text(1, 0, state.title, "gold bold")
        room = canvas.width - x - 3 - line_width([*money, *aside])
        name = clip(state.player, min(max(room - 22, 8), 40))
        room -= cell_len(name) + 2
        if money and room >= cell_len(state.detail) + 12:
            money.append(Span(" coconut" if state.balance == COCONUT else " coconuts", "soft"))
            room -= 9
        if state.detail:
            canvas.text(x, 0, first_fit(room, f" · {state.detail}", f" · {state.detail.split(' · ')[0]}"))
        right = [Span(f"{name}  " if money else name, "text bold"), *money, *aside]
        canvas.line(canvas.width - 1 - line_width(right), 0, right)


class ActionBar(Drawing[tuple[KeyHint, ...]]):
    """The screen's own keys on the left, and the ways out on the right. What does not fit is left to the help."""

    GROUND = "rail"

    def draw(self, canvas: Canvas, state: tuple[KeyHint, ...]) -> None:
        own, general = [each for each in state if not each.way_out], [each for each in state if each.way_out]
        gap = 3 if self._width([*own, *general], 3) <= canvas.width - 2 else 2
        while own and self._width([*own, *general], gap) > canvas.width - 2:
            own.pop()
        for x, hints in ((1, own), (canvas.width - 1 - self._width(general, gap), general)):
            for hint in hints:
                end = canvas.line(x, 0, [Span(hint.written, "gold bold"), Span(f" {hint.label}")])
                if hint.key:
                    canvas.hotspot(Region(x, 0, end - x, 1), partial(KeyClicked, hint.key))
                x = end + gap

    def _width(self, hints: list[KeyHint], gap: int) -> int:
        return sum(cell_len(hint.written + hint.label) + 1 + gap for hint in hints) - gap
