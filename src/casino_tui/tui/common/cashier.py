"""The cashier, as a question on any screen."""

from collections.abc import Callable

from casino_tui.casino.party import USUAL_BALANCE
from casino_tui.money import format_amount, format_coconuts, parse_amount
from casino_tui.store.players import Player
from casino_tui.tui.common.screen import CasinoScreen


def offer_cashier(screen: CasinoScreen, player: Player, then: Callable[[], object] | None = None) -> None:
    """`then` runs if the player takes any coconuts."""

    def buy_in(typed: str) -> None:
        amount = parse_amount(typed) if typed.strip() else USUAL_BALANCE
        screen.casino.party.buy_in(player, amount)
        screen.say(f"The cashier counts out {format_coconuts(amount)} for {player.name}. Good luck!", "win bold")
        if then:
            then()

    hint = f"Coconuts are free. Enter takes {format_amount(USUAL_BALANCE)}, or type another amount."
    screen.ask(f"Coconuts for {player.name}:", buy_in, label="Buy in", hint=hint)
