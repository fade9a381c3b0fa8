"""The Lab's bench: the question in words, its parts, and the strategies to choose from."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas, clip, wrap
from casino_tui.tui.art.scenes import draw_scene

_BANNER_ROWS = 7
_MOST_ENTRIES = 11
"""In the question. The lists are spaced so that this many fit."""


class Banner(NamedTuple):
    game: str
    question: str
    detail: str = ""
    refused: bool = False


class Entry(NamedTuple):
    label: str
    text: str
    ticked: bool = False
    faulty: bool = False


class Sheet(NamedTuple):
    title: str
    entries: tuple[Entry, ...]
    cursor: int
    active: bool


class Bench(NamedTuple):
    banner: Banner
    form: Sheet
    shelf: Sheet


def draw_bench(canvas: Canvas, bench: Bench) -> None:
    """A click on an entry comes to the screen as "row:N" or "strategy:N"."""
    step = min(max((canvas.height - _BANNER_ROWS - 3) // _MOST_ENTRIES, 1), 3)
    above, below = canvas.area.shrink((0, 1, 0, 1)).split_horizontal(-_MOST_ENTRIES * step - 2 - (step == 2))
    left, right = below.split_vertical(max(44, canvas.width * 3 // 10))
    _draw_banner(canvas, above, bench.banner)
    _draw_form(canvas, left, bench.form, step)
    _draw_shelf(canvas, right, bench.shelf, step)


def _draw_banner(canvas: Canvas, area: Region, banner: Banner) -> None:
    question = f"! {banner.question}" if banner.refused else banner.question
    if not banner.refused:
        picture, area = area.split_vertical(min(area.width // 3, 5 * area.height))
        draw_scene(canvas, picture.shrink((1, 1, 1, 1)), banner.game)
    width = area.width - 2
    lines = [(line, "lose bold" if banner.refused else "gold bold") for line in balanced(question, width)]
    detail = [(line, "soft") for line in balanced(banner.detail, width)]
    lines += [("", "soft")] * bool(detail) + detail
    for y, (line, ink) in enumerate(lines[: area.height], max((area.height - len(lines)) // 2, 0)):
        canvas.centre(y, line, ink, area.x, area.width)


def balanced(text: str, width: int) -> list[str]:
    """In as few lines as fit, of about equal length."""
    fewest = len(wrap(text, width))
    return next(lines for narrower in range(width // 2, width + 1) if len(lines := wrap(text, narrower)) <= fewest)


def _draw_form(canvas: Canvas, area: Region, sheet: Sheet, step: int) -> None:
    for entry, row, lit in _rows(canvas, area, sheet, "row", step):
        x = canvas.text(row.x + 3, row.y, entry.label, "on-select bold" if lit else "text")
        value = clip(entry.text, row.right - x - 6)
        canvas.right(row.right - 3, row.y, value, "on-select bold" if lit else "gold bold")
        for at, arrow, key in ((row.right - 5 - cell_len(value), "◂", "left"), (row.right - 2, "▸", "right")) * lit:
            canvas.text(at, row.y, arrow, "on-select bold")
            canvas.hotspot(Region(at - 1, row.y, 3, 1), key)


def _draw_shelf(canvas: Canvas, area: Region, sheet: Sheet, step: int) -> None:
    """What each strategy does is said under its name in a short list, and beside it in a wide one."""
    under = len(sheet.entries) <= 2
    indent = 7 if under else 11 + max(cell_len(entry.label) for entry in sheet.entries)
    for entry, row, lit in _rows(canvas, area, sheet, "strategy", 5 if under else step):
        ink = "on-select bold" if lit else "lose" if entry.faulty else "gold bold" if entry.ticked else "text"
        label = f"[{'✓' if entry.ticked else ' '}] {'! ' * entry.faulty}{entry.label}"
        canvas.text(row.x + 3, row.y, clip(label, row.width - 4), ink)
        width, height = row.width - indent - 1, row.height - under
        if under or width * height >= 90:
            lines = wrap(entry.text, width)
            lines[height - 1 :] = [clip(" ".join(lines[height - 1 :]), width)]
            for y, line in enumerate(lines, row.y + under):
                canvas.text(row.x + indent, y, line, "on-select" if lit and y == row.y else "soft")


def _rows(canvas: Canvas, area: Region, sheet: Sheet, target: str, step: int) -> Iterator[tuple[Entry, Region, bool]]:
    """Draw the frame and the cursor, and hand out the entries that are in sight."""
    canvas.box(area, "gold" if sheet.active else "line", "panel", sheet.title)
    top = area.y + 1 + (area.height > _MOST_ENTRIES + 2)
    room = (area.bottom - top - (step < 3)) // step
    first = min(max(sheet.cursor - room // 2, 0), max(len(sheet.entries) - room, 0))
    for index, entry in enumerate(sheet.entries[first : first + room], first):
        y = top + step * (index - first)
        row = Region(area.x + 1, y, area.width - 2, min(step, area.bottom - 1 - y))
        if lit := sheet.active and index == sheet.cursor:
            canvas.text(row.x, row.y, " ▸".ljust(row.width), "on-select bold", "select")
        canvas.hotspot(row, f"{target}:{index}")
        yield entry, row, lit
    if len(sheet.entries) > room:
        canvas.right(area.right - 2, area.bottom - 1, f" {sheet.cursor + 1} of {len(sheet.entries)} ", "soft")
