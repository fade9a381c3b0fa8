"""The craps table with one bet."""

from functools import partial

from textual.app import ComposeResult
from textual.reactive import var

from casino_tui.craps.moves import Command, Move, legal_moves
from casino_tui.money import Money, format_amount, format_coconuts, format_short
from casino_tui.table import Phase
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.drawing import Band, Column
from casino_tui.tui.common.run import LastRounds, Rack, Run
from casino_tui.tui.craps.dice import DicePair, Rolls, last_roll, tumbling
from casino_tui.tui.craps.pass_line import Deciders, PassLine, PointBoxes
from casino_tui.tui.craps.screen import CrapsTable
from casino_tui.tui.keyboard import Key
from casino_tui.words.craps import felt as craps_felt
from casino_tui.words.craps import play as words
from casino_tui.words.visit import table_name


class PassLineScreen(CrapsTable):
    HELP = (
        "On the first roll, 7 or 11 wins and 2, 3 or 12 loses. Any other number is the point: roll it again before "
        "a 7 to win. Leaving costs nothing: a round in play waits for you."
    )
    KEY_HELP = {
        "0-9": "Add to the bet: type an amount, then Enter.",
        "x": "Put the bet back to the minimum.",
        "Enter": "Roll. After a round, play again from the minimum.",
        "r": "Repeat the last bet and roll.",
        "c": "Ask the coach for your chances.",
    }

    run: var[Run] = var(Run())
    in_hand: var[Money] = var(0)

    def body(self) -> ComposeResult:
        yield PointBoxes().data_bind(state=PassLineScreen.scene)
        with Band():
            with Column(classes="side"):
                yield Deciders(wins=True).data_bind(state=PassLineScreen.scene)
                yield Rack(classes="wide-only tall-only").data_bind(state=PassLineScreen.in_hand)
            yield DicePair().data_bind(state=PassLineScreen.scene)
            with Column(classes="side"):
                yield Deciders(wins=False).data_bind(state=PassLineScreen.scene)
                yield LastRounds(classes="wide-only tall-only").data_bind(state=PassLineScreen.run)
        yield PassLine().data_bind(state=PassLineScreen.scene)
        yield Rolls(classes="row").data_bind(state=PassLineScreen.scene)

    def show(self) -> None:
        super().show()
        self.run, self.in_hand = self.runs.get(self.view.name, Run()), self.view.balance

    def heading(self) -> Heading:
        aside = net_span(self.run.net) if self.run.rounds else None
        return Heading("Craps", table_name("craps", self.view.rules), self.view.name, self.view.balance, aside)

    def messages(self) -> list[Span]:
        view, rolled = self.view, last_roll(self.shown)
        if self.prompt or tumbling(self.shown):
            return []
        lines = [Span(craps_felt.rolled(rolled))] if rolled and rolled.dice else []
        if self.shown.moving:
            return lines
        if view.phase is Phase.SETTLED:
            net = view.last_net or 0
            outcome = f"You {'win' if net > 0 else 'lose'} {format_amount(abs(net))}"
            return [
                *lines,
                Span(f"{outcome}, and have {format_coconuts(view.balance)}.", "win bold" if net > 0 else "lose bold"),
            ]
        if self.sitting.resumed:
            lines = [Span("Your round resumes.", "gold")]
        elif view.phase is Phase.BETTING:
            lines = [Span("Type a number to add to the bet. Enter rolls.")]
        return [*lines, Span(craps_felt.next_step(view), "soft")]

    def keys(self) -> list[Key]:
        view, roll = self.view, partial(self.play, Command(Move.ROLL))
        label = f"Repeat {format_short(view.last_bet, 6)}"
        repeat = Key("r", label, self.staking(partial(self.play, Command(Move.REPEAT))))
        coach = Key("c", "Coach", lambda: self.say(words.hint(view), "gold"))
        if view.phase is Phase.SETTLED:
            return [Key("enter", "Play again", self.again), repeat, self.amount_key()._replace(on_bar=False)]
        if view.phase is Phase.PLAYING:
            return [Key("enter", "Roll", roll), coach]
        minimum = Key(
            "x", "Minimum", partial(self.play, Command(Move.CLEAR)), on_bar=view.on_table > view.rules.min_bet
        )
        repeats = [repeat] * (Move.REPEAT in legal_moves(view))
        return [Key("enter", "Roll", self.staking(roll)), self.amount_key(), minimum, *repeats, coach]

    def bet_question(self) -> str | None:
        view = self.view
        if view.phase is Phase.PLAYING:
            return None
        return f"Add to the bet of {format_amount(view.on_table or view.rules.min_bet)}:"

    def add_to_bet(self, amount: Money) -> None:
        self.play(Command(Move.BET, amount=amount))
