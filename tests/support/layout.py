"""Finding text that is cut short or drawn over, on whatever screen is in front."""

import re
import sys
from functools import cache
from pathlib import Path

from rich.cells import cell_len
from textual.widgets import DataTable, Static

import casino_tui
from casino_tui.tui.art import canvas as canvas_module
from casino_tui.tui.art.canvas import Canvas
from casino_tui.tui.common.drawing import Drawing

_WORDS = re.compile(r"[^\W_].+[^\W_]")
"""Three characters or more. A card's rank is shorter, and the next card may cover it."""


def watch_canvases(monkeypatch):
    """From now on each canvas notes what is written on it. The answer fills with what is wrapped."""
    text, paste, wrap, wrapped = Canvas.text, Canvas.paste, canvas_module.wrap, set()

    def noting_text(canvas, x, y, written, *pen, **named):
        # One letter again and again is a picture in ASCII.
        if (words := _WORDS.search(written)) and len(set(words[0])) > 1:
            _written(canvas).append((x + cell_len(written[: words.start()]), y, words[0]))
        return text(canvas, x, y, written, *pen, **named)

    def noting_paste(canvas, x, y, picture):
        _written(canvas).extend((x + left, y + top, words) for left, top, words in _written(picture))
        paste(canvas, x, y, picture)

    def noting_wrap(*arguments):
        lines = wrap(*arguments)
        wrapped.add(tuple(words[0] for words in map(_WORDS.search, lines) if words))
        return lines

    monkeypatch.setattr(Canvas, "text", noting_text)
    monkeypatch.setattr(Canvas, "paste", noting_paste)
    for name, module in list(sys.modules.items()):
        if name.startswith("casino_tui.tui") and getattr(module, "wrap", None) is wrap:
            monkeypatch.setattr(module, "wrap", noting_wrap)
    return wrapped


def layout_faults(visit, wrapped):
    """A sentence for each."""
    faults = [
        f"cut short: {cut.strip()!r}"
        for cut, end in re.findall(r"(.{,20}?(\w*\W?…))", visit.text)
        if end not in _source()
    ]
    for widget, (area, clip) in visit.app.screen._compositor.visible_widgets.items():
        if isinstance(widget, Drawing):
            faults += canvas_faults(widget.canvas, wrapped)
        if isinstance(widget, Drawing | Static | DataTable) and _is_cut(widget, area, clip):
            faults.append(f"does not fit: {widget}")
    wrapped.clear()
    return faults


def canvas_faults(canvas, wrapped=()):
    faults, written = [], _written(canvas)
    for x, y, words in written:
        if x < 0 or x + cell_len(words) > canvas.width or not 0 <= y < canvas.height:
            faults.append(f"off the edge: {words!r}")
        elif (shown := "".join(canvas._rows[y][0][x : x + cell_len(words)])) != words and not _is_cleared(words, shown):
            faults.append(f"drawn over: {words!r} shows as {shown!r}")
    drawn = {words for *_, words in written}
    whole = {lines[0] for lines in wrapped if lines and drawn.issuperset(lines)}
    return faults + [
        f"its end is not shown: {' '.join(lines)!r}"
        for lines in wrapped
        if lines and lines[0] in drawn - whole and " ".join(lines) not in drawn
    ]


def _is_cleared(words, shown):
    return not any(char.isalnum() for char in shown)


def _is_cut(widget, area, clip):
    if isinstance(widget, DataTable):
        return widget.max_scroll_x > 0
    if isinstance(widget, Static):
        size = widget.content_size
        if size.width and widget.get_content_height(size, widget.app.size, size.width) > size.height:
            return True
    scrolls = any(getattr(each, "allow_vertical_scroll", False) for each in widget.ancestors)
    return not scrolls and not clip.contains_region(area)


def _written(canvas):
    return vars(canvas).setdefault("written", [])


@cache
def _source():
    """An ellipsis that is written in the source, as in "Working…", is meant."""
    files = Path(casino_tui.__file__).parent.rglob("*.py")
    return set(re.findall(r"\w+\W?…", "".join(path.read_text("utf-8") for path in files)))
