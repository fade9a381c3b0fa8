"""A tour that is over: how it went, the lines to share, and what each offer was worth."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.reactive import var
from textual.widgets import Static

from casino_tui.charm import Charm
from casino_tui.tour.places import STOPS
from casino_tui.tour.run import Run
from casino_tui.tour.tour import Tour
from casino_tui.tour.worth import Review, Weighed, choices, review
from casino_tui.tui.art.canvas import Canvas, Span
from casino_tui.tui.art.letters import draw_title
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Drawing, Picture
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.sharing import copy_to_share
from casino_tui.tui.keyboard import Held
from casino_tui.tui.tour.charms import CharmRow, HeldCharms
from casino_tui.tui.tour.pictures import draw_place
from casino_tui.words import tour as words
from casino_tui.words.grammar import counted

_LABEL_WIDTH = 9
_MOST_OFFERS = 3


class EndingScreen(CasinoScreen):
    AUTO_FOCUS = "#choices"
    HELP = f"The offer that you took has an arrow, and the one that was worth most has a star. {words.ESTIMATES}"
    HELD_ACTIONS = {"again": Held.ONCE}
    BINDINGS = [
        Binding("n", "again", "New tour", tooltip="Start another tour."),
        Binding("c", "copy", "Copy", tooltip="Copy the three lines, to paste to a friend."),
    ]

    weighed: var[tuple[Weighed, ...]] = var(())

    def __init__(self, tour: Tour, run: Run, route: Callable[[], CasinoScreen]) -> None:
        super().__init__(id="tour_ending")
        self._tour, self._run, self._route = tour, run, route
        self._choices, self._review = choices(run), ""
        self._opened = run.over == "won" and run.level + 1 == tour.open_level
        self._share = "\n".join(words.share(run, ascii=self.look.ascii))

    def body(self) -> ComposeResult:
        run = self._run
        with Horizontal(id="outcome"):
            yield Picture(_draw_last_place, id="last-place").showing(run)
            with Vertical():
                yield Picture(_draw_verdict).showing(run)
                share = Static(Content(self._share), id="share")
                share.border_title = "For a friend"
                yield share
        yield Static(Content(self._news()), id="news")
        yield CharmRow(classes="tall-only wide-only", disabled=True).showing(HeldCharms(run.charms))
        with VerticalScroll(id="choices", classes="panel") as page:
            page.border_title = "What each offer was worth, in coconuts a table (estimates)"
            page.border_subtitle = "▸ taken  ★ best  ↑↓ scroll"
            worths = _Worths(len(run.choices)).data_bind(state=EndingScreen.weighed)
            worths.styles.min_height = len(run.choices)
            yield worths

    def on_mount(self) -> None:
        self.work("review", partial(review, self._run), self._reviewed)

    def _reviewed(self, found: Review) -> None:
        self._review = words.review(found) if self._run.last_play.rounds else ""
        self._weigh(None)

    def _weigh(self, last: Weighed | None) -> None:
        self.weighed += (last,) if last else ()
        if len(self.weighed) < len(self._run.choices):
            self.work("choices", partial(next, self._choices), self._weigh)

    def heading(self) -> Heading:
        run = self._run
        return Heading("The Tour", f"Level {run.level} · {run.code}", "Purse", run.purse)

    def messages(self) -> list[Span]:
        labelled = Span(f"The last table: {self._review[:1].lower()}{self._review[1:]}")
        return self.fitting([labelled], [Span(self._review)]) if self._review else []

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return f"New tour, at level {self._run.level + 1}" if action == "again" and self._opened else None

    def action_again(self) -> None:
        self._tour.start(level=min(self._run.level + self._opened, self._tour.open_level))
        self.app.switch_screen(self._route())

    def action_copy(self) -> None:
        copy_to_share(self, self._share)

    def action_back(self) -> None:
        self.navigate.to_room("tour")

    def _news(self) -> str:
        run, found = self._run, self._tour.found
        news = [words.result(run)] if run.given_up else [f"You beat the {run.boss.name}!"] if run.over == "won" else []
        news += [f"{counted(len(found), 'new charm')} on your shelf."] if found else []
        news += [f"Level {run.level + 1} is open."] if self._opened else []
        return " ".join(news)


def _draw_verdict(canvas: Canvas, run: Run) -> None:
    title, ink = ("Tour won!", "gold") if run.over == "won" else (f"{run.tables_won} of {STOPS} won", "text")
    draw_title(canvas, canvas.area, title.upper(), ink, plain=title)


def _draw_last_place(canvas: Canvas, run: Run) -> None:
    draw_place(canvas, canvas.area, run.visits[-1].place if run.visits else run.boss.key)


class _Worths(Drawing[tuple[Weighed, ...]]):
    """A row for each choice, with bars where there is the width."""

    GROUND = "panel"

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count

    def draw(self, canvas: Canvas, state: tuple[Weighed, ...]) -> None:
        spare = canvas.height - self._count
        gap = int(spare >= STOPS)  # Between one stop and the next
        y, width = max(spare - gap * STOPS, 0) // 2, (canvas.width - _LABEL_WIDTH) // _MOST_OFFERS
        largest = max((worth for choice in state for _, worth in choice.offers), default=0)
        for choice in state:
            charms = isinstance(choice.offers[0][0], Charm)
            y += gap * charms
            canvas.text(1, y, f"{choice.stop} Charm" if charms else "  Table", "text bold" if charms else "soft")
            for index in range(len(choice.offers)):
                _draw_offer(canvas, Region(_LABEL_WIDTH + index * width, y, width, 1), choice, index, largest)
            y += 1
        if len(state) < self._count:
            canvas.text(1, y, "Working…", "soft")
        elif not state:
            canvas.centre(y, "You took no offer.", "soft")


def _draw_offer(canvas: Canvas, area: Region, choice: Weighed, index: int, largest: int) -> None:
    (offer, worth), taken = choice.offers[index], index == choice.taken
    best = worth == max(worth for _, worth in choice.offers)
    ink = "soft" if not taken else "win bold" if best else "gold bold"
    end = canvas.text(area.x, area.y, f"{'▸' if taken else ' '}{offer.name:<13}{words.worth(worth):>5}", ink)
    end = canvas.text(end, area.y, "★  " if best else "   ", "gold")
    if (room := area.right - end - 2) >= 5 and worth > 0:
        canvas.text(end, area.y, "▬" * max(room * worth // largest, 1), ink if taken else "line")
