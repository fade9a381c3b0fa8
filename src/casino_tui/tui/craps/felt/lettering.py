"""What is printed on each spot of the felt."""

from functools import lru_cache
from typing import NamedTuple

from casino_tui.chance import Dice
from casino_tui.craps.bets import BETS, FIRE_PAYS, POINTS, Bet, Family
from casino_tui.craps.payout import pays
from casino_tui.craps.rules import Rules
from casino_tui.tui.craps.felt.cursor import JUMPS
from casino_tui.tui.craps.felt.layout import HOPS, HOPS_TAB, Layout
from casino_tui.words.craps.rules import odds_limit
from casino_tui.words.craps.spots import to_one

_NAMES = {
    "pass": ("P A S S   L I N E", "PASS LINE"),
    "dont-pass": ("DON'T PASS BAR 12", "DON'T PASS"),
    "come": ("C O M E", "COME"),
    "dont-come": ("DON'T COME",),
    "pass-odds": ("ODDS",),
    "dont-pass-odds": ("ODDS",),
    "field": ("FIELD  2  3  4  9  10  11  12", "FIELD  2 3 4 9 10 11 12", "FIELD"),
    "any-seven": ("ANY SEVEN", "ANY 7"),
    "any-craps": ("ANY CRAPS", "CRAPS"),
    "two": ("TWO",),
    "three": ("THREE",),
    "eleven": ("ELEVEN", "YO 11"),
    "twelve": ("TWELVE",),
    "horn": ("HORN",),
    "world": ("WORLD",),
    "c-and-e": ("C & E",),
}
_BANNERS = {"pass": "PASS LINE", "dont-pass": "DON'T PASS", "come": "COME"}
_INKS = {"pass": "gold bold", "come": "lose bold", "field": "gold bold", "any-seven": "lose bold", "fire": "lose bold"}
_IN_A_BOX = {"come": ("come",), "come-odds": ("odds",), "dont-come": ("don't", "DC"), "dont-come-odds": ("odds",)}
"""The rows that bets travel to, as they are printed."""
_KEYS = {spots[0]: letter for letter, spots in JUMPS.items()} | {HOPS_TAB: "j"}


class Lettering(NamedTuple):
    names: tuple[str, ...]
    """The longest first."""
    note: str = ""
    ink: str = "text bold"
    banner: str = ""
    """For large letters, where they fit."""
    dice: Dice | None = None
    numbers: tuple[int, ...] = ()
    """Those that a side bet has to collect."""
    key: str = ""
    centred: bool = False


@lru_cache(maxsize=8)
def letterings(rules: Rules, layout: Layout) -> dict[str, Lettering]:
    return {
        name: Lettering((), key=_KEYS.get(name, "")) if name in layout.unlettered else _printed(rules, name)
        for name in layout.spots
    }


def _printed(rules: Rules, name: str) -> Lettering:
    plain = Lettering(("HOPS ›", "HOPS")) if name == HOPS_TAB else _lettering(rules, BETS[name])
    return plain._replace(
        names=_NAMES.get(name, plain.names),
        ink=_INKS.get(name, plain.ink),
        banner=_BANNERS.get(name, ""),
        key="" if name in HOPS else _KEYS.get(name, ""),
    )


def _lettering(rules: Rules, bet: Bet) -> Lettering:
    price, number = to_one(pays(bet, None)), bet.number
    match bet.family:
        case Family.HARD if number:
            names = (f"HARD {number}", f"HARD{number}", f"H{number}")
            return Lettering(names, price, dice=(number // 2, number // 2))
        case Family.BIG:
            return Lettering((f"BIG {number}",), price, "lose bold")
        case Family.HOP if bet.throw:
            return Lettering(("{}-{}".format(*bet.throw),), "·", centred=True)
        case Family.FIRE:
            return Lettering(("FIRE",), f"up to {max(FIRE_PAYS.values())} to 1", numbers=POINTS)
        case Family.BONUS:
            numbers = () if bet.name == "all" else tuple(sorted(bet.needs))
            return Lettering((bet.name.upper(),), price, "gold bold", numbers=numbers)
        case Family.FIELD:
            return Lettering((), "2 and 12 pay double" if rules.field_12 == 2 else "2 pays double · 12 pays triple")
        case Family.PROP:
            ratios = {ratio for _, ratio in bet.totals}
            totals = " ".join(str(total) for total, _ in bet.totals)
            return Lettering((), to_one(ratios.pop()) if len(ratios) == 1 else totals)
    if number:
        row = bet.name.rpartition("-")[0]
        if bet.family is Family.PLACE:
            return Lettering(("PLACE",), price, "text", centred=True)
        return Lettering(_IN_A_BOX.get(row, (row,)), ink="soft", centred=True)
    return Lettering((), {"pass-odds": odds_limit(rules), "dont-come": "bar 12"}.get(bet.name, ""))
