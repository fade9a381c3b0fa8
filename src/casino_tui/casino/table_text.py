"""The text of a table's file, built in or the user's own: what it says, and how rules are saved into it."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from casino_tui.document import at, one_line, parse_toml, strict_toml, text_of
from casino_tui.errors import Refused, quoted
from casino_tui.settings import TableRules, setting_key

RulesT = TypeVar("RulesT", bound=TableRules)

MAX_ABOUT = 76
_ADVICE = 'Write lines like game = "blackjack" and rules = "6D H17 DAS".'


class TableText(NamedTuple):
    game: str | None
    about: str
    rule_string: str | None
    settings: Mapping[str, str]
    """Keys and values as they were typed."""

    def changes(self, plain: TableRules) -> dict[str, str]:
        whole = {} if self.rule_string is None else plain.read_rule_string(self.rule_string)
        return whole | plain.spelled_out(self.settings)

    def rules(self, plain: RulesT, name: str) -> RulesT:
        """Whatever the text leaves out is as in `plain`."""
        return replace(plain.changed(self.changes(plain)), name=name)


@lru_cache(1024)
def parse(text: str) -> TableText:
    settings: dict[str, str] = {}
    typed_as: dict[str, str] = {}
    for typed, value in parse_toml(text, _ADVICE).items():
        with at(quoted(typed)):
            if typed_as.setdefault(setting_key(typed), typed) != typed:
                raise Refused("It is given twice. Leave one out.")
            settings[typed] = text_of(value)
    if "name" in typed_as:
        raise Refused("A table is named after its file. Leave the name line out.")
    others = {key: settings.pop(typed) for key, typed in typed_as.items() if key in ("game", "about", "rules")}
    return TableText(others.get("game"), one_line(others.get("about", ""), MAX_ABOUT), others.get("rules"), settings)


def updated(text: str, rules: TableRules, plain: TableRules) -> str:
    """The text, changed to say these rules. Its comments stay, and so does each line that still holds."""
    import tomlkit
    from tomlkit.items import Item

    old, wanted = parse(text), rules.settings()
    document = tomlkit.parse(strict_toml(text).rstrip("\n") + "\n")
    for typed, value in old.settings.items():
        if plain.spelled_out({typed: value}).items() <= wanted.items():
            continue
        if setting_key(typed) in wanted:
            document[typed] = _toml_value(wanted[setting_key(typed)])
        else:
            # A short name such as h17 cannot take every value, so the full name is added below.
            comment = cast(Item, document.item(typed)).trivia.comment
            del document[typed]
            if comment:
                document.add(tomlkit.comment(comment.removeprefix("#").strip()))
    said = plain.settings() | parse(document.as_string()).changes(plain)
    for key, value in wanted.items():
        if value != said[key]:
            document[key] = _toml_value(value)
    return document.as_string()


def _toml_value(text: str) -> object:
    """A switch or a plain number goes without quotes."""
    return tomllib.loads(f"value = {text}")["value"] if re.fullmatch(r"true|false|[0-9.]+", text) else text
