"""Making, picking, seating, renaming and deleting players."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region
from textual.reactive import var

from casino_tui.blackjack.rules import MAX_SEATS
from casino_tui.casino.party import USUAL_BALANCE
from casino_tui.errors import Refused
from casino_tui.money import format_amount, format_coconuts, parse_amount
from casino_tui.names import MAX_NAME, parse_name
from casino_tui.store.players import Player
from casino_tui.tui.art.canvas import Canvas, Span, clip
from casino_tui.tui.art.chips import draw_chips
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.menu import Item, Listing, cursor_keys
from casino_tui.tui.common.menu_screen import MenuDialog
from casino_tui.tui.keyboard import Key


def _draw_stools(canvas: Canvas, seated: tuple[Player, ...]) -> None:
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


class PlayersScreen(MenuDialog):
    HELP = (
        "Each player has a balance and a record of their own. Up to five can be seated, and share the blackjack "
        "table. The one in seat 1 plays craps, and the other rooms are theirs."
    )

    seated: var[tuple[Player, ...]] = var(())

    def __init__(self, at_the_door: str | None = None) -> None:
        """`at_the_door` is the name that the entry was asking about."""
        super().__init__()
        self._party = self.casino.party
        self._stranger = at_the_door if at_the_door and not self._party.find(at_the_door) else None
        self._deleting: Player | None = None
        self._point_at(at_the_door or self._party.lead.name)

    @property
    def _player(self) -> Player | None:
        return next(iter(self._party.everyone()[self.cursor :]), None)

    def body(self) -> ComposeResult:
        yield Picture(_draw_stools, id="stools").data_bind(state=PlayersScreen.seated)
        yield from super().body()

    def heading(self) -> Heading:
        return Heading("Players", f"{len(self._party.ids)} of {MAX_SEATS} seated")

    def show(self) -> None:
        everyone, ids = self._party.everyone(), self._party.ids
        self.seated = tuple(self._party.members)
        self.cursor = max(min(self.cursor, len(everyone) - 1), 0)
        items = (
            Item(
                each.name, format_amount(each.balance), f"seat {ids.index(each.id) + 1}" if each.id in ids else " " * 6
            )
            for each in everyone
        )
        self.listing = Listing(
            "Players and their coconuts" if everyone else "Nobody yet", tuple(items), self.cursor, False
        )

    def messages(self) -> list[Span]:
        if self._deleting:
            return [Span(f"Delete {self._deleting.name}, with their coconuts and their whole record?", "lose bold")]
        if self.prompt:
            return [Span(f"A name has up to {MAX_NAME} characters. A balance is 1,000 unless you say.", "soft")]
        if not self._player:
            return [Span("Press n to make a player.")]
        return [Span("Enter plays as this player. Space seats or unseats them at blackjack.")]

    def keys(self) -> list[Key]:
        if doomed := self._deleting:
            return [Key("y", "Delete for good", partial(self._delete, doomed)), Key("n", "Keep", self._keep)]
        new = Key("n", "New", lambda: self.ask("The new player's name:", self._name_new, label="Next"))
        if not (player := self._player):
            return [new]
        return [
            Key("enter", "Play as", partial(self._pick, player)),
            Key("space", "Unseat" if player.id in self._party.ids else "Seat", partial(self._toggle, player)),
            new,
            Key("r", "Rename", lambda: self.ask("New name:", partial(self._rename, player), label="Rename")),
            Key("d", "Delete", partial(setattr, self, "_deleting", player)),
            Key("c", "Cashier", lambda: self.ask("Coconuts to add:", partial(self._buy_in, player)), on_bar=False),
            *cursor_keys(self.move),
        ]

    def back(self) -> None:
        if self._deleting:
            self._keep()
        elif self._party.ids:
            super().back()
        else:
            self.house.go("entry", [self._stranger or self._party.usual_name()])

    def _point_at(self, name: str) -> None:
        found, everyone = self._party.find(name), self._party.everyone()
        self.cursor = everyone.index(found) if found in everyone else 0

    def _name_new(self, typed: str) -> None:
        name = parse_name(typed)
        if taken := self._party.find(name):
            raise Refused(f"There is already a player called {taken.name}.")
        self.ask(f"Coconuts for {name}:", partial(self._make, name), label="Make")

    def _make(self, name: str, typed: str) -> None:
        self._party.make(name, parse_amount(typed) if typed.strip() else USUAL_BALANCE)
        self._point_at(name)
        self.say(f"Welcome, {name}! Enter plays as {name}; Space takes a seat at blackjack.", "win bold")

    def _pick(self, player: Player) -> None:
        self._party.switch_to(player)
        self.back()

    def _toggle(self, player: Player) -> None:
        if player.id in self._party.ids:
            self._party.dismiss(player)
        else:
            self._party.admit([player.name])

    def _rename(self, player: Player, typed: str) -> None:
        self._party.rename(player, typed)
        self._point_at(parse_name(typed))

    def _buy_in(self, player: Player, typed: str) -> None:
        amount = parse_amount(typed) if typed.strip() else USUAL_BALANCE
        self._party.buy_in(player, amount)
        self.say(f"{player.name} buys in for {format_coconuts(amount)}.", "win bold")

    def _keep(self) -> None:
        self._deleting = None

    def _delete(self, player: Player) -> None:
        self._keep()
        self._party.delete(player)
        self.say(f"{player.name} is deleted.")
