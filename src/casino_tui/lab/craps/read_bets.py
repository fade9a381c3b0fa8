"""The `[[bet]]` tables of a strategy file."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from casino_tui.craps.bets import BETS, TRAVELLED_FROM, Family, When
from casino_tui.craps.names import parse_bet_name
from casino_tui.craps.rules import MAX_ODDS
from casino_tui.document import slug, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.lab.craps.keys import Lines, keyed, listed, read_key, sizes, whole_number, word
from casino_tui.lab.craps.strategy import MAX_BETS, Change, Timing, Wager
from casino_tui.settings import switch

_KEYS = ("on", "units", "amount", "when", "skip_point", "at_most", "odds", "after_win", "after_loss", "by", "limit")


def read_wagers(entries: Sequence[dict[str, object]], lines: Lines) -> tuple[Wager, ...]:
    wagers: dict[str, Wager] = {}
    for number, entry in enumerate(entries, 1):
        with lines.inside("bet", number):
            for wager in _wagers(keyed(entry, _KEYS)):
                if wagers.setdefault(wager.on, wager) is not wager:
                    raise Refused(f"on: {wager.on} is bet twice. Keep one of them.")
    if len(wagers) > MAX_BETS:
        raise Refused(f"bet: A strategy holds at most {MAX_BETS} bets, and this has {len(wagers)}. Drop some.")
    return tuple(wagers.values())


def _wagers(values: dict[str, object]) -> list[Wager]:
    spots: list[str] = read_key(values, "on", lambda value: [_spot(each) for each in listed(value)], [])
    in_units = "amount" not in values
    terms = Wager(
        "",
        read_key(values, "units" if in_units else "amount", sizes, (1,)),
        in_units,
        read_key(values, "when", lambda value: Timing(word(value, Timing)), Timing.ALWAYS),
        read_key(values, "skip_point", lambda value: bool(switch("", "", "").parse(text_of(value).strip())), False),
        read_key(values, "at_most", whole_number, None),
        read_key(values, "odds", _odds, 0),
        read_key(values, "after_win", lambda value: Change(word(value, Change)), Change.RESET),
        read_key(values, "after_loss", lambda value: Change(word(value, Change)), Change.RESET),
        read_key(values, "by", whole_number, None),
        read_key(values, "limit", whole_number, None),
    )
    if not spots:
        raise Refused('on: The bet is not named. Add a line like on = "place-6".')
    if "amount" in values and "units" in values:
        raise Refused("amount: It is given beside units. Keep amount for coconuts, or units for table minimums.")
    return [_checked(replace(terms, on=spot)) for spot in spots]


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
    if bet.flat or bet.name in TRAVELLED_FROM:
        flat = TRAVELLED_FROM.get(bet.flat or bet.name, bet.flat)
        odds = ' with odds = "max"' if bet.flat else ""
        raise Refused(f'{bet.name} is not bet by itself. Write on = "{flat}"{odds}.')
    return bet.name


def _odds(value: object) -> int:
    typed = re.sub(r"(?<=[0-9])-?x$|\.0+$", "", slug(text_of(value)))
    multiples = {"max": MAX_ODDS, "none": 0, "false": 0} | {str(each): each for each in range(MAX_ODDS + 1)}
    if typed not in multiples:
        raise Refused(f'{quoted(text_of(value))} is not odds. Write "max", or a multiple from 1 to {MAX_ODDS}.')
    return multiples[typed]
