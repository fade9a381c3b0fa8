"""A stake or a result in a few cells. Each says what it is by a sign or a word, as well as by its colour."""

from casino_tui.craps.settle import Result
from casino_tui.money import Money, format_short
from casino_tui.tui.art.canvas import Span, line_width
from casino_tui.tui.art.chips import CHIPS, stacks
from casino_tui.tui.craps.felt.contents import Contents
from casino_tui.tui.themes import Look

_LEAST_OWN = 4
_PALE = ("white", "lime", "yellow", "orange")
_LIT = {Result.WIN: ("+", "black bold", "won"), Result.LOSE: ("-", "white bold", "lost")}


def chip(look: Look, amount: Money, width: int) -> list[Span]:
    return _rimmed(look, _stake(Contents(amount), width), width)


def stake_label(look: Look, held: Contents, width: int) -> list[Span]:
    """What lies on a spot, in `width` cells at most. Other players' chips show their amounts only if all fit."""
    if not held.others:
        return _own(look, held, width)
    needed = tightest(look, held._replace(others=()), width)
    own = _own(look, held, min(max(width - len(held.others), _LEAST_OWN), width, needed))
    room = width - line_width(own)
    chips = [badge.span(_figure(amount, _LEAST_OWN)) for badge, amount in held.others]
    spaced = [span for each in chips for span in (Span(" "), each)]
    for amounts in (spaced if own else spaced[1:], chips):
        if line_width(amounts) <= room:
            return [*own, *amounts]
    initials = [badge.span() for badge, _ in held.others]
    return [*own, *initials] if len(initials) <= room else [*own, *[*initials[: room - 1], Span("+")][:room]]


def tightest(look: Look, held: Contents, width: int) -> int:
    """The cells that the label needs without rims or padding, when it may have `width`."""
    words = filter(None, (span.text.strip("▐▌() ") for span in _own(look, held, width)))
    return len(" ".join(words)) + len(held.others)


def _own(look: Look, held: Contents, width: int) -> list[Span]:
    """Of a result and a stake, the result has first claim."""
    if held.key:
        return [Span(f" {held.key} " if width > 2 else held.key, "on-select bold", "select")]
    if held.proposed is not None:
        return _rimmed(look, Span(f"{_figure(held.proposed, width - 1)}?", "gold bold", "rail"), width)
    if held.result is None:
        return _rimmed(look, _stake(held, width), width) if held.amount else []
    told = _result(held.result, held.net, width)
    if held.amount:
        stake = _stake(held, 12)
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


def _stake(held: Contents, width: int) -> Span:
    """In the colour of its largest chip, or of its owner in company, unless it is off."""
    if held.badge:
        figure = _figure(held.amount, width - 1)
        called = f"{figure} {held.call}".strip()
        label = held.badge.span(called if len(called) < width else figure)
        return Span(label.text, "soft", "rail") if held.call == "off" else label
    figure = _figure(held.amount, width - len(held.call) - bool(held.call))
    forms = (f"{figure} {held.call}".strip(), f"{figure}{held.call}")
    text = next((form for form in forms if len(form) <= width), held.call or figure)
    if held.call == "off":
        return Span(text, "soft", "rail")
    colour = CHIPS[stacks(held.amount, 1)[0][0]]
    return Span(text, "black bold" if colour in _PALE else "white bold", colour)


def _figure(amount: Money, width: int) -> str:
    return format_short(amount, min(width, 6)).replace(",", "")


def _rimmed(look: Look, label: Span, width: int) -> list[Span]:
    if len(label.text) + 2 > width:
        return [label]
    if look.ascii or not look.colour:
        return [label._replace(text=f"({label.text})")]
    text = f" {label.text} " if len(label.text) + 4 <= width and len(label.text) < 4 else label.text
    return [Span("▐", label.ground or ""), label._replace(text=text), Span("▌", label.ground or "")]
