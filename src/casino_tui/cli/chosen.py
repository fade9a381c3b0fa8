"""The table that a command was asked about, and the words that name it in the answer."""

from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Generic, cast

import click
from rich.text import Text

from casino_tui.casino import preferences
from casino_tui.casino.games import AnyGame, AnySitting, CasinoGame, RulesT
from casino_tui.casino.tables import TableRequest
from casino_tui.errors import Refused
from casino_tui.folders import data_folder
from casino_tui.settings import TableRules
from casino_tui.store import players
from casino_tui.store.checks import open_to_read
from casino_tui.store.database import FILE_NAME
from casino_tui.words import tables as words


@dataclass(frozen=True, slots=True)
class ChosenTable(Generic[RulesT]):
    rules: RulesT
    place: str
    """To follow a subject: "at the strip table with peek=false"."""
    summary: str
    """The game as it was understood."""
    edits_note: str
    """A sentence, where the player has edited this table in the casino."""
    more_keys: Mapping[str, object] = field(default_factory=dict)
    """For JSON."""

    @property
    def notes(self) -> list[str]:
        """The lines that go under a heading: the game as understood, and any edits that were not applied."""
        return [line for line in (self.summary, self.edits_note) if line]

    def heading(self, subject: str) -> Text:
        return Text.assemble((subject, "bold"), f", {self.place}\n", ("\n".join(self.notes), "dim"))

    def json_keys(self) -> dict[str, object]:
        """What a JSON answer says of the table. The note on edits goes to standard error."""
        if self.edits_note:
            click.echo(self.edits_note, err=True)
        return {"rules": self.summary, **self.more_keys}


def choose_table(game: CasinoGame[RulesT, AnySitting], request: TableRequest) -> ChosenTable[RulesT]:
    """Saved edits are never applied, so that a command means the same on any machine."""
    table, changes = request.resolve([game])[game]
    usual = cast(RulesT, table or game.plain)
    rules = usual.changed(changes)
    place = f"at the {rules.name} table"
    if request.rule_string is not None:
        place = f"at a {usual.changed(usual.read_rule_string(request.rule_string)).rule_string} table"
    if request.changes:
        place += f" with {words.written(rules.spelled_out(dict(request.changes)))}"
    if request.rule_string is not None:
        place += f" (limits as at {rules.name})"
    named = request.rule_string is None or request.table is not None
    return ChosenTable(rules, place, words.summary(rules), edits_note(game, rules) if named else "")


def edits_note(game: AnyGame, rules: TableRules) -> str:
    """About the edits of whoever played last. Trouble with the saved file is no reason to withhold an answer."""
    with suppress(Refused), closing(open_to_read(data_folder() / FILE_NAME)) as database:
        if player := players.last_seen(database):
            edits = preferences.load(database, player.id).edits
            return words.edits_not_applied(rules, edits.get(preferences.edits_key(game.name, rules.name), {}))
    return ""
