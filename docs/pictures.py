"""Remake docs/images/ by playing the installed command in a real terminal: `make pictures`.

It needs the DejaVu Sans Mono font.
"""

import tempfile
import time
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from benchmarks.terminal import CASINO, Terminal

FOLDER = Path(__file__).with_name("images")
CELL = (10, 20)
FRAME_SECONDS = 0.08
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_EIGHTHS = "▁▂▃▄▅▆▇"

# Each step is some keys, and how many seconds to watch what they do.
FILM = (
    *(("", 1.4), ("1", 0.1), ("0", 0.1), ("0", 0.1), ("0", 0.4), ("enter", 1.3), ("2", 0.8), ("right", 1.3)),
    *(("enter", 0.6), ("c c", 0.3), ("40", 0.4), ("enter", 0.8), ("enter", 2.2), ("p", 1.8), ("d", 1.8), ("s", 3.2)),
    *(("m", 0.5), ("1", 0.3), ("right", 0.9), ("enter", 0.9), ("space", 0.8), ("enter", 1.6), ("o", 0.9)),
    *(("i", 1.2), ("enter", 2.2), ("enter", 3.5)),
)
FILM_OPTIONS = ("--seed", "1", "--cards", "8H 6C 8S KD 3D QS AH 9C", "--dice", "42 53 33")
STILLS = {
    "craps": ("1 right enter space enter o i enter", ("--dice", "42 53")),
    "blackjack": ("2 right enter c c 40 enter enter", ("--cards", "AS 6H 7D KC")),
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
    frames = []
    with Terminal(CASINO, *FILM_OPTIONS, CASINO_TUI_HOME=home) as terminal:
        terminal.until("Quit")
        for keys, seconds in FILM:
            terminal.send(keys)
            for _ in range(max(round(seconds / FRAME_SECONDS), 1)):
                time.sleep(FRAME_SECONDS)
                terminal.quiet(0.004)
                frames.append(terminal.cells)
    # With one palette for the whole film, a frame holds only what changed.
    palette = photograph([row for frame in frames[::20] for row in frame]).quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (photograph(each).quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def still(home, name, keys, options):
    command = (CASINO, "--balance", "1000", "--seed", "1", *options)
    with Terminal(*command, size=(140, 45), CASINO_TUI_HOME=home) as terminal:
        terminal.until("Main Selection Area")
        for key in keys.split():
            terminal.send(key)
            terminal.quiet(1)
        photograph(terminal.cells).quantize(255, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        film(folder)
        for picture, (presses, flags) in STILLS.items():
            still(folder, picture, presses, flags)
