"""Craps strategy files: the built-in ones, the player's own, and what their keys mean."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from casino_tui.craps.bets import BETS, TRAVELLED_FROM, Family, When
from casino_tui.craps.names import parse_bet_name
from casino_tui.document import at, one_line, parse_toml, read_text, slug, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.folders import data_folder
from casino_tui.lab.craps.strategy import MAX_BETS, Change, CrapsStrategy, Timing, Wager
from casino_tui.money import COCONUT, parse_amount
from casino_tui.settings import suggestion, switch

BUILT_IN = Path(__file__).with_name("strategies")
MAX_NAME = 24
MAX_ABOUT = 160
MAX_SIZES = 50
MAX_ODDS = 100


def own_folder() -> Path:
    """Files here can be asked for by name, and are listed in the Lab."""
    return data_folder() / "strategies"


def strategy_files() -> dict[str, Path]:
    """By name: the built-in files, then the player's own, which take the place of any with the same name."""
    paths = sorted(BUILT_IN.iterdir())
    with suppress(OSError):
        paths += sorted(filter(Path.is_file, own_folder().iterdir()))
    return {slug(path.stem): path for path in paths if path.suffix.lower() == ".toml" and path.name[0] != "."}


def find_strategy(text: str) -> CrapsStrategy:
    """The strategy with this name, or in the file at this path."""
    known = strategy_files()
    if slug(text) in known:
        return load_strategy(known[slug(text)])
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (Path's own raises for a long name)
        return load_strategy(path)
    raise Refused(f"There is no craps strategy or file {quoted(text)}. {suggestion(slug(text), known)}")


def load_strategy(path: Path) -> CrapsStrategy:
    with at(one_line(path.name, 80) or "The strategy file"):
        text = read_text(path, "strategy", "my-system.toml")
        top = _keyed(
            parse_toml(text, 'Start each bet with [[bet]], then lines like on = "pass".'), ("name", "about", "bet")
        )
        entries = _listed(top.get("bet", []))
        if not entries or not all(isinstance(entry, dict) for entry in entries):
            raise Refused('bet: It has no bets. Start each with a line [[bet]], then a line like on = "pass".')
        wagers: dict[str, Wager] = {}
        for number, entry in enumerate(entries, 1):
            with at(f"bet {number}"):
                for wager in _wagers(entry):
                    if wagers.setdefault(wager.on, wager) is not wager:
                        raise Refused(f"on: {wager.on} is bet twice. Keep one of them.")
        if len(wagers) > MAX_BETS:
            raise Refused(f"bet: A strategy holds at most {MAX_BETS} bets, and this has {len(wagers)}. Drop some.")
        with at("name"):
            name = one_line(text_of(top.get("name", "")), MAX_NAME) or one_line(path.stem, MAX_NAME)
        with at("about"):
            return CrapsStrategy(name, one_line(text_of(top.get("about", "")), MAX_ABOUT), tuple(wagers.values()))


def _wagers(entry: dict[str, Any]) -> list[Wager]:
    values = {}
    for key, value in _keyed(entry, _READERS).items():
        with at(key):
            values[key] = _READERS[key](value)
    if not values.get("on"):
        raise Refused('on: The bet is not named. Add a line like on = "place-6".')
    if "amount" in values and "units" in values:
        raise Refused("amount: It is given beside units. Keep amount for coconuts, or units for table minimums.")
    spots, in_units = values.pop("on"), "amount" not in values
    sizes = values.pop("units" if in_units else "amount", (1,))
    return [_checked(Wager(spot, sizes, in_units, **values)) for spot in spots]


def _checked(wager: Wager) -> Wager:
    bet, changes = BETS[wager.on], {wager.after_win, wager.after_loss}
    size_key = "units" if wager.in_units else "amount"
    if (bet.opens, wager.when) in ((When.POINT_OFF, Timing.POINT_ON), (When.POINT_ON, Timing.COME_OUT)):
        raise Refused(f"when: {bet.name} cannot be bet at {wager.when}. Leave when out.")
    if wager.odds and bet.family is not Family.LINE:
        raise Refused(f"odds: {bet.name} takes none. Put them on pass, dont-pass, come or dont-come.")
    if wager.at_most and not bet.travels:
        raise Refused(f"at_most: There is only ever one {bet.name} bet. Use it on come or dont-come.")
    if wager.skip_point and not bet.number:
        raise Refused(f"skip_point: {bet.name} has no number. Use it on a bet like place-6.")
    if len(wager.sizes) > 1 and Change.PROGRESS not in changes:
        raise Refused(
            f'{size_key}: Only the first of the list would be bet. Add after_win = "progress", or after_loss.'
        )
    if len(wager.sizes) == 1 and Change.PROGRESS in changes:
        raise Refused(f"{size_key}: To progress takes a list. Write one like {size_key} = [1, 3, 2, 6].")
    if wager.by and not changes & {Change.PRESS, Change.REGRESS}:
        raise Refused('by: Nothing presses or regresses. Add after_win = "press", or leave by out.')
    if wager.limit and wager.limit < max(wager.sizes):
        raise Refused(f"limit: {wager.limit:,} is below the bet itself. Make it at least {max(wager.sizes):,}.")
    return wager


def _spot(value: object) -> str:
    bet = BETS[parse_bet_name(unicodedata.normalize("NFKC", text_of(value)))]
    if bet.family in (Family.FIRE, Family.BONUS):
        raise Refused(f"The lab does not play the side bets fire, small, tall and all. Leave {bet.name} out.")
    if bet.flat or bet.name in TRAVELLED_FROM:
        flat = TRAVELLED_FROM.get(bet.flat or bet.name, bet.flat)
        odds = ' with odds = "max"' if bet.flat else ""
        raise Refused(f'{bet.name} is not bet by itself. Write on = "{flat}"{odds}.')
    return bet.name


def _number(value: object) -> int:
    return parse_amount(text_of(value)) // COCONUT


def _sizes(value: object) -> tuple[int, ...]:
    if not 1 <= len(_listed(value)) <= MAX_SIZES:
        raise Refused(f"A list holds from 1 to {MAX_SIZES} sizes, like [1, 3, 2, 6].")
    return tuple(map(_number, _listed(value)))


def _odds(value: object) -> int:
    word = re.sub(r"(?<=[0-9])-?x$|\.0+$", "", slug(text_of(value)))
    multiples = {"max": MAX_ODDS, "none": 0, "false": 0} | {str(each): each for each in range(MAX_ODDS + 1)}
    if word not in multiples:
        raise Refused(f'{quoted(text_of(value))} is not odds. Write "max", or a multiple from 1 to {MAX_ODDS}.')
    return multiples[word]


def _word(value: object, known: Iterable[str]) -> str:
    """The one of `known` that the value spells, in any letter case and with any separators."""
    names = {re.sub("[-_]", "", name): name for name in known}
    word = slug(text_of(value))
    if word.replace("-", "") not in names:
        raise Refused(f"{quoted(text_of(value))} is not known here. {suggestion(word, names.values())}")
    return names[word.replace("-", "")]


_READERS: dict[str, Callable[[object], Any]] = {
    "on": lambda value: [_spot(each) for each in _listed(value)],
    "units": _sizes,
    "amount": _sizes,
    "when": lambda value: Timing(_word(value, Timing)),
    "skip_point": lambda value: switch("", "", "").parse(text_of(value).strip()),
    "at_most": _number,
    "odds": _odds,
    "after_win": lambda value: Change(_word(value, Change)),
    "after_loss": lambda value: Change(_word(value, Change)),
    "by": _number,
    "limit": _number,
}


def _keyed(table: dict[str, Any], known: Iterable[str]) -> dict[str, Any]:
    keyed: dict[str, Any] = {}
    for typed, value in table.items():
        with at("key"):
            key = _word("bet" if slug(typed) == "bets" else typed, known)
        if key in keyed:
            raise Refused(f"{key}: It is given twice, spelt two ways. Keep to one.")
        keyed[key] = value
    return keyed


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
