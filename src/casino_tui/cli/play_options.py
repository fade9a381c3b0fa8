"""The options for playing, which the full-screen app and line mode share."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, fields, replace
from typing import Self

import click

from casino_tui.blackjack import shoe
from casino_tui.blackjack.cards import parse_cards
from casino_tui.blackjack.rules import MAX_SEATS
from casino_tui.casino.casino import Casino
from casino_tui.casino.games import BLACKJACK, FIRST_TABLE, GAMES, AnyGame
from casino_tui.casino.preferences import SPEEDS
from casino_tui.casino.tables import TableRequest
from casino_tui.chance import Chance
from casino_tui.cli.dice import DICE
from casino_tui.cli.options import AMOUNT, NAME, Parsed, rules_option, set_option, table_option
from casino_tui.cli.progress import back_up_on_leaving, progress_bar
from casino_tui.craps.rolls import Rolls
from casino_tui.errors import Refused
from casino_tui.folders import data_folder
from casino_tui.money import Money
from casino_tui.names import name_key

_OPTIONS = (
    click.option("--player", "players", type=NAME, multiple=True, help="Who plays. Repeat it for up to five."),
    click.option("--balance", type=AMOUNT, help="The balance to enter with, for each player."),
    table_option(f"the one last played, or {FIRST_TABLE}"),
    rules_option,
    set_option,
    click.option("--speed", type=click.Choice(SPEEDS, case_sensitive=False), help="How fast cards and dice move."),
    click.option("--ascii", is_flag=True, help="Draw with ASCII only."),
    click.option("--practice", is_flag=True, help="Read and save nothing."),
    click.option("--seed", type=int, help="Repeatable cards and dice. Implies --practice."),
    click.option(
        "--cards", type=Parsed("cards", parse_cards), help='The first cards: "A 9 KH 10". Implies --practice.'
    ),
    click.option("--dice", type=DICE, help='The first rolls: "34 66", or a file. Implies --practice.'),
)


def playing_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True, slots=True)
class PlayOptions:
    players: tuple[str, ...] = ()
    balance: Money | None = None
    table: str | None = None
    changes: tuple[tuple[str, str], ...] = ()
    speed: str | None = None
    ascii: bool = False
    practice: bool = False
    seed: int | None = None
    cards: tuple[str, ...] | None = None
    dice: Rolls | None = None
    rule_string: str | None = None

    @classmethod
    def typed(cls) -> Self:
        """Those of the command that is running."""
        params = click.get_current_context().params
        return cls(**{each.name: params[each.name] for each in fields(cls)})

    def given(self, option: str | None) -> bool:
        return getattr(self, option or "", None) != getattr(PlayOptions(), option or "", None)

    def names(self, casino: Casino) -> tuple[str, ...]:
        return self.players or (casino.party.usual_name(),)

    @contextmanager
    def casino(self, game: "AnyGame | None" = None) -> Iterator[Casino]:
        """The casino as these options ask for it, with nobody inside yet."""
        self._check_players()
        games = [game] if game else list(GAMES.values())
        chance = self._chance()
        with closing(Casino(None if self.practice or chance else data_folder(), chance, progress_bar)) as casino:
            casino.tables.ask_for(
                games, self.names(casino)[0], TableRequest(self.table, self.rule_string, self.changes)
            )
            asked = {"speed": self.speed, "ascii": self.ascii}
            casino.prefer_for_this_visit(**{key: value for key, value in asked.items() if value})
            if chance and self.cards:
                rules = casino.tables.rules(BLACKJACK, casino.tables.first(BLACKJACK))
                shoe.shuffled(rules.decks, chance, deck=rules.deck_cards)  # Can it hold them?
            try:
                yield casino
            finally:
                back_up_on_leaving(casino.database)

    def _chance(self) -> Chance | None:
        if (self.seed, self.cards, self.dice) == (None, None, None):
            return None
        chance = Chance.fresh() if self.seed is None else Chance.seeded(self.seed)
        return replace(chance, cards=self.cards or (), dice=self.dice.dice if self.dice else ())

    def _check_players(self) -> None:
        keys = [name_key(name) for name in self.players]
        if twice := next((name for name in self.players if keys.count(name_key(name)) > 1), None):
            raise Refused(f"{twice} is named twice, and a player has one seat.")
        if len(keys) > MAX_SEATS:
            raise Refused(f"That is {len(keys)} players, and the table seats {MAX_SEATS} at most.")
