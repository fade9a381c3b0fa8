"""What is printed on each spot of the felt."""

from functools import lru_cache
from typing import NamedTuple

from casino_tui.chance import Dice
from casino_tui.craps.bets import BETS, BOX_NUMBERS, FIRE_PAYS, Bet, Family
from casino_tui.craps.payout import pays
from casino_tui.craps.rules import Rules
from casino_tui.tui.craps.felt.center import DRAWERS, HORN_HIGHS
from casino_tui.tui.craps.felt.regions import Layout
from casino_tui.words.craps.rules import odds_limit
from casino_tui.words.craps.spots import field_extras, to_one

_NAMES = {
    "pass": ("P A S S   L I N E", "PASS LINE"),
    "dont-pass": ("DON'T PASS BAR 12", "DON'T PASS"),
    "come": ("C O M E", "COME"),
    "dont-come": ("DON'T COME",),
    "field": ("FIELD wins on 2 3 4 9 10 11 12", "FIELD wins on 2-4, 9-12", "FIELD 2-4 9-12", "FIELD"),
    "any-seven": ("ANY SEVEN", "ANY 7", "7"),
    "any-craps": ("ANY CRAPS", "CRAPS", "CR"),
    "two": ("TWO", "2"),
    "three": ("THREE", "3"),
    "eleven": ("ELEVEN", "11"),
    "twelve": ("TWELVE", "12"),
    "horn": ("HORN",),
    "world": ("WORLD", "WLD"),
    "c-and-e": ("C & E", "C&E"),
    "hi-lo": ("HI-LO", "H-L"),
    "horn-high": ("HORN HIGH ›", "HORN HI ›", "HIGH ›", "HI"),
    "hops": ("HOPS ›", "HOPS"),
} | {f"horn-high-{total}": (f"HIGH {total}", f"HI{total}") for total in (2, 3, 11, 12)}
_BANDS = ("pass", "dont-pass", "come", "field")
_BANNERS = {"pass": "PASS LINE", "dont-pass": "DON'T PASS", "come": "COME"}
_INKS = {"pass": "gold bold", "come": "lose bold", "any-seven": "lose bold", "fire": "lose bold"}
_IN_A_BOX = {"come": ("come", "C"), "dont-come": ("don't", "DC"), "buy": ("buy", "B"), "lay": ("lay", "L")}
_IN_A_BOX |= {"come-odds": ("odds", "O"), "dont-come-odds": ("odds", "O")}


class SpotLettering(NamedTuple):
    names: tuple[str, ...]
    """The longest first."""
    note: str = ""
    ink: str = "text bold"
    banner: str = ""
    """For large letters, where they fit."""
    dice: Dice | None = None
    numbers: tuple[int, ...] = ()
    """Those that a side bet has to collect."""
    centred: bool = False
    hidden: bool = False
    """The name shows only under chips or the cursor."""
    ground: str = "felt"
    dim: bool = False

    @property
    def note_ink(self) -> str:
        return "line" if self.dim else "soft"

    def dimmed(self) -> "SpotLettering":
        return self._replace(ink="line", dice=None, ground="felt", dim=True)


@lru_cache(maxsize=8)
def letterings(rules: Rules, layout: Layout) -> dict[str, SpotLettering]:
    return {name: _printed(rules, layout, name) for name in layout.spots}


def _printed(rules: Rules, layout: Layout, name: str) -> SpotLettering:
    plain = SpotLettering((), ink="soft") if name in DRAWERS else _lettering(rules, BETS[name])
    if name in layout.unlettered and BETS[name].family is Family.PLACE:
        plain = plain._replace(names=("place", ""), ink="soft")
    elif name in layout.unlettered:
        plain = plain._replace(hidden=True)
    names = _NAMES.get(name, plain.names)
    if rules.charms:  # They change what wins and what it pays, so neither is printed.
        plain, names = plain._replace(note=""), names[-1:] if name == "field" else names
    return plain._replace(
        names=names,
        ink=_INKS.get(name, plain.ink),
        banner=_BANNERS.get(name, ""),
        centred=plain.centred or name in _BANDS,
        ground="panel" if name in layout.shaded else "felt",
    )


def _lettering(rules: Rules, bet: Bet) -> SpotLettering:
    price, number = to_one(pays(bet, None)), bet.number
    match bet.family:
        case Family.HARD if number:
            names = (f"HARD {number}", f"HARD{number}", f"H{number}")
            return SpotLettering(names, price, dice=(number // 2, number // 2))
        case Family.BIG:
            return SpotLettering((f"BIG {number}", f"B{number}"), price, "lose bold")
        case Family.HOP if bet.throw:
            return SpotLettering(("{}-{}".format(*bet.throw),), "·", centred=True)
        case Family.FIRE:
            return SpotLettering(("FIRE",), f"up to {max(FIRE_PAYS.values())} to 1", numbers=BOX_NUMBERS)
        case Family.BONUS:
            numbers = () if bet.name == "all" else tuple(sorted(bet.needs))
            return SpotLettering((bet.name.upper(),), price, "gold bold", numbers=numbers)
        case Family.FIELD:
            return SpotLettering((), field_extras(rules))
        case Family.PROP:
            ratios = {ratio for _, ratio in bet.totals}
            totals = " ".join(str(total) for total, _ in bet.totals)
            if bet.name in HORN_HIGHS:
                return SpotLettering((), "horn")
            return SpotLettering((), to_one(ratios.pop()) if len(ratios) == 1 and bet.legs == 1 else totals)
    if number:
        row = bet.name.rpartition("-")[0]
        if bet.family is Family.PLACE:
            return SpotLettering(("PLACE", ""), price, "text", centred=True)
        return SpotLettering(_IN_A_BOX[row], ink="soft", centred=True)
    if bet.flat:
        return SpotLettering(
            ("ODDS",), "" if bet.dont else odds_limit(rules).removesuffix(" odds"), "soft", centred=True
        )
    return SpotLettering((), "bar 12" if bet.name == "dont-come" else "")
