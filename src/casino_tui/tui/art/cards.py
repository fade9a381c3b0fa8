"""Playing cards, from a stamp to a poster."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region, Size

from casino_tui.blackjack.cards import Card, value
from casino_tui.tui.art import shapes
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.faces import COURT_COLOURS, COURTS, SMALL_SUITS
from casino_tui.tui.art.letters import LETTER_HEIGHT, pixels
from casino_tui.tui.themes import Look

SIZES = tuple(Size(*each) for each in ((31, 21), (23, 15), (15, 11), (13, 9), (11, 7), (7, 5), (5, 4)))
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SHAPES = {"S": shapes.spade, "H": shapes.heart, "D": shapes.diamond, "C": shapes.club}
TIGHTEST_STEP = 2
_OVERLAP_STEP = 3
"""A covered card still shows its edge and a two-figure rank."""
_BARELY_SHOWING = 4
"""With no more columns than this, a card has only its corner."""
_POSTER_STEP = 11
"""The same, for a large rank."""
_POSTER_HEIGHT = 11
"""From this height, a card has a large rank and one large suit in place of its pips."""
_SMALL_SUIT, _COURT = Size(7, 4), Size(7, 7)

# How far down the card each pip is, in twelfths: first down both sides, then down the middle.
_PIPS = {
    2: ((), (0, 12)),
    3: ((), (0, 6, 12)),
    4: ((0, 12), ()),
    5: ((0, 12), (6,)),
    6: ((0, 6, 12), ()),
    7: ((0, 6, 12), (3,)),
    8: ((0, 6, 12), (3, 9)),
    9: ((0, 4, 8, 12), (6,)),
    10: ((0, 4, 8, 12), (2, 10)),
}


def rank(card: Card) -> str:
    return card[0].replace("T", "10")


def card_span(card: Card, look: Look) -> Span:
    """A card in two or three cells."""
    return Span(rank(card) + SYMBOLS[card[1]], f"{look.suit(card[1])} bold", "card")


def fan_width(size: Size, count: int) -> int:
    """The least width in which every card can be read."""
    step = _POSTER_STEP if size.height >= _POSTER_HEIGHT else _OVERLAP_STEP
    return size.width + step * max(count - 1, 0)


def size_for(room: Size, count: int = 2) -> Size:
    """The largest cards of which `count` fit."""
    fits = (size for size in SIZES if size.height <= room.height and fan_width(size, count) <= room.width)
    return next(fits, SIZES[-1])


def fan(canvas: Canvas, area: Region, cards: Sequence[Card | None], size: Size, landing: float = 1) -> Region:
    """Cards in a row in the middle of `area`, None for one face down. Below 1, the last is still on its way."""
    step = size.width + 1 if len(cards) < 2 else min(size.width + 1, (area.width - size.width) // (len(cards) - 1))
    step = max(step, TIGHTEST_STEP)
    width = size.width + step * max(len(cards) - 1, 0)
    left, top = area.x + (area.width - width) // 2, area.y + (area.height - size.height) // 2
    for index, card in enumerate(cards):
        last = index == len(cards) - 1
        away = (1 - landing) ** 2 if last else 0
        x, y = left + index * step + round(away * size.width * 2), top - round(away * size.height)
        draw_card(canvas, x, y, card, size, showing=size.width if last else step)
    return Region(left, top, width, size.height)


def draw_card(canvas: Canvas, x: int, y: int, card: Card | None, size: Size, showing: int | None = None) -> None:
    """`showing` is how many columns the next card will leave uncovered."""
    showing = min(showing or size.width, size.width)
    if size.height < _POSTER_HEIGHT and showing > _BARELY_SHOWING:
        # These all look the same, so they share a picture.
        showing = size.width if showing >= size.width - 2 else _BARELY_SHOWING + 1
    canvas.paste(x, y, _card(canvas.look, card, size, showing))


@lru_cache(maxsize=320)
def _card(look: Look, card: Card | None, size: Size, showing: int) -> Canvas:
    canvas = Canvas(*size, look)
    if card is None:
        _back(canvas, canvas.area)
    else:
        _face(canvas, card, showing)
    return canvas


def _face(canvas: Canvas, card: Card, showing: int) -> None:
    area = canvas.area
    canvas.box(area, "edge", "card")
    ink, symbol = canvas.look.suit(card[1]), SYMBOLS[card[1]]
    if area.height >= _POSTER_HEIGHT and not canvas.look.ascii and _poster(canvas, card, showing):
        return
    bold = f"{ink} bold"
    covered = showing < area.width - 2
    # A ten that has only two columns takes the edge's as well.
    canvas.text(0 if showing <= 2 and card[0] == "T" else 1, 1, rank(card), bold)
    if area.height > 4:
        canvas.right(area.right - 1, area.bottom - 2, rank(card), bold)
    if area.height < 7:
        canvas.text(1 if covered else area.width // 2, 2, symbol, ink)
        return
    if card[0] in "JQK" or covered or (card[0] == "A" and area.height >= 9):
        canvas.text(1, 2, symbol, ink)
        canvas.text(area.right - 2, area.bottom - 3, symbol, ink)
    if showing > _BARELY_SHOWING:
        draw = _picture if card[0] in "AJQK" else _pips
        draw(canvas, area.shrink((1, 3, 1, 3)), card)


def _poster(canvas: Canvas, card: Card, showing: int) -> bool:
    """The face of a large card. False, with nothing drawn, if too little shows for a large rank."""
    area, ink, letters = canvas.area, canvas.look.suit(card[1]), pixels(rank(card))
    scale = min(area.height // 10, (showing - 2) // len(letters[0]))
    if scale < 1:
        return False
    canvas.sprite(2, 2 + scale // 2, letters, {"#": ink}, scale)
    below = 2 + LETTER_HEIGHT * scale // 2 + scale // 2
    body = Region(1, below, area.width - 2, area.bottom - 1 - below)
    if showing < area.width * 3 // 4 or card[0] in "JQK":
        column = min(showing - 1, area.width * 2 // 5 - 1)
        _suit(canvas, Region(1, below, column, min(body.height, column // 2 + 1)), card)
    else:
        _suit(canvas, Region(2, below, min(showing - 3, body.width - 2), body.height), card)
    if card[0] in "JQK":
        court = _COURT if area.height <= _POSTER_HEIGHT else Size(2 * _COURT.width, 2 * _COURT.height - 1)
        _picture(
            canvas, Region(area.right - 1 - court.width - scale // 2, area.bottom - 1 - court.height, *court), card
        )
    return True


def _suit(canvas: Canvas, room: Region, card: Card) -> None:
    """One suit, as large as fits."""
    ink = canvas.look.suit(card[1])
    if room.width < _SMALL_SUIT.width:
        canvas.centre(room.y, SYMBOLS[card[1]], ink, room.x, room.width)
    elif room.width < 2 * _SMALL_SUIT.width or room.height < 6:
        x, top = room.x + (room.width - _SMALL_SUIT.width) // 2, 2 * room.y + room.height - _SMALL_SUIT.height
        canvas.sprite(x, top, SMALL_SUITS[card[1]].split(), {"#": ink})
    else:
        shapes.draw_shape(canvas, room, _SHAPES[card[1]], ink)


def _back(canvas: Canvas, area: Region) -> None:
    canvas.box(area, "weave", "back")
    for y in range(1, area.height - 1):
        weave = "".join("◆ · "[(x + 2 * y) % 4] for x in range(1, area.width - 1))
        canvas.text(area.x + 1, area.y + y, weave, "weave")


def _pips(canvas: Canvas, face: Region, card: Card) -> None:
    sides, middle = _PIPS[value(card)]
    ink = canvas.look.suit(card[1])
    inset = 1 if face.width > 5 else 0
    for x, heights in ((inset, sides), (face.width - 1 - inset, sides), (face.width // 2, middle)):
        for twelfths in heights:
            canvas.text(face.x + x, face.y + _along(twelfths, face.height - 1), SYMBOLS[card[1]], ink)


def _along(twelfths: int, length: int) -> int:
    """Rounded so that the lower half mirrors the upper."""
    return length - _along(12 - twelfths, length) if twelfths > 6 else (twelfths * length + 5) // 12


def _picture(canvas: Canvas, face: Region, card: Card) -> None:
    ink = canvas.look.suit(card[1])
    if canvas.look.ascii:
        crown = {"K": "WWW", "Q": "vVv", "J": "_n/"}.get(card[0])
        rows = (crown, '(")', f"/{SYMBOLS[card[1]]}\\") if crown else (SYMBOLS[card[1]],)
        for y, row in enumerate(rows, face.y + (face.height - len(rows)) // 2):
            canvas.centre(y, row, ink, face.x, face.width)
        return
    if card[0] == "A":
        # The smallest ace borrows the margins, and stands a row low to clear its corner.
        room = face if face.width > 5 else Region(face.x - 1, face.y + 1, *_SMALL_SUIT)
        _suit(canvas, room, card)
        return
    across = 7 if face.width >= 7 else 5
    art = COURTS[across][card[0]]
    scale = max(min(face.width // across, 2 * face.height // (len(art) - 1)), 1)
    art = art[: 2 * face.height // scale]
    # With no colour, a face shows only if the skin is left out.
    colours = {key: role for key, role in COURT_COLOURS.items() if canvas.look.colour or key not in "suw"}
    x, top = face.x + (face.width - across * scale) // 2, 2 * face.y + (2 * face.height - len(art) * scale) // 2
    canvas.sprite(x, top, art, {"#": ink} | colours, scale)
