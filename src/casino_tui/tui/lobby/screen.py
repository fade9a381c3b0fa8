"""The Main Selection Area."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from casino_tui.casino.games import GAMES
from casino_tui.names import DEFAULT_NAME
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.lobby.doors import Challenges, Door, Doors, Hall, Room, Rooms
from casino_tui.words import visit

_DOORS = (
    Door("craps", "Craps", "Two dice and a point"),
    Door("blackjack", "Blackjack", "Beat the dealer to 21"),
    Door("leave", "Leave", "Walk out with your coconuts"),
)
_CHALLENGES = (
    Room(
        "d",
        "room('daily')",
        "The Daily",
        "Twenty hands, scored",
        "The Daily: twenty hands of blackjack, the same for everyone today.",
    ),
    Room("t", "room('tour')", "The Tour", "Six tables, one purse", "The Tour: take a purse of 100 through six tables."),
)
_ROOMS = (
    Room(
        "p",
        "room('practice')",
        "Practice",
        "Drills, for free",
        "Practice: drills in strategy, counting and payouts, with nothing at stake.",
    ),
    Room("r", "room('record')", "Record", "Luck or skill?", "Your record: every round, and how much was luck."),
    Room("l", "room('lab')", "Lab", "Test a system", "The lab: see what a way of betting would do over many visits."),
    Room("c", "cashier", "Cashier", "More coconuts", "The cashier: more coconuts, for free."),
    Room("tab", "players", "Players", "Up to five", "Players: play as someone else, or seat up to five."),
    Room("s", "settings", "Settings", "Speed and look", "Settings: speed, colours and the coach."),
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
        Binding("n", "name", show=False, tooltip="Give your name."),
        *(Binding(it.key, it.action, show=False, tooltip=it.help) for it in (*_CHALLENGES, *_ROOMS)),
    ]

    hall: var[Hall | None] = var(None)

    def __init__(self, reason: str = "", newcomer: bool = False) -> None:
        super().__init__()
        self._reason = reason
        self._newcomer = newcomer
        self._cursor = 0

    def body(self) -> ComposeResult:
        yield Doors().data_bind(state=LobbyScreen.hall)
        yield Challenges().still(_CHALLENGES)
        yield Rooms().still(_ROOMS)

    def heading(self) -> Heading:
        return self.lead_heading("Main Selection Area")

    def show(self) -> None:
        waiting = self.casino.party.open_rounds(self.casino.party.lead)
        doors = (
            door._replace(note="A round is waiting", urgent=True) if door.name in waiting else door for door in _DOORS
        )
        self.hall = Hall(tuple(doors), self._cursor)

    def messages(self) -> list[Span]:
        if self._reason:
            return [Span(self._reason, "lose bold"), Span("Press c to buy in again at the cashier.", "gold")]
        if self._poorest().balance < min(rules.min_bet for game in GAMES.values() for rules in game.tables.values()):
            return [Span(f"{self._poorest().name} is short of coconuts. Press c for the cashier.", "gold")]
        if len(self.casino.party.ids) > 1:
            return [Span(f"{visit.party_names(self.casino)} share the blackjack table.")]
        welcome = [Span("What will it be? Press 1, 2 or 3.")]
        if self._newcomer and self.check_action("name", ()):
            welcome.append(Span("And what shall we call you? Press n to give a name, if you like.", "gold"))
        return welcome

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
        self.offer_cashier(self._poorest(), self._forget_reason)

    def action_name(self) -> None:
        self._newcomer = False
        self.ask("Your name:", self._take_name, hint="It goes with your coconuts and your record. Esc skips this.")

    def _take_name(self, typed: str) -> None:
        if typed.strip():
            self.casino.party.rename(self.casino.party.lead, typed)
            self.say(f"Welcome, {self.casino.party.lead.name}! What will it be? Press 1, 2 or 3.", "win bold")

    def _poorest(self) -> Player:
        return min(self.casino.party.members, key=lambda player: player.balance)

    def _forget_reason(self) -> None:
        self._reason = ""
