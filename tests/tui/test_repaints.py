"""Only what changed is sent to the terminal. That must add up to the screen as it would be drawn afresh."""

import asyncio
import random

import pyte
import pytest
from textual.widget import Widget
from textual.widgets import OptionList

from casino_tui.tui.common.drawing import Drawing
from tests.support.repeats import first
from tests.support.screens import visit
from tests.tui.test_stress import STARTS, working_keys

STEPS = 20


class PaintedTerminal:
    """A terminal that is sent each of the app's updates."""

    def __init__(self, app):
        self._console, self._screen = app.console, pyte.Screen(*app.size)
        self._stream = pyte.Stream(self._screen)
        self._stream.feed("\x1b[?7l")
        self.send(app.screen._compositor.render_full_update())

    def send(self, update):
        if update:
            self._stream.feed(update.render_segments(self._console))

    @property
    def rows(self):
        screen = self._screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


def forget_what_was_drawn(screen):
    for widget in screen.walk_children(Widget):
        widget._set_dirty()
        if isinstance(widget, Drawing):
            widget.wipe()
            widget._remembered = ()
        elif isinstance(widget, OptionList):
            widget._option_render_cache.clear()


def painting(screen):
    queued = any(each.message_queue_size for each in (screen, *screen.walk_children(Widget)))
    return queued or screen._repaint_required or screen._layout_required or screen._dirty_widgets


@pytest.mark.parametrize("size", first(1, [(80, 24), (124, 36)]))
@pytest.mark.parametrize("start", STARTS)
async def test_the_terminal_shows_what_a_fresh_drawing_would(start, size, monkeypatch):
    chance, pressed = random.Random(f"{start} {size}"), []
    async with visit(STARTS[start], size=size) as v:
        v.app.leave = lambda *_: None
        await v.rested()
        terminal = PaintedTerminal(v.app)
        monkeypatch.setattr(v.app, "_display", lambda _, update: terminal.send(update))
        for _ in range(STEPS):
            keys = [key for key in working_keys(v) if key not in ("", "ctrl+c", "m")]
            pressed.append(chance.choice([*keys, "5", "down", "right"]))
            await v.press(pressed[-1])
            while painting(v.app.screen):
                await asyncio.sleep(0.01)
            forget_what_was_drawn(v.app.screen)
            rows = zip(terminal.rows, PaintedTerminal(v.app).rows, strict=True)
            stale = ["".join(cell.data for cell in row) for row, fresh in rows if row != fresh]
            assert not stale, f"after {pressed}:\n{v.text}"
