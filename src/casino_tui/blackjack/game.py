"""The way in: sit down, and apply a command to get the next game and what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from casino_tui.blackjack import betting
from casino_tui.blackjack.dealer import Dealer
from casino_tui.blackjack.facts import FREE, RAISE
from casino_tui.blackjack.moves import Command, Move, double_cost, insurance_cost, is_free, objection
from casino_tui.blackjack.rules import MAX_RAISE, MAX_SEATS, Rules
from casino_tui.blackjack.state import Event, Game, Kind
from casino_tui.blackjack.view import Seat, View
from casino_tui.chance import Chance
from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.table import Phase, too_poor

Step = tuple[Game, tuple[Event, ...]]

_COMPUTERS = ("Mango", "Papaya", "Guava", "Lychee", "Quince")
"""One for each seat, so that there are enough whichever of them people are called."""


def sit(rules: Rules, players: Sequence[tuple[str, Money]], after: Game | Chance) -> Step:
    """Open a round for these names and balances, each with the minimum bet. It follows on from `after`."""
    if not 1 <= len(players) <= MAX_SEATS:
        raise Refused(f"A blackjack table seats 1 to {MAX_SEATS} players.")
    empty = View(rules, (), rules.full_shoe)
    if isinstance(after, Chance):
        game = Game(empty, (), after)
    elif after.view.shuffle_due or after.view.rules.full_shoe != rules.full_shoe:
        game = Game(empty, (), after.chance)
    else:
        game = Game(replace(empty, unseen=after.view.unseen), after.shoe, after.chance)
    dealer = Dealer(game)
    last = {} if isinstance(after, Chance) else {seat.name: seat for seat in after.view.people}
    seats = _seat_people(rules, [player for player in players if player[1] >= rules.min_bet], last)
    if seats:
        dealer.view = replace(dealer.view, seats=_with_computers(rules, seats))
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
    return sit(game.view.rules, [(seat.name, seat.balance) for seat in game.view.people], game)


def resume(game: Game, players: Sequence[tuple[str, Money]]) -> Game:
    """A round in play, with its players' names and balances as they are now."""
    people = [replace(seat, name=name) for seat, (name, _) in zip(game.view.people, players, strict=True)]
    seats = (*people, *game.view.seats[len(people) :])
    dealer = Dealer(replace(game, view=replace(game.view, seats=seats)))
    for index, (_, balance) in enumerate(players):
        if balance != seats[index].balance:
            dealer.note(Kind.BALANCE, index, amount=balance)
    return dealer.finish()[0]


def apply(game: Game, command: Command) -> Step:
    """Make a move for the player whose turn it is, or raise `Refused`."""
    # A side bet has limits of its own, so like `clear` it is in order whatever the main bet is.
    if reason := objection(game.view, Move.CLEAR if command.move is Move.BET and command.side else command.move):
        raise Refused(reason)
    dealer = Dealer(game)
    if game.round is None:
        _bet(dealer, command)
    else:
        (_insure if game.view.phase is Phase.INSURANCE else _play)(dealer, command)
    return dealer.finish()


def _seat_people(rules: Rules, players: Sequence[tuple[str, Money]], last: Mapping[str, Seat]) -> list[Seat]:
    """Each keeps the spots that they had, as far as the seats and their coconuts go."""
    seats, spare = [], MAX_SEATS - len(players)
    for name, balance in players:
        before = last.get(name, Seat(name, 0, 0))
        spots = min(before.spots, 1 + spare, balance // rules.min_bet)
        spare -= spots - 1
        seat = Seat(name, balance - spots * rules.min_bet, rules.min_bet, spots=spots)
        seats.append(replace(seat, last_bet=before.last_bet, last_side_bets=before.last_side_bets))
    return seats


def _with_computers(rules: Rules, people: Sequence[Seat]) -> tuple[Seat, ...]:
    free = MAX_SEATS - sum(seat.spots for seat in people)
    names = [name for name in _COMPUTERS if all(name.lower() != seat.name.lower() for seat in people)]
    enough = rules.max_hands * (1 + MAX_RAISE) * rules.min_bet
    return (*people, *(Seat(name, enough, rules.min_bet, computer=True) for name in names[: min(rules.others, free)]))


def _bet(dealer: Dealer, command: Command) -> None:
    view = dealer.view
    if command.move is Move.REPEAT:
        for index, seat in enumerate(view.people[view.turn :], view.turn):
            _change_seat(dealer, index, betting.repeated(view.rules, seat))
        dealer.deal()
        return
    if command.move is not Move.DEAL:
        _change_seat(dealer, view.turn, _rebet(view, command))
    if command.move not in (Move.DEAL, Move.SKIP):
        return
    if view.turn + 1 < len(view.people):
        dealer.view = replace(dealer.view, turn=view.turn + 1)
        dealer.announce(Kind.TURN, view.turn + 1)
    else:
        dealer.deal()


def _rebet(view: View, command: Command) -> Seat:
    """The seat of the player whose turn it is, with its bets changed."""
    rules, seat, amount, side = view.rules, view.seat, command.amount, command.side
    if command.move is Move.SPOTS:
        return betting.with_spots(view, command.spots)
    if command.move is Move.SKIP:
        return betting.skipping(rules, seat)
    if command.move is Move.CLEAR and amount is None:
        return betting.with_side_bet(rules, seat, side, 0) if side else betting.cleared(rules, seat)
    if amount is None or amount <= 0:
        raise Refused("Say how much to add to the bet.")
    change = amount if command.move is Move.BET else -amount
    if side:
        return betting.with_side_bet(rules, seat, side, max(seat.on_side(side) + change, 0))
    return betting.with_bet(rules, seat, max(seat.bet + change, rules.min_bet))


def _change_seat(dealer: Dealer, index: int, seat: Seat) -> None:
    people = list(dealer.view.people)
    people[index] = seat
    dealer.view = replace(dealer.view, seats=_with_computers(dealer.view.rules, people))
    dealer.announce(Kind.BET, index)


def _insure(dealer: Dealer, command: Command) -> None:
    turn = dealer.view.turn
    cost = insurance_cost(dealer.view.seat) if command.move is Move.INSURE else 0
    dealer.note(Kind.MOVE, turn, 0, command.move.value, cost)
    dealer.offer_insurance(turn + 1)


def _play(dealer: Dealer, command: Command) -> None:
    view, move = dealer.view, command.move
    turn, index = view.turn, view.hand_index
    if is_free(view, move) and (move is Move.SPLIT or command.amount is None):
        dealer.note(Kind.MOVE, turn, index, FREE + move)
    elif move is Move.DOUBLE:
        named = move.value if command.amount is None else RAISE
        dealer.note(Kind.MOVE, turn, index, named, double_cost(view, command.amount))
    else:
        dealer.note(Kind.MOVE, turn, index, move.value, view.seat.bet if move is Move.SPLIT else 0)
    one_card = move is Move.DOUBLE and view.rules.double == "one-card"
    if move is Move.HIT or one_card:
        dealer.give(turn, index)
    dealer.pass_turn()
