"""The real games on the Tour's terms, and what the charms add to each result."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack import moves as card_moves
from casino_tui.blackjack import state as cards
from casino_tui.blackjack.payout import pay
from casino_tui.blackjack.rules import Rules as CardRules
from casino_tui.blackjack.view import View as CardView
from casino_tui.casino.blackjack import ENGINE as CARD_ENGINE
from casino_tui.casino.craps import ENGINE as DICE_ENGINE
from casino_tui.casino.sitting import CommandT, Engine, EventT, GameT, Sitting, TableStep, ViewT
from casino_tui.charm import Charm
from casino_tui.craps import game as craps
from casino_tui.craps import moves as dice_moves
from casino_tui.craps import state as dice
from casino_tui.craps.bets import BETS, title
from casino_tui.craps.rules import Rules as DiceRules
from casino_tui.craps.settle import decide, net_of
from casino_tui.craps.view import Stake
from casino_tui.craps.view import View as DiceView
from casino_tui.errors import Refused
from casino_tui.money import Money, format_amount
from casino_tui.table import Phase
from casino_tui.tour import reach
from casino_tui.tour.places import BLACKJACK, CHARMS, LEAST_BET, Place
from casino_tui.tour.run import Play, Rolled, Run, Visit
from casino_tui.tour.tour import Tour

_CardStep = TableStep[cards.Game, cards.Event]
_DiceStep = TableStep[dice.Game, dice.Event]


class _Stop(Sitting[GameT, ViewT, CommandT, EventT]):
    """One try at one table."""

    def __init__(self, tour: Tour, run: Run, place: Place, engine: Engine[GameT, CommandT, EventT]) -> None:
        self.tour, self.place = tour, place
        self.run = self._latest = run
        """As it was on sitting down."""
        self._name, self._rules = tour.casino.party.lead.name, place.rules_with(run.charms)
        super().__init__(engine)

    @property
    def visit(self) -> Visit | None:
        """How it went, once it is over."""
        return next(iter(self._latest.visits[len(self.run.visits) :]), None)

    @property
    def over(self) -> bool:
        return self.visit is not None or self.tour.run is not self._latest

    @property
    def rounds_left(self) -> int:
        return self.run.rounds - (self.visit or self._latest.play).rounds

    def objection(self, command: CommandT | None) -> str | None:
        return "Play at this table is over." if self.over else super().objection(command)

    def _after_round(self, play: Play, purse: Money, in_reach: Callable[[Money, int], bool]) -> Run:
        run = replace(self._latest, play=play, purse=purse)
        goes_on = LEAST_BET <= purse < run.goal and run.rounds_left and in_reach(run.goal - purse, run.rounds_left)
        return run if goes_on else run.left_table()

    def _save(self, run: Run) -> None:
        self.tour.save(run)
        self._latest = run


class BlackjackStop(_Stop[cards.Game, CardView, card_moves.Command, cards.Event]):
    _rules: CardRules

    def __init__(self, tour: Tour, run: Run, place: Place) -> None:
        super().__init__(tour, run, place, CARD_ENGINE)

    def offers(self, move: str) -> bool:
        return not self.over and move not in (card_moves.Move.SPOTS, card_moves.Move.SKIP)

    def _open(self) -> _CardStep:
        run, last = self._latest, self._latest.play.cards
        if last and last.view.phase is not Phase.SETTLED:
            return TableStep(blackjack.resume(last, [(self._name, last.view.seat.balance)]), resumed=last.view.in_play)
        return TableStep(*blackjack.sit(self._rules, [(self._name, run.purse)], last or run.chance))

    def _keep(self, step: _CardStep) -> _CardStep:
        game, play = step.game, replace(self._latest.play, cards=step.game)
        if game.round and game.view.phase is Phase.SETTLED:
            play = replace(play, hands=(*play.hands, game.round))
            self._save(self._after_round(play, game.view.seat.balance, partial(reach.in_hands, self._rules)))
        else:
            self._save(replace(self._latest, play=play))
        return step


class CrapsStop(_Stop[dice.Game, DiceView, dice_moves.Command, dice.Event]):
    """A round is one roll. The purse counts the bets on the felt, which are handed back when the table ends."""

    _rules: DiceRules
    _MOVES = frozenset({"bet", "make", "take", "roll", "clear", "repeat", "max-odds", "undo"})

    def __init__(self, tour: Tour, run: Run, place: Place) -> None:
        self.open_bets, self.felt_limit = place.open_bets, place.felt_limit
        super().__init__(tour, run, place, DICE_ENGINE)

    def offers(self, move: str) -> bool:
        return not self.over and move in self._MOVES

    def _open(self) -> _DiceStep:
        run, last = self._latest, self._latest.play.dice
        if last:
            return TableStep(craps.resume(last, [(self._name, last.view.balance)]), resumed=bool(run.play.rolls))
        return self._bet_for_player(TableStep(*craps.sit(self._rules, self._name, run.purse, run.chance)))

    def _keep(self, step: _DiceStep) -> _DiceStep:
        run, view, played = self._latest, step.game.view, step.game.round
        self._check_felt(view)
        if played and any(event.kind is dice.Kind.ROLL for event in step.events):
            rolls = (*run.play.rolls, Rolled(played.marks.point, played.bets, run.purse))
            in_reach = partial(reach.in_rolls, self._rules, self.place, view.point)
            run = self._after_round(Play(dice=step.game, rolls=rolls), view.balance + view.on_table, in_reach)
            if len(run.visits) > len(self.run.visits):
                self._save(run)
                return step
            step = self._bet_for_player(step)
        self._save(replace(run, play=replace(run.play, dice=step.game)))
        return step

    def _check_felt(self, view: DiceView) -> None:
        if closed := sorted(view.stakes.keys() - self.open_bets):
            raise Refused(f"{title(closed[0])} is not open at this table.")
        if view.on_table > self.felt_limit:
            limit = format_amount(self.felt_limit)
            raise Refused(f"Your bets would total {format_amount(view.on_table)}, and the limit here is {limit}.")

    def _bet_for_player(self, step: _DiceStep) -> _DiceStep:
        """The last bets go back up. With none, the least goes on the pass line."""
        again, least = (
            dice_moves.Command(dice_moves.Move.REPEAT),
            dice_moves.Command(dice_moves.Move.BET, "pass", LEAST_BET),
        )
        with suppress(Refused):
            step = self._after(step, again)
        with suppress(Refused):
            step = step if step.game.view.stakes else self._after(step, least)
        return step


def sit(tour: Tour) -> BlackjackStop | CrapsStop:
    run = tour.playing()
    if not run.place:
        raise Refused("There is a choice to make first.")
    return (BlackjackStop if run.place.game == BLACKJACK else CrapsStop)(tour, run, run.place)


class Paid(NamedTuple):
    usual: Money
    """With the table's own twist."""
    extras: tuple[tuple[Charm, Money], ...]
    """In the order paid."""


def paid(event: cards.Event | dice.Event) -> Paid | None:
    """How the net of a hand or a bet came about, if the event is its result."""
    keys = event.view.rules.charms
    held = [CHARMS[key] for key in keys if key in CHARMS]
    with_more = [keys[:count] for count in range(len(keys) - len(held), len(keys) + 1)]
    if isinstance(event, cards.Event) and event.kind is cards.Kind.RESULT:
        nets = [_hand_net(event, charms) for charms in with_more]
    elif isinstance(event, dice.Event) and event.outcome and event.outcome.decided:
        nets = [_bet_net(event.view, event.outcome.name, event.outcome.stake, charms) for charms in with_more]
    else:
        return None
    extras = zip(held, (after - before for before, after in pairwise(nets)), strict=True)
    return Paid(nets[0], tuple((charm, extra) for charm, extra in extras if extra))


def _hand_net(event: cards.Event, charms: tuple[str, ...]) -> Money:
    view, seat = event.view, event.view.seats[event.seat]
    hand = seat.hands[event.hand]
    return hand.net_at(pay(replace(view.rules, charms=charms), hand.holding, view.dealer), seat.bet)


def _bet_net(view: DiceView, name: str, amount: Money, charms: tuple[str, ...]) -> Money:
    assert view.dice
    ruling = decide(replace(view.rules, charms=charms), BETS[name], view.marks, view.dice)
    return net_of(BETS[name], Stake(amount), ruling.ratio) if ruling else 0
