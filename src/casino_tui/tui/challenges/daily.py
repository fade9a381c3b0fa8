"""The Daily's own page: a day's score, the hands to look at again, and past days."""

from datetime import date, timedelta

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList, Static

from casino_tui.casino.games import BLACKJACK
from casino_tui.challenges.daily import DailySitting, Day, Mistake, PlayedHand, past_days
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.art.cards import chip_of
from casino_tui.tui.challenges.daily_table import daily_table
from casino_tui.tui.challenges.scorecard import CloseCall, Scorecard
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.text import TextPage, content
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.blackjack.play import total_name
from casino_tui.words.challenges import daily as words
from casino_tui.words.visit import lesson_offer

_OPEN_DAYS = 7
"""The list has these, played or not, and every earlier day that was begun."""
_CLOCK_SECONDS = 30
"""How often the page looks whether midnight has passed."""
_CARDS_WIDTH = 16
_MOST_CARDS = 3
"""A longer hand is listed by its total."""


class DailyScreen(CasinoScreen):
    AUTO_FOCUS = "#mistakes"
    HELP = f"{words.IDEA} A day that you missed can still be played."
    HELD_ACTIONS = {"play": Held.ONCE}
    BINDINGS = [
        Binding("enter", "play", "Play", tooltip="Play this day's hands.", priority=True),
        Binding("c", "copy", "Copy", tooltip="Copy the score, to paste to a friend."),
        Binding("l", "lesson", "Lesson", tooltip="Learn blackjack in three minutes, with nothing at stake."),
        Binding("left", "turn(1)", "Day", key_display="←→", tooltip="An earlier or a later day.", priority=True),
        Binding("right", "turn(-1)", show=False, priority=True),
    ]

    day: var[Day | None] = var(None)

    def __init__(self, first: date | None = None, practice: Day | None = None) -> None:
        """`practice` is a later try at that day, which has just ended."""
        super().__init__()
        self._list = OptionList(id="days")
        self._days: list[Day] = []
        self._index = 0
        self._list_days(first)
        self._practice = practice
        self._newcomer = bool(lesson_offer(self.casino, BLACKJACK.name)) and not any(day.hands for day in self._days)
        self._how = TextPage(can_focus=False)
        self._mistakes = OptionList(id="mistakes")
        self._share = Static(id="share", classes="panel")

    def body(self) -> ComposeResult:
        self._how.set_sections(words.HOW_IT_WORKS)
        self._mistakes.border_title, self._share.border_title = "Look again: ↑↓", "For a friend"
        self._list.border_title, self._list.can_focus = "Days", False
        yield Scorecard().data_bind(state=DailyScreen.day)
        with Horizontal():
            with Vertical():
                yield CloseCall(classes="tall-only").still()
                yield self._how
                yield self._mistakes
                yield self._share
            yield self._list

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self._watch_the_clock)

    def heading(self) -> Heading:
        day = self._chosen.date
        return Heading("The Daily", f"{day:%A} {day.day} {day:%B %Y}", self.casino.party.lead.name)

    def show(self) -> None:
        if self._today != date.today():
            # Someone who was about to play today's hands gets the new day's.
            self._list_days(self._chosen.date if self._index or self._chosen.hands or self._chosen.game else None)
            self.day = None
        if (day := self._practice or self._chosen) == self.day:
            return
        self.day, self._list.highlighted = day, self._index
        self.set_class(day.finished, "-finished")
        lines = [self._mistake_line(*each) for each in words.second_looks(day)]
        self._mistakes.set_options(lines or [content([Span(" Nothing: every decision was the best.", "win")])])
        self._mistakes.can_focus = day.finished  # Textual fails on paging a hidden list.
        if self.is_mounted:
            self.set_focus(self._mistakes if day.finished else None)
        self._share.update(Content("\n".join(words.to_share(self._chosen))))

    def messages(self) -> list[Span]:
        day = self._practice or self._chosen
        if self._practice:
            return [Span(words.score(day), "text bold"), Span(words.FIRST_TRY_COUNTS, "soft")]
        if day.finished:
            score, results = Span(words.score(day), "gold bold"), Span(words.results(day))
            more = score._replace(text=f"{score.text} New hands tomorrow.") if day.date == self._today else score
            return self.fitting([more, results], [score, results], [score])
        if day.hands or day.game:
            return [Span(f"Hand {len(day.hands) + 1} is waiting for you. Press Enter to go on.", "gold")]
        first = Span("Press Enter for the first hand.", "gold")
        return [first, Span("New to blackjack? Press l for a three-minute lesson.")] if self._newcomer else [first]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "lesson":
            return self._newcomer
        return self._chosen.finished or None if action == "copy" else True

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        day = self._chosen
        if action != "play":
            return None
        return "Try again, for practice" if day.finished else "Go on" if day.hands or day.game else "Play"

    def action_play(self) -> None:
        self.app.switch_screen(daily_table(DailySitting(self.casino, self._chosen.date), DailyScreen))

    def action_lesson(self) -> None:
        self.navigate.to_lesson(BLACKJACK, self.casino.table(BLACKJACK))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(words.to_share(self._chosen)))
        self.say("Copied, if your terminal allows it. Otherwise, select the text with Shift held down.", "win")

    def action_turn(self, step: int) -> None:
        self._index, self._practice = min(max(self._index + step, 0), len(self._days) - 1), None

    @on(OptionList.OptionSelected, "#days")
    def _day_clicked(self, message: OptionList.OptionSelected) -> None:
        self.act(lambda: self.action_turn(message.option_index - self._index))

    def _watch_the_clock(self) -> None:
        if self._today != date.today():
            self.act()

    def _list_days(self, chosen: date | None) -> None:
        self._today = date.today()
        days = {day: Day(day) for day in (self._today - timedelta(back) for back in range(_OPEN_DAYS))}
        days |= {day.date: day for day in past_days(self.casino)}
        self._days = [days[each] for each in sorted(days, reverse=True)]
        self._index = self._days.index(days.get(chosen or self._today, days[self._today]))
        self._list.set_options(map(self._day_line, self._days))

    @property
    def _chosen(self) -> Day:
        return self._days[self._index]

    def _day_line(self, day: Day) -> Content:
        name = "Today" if day.date == self._today else f"{day.date:%a} {day.date.day:>2} {day.date:%b}"
        return Content(f" {name:<10} {words.standing(day):>12}")

    def _mistake_line(self, number: int, hand: PlayedHand, mistake: Mistake) -> Content:
        look = self.look
        held = content(span for card in mistake.cards for span in (chip_of(card, look), Span(" ")))
        if len(mistake.cards) > _MOST_CARDS:
            held = Content(f"{total_name(mistake.cards)} ")
        cards = held + content([Span("v ", "soft"), chip_of(hand.upcard, look)])
        return Content.assemble(
            content([Span(f"{number:>3} ", "soft")]),
            cards.pad_right(max(_CARDS_WIDTH - cards.cell_length, 1)),
            f"{words.correction(mistake):<21}",
            content([Span(f"{coconuts(mistake.cost):>6}", "lose")]),
        )
