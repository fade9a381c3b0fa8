"""Betting with chips, at the tables where a round opens with one bet."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.binding import Binding
from textual.geometry import Region

from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount, parse_amount
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Canvas, Clicked, Span
from casino_tui.tui.art.chips import CHIP_SIZE, CHIPS, chip_label, draw_chip
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.drawing import Drawing, KeyClicked
from casino_tui.tui.common.prompt import Shortcut
from casino_tui.tui.table.screen import AnyTable
from casino_tui.words import betting as words

_PUT_HELP = "Put the chosen chip on the bet, or take it off. So do a click and a right click on a chip."
CHIP_KEYS = (
    Binding("up", "chips('add')", show=False, key_display="↑↓", tooltip=_PUT_HELP),
    Binding("down", "chips('take')", show=False),
    Binding("left", "chips('previous')", show=False, key_display="←→", tooltip="Choose a chip."),
    Binding("right", "chips('next')", show=False),
    Binding("a", "chips('all')", show=False, tooltip="All in: bet all that you have, up to the table maximum."),
    Binding("x", "chips('minimum')", show=False, tooltip="Put the bet back to the minimum."),
)
_STEPS = {"previous": -1, "next": 1}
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


class Chips:
    """A table's chips, and the bet that they change. The table lists `CHIP_KEYS`, and passes their action on."""

    def __init__(
        self, table: AnyTable, opening_bet: Callable[[], OpeningBet | None], take_from_bet: Callable[[Money], None]
    ) -> None:
        """`opening_bet` is the bet being made, or after a result the next round's. It is None during a round."""
        self._table, self._opening_bet, self._take_from_bet = table, opening_bet, take_from_bet
        self._chosen = max(chip for chip in CHIPS if chip <= table.view.rules.min_bet)

    @property
    def betting(self) -> Betting | None:
        if self._table.view.phase is not Phase.BETTING or not (bet := self._bet):
            return None
        total = bet.amount + self._typed
        return Betting(total if total <= bet.most else bet.amount, self._offered, self._chip, self._all_in_name(bet))

    def question(self) -> tuple[str, list[Shortcut]] | None:
        if not (bet := self._bet):
            return None
        all_in = Shortcut("a", self._all_in_name(bet), str((bet.most - bet.amount) // COCONUT))
        return f"Add to the bet of {format_amount(bet.amount)}:", [all_in] if bet.most > bet.amount else []

    def typed_notice(self) -> list[Span]:
        """While an amount is being added at the prompt, what it makes."""
        bet, added = self._bet, self._typed
        if not bet or not added:
            return []
        if bet.amount + added > bet.most:
            return [Span(words.too_much(bet.amount + added, bet.most), "lose bold")]
        return [Span(words.makes(bet.amount, added), "gold bold")]

    def allows(self, what: object) -> bool:
        """`what` is the parameter of one of `CHIP_KEYS`."""
        return self._table.may_bet and (what not in _STEPS or self._table.view.phase is Phase.BETTING)

    def do(self, what: str) -> None:
        if what in _STEPS:
            self._chosen = next_in_cycle(self._offered, self._chip, _STEPS[what])
        else:
            most = self._table.view.rules.max_bet
            self._change_bet({"add": self._chip, "take": -self._chip, "all": most, "minimum": -most}[what])

    def click(self, message: ChipClicked) -> None:
        self._chosen = message.chip
        self.do("take" if message.button == RIGHT_BUTTON else "add")

    def _change_bet(self, change: Money) -> None:
        """As far as the limits let it go."""
        table, bet, rules = self._table, self._bet, self._table.view.rules
        if not bet:
            table.say(words.broke(table.worths, rules.min_bet) if table.broke else words.NO_MORE_BETS, "soft")
        elif change > 0 and bet.most > bet.amount:
            table.add_to_bet(min(change, bet.most - bet.amount))
        elif change < 0 and bet.amount > rules.min_bet:
            self._take_from_bet(min(-change, bet.amount - rules.min_bet))
        else:
            table.say(words.at_the_limit(bet.amount, rules, change > 0), "soft")

    @property
    def _bet(self) -> OpeningBet | None:
        return self._opening_bet() if self._table.may_bet and not self._table.broke else None

    @property
    def _typed(self) -> Money:
        with suppress(Refused):
            return parse_amount(typed) if (typed := self._table.typed_bet) else 0
        return 0

    @property
    def _chip(self) -> Money:
        return min(self._offered, key=lambda chip: abs(chip - self._chosen), default=self._chosen)

    @property
    def _offered(self) -> tuple[Money, ...]:
        """From the table minimum up, and smaller ones where the player cannot afford that many."""
        # Nothing here changes as bets are made, so no chip moves from under the mouse.
        rules = self._table.view.rules
        usable = [chip for chip in CHIPS if chip <= min(max(self._table.worths.values()), rules.max_bet)]
        first = sum(chip <= rules.min_bet for chip in usable) - 1  # The largest that is no more than the minimum.
        return tuple(usable[: first + _CHIPS_OFFERED][-_CHIPS_OFFERED:])

    def _all_in_name(self, bet: OpeningBet) -> str:
        return "Maximum" if bet.most >= self._table.view.rules.max_bet else "All in"
