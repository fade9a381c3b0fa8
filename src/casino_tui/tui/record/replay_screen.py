"""A past round, played again on the table's own cards and dice."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.reactive import var
from textual.timer import Timer

from casino_tui.blackjack.rules import Rules
from casino_tui.blackjack.state import Kind
from casino_tui.coach.grading import Decision, grade_replay
from casino_tui.coach.standard import Standard
from casino_tui.craps import state as craps
from casino_tui.craps.bets import title
from casino_tui.money import format_amount
from casino_tui.record.past import Past, PastBlackjack, PastCraps
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.blackjack.hands import DealerHand, PlayerHand, SplitHands, Spotlight, result_span
from casino_tui.tui.blackjack.lettering import Lettering
from casino_tui.tui.common.animation import PACES, Scene
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.drawing import Band, Column
from casino_tui.tui.common.legacy import LegacyDialog as Dialog
from casino_tui.tui.common.run import signed_span
from casino_tui.tui.craps.dice import DicePair
from casino_tui.tui.craps.pass_line import PassLine, PointBoxes
from casino_tui.tui.keyboard import Key
from casino_tui.tui.record.replay import Log, Reel, Step
from casino_tui.words.craps import play as craps_words
from casino_tui.words.record import rounds as words
from casino_tui.words.visit import table_name

_STEP_SECONDS = 0.6


class RecordReplayScreen(Dialog):
    HELP = "The round plays itself, in the order dealt. Step through it to see what each decision cost."
    KEY_HELP = {"←→": "A step back or on. Home and End go to the first and the last."}

    scene: var[Scene[Any, Any] | None] = var(None)
    spotlight: var[Spotlight | None] = var(None)
    rules: var[Rules | None] = var(None)
    reel: var[Reel | None] = var(None)

    def __init__(self, past: Past, number: int) -> None:
        super().__init__()
        self._past, self._number, self._at = past, number, 0
        self._steps = tuple(_rolled(past) if isinstance(past, PastCraps) else _dealt(past, (), Standard.BASIC))
        self._timer: Timer | None = None

    def body(self) -> ComposeResult:
        with Band():
            with Column():
                yield from self._table()
            yield Log().data_bind(state=RecordReplayScreen.reel)

    def on_mount(self) -> None:
        past, standard = self._past, self.casino.preferences.held_to
        if isinstance(past, PastBlackjack):
            self.work(
                "replay",
                lambda: tuple(_dealt(past, grade_replay(past.steps, past.stored.seat).decisions, standard)),
                partial(setattr, self, "_steps"),
            )
        self.act(self._play)

    def heading(self) -> Heading:
        stored = self._past.stored
        detail = f"{table_name(stored.game, self._past.rules)} · {words.when(self._past):%d %b %Y, %H:%M}"
        whose = self.spotlight.seat.name if self.spotlight else self.casino.party.lead.name
        return Heading(f"Round {self._number:,}", detail, whose, aside=net_span(stored.net) if self._over else None)

    def show(self) -> None:
        self.scene = scene = self._steps[self._at].scene
        self.reel = Reel(self._steps, self._at)
        if isinstance(self._past, PastBlackjack):
            event = scene.events[-1]
            theirs = event.kind in (Kind.CARD, Kind.MOVE, Kind.RESULT) and not self._over
            self.spotlight = spotlight = Spotlight(scene, event.seat if theirs else self._past.stored.seat)
            self.rules = self._past.rules
            self.set_class(len(spotlight.seat.hands) > 1, "-split")

    def messages(self) -> list[Span]:
        step = self._steps[self._at]
        return [Span(step.caption), step.remark]

    def keys(self) -> list[Key]:
        steps = {"left": -1, "right": 1, "up": -1, "down": 1, "home": -len(self._steps), "end": len(self._steps)}
        label = "Pause" if self._timer else "Play again" if self._over else "Play"
        toggle = self._pause if self._timer else self._play
        return [
            *(Key(key, "Step" * (key == "left"), partial(self._step, step), "←→") for key, step in steps.items()),
            Key("enter", label, toggle),
            Key("space", "", toggle),
        ]

    def other_key(self, key: str, char: str | None) -> None:
        if key.startswith("step:"):
            self._step(int(key.removeprefix("step:")) - self._at)

    def leaving(self) -> None:
        self._pause()

    @property
    def _over(self) -> bool:
        return self._at == len(self._steps) - 1

    def _table(self) -> ComposeResult:
        screen = RecordReplayScreen
        if isinstance(self._past, PastCraps):
            yield PointBoxes().data_bind(state=screen.scene)
            yield DicePair().data_bind(state=screen.scene)
            if self._past.rules.layout != "full":
                yield PassLine().data_bind(state=screen.scene)
        else:
            yield DealerHand().data_bind(state=screen.scene)
            yield Lettering().data_bind(state=screen.rules)
            yield PlayerHand().data_bind(state=screen.spotlight)
            yield SplitHands().data_bind(state=screen.spotlight)

    def _play(self) -> None:
        self._at = 0 if self._over else self._at
        if pace := PACES.get(self.casino.preferences.speed, 1):
            self._timer = self.set_timer(pace * _STEP_SECONDS, lambda: self.act(self._tick))
        else:
            self._step(len(self._steps))

    def _tick(self) -> None:
        if self._timer:
            self._step(1)
            if not self._over:
                self._play()

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _step(self, step: int) -> None:
        self._pause()
        self._at = min(max(self._at + step, 0), len(self._steps) - 1)


def _dealt(past: PastBlackjack, decisions: Sequence[Decision], standard: Standard) -> Iterator[Step]:
    graded = iter(decisions)
    for event in past.events:
        if label := words.step(event):
            step = Step(Scene(event.view, (event,), moving=True), label, words.caption(event), event.card)
            if event.kind is Kind.RESULT:
                step = step._replace(note=result_span(event.view.seats[event.seat].hands[event.hand], 5))
            elif event.kind is Kind.MOVE and event.seat == past.stored.seat and (decision := next(graded, None)):
                mark, ink = ("✗", "lose bold") if decision.verdicts[standard].mistake else ("✓", "win")
                step = step._replace(note=Span(mark, ink), remark=Span(words.judged(decision, standard), ink))
            yield step


def _rolled(past: PastCraps) -> Iterator[Step]:
    for name, bet in past.play.bets.items():
        amount = format_amount(bet)
        yield Step(Scene(past.opening), title(name), f"{title(name)}: a bet of {amount}.", note=Span(amount, "gold"))
    for events in past.rolls():
        for index, event in enumerate(events, 1):
            last = all(later.outcome is None for later in events[index:])
            scene, caption = (
                Scene(events[-1].view if last else event.view, events[:index]),
                craps_words.tell(event) or "",
            )
            if event.kind is craps.Kind.ROLL and (dice := event.view.dice):
                yield Step(scene, f"Rolled {words.thrown([dice])}", caption, note=Span(str(sum(dice)), "gold bold"))
            elif outcome := event.outcome:
                note = signed_span(outcome.net) if outcome.decided else Span(outcome.result, "soft")
                yield Step(scene, title(outcome.name), caption, note=note)
