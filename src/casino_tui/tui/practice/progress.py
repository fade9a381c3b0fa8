"""How far a player has come in the blackjack course: the chart as it fills in, and the figure that falls."""

from typing import NamedTuple

from textual.geometry import Region

from casino_tui.lab.report import PLAYS_AN_HOUR
from casino_tui.money import format_amount
from casino_tui.odds.chart import Band, Chart, Codes
from casino_tui.odds.rows import UPCARDS, Kind
from casino_tui.practice.course import Course, Standing, Step
from casino_tui.tui.art.canvas import Canvas, Span, line_width
from casino_tui.tui.art.letters import figures
from casino_tui.tui.art.panels import draw_frame
from casino_tui.tui.art.signs import palm
from casino_tui.tui.blackjack.chart import code_span, draw_chart
from casino_tui.words.practice import courses as words

_THREE_BLOCKS = 77
"""The width that they need."""
_LEAST_STAIRS = 8
_PLAIN: tuple[Kind, ...] = ("hard", "soft", "pair")
_PLAYS = {"H": "hit", "S": "stand", "D": "double", "d": "double, else stand", "P": "split", "R": "surrender"}
_RAISES = {"D": "raise, hit", "d": "raise, stand"}


class Position(NamedTuple):
    course: Course
    standing: Standing
    step: Step | None
    """The one that is being looked at."""
    page: int = 0
    """Of the chart, where the step's hands do not all fit on one."""


def draw_figure(canvas: Canvas, area: Region, position: Position) -> None:
    edge = position.course.house_edge(position.standing)
    assert position.course.chart and edge is not None
    rules = position.course.chart.rules
    canvas.box(area, "gold", "panel", f"{words.taker(edge)}, of each bet")
    inside, coconuts = area.shrink((1, 1, 1, 1)), f"{words.an_hour(edge, rules)} coconuts"
    bets = f"{PLAYS_AN_HOUR} bets of {format_amount(rules.min_bet)}"
    lines = [Span(coconuts, "gold bold"), Span("an hour, in", "soft"), Span(bets, "soft")]
    if inside.height < len(lines):
        canvas.centre(inside.y, f"{words.percent(edge)}, or {coconuts} an hour", "gold bold", area.x, area.width)
        return
    number, text = inside.split_vertical(-max(inside.width * 2 // 5, len(coconuts) + 1, len(bets) + 1))
    figures(canvas, number, words.percent(edge), "gold", most_scale=4)
    for y, line in enumerate(lines, text.y + (text.height - len(lines)) // 2):
        canvas.centre(y, [line], x=text.x, width=text.width)


def draw_stairs(canvas: Canvas, position: Position) -> None:
    """What the house takes before each step, as a staircase to go down. Other courses have the beach."""
    area, chart = canvas.area, position.course.chart
    if area.height < _LEAST_STAIRS:
        return
    if not chart:
        palm(canvas, area.shrink((1, 0, 0, 0)))
        return
    inside = draw_frame(canvas, area, "What is left to win back")
    steps = [step for step in position.course.steps if step.block]
    *edges, least = chart.start, *(step.house_edge for step in chart.steps)
    width = max(inside.width // len(steps), 1)
    x, scale = inside.x + (inside.width - width * len(steps)) // 2, 2 * inside.height / (chart.start - least)
    for index, (step, edge) in enumerate(zip(steps, edges, strict=True)):
        ink = "gold" if step is position.step else "win" if step.name in position.standing.passed else "line"
        height = min(max(round((edge - least) * scale), 1), 2 * inside.height)
        canvas.sprite(x + index * width, 2 * inside.bottom - height, ["#" * width] * height, {"#": ink})


def draw_learnt(canvas: Canvas, area: Region, position: Position, filled: float = 0) -> None:
    """The cells of the step in hand are lit, but for the share of them that has just been `filled`."""
    course, standing, step, page = position
    assert course.chart
    whole = course.chart.chart_with(course.chart.steps)
    blocks = {block.key: _lasting(block.cells, whole) for block in course.chart.steps}
    learnt = {cell: code for name, cells in blocks.items() if name in standing.passed for cell, code in cells.items()}
    to_come = {cell for name, cells in blocks.items() if name not in standing.passed for cell in cells}
    own = blocks.get(step.name, {}) if step else {}
    lit = sorted(own, key=lambda cell: UPCARDS.index(cell[1]))[int(filled * len(own)) :]

    def span(band: Band, upcard: int) -> Span:
        cells = [(row, upcard) for row in band.rows]
        if code := next((own[cell] for cell in cells if cell in lit), None):
            return Span(code_span(code).text, "white bold", "purple" if canvas.look.colour else "select")
        if code := next((learnt[cell] for cell in cells if cell in learnt), None):
            return code_span(code)
        if to_come.intersection(cells):
            return Span("·", "line")
        plain = code_span(band.codes[UPCARDS.index(upcard)])
        return Span(plain.text, "soft") if to_come else plain

    pages = chart_pages(step, area.width >= _THREE_BLOCKS)
    kinds = pages[page % len(pages)]
    free = draw_chart(canvas, area, whole, span, kinds=kinds)
    letters = {"H", "S", *(code_span(code).text[0] for (row, _), code in (learnt | own).items() if row.kind in kinds)}
    names = _PLAYS | (_RAISES if course.chart.rules.double == "raise" else {})
    key = [Span(f" {letter} {name} ", *code_span(letter)[1:]) for letter, name in names.items() if letter in letters]
    if any(row.kind in kinds for row, _ in to_come - own.keys()):
        key.insert(0, Span(" · to come ", "soft", "panel"))
    _draw_key(canvas, free, "You" if kinds[0] in _PLAIN else kinds[0].capitalize(), key)


def _lasting(cells: Codes, whole: Chart) -> Codes:
    """A step on totals says nothing of the pairs that a later one splits."""
    return {
        (row, upcard): code
        for (row, upcard), code in cells.items()
        if row.kind != "pair" or code in ("P", whole.code(row, upcard))
    }


def _draw_key(canvas: Canvas, free: Region, hands: str, key: list[Span]) -> None:
    """It may take the row above `free` too. Where there is no room for it all, the plainest part goes first."""
    rows: list[list[Span]] = [[]]
    for span in reversed(key):
        if line_width([span, *rows[0]]) > free.width + 2:
            rows.insert(0, [])
        rows[0].insert(0, span)
    lines = [[Span(f"{hands} ↓  dealer → (T is any 10)", "soft")], *rows]
    lines = lines[max(len(lines) - free.height - 1, 0) :]
    for y, line in enumerate(lines, min(free.y, free.bottom - len(lines))):
        canvas.centre(y, line, x=free.x - 1, width=free.width + 2)


def chart_pages(step: Step | None, wide: bool) -> list[tuple[Kind, ...]]:
    """The kinds of hand that a step speaks of, in groups that fit side by side."""
    kinds = [row.kind for block in step.block.blocks for row in block.rows] if step and step.block else _PLAIN
    return list(dict.fromkeys(_PLAIN if wide and kind in _PLAIN else (kind,) for kind in kinds))
