"""The Main Selection Area."""

from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.games import GAMES
from casino_tui.names import DEFAULT_NAME
from casino_tui.store.newcomers import has_played
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.cashier import offer_cashier
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.lobby.doors import Door, DoorRow, Doors, SideRoom, SideRooms
from casino_tui.tui.lobby.signs import Sign, Signs
from casino_tui.words import visit

_DOORS = (
    Door("craps", "Craps", "Two dice and a point"),
    Door("blackjack", "Blackjack", "Beat the dealer to 21"),
    Door("leave", "Leave", "Walk out with your coconuts"),
)
_INVITATION = Sign(
    "p",
    "Practice",
    "New here? Press p to learn blackjack or craps, step by step.",
    "Nothing is at stake.",
    waiting=True,
)
_CLOCK_SECONDS = 30
"""How often the lobby looks whether midnight has brought a new Daily."""
_ROOMS = (
    SideRoom("r", "room('record')", "Record", "Luck or skill?", "Your record: every round, and how much was luck."),
    SideRoom(
        "l", "room('lab')", "Lab", "Test a system", "The lab: see what a way of betting would do over many visits."
    ),
    SideRoom("c", "cashier", "Cashier", "More coconuts", "The cashier: more coconuts, for free."),
    SideRoom("tab", "players", "Players", "Up to five", "Players: play as someone else, or seat up to five."),
    SideRoom("s", "settings", "Settings", "Speed and look", "Settings: speed, colours and the coach."),
)


class LobbyScreen(CasinoScreen):
    HELP = "Pick a game by its number. Its rules come first, and there you choose the table."

    BINDINGS = [
        Binding("1", "choose(0)", "Craps", tooltip="Play craps."),
        Binding("2", "choose(1)", "Blackjack", tooltip="Play blackjack."),
        Binding("3", "choose(2)", "Leave", tooltip="Leave the casino, with your coconuts."),
        Binding("left,up", "move(-1)", "Choose", key_display="←→", tooltip="Choose a door."),
        Binding("right,down", "move(1)", show=False),
        Binding("enter", "go", "Go", tooltip="Go through the chosen door."),
        Binding("n", "name", "Your name", tooltip="Give your name."),
        Binding("d", "room('daily')", show=False, tooltip="The Daily: twenty hands, the same for everyone today."),
        Binding("p", "room('practice')", show=False, tooltip="Practice: courses in blackjack, craps and counting."),
        Binding(
            "t", "room('tour')", show=False, tooltip="The Tour: collect charms from table to table, and beat the boss."
        ),
        *(Binding(it.key, it.action, show=False, tooltip=it.help) for it in _ROOMS),
    ]

    doors: var[DoorRow | None] = var(None)
    signs: var[tuple[Sign, ...] | None] = var(None)

    def __init__(self, reason: str = "") -> None:
        super().__init__()
        self._reason = reason
        self._remembered: tuple[int, date] | None = None
        """For which player and day the signs were made."""
        self._cursor = 0

    def body(self) -> ComposeResult:
        yield Doors().data_bind(state=LobbyScreen.doors)
        yield Signs().data_bind(state=LobbyScreen.signs)
        yield SideRooms().showing(_ROOMS)

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self.act)

    def heading(self) -> Heading:
        return self.lead_heading("Main Selection Area")

    def show(self) -> None:
        waiting = self.casino.party.open_rounds(self.casino.party.lead)
        doors = (
            door._replace(note="A round is waiting", urgent=True) if door.name in waiting else door for door in _DOORS
        )
        self.doors = DoorRow(tuple(doors), self._cursor)
        if (now := (self.casino.party.lead.id, date.today())) != self._remembered:
            self._remembered = now
            self._remember(*now)

    def messages(self) -> list[Span]:
        if self._reason:
            return [Span(self._reason, "lose bold"), Span("Press c to buy in again at the cashier.", "gold")]
        if self._poorest().balance < min(rules.min_bet for game in GAMES.values() for rules in game.tables.values()):
            return [Span(f"{self._poorest().name} is short of coconuts. Press c for the cashier.", "gold")]
        if len(self.casino.party.ids) > 1:
            return [Span(f"{visit.party_names(self.casino)} are seated together. Press 1, 2 or 3.")]
        return [Span("What will it be? Press 1, 2 or 3.")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "name":
            return self.casino.party.lead.name == DEFAULT_NAME
        return action != "lobby"

    def action_back(self) -> None:
        self.navigate.to_entry([self.casino.party.lead.name])

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(_DOORS)

    async def action_go(self) -> None:
        await self.action_choose(self._cursor)

    async def action_choose(self, index: int) -> None:
        if game := GAMES.get(_DOORS[index].name):
            self.navigate.to_rules(game)
        else:
            await self.app.action_quit()

    def action_room(self, name: str) -> None:
        self.navigate.to_room(name)

    def action_settings(self) -> None:
        self.navigate.open_settings()

    def action_players(self) -> None:
        self.navigate.open_players()

    def action_cashier(self) -> None:
        offer_cashier(self, self._poorest(), self._forget_reason)

    def action_name(self) -> None:
        self.ask("Your name:", self._take_name, hint="It goes with your coconuts and your record. Esc skips this.")

    def _remember(self, player: int, today: date) -> None:
        chosen = self.casino.preferences
        newcomer = not (chosen.tables or chosen.lessons or has_played(self.casino.database, player))
        self.set_class(newcomer, "-newcomer")
        if newcomer:
            self.signs = (_INVITATION,)
        else:
            from casino_tui.tui.lobby.progress import signs  # It would slow the first frame.

            self.signs = tuple(signs(self.casino, today))

    def _take_name(self, typed: str) -> None:
        if typed.strip():
            self.casino.party.rename(self.casino.party.lead, typed)
            self.say(f"Welcome, {self.casino.party.lead.name}! What will it be? Press 1, 2 or 3.", "win bold")

    def _poorest(self) -> Player:
        return min(self.casino.party.members, key=lambda player: player.balance)

    def _forget_reason(self) -> None:
        self._reason = ""
