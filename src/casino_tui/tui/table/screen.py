"""A game's table. It is given a sitting, which says what is legal, and a panel, which says what the table is for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.reactive import var

from casino_tui.casino.games import AnyGame
from casino_tui.casino.sitting import CommandT, Sitting, ViewT
from casino_tui.money import Money, parse_amount
from casino_tui.table import Phase, why_sent_away
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.animation import PACES, Animation, EventT, Scene
from casino_tui.tui.common.bars import Heading, net_span
from casino_tui.tui.common.bindings import disabled_unless
from casino_tui.tui.common.prompt import Shortcut, start_of_number
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.tui.table.results import Results
from casino_tui.tui.table.staging import HIGHLIGHT_SECONDS, Banner, Highlight, Staging
from casino_tui.words import betting as words
from casino_tui.words.tables import table_name

AMOUNT_KEY = Binding(
    "amount", "amount", "Add to bet", key_display="0-9", tooltip="Add to the bet: type an amount, then Enter."
)

AnyTable: TypeAlias = "TableScreen[Any, Any, Any]"
TableT = TypeVar("TableT", bound=AnyTable)


class Panel(VerticalGroup, Generic[TableT], can_focus=True):
    """What a table is being used for: ordinary play, a lesson, the Daily. Each method may be left as it is.

    It lies under the felt, with whatever it composes. It has the focus, so its bindings come before the table's.
    """

    HELP = ""
    """In place of the table's own."""
    table: TableT
    """The screen sets this, before the panel is mounted."""
    autoplay = False
    """Set this while the table plays by itself. Keys then reach their bindings, and do not skip the animation."""

    def heading(self, usual: Heading) -> Heading:
        return usual

    def messages(self, usual: list[Span]) -> list[Span]:
        return usual

    def remarks(self) -> list[Span]:
        """For the table to fit in after its own account of the round."""
        return []

    def highlight(self, usual: Highlight | None) -> Highlight | None:
        """The banner for the last command's result, if it is to have one."""
        return usual

    def pauses(self) -> Sequence[float]:
        """Seconds to wait between a command's events and any banner. The table's `pause` is the pause's index."""
        return ()

    def revealed(self, scene: Scene[Any, Any]) -> Scene[Any, Any]:
        """The scene, less whatever the `pauses` have yet to tell."""
        return scene

    def label(self, action: str) -> str | None:
        """A binding's description, where that changes with the state."""

    def why_not(self, action: str) -> str | None:
        """What to say to one of its keys that is disabled."""

    def show(self) -> None:
        """Bring its widgets up to date. This runs after every input, just before the table does the same."""

    def play(self, command: Any) -> None:
        """The player has made one of the game's commands, or with None has asked for the next round."""
        self.table.apply(command)

    def present(self, events: Sequence[Any]) -> None:
        """The game's events are saved, and about to be shown."""
        self.table.animate_events(events)

    def back(self) -> None:
        self.table.navigate.to_rules(self.table.GAME)

    def sent_away(self, reason: str) -> None:
        """Nobody can cover the minimum."""
        self.back()

    def leaving(self) -> None:
        self.table.sitting.leave()


class TableScreen(CasinoScreen, Generic[ViewT, CommandT, EventT]):
    """Commands are saved by the sitting, and then their events are animated."""

    GAME: ClassVar[AnyGame]
    AUTO_FOCUS = "Panel"
    HELD = Held.ONCE

    staging: Staging[ViewT, EventT]
    scene: var[Scene[ViewT, EventT] | None] = var(None)

    def __init__(self, sitting: Sitting[Any, ViewT, CommandT, EventT], panel: Panel[Any], id: str | None = None):
        super().__init__(id=id)
        self.sitting, self.panel = sitting, panel
        panel.table = self
        self.key_owners.append(panel)
        self.results = defaultdict[str, Results](Results)
        """Each player's results since sitting down, but for one that is still on the felt."""
        self.last_highlight: Highlight | None = None
        """What the last command brought, if it was out of the ordinary."""
        opening = Scene(sitting.view, tuple(sitting.opening))
        self._animation = Animation(self, opening, self._next_frame)
        self._banner = Banner()
        self._table_name = cache(table_name)  # It can read a file, which a key must not.
        self._nets: Mapping[str, Money] = {}
        """What each player won or lost by the last command. It joins `results` at the next."""

    # What each game's table fills in

    def felt_widgets(self) -> ComposeResult:
        raise NotImplementedError

    def usual_heading(self) -> Heading:
        raise NotImplementedError

    def usual_messages(self) -> list[Span]:
        raise NotImplementedError

    def bet_question(self) -> tuple[str, Sequence[Shortcut]] | None:
        """What the bet prompt asks and offers, or None while nothing can be bet."""
        raise NotImplementedError

    def add_to_bet(self, amount: Money) -> None:
        raise NotImplementedError

    # What it and its panel call

    @property
    def shown(self) -> Scene[ViewT, EventT]:
        return self.panel.revealed(self._animation.scene)

    @property
    def view(self) -> ViewT:
        """As it is shown. `sitting.view` is ahead of it during an animation."""
        return self.shown.view

    @property
    def pause(self) -> int | None:
        """Which of the panel's `pauses` is passing, if any."""
        return self._animation.pause

    @property
    def pace(self) -> float:
        """What the player's speed makes of one second."""
        return PACES.get(self.casino.preferences.speed, 1)

    @property
    def table_name(self) -> str:
        return self._table_name(self.view.rules)

    @property
    def worths(self) -> Mapping[str, Money]:
        return self.staging.worths(self.view)

    @property
    def broke(self) -> bool:
        """A round is over, and nobody here can cover the next."""
        return self.view.phase in (Phase.SETTLED, Phase.LEFT) and max(self.worths.values()) < self.view.rules.min_bet

    @property
    def may_bet(self) -> bool:
        """The player chooses the bets: they can be put down and taken back."""
        return self.sitting.offers("bet") and self.sitting.offers("clear")

    @property
    def cheer(self) -> str:
        """What a happy result's sentence starts with."""
        return f"{self.last_highlight.title}! " if self.last_highlight and self.last_highlight.happy else ""

    @property
    def typed_bet(self) -> str | None:
        """What is in the bet prompt, while that is open."""
        return self.prompt.text if self.prompt and self.prompt.answers_to(self._bet_typed) else None

    def net_so_far(self, name: str) -> Span | None:
        """For the heading, once it says more than the result on the felt does."""
        earlier, latest = self.results[name], 0 if self.shown.moving else self._nets.get(name, 0)
        return net_span(earlier.net + latest) if earlier.recent else None

    def play(self, command: CommandT) -> None:
        """A command goes: `play`, the panel's `play`, `apply`, `present`, the panel's `present`, `animate_events`."""
        self.panel.play(command)

    def apply(self, command: CommandT | None) -> Sequence[EventT]:
        events = self.sitting.do(command) if command else self.sitting.again()
        self.present(events)
        return events

    def present(self, events: Sequence[EventT]) -> None:
        """Show what a command led to."""
        if self.sitting.view.phase is Phase.LEFT and not self.staging.nets(events):
            self.panel.sent_away(why_sent_away(events))
        else:
            self.panel.present(events)

    def animate_events(self, events: Sequence[EventT]) -> None:
        view, staging, pace = self.sitting.view, self.staging, self.pace
        for name, net in self._nets.items():
            self.results[name] = self.results[name].after(net)
        self._nets = nets = staging.nets(events)
        self.last_highlight = self.panel.highlight(staging.highlight_of(view, events))
        banner = pace * HIGHLIGHT_SECONDS if self.last_highlight else 0
        pauses = [pace * length for length in self.panel.pauses()]
        self._animation.start(view, events, lambda event: pace * staging.seconds(event, events), banner, pauses)
        if nets:
            self.keyboard.guard()

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "amount":
            return self.may_bet and disabled_unless(self.bet_question())
        if action == "again":
            return self.view.phase is Phase.SETTLED and not self.sitting.objection(None)
        return True

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        if own := self.panel.label(action):
            return own
        return "Leave the table" if action == "again" and self.broke else None

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return self.panel.why_not(action)

    def unbound_key(self, event: events.Key) -> None:
        if char := start_of_number(event):
            self.action_amount(char)

    def on_paste(self, event: events.Paste) -> None:
        if not self.prompt:
            self.action_amount(event.text)

    def action_amount(self, text: str = "") -> None:
        if self.may_bet and (asked := self.bet_question()):
            question, shortcuts = asked
            self.ask(question, self._bet_typed, text, "Add", shortcuts)
        elif self.may_bet:
            self.say(words.NO_MORE_BETS, "soft")

    def action_again(self) -> None:
        self.panel.play(None)

    def action_back(self) -> None:
        self.panel.back()

    # What every screen is asked

    def body(self) -> ComposeResult:
        yield from self.felt_widgets()
        yield self.panel
        yield self._banner

    def help_text(self) -> str:
        return self.panel.HELP or self.HELP

    def heading(self) -> Heading:
        return self.panel.heading(self.usual_heading())

    def messages(self) -> list[Span]:
        return self.panel.messages(self.usual_messages())

    def show(self) -> None:
        self.panel.show()
        self.scene, flash = self.shown, self._animation.flash
        self._banner.state = (self.last_highlight, flash) if flash is not None else None
        self._banner.display = flash is not None

    @property
    def animating(self) -> bool:
        return self._animation.running and not self.panel.autoplay

    def skip_animation(self) -> None:
        if self._nets:
            self.keyboard.guard()
        self._animation.finish()

    def key_is_waiting(self) -> None:
        self.say("No more bets.", "soft")

    def leaving(self) -> None:
        self._animation.finish()
        self.panel.leaving()

    def _next_frame(self) -> None:
        self.act(self._animation.advance)

    def _bet_typed(self, typed: str) -> None:
        if typed.strip():
            self.add_to_bet(parse_amount(typed))
