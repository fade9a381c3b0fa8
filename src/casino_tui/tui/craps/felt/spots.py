"""Drawing one spot, as richly as its room allows. It covers all its cells, so it can be drawn again alone."""

from textual.geometry import Region

from casino_tui.craps.bets import BETS
from casino_tui.money import format_short
from casino_tui.tui.art.canvas import Canvas, Span, line_width, wrap
from casino_tui.tui.art.chips import STACK_WIDTH, draw_chips
from casino_tui.tui.craps.felt.faces import Face
from casino_tui.tui.craps.felt.lettering import Lettering
from casino_tui.tui.craps.felt.ornaments import DIE, draw_banner, draw_field, draw_small_die
from casino_tui.tui.craps.felt.tokens import token

_CURSOR = "on-select bold"
_FIELD = tuple(total for total, _ in BETS["field"].totals)
_PAIR = 2 * DIE.width + 2
_BAND = 26
"""From this width the chips stand beside the lettering, and not under it."""


def draw_spot(canvas: Canvas, area: Region, printed: Lettering, face: Face, ground: str, chosen: bool) -> None:
    if area.height == 1:
        canvas.fill(area, "select" if chosen else ground)
        (_draw_row if printed.names else _draw_cell)(canvas, area, printed, face, chosen)
        return
    canvas.fill(area, "panel" if chosen else ground)
    if printed.dice and area.height >= DIE.height and area.width >= _PAIR + 7:
        left = area.x + min((area.width - _PAIR - 6) // 2, 3)
        for index, pips in enumerate(printed.dice):
            draw_small_die(canvas, left + index * (DIE.width + 1), area.y + (area.height - DIE.height) // 2, pips)
        _draw_stacked(canvas, area.split_vertical(left - area.x + _PAIR)[1], printed, face, chosen)
        return
    if area.width >= _BAND and not printed.numbers:
        words, pile = area.split_vertical(-min(max(area.width // 5, 10), 23))
        _draw_print(canvas, words, printed, chosen)
        _draw_pile(canvas, pile.shrink((0, 1, 0, 0)), face)
    else:
        _draw_stacked(canvas, area, printed, face, chosen)
    if chosen and area.width > 14:
        for y in area.line_range:
            canvas.text(area.x, y, "▌", "select")
            canvas.text(area.right - 1, y, "▐", "select")
    elif printed.key and not chosen and area.width > min(map(len, printed.names), default=0) + 3:
        canvas.text(area.x, area.y, printed.key, "soft italic")


def _draw_cell(canvas: Canvas, area: Region, printed: Lettering, face: Face, chosen: bool) -> None:
    """A spot whose name is at the start of its row has room for the chips alone."""
    free = (printed.key, "soft italic") if printed.key else ("·", "line")
    line = token(canvas.look, face, area.width) or [Span(*(("", "line") if chosen else free))]
    if chosen:
        text, inside = _bare(line), area.width - 2
        line = [Span(f"▸{text.center(inside)}◂" if len(text) <= inside else text, _CURSOR)]
    canvas.centre(area.y, line, x=area.x, width=area.width)


def _draw_row(canvas: Canvas, area: Region, printed: Lettering, face: Face, chosen: bool) -> None:
    """The name, any progress, and then the chips. The name gives way to the chips."""
    marks, names = _progress(printed, face), printed.names
    room = area.width - line_width(marks)
    indent = 2 if area.width > _BAND and not marks else 1
    figure = len(_bare(token(canvas.look, face, max(room - len(names[-1]) - 1, 4))))
    name = next((name for name in names if len(name) + figure + (indent + 1) * bool(figure) <= room), names[-1])
    indent = 0 if figure > 2 and area.width < 13 else max(min(room - len(name) - figure - bool(figure), indent), 0)
    chips = token(canvas.look, face, max(min(room - len(name) - indent - 1, 16), figure))
    if printed.centred and not chips:
        indent = (room - len(name)) // 2
    if chosen:
        words = [Span("▸".rjust(indent)[:indent] + name + "".join(span.text for span in marks), _CURSOR)]
    else:
        words = [Span((printed.key * (indent > 1)).ljust(indent), "soft italic"), Span(name, printed.ink), *marks]
    canvas.line(area.x, area.y, words)
    canvas.line(area.right - line_width(chips), area.y, chips)


def _draw_stacked(canvas: Canvas, area: Region, printed: Lettering, face: Face, chosen: bool) -> None:
    """The name, and under it the chips, or the price while there are none."""
    if not printed.names and not chosen:
        _draw_pile(canvas, area, face)
        return
    marks, names = _progress(printed, face), printed.names or ("",)
    name = next((name for name in names if len(name) <= area.width), None)
    lines = [name] if name is not None else wrap(names[-1], area.width)[: area.height - 1]
    covered = bool(face.amount or face.result)
    top = area.y + max((area.height - len(lines) - (4 if covered else 1)) // 2, 0)
    for y, line in enumerate(lines, top):
        title = _title(line, printed.ink, chosen, area.width - line_width(marks))
        canvas.centre(y, [*title, *marks], x=area.x, width=area.width)
    rest = area.split_horizontal(top - area.y + len(lines))[1]
    if printed.note and len(printed.note) <= area.width and (rest.height > 3 or not covered):
        canvas.centre(rest.y, printed.note, "soft", area.x, area.width)
        rest = rest.split_horizontal(1)[1]
    _draw_pile(canvas, rest, face)


def _draw_print(canvas: Canvas, area: Region, printed: Lettering, chosen: bool) -> None:
    """The lettering of a band."""
    if printed.names[-1] == "FIELD" and draw_field(canvas, area.shrink((1, 0, 0, 1)), _FIELD, printed.note):
        canvas.centre(area.y, _title("F I E L D", printed.ink, chosen, area.width), x=area.x, width=area.width)
    elif printed.banner and draw_banner(canvas, area, printed.banner, printed.ink.split()[0]):
        if chosen:
            canvas.text(area.x + 1, area.y + area.height // 2, "▶", "gold bold")
    else:
        name = next((name for name in printed.names if len(name) + 2 <= area.width), printed.names[-1])
        y = area.y + (area.height - 1 - bool(printed.note)) // 2
        canvas.centre(y, _title(name, printed.ink, chosen, area.width), x=area.x, width=area.width)
        if len(printed.note) <= area.width:
            canvas.centre(y + 1, printed.note, "soft", area.x, area.width)


def _draw_pile(canvas: Canvas, area: Region, face: Face) -> None:
    """Stacks of chips, standing on their total."""
    if not area or not (face.amount or face.result):
        return
    floor = area.bottom - 1
    line = token(canvas.look, face, area.width - 2 * (area.width > 14))
    if face.amount and area.height > 1 and area.width > STACK_WIDTH:
        draw_chips(canvas, area.x + area.width // 2, floor, face.amount, area.width - 1, area.height)
        canvas.text(area.x, floor, " " * area.width)
        if not face.call and not face.result:
            line = [Span(format_short(face.amount, area.width - 1), "text bold")]
    canvas.centre(floor, line, x=area.x, width=area.width)


def _title(name: str, ink: str, chosen: bool, width: int) -> list[Span]:
    if not chosen:
        return [Span(name, ink)]
    return [Span(f"▸{name or ' ' * 3}◂" if len(name) + 2 <= width else f"▸{name}"[-width:], _CURSOR, "select")]


def _progress(printed: Lettering, face: Face) -> list[Span]:
    """A marker covers each number that has come."""
    return [
        Span(f" {'●':>{len(str(number))}}", "win bold") if number in face.collected else Span(f" {number}", "soft")
        for number in printed.numbers
    ]


def _bare(line: list[Span]) -> str:
    return " ".join(filter(None, (span.text.strip("▐▌() ") for span in line)))
