"""Betting with chips, at the tables where a round opens with one bet."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var

from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, parse_amount
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Clicked, Span
from casino_tui.tui.art.chips import CHIP_SIZE, CHIPS, chip_label, draw_chip
from casino_tui.tui.common.animation import EventT
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.common.table import CommandT, TableScreen, TableSitting, ViewT
from casino_tui.tui.keyboard import Held, next_in_cycle
from casino_tui.words import betting as words

CHIP_KEYS = (
    Binding(
        "up",
        "chip(1)",
        show=False,
        key_display="↑↓",
        tooltip="Put the chosen chip on the bet, or take it off. So do a click and a right click on a chip.",
    ),
    Binding("down", "chip(-1)", show=False),
    Binding("left", "choose_chip(-1)", show=False, key_display="←→", tooltip="Choose a chip."),
    Binding("right", "choose_chip(1)", show=False),
    Binding("a", "all_in", show=False, tooltip="All in: bet all that you have, up to the table maximum."),
    Binding("x", "minimum", show=False, tooltip="Put the bet back to the minimum."),
)
CHIPS_HELD = {"chip": Held.REPEATS, "choose_chip": Held.REPEATS}
_CHIPS_OFFERED = 5
_KEYS_WIDTH = 11
RIGHT_BUTTON = 3


class OpeningBet(NamedTuple):
    amount: Money
    most: Money
    """The largest that the player can make it, by their coconuts and the table maximum."""


class Betting(NamedTuple):
    """A bet that is being made."""

    total: Money
    """With whatever is typed at the prompt."""
    chips: tuple[Money, ...]
    chosen: Money
    all_in: str
    """What the key for the largest bet is called."""


@dataclass
class ChipClicked(Clicked):
    chip: Money


def draw_chip_row(canvas: Canvas, area: Region, betting: Betting) -> None:
    """Chips to click, between the keys that move them. They are drawn round where there are three rows."""
    round_chips = area.height >= CHIP_SIZE.height
    fits = (area.width - 2 * _KEYS_WIDTH) // (CHIP_SIZE.width + 1) >= len(betting.chips)
    width, height = CHIP_SIZE if round_chips and fits else (5, 1)
    span = len(betting.chips) * (width + 1)
    left, middle = area.x + (area.width - span) // 2, area.y + (area.height - 1) // 2
    for x, chip in zip(range(left + 1, left + span, width + 1), betting.chips, strict=True):
        if height > 1:
            draw_chip(canvas, x, middle - 1, chip)
        else:
            face = chip_label(chip)
            canvas.text(x, middle, face.text.strip().center(width), face.ink, face.ground)
        if chip == betting.chosen:
            canvas.text(x - 1, middle, "▸", "gold bold")
            canvas.text(x + width, middle, "◂", "gold bold")
        canvas.hotspot(Region(x, middle - height // 2, width, height), partial(ChipClicked, chip))
    if round_chips:
        before = [("up", "↑", "Add"), ("down", "↓", "Take"), ("right", "←→", "Chip")]
        after = [("a", "a", betting.all_in), ("x", "x", "Minimum")]
    else:
        before, after = [("up", "↑↓←→", "Chip")], [("a", "a", betting.all_in)]
    for x, keys in ((left - _KEYS_WIDTH + (2 if round_chips else 1), before), (left + span + 2, after)):
        for y, (key, written, label) in enumerate(keys, middle - len(keys) // 2):
            end = canvas.line(x, y, [Span(written, "gold bold"), Span(f" {label}")])
            canvas.hotspot(Region(x, y, end - x, 1), partial(KeyClicked, key))


class ChipRow(Drawing[Betting]):
    def draw(self, canvas: Canvas, state: Betting) -> None:
        draw_chip_row(canvas, canvas.area, state)


class ChipTable(TableScreen[ViewT, CommandT, EventT]):
    """A subclass lists `CHIP_KEYS` among its bindings, and `CHIPS_HELD` among its `HELD_ACTIONS`."""

    betting: var[Betting | None] = var(None)

    def __init__(self, sitting: TableSitting[ViewT, CommandT, EventT]) -> None:
        super().__init__(sitting)
        self._chip = max(chip for chip in CHIPS if chip <= sitting.view.rules.min_bet)

    def opening_bet(self) -> OpeningBet | None:
        """The bet being made, or after a result the next round's. None while a round is in play."""
        raise NotImplementedError

    def take_from_bet(self, amount: Money) -> None:
        raise NotImplementedError

    def bet_question(self) -> str | None:
        bet = self._open_bet()
        return f"Add to the bet of {format_amount(bet.amount)}:" if bet else None

    def bet_shortcuts(self) -> Sequence[Shortcut]:
        bet = self._open_bet()
        if not bet or bet.most <= bet.amount:
            return ()
        return [Shortcut("a", self._all_in_name(bet), str((bet.most - bet.amount) // COCONUT))]

    def typed_notice(self) -> list[Span]:
        """While an amount is being added at the prompt, what it makes."""
        bet, added = self._open_bet(), self._typed()
        if not bet or not added:
            return []
        if bet.amount + added > bet.most:
            return [Span(words.too_much(bet.amount + added, bet.most), "lose bold")]
        return [Span(words.makes(bet.amount, added), "gold bold")]

    def show(self) -> None:
        super().show()
        if self.view.phase is Phase.BETTING and (bet := self._open_bet()):
            chips, total = self._chips(), bet.amount + self._typed()
            self._chip = min(chips, key=lambda chip: abs(chip - self._chip))
            total = total if total <= bet.most else bet.amount
            self.betting = Betting(total, chips, self._chip, self._all_in_name(bet))
        else:
            self.betting = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "choose_chip":
            return self.view.phase is Phase.BETTING
        return super().check_action(action, parameters)

    def action_chip(self, count: int) -> None:
        self._move_bet(count * self._chip)

    def action_choose_chip(self, step: int) -> None:
        if self.betting:
            self._chip = next_in_cycle(self.betting.chips, self._chip, step)

    def action_all_in(self) -> None:
        self._move_bet(self.view.rules.max_bet)

    def action_minimum(self) -> None:
        self._move_bet(-self.view.rules.max_bet)

    def on_chip_clicked(self, message: ChipClicked) -> None:
        self._chip = message.chip
        self.action_chip(-1 if message.button == RIGHT_BUTTON else 1)

    def _move_bet(self, change: Money) -> None:
        """As far as the limits let it go."""
        bet, least = self._open_bet(), self.view.rules.min_bet
        if not bet:
            self.say(self.broke_notice().text if self.broke else words.NO_MORE_BETS, "soft")
        elif change > 0 and bet.most > bet.amount:
            self.add_to_bet(min(change, bet.most - bet.amount))
        elif change < 0 and bet.amount > least:
            self.take_from_bet(min(-change, bet.amount - least))
        else:
            self.say(words.at_the_limit(bet.amount, self.view.rules, change > 0), "soft")

    def _open_bet(self) -> OpeningBet | None:
        return None if self.broke else self.opening_bet()

    def _typed(self) -> Money:
        if self.prompt and self.prompt.question and self.prompt.question.answer == self._bet_typed:
            with suppress(Refused):
                return parse_amount(self.prompt.text)
        return 0

    def _chips(self) -> tuple[Money, ...]:
        """From the table minimum up, and smaller ones where the player cannot afford that many."""
        # Nothing here changes as bets are made, so no chip moves from under the mouse.
        most = min(max(self.worths(self.view).values()), self.view.rules.max_bet)
        usable = [chip for chip in CHIPS if chip <= most]
        first = max(index for index, chip in enumerate(usable) if chip <= self.view.rules.min_bet)
        return tuple(usable[: first + _CHIPS_OFFERED][-_CHIPS_OFFERED:])

    def _all_in_name(self, bet: OpeningBet) -> str:
        return "Maximum" if bet.most >= self.view.rules.max_bet else "All in"
