"""The door: the marquee, and the question of the balance."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region
from textual.reactive import var

from casino_tui.money import format_amount, format_coconuts, parse_amount
from casino_tui.tui.art.canvas import Canvas, Span, clip
from casino_tui.tui.art.signs import marquee
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.field import Field
from casino_tui.tui.common.legacy import LegacyScreen as CasinoScreen
from casino_tui.tui.keyboard import Key
from casino_tui.words import visit


class Desk(NamedTuple):
    greeting: str
    field: Field
    placeholder: str
    advice: str


def _draw_marquee(canvas: Canvas, _: object) -> None:
    marquee(canvas, Region(0, 0, canvas.width, canvas.height).shrink((canvas.height // 16, canvas.width // 96 * 2) * 2))


def _draw_desk(canvas: Canvas, desk: Desk) -> None:
    step = 2 if canvas.height > 9 else 1
    top = (canvas.height - 3 - 2 * step) // 2 + 1
    canvas.centre(top - 1, clip(desk.greeting, canvas.width - 2), "gold bold")
    canvas.centre(top - 1 + step, visit.BALANCE_QUESTION)
    box = Region((canvas.width - 34) // 2, top + step, 34, 3)
    canvas.box(box, "gold")
    canvas.line(box.x + 1, box.y + 1, desk.field.spans(box.width - 2, desk.placeholder))
    canvas.centre(box.bottom + step - 1, desk.advice, "soft")


class EntryScreen(CasinoScreen):
    HELP = (
        "Coconuts are play money: bring as many as you like, up to 1,000,000,000. "
        "Everything is saved as you play, so next time Enter is all it takes."
    )

    desk: var[Desk | None] = var(None)

    def __init__(self, names: Sequence[str]) -> None:
        """Each of these players is asked in turn."""
        super().__init__()
        self._names = list(names)
        self._field = Field()
        self._choosing = False

    def body(self) -> ComposeResult:
        yield Picture(_draw_marquee, id="marquee").still()
        yield Picture(_draw_desk, id="desk").data_bind(state=EntryScreen.desk)

    def heading(self) -> Heading:
        return Heading(
            "Casino", "Entry", aside=Span("practice: nothing is saved", "soft") if self.casino.practice else None
        )

    def show(self) -> None:
        if known := self.casino.party.find(self._names[0]):
            advice = f"Enter keeps your {format_coconuts(known.balance)}. A number starts from that one."
            self.desk = Desk(f"Welcome back, {known.name}!", self._field, format_amount(known.balance), advice)
        else:
            self.desk = Desk(f"Welcome, {self._names[0]}!", self._field, "", "Coconuts are play money. Try 1000.")

    def messages(self) -> list[Span]:
        known = self.casino.party.find(self._names[0])
        return [Span(line, "gold") for line in visit.waiting(self.casino, known)] if known else []

    def keys(self) -> list[Key]:
        return [Key("enter", "Come in", self._come_in), Key("tab", "Players", self._open_players)]

    def ways_out(self) -> list[Key]:
        clear = Key("escape", "Clear the amount", self._clear, on_bar=False)
        return [super().ways_out()[0], clear, Key("ctrl+c", "Quit", self.house.leave, "Ctrl+C")]

    def other_key(self, key: str, char: str | None) -> None:
        self._field = self._field.pressed(key, char)

    def paste(self, text: str) -> None:
        self._field = self._field.inserted(text)

    def returned(self) -> None:
        if self._choosing and self.casino.party.ids:
            self._names = [self.casino.party.lead.name]
        self._choosing = False

    def _clear(self) -> None:
        self._field = Field()

    def _open_players(self) -> None:
        self._choosing = True
        self.house.open("players", self._names[0])

    def _come_in(self) -> None:
        typed, self._field = self._field.text, Field()
        keep = not typed.strip() and self.casino.party.find(self._names[0])
        self.casino.party.admit(self._names[:1], None if keep else parse_amount(typed))
        if self._names[1:]:
            del self._names[0]
        else:
            self.house.go("lobby")
