"""The Tour's tables, bosses, levels and goals. `benchmarks.tour` shows how hard they come out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from casino_tui.blackjack import charms as hand_charms
from casino_tui.blackjack import rules as blackjack
from casino_tui.charm import Charm, key_of
from casino_tui.craps import charms as roll_charms
from casino_tui.craps import rules as craps
from casino_tui.craps.bets import BOX_NUMBERS, HARDWAYS
from casino_tui.money import COCONUT, Money

STOPS = 7
FIRST_PURSE: Money = 200 * COCONUT
LEAST_BET: Money = 10 * COCONUT
MOST_BET: Money = 15 * COCONUT
BLACKJACK, CRAPS = hand_charms.HandCharm.game, roll_charms.RollCharm.game
CHARMS: dict[str, Charm] = {charm.key: charm for charm in (*hand_charms.CHARMS, *roll_charms.CHARMS)}
RISES = {BLACKJACK: (40, 110, 320, 560, 600), CRAPS: (40, 90, 270, 400, 380)}
"""How far the goal moves on, in coconuts, at a game's first table, its second, and so on."""
LEAST_RISE: Money = 30 * COCONUT
"""More than one plain win, so that a new charm is felt."""

_TWISTS: dict[str, Charm] = {twist.key: twist for twist in (*hand_charms.TWISTS, *roll_charms.TWISTS)}
_CARDS = replace(
    blackjack.STRIP, min_bet=LEAST_BET, max_bet=MOST_BET, insurance=False, surrender=False, side_bets=False
)
_DICE = replace(craps.STRIP, min_bet=LEAST_BET, max_bet=MOST_BET, odds="1")
_HARDWAYS = frozenset(f"hard-{number}" for number in HARDWAYS)
_BETS = _HARDWAYS | {"pass", "pass-odds", "field", "any-seven", *(f"place-{number}" for number in BOX_NUMBERS)}
"""With a longer shot than these, one lucky roll would do the work of all the charms."""


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    name: str
    twist: str
    rules: blackjack.Rules | craps.Rules
    rounds: int
    """Hands, or rolls."""
    open_bets: frozenset[str] = _BETS
    felt_limit: Money = 2 * MOST_BET
    """The most that may be on a craps table at once."""
    takes_a_charm: bool = False
    steepness: float = 1
    """A boss that takes more away asks for less."""

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def game(self) -> str:
        return BLACKJACK if isinstance(self.rules, blackjack.Rules) else CRAPS

    @property
    def boss(self) -> bool:
        return self in BOSSES

    def working(self, held: Sequence[Charm]) -> tuple[Charm, ...]:
        """Those that count here, in the order in which they pay."""
        mine = [charm for charm in held if charm.game == self.game]
        kept = mine[1:] if self.takes_a_charm else mine
        return tuple(charm for charm in CHARMS.values() if charm in kept)

    def rules_with(self, held: Sequence[Charm]) -> blackjack.Rules | craps.Rules:
        twist = (self.key,) if self.key in _TWISTS else ()
        return replace(self.rules, name=self.key, charms=(*twist, *(charm.key for charm in self.working(held))))


def _cards(**settings: str) -> blackjack.Rules:
    return _CARDS.changed(settings)


def _paying(key: str, rules: blackjack.Rules | craps.Rules, rounds: int) -> Place:
    """One whose twist changes a pay, and so is among its game's `TWISTS`."""
    return Place(_TWISTS[key].name, _TWISTS[key].line, rules, rounds)


_FREE = _cards(free_doubles="true", free_splits="true")
_STANDS_ON_16 = _cards(dealer="s16", blackjack_pays="2:1")
PLAIN = {BLACKJACK: Place("Plain", "", _CARDS, 20), CRAPS: Place("Plain", "", _DICE, 30)}
"""What charms and twists are weighed at."""
TABLES = (
    Place("Tiki Bar", "A double adds up to two bets, and you play on.", _cards(double="raise"), 13),
    Place("Lighthouse", "You may double after a hit.", _cards(double_any_cards="true"), 20),
    Place("Lagoon", "Doubles on 9 to 11 are free, and so are most splits.", _FREE, 22),
    _paying("shipwreck", _cards(deck="spanish"), 20),
    Place("Palm Palace", "The dealer stands on 16, and a blackjack pays 2 to 1.", _STANDS_ON_16, 23),
    Place("Night Market", "Bets go up to 20, but it shuts early.", _cards(max_bet="20"), 17),
    Place("Sandbar", "It stays open late, but a blackjack pays even money.", _cards(blackjack_pays="1:1"), 25),
    _paying("waterfall", _CARDS, 20),
    Place("Beach Hut", "It stays open late, but has no hardways.", _DICE, 38, open_bets=_BETS - _HARDWAYS),
    _paying("harbour", _DICE, 30),
    _paying("volcano", replace(_DICE, crapless=True), 30),
    _paying("fish-market", _DICE, 30),
    Place("Coral Reef", "Your bets may total 45, but it shuts early.", _DICE, 26, felt_limit=3 * MOST_BET),
    _paying("ferry", _DICE, 30),
)
BOSSES = (
    _paying("kraken", _CARDS, 20),
    Place("Pirate Queen", "Takes your first blackjack charm.", _CARDS, 20, takes_a_charm=True),
    Place("Typhoon", "Takes your doubles, except on 10 or 11.", _cards(double_on="10-11"), 20, steepness=0.9),
    Place("Crocodile", "Takes the field away.", _DICE, 30, open_bets=_BETS - {"field"}, steepness=0.9),
    Place("Smuggler", "Takes your first craps charm.", _DICE, 30, takes_a_charm=True),
)
PLACES = {place.key: place for place in (*TABLES, *BOSSES)}
"""A code's tour follows from the order of these and of the charms."""


class Level(NamedTuple):
    line: str
    """What it adds to the level before."""
    steepness: float = 1
    share_of_rounds: float = 1
    boss_steepness: float = 1


LEVELS = (
    Level("Fair weather."),
    Level("The goals are steeper.", 1.1),
    Level("Every table shuts sooner.", 1.1, 0.85),
    Level("The boss asks for more.", 1.1, 0.85, 1.4),
    Level("The goals are steeper still.", 1.2, 0.85, 1.4),
)


def rises(route: Sequence[str], boss: Place, level: Level) -> list[Money]:
    """How far the goal moves on at each stop, to the nearest ten coconuts."""
    plain = [RISES[game][route[:stop].count(game)] * level.steepness for stop, game in enumerate(route)]
    plain[-1] *= boss.steepness * level.boss_steepness
    return [round(rise / 10) * 10 * COCONUT for rise in plain]
