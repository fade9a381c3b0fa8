"""Large letters and figures, drawn in square pixels."""

from textual.geometry import Region

from casino_tui.tui.art.canvas import Canvas

LETTER_HEIGHT = 7
"""In pixels, which are two to a row."""

# Each glyph's rows, from the top, with a space between.
_GLYPHS = {
    "0": ".###. #...# #...# #...# #...# #...# .###.",
    "1": ".#. ##. .#. .#. .#. .#. ###",
    "2": ".###. #...# ....# ...#. ..#.. .#... #####",
    "3": ".###. #...# ....# ..##. ....# #...# .###.",
    "4": "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ....# #...# .###.",
    "6": ".###. #.... #.... ####. #...# #...# .###.",
    "7": "##### ....# ...#. ...#. ..#.. ..#.. ..#..",
    "8": ".###. #...# #...# .###. #...# #...# .###.",
    "9": ".###. #...# #...# .#### ....# ....# .###.",
    "A": ".###. #...# #...# ##### #...# #...# #...#",
    "B": "####. #...# #...# ####. #...# #...# ####.",
    "C": ".###. #...# #.... #.... #.... #...# .###.",
    "D": "####. #...# #...# #...# #...# #...# ####.",
    "E": "##### #.... #.... ####. #.... #.... #####",
    "F": "##### #.... #.... ####. #.... #.... #....",
    "G": ".###. #...# #.... #.### #...# #...# .###.",
    "H": "#...# #...# #...# ##### #...# #...# #...#",
    "I": "### .#. .#. .#. .#. .#. ###",
    "J": "..### ....# ....# ....# ....# #...# .###.",
    "K": "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
    "L": "#.... #.... #.... #.... #.... #.... #####",
    "M": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    "N": "#...# ##..# ##..# #.#.# #..## #..## #...#",
    "O": ".###. #...# #...# #...# #...# #...# .###.",
    "P": "####. #...# #...# ####. #.... #.... #....",
    "Q": ".###. #...# #...# #...# #.#.# #..#. .##.#",
    "R": "####. #...# #...# ####. #.#.. #..#. #...#",
    "S": ".#### #.... #.... .###. ....# ....# ####.",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
    "U": "#...# #...# #...# #...# #...# #...# .###.",
    "V": "#...# #...# #...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #...# #.#.# #.#.# ##.## #...#",
    "X": "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    "Z": "##### ....# ...#. ..#.. .#... #.... #####",
    "+": "... ... .#. ### .#. ... ...",
    "-": "... ... ... ### ... ... ...",
    ",": ".. .. .. .. .. .# #.",
    ".": ". . . . . . #",
    "!": "# # # # # . #",
    " ": ".. .. .. .. .. .. ..",
}
_SMALL_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ",": "    ",  # A gap: a comma this small would pass for a point.
    ".": ". . . . #",
    "%": "#...# ...#. ..#.. .#... #...#",
    "?": "### ..# .## ... .#.",
    "+": "... .#. ### .#. ...",
    "-": "... ... ### ... ...",
    "A": ".##. #..# #### #..# #..#",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "I": "### .#. .#. .#. ###",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "S": ".### #... .##. ...# ###.",
    "T": "### .#. .#. .#. .#.",
    "'": "# # . . .",
    " ": ". . . . .",
}


def pixels(text: str, small: bool = False, gap: int = 1) -> list[str]:
    """The rows of a sprite in which # is ink. Small letters are five pixels high."""
    glyphs = _SMALL_GLYPHS if small else _GLYPHS
    return [("." * gap).join(row) for row in zip(*(glyphs[char].split(" ") for char in text), strict=True)]


def headline(canvas: Canvas, area: Region, text: str, ink: str, most_scale: int = 3, small: bool = False) -> bool:
    """Capitals and figures in the middle of `area`, as large as fit. False, with nothing drawn, if none do."""
    if canvas.look.ascii or not text or not set(text) <= (_SMALL_GLYPHS if small else _GLYPHS).keys():
        return False
    rows = pixels(text, small)
    scale = min(area.width // len(rows[0]), 2 * area.height // len(rows), most_scale)
    if scale < 1:
        return False
    top = 2 * area.y + (2 * area.height - len(rows) * scale + 1) // 2
    canvas.sprite(area.x + (area.width - len(rows[0]) * scale) // 2, top, rows, {"#": ink}, scale)
    return True


def draw_title(canvas: Canvas, area: Region, text: str, ink: str, plain: str = "") -> None:
    """A `headline` if one fits, and otherwise one bold line: `plain`, or else the same text."""
    if not headline(canvas, area, text, ink):
        canvas.centre(area.y + area.height // 2, plain or text, f"{ink} bold", area.x, area.width)


def figures(canvas: Canvas, area: Region, text: str, ink: str, most_scale: int = 3) -> None:
    """A number in the middle of `area`: in pixels where they fit, and otherwise in plain figures."""
    if not headline(canvas, area, text, ink, most_scale, small=True):
        canvas.centre(area.y + area.height // 2, text, f"{ink} bold", area.x, area.width)
