"""The felt of the pass-line table: the numbers with the puck, the line itself, and what wins and loses."""

from functools import partial

from textual.geometry import Region, Size

from casino_tui.craps.bets import WAYS
from casino_tui.craps.state import Kind
from casino_tui.craps.view import View
from casino_tui.money import format_amount, format_short, format_signed
from casino_tui.odds.craps import next_roll
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.chips import STACK_WIDTH, draw_chips
from casino_tui.tui.art.dice import PUCK_WIDTH, draw_puck
from casino_tui.tui.art.letters import figures, headline
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.craps.dice import CrapsScene, last_roll

_LEAST_APART = 13
"""From the middle of the line to the chips on either side."""
_PLAIN_HEIGHT = 5
_FIGURE_WIDTH = 4
_PUCK_ROOM = PUCK_WIDTH + 2
_LARGE_DECIDERS, _SMALL_DECIDERS = Size(21, 11), Size(0, 7)
"""The room that the large figure of a single total needs, and the room for plain ones."""


def box_name(number: int) -> str:
    """Six and nine are spelt out, as on a real felt, where they are read from both sides."""
    return {6: "SIX", 9: "NINE"}.get(number, str(number))


class PointBoxes(Drawing[CrapsScene]):
    def depends_on(self, state: CrapsScene) -> object:
        return state.view.point, state.view.rules

    def draw(self, canvas: Canvas, state: CrapsScene) -> None:
        point, points = state.view.point, state.view.rules.points
        width = (canvas.width - _PUCK_ROOM - 1) // len(points)
        left = (canvas.width - width * len(points) + _PUCK_ROOM) // 2
        if not point:
            draw_puck(canvas, left - PUCK_WIDTH - 1, (canvas.height - 3) // 2, on=False)
        for index, number in enumerate(points):
            area = Region(left + index * width, 0, width, canvas.height)
            lit = number == point
            canvas.box(area, "gold" if lit else "line", "panel" if lit else None)
            inside = area.shrink((1, 1, 1, 1))
            if inside.height >= 3:
                figures(canvas, inside, str(number), "gold" if lit else "soft", most_scale=2)
            else:
                ink = "gold bold" if lit else "text bold"
                canvas.centre(inside.y + inside.height // 2, box_name(number), ink, area.x, width)
            if lit:
                draw_puck(canvas, area.x + (width - PUCK_WIDTH) // 2, 0, on=True, tall=False)


class PassLine(Drawing[CrapsScene]):
    def draw(self, canvas: Canvas, state: CrapsScene) -> None:
        view = state.view
        area = canvas.area.shrink((0, 1, 0, 1))
        canvas.box(area, "gold")
        canvas.centre(0, " P A S S   L I N E ", "gold bold")
        canvas.hotspot(area, partial(KeyClicked, "amount"))
        outcome = next((event.outcome for event in state.events if event.outcome), None)
        stake = outcome.stake if outcome else view.on_table
        paying = state.progress if state.event and state.event.kind in (Kind.WIN, Kind.LOSE) else 1
        middle, floor, room = canvas.width // 2, area.bottom - 2, 3 * STACK_WIDTH + 2
        apart = max(canvas.width // 4, _LEAST_APART) if outcome and area.height > _PLAIN_HEIGHT else _LEAST_APART
        rise = round(paying * (floor + 1)) if outcome and outcome.net < 0 else 0
        if rise <= floor:
            draw_chips(canvas, middle - apart - room // 2 - 1, floor - rise, stake, room, area.height - 2)
        y = (canvas.height - 1) // 2
        if not outcome:
            canvas.centre(y, f"Bet {format_amount(stake)}", "text bold")
            canvas.centre(y + 1, "pays 1 to 1", "soft")
            return
        won = outcome.net > 0
        told = f"{'WIN' if won else 'LOSE'} {format_signed(outcome.net)}"
        between_chips = Region(middle - apart, 1, 2 * apart, area.height - 2)
        if not headline(canvas, between_chips, told, "win" if won else "lose", most_scale=1):
            canvas.centre(y, [Span(f" {told} ", *(("black bold", "won") if won else ("white bold", "lost")))])
            canvas.centre(y + 1, f"on a bet of {format_short(stake, 7)}", "soft")
        if won:
            x = middle + apart + room // 2 + 1
            draw_chips(canvas, x, round(paying * floor), outcome.net, room, area.height - 2, labelled=False)


class Deciders(Drawing[CrapsScene]):
    """The totals that win, or that lose, and how many of the 36 throws make them."""

    def __init__(self, wins: bool) -> None:
        super().__init__()
        self._wins = wins

    def depends_on(self, state: CrapsScene) -> object:
        return self._decided(state).point, state.view.rules

    def _decided(self, scene: CrapsScene) -> View:
        """After a result, the table as it was for that roll."""
        return scene.view if scene.view.stakes else last_roll(scene) or scene.view

    def draw(self, canvas: Canvas, state: CrapsScene) -> None:
        view = self._decided(state)
        totals = [total for total, swing in next_roll(view).items() if swing.high and (swing.high > 0) == self._wins]
        ink = "win" if self._wins else "lose"
        large = canvas.width >= _LARGE_DECIDERS.width and canvas.height >= _LARGE_DECIDERS.height - 2
        height = min(canvas.height, (_LARGE_DECIDERS if large else _SMALL_DECIDERS).height)
        area = Region(1, (canvas.height - height) // 2, canvas.width - 2, height)
        canvas.box(area, "line", "panel")
        margin = 2 if height == _LARGE_DECIDERS.height else 1
        canvas.centre(area.y + margin, "WINS ON" if self._wins else "LOSES ON", f"{ink} bold")
        spaced = ",,".join(map(str, totals))  # In large figures a comma is a gap.
        if large and totals and not canvas.look.ascii and _FIGURE_WIDTH * len(spaced.replace(",,", ",")) < area.width:
            figures(canvas, Region(area.x, area.y + margin + 2, area.width, 3), spaced, ink)
        else:
            canvas.centre(area.y + height // 2, "  ".join(map(str, totals)) or "nothing", "text bold")
        canvas.centre(area.bottom - 1 - margin, f"{sum(WAYS[total] for total in totals)} in 36", "soft")
