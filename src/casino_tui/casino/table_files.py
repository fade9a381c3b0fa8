"""Tables kept as TOML files: the built-in ones, and the user's own in the data folder."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from casino_tui.casino.games import GAMES, PLAIN_TABLE, AnyGame
from casino_tui.document import at, one_line, parse_toml, read_text, slug, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.folders import data_folder
from casino_tui.names import MAX_NAME
from casino_tui.settings import TableRules, setting_key

SUFFIX = ".toml"
BUILT_IN = Path(__file__).with_name("built_in_tables")

_LONGEST_FILE_NAME = 2 * MAX_NAME
_ADVICE = 'Write lines like game = "blackjack" and rules = "6D H17 DAS".'
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*.]')
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


class TableFile(NamedTuple):
    game: AnyGame
    rules: TableRules
    path: Path


def own_folder() -> Path:
    return data_folder() / "tables"


def name_of(path: Path) -> str:
    return one_line(slug(path.stem), _LONGEST_FILE_NAME)


def own_paths() -> dict[str, Path]:
    """The user's files, by table name. One left in the data folder itself counts too."""
    return {name: path for name, path in _every_own_path().items() if not _reserved(name)}


def paths() -> dict[str, Path]:
    """Every file, by table name. A user's own takes the place of a built-in one of its name."""
    return {name_of(path): path for path in _files_in(BUILT_IN)} | _every_own_path()


def readable() -> list[TableFile]:
    found = []
    for path in paths().values():
        with suppress(Refused):
            found.append(read(path))
    return found


def problems() -> list[str]:
    """Why each of the other files cannot be used."""
    found = []
    for path in paths().values():
        try:
            read(path)
        except Refused as refusal:
            found.append(str(refusal))
    return found


def read(path: Path) -> TableFile:
    with at(one_line(path.name, _LONGEST_FILE_NAME)):
        name = _unreserved(name_of(path))
        game, rules = _parse(read_text(path, "table", "my-table.toml"))
        return TableFile(game, replace(rules, name=name), path)


def parse_table_name(text: str) -> str:
    """A name to save a table under, which is its file's name on any system."""
    name = slug(text[: _LONGEST_FILE_NAME * 2]).removesuffix(SUFFIX).strip("-")
    if not name:
        raise Refused("A table needs a name, like my-local.")
    if len(name) > MAX_NAME:
        raise Refused(f"That name is too long: {MAX_NAME} characters at most.")
    if _NOT_IN_FILE_NAMES.search(name) or _WINDOWS_DEVICES.fullmatch(name) or one_line(name, MAX_NAME) != name:
        raise Refused(f"{quoted(text)} cannot be a file's name. Use letters, digits and hyphens.")
    return _unreserved(name)


def write(game: AnyGame, rules: TableRules) -> None:
    """Save the rules under their name, in place of any file that has it."""
    path = own_paths().get(rules.name, own_folder() / f"{rules.name}{SUFFIX}")
    lines = [f"# What is left out is as at the {PLAIN_TABLE} table.", f'game = "{game.name}"']
    for key, text in rules.differences(game.tables[PLAIN_TABLE]).items():
        lines.append(f"{key} = {text}" if re.fullmatch(r"true|false|[0-9.]+", text) else f'{key} = "{text}"')
    draft = path.with_suffix(f".{os.getpid()}")
    with _changing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write("\n".join(lines) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def rename(name: str, new_name: str) -> None:
    path = _own_path(name)
    with _changing(path):
        path.rename(path.with_name(f"{new_name}{SUFFIX}"))


def delete(name: str) -> None:
    path = _own_path(name)
    with _changing(path):
        path.unlink()


@lru_cache(256)
def _parse(text: str) -> tuple[AnyGame, TableRules]:
    document: dict[str, str] = {}
    for typed, value in parse_toml(text, _ADVICE).items():
        with at(quoted(typed)):
            if setting_key(typed) in document:
                raise Refused("It is given twice. Leave one out.")
            document[setting_key(typed)] = text_of(value)
    choices = " or ".join(f'game = "{name}"' for name in GAMES)
    if "game" not in document:
        raise Refused(f"It names no game. Add {choices}.")
    named = document.pop("game")
    if not (game := GAMES.get(slug(named))):
        raise Refused(f"{quoted(named)} is not a game here. Write {choices}.")
    if "name" in document:
        raise Refused("A table is named after its file. Leave the name line out.")
    rules = game.tables[PLAIN_TABLE]
    whole = rules.read_rule_string(document.pop("rules")) if "rules" in document else {}
    return game, rules.changed(whole | rules.spelled_out(document))


def _files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        named = (path for path in folder.iterdir() if path.suffix.lower() == SUFFIX and not path.name.startswith("."))
        return sorted(path for path in named if path.is_file())
    return []


def _every_own_path() -> dict[str, Path]:
    return {name_of(path): path for folder in (data_folder(), own_folder()) for path in _files_in(folder)}


def _reserved(name: str) -> bool:
    return any(name in game.tables for game in GAMES.values())


def _unreserved(name: str) -> str:
    if _reserved(name):
        raise Refused(f"The name {name} is reserved for the casino's own table. Choose another.")
    return name


def _own_path(name: str) -> Path:
    if not (path := own_paths().get(name)):
        raise Refused(f"The file of {quoted(name)} has gone.")
    return path


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"{path} could not be changed: {error.strerror or error}.") from None
