"""A picture of how a past round ended."""

from functools import partial
from typing import NamedTuple

from casino_tui.money import format_amount, format_signed
from casino_tui.record.past import Past
from casino_tui.tui.art.canvas import Canvas, first_fit
from casino_tui.tui.common.drawing import KeyClicked
from casino_tui.tui.record.games import IN_RECORD
from casino_tui.words.record.rounds import numbered


class Preview(NamedTuple):
    number: int
    past: Past | None


def draw_preview(canvas: Canvas, state: Preview) -> None:
    area, (number, past) = canvas.area.shrink((0, 1, 0, 1)), state
    canvas.box(area, "line", "felt", numbered(past, number))
    if past:
        picture, foot = area.shrink((1, 2, 1, 2)).split_horizontal(-3)
        stored = past.stored
        IN_RECORD[stored.game].draw_end(canvas, picture, past)
        money = f"{format_signed(stored.net)}, leaving {format_amount(stored.balance)}"
        place = first_fit(foot.width, f"{stored.game.capitalize()} at the {past.rules.name} table", past.rules.name)
        for y, text, ink in ((foot.y + 1, money, "gold bold"), (foot.y + 2, place, "soft")):
            canvas.centre(y, first_fit(foot.width, text), ink, foot.x, foot.width)
        canvas.hotspot(area, partial(KeyClicked, "enter"))
