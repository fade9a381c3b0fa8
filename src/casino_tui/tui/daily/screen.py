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
from casino_tui.daily.score import Day, Mistake, PlayedHand, past_days, streak, streak_to
from casino_tui.daily.sitting import DailySitting
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.art.cards import card_span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.common.sharing import copy_to_share
from casino_tui.tui.common.text import TextPage, content
from casino_tui.tui.daily.scorecard import CloseCall, Facing, Scorecard
from casino_tui.tui.daily.table import daily_table
from casino_tui.tui.keyboard import Held
from casino_tui.words.blackjack.advice import coconuts
from casino_tui.words.blackjack.play import total_name
from casino_tui.words.daily import sentences as words
from casino_tui.words.daily.labels import name, streak_name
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
    HELD_ACTIONS = {"play": Held.ONCE}
    BINDINGS = [
        Binding("enter", "play", "Play", tooltip="Play this day's hands.", priority=True),
        Binding("c", "copy", "Copy", tooltip="Copy the score, to paste to a friend."),
        Binding("l", "lesson", "Lesson", tooltip="Learn blackjack in three minutes, with nothing at stake."),
        Binding("left", "turn(1)", "Day", key_display="←→", tooltip="An earlier or a later day.", priority=True),
        Binding("right", "turn(-1)", show=False, priority=True),
    ]

    day: var[Day | None] = var(None)
    facing: var[Facing] = var(Facing())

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
        self._list.border_title = "Scores"
        self._list.can_focus = False
        yield Scorecard().data_bind(state=DailyScreen.day)
        with Horizontal():
            with Vertical():
                yield CloseCall(classes="tall-only").data_bind(state=DailyScreen.facing)
                yield self._how
                yield self._mistakes
                yield self._share
            yield self._list

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self.act)

    def help_text(self) -> str:
        return f"{words.IDEA} {words.legend(ascii=self.look.ascii)} A day that you missed can still be played."

    def heading(self) -> Heading:
        day = self._chosen.date
        aside = Span(streak_name(self._streak), "gold") if self._streak else None
        return Heading(name(self._chosen), f"{day:%A} {day.day} {day:%B %Y}", self.casino.party.lead.name, aside=aside)

    def show(self) -> None:
        if self._today != date.today():
            # Someone who was about to play today's hands gets the new day's.
            self._list_days(self._chosen.date if self._index or self._chosen.begun else None)
            self.day = None
        if (day := self._practice or self._chosen) == self.day:
            return
        self.day, self.facing = day, Facing()
        self._list.highlighted = self._index
        self.set_class(day.finished, "-finished")
        lines = [self._mistake_line(*each) for each in words.second_looks(day)]
        self._mistakes.set_options(lines or [content([Span(" Nothing: every decision was the best.", "win")])])
        self._mistakes.highlighted = 0 if lines else None
        self._mistakes.can_focus = day.finished  # Textual fails on paging a hidden list.
        if self.is_mounted:
            self.set_focus(self._mistakes if day.finished else None)
        self._share.update(Content(self._text_to_share()))

    def messages(self) -> list[Span]:
        day = self._practice or self._chosen
        if self._practice:
            return [Span(words.score(day), "text bold"), Span(words.FIRST_TRY_COUNTS, "soft")]
        news = Span(words.streak_news(day, self._streak, self._today))
        if day.finished:
            lines = [Span(words.score(day), "gold bold"), news, Span(words.legend(ascii=self.look.ascii), "soft")]
        elif day.begun:
            lines = [Span(f"Hand {len(day.hands) + 1} is waiting for you. Press Enter to go on.", "gold"), news]
        else:
            lesson = Span("New to blackjack? Press l for a three-minute lesson.")
            lines = [Span("Press Enter for the first hand.", "gold"), lesson if self._newcomer else news]
        return [line for line in lines if line.text][: self.message_rows()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "lesson":
            return self._newcomer
        return disabled_unless(self._chosen.finished) if action == "copy" else True

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        day = self._chosen
        if action != "play":
            return None
        return "Try again, for practice" if day.finished else "Go on" if day.begun else "Play"

    def action_play(self) -> None:
        self.app.switch_screen(daily_table(DailySitting(self.casino, self._chosen.date), DailyScreen))

    def action_lesson(self) -> None:
        self.navigate.to_lesson(BLACKJACK, self.casino.tables.first(BLACKJACK))

    def action_copy(self) -> None:
        copy_to_share(self, self._text_to_share())

    def action_turn(self, step: int) -> None:
        self._index, self._practice = min(max(self._index + step, 0), len(self._days) - 1), None

    @on(OptionList.OptionSelected, "#days")
    def _day_clicked(self, message: OptionList.OptionSelected) -> None:
        self.act(lambda: self.action_turn(message.option_index - self._index))

    @on(OptionList.OptionHighlighted, "#mistakes")
    def _mistake_chosen(self) -> None:
        if self.day and (index := self._mistakes.highlighted) is not None and self.day.given_up:
            _, hand, mistake = words.second_looks(self.day)[index]
            self.facing = Facing(mistake.cards, hand.upcard)

    def _list_days(self, chosen: date | None) -> None:
        self._today = date.today()
        self._streak = streak(self.casino, self._today)
        days = {day: Day(day) for day in (self._today - timedelta(back) for back in range(_OPEN_DAYS))}
        days |= {day.date: day for day in past_days(self.casino)}
        self._days = [days[each] for each in sorted(days, reverse=True)]
        self._index = self._days.index(days.get(chosen or self._today, days[self._today]))
        self._list.set_options(map(self._day_line, self._days))

    @property
    def _chosen(self) -> Day:
        return self._days[self._index]

    def _text_to_share(self) -> str:
        return words.to_share(self._chosen, streak_to(self.casino, self._chosen.date), ascii=self.look.ascii)

    def _day_line(self, day: Day) -> Content:
        when = "Today" if day.date == self._today else f"{day.date:%a} {day.date.day:>2} {day.date:%b}"
        return Content(f" {when:<10} {words.standing(day):>12}")

    def _mistake_line(self, number: int, hand: PlayedHand, mistake: Mistake) -> Content:
        look = self.look
        held = content(span for card in mistake.cards for span in (card_span(card, look), Span(" ")))
        if len(mistake.cards) > _MOST_CARDS:
            held = Content(f"{total_name(mistake.cards)} ")
        cards = held + Content("v ") + content([card_span(hand.upcard, look)])
        return Content.assemble(
            f"{number:>3} ",
            cards.pad_right(max(_CARDS_WIDTH - cards.cell_length, 1)),
            f"{words.correction(mistake):<21}{coconuts(mistake.cost):>6}",
        )
