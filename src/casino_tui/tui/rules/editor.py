"""Changing a table's settings."""

import re
from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from casino_tui.casino.games import AnyGame
from casino_tui.errors import Refused
from casino_tui.settings import Setting, TableRules
from casino_tui.tui.art.canvas import Span
from casino_tui.tui.common.bars import Heading
from casino_tui.tui.common.bindings import next_in_cycle
from casino_tui.tui.common.dialog import Dialog
from casino_tui.tui.common.lists import Item, ValueList, step_keys
from casino_tui.tui.common.prompt import start_of_number
from casino_tui.tui.common.text import TextPage
from casino_tui.tui.rules.edge import EdgeLine
from casino_tui.words.games import words_for
from casino_tui.words.tables import summary, table_name

_CHANGED = "changed"


def _in_the_lists_words(refusal: str, rules: TableRules) -> str:
    """A refusal names settings as files and flags do: double=one-card for "Double: for one card"."""
    settings = {each.key: each for each in rules.SETTINGS}

    def reworded(found: re.Match[str]) -> str:
        key, _, value = found[0].partition("=")
        if key not in settings:
            return found[0]
        return f'"{settings[key].label}: {settings[key].spoken(value)}"' if value else settings[key].label

    return re.sub(r"^\w+|\w+=[\w-]+|\b(?:min|max)_bet", reworded, refusal)


class TableEditorScreen(Dialog):
    HELP = "Changes are saved as you make them, and hold from the next round. The edge follows each one."
    BINDINGS = [
        *step_keys("Change", "Change the chosen setting."),
        Binding("enter", "done", "Done", priority=True, tooltip="Go back, keeping the changes."),
        Binding("s", "save", "Save as", tooltip="Keep these rules as a table of your own, under a name."),
        Binding("r", "rule_string", "Shorthand", tooltip="Type the whole game as players write it: 6D H17 DAS LS."),
        Binding("x", "reset", "Reset", tooltip="Undo every change to this table."),
        Binding("t", "type", "Type", tooltip="Type the setting's value. A digit starts that too."),
    ]

    def __init__(self, game: AnyGame, table: str, saved_as: Callable[[str], object] | None = None) -> None:
        """`saved_as` is told the name of a table that is saved here."""
        super().__init__()
        self._game = game
        self._table = table
        self._saved_as = saved_as
        self._edge = EdgeLine(self)
        self._rules = self.casino.tables.rules(game, table)
        self._usual = self.casino.tables.of(game).get(table, self._rules)
        self._list = ValueList()
        self._page = TextPage("wide-only tall-only", can_focus=False)

    @property
    def _setting(self) -> Setting:
        return next(each for each in self._rules.SETTINGS if each.key == self._list.chosen)

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self._list, classes="centred"), self._page)

    def heading(self) -> Heading:
        return self.lead_heading(self._game.title, "Edit rules")

    def show(self) -> None:
        rules = self._rules = self.casino.tables.rules(self._game, self._table)
        now, changed = rules.settings(), rules.differences(self._usual)
        blank = " " * len(_CHANGED)
        items = [
            Item(
                each.key,
                each.label,
                each.spoken(now[each.key]),
                _CHANGED if each.key in changed else blank,
                "Unusual rules" if each.unusual else "",
            )
            for each in rules.SETTINGS
        ]
        self._list.set_items(table_name(rules), items)
        self._page.set_sections(words_for(rules).rules_page(rules))

    def messages(self) -> list[Span]:
        about = Span(self._setting.about)
        return self.fitting([about, Span(self._edge.sentence(self._rules), "gold bold")], [about])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rule_string" or bool(self._rules.rule_string)

    def on_paste(self, event: events.Paste) -> None:
        self.action_type(event.text)

    def unbound_key(self, event: events.Key) -> None:
        if char := start_of_number(event, signs="$."):
            self.action_type(char)

    def action_type(self, text: str = "") -> None:
        self.ask(f"{self._setting.label}:", self._take_typed, text, "Set")

    def action_step(self, step: int) -> None:
        steps, now = list(self._setting.steps), self._rules.settings()[self._setting.key]
        if now not in steps:
            # A typed value goes among the steps, by size.
            steps = sorted([*steps, now], key=lambda text: float(text.replace(",", "").replace("3-4-5", "4")))
        self._set(next_in_cycle(steps, now, step))

    def action_rule_string(self) -> None:
        self.ask("The game:", self._take_rule_string, label="Set", hint=f"Like {self._rules.rule_string}.")

    def action_save(self) -> None:
        own = self._table if self.casino.tables.owns(self._table) else ""
        lasts = "In practice it lasts for this visit." if self.casino.practice else "It joins the list of tables."
        self.ask("The table's name:", self._save, own, "Save", hint=lasts)

    def action_reset(self) -> None:
        self.casino.tables.edit(self._usual)

    def _save(self, name: str) -> None:
        self._table = self.casino.tables.save(self._game, self._rules, name)
        self._usual = self.casino.tables.rules(self._game, self._table)
        self.say(f"Saved as the {self._table} table.", "win bold")
        if self._saved_as:
            self._saved_as(self._table)

    def _take_typed(self, text: str) -> None:
        """A rule string starts with a digit too."""
        try:
            self._set(text)
        except Refused:
            if not self._rules.starts_a_rule_string(text):
                raise
            self._take_rule_string(text)

    def _take_rule_string(self, text: str) -> None:
        if text.strip():
            rules = self._rules.changed(self._rules.read_rule_string(text))
            self.casino.tables.edit(rules)
            self.said = self.fitting([Span(summary(rules))], [Span(f"The game is {rules.rule_string}.")])[0]

    def _set(self, text: str) -> None:
        try:
            rules = self._rules.changed({self._setting.key: text})
        except Refused as refusal:
            raise Refused(_in_the_lists_words(str(refusal), self._rules)) from None
        self.casino.tables.edit(rules)
