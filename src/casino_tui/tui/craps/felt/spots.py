"""Drawing one spot, as richly as its room allows."""

from textual.geometry import Region

from casino_tui.craps.bets import BETS
from casino_tui.money import format_short
from casino_tui.tui.art.canvas import Canvas, Span, line_width, wrap
from casino_tui.tui.art.chips import STACK_WIDTH, draw_chips
from casino_tui.tui.craps.felt.chips import stake_label, tightest
from casino_tui.tui.craps.felt.contents import Contents
from casino_tui.tui.craps.felt.large_print import DIE, draw_field, draw_large_words, draw_small_die
from casino_tui.tui.craps.felt.lettering import SpotLettering

_CURSOR = "on-select bold"
_FIELD = tuple(total for total, _ in BETS["field"].totals)
_PAIR = 2 * DIE.width + 2
_BAND = 26
"""From this width the chips stand beside the lettering, and not under it."""
_BESIDE_DICE = 7
_LEAST_LABEL, _FULL_LABEL = 4, 16
_NARROW_PILE, _WIDE_PILE = 10, 23
_BRACKETED = 15
"""From this width the cursor has a bar at each side, and chips a margin."""


def draw_spot(canvas: Canvas, area: Region, printed: SpotLettering, held: Contents, chosen: bool) -> None:
    if printed.hidden and not (chosen or held.occupied):
        canvas.fill(area, printed.ground)
        return
    if area.height == 1:
        _draw_row(canvas, area, printed, held, chosen)
        return
    canvas.fill(area, "panel" if chosen else printed.ground)
    if printed.dice and area.height >= DIE.height and area.width >= _PAIR + _BESIDE_DICE:
        left = area.x + min((area.width - _PAIR - _BESIDE_DICE + 1) // 2, 3)
        for index, pips in enumerate(printed.dice):
            draw_small_die(canvas, left + index * (DIE.width + 1), area.y + (area.height - DIE.height) // 2, pips)
        _draw_stacked(canvas, area.split_vertical(left - area.x + _PAIR)[1], printed, held, chosen)
        return
    if area.width >= _BAND and not printed.numbers:
        words, pile = area.split_vertical(-min(max(area.width // (3 if held.others else 5), _NARROW_PILE), _WIDE_PILE))
        _draw_print(canvas, words, printed, chosen)
        _draw_pile(canvas, pile.shrink((0, 1, 0, 0)), held)
    else:
        _draw_stacked(canvas, area, printed, held, chosen)
    if chosen and area.width >= _BRACKETED:
        for y in area.line_range:
            canvas.text(area.x, y, "▌", "select")
            canvas.text(area.right - 1, y, "▐", "select")


def _draw_row(canvas: Canvas, area: Region, printed: SpotLettering, held: Contents, chosen: bool) -> None:
    """The name, any progress, and then the chips. The name gives way to the chips."""
    canvas.fill(area, "select" if chosen else printed.ground)
    marks = _progress(printed, held)
    room = area.width - line_width(marks)
    in_company = bool(held.badge or held.others)
    figure = min(tightest(canvas.look, held, min(max(room - len(printed.names[-1]) - 1, _LEAST_LABEL), room)), room)
    needed = figure + 1 if figure else 0
    name = next((name for name in printed.names if len(name) + needed <= room), "")
    if in_company:
        in_full = line_width(stake_label(canvas.look, held, room))
        name = next((name for name in printed.names if len(name) + in_full + 2 <= room), name)
    if figure and not printed.names[-1]:
        name = ""  # A place bet is known by where it lies.
    spare = room - len(name) - (needed if name else figure)
    pointer = "▸" if chosen and spare else ""
    indented = name and not printed.centred and (area.width > _BRACKETED or not figure)
    margin = 1 if spare and (chosen or indented) else 0
    label_width = min(room - margin - (len(name) + 1 if name else 0), room if in_company else _FULL_LABEL)
    chips = stake_label(canvas.look, held, label_width) if figure else []
    words = [Span(name, printed.ink), *marks]
    if chosen:
        words = [Span(pointer + "".join(span.text for span in words), _CURSOR)]
    x = area.x if chosen else area.x + margin
    if printed.centred:
        x = area.x + max(min((area.width - len(name)) // 2 - len(pointer), room - line_width([*words, *chips]) - 1), 0)
    if name or not chips:
        canvas.line(x, area.y, words)
        canvas.line(area.right - line_width(chips), area.y, chips)
    else:
        canvas.centre(area.y, [*words, *chips], x=area.x, width=area.width)


def _draw_stacked(canvas: Canvas, area: Region, printed: SpotLettering, held: Contents, chosen: bool) -> None:
    """The name, and under it the chips, or the price while there are none."""
    marks, names = _progress(printed, held), printed.names
    name = next((name for name in names if len(name) <= area.width), None)
    lines = [name] if name is not None else wrap(names[-1], area.width)[: area.height - 1]
    covered = held.occupied
    top = area.y + max((area.height - len(lines) - (4 if covered else 1)) // 2, 0)
    for y, line in enumerate(lines, top):
        title = _title(line, printed.ink, chosen, area.width - line_width(marks))
        canvas.centre(y, [*title, *marks], x=area.x, width=area.width)
    rest = area.split_horizontal(top - area.y + len(lines))[1]
    if printed.note and len(printed.note) <= area.width and (rest.height > 3 or not covered):
        canvas.centre(rest.y, printed.note, printed.note_ink, area.x, area.width)
        rest = rest.split_horizontal(1)[1]
    _draw_pile(canvas, rest, held)


def _draw_print(canvas: Canvas, area: Region, printed: SpotLettering, chosen: bool) -> None:
    """The lettering of a band."""
    under_title = area.shrink((1, 0, 0, 1))
    if printed.names[-1] == "FIELD" and draw_field(canvas, under_title, _FIELD, printed.note, printed.dim):
        name = "F I E L D  wins on" if printed.note else "F I E L D"
        canvas.centre(area.y, _title(name, printed.ink, chosen, area.width), x=area.x, width=area.width)
    elif printed.banner and draw_large_words(canvas, area, printed.banner, printed.ink.split()[0]):
        if chosen:
            canvas.text(area.x + 1, area.y + area.height // 2, "▶", "gold bold")
    else:
        name = next((name for name in printed.names if len(name) + 2 <= area.width), printed.names[-1])
        y = area.y + (area.height - 1 - bool(printed.note)) // 2
        canvas.centre(y, _title(name, printed.ink, chosen, area.width), x=area.x, width=area.width)
        if len(printed.note) <= area.width:
            canvas.centre(y + 1, printed.note, printed.note_ink, area.x, area.width)


def _draw_pile(canvas: Canvas, area: Region, held: Contents) -> None:
    """Stacks of chips, standing on their total."""
    if not area or not held.occupied:
        return
    floor = area.bottom - 1
    line = stake_label(canvas.look, held, area.width - 2 if area.width >= _BRACKETED else area.width)
    if held.amount and not held.badge and area.height > 1 and area.width > STACK_WIDTH:
        draw_chips(canvas, area.x + area.width // 2, floor, held.amount, area.width - 1, area.height, labelled=False)
        if not held.call and not held.result and not held.key and held.proposed is None:
            line = [Span(format_short(held.amount, area.width - 1), "text bold")]
    canvas.centre(floor, line, x=area.x, width=area.width)


def _title(name: str, ink: str, chosen: bool, width: int) -> list[Span]:
    if not chosen:
        return [Span(name, ink)]
    return [Span(f"▸{name or ' ' * 3}◂" if len(name) + 2 <= width else f"▸{name}"[-width:], _CURSOR, "select")]


def _progress(printed: SpotLettering, held: Contents) -> list[Span]:
    """A marker covers each number that has come."""
    return [
        Span(f" {'●':>{len(str(number))}}", "line" if printed.dim else "win bold")
        if number in held.collected
        else Span(f" {number}", printed.note_ink)
        for number in printed.numbers
    ]
