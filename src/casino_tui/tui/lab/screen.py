"""The Lab: setting up a question about a strategy."""

from contextlib import suppress
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import var

from casino_tui.casino.games import GAMES
from casino_tui.errors import Refused
from casino_tui.lab.craps.files import own_folder
from casino_tui.lab.experiment import Experiment
from casino_tui.lab.games import Strategy, game_of
from casino_tui.settings import TableRules
from casino_tui.tui.art.canvas import Span, first_fit
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.drawing import Picture
from casino_tui.tui.common.lists import step_keys
from casino_tui.tui.common.screen import CasinoScreen
from casino_tui.tui.keyboard import Held
from casino_tui.tui.lab.answer_screen import LabAnswerScreen, watch
from casino_tui.tui.lab.bankroll_screen import BankrollScreen
from casino_tui.tui.lab.form import Form, first_form, has_fast_path, rows
from casino_tui.tui.lab.form_list import FormList, FormRow
from casino_tui.tui.lab.games import IN_LAB
from casino_tui.tui.lab.pictures import QuestionBanner, draw_about, draw_question
from casino_tui.tui.lab.strategies import StrategyList
from casino_tui.words.lab import answers as lab
from casino_tui.words.tables import table_name


class LabScreen(CasinoScreen):
    HELP = (
        "The Lab plays a strategy a great many times, to show what it does to a balance. None of your coconuts are "
        "at stake. Tick several strategies to see them side by side: at craps they meet the same dice."
    )
    BINDINGS = [
        Binding("enter", "run", "Run", priority=True),
        *step_keys("Change", "Change the row. Or type a value for it."),
        Binding(
            "tab,shift+tab", "switch", "Compare", key_display="Tab", tooltip="To the list of strategies, and back."
        ),
        Binding("w", "watch", "Watch", tooltip="Watch the craps system on the felt, with practice coconuts."),
        Binding("b", "bankroll", "Bankroll", tooltip="Blackjack: what counting wins, and the bankroll that it takes."),
        Binding("o", "open", "File", tooltip="Open a craps strategy file. Files are read again for each run."),
        Binding("e", "edit", "Rules", show=False, tooltip="Edit the table's rules. They hold at the real table too."),
    ]
    HELD_ACTIONS = {"run": Held.ONCE}
    AUTO_FOCUS = "ValueList"

    banner: var[QuestionBanner | None] = var(None)
    about: var[tuple[str, str, str] | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._tables = {game: IN_LAB[game.name].first_table(self.casino) for game in GAMES.values()}
        self._values = FormList(replace(first_form(), ramp=self.casino.preferences.ramp), self._rows, share=0.7)
        self._strategies = StrategyList(self.casino, self._form.game.name)

    def body(self) -> ComposeResult:
        yield Picture(draw_question).data_bind(state=LabScreen.banner)
        about = Picture(draw_about, classes="wide-only").data_bind(state=LabScreen.about)
        yield Horizontal(self._values, self._strategies, about, id="lab-lists")

    def heading(self) -> Heading:
        return self.lead_heading("Lab", "What would happen?")

    def show(self) -> None:
        game, strategies = self._form.game, self._strategies
        strategies.list_game(game.name)
        if not self._comparing:
            strategies.point_at_first_ticked()
        try:
            experiment = self._experiment()
            self.banner = QuestionBanner(game.name, lab.wondering(experiment), lab.question(experiment))
        except Refused as refusal:
            self.banner = QuestionBanner(game.name, str(refusal), refused=True)
        self._values.show_form("The question")
        name, found = strategies.pointed_at
        self.about = (name, strategies.about, self._reading(found))

    def messages(self) -> list[Span]:
        if self._comparing or self._values.row.key == "strategy":
            about = self._strategies.about
            return self.fitting([Span(about)], [Span(f"{about.partition('. ')[0]}.")], [])
        if self._values.row.key == "game":
            hint = self._values.row.about if has_fast_path() else lab.SLOW_HINT
            return [Span("Press Enter for the answer.", "gold bold"), Span(hint, "soft")]
        return self.fitting([Span(self._values.row.about)], [])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("open", "watch", "bankroll") and action not in IN_LAB[self._form.game.name].actions:
            return None if action == "bankroll" else False
        return action != "step" or not self._comparing

    def why_not(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "The bankroll page is for counting cards: change the game to blackjack."

    def label(self, action: str, parameters: tuple[object, ...]) -> str | None:
        return "Back" if action == "switch" and self._comparing else None

    def unbound_key(self, event: events.Key) -> None:
        if not self._comparing:
            self._values.begin_typing(self, event)

    def on_screen_resume(self) -> None:
        self._strategies.read_again()

    def action_step(self, step: int) -> None:
        game = self._form.game
        if self._values.row.key == "table":
            self._tables[game] = next_in_cycle(self.casino.tables.of(game), self._rules.name, step)
        elif self._values.row.key == "strategy":
            self._strategies.tick_only_next(step)
        else:
            self._values.step(step)

    def action_switch(self) -> None:
        self.set_focus(self._values if self._comparing else self._strategies)

    def action_open(self) -> None:
        self.set_focus(self._values)
        hints = (f"Files in {place} are always listed." for place in (own_folder(), "your strategies folder"))
        hint = first_fit(self.size.width - 2, *hints)
        self.ask("Path of a TOML file:", self._strategies.open, label="Open", hint=hint)

    def action_watch(self) -> None:
        self._strategies.read_again()
        _, found = self._strategies.pointed_at
        if isinstance(found, Refused):
            raise Refused(str(found))
        watch(self, found, self._rules, None if self._form.long_run else self._form.balance)

    def action_bankroll(self) -> None:
        self.app.push_screen(BankrollScreen(self._rules.name))

    def action_edit(self) -> None:
        self.navigate.open_editor(self._form.game, self._rules.name)

    def action_run(self) -> None:
        self._strategies.read_again()
        try:
            experiment = self._experiment()
        except Refused:
            raise Refused("That cannot be run yet: the reason is at the top.") from None
        self.app.push_screen(LabAnswerScreen(experiment))

    @property
    def _comparing(self) -> bool:
        return self.focused is self._strategies

    @property
    def _rules(self) -> TableRules:
        return self.casino.tables.rules(self._form.game, self._tables[self._form.game])

    @property
    def _form(self) -> Form:
        return self._values.form

    def _rows(self, form: Form) -> list[FormRow]:
        table = table_name(self._rules).replace(" table", "")
        return rows(form, game_of(self._rules).play, table, self._strategies.summary, self._strategies.follows_ramp)

    def _experiment(self) -> Experiment:
        return self._form.experiment(self._rules, self._strategies.chosen())

    def _reading(self, found: Strategy | Refused) -> str:
        """Nothing for a file that cannot be read, or whose bets this table does not take."""
        with suppress(Refused):
            if not isinstance(found, Refused):
                return "".join(IN_LAB[self._form.game.name].notes(found, self._rules, 0)[:1])
        return ""
