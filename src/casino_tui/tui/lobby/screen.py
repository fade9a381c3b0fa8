"""The Main Selection Area."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.games import GAMES
from casino_tui.casino.party import USUAL_BALANCE
from casino_tui.casino.tables import TABLES
from casino_tui.money import format_amount, format_coconuts, parse_amount
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading, written
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.lobby.doors import Door, Doors, Hall, Rooms
from casino_tui.words import visit

_DOORS = (
    Door("craps", "Craps", "Two dice and a point"),
    Door("blackjack", "Blackjack", "Beat the dealer to 21"),
    Door("leave", "Leave", "Walk out with your coconuts"),
)
_ROOMS = (
    Binding("p", "practice", "Practice", show=False, tooltip="Drills, for free"),
    Binding("r", "record", "Record", show=False, tooltip="Luck or skill?"),
    Binding("l", "lab", "Lab", show=False, tooltip="Test a system"),
    Binding("c", "cashier", "Cashier", show=False, tooltip="More coconuts"),
    Binding("tab", "players", "Players", show=False, tooltip="Up to five"),
    Binding("s", "settings", "Settings", show=False, tooltip="Speed and look"),
)


class LobbyScreen(CasinoScreen):
    HELP = "Pick a game by its number. Its rules come first, and there you choose the table."

    BINDINGS = [
        *(Binding(str(index + 1), f"choose({index})", door.title) for index, door in enumerate(_DOORS)),
        Binding("left,up", "move(-1)", "Choose", key_display="←→"),
        Binding("right,down", "move(1)", show=False),
        Binding("enter", "go", "Go"),
        *_ROOMS,
    ]

    hall: var[Hall | None] = var(None)
    rooms: var[tuple[tuple[str, str, str, str], ...]] = var(())

    def __init__(self, reason: str = "") -> None:
        """`reason` is why a table turned the player away."""
        super().__init__()
        self._reason = reason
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
        self.rooms = tuple((room.key, written(room.key), room.description, room.tooltip) for room in _ROOMS)

    def messages(self) -> list[Span]:
        if self.prompt:
            return [Span(f"Coconuts are free. An empty answer takes {format_amount(USUAL_BALANCE)}.", "soft")]
        if self._reason:
            return [Span(self._reason, "lose bold"), Span("Press c to buy in again at the cashier.", "gold")]
        if self._poorest().balance < min(rules.min_bet for tables in TABLES.values() for rules in tables.values()):
            return [Span(f"{self._poorest().name} is short of coconuts. Press c for the cashier.", "gold")]
        if len(self.casino.party.ids) > 1:
            return [Span(f"{visit.party_names(self.casino)} share the blackjack table.")]
        return [Span("What will it be? Press 1, 2 or 3.")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "lobby"

    def action_back(self) -> None:
        self.app.to_entry([self.casino.party.lead.name])

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(_DOORS)

    def action_go(self) -> None:
        self.action_choose(self._cursor)

    def action_choose(self, index: int) -> None:
        if game := GAMES.get(_DOORS[index].name):
            self.app.to_rules(game)
        else:
            self.app.leave()

    def action_practice(self) -> None:
        self.app.to_practice()

    def action_record(self) -> None:
        self.app.to_record()

    def action_lab(self) -> None:
        self.app.to_lab()

    def action_players(self) -> None:
        self.app.open_players()

    def action_settings(self) -> None:
        self.app.open_settings()

    def _poorest(self) -> Player:
        return min(self.casino.party.members, key=lambda player: player.balance)

    def action_cashier(self) -> None:
        player = self._poorest()
        self.ask(f"Coconuts for {player.name}:", partial(self._buy_in, player), label="Buy in")

    def _buy_in(self, player: Player, typed: str) -> None:
        amount = parse_amount(typed) if typed.strip() else USUAL_BALANCE
        self.casino.party.buy_in(player, amount)
        self._reason = ""
        self.say(f"The cashier counts out {format_coconuts(amount)}. Good luck!", "win bold")
