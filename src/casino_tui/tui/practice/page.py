"""A step's page: what it teaches and why, and then the moment when it is passed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var

from casino_tui.practice.course import Course, Kind, Standing, Step
from casino_tui.practice.pupil import Pupil
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.game_pictures import draw_game_picture
from casino_tui.tui.art.letters import draw_title, figures
from casino_tui.tui.art.signs import bulbs, sparkles
from casino_tui.tui.blackjack.card import save_card
from casino_tui.tui.common.animation import FRAME_SECONDS, PACES
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.games import SCREENS
from casino_tui.tui.keyboard import Held
from casino_tui.tui.practice.drill import DrillResult, DrillScreen
from casino_tui.tui.practice.overview import draw_overview
from casino_tui.tui.practice.progress import Position, chart_pages, draw_learnt
from casino_tui.words.practice import courses as words
from casino_tui.words.tables import table_name

_PASSING_SECONDS = 1.6
_LABELS = {Kind.CARD: "Save the card", Kind.SEAT: "Sit down"}


class _StepPicture(NamedTuple):
    position: Position
    passing: float | None
    """How far its celebration has come, once it is passed."""
    edge_before: float | None


def _draw(canvas: Canvas, page: _StepPicture) -> None:
    if page.passing is not None:
        _draw_passed(canvas, page, page.passing)
    else:
        draw_overview(canvas, canvas.area.shrink((canvas.height // 30, 1, 0, 1)), page.position)


def _draw_passed(canvas: Canvas, page: _StepPicture, share: float) -> None:
    course, standing = page.position.course, page.position.standing
    sparkles(canvas, share)
    edge, before = course.house_edge(standing), page.edge_before
    sign, below = canvas.area.split_horizontal(canvas.height * 3 // 10)
    canvas.fill(sign, "rail")
    bulbs(canvas, sign, int(share * 12))
    inside = sign.shrink((1, 4, 1, 4))
    if edge is None or before is None or not course.chart:
        _draw_word(canvas, inside, "PASSED")
        draw_game_picture(canvas, below.shrink((1, 1, 3, 1)), course.game.name)
        marks = [Span("● ", "win") if each.name in standing.passed else Span("○ ", "soft") for each in course.numbered]
        canvas.centre(below.bottom - 2, marks)
        return
    word, figure = inside.split_vertical(inside.width // 2 + 2)
    _draw_word(canvas, word, "PASSED")
    now = edge + (before - edge) * (1 - share) ** 2
    hour = f" {words.an_hour(now, course.chart.rules)} coconuts an hour "
    canvas.centre(sign.y, f" {words.taker(now)} ", "text bold", figure.x, figure.width)
    figures(canvas, figure, words.percent(now), "gold")
    canvas.centre(sign.bottom - 1, hour, "text bold", figure.x, figure.width)
    draw_learnt(canvas, below.shrink((0, canvas.width // 100, 0, canvas.width // 100)), page.position, filled=share)


def _draw_word(canvas: Canvas, area: Region, word: str) -> None:
    draw_title(canvas, area, word, "win", plain=" ".join(word))


class StepScreen(Dialog):
    HELP = (
        "Nothing is at stake. A step that is passed stays passed, and any can be taken again. What the house takes is "
        "an average over many hands, with the steps that you have passed. An hour is taken as 100 hands."
    )
    BINDINGS = [
        Binding("enter", "start", "Start"),
        Binding("enter", "go_on", "Go on"),
        Binding("right,left", "turn", "More of the chart", key_display="→"),
    ]
    HELD = Held.STAKES

    page: var[_StepPicture | None] = var(None)

    def __init__(self, pupil: Pupil, course: Course, step: Step, go_on: Callable[[], object]) -> None:
        super().__init__()
        self._pupil, self._course, self._step, self._go_on = pupil, course, step, go_on
        self._edge_before = course.house_edge(pupil.standing(course))
        self._passing: float | None = None
        self._told: list[Span] = []
        """How it went."""
        self._finished, self._turned = False, 0

    def body(self) -> ComposeResult:
        yield Picture(_draw).data_bind(state=StepScreen.page)

    def heading(self) -> Heading:
        detail = f"{words.step_label(self._course, self._step)} · {table_name(self._course.rules)}"
        return Heading(f"{self._course.name.capitalize()} course", detail, self.casino.party.lead.name)

    def show(self) -> None:
        position = Position(self._course, self._pupil.standing(self._course), self._step, self._turned)
        self.page = _StepPicture(position, self._passing, self._edge_before)

    def messages(self) -> list[Span]:
        if self._told:
            return self._told
        party = self.casino.party
        if self._step.kind is Kind.SEAT and (found := party.open_rounds(party.lead).get(self._course.game.name)):
            return [Span(f"Your round at the {found.place.table} table comes first: Enter resumes it.", "gold bold")]
        if self._step.kind not in (Kind.DRILL, Kind.EXAM):
            return [Span(f"Press Enter to {_LABELS.get(self._step.kind, 'start').lower()}.", "gold bold")]
        goal = Span(words.to_pass(self._pupil.goal(self._course, self._step)), "soft")
        if self._step.block and self._step.block.rest and self.check_action("turn", ()):
            return [Span("Press → to see the rest of this step's hands on the chart.", "gold"), goal]
        begun = self._course.count_passed(self._pupil.standing(self._course))
        return [Span(words.UNLESS_TAUGHT if begun else words.AT_FIRST), goal] if self._step.block else [goal]

    def message_rows(self) -> int:
        """The card's path may be long."""
        return 4 if self._step.kind is Kind.CARD else super().message_rows()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        more = bool(
            self._course.chart and chart_pages(self._step, self._finished or self.has_class("-wide", "-tall"))[1:]
        )
        return {"start": not self._finished, "go_on": self._finished, "turn": more}.get(action, True)

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return _LABELS.get(self._step.kind) if action == "start" else None

    def action_turn(self) -> None:
        self._turned += 1

    def action_go_on(self) -> None:
        self._go_on()

    def action_start(self) -> None:
        course, step = self._course, self._step
        if step.kind is Kind.LESSON:
            self.app.push_screen(SCREENS[course.game.name].lesson(self.casino, step.table, self._after_lesson))
        elif step.kind is Kind.CARD:
            self._save_card()
        elif step.kind is Kind.SEAT:
            self._finish()
            self.navigate.sit_down(course.game, course.rules.name)
        else:
            # The figure that a pass will show is worked out meanwhile.
            self.work("edge", partial(course.house_edge, Standing((*self._pupil.standing(course).passed, step.name))))
            self.app.push_screen(DrillScreen(self._pupil, course, step, then=self._after_drill))

    def _finish(self) -> None:
        self._pupil.finish(self._course, self._step)
        save_bookmark(self._pupil, self._course)
        self._finished = True

    def _save_card(self) -> None:
        assert self._course.chart
        self._told = [Span(save_card(self._course.chart.rules), "win bold")]
        self._finish()

    def _after_lesson(self, finished: bool) -> None:
        self.app.pop_screen()
        if finished:
            self._finish()
            self._go_on()

    def _after_drill(self, result: DrillResult) -> None:
        score = f"{sum(result.answers)} of {len(result.answers)} right"
        if not result.passed:
            self._told = [Span(f"{score}: not yet. Those that you missed will come back.", "gold bold")]
            return
        self._finish()
        self._told = [Span(f"{score}. {self._gain() or result.timing}", "win bold")]
        if following := self._course.next_step(self._pupil.standing(self._course)):
            self._told.append(Span(f"Next: {words.teaching(self._course, following).title}. Press Enter."))
        frames = max(round(_PASSING_SECONDS * PACES[self.casino.preferences.speed] / FRAME_SECONDS), 1)
        self._celebrate(1, frames)

    def _celebrate(self, frame: int, frames: int) -> None:
        self._passing = frame / frames
        self.show()
        if frame < frames:
            self.set_timer(FRAME_SECONDS, partial(self._celebrate, frame + 1, frames))

    def _gain(self) -> str:
        before, now = self._edge_before, self._course.house_edge(self._pupil.standing(self._course))
        if before is None or now is None or before == now or not self._course.chart:
            return ""
        return words.worth(before - now, self._course.chart.rules)


def save_bookmark(pupil: Pupil, course: Course) -> None:
    """Leave the bookmark that the lobby reads."""
    if course.ready:
        following = course.next_step(pupil.standing(course))
        pupil.save_bookmark(course, words.teaching(course, following).title if following else "")
