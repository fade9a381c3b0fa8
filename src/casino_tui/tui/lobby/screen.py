"""The Main Selection Area."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.casino.party import USUAL_BALANCE
from casino_tui.casino.tables import TABLES
from casino_tui.money import format_amount, format_coconuts, parse_amount
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Key
from casino_tui.tui.lobby.doors import Door, Doors, Hall, Rooms
from casino_tui.words import visit

_DOORS = (
    Door("craps", "Craps", "Two dice and a point"),
    Door("blackjack", "Blackjack", "Beat the dealer to 21"),
    Door("leave", "Leave", "Walk out with your coconuts"),
)


class LobbyScreen(CasinoScreen):
    HELP = "Pick a game by its number. Its rules come first, and there you choose the table."

    hall: var[Hall | None] = var(None)
    rooms: var[tuple[tuple[str, str, str, str], ...]] = var(())

    def __init__(self, sent_away: Sequence[Any] = ()) -> None:
        """`sent_away` holds the events of a table that had to turn the player away."""
        super().__init__()
        self._reasons = [event.reason for event in sent_away if event.reason]
        self._cursor = 0

    def body(self) -> ComposeResult:
        yield Doors().data_bind(state=LobbyScreen.hall)
        yield Rooms().data_bind(state=LobbyScreen.rooms)

    def heading(self) -> Heading:
        return self.lead_heading("Main Selection Area")

    def show(self) -> None:
        waiting = self.casino.party.open_rounds(self.casino.party.lead)
        doors = (
            door._replace(note="A round is waiting", urgent=True) if door.name in waiting else door for door in _DOORS
        )
        self.hall = Hall(tuple(doors), self._cursor)
        self.rooms = tuple((key.name, key.written, key.label, about) for key, about in self._rooms())

    def messages(self) -> list[Span]:
        if self.prompt:
            return [Span(f"Coconuts are free. An empty answer takes {format_amount(USUAL_BALANCE)}.", "soft")]
        if self._reasons:
            return [Span(self._reasons[0], "lose bold"), Span("Press c to buy in again at the cashier.", "gold")]
        if self._poorest().balance < min(rules.min_bet for tables in TABLES.values() for rules in tables.values()):
            return [Span(f"{self._poorest().name} is short of coconuts. Press c for the cashier.", "gold")]
        if len(self.casino.party.ids) > 1:
            return [Span(f"{visit.party_names(self.casino)} share the blackjack table.")]
        return [Span("What will it be? Press 1, 2 or 3.")]

    def keys(self) -> list[Key]:
        doors = [
            Key(str(number), door.title, partial(self._choose, number - 1)) for number, door in enumerate(_DOORS, 1)
        ]
        arrows = {"left": -1, "right": 1, "up": -1, "down": 1}
        return [
            *doors,
            *(Key(key, "Choose" * (key == "left"), partial(self._move, step), "←→") for key, step in arrows.items()),
            Key("enter", "Go", lambda: self._choose(self._cursor)),
            *(key._replace(on_bar=False) for key, _ in self._rooms()),
        ]

    def ways_out(self) -> list[Key]:
        return [key for key in super().ways_out() if key.name != "m"]

    def back(self) -> None:
        if not self.house.keyboard.held:
            self.house.go("entry", [self.casino.party.lead.name])

    def _rooms(self) -> list[tuple[Key, str]]:
        go, dialog = self.house.go, self.house.open
        return [
            (Key("p", "Practice", partial(go, "practice")), "Drills, for free"),
            (Key("r", "Record", partial(go, "record")), "Luck or skill?"),
            (Key("l", "Lab", partial(go, "lab")), "Test a system"),
            (Key("c", "Cashier", self._open_cashier), "More coconuts"),
            (Key("tab", "Players", partial(dialog, "players")), "Up to five"),
            (Key("s", "Settings", partial(dialog, "settings")), "Speed and look"),
        ]

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(_DOORS)

    def _choose(self, index: int) -> None:
        if _DOORS[index].name in TABLES:
            self.house.go("rules", _DOORS[index].name)
        else:
            self.house.leave()

    def _poorest(self) -> Player:
        return min(self.casino.party.members, key=lambda player: player.balance)

    def _open_cashier(self) -> None:
        player = self._poorest()
        self.ask(f"Coconuts for {player.name}:", partial(self._buy_in, player), label="Buy in")

    def _buy_in(self, player: Player, typed: str) -> None:
        amount = parse_amount(typed) if typed.strip() else USUAL_BALANCE
        self.casino.party.buy_in(player, amount)
        self._reasons = []
        self.say(f"The cashier counts out {format_coconuts(amount)}. Good luck!", "win bold")
