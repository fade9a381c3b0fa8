"""Remake docs/images/ by playing the installed command in a real terminal: `make pictures`.

It needs the DejaVu Sans Mono font.
"""

import tempfile
import time
from functools import cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from benchmarks.terminal import CASINO, Terminal

FOLDER = Path(__file__).with_name("images")
CELL = (10, 20)
FRAME_SECONDS = 0.06
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_EIGHTHS = "▁▂▃▄▅▆▇"

# Each step is some keys, and how many seconds to watch what they do.
FILM = (
    *(("", 1.2), ("1000", 0.4), ("enter", 1.0), ("t", 1.6), ("enter", 1.2), ("right", 0.5), ("right", 1.0)),
    *(("enter", 1.4), ("2", 0.6), ("up", 0.3), ("enter", 1.4), ("d", 6.0), ("enter", 1.6), ("2", 1.4), ("2", 0.6)),
    *(("up", 0.3), ("enter", 1.4), ("d", 6.0), ("m", 0.6), ("1", 0.3), ("right", 0.7), ("enter", 0.8)),
    *(("space", 0.5), ("enter", 1.4), ("o", 0.7), ("i", 0.9), ("enter", 1.8), ("enter", 3.0)),
)
FILM_OPTIONS = ("--seed", "375", "--dice", "42 53 33")
"""With this seed, the Tour's first two hands are won with charms."""
STILLS = {
    "craps": ("1 right enter space enter o i enter", ("--seed", "1", "--dice", "42 53")),
    "blackjack": ("2 right enter c c 40 enter enter", ("--seed", "1", "--cards", "AS 6H 7D KC")),
    "course": ("p down", ("--seed", "1")),
    "tour": ("t enter 2 2 up enter d enter right right", ("--seed", "375", "--speed", "instant")),
}


@cache
def font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 17)


@cache
def cell(char, ink, ground, bold):
    """Blocks are drawn as rectangles, as terminals draw them, so that they meet with no seams."""
    image = Image.new("RGB", CELL, ground)
    pen, (width, height) = ImageDraw.Draw(image), CELL
    if char in _EIGHTHS:
        pen.rectangle((0, height - height * (_EIGHTHS.index(char) + 1) // 8, width, height), ink)
    elif char in _QUADRANTS:
        for at in (at for at in range(4) if _QUADRANTS.index(char) >> at & 1):
            x, y = at % 2 * width // 2, at // 2 * height // 2
            pen.rectangle((x, y, x + width // 2 - 1, y + height // 2 - 1), ink)
    else:
        pen.text((0, 0), char, ink, font(bold))
    return image


def photograph(rows):
    image = Image.new("RGB", (len(rows[0]) * CELL[0], len(rows) * CELL[1]))
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            ink = "white" if char.fg == "default" else f"#{char.fg}"
            ground = "black" if char.bg == "default" else f"#{char.bg}"
            if char.reverse:
                ink, ground = ground, ink
            image.paste(cell(char.data or " ", ink, ground, char.bold), (x * CELL[0], y * CELL[1]))
    return image


def film(home):
    frames, times = [], []
    with Terminal(CASINO, *FILM_OPTIONS, CASINO_TUI_HOME=home) as terminal:
        terminal.until("Quit")
        for keys, seconds in FILM:
            terminal.send(keys)
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                time.sleep(FRAME_SECONDS)
                terminal.quiet(0.004)
                frames.append(terminal.cells)
                times.append(time.monotonic())
    milliseconds = [round(later - earlier, 2) * 1000 for earlier, later in pairwise([*times, times[-1] + 1])]
    # With one palette for the whole film, a frame holds only what changed.
    palette = photograph([row for frame in frames[::20] for row in frame]).quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (photograph(each).quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)


def still(home, name, keys, options):
    command = (CASINO, "--balance", "1000", *options)
    with Terminal(*command, size=(140, 48), CASINO_TUI_HOME=home) as terminal:
        terminal.until("Main Selection Area")
        for key in keys.split():
            terminal.send(key)
            terminal.quiet(3)
        photograph(terminal.cells).quantize(255, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        film(folder)
        for picture, (presses, flags) in STILLS.items():
            still(folder, picture, presses, flags)
