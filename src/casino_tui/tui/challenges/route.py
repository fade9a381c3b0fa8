"""The Tour's map: an island for each table."""

from textual.geometry import Region

from casino_tui.challenges.tour import TourState
from casino_tui.challenges.tour_stops import STOPS
from casino_tui.money import format_amount
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.common.drawing import Drawing
from casino_tui.words.challenges.tour import game_of

_LABEL_ROWS = 3
_PLAIN = ("  _\\|/_  ", "    |    ", " ..'|'.. ")
_ISLANDS = """
    ...........  ..lll.lll..  .....w.....  .....r.....  ...o...o...  .....y.....
    ....bbb....  .l..lll..l.  ....ww.....  yyy.yyy.yyy  .....o.....  ....yyy....
    ...bbbbb...  ...l.b.l...  ...www.r...  ....www....  ....rrr....  .y.yyyyy.y.
    ..bbbbbbb..  .....b.....  ..wwww.rr..  ....rrr....  ....brb....  yyy.www.yyy
    ...ooooo...  .....b..r..  .wwwww.rrr.  ....www....  ...bbrbb...  .wwwwwwwww.
    ...oo.oo...  ....b...w..  .....w.....  ...rrrrr...  ..bbbbrbb..  .w.ww.ww.w.
    ...oo.oo...  ....b...w..  .bbbbbbbbb.  ...wwwww...  .bbbbbbbbb.  .wwww.wwww.
    yyyyyyyyyyy  yyyyyyyyyyy  uubbbbbbbuu  yyyyyyyyyyy  yyyyyyyyyyy  yyyyyyyyyyy
"""
_COLOURS = {"l": "lime", "b": "brown", "o": "orange", "y": "yellow", "w": "white", "r": "red", "u": "blue"}
_UNREACHED = dict.fromkeys(_COLOURS, "line")


class Route(Drawing[TourState]):
    def draw(self, canvas: Canvas, state: TourState) -> None:
        width = canvas.width // len(STOPS)
        left = (canvas.width - width * len(STOPS)) // 2
        for index, stop in enumerate(STOPS):
            place = Region(left + index * width, 0, width, canvas.height)
            picture, labels = place.shrink((1, 1, 1, 1)).split_horizontal(-_LABEL_ROWS)
            here, goal = index == state.tables_won, f"Goal {format_amount(stop.goal)}"
            if here:
                canvas.box(place, "lose" if state.lost else "gold", "panel")
            _island(canvas, picture, index, reached=index <= state.tables_won)
            last = Span(goal, "gold" if here else "soft")
            if index < state.tables_won:
                last = Span("✓ Won", "win bold")
            elif here and state.lost:
                last = Span("✗ Missed", "lose bold")
            name = Span(stop.title, "gold bold" if here else "text bold")
            for y, span in enumerate((name, Span(game_of(stop), "soft"), last), labels.y):
                canvas.centre(y, [span], x=labels.x, width=labels.width)


def _island(canvas: Canvas, area: Region, index: int, reached: bool) -> None:
    if canvas.look.ascii:
        for y, line in enumerate(_PLAIN, area.bottom - len(_PLAIN)):
            canvas.centre(y, line, "win" if reached else "soft", area.x, area.width)
        return
    rows = _ISLANDS.split()[index :: len(STOPS)]
    scale = max(min(area.width // len(rows[0]), 2 * area.height // len(rows)), 1)
    x, top = area.x + (area.width - scale * len(rows[0])) // 2, 2 * area.y + area.height - scale * len(rows) // 2
    canvas.sprite(x, top, rows, _COLOURS if reached else _UNREACHED, scale)
