"""Craps strategy files: the built-in ones and the player's own."""

import os
from contextlib import suppress
from pathlib import Path

from casino_tui.document import at, one_line, parse_toml, read_text, slug, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.folders import data_folder, typed_path
from casino_tui.lab.craps.keys import Lines, keyed, listed, read_key, whole_number
from casino_tui.lab.craps.read_bets import read_wagers
from casino_tui.lab.craps.read_rules import read_ladders, read_rules
from casino_tui.lab.craps.strategy import MAX_ENTRIES, CrapsStrategy
from casino_tui.settings import suggestion

BUILT_IN = Path(__file__).with_name("strategies")
MAX_NAME = 24
MAX_ABOUT = 160

_KEYS = ("name", "about", "bet", "rule", "ladders", "minimum", "risk")
_HOW_TO_START = (
    'Start each rule with [[rule]] and a line like do = "bet pass 10", or each bet with [[bet]] and on = "pass".'
)


def own_folder() -> Path:
    """Files here can be asked for by name, and are listed in the Lab."""
    return data_folder() / "strategies"


def strategy_files() -> dict[str, Path]:
    """By name: the built-in files, then the player's own, which take the place of any with the same name.

    Files of the player's that share a name are each under their path.
    """
    files = {path.stem: path for path in sorted(BUILT_IN.glob("*.toml"))}
    for name, paths in own_files().items():
        files |= {name: paths[0]} if len(paths) == 1 else {str(path): path for path in paths}
    return files


def own_files() -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    with suppress(OSError):
        for path in sorted(own_folder().iterdir()):
            if path.suffix.lower() == ".toml" and path.name[0] != "." and path.is_file():
                files.setdefault(slug(path.stem), []).append(path)
    return files


def find_strategy(text: str) -> CrapsStrategy:
    """The strategy with this name, or in the file at this path."""
    if len(rivals := own_files().get(slug(text), [])) > 1:
        names = " and ".join(quoted(path.name) for path in rivals)
        raise Refused(f"{names} in {own_folder()} have the same name, but for case and separators. Rename one.")
    known = strategy_files()
    if found := known.get(slug(text)):
        return load_strategy(found)
    path = typed_path(text)
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (Path's own raises for a long name)
        return load_strategy(path)
    raise Refused(f"There is no craps strategy or file {quoted(text)}. {suggestion(slug(text), known)}")


def load_strategy(path: Path) -> CrapsStrategy:
    with at(one_line(path.name, 80) or "The strategy file"):
        return parse_strategy(read_text(path, "strategy", "my-system.toml"), path.stem)


def parse_strategy(text: str, default_name: str) -> CrapsStrategy:
    document, lines = parse_toml(text, _HOW_TO_START), Lines(text)
    with lines.inside():
        top = keyed(document, _KEYS)
        bets, rules = _tables(top, "bet"), _tables(top, "rule")
        if not bets and not rules:
            raise Refused(f"It has no bets. {_HOW_TO_START}")
        name = one_line(read_key(top, "name", text_of, ""), MAX_NAME) or one_line(default_name, MAX_NAME)
        about = one_line(read_key(top, "about", text_of, ""), MAX_ABOUT)
        minimum, risk = read_key(top, "minimum", whole_number, None), read_key(top, "risk", whole_number, None)
    with lines.inside("ladders"):
        ladders = read_ladders(top.get("ladders", {}))
    wagers = read_wagers(bets, lines)
    if (entries := len(wagers) + len(rules)) > MAX_ENTRIES:
        raise Refused(
            f"A strategy holds at most {MAX_ENTRIES} rules and bets, and this has {entries}. Join some with each."
        )
    read = read_rules(rules, ladders, {wager.on for wager in wagers}, lines)
    return CrapsStrategy(name, about, wagers, read, minimum, risk)


def _tables(top: dict[str, object], key: str) -> list[dict[str, object]]:
    entries = listed(top.get(key, []))
    tables = [entry for entry in entries if isinstance(entry, dict)]
    if len(tables) < len(entries):
        raise Refused(f"{key}: It has no {key}s. {_HOW_TO_START}")
    return tables
