"""Computer players, who follow the chart. The game itself knows no odds, so it waits for them as for anyone."""

from casino_tui.blackjack.cards import value
from casino_tui.blackjack.game import Step, apply
from casino_tui.blackjack.moves import Command, Move, legal_moves, most_raise
from casino_tui.blackjack.state import Game
from casino_tui.blackjack.view import View
from casino_tui.odds.chart import basic_chart


def apply_with_computers(game: Game, command: Command) -> Step:
    """A person's command, and then the computer players' until it is a person's turn or the round is over."""
    game, events = apply(game, command)
    while game.view.in_play and game.view.seat.computer:
        game, more = apply(game, _by_the_chart(game.view))
        events += more
    return game, events


def _by_the_chart(view: View) -> Command:
    move = basic_chart(view.rules).play(view.hand.holding, value(view.dealer[0]), legal_moves(view))
    return Command(move, most_raise(view) if move is Move.DOUBLE and view.rules.double == "raise" else None)
