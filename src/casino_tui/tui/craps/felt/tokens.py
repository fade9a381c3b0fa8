"""A stake or a result in a few cells. Each says what it is by a sign or a word, as well as by its colour."""

from casino_tui.craps.settle import Result
from casino_tui.money import Money, format_short
from casino_tui.tui.art.canvas import Span, line_width
from casino_tui.tui.art.chips import CHIPS, stacks
from casino_tui.tui.craps.felt.faces import Face
from casino_tui.tui.themes import Look

_PALE = ("white", "lime", "yellow", "orange")
_LIT = {Result.WIN: ("+", "black bold", "won"), Result.LOSE: ("-", "white bold", "lost")}


def chip(look: Look, amount: Money, width: int) -> list[Span]:
    return _rimmed(look, _stake(Face(amount), width), width)


def token(look: Look, face: Face, width: int) -> list[Span]:
    """What lies on a spot, in `width` cells at most. Of a result and a stake, the result has first claim."""
    if face.result is None:
        return _rimmed(look, _stake(face, width), width) if face.amount else []
    told = _result(face.result, face.net, width)
    if face.amount:
        stake = _stake(face, 12)
        rimmed = [*_rimmed(look, stake, len(stake.text) + 2), *_rimmed(look, told, len(told.text) + 2)]
        for both in (rimmed, [stake, Span(" "), told]):
            if line_width(both) <= width:
                return both
    return _rimmed(look, told, width)


def _result(result: Result, net: Money, width: int) -> Span:
    if result not in _LIT:
        return Span("push" if result is Result.PUSH else "back", "text bold", "rail")
    sign, ink, ground = _LIT[result]
    return Span(sign + _figure(abs(net), width - 1), ink, ground)


def _stake(face: Face, width: int) -> Span:
    """In the colour of its largest chip, unless it is off."""
    figure = _figure(face.amount, width - len(face.call) - bool(face.call))
    forms = (f"{figure} {face.call}".strip(), f"{figure}{face.call}")
    text = next((form for form in forms if len(form) <= width), face.call or figure)
    if face.call == "off":
        return Span(text, "soft", "rail")
    colour = CHIPS[stacks(face.amount, 1)[0][0]]
    return Span(text, "black bold" if colour in _PALE else "white bold", colour)


def _figure(amount: Money, width: int) -> str:
    return format_short(amount, min(width, 6)).replace(",", "")


def _rimmed(look: Look, face: Span, width: int) -> list[Span]:
    if len(face.text) + 2 > width:
        return [face]
    if look.ascii or not look.colour:
        return [face._replace(text=f"({face.text})")]
    text = f" {face.text} " if len(face.text) + 4 <= width and len(face.text) < 4 else face.text
    return [Span("▐", face.ground or ""), face._replace(text=text), Span("▌", face.ground or "")]
