"""The way in: sit down, and apply a command to get the next game and what happened."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.blackjack.cards import full_shoe
from casino_tui.blackjack.dealer import Dealer
from casino_tui.blackjack.facts import RAISE
from casino_tui.blackjack.moves import Command, Move, double_cost, insurance_cost, objection, repeated_bet
from casino_tui.blackjack.rules import MAX_SEATS, Rules
from casino_tui.blackjack.state import Event, Game, Kind
from casino_tui.blackjack.view import Seat, View
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.table import Phase, check_bet, too_poor

Step = tuple[Game, tuple[Event, ...]]


def sit(rules: Rules, players: Sequence[tuple[str, Money]], after: Game | Chance) -> Step:
    """Open a round for these names and balances, each with the minimum bet. It follows on from `after`."""
    if not 1 <= len(players) <= MAX_SEATS:
        raise Refused(f"A blackjack table seats 1 to {MAX_SEATS} players.")
    empty = View(rules, (), full_shoe(rules.decks))
    last_bets = {} if isinstance(after, Chance) else {seat.name: seat.last_bet for seat in after.view.seats}
    if isinstance(after, Chance):
        game = Game(empty, (), after)
    elif after.view.shuffle_due or after.view.rules.decks != rules.decks:
        game = Game(empty, (), after.chance)
    else:
        game = Game(replace(empty, unseen=after.view.unseen), after.shoe, after.chance)
    dealer = Dealer(game)
    seats = tuple(
        Seat(name, balance - rules.min_bet, rules.min_bet, last_bet=last_bets.get(name, 0))
        for name, balance in players
        if balance >= rules.min_bet
    )
    if seats:
        dealer.view = replace(dealer.view, seats=seats)
    else:
        seats_left = tuple(Seat(name, balance, 0) for name, balance in players)
        dealer.view = replace(dealer.view, seats=seats_left, phase=Phase.LEFT)
    for name, balance in players:
        if balance < rules.min_bet:
            dealer.announce(Kind.LEAVE, reason=too_poor(rules, name, balance))
    if seats and (not game.shoe or dealer.view.shuffle_due):
        dealer.shuffle()
    return dealer.finish()


def again(game: Game) -> Step:
    """The next round for the same players."""
    return sit(game.view.rules, [(seat.name, seat.balance) for seat in game.view.seats], game)


def resume(game: Game, players: Sequence[tuple[str, Money]]) -> Game:
    """A round in play, with its players' names and balances as they are now."""
    seats = tuple(replace(seat, name=name) for seat, (name, _) in zip(game.view.seats, players, strict=True))
    dealer = Dealer(replace(game, view=replace(game.view, seats=seats)))
    for index, (_, balance) in enumerate(players):
        if balance != seats[index].balance:
            dealer.note(Kind.BALANCE, index, amount=balance)
    return dealer.finish()[0]


def apply(game: Game, command: Command) -> Step:
    """Make a move for the player whose turn it is, or raise `Refused`."""
    if reason := objection(game.view, command.move):
        raise Refused(reason)
    dealer = Dealer(game)
    if game.round is None:
        _bet(dealer, command)
    else:
        (_insure if game.view.phase is Phase.INSURANCE else _play)(dealer, command)
    return dealer.finish()


def _bet(dealer: Dealer, command: Command) -> None:
    view = dealer.view
    if command.move is Move.BET:
        if command.amount is None or command.amount <= 0:
            raise Refused("Say how much to add to the bet.")
        _stake(dealer, view.turn, view.seat.bet + command.amount)
    elif command.move is Move.CLEAR:
        _stake(dealer, view.turn, view.rules.min_bet)
    elif command.move is Move.REPEAT:
        for index, seat in enumerate(view.seats[view.turn :], view.turn):
            _stake(dealer, index, repeated_bet(view, seat))
        dealer.deal()
    elif view.turn + 1 < len(view.seats):
        dealer.view = replace(view, turn=view.turn + 1)
        dealer.announce(Kind.TURN, view.turn + 1)
    else:
        dealer.deal()


def _stake(dealer: Dealer, index: int, bet: Money) -> None:
    seat = dealer.view.seats[index]
    check_bet(dealer.view.rules, seat.balance, seat.bet, bet - seat.bet)
    seats = list(dealer.view.seats)
    seats[index] = replace(seat, bet=bet, balance=seat.balance + seat.bet - bet)
    dealer.view = replace(dealer.view, seats=tuple(seats))
    dealer.announce(Kind.BET, index)


def _insure(dealer: Dealer, command: Command) -> None:
    turn = dealer.view.turn
    cost = insurance_cost(dealer.view.seat) if command.move is Move.INSURE else 0
    dealer.note(Kind.MOVE, turn, 0, command.move.value, cost)
    dealer.offer_insurance(turn + 1)


def _play(dealer: Dealer, command: Command) -> None:
    view, move = dealer.view, command.move
    turn, index = view.turn, view.hand_index
    if move is Move.DOUBLE:
        named = move.value if command.amount is None else RAISE
        dealer.note(Kind.MOVE, turn, index, named, double_cost(view, command.amount))
        if view.rules.double == "one-card":
            dealer.note(Kind.STOOD, turn, index)
            dealer.give(turn, index)
    else:
        dealer.note(Kind.MOVE, turn, index, move.value, view.seat.bet if move is Move.SPLIT else 0)
        if move is Move.HIT:
            dealer.give(turn, index)
    dealer.pass_turn()
