"""The Daily: twenty hands that are the same for everyone, scored by what the decisions gave up."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

from casino_tui.blackjack import game as blackjack
from casino_tui.blackjack.moves import Command, Move, legal_moves
from casino_tui.blackjack.rules import STRIP
from casino_tui.blackjack.state import Event, Game
from casino_tui.blackjack.view import View
from casino_tui.casino.blackjack import ENGINE
from casino_tui.casino.casino import Casino
from casino_tui.casino.sitting import Sitting, TableStep
from casino_tui.coach.appraisal import appraise, misplays
from casino_tui.daily.hands import DECKS, HANDS, shuffles
from casino_tui.daily.score import BET, Day, Mistake, PlayedHand, day_row, past_days, streak_to
from casino_tui.errors import Refused
from casino_tui.money import COCONUT, Money, format_amount
from casino_tui.table import Phase

PURSE: Money = 2_000 * COCONUT
"""Enough for every split and double, however the day goes."""
RULES = replace(STRIP, decks=DECKS, min_bet=BET, max_bet=BET, shuffle="every-round", side_bets=False)
BETTING_MOVES = (Move.BET, Move.CLEAR, Move.SPOTS, Move.SKIP)
_appraise = lru_cache(maxsize=32)(appraise)


class DailySitting(Sitting[Game, View, Command, Event]):
    """The first try is saved move by move. Any other is for practice, and so is a day that is still to come."""

    def __init__(self, casino: Casino, day: date) -> None:
        self._casino, self._name, self._saved = casino, casino.party.lead.name, day_row(casino, day)
        first_try = self._saved.value or Day(day)
        self.counts = not first_try.finished and day <= date.today()
        self.day = first_try if self.counts else Day(day)
        self._earlier_upcards = {hand.upcard for past in past_days(casino) for hand in past.hands}
        super().__init__(ENGINE)

    @property
    def number(self) -> int:
        """Of the hand on the table, from 1."""
        return len(self.day.hands) if self.view.phase is Phase.SETTLED else len(self.day.hands) + 1

    @property
    def new_move(self) -> Move | None:
        """Insurance or surrender, while it is on offer for the first time in any Daily of this player's."""
        upcards = self._earlier_upcards | {hand.upcard for hand in self.day.hands}
        legal = legal_moves(self.view)
        if Move.INSURE in legal and not any(card.startswith("A") for card in upcards):
            return Move.INSURE
        return Move.SURRENDER if Move.SURRENDER in legal and not upcards else None

    def opening_moves(self) -> list[str]:
        return [] if self.day.finished else [Move.DEAL, Move.REPEAT]

    def offers(self, move: str) -> bool:
        return move not in (*BETTING_MOVES, Move.REPEAT)

    def objection(self, command: Command | None) -> str | None:
        if super().objection(command):
            return f"Every hand of the Daily is one bet of {format_amount(BET)}, so that only skill counts."
        return None

    def do(self, command: Command) -> tuple[Event, ...]:
        return super().do(Command(Move.DEAL) if command.move is Move.REPEAT else command)

    def scoring_ahead(self) -> Callable[[], object]:
        """For a hand in play: a job for another thread, after which its last move is scored at once."""
        hand, view = self._next_hand(), self.view
        return lambda: (_best_net(hand), _appraise(view))

    def _open(self) -> TableStep[Game, Event]:
        if waiting := self.day.game:
            return TableStep(blackjack.resume(waiting, [(self._name, waiting.view.seat.balance)]), resumed=True)
        return TableStep(self._next_hand())

    def _keep(self, step: TableStep[Game, Event]) -> TableStep[Game, Event]:
        game = step.game
        day = replace(self.day, game=game if game.view.in_play else None)
        if game.view.phase is Phase.SETTLED:
            day = replace(day, hands=(*day.hands, self._scored(game)))
        if day.finished and self.counts:
            on_time = day.date == date.today()
            day = replace(day, streak=streak_to(self._casino, day.date - timedelta(1)) + 1 if on_time else 0)
        if self.counts and day != self.day:
            self._saved.save(day)
        self.day = day
        return step

    def _next_hand(self) -> Game:
        if self.day.finished:
            raise Refused(f"That was the last of the day's {HANDS} hands.")
        chance = shuffles(self.day.date)[len(self.day.hands)]
        return blackjack.sit(RULES, [(self._name, PURSE + self.day.net)], chance)[0]

    def _scored(self, game: Game) -> PlayedHand:
        best = _best_net(self._next_hand())
        return PlayedHand(game.view.dealer[0], game.view.seat.net, best, tuple(_mistakes(game)))


def _best_net(hand: Game) -> Money:
    game, _ = blackjack.apply(hand, Command(Move.DEAL))
    while game.view.in_play:
        game, _ = blackjack.apply(game, _appraise(game.view).perfect)
    return game.view.seat.net


def _mistakes(game: Game) -> Iterator[Mistake]:
    assert game.round
    for view, played, best, cost in misplays(game.view.rules, game.round, _appraise):
        yield Mistake(view.hand.cards, played.move, best.move, cost)
