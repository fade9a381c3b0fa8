"""Making, picking, seating, renaming and deleting players."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.geometry import Region
from textual.reactive import var

from casino_tui.blackjack.rules import MAX_SEATS
from casino_tui.casino.party import USUAL_BALANCE
from casino_tui.errors import Refused
from casino_tui.money import format_amount, parse_amount
from casino_tui.names import MAX_NAME, parse_name
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Canvas, Span, clip
from casino_tui.tui.art.chips import draw_chips
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.cashier import offer_cashier
from casino_tui.tui.common.confirm import ConfirmScreen
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.lists import Item, ValueList

_NAME_HINT = f"A name has up to {MAX_NAME} characters."
_ABOUT_A_PLAYER = ("pick", "seat", "rename", "delete", "cashier")


def _draw_seats(canvas: Canvas, seated: tuple[Player, ...]) -> None:
    width = min((canvas.width - 2) // MAX_SEATS, 32)
    for seat in range(MAX_SEATS):
        area = Region((canvas.width - width * MAX_SEATS) // 2 + seat * width, 1, width, canvas.height - 1)
        taken = seat < len(seated)
        canvas.box(area, "gold" if taken else "line", "panel" if taken else None, f"Seat {seat + 1}")
        if not taken:
            canvas.centre(area.y + area.height // 2, "free", "soft", area.x, width)
            continue
        canvas.centre(area.y + 1, clip(seated[seat].name, width - 2), "text bold", area.x, width)
        draw_chips(canvas, area.x + width // 2, area.bottom - 2, seated[seat].balance, width - 2, area.height - 4, 3)


class PlayersScreen(Dialog):
    HELP = (
        "Each player has a balance and a record of their own. Up to five can be seated, and share a table. "
        "The practice room, the record and the settings are those of the player in seat 1."
    )
    BINDINGS = [
        Binding("enter", "pick", "Play as", priority=True, tooltip="Play as this player."),
        Binding("space", "seat", "Seat", tooltip="Give this player a seat, or take it away."),
        Binding("n", "new", "New", tooltip="Make a new player."),
        Binding("r", "rename", "Rename", tooltip="Change this player's name."),
        Binding("d", "delete", "Delete", tooltip="Delete this player and their record. It asks first."),
        Binding("c", "cashier", "Cashier", tooltip="Get this player more coconuts."),
    ]

    seated: var[tuple[Player, ...]] = var(())

    def __init__(self, at_the_door: str | None = None) -> None:
        """`at_the_door` is the name that the entry was asking about."""
        super().__init__()
        self._party = self.casino.party
        self._stranger = at_the_door if at_the_door and not self._party.find(at_the_door) else None
        self._list = ValueList(stepped=False, share=0.6)
        self._listed: dict[str | None, Player] = {}
        self._first = at_the_door or self._party.lead.name

    @property
    def _player(self) -> Player:
        """The one on the chosen row, whoever another window has made or deleted since."""
        return self._listed[self._list.chosen]

    def body(self) -> ComposeResult:
        yield Picture(_draw_seats, id="seats").data_bind(state=PlayersScreen.seated)
        yield Vertical(self._list, classes="centred")

    def on_mount(self) -> None:
        self._point_at(self._first)

    def heading(self) -> Heading:
        return Heading("Players", f"{len(self._party.ids)} of {MAX_SEATS} seated")

    def show(self) -> None:
        everyone = self._party.everyone()
        self.seated = tuple(self._party.members)
        self._listed = {str(each.id): each for each in everyone}
        seats = {player: f"seat {number}" for number, player in enumerate(self._party.ids, 1)}
        items = [
            Item(str(each.id), each.name, format_amount(each.balance), seats.get(each.id, "")) for each in everyone
        ]
        self._list.set_items("Players and their coconuts" if everyone else "Nobody yet", items)

    def messages(self) -> list[Span]:
        if not self._listed:
            return [Span("Press n to make a player.")]
        return [Span("Enter plays as this player. Space gives them a seat, or takes it away.")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._listed) or action not in _ABOUT_A_PLAYER

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Unseat" if action == "seat" and self._player.id in self._party.ids else None

    def action_back(self) -> None:
        if self._party.ids:
            super().action_back()
        else:
            self.navigate.to_entry([self._stranger or self._party.usual_name()])

    def action_pick(self) -> None:
        self._party.switch_to(self._player)
        self.action_back()

    def action_seat(self) -> None:
        if self._player.id in self._party.ids:
            self._party.dismiss(self._player)
        else:
            self._party.admit([self._player.name])

    def action_new(self) -> None:
        self.ask("The new player's name:", self._name_new, label="Next", hint=_NAME_HINT)

    def action_rename(self) -> None:
        rename = partial(self._party.rename, self._player)
        self.ask(f"New name for {self._player.name}:", rename, label="Rename", hint=_NAME_HINT)

    def action_delete(self) -> None:
        question = f"Delete {self._player.name}, with their coconuts and their whole record?"
        self.app.push_screen(
            ConfirmScreen(question, ("Delete for good", partial(self._delete, self._player)), ("Keep", None))
        )

    def action_cashier(self) -> None:
        offer_cashier(self, self._player)

    def _point_at(self, name: str) -> None:
        self.show()
        if found := self._party.find(name):
            self._list.choose(str(found.id))

    def _name_new(self, typed: str) -> None:
        name = parse_name(typed)
        if taken := self._party.find(name):
            raise Refused(f"There is already a player called {taken.name}.")
        hint = f"Enter gives them {format_amount(USUAL_BALANCE)}, or type another amount."
        self.ask(f"Coconuts for {name}:", partial(self._make, name), label="Make", hint=hint)

    def _make(self, name: str, typed: str) -> None:
        self._party.make(name, parse_amount(typed) if typed.strip() else USUAL_BALANCE)
        self._point_at(name)
        self.say(f"Welcome, {name}! Enter plays as {name}, and Space takes a seat.", "win bold")

    def _delete(self, player: Player) -> None:
        self._party.delete(player)
        self.say(f"{player.name} is deleted.")
