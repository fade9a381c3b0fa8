"""The craps table with every bet, as it is really played: with standing bets, and friends who share the dice."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from casino_tui.casino.craps import CrapsSitting
from casino_tui.craps.bets import ODDS_BEHIND
from casino_tui.craps.moves import Command, Move
from casino_tui.craps.state import Event, Kind
from casino_tui.craps.view import View
from casino_tui.errors import Refused
from casino_tui.money import Money
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.table import TableSitting
from casino_tui.tui.craps.felt import standing
from casino_tui.tui.craps.felt.betting import BettingFelt
from casino_tui.tui.craps.felt.company import PlayerClicked
from casino_tui.tui.craps.felt.widget import FeltState
from casino_tui.words.betting import TO_THE_CASHIER
from casino_tui.words.craps import felt as words
from casino_tui.words.craps.systems import proposals

if TYPE_CHECKING:
    from casino_tui.lab.craps.strategy import CrapsStrategy
    from casino_tui.tui.craps.felt.following import Follower


class FeltScreen(BettingFelt):
    HELP = (
        "Move to a spot, put chips on it, and roll. New to craps? The pass line is bet for you, Enter rolls, and once "
        "there is a point, o adds odds. Next roll shows what each total would win or lose (with ~, some throws of it "
        "do better), and Cost what the house keeps on average. Leaving costs nothing: bets in play wait for you."
    )
    HAS_STANDING_BETS = True
    HAS_COMPANY = True

    def __init__(self, sitting: TableSitting[View, Command, Event]) -> None:
        super().__init__(sitting)
        self._line_bet_for: set[str] = set()
        """The players whose pass line holds the minimum that was bet for them, untouched."""
        self._just_seated = False
        self._follower: Follower | None = None
        self._proposal: tuple[list[Command], dict[str, Money]] = ([], {})

    def on_mount(self) -> None:
        if not self.sitting.resumed:
            self.act(self._sit_down)

    def show(self) -> None:
        self._proposal = self._follower.proposal(self.view) if self._follower and not self.shown.moving else ([], {})
        super().show()

    def felt_state(self) -> FeltState:
        return super().felt_state()._replace(proposed=self._proposal[1])

    def messages(self) -> list[Span]:
        if self.prompt or self.more_keys:
            return super().messages()
        if self._short_in_company and not self.shown.moving:
            short = Span(f"{self.view.name} cannot cover the minimum. {TO_THE_CASHIER}", "gold bold")
            return [*self.brief_report(), short]
        if self._follower and self._proposal[0] and not self.wandered:
            first, wordings = self.brief_report(), proposals(self._follower.strategy.name, self._proposal[0])
            return self.fitting(*([*first, Span(text, "gold")] for text in wordings))
        if self._just_seated and not self.wandered:
            return [Span(words.line_bet_made(self.view)), Span(words.next_step(self.view), "soft")]
        return super().messages()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "standing_bets":
            return self.HAS_STANDING_BETS and not self.broke
        if action in ("cashier", "coach") and self._short_in_company:
            return action == "cashier"
        if action == "accept":
            return bool(self._proposal[0])
        if action == "friend":
            return self._shared_sitting is not None and not self.broke
        return super().check_action(action, parameters)

    def present(self, events: Sequence[Event]) -> None:
        self._just_seated = False
        shown, view = list(events), self.sitting.view
        if self._follower:
            self._follower.saw(events)
        if any(event.bet == "pass" for event in events):
            self._line_bet_for.discard(view.name)
        try:
            if self.view.phase is Phase.LEFT or any(event.kind is Kind.ROLL for event in events):
                self._line_bet_for.clear()
                shown += self._standing_bets(events)
            elif "dont-pass" in view.stakes:
                shown += self._take_back_line([view.name])
        finally:
            super().present(shown)  # The roll is saved, even if a bet after it could not be.

    # Standing bets

    def action_standing_bets(self) -> None:
        from casino_tui.tui.craps.felt.standing_dialog import StandingBetsScreen

        followed = self._follower.strategy if self._follower else None
        self.app.open(StandingBetsScreen(self.view, followed, self._follow))

    def _follow(self, strategy: "CrapsStrategy | None") -> None:
        from casino_tui.tui.craps.felt.following import Follower

        if not (self._follower and self._follower.strategy == strategy):
            self._follower = Follower(strategy, self.view) if strategy else None
        self._set_out_standing_bets()

    def action_accept(self) -> None:
        made: list[Event] = []
        try:
            for command in self._follower.accept(self.view) if self._follower else ():
                made += self.sitting.do(command)
        finally:
            self.present(made)

    def _set_out_standing_bets(self) -> None:
        followers = [self._follower.name] if self._follower else []
        unwanted = followers if self.casino.preferences.auto_pass else list(self._line_bet_for)
        super().present([*self._take_back_line(unwanted), *self._standing_bets(None)])
        self._just_seated = self.view.name in self._line_bet_for

    def _standing_bets(self, roll: Sequence[Event] | None) -> Iterator[Event]:
        """After a roll, odds go only behind the bets that it gave a number. Otherwise they go behind all."""
        if not self.HAS_STANDING_BETS:
            return
        preferences = self.casino.preferences
        for seat, player in enumerate(self.sitting.view.seats):
            if self._follower and self._follower.name == player.name:
                continue
            for flat in ODDS_BEHIND if roll is None else standing.given_a_number(roll, seat):
                if odds := standing.odds_bet(self.sitting.view.turned_to(seat), flat, preferences.standing_odds):
                    yield from self.sitting.do(odds)
            own = self.sitting.view.turned_to(seat)
            if preferences.auto_pass and (line := standing.line_bet(own)):
                yield from self.sitting.do(line)
                self._line_bet_for.add(own.name)

    def _take_back_line(self, names: Iterable[str]) -> Iterator[Event]:
        unwanted = self._line_bet_for.intersection(names)
        self._line_bet_for -= unwanted
        for place, seat in enumerate(self.sitting.view.seats):
            if seat.name in unwanted and "pass" in seat.stakes:
                yield from self.sitting.do(Command(Move.TAKE, "pass", seat=place))

    # Company

    @property
    def _shared_sitting(self) -> CrapsSitting | None:
        return self.sitting if self.HAS_COMPANY and isinstance(self.sitting, CrapsSitting) else None

    @property
    def _short_in_company(self) -> bool:
        """The player whose turn it is has nothing left to bet, while the others play on."""
        view = self.view
        return bool(view.others) and not view.stakes and view.balance < view.rules.min_bet and not self.broke

    def action_cashier(self) -> None:
        if self._short_in_company and (player := self.casino.party.find(self.view.name)):
            self.offer_cashier(player, lambda: self.present(self.sitting.reseat()))
        else:
            super().action_cashier()

    def _sit_down(self) -> None:
        """Everyone who is in the casino comes to the table, if they can."""
        if sitting := self._shared_sitting:
            for member in self.casino.party.members[1:]:
                with suppress(Refused):
                    sitting.join(member.name)
        self._set_out_standing_bets()

    def action_friend(self) -> None:
        hint = "A new name joins the table, and the name of someone who is here leaves it."
        self.ask("Name:", self._friend_named, hint=hint)

    def _friend_named(self, name: str) -> None:
        if not (name.strip() and (sitting := self._shared_sitting)):
            return
        known = self.casino.party.find(name)
        if known and any(seat.name == known.name for seat in self.view.seats):
            self.present(sitting.part(name))
            self.say(f"{known.name} leaves the table.")
        else:
            sitting.join(name)
            super().present(list(self._standing_bets(())))
            self.say(words.joined(self.view))

    def on_player_clicked(self, message: PlayerClicked) -> None:
        for _ in range((message.seat - self.view.turn) % len(self.view.seats)):
            self.play(Command(Move.NEXT))
