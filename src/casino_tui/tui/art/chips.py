"""Chips: stacked by value and seen from the side, or one seen from above."""

from textual.geometry import Region, Size

from casino_tui.money import COCONUT, Money, format_short
from casino_tui.tui.art.canvas import Canvas, Span

_COLOURS = ("white", "red", "lime", "black", "purple", "yellow", "orange", "blue")
_VALUES = (1, 5, 25, 100, 500, *(lead * 10**power for power in range(3, 13) for lead in (1, 5)))
CHIPS = {value * COCONUT: _COLOURS[index % len(_COLOURS)] for index, value in enumerate(_VALUES)}
"""Each chip's colour. Past the usual eight, they come round again."""
STACK_WIDTH = 6
CHIP_SIZE = Size(8, 3)
_CHIP = ("..#ww#..", ".######.", "w######w", "w######w", ".######.", "..#ww#..")
_DARK = ("red", "black", "purple", "blue")
_STRIPES = ((1, 4), (1, 4), (2, 5), (1, 4), (0, 3))


def stacks(amount: Money, most: int, change: int = 1) -> list[tuple[Money, int]]:
    """Each chip's value and how many, the largest first. No chip is used that would stand fewer than `change` high."""
    found: list[tuple[Money, int]] = []
    for chip in sorted(CHIPS, reverse=True):
        if amount >= chip * (1 if found or chip == COCONUT else change):
            count, amount = divmod(amount, chip)
            found.append((chip, count))
    return found[:most]


def draw_chips(
    canvas: Canvas,
    centre: int,
    floor: int,
    amount: Money,
    width: int,
    height: int,
    change: int = 1,
    labelled: bool = True,
) -> None:
    """Stacks that stand on row `floor`, which says what is in each. They fit `width` by `height`, that row included."""
    piles = stacks(amount, (width + 1) // (STACK_WIDTH + 1), change)
    x = centre - (len(piles) * (STACK_WIDTH + 1) - 1) // 2
    for chip, count in piles:
        _draw_stack(canvas, x, floor - 1, CHIPS[chip], min(count, height - 1))
        times = f"{count}×" if count > 1 else ""
        if labelled:
            canvas.centre(floor, times + format_short(chip, STACK_WIDTH - len(times)), "soft", x, STACK_WIDTH)
        x += STACK_WIDTH + 1


def draw_free_stake(canvas: Canvas, x: int, floor: int, amount: Money) -> None:
    """The house's token, which is no chip of the player's. It is as wide as a stack, and stands where one would."""
    canvas.box(Region(x, floor - 3, STACK_WIDTH, 3), "gold")
    canvas.text(x + 1, floor - 2, "FREE", "white bold", "blue")
    canvas.centre(floor, format_short(amount, STACK_WIDTH), "gold", x, STACK_WIDTH)


def chip_label(chip: Money) -> Span:
    """A chip in one row: its value, on its colour."""
    colour = CHIPS[chip]
    return Span(f"{format_short(chip, 4):^4}", "white bold" if colour in _DARK else "black", colour)


def draw_chip(canvas: Canvas, x: int, y: int, chip: Money) -> None:
    """One chip from above, of `CHIP_SIZE`."""
    label = chip_label(chip)
    if canvas.look.plain:
        for row, line in enumerate((" .----. ", f"( {label.text} )", " '----' "), y):
            canvas.text(x, row, line)
        return
    canvas.sprite(x, 2 * y, _CHIP, {"#": CHIPS[chip], "w": "blue" if CHIPS[chip] == "white" else "white"})
    canvas.line(x + 2, y + 1, [label])


def _draw_stack(canvas: Canvas, x: int, bottom: int, colour: str, count: int) -> None:
    for row in range(count):
        if canvas.look.plain:
            canvas.text(x, bottom - row, "(════)")
            continue
        # A chip stops short of its row's top, which leaves a seam between it and the next.
        canvas.text(x, bottom - row, "▆" * STACK_WIDTH, colour)
        for stripe in _STRIPES[row % len(_STRIPES)]:
            canvas.text(x + stripe, bottom - row, "▆", "blue" if colour == "white" else "white")
