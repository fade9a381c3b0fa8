"""The user's own tables, which are files in the data folder."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from casino_tui.casino import table_text
from casino_tui.casino.games import GAMES, PLAIN_TABLE, RESERVED_TABLES, AnyGame
from casino_tui.document import at, changing, one_line, read_text, slug, write_text
from casino_tui.errors import Refused, quoted
from casino_tui.folders import data_folder
from casino_tui.names import MAX_NAME
from casino_tui.settings import TableRules

SUFFIX = ".toml"

_LONGEST_FILE_NAME = 2 * MAX_NAME
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*.]')
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


class TableFile(NamedTuple):
    game: AnyGame
    rules: TableRules
    about: str
    path: Path


def own_folder() -> Path:
    return data_folder() / "tables"


def name_of(path: Path) -> str:
    return one_line(slug(path.stem), _LONGEST_FILE_NAME)


def paths() -> Mapping[str, list[Path]]:
    """The files that claim each name, readable or not. One left in the data folder itself counts too."""
    return _by_name(tuple((folder, _file_names(folder)) for folder in (data_folder(), own_folder())))


def named(name: str) -> TableFile:
    return read(_only_path(name))


def readable() -> list[TableFile]:
    found = []
    for name, claims in paths().items():
        with suppress(Refused):
            found.append(read(_only(name, claims)))
    return found


def problems() -> list[str]:
    """Why each of the other files cannot be used."""
    usable = {table.rules.name for table in readable()}
    return [problem for name in paths() if name not in usable and (problem := problem_with(name))]


def problem_with(name: str) -> str | None:
    try:
        named(name)
    except Refused as refusal:
        return str(refusal)
    return None


def read(path: Path) -> TableFile:
    with at(_shown(path)):
        return _table_file(path, _text(path))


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
    """Save the rules under their name. A file that has it already keeps its comments."""
    exists = rules.name in paths()
    path = _only_path(rules.name) if exists else own_folder() / f"{rules.name}{SUFFIX}"
    with at(_shown(path)):
        old = _text(path) if exists else f'# What is left out is as at the {PLAIN_TABLE} table.\ngame = "{game.name}"\n'
        new = table_text.updated(old, rules, game.plain)
    write_text(path, new)


def rename(name: str, new_name: str) -> None:
    path = _only_path(name)
    with changing(path):
        path.rename(path.with_name(f"{new_name}{SUFFIX}"))


def delete(name: str) -> None:
    path = _only_path(name)
    with changing(path):
        path.unlink()


def _text(path: Path) -> str:
    return read_text(path, "table", "my-table.toml")


@lru_cache(1024)
def _table_file(path: Path, text: str) -> TableFile:
    name, said = _unreserved(name_of(path)), table_text.parse(text)
    choices = " or ".join(f'game = "{each}"' for each in GAMES)
    if said.game is None:
        raise Refused(f"It names no game. Add {choices}.")
    if not (game := GAMES.get(slug(said.game))):
        raise Refused(f"{quoted(said.game)} is not a game here. Write {choices}.")
    return TableFile(game, said.rules(game.plain, name), said.about, path)


def _file_names(folder: Path) -> tuple[str, ...]:
    with suppress(OSError):
        return tuple(os.listdir(folder))  # noqa: PTH208 (making a Path of each is what `_by_name` saves)
    return ()


@lru_cache(1)
def _by_name(listings: tuple[tuple[Path, tuple[str, ...]], ...]) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for path in sorted(folder / name for folder, names in listings for name in names if not name.startswith(".")):
        if path.suffix.lower() == SUFFIX and path.is_file():
            found.setdefault(name_of(path), []).append(path)
    return found


def _only_path(name: str) -> Path:
    return _only(name, paths().get(name, []))


def _only(name: str, claims: list[Path]) -> Path:
    if not claims:
        raise Refused(f"The file of {quoted(name)} has gone.")
    if len(claims) > 1:
        files = " and ".join(f"{_shown(path.parent)}{os.sep}{_shown(path)}" for path in claims)
        raise Refused(f"{files} give the same table name, {name}. Rename all but one.")
    return claims[0]


def _shown(path: Path) -> str:
    return one_line(path.name, 2 * _LONGEST_FILE_NAME)


def _unreserved(name: str) -> str:
    if name in RESERVED_TABLES:
        raise Refused(f"The name {name} is reserved for the casino's own table. Choose another.")
    return name
