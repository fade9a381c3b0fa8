"""The record's pages of charts: what each shows and says, and the welcome of one with nothing on it yet."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.odds.chart import Chart
from casino_tui.odds.counting.systems import System
from casino_tui.record.accuracy import Accuracy
from casino_tui.record.fairness import Fairness
from casino_tui.record.report import RecordReport
from casino_tui.record.result import Breakdown
from casino_tui.tui.art.canvas import Canvas, Span, wrap
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.art.panels import draw_frame, side_by_side
from casino_tui.tui.common.window import WIDE
from casino_tui.tui.record.fairness import VERDICT_INKS, draw_cards_page, draw_dice_page
from casino_tui.tui.record.luck import Luck, draw_luck
from casino_tui.tui.record.strategy import HeatMap, draw_strategy
from casino_tui.words.record import report as words

_WELCOME_WIDTH, _TALLEST_SCENE = 68, 23


class Welcome(NamedTuple):
    title: str
    text: str
    games: tuple[str, ...]


class RecordPage(NamedTuple):
    subject: Welcome | HeatMap | Luck | tuple[str, Fairness]
    messages: tuple[Span, ...] = ()
    invites: tuple[str, ...] = ()
    """The games that would fill an empty page."""


def filled_page(
    name: str, found: RecordReport, trail: Sequence[Breakdown], skill: Accuracy, chart: Chart | None, system: System
) -> RecordPage | None:
    """None if there is nothing to put on it. `skill` is for one set of rules, and `chart` is theirs."""
    fair, pooled = found.fairness, found.accuracy[skill.standard]
    match name:
        case "Luck" if trail[-1].rounds:
            luck = Luck(trail, words.parts(trail[-1], pooled))
            return RecordPage(luck, (Span(words.outcome(trail[-1]), "text bold"), Span(words.luck(trail[-1]))))
        case "Strategy" if skill.overall.decisions and chart:
            notes = [
                words.raises(skill.raises),
                words.count_checks(found.count_checks),
                words.insurance(skill.insurance),
            ]
            if skill.overall == pooled.overall:
                notes.append(words.fine_points(found.trails["blackjack", False][-1], pooled))
            said = (Span(words.skill(skill, system), "text bold"), *(Span(note, "soft") for note in notes if note))
            return RecordPage(HeatMap(chart, skill), said)
        case "Dice" if fair.rolls:
            test, verdict = fair.dice, words.dice_verdict(fair)
        case "Cards" if fair.naturals.trials:
            test, verdict = fair.cards, words.cards_verdict(fair)
        case _:
            return None
    return RecordPage(
        (name, fair), (Span(verdict, f"{VERDICT_INKS[test.verdict]} bold"), Span(words.caveat(test), "soft"))
    )


def draw_page(canvas: Canvas, page: RecordPage) -> None:
    if canvas.width < WIDE:
        canvas.fill(canvas.area, "panel")  # The panels touch, and slivers of felt between them would look torn.
    match page.subject:
        case Welcome() as welcome:
            _draw_welcome(canvas, welcome)
        case HeatMap() as heat_map:
            draw_strategy(canvas, heat_map)
        case Luck() as luck:
            draw_luck(canvas, luck)
        case name, fairness:
            (draw_dice_page if name == "Dice" else draw_cards_page)(canvas, fairness)


def _draw_welcome(canvas: Canvas, welcome: Welcome) -> None:
    air = int(canvas.height > 20)
    area = draw_frame(canvas, canvas.area.shrink((air, 1, air, 1)), "")
    lines = wrap(welcome.text, _WELCOME_WIDTH)
    art = min(area.height - len(lines) - 5, _TALLEST_SCENE)
    y = area.y + (area.height - art - len(lines) - 3) // 2
    width = min(area.width - 4, (3 * art + 8) * len(welcome.games))
    stage = Region(area.x + (area.width - width) // 2, y, width, art)
    for game, place in zip(welcome.games, side_by_side(stage, len(welcome.games), 4), strict=True):
        draw_game_picture(canvas, place, game)
    canvas.centre(stage.bottom + 1, welcome.title, "gold bold")
    for row, line in enumerate(lines, stage.bottom + 3):
        canvas.centre(row, line)
