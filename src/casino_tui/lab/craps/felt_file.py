"""The bets on the felt, written out as a strategy file to start from."""

import json
import re
from itertools import count
from pathlib import Path

from casino_tui.craps.bets import BETS, TRAVELLED_FROM
from casino_tui.craps.limits import most
from casino_tui.craps.rules import MAX_ODDS
from casino_tui.craps.view import Call, View
from casino_tui.document import one_line, slug, write_text
from casino_tui.errors import Refused
from casino_tui.lab.craps.files import MAX_NAME, own_files, own_folder, strategy_files
from casino_tui.lab.craps.targets import with_numbers
from casino_tui.money import COCONUT


def felt_as_file(view: View) -> str:
    """Rules that keep these bets up, with their odds and calls."""
    if not view.stakes:
        raise Refused("There is nothing on the felt to save. Make some bets first.")
    rules: dict[str, list[str]] = {}
    for name in (name for name in BETS if name in view.stakes):
        bet = BETS[name]
        # Come bets and their odds land on other numbers next time.
        target = name.rpartition("-")[0] if bet.number and (bet.flat or name in TRAVELLED_FROM) else name
        when, size = "", str(view.amount(name) // COCONUT)
        if bet.flat:
            size = _odds(view, name)
        elif BETS[target].travels:
            when = f"count of {target} is under {sum(spot in view.stakes for spot in with_numbers(target))}"
        elif name == "pass" and view.rules.put_bets:
            when = "point is off"
        actions = rules.setdefault(when, [])
        if not any(action.startswith(f"bet {target} ") for action in actions):
            actions.append(f"bet {target} {size}")
            if view.call(name) is not Call.AUTO:
                actions.append(f"{view.call(name)} {target}")
    tables = (_rule(when, rules[when]) for when in sorted(rules, key=lambda when: when != "point is off"))
    return "\n\n".join([f'about = "Saved from the felt."\nminimum = {view.rules.min_bet // COCONUT}', *tables]) + "\n"


def save_felt(view: View, name: str) -> Path:
    """Write a new file among the player's own. A name that is taken gets a number, so nothing is overwritten."""
    text = felt_as_file(view)
    if not (stem := re.sub(r"[^\w-]", "", slug(one_line(name, MAX_NAME - len("-99")))).strip("-")):
        raise Refused("Give the system a name with a letter or a digit in it.")
    taken = strategy_files().keys() | own_files()
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    path = own_folder() / f"{next(each for each in names if each not in taken)}.toml"
    write_text(path, text)
    return path


def _odds(view: View, name: str) -> str:
    """As a multiple, where the amount is one."""
    sizes = {most(view, name, multiple): f"{multiple}x" for multiple in range(1, MAX_ODDS)} | {most(view, name): "max"}
    return sizes.get(view.amount(name), str(view.amount(name) // COCONUT))


def _rule(when: str, actions: list[str]) -> str:
    condition = f'when = "{when}"\n' if when else ""
    return f"[[rule]]\n{condition}do = {json.dumps(actions, indent=4 if len(actions) > 3 else None)}"
