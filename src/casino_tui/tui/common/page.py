"""Headings and paragraphs that scroll."""

from collections.abc import Sequence
from functools import partial

from rich.cells import cell_len

from casino_tui.tui.art.canvas import Canvas, wrap
from casino_tui.tui.common.drawing import Drawing
from casino_tui.tui.keyboard import Key

_READABLE_WIDTH = 104


class Page(Drawing[Sequence[tuple[str, str]]]):
    """A paragraph with no heading runs the full width."""

    _top = 0
    _hidden = 0
    """How many lines do not fit."""

    def keys(self) -> list[Key]:
        page = max(self.size.height - 2, 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -999, "end": 999}
        return [Key(key, "Scroll" * (key == "up"), partial(self._scroll, step), "↑↓") for key, step in steps.items()]

    def draw(self, canvas: Canvas, state: Sequence[tuple[str, str]]) -> None:
        width = min(canvas.width - 4, _READABLE_WIDTH)
        left, indent = (canvas.width - width) // 2, max(cell_len(heading) for heading, _ in state) + 2
        blocks = [
            [
                (heading * (row == 0), indent * bool(heading), line)
                for row, line in enumerate(wrap(text, width - indent * bool(heading)))
            ]
            for heading, text in state
        ]
        airy = sum(map(len, blocks)) + len(blocks) <= canvas.height
        lines = [line for block in blocks for line in [*block, *[("", 0, "")] * (airy or not block[0][1])]]
        lines = lines[:-1] if not lines[-1][2] else lines
        self._hidden = max(len(lines) - canvas.height, 0)
        self._top = min(self._top, self._hidden)
        for y, (heading, x, text) in enumerate(lines[self._top :], max((canvas.height - len(lines)) // 2, 0)):
            canvas.text(left, y, heading, "gold bold")
            canvas.text(left + x, y, text)
        if self._hidden:
            thumb = 1 + self._top * (canvas.height - 3) // self._hidden
            for y in range(canvas.height):
                mark = {0: "▲" if self._top else "│", canvas.height - 1: "▼" if self._top < self._hidden else "│"}
                char = "█" if y == thumb else mark.get(y, "│")
                canvas.text(canvas.width - 1, y, char, "line" if char == "│" else "gold")

    def _scroll(self, step: int) -> None:
        self._top = min(max(self._top + step, 0), self._hidden)
        self.redraw()
