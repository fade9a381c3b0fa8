"""The discard tray, seen from the side."""

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas

_RULER_WIDTH = 4


def draw_tray(canvas: Canvas, area: Region, decks: int, steps: int, filled: int, ruler: bool = True) -> Region:
    """A tray with room for `decks`, each marked on the ruler. `filled` of its `steps`, whole rows each, hold cards."""
    step = max((area.height - 1) // steps, 1)
    rows, top = step * steps, step * filled
    beside = _RULER_WIDTH if ruler else 0
    width = min(area.width - beside - 2, max(3 * rows // 2, 14))
    left, floor = area.x + (area.width - width - beside + 1) // 2, area.y + (area.height + rows - 1) // 2
    # Heights run from the middle of a row to the middle of a row, so that each mark is level with its figure.
    for row in range(1, rows + 1):
        y = floor - row
        canvas.text(left, y, f"┃{' ' * (width - 2)}┃", "soft", "panel")
        if row <= top and canvas.look.plain:
            canvas.text(left + 1, y, "=" * (width - 2))
        elif row < top:
            canvas.text(left + 1, y, "═" * (width - 2), "edge", "card")
        elif row == top:
            canvas.text(left + 1, y, "▄" * (width - 2), "back")
        if ruler and row * decks % rows == 0:
            canvas.text(canvas.text(left + width - 1, y, "┠─", "soft"), y, f" {row * decks // rows}", "gold bold")
    canvas.text(left, floor, ("#" if canvas.look.ascii else "█") * width, "brown")
    if not canvas.look.plain:
        canvas.text(left + 1, floor, "▀" * (width - 2), "card", "brown")
    return Region(left, floor - rows, width, rows + 1)


def draw_discards(canvas: Canvas, area: Region, share: float) -> None:
    """A bare tray that the whole shoe would fill. The pile is exact to an eighth of a row."""
    inside, floor = area.width - 2, area.bottom - 1
    rows, eighths = divmod(round(share * (area.height - 1) * 8), 8)
    for row, y in enumerate(range(floor - 1, area.y - 1, -1)):
        canvas.text(area.x, y, f"┃{' ' * inside}┃", "soft")
        if row < rows:
            canvas.text(area.x + 1, y, "═" * inside, "edge", "card")
        elif row == rows and eighths:
            top = "_-"[eighths // 4] if canvas.look.plain else "▁▂▃▄▅▆▇"[eighths - 1]
            canvas.text(area.x + 1, y, top * inside, "card")
    canvas.text(area.x, floor, ("#" if canvas.look.ascii else "▀") * area.width, "brown")
